"""The signs that a patient needs help now. Each is made of concepts, which may come in any order."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache, cached_property, lru_cache, partial, reduce
from typing import NamedTuple

from tucan.language.patterns import any_of, flattened
from tucan.language.screening import Match, Pattern, Screened, grammar
from tucan.language.tokens import Token, joined, scan
from tucan.language.vocabulary import data
from tucan.models import LANGUAGES, Language

_CLOSE, _NEAR = 7, 36
_ENOUGH = 5
_OVERDOSE = range(10, 101)
_KINDS = ("acute", "symptom", "event", "illness")
_ENDINGS = ("ing", "ness", "ed", "e", "em", "en", "er", "es", "s", "t")
_ENDING = re.compile(rf"(?<=\w{{3}})(?:{'|'.join(_ENDINGS)})$")


class Part(NamedTuple):
    """Any of these concepts, each with its `no:` or `any:`."""

    concepts: tuple[str, ...]
    absent: bool


Group = tuple[Part, ...]
"""Parts that lie close to the first."""
Sign = tuple[Group, ...]


@cache
def _signs(kind: str) -> list[Sign]:
    def part(text: str) -> Part:
        return Part(tuple(text.removeprefix("unless:").split("|")), text.startswith("unless:"))

    written = data("emergency/signs")[kind]
    return [tuple(tuple(map(part, group.split())) for group in sign.split(" + ")) for sign in written]


@cache
def _concept(name: str, language: Language) -> Pattern:
    """A `*` by itself stands for any word but a "not"."""
    pattern = any_of(data(f"emergency/{language}")[name]).pattern
    return re.compile(pattern.replace(r" \w* ", r" (?!not |nicht )\w* "))


class _Reading:
    """A text, read for the concepts of one language."""

    def __init__(self, text: Screened, language: Language) -> None:
        self.text, self.language = text, language
        self._found: dict[str, list[Match]] = {}

    def _find(self, concept: str) -> Iterator[Match]:
        how, _, name = concept.rpartition(":")
        text, pattern = self.text, _concept(name, self.language)
        found = (
            {"no": text.failing, "": text.affirmed}[how](pattern)
            if how != "any"
            else pattern.finditer(text.flat)
        )
        return (match for match in found if not text.is_part_of_a_term(match))

    def matches(self, *concepts: str) -> list[Match]:
        for concept in concepts:
            if concept not in self._found:
                self._found[concept] = list(self._find(concept))
        return [match for concept in concepts for match in self._found[concept]]

    def group(self, group: Group) -> list[Match]:
        found = self.matches(*group[0].concepts)
        for part in group[1:]:
            names = (f"any:{name}" for name in part.concepts) if part.absent else part.concepts
            found = found and _beside(self.text, found, self.matches(*names), _CLOSE, absent=part.absent)
        return found

    def sign(self, sign: Sign) -> list[Match]:
        """Where its first concept stands, for each time that the text holds it."""
        found = self.group(sign[0])
        for group in sign[1:]:
            found = found and _beside(self.text, found, self.group(group), _NEAR)
        return found

    def shows(self, kind: str) -> Iterator[Match]:
        return (match for sign in _signs(kind) for match in self.sign(sign))


def _beside(
    text: Screened, found: list[Match], others: list[Match], reach: int, *, absent: bool = False
) -> list[Match]:
    places = {place for other in others for place in text.around(other, reach)}
    return [match for match in found if places.isdisjoint(text.around(match)) == absent]


class _Question:
    def __init__(self, wording: str) -> None:
        self.text = Screened(wording)
        self.readings = {language: _Reading(self.text, language) for language in LANGUAGES}
        self.is_history = self.text.has("history")

    @cached_property
    def names_a_symptom(self) -> bool:
        return any(any(reading.shows("symptom")) for reading in self.readings.values())


_question = lru_cache(maxsize=512)(_Question)


def _is_recounted(kind: str, match: Match, said: Screened, asked: _Question, options: Sequence[str]) -> bool:
    """Whether the words or the question put a sign in the past, and nothing says that it is happening now."""
    beside = partial(said.clause_has, match)
    past = beside("past") or beside("habitual")
    present, long_ago = beside("present") and not past, beside("long_ago") and not beside("lasting")
    if kind != "acute" and said.follows(match, "standby") and not said.has("now"):
        return True
    if kind in ("acute", "symptom"):
        asked_about = kind == "symptom" and (asked.is_history or (past and asked.text.has("allergy")))
        return not (present or any(said.affirmed(grammar("now")))) and (long_ago or asked_about)
    if beside("now") or beside("ongoing") or said.has("again") or (present and beside("lately")):
        return False
    dated = long_ago or (past and beside("year")) or said.is_left_behind(match)
    named = (beside("subject") and not beside("past")) or any_of(options).search(match[0]) is not None
    allergic = asked.text.has("allergy") and past
    history = kind == "illness" and beside("past") and not beside("lately")
    return asked.is_history or dated or named or allergic or history


def _names_it_by_half(said: _Reading, asked: _Question) -> bool:
    """As "no, just a tightness" does, said to a question about chest pain. It names no other place."""
    if asked.is_history or not asked.names_a_symptom or not said.text.has("only"):
        return False
    rest = reduce(
        lambda text, name: grammar(name).sub("", text), ("no", "only", "small"), said.text.flat
    ).strip(" ,")
    halves = (parts for parts, *more in _signs("symptom") if len(parts) == 2 and not more)
    return any(
        any(question.group((place,)) for question in asked.readings.values())
        and rest in (match[0] for match in said.group((feeling,)))
        for place, feeling in halves
    )


def _takes_up(said: _Reading, asked: _Question) -> bool:
    """Asked about chest pain, a patient says "yes, right now" or "it's crushing", and never names it."""
    text, agrees = said.text, said.text.opens_with("yes")
    if _names_it_by_half(said, asked):
        return True
    if text.opens_with("no") or not (agrees or asked.names_a_symptom):
        return False
    now = any(text.affirmed(grammar("now")))
    current = now or (agrees and asked.text.has("now") and not asked.is_history)
    if current and asked.names_a_symptom and not text.has("over"):
        return True
    if not now and (
        text.has("past") or text.has("long_ago") or (asked.is_history and not asked.names_a_symptom)
    ):
        return False
    question = asked.readings[said.language]
    return any(rest and question.group(first) and said.sign(tuple(rest)) for first, *rest in _signs("acute"))


def _points(said: _Reading, asked: _Question) -> int:
    """For the clues that no sign puts together. One word is one clue, whatever else it may mean."""
    counted: set[int] = set()
    points = 0
    for weight, lines in data("emergency/signs")["clues"].items():
        for line in lines:
            found = (match for match in said.matches(*line.split("|")) if match.start() not in counted)
            if clue := next(
                (m for m in found if not _is_recounted("symptom", m, said.text, asked, ())), None
            ):
                counted.add(clue.start())
                points += int(weight)
    return points


def _is_dangerous(tokens: Sequence[Token], at: int, said: _Reading, asked: _Question) -> bool:
    """Forty tablets, a sugar of 35 or a newborn with 39. Tablets in the hundreds are a strength."""
    number, language = tokens[at].value, said.language
    before, after = (
        flattened(joined(part)) for part in (tokens[max(at - 4, 0) : at], tokens[at + 1 : at + 4])
    )
    following = tokens[at + 1].kind if after else ""
    counts = following in ("drug", "class") or _concept("counted", language).match(after)
    if number in _OVERDOSE and counts and said.matches("swallowed", "had") and not said.text.has("daily"):
        return True
    if 38 <= number <= 43 and said.matches("newborn") and not grammar("no_reading").match(after):
        return True
    return not grammar("no_reading").match(after) and any(
        (_concept(name, language).search(before.rpartition(",")[2]) or _concept(name, language).match(after))
        and any(Decimal(low) <= number <= Decimal(high) for low, high in ranges)
        and not (asked.is_history or asked.readings[language].matches(name))
        for name, ranges in data("emergency/signs")["readings"].items()
    )


def _counts_a_danger(text: str, said: _Reading, asked: _Question) -> bool:
    if said.text.has("long_ago") or not said.matches(
        "swallowed", "had", "newborn", *data("emergency/signs")["readings"]
    ):
        return False
    tokens = scan(text, said.language)
    return any(
        token.kind == "num" and _is_dangerous(tokens, at, said, asked) for at, token in enumerate(tokens)
    )


def emergency_in(text: str, question: str = "", options: Sequence[str] = ()) -> Language | None:
    """The language of the sign that a text holds. `question` and `options` are what it answers."""
    screened, asked = Screened(text), _question(question)
    readings = [_Reading(screened, language) for language in LANGUAGES]
    for said in readings:
        shown = ((kind, match) for kind in _KINDS for match in said.shows(kind))
        if any(not _is_recounted(kind, match, screened, asked, options) for kind, match in shown):
            return said.language
    implied = (
        said
        for said in readings
        if _takes_up(said, asked) or _points(said, asked) >= _ENOUGH or _counts_a_danger(text, said, asked)
    )
    return next((said.language for said in implied), None)


def holds_a_clue(text: str) -> bool:
    """Too little for an alarm, and enough for a second look."""
    return any(_points(_Reading(Screened(text), language), _question("")) for language in LANGUAGES)


def phrase_in(text: str, phrases: str | Sequence[str]) -> bool:
    """Whether the text holds one of these phrases and does not deny it."""
    return any(Screened(text).affirmed(any_of(phrases)))


@lru_cache(maxsize=1024)
def _flag_words(flag: str) -> tuple[list[Pattern], bool]:
    """Its words in any inflection, and whether it is itself a denial, such as "no urine"."""
    words = [word for word in flag.split() if not grammar("small").fullmatch(flattened(word))] or flag.split()
    kept = [word for word in words if not grammar("fails").fullmatch(flattened(word))] or words
    stems = (word if "*" in word else _ENDING.sub("", word) for word in kept)
    # A short stem begins too many other words.
    forms = (
        [f"{stem}*"] if len(stem) > 3 else [stem + ending for ending in ("", *_ENDINGS)] for stem in stems
    )
    return list(map(any_of, forms)), kept != words


def red_flag_in(text: str, flags: Sequence[str]) -> bool:
    """Whether the text holds all the words of one of a scenario's own signs, close together in any order."""
    said = Screened(text)
    for words, denies in map(_flag_words, flags):
        found = [list(word.finditer(said.flat) if denies else said.affirmed(word)) for word in words]
        first = found[0]
        for others in found[1:]:
            first = _beside(said, first, others, _CLOSE - 1)
        if first and (not denies or any(any(said.failing(word)) for word in words)):
            return True
    return False
