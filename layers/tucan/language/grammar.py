"""The rule engine. A rule joins neighbouring tokens into one; rules run once each, in order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from tucan.language.tokens import Token, joined

Pass = Callable[[list[Token]], list[Token]]


@dataclass(frozen=True)
class Rule:
    """`Rule("duration", "for? NUM SPAN", build)`.

    A pattern lists token kinds; `|` separates alternatives and `?` makes one optional. The values of
    those in capitals are passed to `build`, None for an absent one. If it returns None, nothing is joined.
    """

    kind: str
    pattern: str
    build: Callable[..., Any]

    @cached_property
    def _slots(self) -> list[tuple[frozenset[str], bool, bool]]:
        return [
            (frozenset(slot.rstrip("?").lower().split("|")), slot.endswith("?"), slot.isupper())
            for slot in self.pattern.split()
        ]

    @cached_property
    def _variants(self) -> list[tuple[bool, ...]]:
        """Which slots are filled, longest first."""
        choices = [(True, False) if optional else (True,) for _, optional, _ in self._slots]
        return sorted(product(*choices), key=sum, reverse=True)

    @cached_property
    def _openers(self) -> frozenset[str]:
        return frozenset().union(*(self._slots[filled.index(True)][0] for filled in self._variants))

    def _match(self, ahead: Sequence[Token], filled: tuple[bool, ...]) -> Token | None:
        values, used = [], 0
        for (kinds, _, captured), present in zip(self._slots, filled, strict=True):
            if present and (used == len(ahead) or ahead[used].kind not in kinds):
                return None
            if captured:
                values.append(ahead[used].value if present else None)
            used += present
        value = self.build(*values)
        return None if value is None else Token(self.kind, value, joined(ahead[:used]))

    def __call__(self, tokens: list[Token]) -> list[Token]:
        present = {token.kind for token in tokens}
        if any(present.isdisjoint(kinds) for kinds, optional, _ in self._slots if not optional):
            return tokens
        result, at = [], 0
        while at < len(tokens):
            ahead = tokens[at : at + len(self._slots)]
            variants = self._variants if tokens[at].kind in self._openers else []
            matches = ((self._match(ahead, filled), sum(filled)) for filled in variants)
            token, length = next(((t, n) for t, n in matches if t), (tokens[at], 1))
            result.append(token)
            at += length
        return result


def whole(number: Any, low: int, high: int) -> int | None:
    """The number, if it is an integer from `low` to `high`."""
    return int(number) if number is not None and number == int(number) and low <= number <= high else None
