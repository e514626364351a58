"""The safety rules, and which substances a piece of chart text or a code stands for."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from importlib.resources import files

from tucan.chart import fhir
from tucan.language.text import folded, is_slip
from tucan.language.vocabulary import drugs
from tucan.models import Json, Model, Words, load_yaml

_LONGEST_NAME = 3
_LEAST_WORD = 5
_ALLERGY_SUFFIX = re.compile(r"(?<=\w\w\w)(allergie|unvertr(ä|ae)glichkeit|intoleranz)\b", re.IGNORECASE)


class Family(Model):
    atc: Words
    words: Words
    snomed: Words = ()
    crosses: Words = ()

    def holds(self, code: str) -> bool:
        """A short code such as J01 stands for a group, which may take in this family."""
        return any(overlap(code, prefix) for prefix in self.atc)


class KidneyRule(Model):
    atc: Words
    below: Decimal
    most: Decimal | None = None


class Interaction(Model):
    one: Words
    other: Words
    risk: str


class Rules(Model):
    families: dict[str, Family]
    weekly: Words
    daily_limits: dict[str, Decimal]
    child_limits: dict[str, Decimal]
    least_ages: dict[str, int]
    kidneys: list[KidneyRule]
    pregnancy: Words
    interactions: list[Interaction]


@cache
def rules() -> Rules:
    return Rules.model_validate(load_yaml(files("tucan.safety") / "rules.yaml"))


def overlap(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one)


def among(codes: Iterable[str], prefixes: Iterable[str]) -> bool:
    return any(code.startswith(tuple(prefixes)) for code in codes)


def share_a_word(one: str, other: str) -> bool:
    """How two drugs that the vocabulary lacks are compared."""
    return any(len(word) >= _LEAST_WORD and word in folded(other) for word in folded(one))


@cache
def _codes_by_name() -> dict[tuple[str, ...], tuple[str, ...]]:
    known = {folded(word): family.atc for family in rules().families.values() for word in family.words}
    return known | {folded(name): (drug.atc,) for drug in drugs() for name in drug.names}


def _codes_in_text(text: str, *, misspelt: bool) -> set[str]:
    words = folded(_ALLERGY_SUFFIX.sub("", text))
    runs = (words[at : at + length] for at in range(len(words)) for length in range(1, _LONGEST_NAME + 1))
    found = {code for run in runs for code in _codes_by_name().get(run, ())}
    if misspelt and not found:
        names = _codes_by_name().items()
        return {
            code for name, codes in names if any(is_slip(w, "".join(name)) for w in words) for code in codes
        }
    return found


def atc_codes(concepts: Iterable[Json], *, misspelt: bool = False) -> set[str]:
    """The ATC codes and code prefixes that these concepts carry or name."""
    found: set[str] = set()
    for concept in concepts:
        for coding in fhir.codings(concept):
            system, code = coding.get("system", ""), coding.get("code", "")
            if code and system.endswith("/atc"):
                found.add(code.upper())
            elif system == fhir.SNOMED:
                found.update(atc for f in rules().families.values() if code in f.snomed for atc in f.atc)
        for name in fhir.names_of(concept):
            found |= _codes_in_text(name, misspelt=misspelt)
    return found
