"""What phrases mean. Two wordings of the same thing compare equal, which is what grounding relies on."""

from dataclasses import dataclass
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from tucan.language.calendar import Date
from tucan.language.terms import Measure


@dataclass(frozen=True)
class Amount:
    numbers: tuple[Decimal, ...]
    """One number, or two as in 138/84 and 875/125."""
    unit: str | None = None
    unclear: bool = False
    """Written as 1.000 or 1,000, which could be one or a thousand."""


INTAKES = "{dose}"
"""The unit of a limit such as "at most three times a day"."""


@dataclass(frozen=True)
class Frequency:
    times: int
    period: int = 1
    unit: str = "d"
    longest: int | None = None
    """The 6 of "every 4 to 6 hours"."""


SINGLE_DOSE = Frequency(1, period=0)


@dataclass(frozen=True)
class Duration:
    count: int
    unit: str
    """`d` or `mo`; weeks are turned into days."""

    @property
    def delta(self) -> relativedelta:
        return relativedelta(days=self.count) if self.unit == "d" else relativedelta(months=self.count)


@dataclass(frozen=True)
class Reading:
    measure: Measure
    amount: Amount


@dataclass(frozen=True)
class Person:
    words: tuple[str, ...] = ()
    titles: frozenset[str] = frozenset()
    born: Date | int | None = None
    """A date, or a year of two or four digits."""
    number: str | None = None
    pronoun: str | None = None

    @property
    def certain(self) -> bool:
        """Surely meant as a person, and not just words that the lexicon lacks."""
        return bool(self.titles or self.born or self.number or self.pronoun)
