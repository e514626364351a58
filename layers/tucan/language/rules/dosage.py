"""How often, how long and how many."""

from decimal import Decimal

from tucan.language.grammar import Pass, Rule, whole
from tucan.language.tokens import Spoken, Token
from tucan.language.values import SINGLE_DOSE, Amount, Duration, Frequency

_HALF = Decimal("0.5")


def _spoken_scheme(*shares: Decimal | None) -> tuple[Decimal, ...] | None:
    given = tuple(share for share in shares if share is not None)
    return given if all(isinstance(share, Spoken) and share <= 2 for share in given) else None


def _frequency(times: Decimal | str, unit: str) -> Frequency | None:
    count = whole(Decimal(times), 1, 12)
    return Frequency(count, 1, unit) if count and unit != "h" else None


def _interval(period: Decimal | str | None, unit: str) -> Frequency | None:
    count = whole(Decimal(1 if period is None else period), 1, 72)
    return Frequency(1, count, unit) if count else None


def _duration(number: Decimal | None, unit: str) -> Duration | None:
    count = whole(1 if number is None else number, 1, 999)
    if not count or unit == "h":
        return None
    return Duration(count * 7, "d") if unit == "wk" else Duration(count, unit)


def _fraction_of_time(pair: tuple[Decimal, Decimal]) -> Duration | None:
    """7/7 is seven days and 2/52 two weeks."""
    unit = {Decimal(7): "d", Decimal(52): "wk"}.get(pair[1])
    return _duration(pair[0], unit) if unit else None


def _daily_limit(most: Decimal | Amount | str, unit: str) -> Amount | None:
    if unit != "d":
        return None
    return most if isinstance(most, Amount) else Amount((Decimal(most),))


def _split_times_count(tokens: list[Token]) -> list[Token]:
    """The German "3x1" is three times a day, one piece."""
    result = []
    for token in tokens:
        if token.kind == "times_count":
            frequency, count = token.value
            result += [Token("frequency", frequency, token.text), Token("count", count, "")]
        else:
            result.append(token)
    return result


def _times_count(times: Decimal, count: Decimal, unit: str | None) -> tuple[Frequency, Decimal] | None:
    frequency = _frequency(times, unit or "d")
    return (frequency, count) if frequency and count <= 4 else None


SCHEMES: list[Pass] = [
    Rule("scheme", "NUM NUM NUM NUM?", _spoken_scheme),
    Rule("count", "PAIR piece", lambda pair: _HALF if pair == (1, 2) else None),
    Rule("count", "a? half a? piece", lambda: _HALF),
]

TIMINGS: list[Pass] = [
    Rule("limit", "max NUM|AMOUNT|REPEATS times? a|per|slash|on SPAN", _daily_limit),
    Rule("limit", "max NUM|AMOUNT|REPEATS times? REGULARLY", _daily_limit),
    Rule("frequency", "NUM times a|per|slash|on|in the? SPAN", _frequency),
    Rule("frequency", "NUM times the SPAN", _frequency),
    Rule("frequency", "NUM times slash? REGULARLY", _frequency),
    Rule("frequency", "REPEATS a|per|on|in|the? the? SPAN|REGULARLY", _frequency),
    Rule("frequency", "DOSES", lambda times: _frequency(times, "d")),
    Rule("frequency", "HOURLY", lambda hours: _interval(hours, "h")),
    Rule("frequency", "every NUM? SPAN", _interval),
    Rule("frequency", "NUM REGULARLY", lambda hours, unit: _interval(hours, unit) if unit == "h" else None),
    Rule("frequency", "other_day", lambda: Frequency(1, 2)),
    Rule("duration", "for? NUM SPAN", _duration),
    Rule("duration", "for a SPAN", lambda unit: _duration(None, unit)),
    Rule("duration", "for|times? PAIR", _fraction_of_time),
    Rule("times_count", "NUM times NUM piece? REGULARLY?", _times_count),
    _split_times_count,
    Rule("frequency", "NUM times", lambda times: _frequency(times, "d") if times > 1 else None),
    Rule("frequency", "single", lambda: SINGLE_DOSE),
    Rule("frequency", "REPEATS", lambda times: SINGLE_DOSE if times == "1" else None),
    Rule("frequency", "REGULARLY", lambda unit: _interval(None, unit)),
    Rule("duration", "times DURATION", lambda duration: duration),
    Rule("count", "NUM piece", lambda count: count),
    Rule("count", "a piece", lambda: Decimal(1)),
    Rule("indication", "for|with MEASURE", lambda measure: "fever" if measure.en == "Temperature" else None),
    Rule("indication", "for|with|at symptom", lambda: "indication"),
]
