"""Days and clock times."""

from dataclasses import replace
from datetime import time
from decimal import Decimal
from itertools import zip_longest

from tucan.language.calendar import (
    After,
    Ahead,
    Back,
    Clock,
    Date,
    Day,
    DayOfMonth,
    Easter,
    Month,
    Period,
    Since,
    Weekday,
)
from tucan.language.grammar import Pass, Rule, whole
from tucan.language.tokens import Token, joined


def _ahead(number: Decimal | str, unit: str) -> Ahead | None:
    count = whole(1 if isinstance(number, str) else number, 1, 365)
    return Ahead(count, unit) if count and unit != "h" else None


def _period(ahead: int, unit: str) -> Period | None:
    return Period(ahead, unit) if unit in ("wk", "mo", "a") else None


def _back(number: Decimal | None, unit: str) -> Back | None:
    count = whole(1 if number is None else number, 1, 365 if unit == "d" else 100)
    return Back(count, unit) if count and unit != "h" else None


def _ago(number: Decimal | str, unit: str) -> Day | None:
    """A day, or for weeks and longer the calendar period that far back."""
    count = whole(1 if isinstance(number, str) else number, 1, 100)
    return (Ahead(-count) if unit == "d" else _period(-count, unit)) if count else None


def _month(month: str | None, year: Decimal | None) -> Month | None:
    number = whole(year, 1900, 2200)
    return Month(int(month) if month else None, number) if number or (month and year is None) else None


def _day_of_month(number: Decimal) -> DayOfMonth | None:
    return DayOfMonth(int(number)) if whole(number, 1, 31) else None


def _dotted_days(tokens: list[Token]) -> list[Token]:
    """ "Am 30." is a day. Without a word such as "am", the dot just ends the sentence."""
    result: list[Token] = []
    for token in tokens:
        dated = token.kind == "dot" and len(result) > 1 and result[-1].kind == "num"
        if (
            dated
            and result[-2].can_be("the", "on", "of", "until", "from")
            and (day := _day_of_month(result[-1].value))
        ):
            token = Token("day", day, joined([result.pop(), token]))
            # Its text has to read as a day again.
            word = result.pop().text if result[-1].kind in ("the", "on") else "am"
            token = replace(token, text=f"{word} {token.text}")
        result.append(token)
    return result


def _fridays(tokens: list[Token]) -> list[Token]:
    """ "Fr" is Frau before a name, and Freitag elsewhere."""
    return [
        Token("weekday", "4", token.text)
        if token.text.lower().rstrip("-") == "fr" and not (then and then.kind in ("name", "title"))
        else token
        for token, then in zip_longest(tokens, tokens[1:])
    ]


def _weekday_ranges(tokens: list[Token]) -> list[Token]:
    """Writes the hyphen of "Mo-Fr" as a token."""
    ends = (
        [t, Token("dash", "-", "")] if t.kind == "weekday" and t.text.endswith("-") else [t] for t in tokens
    )
    return [token for pair in ends for token in pair]


def _hours(opens: Decimal | Clock, closes: Decimal | Clock) -> tuple[time, time] | None:
    first, last = ((clock := _clock(edge)) and clock.time() for edge in (opens, closes))
    return (first, last) if first and last and first < last else None


def _edge(edge: str, at: Decimal | Clock) -> tuple[str, Clock] | None:
    """As in "after three". "Ab 12.04" may be a date."""
    clock = _clock(at) if isinstance(at, Clock) or whole(at, 0, 23) else None
    return (edge, clock) if clock else None


def _also_now(tokens: list[Token]) -> list[Token]:
    """What is done today is done now, for a command that has no day."""
    return [
        replace(t, senses=(("day", t.value), ("now", "now")))
        if t.kind == "day" and t.value == Ahead(0)
        else t
        for t in tokens
    ]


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
    if isinstance(day, Ahead) and day.unit == "wk":  # "Dienstag in zwei Wochen"
        return Weekday(int(weekday), day.count)
    return Weekday(int(weekday), day.ahead) if isinstance(day, Period) and day.unit == "wk" else None


def _this_part(tokens: list[Token]) -> list[Token]:
    """ "This morning" is today's."""
    return [
        Token("today", "today", token.text)
        if token.can_be("this") and then and then.kind == "part"
        else token
        for token, then in zip_longest(tokens, tokens[1:])
    ]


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
    Rule("day", "in fortnight", lambda: Ahead(2, "wk")),
    Rule("period", "in|over|for|of the last NUM? SPAN", _back),
    Rule("period", "in|for? the? last|after NUM SPAN", _back),
    Rule("period", "in|over|for the after SPAN", lambda unit: _back(None, unit)),
    Rule("period", "in last SPAN", lambda unit: _back(None, unit)),
    Rule("period", "last SPAN", lambda unit: _period(-1, unit)),
    Rule("period", "NUM|A SPAN ago", _ago),
    Rule("period", "ago_first NUM|A SPAN", _ago),
    Rule("period", "YESTERDAY", lambda days: Ahead(-int(days))),
    Rule("period", "since NUM|A SPAN", lambda count, unit: _back(None if count == "a" else count, unit)),
]

DATES: list[Pass] = [
    Rule("date", "the? NUM dot|ordinal? of? MONTH NUM?", _date),
    Rule("date", "MONTH the? NUM ordinal? comma NUM", lambda month, day, year: _date(day, month, year)),
    Rule("date", "MONTH the? NUM ordinal? NUM?", lambda month, day, year: _date(day, month, year)),
    Rule("period", "in|last MONTH NUM?", _month),
    Rule("period", "in NUM", lambda year: _month(None, year)),
    Rule("period", "since MONTH? NUM?", lambda month, year: (start := _month(month, year)) and Since(start)),
    Rule("day", "the? NUM ordinal", _day_of_month),
    _fridays,
    _weekday_ranges,
    Rule(
        "weekdays",
        "WEEKDAY dash WEEKDAY",
        lambda first, last: tuple(range(int(first), int(last) + 1)) or None,
    ),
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
    Rule("hours", "NUM|CLOCK dash|until|to NUM|CLOCK", _hours),
    Rule("clock", "at NUM|CLOCK NUM?", _clock),
    Rule("edge", "EDGE NUM|CLOCK", _edge),
]

DAYS: list[Pass] = [
    _this_part,
    _morgen,
    Rule("date", "NUM dot", _dotted_date),
    _dotted_days,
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
    Rule("day", "after_easter", lambda: After(Easter(1))),
    Rule("period", "since DAY|DATE|PERIOD", Since),
    _also_now,
]
