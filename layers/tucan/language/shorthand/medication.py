"""Frames that prescribe or change medication."""

from dataclasses import replace

from tucan.language.calendar import Weekday
from tucan.language.phrases import DOSAGE, Phrases
from tucan.language.shorthand.frames import (
    REASON,
    Frame,
    Slot,
    each,
    is_anything,
    is_no_excuse,
    is_stated,
    names_a_complaint,
    one,
    relabel,
)
from tucan.language.tokens import Token
from tucan.language.values import SINGLE_DOSE
from tucan.language.vocabulary import near_drugs

_DOSAGE_ARGUMENTS: dict[str, Slot | str] = {
    "dose": "amount count factor",
    "frequency": "frequency scheme part weekdays risky",
    "duration": "duration ongoing",
    "instructions": "form piece route prn indication limit advice pack",
}
_ONE_EACH = ("amount", "count", "frequency scheme", "duration ongoing", "limit")
_TAKEN = "drug class"
_OF_THEIRS = "medications piece form for of with and dose"


def _with_drugs(line: Phrases) -> Phrases:
    """Beside a drug, a class only describes it: "salbutamol inhaler", "the antibiotic amoxicillin"."""
    kinds = [None, *(token.kind for token in line.tokens), None]
    tokens = (
        replace(token, kind="form" if token.can_be("form") else "softener")
        if token.kind == "class" and "drug" in (kinds[at], kinds[at + 2])
        else token
        for at, token in enumerate(line.tokens)
    )
    return _with_misspelt_drug(replace(line, tokens=tuple(tokens)))


def _with_course(line: Phrases) -> Phrases:
    """As in "a week of doxycycline"."""
    tokens: list[Token] = []
    for token in line.tokens:
        if token.kind == "of" and tokens and tokens[-1].kind in ("duration", "stretch"):
            tokens[-1] = Token("duration", None, f"for {tokens[-1].text.removeprefix('for ')}")
        else:
            tokens.append(token)
    return replace(line, tokens=tuple(tokens))


def _with_misspelt_drug(line: Phrases) -> Phrases:
    """Take a lone unknown word for the drug if it is nearly one. The tool then names or asks it."""
    if line.has("drug class") or not line.has("amount frequency scheme prescribe stop hold renew change"):
        return line
    tokens: list[Token] = []
    for token in line.tokens:
        if token.kind == "person" and (len(token.value.words) > 1 or not token.value.certain):
            *name, last = token.value.words or [""]
            if token.text.endswith(last) and near_drugs(last):
                rest = Token(
                    "person", replace(token.value, words=tuple(name)), token.text[: -len(last)].strip()
                )
                tokens += [*([rest] if name else []), Token("drug", None, last)]
                continue
        tokens.append(token)
    return replace(line, tokens=tuple(tokens))


def _with_weekday(line: Phrases) -> Phrases:
    """In "weekly on Friday", the day is every week's."""
    if not any(frequency.unit == "wk" for frequency in line.values("frequency")):
        return line
    tokens = (
        Token("weekdays", None, f"{'every' if line.language == 'en' else 'jeden'} {token.text}")
        if isinstance(token.value, Weekday) and token.value.which is None
        else token
        for token in line.tokens
    )
    return replace(line, tokens=tuple(tokens))


def _with_today(line: Phrases) -> Phrases:
    """ "Diazepam 5 mg this evening" may be for today alone. As its duration, the word gets a question."""
    is_settled = line.has("duration stretch ongoing") or SINGLE_DOSE in line.values("frequency")
    if is_settled or line.can_have("prescribe_start switch"):
        return line
    tokens = (replace(t, kind="duration") if t.kind == "now" and t.can_be("day") else t for t in line.tokens)
    return replace(line, tokens=tuple(tokens))


def _dosed(line: Phrases) -> Phrases:
    return _with_today(_with_course(_with_weekday(_with_drugs(line))))


def _prescribes(line: Phrases) -> bool:
    """ "Put her on ramipril" is an order; "Mrs Garcia on ramipril" is a remark."""
    if line.has("prescribe") or line.has("class"):
        return line.has("prescribe")
    remark = line.has("onto to of") or (line.has("on") and not line.has("weekdays"))
    return (
        line.has("amount frequency scheme count")
        and not remark
        and not line.has("polite")
        and is_stated(line)
    )


def _with_direction(line: Phrases) -> Phrases:
    """ "Reduce" and "down to" also say which way, and the tool holds the new dose to that."""
    ways = [replace(t, kind="way") for t in line.tokens if t.can_be("upward", "downward")]
    tokens = (t.taken_as(["onto"]) if t.kind == "change" else t for t in line.tokens)
    return replace(line, tokens=(*tokens, *ways))


def _with_old_dose(line: Phrases) -> Phrases:
    """In "amlodipine 5 mg to 10 mg" and "Amlodipin 5 mg erhöhen", the first amount says which order."""
    line = _with_direction(_dosed(line))
    line = line if line.has("onto change") else relabel(line, "from_now", "onto", after=_TAKEN)
    if line.has("onto"):
        return relabel(line, "amount", "old", before="onto")
    return line if line.has("frequency scheme") else relabel(line, "amount", "old")


def _changes(line: Phrases) -> bool:
    """With no verb, "Amlodipin auf 10 mg" will do. "On 10 mg" is how things are."""
    return line.has("change factor way") or line.has("amount count scheme frequency")


def _with_old_drug(line: Phrases) -> Phrases:
    return relabel(_dosed(line), _TAKEN, "old", before="onto")


def _about_orders(tool: str, needs: str, allows: str = "", **more: Slot | str) -> list[Frame]:
    """For each drug named; or for one with its strength; or, with none, to ask which."""
    frame = Frame(tool, needs, allows=f"{_OF_THEIRS} {allows}", prepare=_with_drugs, holds=is_stated)
    ends = tool in ("stop-medication", "hold-medication")
    reason = {} if tool == "resume-medication" else {"reason": REASON}
    frame = replace(
        frame, explained="reason" if reason else "", explains=is_anything if ends else is_no_excuse
    )
    return [
        replace(frame, needs=f"{needs} drug|class", args={"drug": each(_TAKEN), **reason, **more}),
        replace(
            frame,
            needs=f"{needs} drug amount",
            args={"drug": "drug amount", **reason, **more},
            single=("drug",),
        ),
        replace(frame, needs=f"{needs} medications|piece", args={**reason, **more}),
    ]


_PRESCRIPTION = Frame(
    "create-prescription",
    "drug|class",
    {"drug": one(_TAKEN), **_DOSAGE_ARGUMENTS, "dose": "amount count", "reason": "diagnosis qualifier"},
    "prescribe needs new for and with on onto to of dose course from_now",
    single=_ONE_EACH,
    prepare=_dosed,
    holds=_prescribes,
    explained="reason",
    explains=names_a_complaint,
    needs_no_verb=True,
)

FRAMES = [
    *_about_orders("stop-medication", "stop", "from_now"),
    *_about_orders("stop-medication", "take off", "from_now"),
    *_about_orders("hold-medication", "hold", "put from_now ongoing"),
    *_about_orders("resume-medication", "resume", "again same from_now"),
    *_about_orders("resume-medication", "again prescribe_start", "same from_now"),
    *_about_orders(
        "renew-prescription",
        "renew",
        "prescribe arrange do needs again same run_out",
        pack=one("pack"),
        supply=one("duration"),
    ),
    *_about_orders(
        "renew-prescription", "again|same prescribe", "needs", pack=one("pack"), supply=one("duration")
    ),
    replace(
        _PRESCRIPTION,
        needs="switch old onto drug",
        before=Frame("stop-medication", "", {"drug": one("old")}),
        single=(*_ONE_EACH, "old"),
        prepare=_with_old_drug,
        holds=None,
        needs_no_verb=False,
    ),
    Frame(
        "change-dose",
        "change|factor|onto drug|class",
        {"drug": f"{_TAKEN} old", **_DOSAGE_ARGUMENTS, "direction": "way", "reason": "diagnosis qualifier"},
        "put dose of from for with and same continuing from_now",
        single=(*_ONE_EACH, _TAKEN, "old"),
        prepare=_with_old_dose,
        holds=_changes,
        explained="reason",
        explains=is_anything,
    ),
    _PRESCRIPTION,
    Frame("send-to-pharmacy", "pharmacy send|script", {"drug": one(_TAKEN)}, "it to onto for of over at"),
    Frame(
        "request-repeat",
        "repeat_request drug|class",
        {"drug": "drug class amount"},
        "record enter for of and",
    ),
    Frame("print-medication-plan", "print medications", allows="for of"),
    Frame(
        "check-drug",
        "safe drug",
        {"drug": one("drug"), "dose": "amount count", "frequency": "frequency scheme part"},
        f"would prescribe taking {DOSAGE}",
        writes=False,
        single=_ONE_EACH,
    ),
]
