"""Days and times as patients give them. Most lie in the past: "last Thursday", "drei Monate her"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from tucan.language.calendar import YEARS, Clock, Date, DayOfMonth, Weekday, looking_back
from tucan.language.grammar import Pass, Rule, whole
from tucan.language.patient.words import Asked, corrected, hear, of, undenied
from tucan.language.rules.dates import CLOCKS
from tucan.language.tokens import Token

_DAYS = "date distance named partial"
_DOUBTS = "vague or not unsure other num nth month weekday span ago last last_week next to after half scheme"
_DOUBTS += " fortnight slash"


class Distance(NamedTuple):
    steps: int
    unit: str = "days"


class Named(NamedTuple):
    weekday: int
    which: str | None


class Month(NamedTuple):
    number: int
    last: bool


def _year(high: Decimal, low: Decimal) -> Decimal | None:
    return high * 100 + low if high in (19, 20) and whole(low, 10, 99) else None


def _date(day: Decimal, month: str | Decimal, year: Decimal | None) -> Date | None:
    if year is not None and whole(year, 0, 99) is None and whole(year, YEARS[0], YEARS[-1]) is None:
        return None
    if not whole(day, 1, 31) or not whole(Decimal(month), 1, 12):
        return None
    return Date(int(day), int(month), None if year is None else int(year))


def _in_numbers(day: Decimal, month: Decimal, year: Decimal) -> Date | None:
    said = _date(day, month, year)
    return said and replace(said, swappable=day <= 12 and day != month)


def _dotted(number: Decimal) -> Date | None:
    """3.4. arrives as the number 3.4 and a dot."""
    day, _, month = str(number).partition(".")
    return _date(Decimal(day), month, None) if month else None


def _distance(count: Decimal | str, unit: str, sign: int = -1) -> Distance | None:
    number = whole(1 if isinstance(count, str) else count, 1, 400)
    return Distance(sign * number, unit) if number else None


def _from_day(offset: str, distance: Distance) -> Distance | None:
    """As in "a week ago yesterday"."""
    if distance.unit == "weeks":
        return Distance(7 * distance.steps + int(offset))
    return distance if offset == "0" else None


def _partial(month: str | None, year: Decimal) -> str | None:
    return f"{year}{f'-{int(month):02d}' if month else ''}" if whole(year, YEARS[0], YEARS[-1]) else None


def _years(tokens: list[Token]) -> list[Token]:
    """Joins "nineteen eighty" from the right, so that "March twenty twenty ten" keeps its day."""
    return Rule("num", "NUM NUM", lambda low, high: _year(high, low))(tokens[::-1])[::-1]


_DATES: list[Pass] = [
    Rule("nth", "NUM NTH", lambda tens, units: tens + units if tens in (20, 30) and units < 10 else None),
    Rule("nth", "NUM ordinal", lambda number: number),
    Rule("num", "NUM oh NUM", lambda high, low: high * 100 + low if high in (19, 20) and low < 10 else None),
    _years,
    Rule("nth", "nth no|sorry sorry? the? NTH", lambda day: day),
    Rule("date", "NUM|NTH dot? of? MONTH comma|dot? NUM?", _date),
    Rule("date", "MONTH the? NUM|NTH comma? NUM?", lambda month, day, year: _date(day, month, year)),
    Rule("date", "NTH of? the? NTH comma? NUM?", _date),
    Rule("date", "NUM NUM NUM", _in_numbers),
    Rule("date", "NUM dot", _dotted),
    Rule(
        "date", "HOLIDAY NUM?", lambda day, year: _date(Decimal(day.split("-")[1]), day.split("-")[0], year)
    ),
    Rule("date", "WEEKDAY comma? the? DATE", lambda weekday, day: replace(day, weekday=int(weekday))),
    Rule("distance", "fortnight ago", lambda: Distance(-2, "weeks")),
    Rule("distance", "since fortnight", lambda: Distance(-2, "weeks")),
    Rule("distance", "NUM|A SPAN ago", _distance),
    Rule("distance", "since|to about|filler? NUM|A SPAN", _distance),
    Rule("distance", "in NUM|A SPAN", lambda count, unit: _distance(count, unit, 1)),
    Rule("distance", "OFFSET DISTANCE", _from_day),
    Rule("distance", "DISTANCE OFFSET", lambda distance, offset: _from_day(offset, distance)),
    Rule("distance", "OFFSET", lambda days: Distance(int(days))),
    Rule("named", "LAST_WEEK on? WEEKDAY", lambda which, weekday: Named(int(weekday), which)),
    Rule("named", "WEEKDAY of? LAST_WEEK", lambda weekday, which: Named(int(weekday), which)),
    Rule("named", "LAST|NEXT? WEEKDAY", lambda which, weekday: Named(int(weekday), which)),
    Rule("named", "the|on NTH", lambda day: DayOfMonth(int(day)) if whole(day, 1, 31) else None),
    Rule("partial", "MONTH? of? NUM", _partial),
    Rule("named", "LAST? MONTH", lambda last, month: Month(int(month), bool(last))),
]


def _bare_clock(hour: Decimal, minute: Decimal | None) -> Clock | None:
    hours, _, minutes = str(hour).partition(".")
    if len(minutes) == 2 and minute is None:
        return Clock(int(hours), int(minutes))
    fits = whole(hour, 0, 23) is not None and whole(minute or 0, 0, 59) is not None
    return Clock(int(hour), int(minute or 0)) if fits else None


def _shifted(minutes: Decimal, base: Decimal | Clock, sign: int) -> Clock | None:
    """As in "ten to three" and "fünf nach halb drei"."""
    clock = base if isinstance(base, Clock) else _bare_clock(base, None)
    if clock is None or minutes not in (5, 10, 20, 25):
        return None
    return Clock(*divmod((clock.hour * 60 + clock.minute + sign * int(minutes)) % 1440, 60), clock.exact)


def _in_half(clock: Clock, half: str) -> Clock | None:
    if half == "night":
        half = "am" if clock.hour % 12 < 6 else "pm"
    if clock.hour > 12:
        return clock if half == "pm" else None
    return Clock(clock.hour % 12 + (12 if half == "pm" else 0), clock.minute, exact=True)


_TIMES: list[Pass] = [
    Rule("num", "oh NUM", lambda digit: digit),
    Rule("clock", "NUM minutes? to NUM", lambda minutes, hour: _shifted(minutes, hour, -1)),
    Rule("after", "minutes after", lambda: True),
    *CLOCKS,
    Rule("clock", "NUM to CLOCK", lambda minutes, clock: _shifted(minutes, clock, -1)),
    Rule("clock", "NUM after CLOCK", lambda minutes, clock: _shifted(minutes, clock, 1)),
    Rule("clock", "midnight", lambda: Clock(0, exact=True)),
    Rule("clock", "NUM NUM?", _bare_clock),
    Rule("clock", "CLOCK oclock? MERIDIEM|NIGHT", _in_half),
    Rule("clock", "MERIDIEM|NIGHT at? CLOCK", lambda half, clock: _in_half(clock, half)),
]


def _the_one(tokens: Sequence[Token], kinds: str, asked: Asked) -> Token | None:
    tokens = undenied(corrected(tokens, kinds), kinds)
    found = of(tokens, kinds)
    if len({token.value for token in found}) != 1 or of(tokens, _DOUBTS):
        return None
    whole_date = isinstance(found[0].value, Date) and found[0].value.year is not None
    if asked.unsettles(tokens, found[0], reach=0 if whole_date else 3) or of(
        tokens[tokens.index(found[0]) :], "no"
    ):
        return None
    return None if of(tokens, "relative") and "family" not in asked.cues else found[0]


def _direction(asked: Asked) -> int:
    """-1 for a question about the past, 1 for one about the future, 0 if its wording does not tell."""
    if asked.ahead or "birth" in asked.cues:
        return asked.ahead or -1
    return ("future" in asked.cues) - ("past" in asked.cues)


def _calendar_day(said: Date, asked: Asked) -> date | None:
    today, direction = asked.now.date(), _direction(asked)
    # Only an English speaker may put the month first.
    said = replace(said, swappable=said.swappable and asked.language == "en")
    if said.year is None:
        years = [] if "birth" in asked.cues or not direction else [today.year, today.year + direction]
    elif said.year < 100:
        years = [2000 + said.year] if direction > 0 else [2000 + said.year, 1900 + said.year]
    else:
        years = [said.year]
    for year in years:
        days = replace(said, year=year).options(today)
        if len(days) != 1:
            return None
        if len(years) == 1 or (days[0].first - today).days * (direction or -1) >= 0:
            return days[0].first
    return None


def _weekday(said: Named, asked: Asked) -> date | None:
    today = asked.now.date()
    if said.which == "last_week":
        return Weekday(said.weekday, -1).options(today)[0].first
    if said.which == "next" or (said.which is None and _direction(asked) > 0):
        days = Weekday(said.weekday, "next" if said.which else None).options(today)
        return days[0].first if len(days) == 1 else None
    back = (today.weekday() - said.weekday) % 7
    if said.which is None and (back == 0 or not _direction(asked)):
        return None
    return today - timedelta(days=back or 7)


def _takes_rough(asked: Asked) -> bool:
    return (asked.again or "roughly" in asked.cues) and "birth" not in asked.cues


def _day(token: Token, asked: Asked, *, roughly: bool) -> str | None:
    """In FHIR's form, and no more exact than it was said."""
    day: date | None
    match token.value:
        case Date() as said:
            day = _calendar_day(said, asked)
        case Named() as said:
            day = _weekday(said, asked)
        case DayOfMonth() as said:
            past = _direction(asked) < 0 and "birth" not in asked.cues
            day = looking_back(said, asked.now.date())[0].first if past else None
        case Month(number, last):
            year = asked.now.year - (number + last > asked.now.month)
            return f"{year}-{number:02d}" if _takes_rough(asked) and (last or _direction(asked) < 0) else None
        case Distance(count, unit):
            day = asked.now.date() + relativedelta(**{unit: count})  # type: ignore[arg-type]
            if unit in ("months", "years") or (roughly and unit == "weeks"):
                rough = day.isoformat()[: 4 if unit == "years" else 7]
                return rough if _takes_rough(asked) else None
        case _:
            return None if "birth" in asked.cues else str(token.value)
    # A "start date" reads as past and may not be, so a patient who insists is believed.
    bygone = "birth" in asked.cues or (_direction(asked) < 0 and not asked.again)
    return (
        None
        if day is None or day.year not in YEARS or (bygone and day > asked.now.date())
        else day.isoformat()
    )


def read_date(text: str, asked: Asked) -> str | None:
    tokens = hear(text, "dates", asked.language, [*_DATES, *CLOCKS])
    token = _the_one(tokens, _DAYS, asked)
    roughly = bool(of(hear(text, "dates", asked.language), "about"))
    return _day(token, asked, roughly=roughly) if token else None


def _times(clock: Clock) -> list[time]:
    if clock.hour > 23 or clock.minute > 59:
        return []
    hours = [clock.hour] if clock.exact or clock.hour > 12 else [clock.hour % 12, clock.hour % 12 + 12]
    return [time(hour, clock.minute) for hour in hours]


def times_in(text: str, asked: Asked) -> list[time]:
    """The times that an answer can mean: two if it leaves the half of the day open."""
    token = _the_one(hear(text, "dates", asked.language, _TIMES), "clock", asked)
    return _times(token.value) if token else []


def _one_time(token: Token | None) -> time | None:
    """Digits are the 24-hour clock. "At three" needs its half of the day."""
    times = _times(token.value) if token else []
    written = token is not None and (":" in token.text or "uhr" in token.text.lower())
    if token and written and len(times) == 2 and token.value.hour >= 7:
        return time(token.value.hour, token.value.minute)
    return times[0] if len(times) == 1 else None


def read_time(text: str, asked: Asked) -> time | None:
    return _one_time(_the_one(hear(text, "dates", asked.language, _TIMES), "clock", asked))


def read_moment(text: str, asked: Asked) -> str | None:
    """A day, with its time if one was said."""
    tokens = hear(text, "dates", asked.language, [*_DATES, *_TIMES])
    if not of(tokens, "clock"):
        return read_date(text, asked)
    said = _the_one(tokens, _DAYS, asked)
    day = _day(said, asked, roughly=False) if said else None
    clock = _one_time(_the_one(tokens, "clock", asked))
    if day is None or clock is None or day.count("-") < 2:
        return None
    return datetime.combine(date.fromisoformat(day), clock, asked.now.tzinfo).isoformat()
