"""Checking a model's prose against the results that it may draw on."""

import re
from collections.abc import Iterable
from decimal import Decimal

from tucan.language.tokens import Spoken, scan
from tucan.models import Language

# The 1 of HbA1c is no number. 15.02.2027 is three.
_NUMBER = re.compile(r"(?<![^\W_])\d+(?:\.\d+){2}|(?<![^\W_])\d+(?:[.,]\d+)?")
_COUNTING = 2
"""Up to here a number word is grammar ("one of them"), not a value."""


def _numbers(text: str) -> set[Decimal]:
    parts = (
        part
        for found in _NUMBER.findall(text)
        for part in (found.split(".") if found.count(".") > 1 else [found])
    )
    return {Decimal(part.replace(",", ".")) for part in parts}


def is_supported(prose: str, results: Iterable[str], language: Language) -> bool:
    """Whether every number in the prose, in digits or words, occurs in the results."""
    spoken = {t.value for t in scan(prose, language) if isinstance(t.value, Spoken) and t.value > _COUNTING}
    return _numbers(prose) | spoken <= {number for result in results for number in _numbers(result)}


def whole_sentences(prose: str) -> str:
    """The part of a growing text that can no longer change, so that no number is shown half-checked."""
    ends = [match.end() for match in re.finditer(r"[.!?](?=\s)", prose)]
    return prose[: ends[-1]] if ends else ""
