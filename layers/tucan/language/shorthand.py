"""Commands that need no model.

Each command lists the kinds of phrase that it has a place for, in any order. One phrase without a place
and it abstains, so a negation, a question, a past event or a relative's fact cannot become a write.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from tucan.language.calendar import Ahead
from tucan.language.grammar import whole
from tucan.language.phrases import DOSAGE, WHEN, Phrases, readings_of
from tucan.language.tokens import Token, joined
from tucan.language.vocabulary import near_drugs
from tucan.models import Json, Language

MAX_LENGTH = 400

_MOST_NOTES = 20
_WHO = "person pronoun"
_ASKING = f"{_WHO} date show last is the a of for with over in now polite question"


@dataclass(frozen=True)
class Command:
    tool: str
    args: Json
    language: Language


def _command(tool: str, line: Phrases, **args: object) -> Command | None:
    """Add the patient, of whom there may be one. A date beside the name is the birth date."""
    people, dates = line.of("person"), line.of("date")
    if len(people) > 1 or len(dates) > len(people):
        return None
    pronouns = sorted(line.of("pronoun"), key=lambda token: token.value == "self")
    patient = joined([*people, *dates] or pronouns[:1])
    return Command(tool, {name: v for name, v in {"patient": patient, **args}.items() if v}, line.language)


def _is_order(line: Phrases) -> bool:
    """With a question mark, only "can you…" is still an order."""
    return not line.has("question") or line.has("polite")


def _with_misspelt_drug(line: Phrases) -> Phrases:
    """Take a lone unknown word for the drug if it is nearly one. The tool then names or asks it."""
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


def _prescription(line: Phrases) -> Command | None:
    dosed = line.has("amount frequency scheme")
    if dosed and not line.has("drug"):
        line = _with_misspelt_drug(line)
    # "Put her on ramipril" is an order; "Mrs Garcia on ramipril" is a remark.
    glue = "prescribe polite question on to a of with" if line.has("prescribe") else ""
    if not (
        line.has("drug")
        and (dosed or glue)
        and _is_order(line)
        and line.only(f"drug {DOSAGE} {_WHO} date for and {glue}")
        and line.at_most_one("drug", "amount", "count", "frequency scheme", "duration ongoing", "limit")
    ):
        return None
    return _command(
        "create-prescription",
        line,
        drug=line.text("drug"),
        dose=line.text("amount count"),
        frequency=line.text("frequency scheme part"),
        duration=line.text("duration ongoing"),
        instructions=", ".join(t.text for t in line.of("form piece route prn indication limit advice")),
    )


def _vitals(line: Phrases) -> Command | None:
    readings = line.values("reading")
    if not (
        readings
        and all(reading.measure.scales for reading in readings)
        and len({reading.measure for reading in readings}) == len(readings)
        # "Bei Fieber 39" is a condition. A preposition may only introduce the patient.
        and all(
            then.kind in _WHO.split()
            for word, then in pairwise(line.tokens)
            if word.kind in ("for", "of", "with")
        )
        and all(day == Ahead(0) for day in line.values("day"))
        and _is_order(line)
        and line.only(f"reading record enter {_WHO} day now and for of with a the polite question")
    ):
        return None
    return _command("record-vitals", line, readings=[token.text for token in line.of("reading")])


def _practitioners(line: Phrases) -> list[Token]:
    """Those called Dr, and a name or "me" after "with", "bei" or "zu"."""
    return [
        token
        for before, token in pairwise([Token("start", None, ""), *line.tokens])
        if (token.kind == "person" and "doctor" in token.value.titles)
        or ((token.kind == "person" or token.value == "self") and before.kind in ("with", "over"))
    ]


def _schedule(tool: str, line: Phrases, **args: object) -> Command | None:
    doctors = _practitioners(line)
    if len(doctors) > 1 or not line.at_most_one("day date", "clock", "part"):
        return None
    rest = line.without(*doctors, *line.of("date"))
    return _command(tool, rest, when=line.text(WHEN), practitioner=joined(doctors), **args)


def _orders_a_booking(line: Phrases) -> bool:
    doctors, noun = _practitioners(line), line.has("appointment")
    # "Gib ihr einen Termin" orders one. "Braucht sie einen Termin" asks, with or without its question mark.
    if "prescribe" in line.values("prescribe") or line.tokens[0].kind == "needs":
        return False
    if line.has("book"):
        # "Dr Huber's schedule tomorrow" has the verb's spelling but not its place or its object.
        verb_first = line.of(f"book {_WHO} {WHEN} appointment")[0].kind == "book"
        return (verb_first or line.language == "de") and line.without(*doctors).has(
            f"{_WHO} appointment reason clock earliest"
        )
    at_a_time = line.has("day date") and line.has("clock earliest")
    if line.has("enter arrange needs prescribe"):
        # "Impfung heute eintragen" records a vaccination; it does not book one.
        entered = line.has("enter") and at_a_time and (bool(doctors) or not line.has("reason"))
        return noun or entered
    # With no verb, "her appointment tomorrow at ten" speaks of one that exists.
    if noun and line.language == "en" and line.of("person appointment")[0].kind == "person":
        return False  # So does "Mrs Schulze's appointment".
    purposeful = noun and line.has("day date") and line.has("reason")
    return (purposeful or (at_a_time and (noun or bool(doctors)))) and not line.has("pronoun the question")


def _booking(line: Phrases) -> Command | None:
    glue = "a the for on in at with over polite question"
    if not (
        line.tokens
        and line.only(f"book arrange enter needs prescribe appointment reason {WHEN} {_WHO} {glue}")
        and line.at_most_one("reason")
        and _is_order(line)
        and _orders_a_booking(line)
    ):
        return None
    reasons = [token for token in line.of("reason appointment") if token.value == "reason"]
    return _schedule("book-appointment", line, reason=joined(reasons))


def _free_slots(line: Phrases) -> Command | None:
    if line.has("slots") and line.only(f"slots {WHEN} on at {_ASKING}"):
        # Nobody but a practitioner has slots, so "for Huber" names one too.
        people = line.of("person")
        if len(people) <= 1 and line.at_most_one("day date", "clock", "part"):
            return _command(
                "find-slots",
                line.without(*line.of(f"{_WHO} date")),
                when=line.text(WHEN),
                practitioner=joined(people),
            )
    return None


def _latest_result(line: Phrases) -> Command | None:
    if line.has("measure") and line.only(f"measure and {_ASKING}"):
        return _command("latest-result", line, tests=[token.text for token in line.of("measure")])
    return None


def _medications(line: Phrases) -> Command | None:
    asked = line.has("medications") or (line.has("show") and line.has("taking on") and line.has(_WHO))
    if asked and line.only(f"medications piece taking on {_ASKING}") and not line.has("last"):
        return _command("list-medications", line)
    return None


def _notes(line: Phrases) -> Command | None:
    asked = line.has("notes") or (line.has("note") and line.has("last"))
    counts = [
        None if a.unit or a.numbers[1:] else whole(a.numbers[0], 1, _MOST_NOTES)
        for a in line.values("amount")
    ]
    if asked and line.only(f"note notes amount on {_ASKING}") and len(counts) <= 1 and None not in counts:
        return _command(
            "list-clinical-notes", line, count=next(iter(counts), None if line.has("notes") else 1)
        )
    return None


def _listing(tool: str, kind: str) -> Callable[[Phrases], Command | None]:
    return lambda line: _command(tool, line) if line.has(kind) and line.only(f"{kind} {_ASKING}") else None


_COMMANDS: list[Callable[[Phrases], Command | None]] = [
    _prescription,
    _vitals,
    _booking,
    _free_slots,
    _latest_result,
    _medications,
    _notes,
    _listing("list-allergies", "allergies"),
    _listing("list-appointments", "appointments"),
]


def parse(text: str, preferred: Language) -> Command | None:
    """The command that accounts for the whole text, if there is one."""
    if len(text) > MAX_LENGTH:
        return None
    lines = list(readings_of(text, preferred))
    for line in lines:
        # A word that the other language knows, such as "nicht" or "mother", is no name.
        if line.unknown_words == lines[0].unknown_words:
            for command in _COMMANDS:
                if found := command(line):
                    return found
    return None
