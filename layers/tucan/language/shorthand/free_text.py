"""Where words that no frame reads may stand: as a reason, or as dictated text."""

from itertools import pairwise

from tucan.language.addresses import address_in
from tucan.language.phrases import Phrases, read
from tucan.language.shorthand.frames import GOVERNING, VERBS, Frame
from tucan.language.terms import KINDS
from tucan.language.tokens import Token

OPENS_A_REASON = frozenset(["because", "for", "with", "at", "about", "suspected", "excuse"])

_ENDING = 40
_DOUBTS = "negation hedge past period"
_UNSETTLING = (
    f"{_DOUBTS} no sorry relative question day date clock "
    "drug reading frequency scheme duration allergic allergies taking stopped done"
)
"""What could take an order back, doubt it or add to it."""
_FURTHER = ("check", "show", "do", "arrange", "needs", "measure", "panel", "study")
"""After an "and", these begin another command."""


def _is_name(token: Token, tail: Phrases) -> bool:
    capital = tail.language == "en" and token.kind == "person" and any(map(str.istitle, token.value.words))
    return token.kind == "person" and (token.value.certain or capital)


def is_reason(tail: Phrases, *, set_off: bool) -> bool:
    """Such as "she has muscle pain" after a comma, or "because of the trip"."""
    if not tail.tokens or tail.can_have(_UNSETTLING) or tail.has(" ".join([*VERBS, *GOVERNING])):
        return False
    goes_on = (a.kind == "and" and b.can_be(*_FURTHER) for a, b in pairwise(tail.tokens))
    if any(goes_on) or any(_is_name(token, tail) for token in tail.tokens):
        return False
    first, *more = tail.tokens
    clinical = tail.can_have(" ".join(["indication reason", *KINDS.values()]))
    if first.kind == "indication":
        return True
    if first.can_be("because") or (first.can_be("for", "suspected") and clinical):
        return bool(more)
    return set_off and ((first.kind == "pronoun" and bool(more)) or tail.can_have("diagnosis excuse"))


def _is_taken_back(text: str, head: Phrases) -> bool:
    """As in "…, no, wrong patient"."""
    ending = read(text[-_ENDING:], head.language).tokens
    words = [token for token in ending if not token.can_be("comma", "dot", "sorry", "polite")]
    return bool(words) and words[-1].can_be("retraction")


def begins_text(frame: Frame, head: Phrases, mark: str, lead: str | None, text: str) -> bool:
    """Whether dictated text can follow this head, its punctuation mark and a word such as "that"."""
    if frame.dictated == "address":
        # The street and the town are free words, so they could hide a "not" or a "maybe".
        marked = bool(mark) or head.tokens[-1].kind in ("address", "moved", "is", "onto")
        return marked and bool(address_in(text)) and not read(text, head.language).can_have(_DOUBTS)
    if _is_taken_back(text, head):
        return False
    to_do = frame.details is not None and (lead == "to" or mark == ",")
    return mark not in ("", ",", ";", ".") or lead == "that" or to_do
