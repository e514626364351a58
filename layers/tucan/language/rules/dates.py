"""Days and clock times."""

from dataclasses import replace
from decimal import Decimal

from tucan.language.calendar import Ahead, Clock, Date, Day, Easter, Period, Weekday
from tucan.language.grammar import Pass, Rule, whole
from tucan.language.tokens import Token


def _ahead(number: Decimal | str, unit: str) -> Ahead | None:
    count = whole(1 if isinstance(number, str) else number, 1, 365)
    return Ahead(count, unit) if count and unit != "h" else None


def _period(ahead: int, unit: str) -> Period | None:
    return Period(ahead, unit) if unit in ("wk", "mo") else None


def _date(day: Decimal, month: str, year: Decimal | None) -> Date | None:
    day_number, year_number = whole(day, 1, 31), whole(year, 1900, 2200)
    if not day_number or (year is not None and not year_number):
        return None
    return Date(day_number, int(month), year_number)


def _dotted_date(number: Decimal) -> Date | None:
    """30.3. arrives as the number 30.3 and a dot."""
    day, _, month = str(number).partition(".")
    return Date(int(day), int(month)) if month and 1 <= int(month) <= 12 and int(day) <= 31 else None


def _clock(hour: Decimal | Clock, minute: Decimal | None = None) -> Clock | None:
    if isinstance(hour, Clock):
        return hour if minute is None else None
    hours, _, minutes = str(hour).partition(".")
    if minutes:  # 14.30
        return Clock(int(hours), int(minutes)) if len(minutes) == 2 and minute is None else None
    if whole(hour, 0, 23) is None or (minute is not None and whole(minute, 0, 59) is None):
        return None
    return Clock(int(hour), int(minute or 0))


def _offset(hour: Decimal, minutes: int | None) -> Clock | None:
    if whole(hour, 1, 12) is None or minutes is None:
        return None
    hours, minute = divmod(int(hour) * 60 + minutes, 60)
    return Clock(hours, minute)


def _half_of_day(said: Decimal | Clock, minute: Decimal | None, half: str) -> Clock | None:
    clock = _clock(said, minute)
    if clock is None or not 1 <= clock.hour <= 12:
        return None
    return Clock(clock.hour % 12 + (12 if half == "pm" else 0), clock.minute, exact=True)


def _on_weekday(weekday: str, day: Day) -> Day | None:
    if isinstance(day, Date):
        return replace(day, weekday=int(weekday))
    return Weekday(int(weekday), day.ahead) if isinstance(day, Period) and day.unit == "wk" else None


def _morgen(tokens: list[Token]) -> list[Token]:
    """The German "morgen" is the morning after "heute" or a weekday, and tomorrow elsewhere."""
    result: list[Token] = []
    for token in tokens:
        if token.kind == "morgen":
            morning = bool(result) and result[-1].kind in ("today", "weekday")
            token = Token("part", "MORN", token.text) if morning else Token("day", Ahead(1), token.text)
        result.append(token)
    return result


DISTANCES: list[Pass] = [
    Rule("day", "in NUM|A SPAN", _ahead),
    Rule("day", "fortnight", lambda: Ahead(2, "wk")),
]

DATES: list[Pass] = [
    Rule("date", "the? NUM dot|ordinal? of? MONTH NUM?", _date),
    Rule("date", "MONTH the? NUM ordinal? comma NUM", lambda month, day, year: _date(day, month, year)),
    Rule("date", "MONTH the? NUM ordinal? NUM?", lambda month, day, year: _date(day, month, year)),
]

CLOCKS: list[Pass] = [
    Rule("clock", "half after? NUM", lambda hour: _offset(hour, 30)),
    Rule("clock", "half_to NUM oclock?", lambda hour: _offset(hour, -30)),
    Rule("clock", "a? quarter after NUM", lambda hour: _offset(hour, 15)),
    Rule("clock", "a? quarter to NUM", lambda hour: _offset(hour, -15)),
    Rule("clock", "three_quarters NUM", lambda hour: _offset(hour, -15)),
    Rule("clock", "quarter NUM", lambda hour: _offset(hour, -45)),
    Rule("clock", "NUM after NUM", lambda minutes, hour: _offset(hour, whole(minutes, 1, 29))),
    Rule("clock", "NUM|CLOCK NUM? oclock? MERIDIEM", _half_of_day),
    Rule("clock", "NUM|CLOCK oclock NUM?", _clock),
    Rule("clock", "noon", lambda: Clock(12)),
    Rule("clock", "at NUM|CLOCK NUM?", _clock),
]

DAYS: list[Pass] = [
    _morgen,
    Rule("date", "NUM dot", _dotted_date),
    Rule("day", "next SPAN", lambda unit: _period(1, unit)),
    Rule("day", "this SPAN", lambda unit: _period(0, unit)),
    Rule("day", "WEEKS", lambda ahead: Period(int(ahead))),
    Rule("day", "WEEKDAY comma? the? DATE|DAY", _on_weekday),
    Rule("day", "DAY on? WEEKDAY", lambda day, weekday: _on_weekday(weekday, day)),
    Rule("day", "the? WEEKDAY after_easter", lambda weekday: Easter(int(weekday) + 1)),
    Rule("day", "NEXT|THIS? WEEKDAY", lambda which, weekday: Weekday(int(weekday), which)),
    Rule("day", "EASTER", lambda offset: Easter(int(offset))),
    Rule("day", "OFFSET", lambda days: Ahead(int(days))),
    Rule("day", "today", lambda: Ahead(0)),
]
