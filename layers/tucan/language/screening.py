"""Where a text holds a phrase, and whether it denies it, says that it fails or puts it in the past."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate

from tucan.language.patterns import any_of, flattened
from tucan.language.vocabulary import data

_LEAD = 90
"""How many characters before a phrase its denial may begin."""
_BREAK = 5
"""The words that a comma or an "and" counts for."""
_ORDINAL_DOT = re.compile(r"(?<=\d)\.(?= [A-Z])")

Match = re.Match[str]
Pattern = re.Pattern[str]


@cache
def grammar(name: str) -> Pattern:
    return any_of(data("emergency/grammar")[name])


@cache
def _compiled(template: str) -> Pattern:
    """`<name>` stands for any of the grammar's words of that name."""
    return re.compile(re.sub(r"<(\w+)>", lambda name: grammar(name[1]).pattern, template))


_LISTED = r"(?:(?:(?!<new_clause>)\w+ ){1,3}(?:, )?){1,3}<or> "
_DENIED = rf" (?:{_LISTED})?(?:<between> )*$"
_DENIED_AFTER = r" (?:<between> )*(?:{words})(?: mehr)?(?= ,|$| <new_clause>)"
_FAILS = r"<fails> (?:<fails_between> )*(?:\w+ <or> (?:<fails_between> )*)?$"
_FAILS_AFTER = r" (?:(?!<joint>)<fails_between> )*<fails_after>(?! (?:so )?<complaint>)"


class Screened:
    def __init__(self, text: str) -> None:
        self.flat = grammar("harmless").sub("_", flattened(_ORDINAL_DOT.sub("", text)))
        compares = self.has("compared")
        self._denial = _compiled(f"(?:<not>{'' if compares else '|<never>'}){_DENIED}")
        self._denial_after = _compiled(
            _DENIED_AFTER.format(words=f"<not_after>{'' if compares else '|<never>'}")
        )

    def has(self, name: str) -> bool:
        return grammar(name).search(self.flat) is not None

    def opens_with(self, name: str) -> bool:
        return grammar(name).match(self.flat) is not None

    def _leads(self, pattern: Pattern, match: Match) -> bool:
        return pattern.search(self.flat, max(0, match.start() - _LEAD), match.start()) is not None

    def affirmed(self, pattern: Pattern) -> Iterator[Match]:
        for match in pattern.finditer(self.flat):
            if not (self._leads(self._denial, match) or self._denial_after.match(self.flat, match.end())):
                yield match

    def is_left_behind(self, match: Match) -> bool:
        """As in "after my stroke"."""
        return self._leads(_compiled(r"<after> (?:<small> )?$"), match)

    def follows(self, match: Match, name: str) -> bool:
        """Within a few words, and in the same clause."""
        return self._leads(_compiled(rf"<{name}> (?:(?!<joint>)\w+ ){{0,3}}$"), match)

    def failing(self, pattern: Pattern) -> Iterator[Match]:
        """As in "can hardly breathe" and "atmet nicht mehr"."""
        for match in pattern.finditer(self.flat):
            before = self._leads(_compiled(_FAILS), match)
            if (before and not _compiled(" <complaint>").match(self.flat, match.end())) or _compiled(
                _FAILS_AFTER
            ).match(self.flat, match.end()):
                yield match

    @cached_property
    def _terms(self) -> dict[int, str]:
        return {at: term[0] for term in grammar("terms").finditer(self.flat) for at in range(*term.span())}

    def is_part_of_a_term(self, match: Match) -> bool:
        """As the "blood" of "blood pressure" is."""
        term = self._terms.get(match.start(), "")
        return match[0] in term and match[0] != term

    @cached_property
    def _words(self) -> tuple[list[int], list[int], list[int]]:
        """Each word's offset and place, and the offsets at which a clause ends."""
        words = list(re.finditer(r"\S+", self.flat))
        ends = {w.start() for w in words if w[0] == "," or grammar("joint").fullmatch(w[0])}
        places = accumulate(_BREAK if word.start() in ends else 1 for word in words)
        return [word.start() for word in words], list(places), [0, *sorted(ends), len(self.flat)]

    def around(self, match: Match, reach: int = 0) -> range:
        """The places of its words, and of those within reach of them."""
        offsets, places, _ = self._words
        first, last = (places[bisect_right(offsets, at) - 1] for at in (match.start(), match.end() - 1))
        return range(first - reach, last + reach + 1)

    def clause_has(self, match: Match, name: str) -> bool:
        ends = self._words[2]
        at = bisect_right(ends, match.start())
        return grammar(name).search(self.flat, ends[at - 1], ends[at]) is not None
