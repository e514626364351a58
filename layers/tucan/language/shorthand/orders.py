"""Frames that order tests, imaging and referrals."""

from collections.abc import Callable
from dataclasses import replace
from itertools import dropwhile, pairwise

from tucan.language.phrases import Phrases
from tucan.language.shorthand.frames import (
    REASON,
    Frame,
    Slot,
    each,
    is_ahead,
    is_no_excuse,
    is_stated,
    listed,
    one,
)
from tucan.language.terms import Panel

_ORDERING = "order needs send arrange do book new for of on onto with in at and reason routine"
_WHEN: dict[str, Slot | str] = {"urgency": "urgent", "due": one("day")}


def _times_them_apart(line: Phrases) -> bool:
    """As "CRP now and HbA1c in 3 months" does, which one call cannot."""
    places = [at for at, token in enumerate(line.tokens) if token.kind in ("measure", "panel")]
    between = replace(line, tokens=line.tokens[places[0] : places[-1]])
    both = line.has("urgent now") and line.has("day")
    return len(places) > 1 and (both or between.has("urgent now day"))


def _orders_tests(line: Phrases) -> bool:
    """A test's bare name asks for its result, unless it has none to show, as a culture has not."""
    tests = line.values("measure panel")
    if any(getattr(test, "category", "laboratory") != "laboratory" for test in tests) or not is_stated(line):
        return False
    if line.has("book") or _times_them_apart(line):
        return False
    cultures = all(isinstance(test, Panel) and not test.tests for test in tests)
    # "I need her potassium" wants to see it; "need a potassium" wants one.
    needed = line.has("a") or (
        line.has("needs") and line.language == "de" and not line.has("the pronoun results")
    )
    return (
        line.has("order send do urgent")
        or (line.can_have("check") and line.has("day"))
        or (is_ahead(line) and not line.has("the results"))
        or needed
        or (cultures and not line.has("needs pronoun the"))
    )


def _orders_study(line: Phrases) -> bool:
    bare = not line.has("order send arrange do book needs refer")
    treatment = any(study.category == "treatment" for study in line.values("study"))
    # "Book an ECG tomorrow" may want a slot here.
    return (
        is_stated(line)
        and not treatment
        and not line.has("and")
        and not (line.has("book") and line.has("day"))
        and not (bare and (line.has("pronoun the") or line.has("day")))
    )


def _refers(line: Phrases) -> bool:
    """ "Überweisung vom Kardiologen" came from there."""
    origin = any(word.can_be("from") and then.kind == "specialty" for word, then in pairwise(line.tokens))
    return is_stated(line) and not origin


def _naming_no(kinds: str) -> Callable[[Phrases], bool]:
    """In "to cardiology for palpitations and dermatology", what follows the "and" is a second order."""

    def explains(reason: Phrases) -> bool:
        further = dropwhile(lambda token: token.kind not in ("and", "comma"), reason.tokens)
        return is_no_excuse(reason) and not any(token.can_be(*kinds.split()) for token in further)

    return explains


FRAMES = [
    Frame(
        "cancel-order",
        "cancel measure|panel|study|specialty|refer",
        {"which": each("measure panel study specialty")},
        "order refer labs for of with to over and",
    ),
    Frame(
        "refer-patient",
        "refer specialty",
        {
            "specialty": one("specialty"),
            "urgency": "urgent",
            "reason": Slot(f"{REASON.kinds} study side site", "meaning"),
        },
        "needs arrange write print prescribe send to onto over for of with at in routine",
        holds=_refers,
        explained="reason",
        explains=_naming_no("specialty"),
    ),
    Frame(
        "refer-patient",
        "send onto|over specialty",
        {"specialty": one("specialty"), "urgency": "urgent", "reason": REASON},
        "for",
        explained="reason",
        explains=_naming_no("specialty"),
    ),
    Frame(
        "order-labs",
        "measure|panel",
        {"tests": listed("measure panel"), **_WHEN, "reason": REASON, "details": "fasting"},
        f"{_ORDERING} labs results check",
        single=("urgent routine",),
        holds=_orders_tests,
        needs_no_verb=True,
        explained="reason",
    ),
    Frame(
        "order-imaging",
        "study",
        {"study": one("study"), "site": "side site", **_WHEN, "reason": REASON, "details": "detail"},
        f"{_ORDERING} refer over",
        single=("side", "site"),
        holds=_orders_study,
        needs_no_verb=True,
        explained="reason",
        explains=_naming_no("side site"),
    ),
]
