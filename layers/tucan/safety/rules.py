"""The rules in `rules.yaml` and `doses.yaml`, with their names turned into ATC prefixes."""

import re
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from tucan.language.vocabulary import extended_by, vocabulary
from tucan.models import Model, Words, load_yaml

_PREFIX = re.compile(r"[A-V]\d\d[A-Z]{0,2}\d{0,2}")


def _prefixes(names: tuple[str, ...], known: dict[str, tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(code for name in names for code in ((name,) if _PREFIX.fullmatch(name) else known[name]))


def _resolved(names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    return _prefixes(names, info.context or {})


Group = Annotated[Words, AfterValidator(_resolved)]
"""Written as names, held as ATC prefixes."""


class DoseRule(Model):
    dose: tuple[Decimal, Decimal] | None = None
    """The least and the most that an adult takes at a time. For a combination, of its largest strength."""
    day: Decimal | None = None
    week: Decimal | None = None
    start: Decimal | None = None
    """The most in a day for somebody who is not used to it, or for an opioid to any other."""
    loading: int = 0
    """A course of up to this many days may exceed `week`."""
    once_a_week: bool = False
    pieces: Decimal | None = None
    """The most tablets or puffs in a day."""
    kg: Decimal | None = None
    """The most for each kg of a child's weight in a day."""
    kg_dose: Decimal | None = None
    """The same, at a time."""
    child: Decimal | None = None
    """The most in a day for a child, for a drug that is not dosed by weight."""
    drop: Decimal | None = None
    """The milligrams in one drop."""
    units_per_mg: Decimal | None = None


class Family(Model):
    members: Group
    crosses: Group = ()


class AgeRule(Model):
    drugs: Group
    age: int


class KidneyRule(Model):
    drugs: Group
    below: Decimal
    most: Decimal | None = None


class PregnancyRules(Model):
    avoided: Group
    limited: dict[str, Decimal]
    usual: Group


class Interaction(Model):
    one: Group
    other: Group
    risk: str


class Washout(Interaction):
    """`one` still interacts for so many days after it was stopped."""

    days: int
    message: str = "washout"


class Rules(Model):
    groups: dict[str, Group]
    same_substance: dict[str, Group]
    codes: dict[str, dict[str, Group]]
    families: list[Family]
    duplicates: list[Group]
    least_ages: list[AgeRule]
    steep_changes: Group
    kidneys: list[KidneyRule]
    pregnancy: PregnancyRules
    interactions: list[Interaction]
    cautions: list[Interaction]
    washouts: list[Washout]
    tolerance: list[Group]
    remarks: dict[str, str]
    doses: dict[str, DoseRule]
    covered: frozenset[str]
    """The codes of the drugs that the rules were written for. Any other meets only the rules of its class."""


@cache
def rules() -> Rules:
    """The same for every clinic, since they name only bundled terms."""
    with extended_by(""):
        terms = vocabulary().terms
    written = load_yaml(files("tucan.safety") / "rules.yaml")
    known = {drug.en: (drug.atc,) for drug in terms.drugs} | {group.en: group.atc for group in terms.classes}
    for name, members in written["groups"].items():
        known[name] = _prefixes(tuple(members.split(", ")), known)
    doses = load_yaml(files("tucan.safety") / "doses.yaml")
    covered = {drug.atc for drug in terms.drugs}
    return Rules.model_validate(written | {"doses": doses, "covered": covered}, context=known)
