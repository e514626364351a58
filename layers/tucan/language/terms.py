"""The kinds of clinical term. Each has a file in `data/terms`, to which a clinic can add."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from pydantic import Field

from tucan.models import Language, Model, Words


class Term(Model):
    en: str
    de: str
    also: Words = ()
    """Brands, short forms and everyday words, in either language."""

    def name(self, language: Language) -> str:
        return self.en if language == "en" else self.de

    @property
    def names(self) -> tuple[str, ...]:
        return (self.en, self.de, *self.also)

    def __hash__(self) -> int:
        return hash(self.en)


class Drug(Term):
    atc: str = ""
    rxnorm: str = ""
    """The ingredient's name in RxNorm, where that is not the English one."""
    unit: str = "mg"
    """What a bare number means."""
    combined: bool = False
    """Its strength is two numbers, as in 875/125."""
    contains: Words = ()
    """A combination's ingredients by ATC code, in the order of its strength."""
    products: Words = ()
    """Brands that also say how it is released or how concentrated it is. An order keeps such a name."""
    local: bool = False
    """A cream, drops or a spray that acts where it is put."""

    @property
    def names(self) -> tuple[str, ...]:
        return (*super().names, *self.products, *filter(None, [self.rxnorm]))


class DrugClass(Term):
    """Such as "the statin". It points at what a patient takes or reacts to, and is never prescribed."""

    atc: Words
    """Code prefixes."""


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
    normal: tuple[Decimal, Decimal] | None = None
    """An adult's usual range, for a result that comes without its laboratory's."""


class Measure(Term):
    loinc: Words = ()
    """Results are written with the first code and found under any."""
    category: Literal["vital-signs", "laboratory", "exam", "survey"] = "laboratory"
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


class Panel(Term):
    """Ordered as one. Asked for, it stands for its tests."""

    tests: Words = ()
    """By their English names."""
    loinc: Words = ()


class Diagnosis(Term):
    icd10: str = ""
    symptom: bool = False
    """A complaint or a reaction, such as a rash."""


class Study(Term):
    category: Literal["imaging", "examination", "treatment"]
    needs_site: bool = False
    """An X-ray has to say of what."""


class Site(Term):
    paired: bool = False
    """There is a left and a right one."""


class Vaccine(Term):
    atc: str = ""


class Allergen(Term):
    category: Literal["food", "environment", "medication"]


class Terms(Model):
    drugs: tuple[Drug, ...] = ()
    measures: tuple[Measure, ...] = ()
    panels: tuple[Panel, ...] = ()
    classes: tuple[DrugClass, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
    studies: tuple[Study, ...] = ()
    specialties: tuple[Term, ...] = ()
    vaccines: tuple[Vaccine, ...] = ()
    allergens: tuple[Allergen, ...] = ()
    sites: tuple[Site, ...] = ()


KINDS = {
    "drugs": "drug",
    "measures": "measure",
    "panels": "panel",
    "classes": "class",
    "diagnoses": "diagnosis",
    "studies": "study",
    "specialties": "specialty",
    "vaccines": "vaccine",
    "allergens": "allergen",
    "sites": "site",
}
"""Each list's kind of token. A name in two lists means the earlier unless a command needs the other."""
