"""The data files: drugs, measurements and the words of each language."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from pydantic import Field, TypeAdapter

from tucan.language.text import fold, folded, is_slip
from tucan.models import Language, Model, Words, load_yaml


@cache
def data(name: str) -> Any:
    return load_yaml(files("tucan.language") / "data" / f"{name}.yaml")


class Term(Model):
    en: str
    de: str
    also: Words = ()
    """Brands and short forms, in either language."""

    def name(self, language: Language) -> str:
        return self.en if language == "en" else self.de

    @property
    def names(self) -> tuple[str, ...]:
        return (self.en, self.de, *self.also)

    def __hash__(self) -> int:
        return hash(self.en)


class Drug(Term):
    atc: str
    unit: str = "mg"
    """What a bare number means."""
    combined: bool = False
    """Its strength is two numbers, as in 875/125."""


class Scale(Model):
    """A unit that a measurement can be entered in."""

    low: Decimal
    high: Decimal
    adult_low: Decimal | None = None
    factor: Decimal | None = None
    """If set, the value is stored in the measurement's first unit as (value + offset) × factor."""
    offset: Decimal = Decimal(0)
    loinc: str | None = None
    """Set if values in this unit have a code of their own."""


class Measure(Term):
    loinc: Words
    """Results are written with the first code and found under any."""
    category: Literal["vital-signs", "laboratory"] = "laboratory"
    scales: dict[str, Scale] = Field(default_factory=dict)
    """By UCUM code, with the plausible range. Only a measurement that has one can be recorded."""
    components: Words = ()
    steady: Decimal | None = None
    """A value that differs from the last by more than this share is confirmed first."""

    def unit_of(self, numbers: Sequence[Decimal], said: str | None, *, adult: bool = False) -> str | None:
        """The one unit in which these are plausible. If none was said, only one that needs no converting."""
        fitting = [
            unit
            for unit, scale in self.scales.items()
            if (unit == said if said else scale.factor is None)
            and all(((adult and scale.adult_low) or scale.low) <= number <= scale.high for number in numbers)
        ]
        return fitting[0] if len(fitting) == 1 else None


@cache
def drugs() -> list[Drug]:
    return TypeAdapter(list[Drug]).validate_python(data("drugs"))


@cache
def measures() -> list[Measure]:
    return TypeAdapter(list[Measure]).validate_python(data("measures"))


Meaning = tuple[str, object]
"""A token's kind and value."""


def _meanings(section: str) -> Iterator[tuple[str, Meaning]]:
    for kind, entry in data("words")[section].items():
        for value, phrases in entry.items() if isinstance(entry, dict) else [(kind, entry)]:
            for phrase in phrases.split(","):
                yield phrase, (kind, value)


@cache
def lexicon(language: Language) -> dict[tuple[str, ...], Meaning]:
    """Every known word or run of words, folded. A language's own entry wins over a shared one."""
    entries: list[tuple[str, Meaning]] = [
        *((name, ("drug", drug)) for drug in drugs() for name in drug.names),
        *((name, ("measure", measure)) for measure in measures() for name in measure.names),
        *_meanings("shared"),
        *_meanings(language),
    ]
    return {folded(phrase): meaning for phrase, meaning in entries}


@cache
def german_words() -> frozenset[str]:
    """Words that both lexicons know but that show a line to be German."""
    names = {fold(measure.de) for measure in measures()} - {fold(measure.en) for measure in measures()}
    return frozenset(names.union(folded(data("words")["german"])))


def near_drugs(word: str) -> set[Drug]:
    """The drugs that a misspelt word could be, for a person to confirm.

    One has to be a single slip away. Two slips turn clonazepam into lorazepam and digitoxin into digoxin,
    so at that distance a drug only counts as a rival.
    """
    typed = fold(word)
    near = [(drug, fold(name)) for drug in drugs() for name in drug.names if is_slip(typed, fold(name))]
    return {drug for drug, _ in near} if any(is_slip(typed, name, most=1) for _, name in near) else set()
