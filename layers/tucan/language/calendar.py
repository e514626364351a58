"""Days and times as they are said, and which dates they can mean.

Each way to name a day has `options(today)`: one range of days if it is clear, two if it is ambiguous,
none if there is no such day.
"""

from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Literal, NamedTuple

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

YEARS = range(1900, 2201)


class Days(NamedTuple):
    first: date
    last: date


def _single(*days: date) -> list[Days]:
    return [Days(day, day) for day in days]


def _monday(today: date, weeks: int) -> date:
    return today + timedelta(days=7 * weeks - today.weekday())


@dataclass(frozen=True)
class Date:
    day: int
    month: int
    year: int | None = None
    """Two digits or four."""
    swappable: bool = False
    """Written as 3/4/2027, which is in March for some and in April for others."""
    weekday: int | None = None
    """Said along with the date, so it has to fit."""

    def _orders(self) -> list[tuple[int, int]]:
        return [(self.month, self.day), *([(self.day, self.month)] if self.swappable else [])]

    def options(self, today: date) -> list[Days]:
        found = []
        for month, day in self._orders():
            year = today.year + ((month, day) < (today.month, today.day)) if self.year is None else self.year
            try:
                found.append(date(year + 2000 if year < 100 else year, month, day))
            except ValueError:
                continue
        fitting = (day for day in found if self.weekday in (None, day.weekday()) and day.year in YEARS)
        return _single(*fitting)

    def is_birthday(self, born: date) -> bool:
        return (born.month, born.day) in self._orders() and self.year in (born.year, born.year % 100)


@dataclass(frozen=True)
class Ahead:
    """Tomorrow, or "in two weeks", which means the seven days from then."""

    count: int
    unit: str = "d"

    def options(self, today: date) -> list[Days]:
        if self.unit == "d":
            return _single(today + timedelta(days=self.count))
        first = today + (
            relativedelta(weeks=self.count) if self.unit == "wk" else relativedelta(months=self.count)
        )
        return [Days(first, first + timedelta(days=6))]


@dataclass(frozen=True)
class Period:
    """A calendar week or month, counted from the current one."""

    ahead: int
    unit: str = "wk"

    def options(self, today: date) -> list[Days]:
        if self.unit == "wk":
            return [Days(_monday(today, self.ahead), _monday(today, self.ahead + 1) - timedelta(days=1))]
        first = today + relativedelta(months=self.ahead, day=1)
        return [Days(first, first + relativedelta(day=31))]


@dataclass(frozen=True)
class Weekday:
    index: int
    which: Literal["this", "next"] | int | None = None
    """A number is a calendar week, as in "Tuesday next week"."""

    def options(self, today: date) -> list[Days]:
        if isinstance(self.which, int):
            return _single(_monday(today, self.which) + timedelta(days=self.index))
        coming = today + timedelta(days=(self.index - today.weekday()) % 7)
        following = coming + timedelta(weeks=1)
        if coming == today:
            return _single(*{"this": [today], "next": [following], None: [today, following]}[self.which])
        # Said on a Monday, "next Thursday" is in three days to some people and in ten to others.
        if self.which == "next" and self.index > today.weekday():
            return _single(coming, following)
        return _single(coming)


@dataclass(frozen=True)
class Easter:
    offset: int

    def options(self, today: date) -> list[Days]:
        days = (easter(year) + timedelta(days=self.offset) for year in (today.year, today.year + 1))
        return _single(next(day for day in days if day >= today))


Day = Date | Ahead | Period | Weekday | Easter


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0
    exact: bool = False
    """The half of the day was given."""

    def time(self) -> time | None:
        """In a clinic, "at three" is in the afternoon."""
        if self.hour > 23 or self.minute > 59:
            return None
        return time(self.hour + 12 if not self.exact and self.hour < 7 else self.hour, self.minute)


PARTS_OF_DAY = {
    "MORN": (time(0), time(12)),
    "NOON": (time(11, 30), time(14)),
    "AFT": (time(12), time(18)),
    "EVE": (time(17), time.max),
    "NIGHT": (time(20), time.max),
}
