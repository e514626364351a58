"""Whether a model's arguments trace to what the user said.

Both are read by the same grammar, so "TID" grounds "three times a day", and the 7 of "for 7 days" grounds
no dose. A tool needs no code of its own for this.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from tucan.changes.change import Ask
from tucan.language.calendar import Clock
from tucan.language.phrases import Phrases, read
from tucan.language.text import folded
from tucan.language.tokens import Token
from tucan.language.values import Amount, Frequency, Reading
from tucan.language.voice import Markdown, Voice
from tucan.models import Json

_BY_VALUE = {"drug", "count", "scheme", "part", "duration", "ongoing", "prn", "limit", "route", "earliest"}
_BY_WORDS = {"person", "other", "grouped", "form", "advice", "indication"}
_DAYS = {"day", "date"}
_MUST_KEEP = [
    ({"count"}, "dose"),
    ({"duration"}, "duration"),
    ({"prn"}, "instructions"),
    ({"limit"}, "instructions"),
    (_DAYS, "when"),
    ({"clock"}, "when"),
]
"""Phrases that change the meaning when they are left out, and the argument that holds each."""


@dataclass(frozen=True)
class _Said:
    phrases: Phrases
    words: frozenset[str]
    today: date

    def _has_amount(self, amount: Amount, usual_units: set[str | None]) -> bool:
        amounts = self.phrases.values("amount")
        return amount in amounts or (amount.unit in usual_units and replace(amount, unit=None) in amounts)

    def _has_reading(self, reading: Reading) -> bool:
        # A unit that the user left out is no invention if it is the one that the tool would take.
        usual = {reading.measure.unit_of(reading.amount.numbers, None)}
        own = [said.amount for said in self.phrases.values("reading") if said.measure == reading.measure]
        if own:
            return reading.amount in own or (
                reading.amount.unit in usual and replace(reading.amount, unit=None) in own
            )
        named = self.phrases.values("measure")
        return (not named or reading.measure in named) and self._has_amount(reading.amount, usual)

    def _has_frequency(self, frequency: Frequency) -> bool:
        parts = len(self.phrases.values("part"))
        return frequency in self.phrases.values("frequency") or (parts > 0 and frequency == Frequency(parts))

    def grounds(self, token: Token) -> bool:
        match token.kind, token.value:
            case "amount", Amount() as amount:
                return self._has_amount(amount, {drug.unit for drug in self.phrases.values("drug")})
            case "reading", Reading() as reading:
                return self._has_reading(reading)
            case "frequency", Frequency() as frequency:
                return self._has_frequency(frequency)
            case "clock", Clock() as clock:
                return any(said.time() == clock.time() for said in self.phrases.values("clock"))
            case kind, day if kind in _DAYS:
                return any(
                    s.options(self.today) == day.options(self.today) for s in self.phrases.values("day date")
                )
            case kind, value if kind in _BY_VALUE:
                return value in self.phrases.values(kind)
            case "person", person:
                return self.words.issuperset(folded(" ".join(person.words)))
        return token.kind not in _BY_WORDS or self.words.issuperset(folded(token.text))


def _clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Split before each further drug, at the last "and" or comma since the one before if there is one."""
    start, drug, cut = 0, None, None
    for at, token in enumerate(tokens):
        if token.kind == "drug":
            if drug not in (None, token.value):
                yield list(tokens[start : cut or at])
                start = cut or at
            drug, cut = token.value, None
        elif token.kind in ("and", "comma"):
            cut = at
    yield list(tokens[start:])


def _about(drugs: Sequence[object], tokens: Sequence[Token]) -> Iterator[Token]:
    """Leave out what was said of other drugs, so that one drug's dose cannot ground another's."""
    for clause in _clauses(tokens):
        named = [token.value for token in clause if token.kind == "drug"]
        if not drugs or not named or named[0] in drugs:
            yield from clause


def _arguments(args: Json) -> Iterator[tuple[str, int | None, str]]:
    for field, value in args.items():
        for index, text in enumerate(value) if isinstance(value, list) else [(None, value)]:
            yield field, index, str(text)


def _left_out(heard: Sequence[Token], given: Sequence[Token]) -> Iterator[str]:
    """The arguments that lack something which the user said."""
    kept = {token.kind for token in given}
    # What precedes the drug, as in "coughing for 3 days, give…", is not part of its dosage.
    first = next((at for at, token in enumerate(heard) if token.kind == "drug" and "drug" in kept), 0)
    said = {token.kind for token in heard[first:]}
    return (field for kinds, field in _MUST_KEEP if not said.isdisjoint(kinds) and kept.isdisjoint(kinds))


def ground(args: Json, words: Sequence[str], today: date, say: Voice) -> Ask | list[Markdown]:
    """The question to ask about the first argument that the user did not say, or notes for the read-back.

    `words` holds the request and then the user's answers to questions about it.
    """
    given = [(field, index, read(text, say.language)) for field, index, text in _arguments(args)]
    tokens = [token for *_, phrases in given for token in phrases.tokens]
    drugs = [token.value for token in tokens if token.kind == "drug"]
    heard = [list(_about(drugs, read(text, say.language).tokens)) for text in words]
    phrases = Phrases(tuple(token for utterance in heard for token in utterance), say.language)
    said = _Said(phrases, frozenset(word for text in words for word in folded(text)), today)

    for field, index, argument in given:
        if not all(map(said.grounds, argument.tokens)):
            about = "".join(reading.measure.name(say.language) for reading in argument.values("reading")[:1])
            return Ask(field, question_for(field, say, about), index, about)

    for field in _left_out(heard[0], tokens):
        if field in args and args[field] not in words[1:]:
            return Ask(field, question_for(field, say))

    amounts = phrases.values("amount")
    return [
        say("assumed.unit", unit=say.unit(t.value.unit))
        for t in tokens
        if t.kind == "amount" and t.value not in amounts
    ]


def question_for(field: str, say: Voice, about: str = "") -> Markdown:
    return say(f"ask.{field}", about=about) if say.knows(f"ask.{field}") else say("ask.other", field=field)
