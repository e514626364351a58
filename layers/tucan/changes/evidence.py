"""Which of the user's words can ground one tool call: none that is denied, or said of something else."""

from collections.abc import Callable, Iterator, Sequence

from tucan.language.tokens import Token
from tucan.language.values import Person

_BETWEEN = {
    "of",
    "a",
    "the",
    "on",
    "at",
    "in",
    "for",
    "with",
    "prescribe",
    "record",
    "book",
    "pronoun",
    "person",
}


def _denied(tokens: Sequence[Token]) -> Iterator[int]:
    """The phrase after a negation: the dose in "5 mg, not 10 mg", the drug in "don't give him ibuprofen"."""
    denying = False
    for at, token in enumerate(tokens):
        if denying and token.kind in _BETWEEN:
            continue
        if denying or (token.kind == "drug" and at and tokens[at - 1].kind == "no"):
            yield at
        denying = token.kind == "negation"


def _of_others(
    tokens: Sequence[Token], topic_of: Callable[[Token], object], own: Sequence[object]
) -> Iterator[int]:
    """The clauses about another topic. One begins at the last "and" or comma before its topic is named."""
    start, cut, topic = 0, 0, None
    for at, token in enumerate(tokens):
        if (named := topic_of(token)) is not None:
            if topic not in (None, named):
                yield from range(start, cut or at) if topic not in own else ()
                start = cut or at
            topic, cut = named, 0
        elif token.kind in ("and", "comma"):
            cut = at
    if topic is not None and topic not in own:
        yield from range(start, len(tokens))


def evidence(
    tokens: Sequence[Token], drugs: Sequence[object], patient: Person | None, patients: Sequence[Person]
) -> list[Token]:
    """`patients` are all that the request names; `drugs` and `patient` are this call's."""

    def patient_in(token: Token) -> Person | None:
        named = [p for p in patients if token.kind == "person" and set(p.words) <= set(token.value.words)]
        return max(named, key=lambda p: (p.titles == token.value.titles, len(p.words)), default=None)

    unusable = set(_denied(tokens))
    if drugs:
        unusable.update(
            _of_others(tokens, lambda token: token.value if token.kind == "drug" else None, drugs)
        )
    if patient in patients:
        unusable.update(_of_others(tokens, patient_in, [patient]))
    return [token for at, token in enumerate(tokens) if at not in unusable]
