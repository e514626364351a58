"""Frames that record values, diagnoses, allergies, history and notes."""

from dataclasses import replace
from itertools import pairwise

from tucan.language.phrases import Phrases
from tucan.language.shorthand.frames import (
    REASON,
    WHO,
    Frame,
    each,
    is_open_ended,
    is_stated,
    listed,
    names_a_complaint,
    one,
    opens_with,
    relabel,
)
from tucan.language.tokens import Token

_ENTERING = "record enter for of with"
_DIAGNOSIS = "qualifier side site diagnosis icd"
_ALLERGEN = "drug class allergen"


def _were_measured(line: Phrases) -> bool:
    readings = line.values("reading")
    # "Bei Fieber 39" is a condition. A preposition may only introduce the patient.
    introduced = (then for word, then in pairwise(line.tokens) if word.kind in ("for", "of", "with"))
    return (
        all(reading.measure.scales for reading in readings)
        and len({reading.measure for reading in readings}) == len(readings)
        and all(token.kind in WHO.split() for token in introduced)
        and not line.has("is")
    )


def _is_an_entry(line: Phrases) -> bool:
    """A bare "rule out" may ask for tests, or for an entry to be struck."""
    return "to_exclude" not in line.values("suspected") or line.has("record enter diagnose problems")


def _is_diagnosed(line: Phrases) -> bool:
    """A symptom becomes a diagnosis only if it is called one. After one, "A" is German for ruled out."""
    named = line.has("diagnose suspected problems") or not any(
        term.symptom for term in line.values("diagnosis")
    )
    return (
        named
        and not any(word.kind == "diagnosis" and then.kind == "a" for word, then in pairwise(line.tokens))
        and line.has("record enter put" if line.has("has") else "diagnose suspected record enter")
        and is_stated(line)
        and _is_an_entry(line)
    )


def _with_allergy_noun(line: Phrases) -> Phrases:
    """The vocabulary knows "Pflasterallergie" as one word. "Cave" means an allergy only with a reaction."""
    named = any(token.text.lower().endswith(("allergie", "allergy")) for token in line.of(_ALLERGEN))
    named = named or (line.has("cave") and any(term.symptom for term in line.values("diagnosis")))
    return replace(line, tokens=(*line.tokens, Token("allergic", "allergy", ""))) if named else line


def _reacts(line: Phrases) -> bool:
    """ "Allergies penicillin" may be a search. With a verb, or in the singular, it is an entry."""
    asks = opens_with(line, "has reacts")
    return is_stated(line) and line.has("allergic record enter") and not asks


def _with_start_and_end(line: Phrases) -> Phrases:
    return relabel(line.preferring("certificate"), "day date", "end", after="until onto")


def _names_days(line: Phrases) -> bool:
    """ "Krankschreibung" alone may ask for the last one."""
    if line.has("sick") and not line.can_have("write"):
        return False
    if is_open_ended(line):
        return False
    return line.can_have("day date end duration stretch print write arrange needs sign_off") and is_stated(
        line
    )


FRAMES = [
    Frame(
        "record-vitals",
        "reading",
        {"readings": listed("reading")},
        f"{_ENTERING} and taken",
        holds=_were_measured,
    ),
    Frame(
        "correct-result",
        "correct reading",
        {"reading": one("reading"), "day": one("day")},
        "last for of with from",
    ),
    Frame(
        "retract-result",
        "delete measure",
        {"test": one("measure"), "day": one("day date")},
        "last for of with from results",
    ),
    Frame("record-no-known-allergies", "no_allergies", {"said": "no_allergies"}, _ENTERING, holds=is_stated),
    Frame(
        "record-allergy",
        f"allergic|allergies {_ALLERGEN.replace(' ', '|')}",
        {"substance": each(_ALLERGEN), "reaction": REASON, "kind": "allergic"},
        f"{_ENTERING} to onto on at is has and new reacts cave",
        prepare=_with_allergy_noun,
        holds=lambda line: _reacts(line) and not line.has("suspected"),
        explained="reaction",
        explains=lambda reason: names_a_complaint(reason) and not reason.can_have(_ALLERGEN),
    ),
    Frame(
        "record-allergy",
        f"suspected allergic {_ALLERGEN.replace(' ', '|')}",
        {"substance": one(_ALLERGEN), "kind": "allergic", "certainty": "suspected"},
        f"{_ENTERING} to onto on at",
        holds=_is_an_entry,
    ),
    Frame("remove-allergy", "delete|rule_out allergic", {"which": one(_ALLERGEN)}, "for of with to onto at"),
    Frame(
        "record-family-history",
        "family_history relative diagnosis",
        {"relation": one("relative"), "diagnosis": _DIAGNOSIS},
        f"{_ENTERING} to onto in has",
        single=("diagnosis",),
    ),
    Frame(
        "resolve-problem",
        "resolved diagnosis",
        {"which": _DIAGNOSIS},
        "mark as is for of with",
        holds=is_stated,
    ),
    Frame("confirm-problem", "confirm diagnosis", {"which": _DIAGNOSIS}, "diagnose for of with"),
    Frame(
        "rule-out-problem", "delete diagnosis", {"which": _DIAGNOSIS}, "diagnose problems from for of with"
    ),
    Frame(
        "add-problem",
        "diagnosis|icd",
        {"diagnosis": _DIAGNOSIS, "certainty": "suspected"},
        f"diagnose {_ENTERING} problems chart new as to onto on over in put certain has",
        single=("diagnosis", "icd"),
        holds=_is_diagnosed,
    ),
    Frame(
        "add-problem",
        "diagnosis and",
        {"diagnosis": each("diagnosis")},
        f"diagnose {_ENTERING} problems new as to onto on over in",
        holds=_is_diagnosed,
    ),
    Frame(
        "record-immunisation",
        "vaccine done|record|enter",
        {"vaccine": one("vaccine"), "lot": one("lot")},
        f"{_ENTERING} done",
    ),
    Frame(
        "record-procedure",
        "study done record|enter",
        {"procedure": "study side site"},
        f"{_ENTERING} as",
        single=("study",),
    ),
    Frame(
        "write-sick-note",
        "sick_note|sign_off|sick",
        {
            "start": one("day date"),
            "until": one("end duration stretch"),
            "reason": REASON,
            "kind": one("certificate"),
        },
        "until onto from from_now inclusive print arrange needs prescribe sign off write for of with on and",
        prepare=_with_start_and_end,
        holds=_names_days,
        explained="reason",
    ),
    Frame("sign-note", "sign note", {"which": "last day"}, "off for of with from"),
    Frame("draft-soap-note", "soap print|write|arrange|draft", allows="note for of"),
    Frame("write-visit-summary", "visit_summary print|write|arrange|draft", allows="for of"),
    Frame(
        "write-referral-letter",
        "referral_letter",
        {"which": one("specialty")},
        "print write arrange draft for to over",
    ),
    Frame(
        "mark-results-reviewed",
        "reviewed results|labs",
        {"period": one("day")},
        "mark as for of with from all",
    ),
    Frame("amend-note", "amend", {"which": "day"}, allows="note last to over for of", dictated="text"),
    Frame(
        "write-note",
        "note|document",
        allows=f"{_ENTERING} write arrange put new as it chart in to onto on over about",
        dictated="text",
    ),
    Frame("write-note", "put|write|record|enter notes|chart", allows="in to onto of for", dictated="text"),
    Frame("record-social-history", "social_history", allows=_ENTERING, dictated="text"),
    Frame("add-flag", "flag", allows=f"{_ENTERING} put chart on onto to", dictated="text"),
    Frame("set-goal", "goal record|enter|new|put", allows="for of", dictated="text"),
    Frame("create-care-plan", "care_plan", {"title": REASON}, f"{_ENTERING} new arrange", dictated="text"),
]
