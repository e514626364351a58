"""How often, how long and how many."""

from decimal import Decimal
from itertools import takewhile

from tucan.language.grammar import Pass, Rule, relabelled, whole
from tucan.language.tokens import Spoken, Token, joined
from tucan.language.values import INTAKES, SINGLE_DOSE, Amount, Duration, Frequency

_HALF = Decimal("0.5")
_COMPLAINT = ("the", "a", "pronoun", "suspected", "qualifier", "side", "site", "diagnosis")


def _count(number: Decimal, piece: str) -> Amount:
    return Amount((number,), piece)


def _part_of_a_piece(pair: tuple[Decimal, Decimal], piece: str) -> Amount | None:
    return _count(pair[0] / pair[1], piece) if pair[1] in (2, 4) and pair[0] < pair[1] else None


def _spoken_scheme(*shares: Decimal | None) -> tuple[Decimal, ...] | None:
    given = tuple(share for share in shares if share is not None)
    return given if all(isinstance(share, Spoken) and share <= 2 for share in given) else None


def _frequency(times: Decimal | str, unit: str) -> Frequency | None:
    count = whole(Decimal(times), 1, 12)
    return Frequency(count, 1, unit) if count and unit != "h" else None


def _interval(period: Decimal | str | None, unit: str) -> Frequency | None:
    count = whole(Decimal(1 if period is None else period), 1, 72)
    return Frequency(1, count, unit) if count else None


def _between(least: Decimal, most: Decimal, unit: str) -> Frequency | None:
    low, high = whole(least, 1, 24), whole(most, 2, 24)
    return Frequency(1, low, "h", high) if low and high and low < high and unit == "h" else None


def _duration(number: Decimal | None, unit: str) -> Duration | None:
    count = whole(1 if number is None else number, 1, 999)
    if not count or unit == "h":
        return None
    times, unit = {"wk": (7, "d"), "a": (12, "mo")}.get(unit, (1, unit))
    return Duration(count * times, unit)


def _fraction_of_time(pair: tuple[Decimal, Decimal]) -> Duration | None:
    """7/7 is seven days and 2/52 two weeks."""
    unit = {Decimal(7): "d", Decimal(52): "wk"}.get(pair[1])
    return _duration(pair[0], unit) if unit else None


def _daily_limit(most: Decimal | Amount | str, counted: str | None, span: str) -> Amount | None:
    if span != "d":
        return None
    if isinstance(most, Amount):
        return most
    return Amount((Decimal(most),), INTAKES if isinstance(most, str) or counted == "times" else counted)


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


def _times_count(
    times: Decimal, count: Decimal, piece: str | None, unit: str | None
) -> tuple[Frequency, Amount] | None:
    frequency = _frequency(times, unit or "d")
    return (frequency, Amount((count,), piece)) if frequency and (count <= 4 or piece == "[drp]") else None


def _indications(tokens: list[Token]) -> list[Token]:
    """ "For" and a complaint: "for the left knee", "bei Fieber". Its value is the complaint's words."""
    result, at = [], 0
    while at < len(tokens):
        opens = tokens[at].kind in ("for", "with", "at", "because", "about")
        run = list(takewhile(lambda token: token.can_be(*_COMPLAINT), tokens[at + 1 :])) if opens else []
        while run and not run[-1].can_be("diagnosis", "site", "side"):
            run.pop()
        named = any(token.can_be("diagnosis", "site") for token in run)
        result.append(Token("indication", joined(run), joined([tokens[at], *run])) if named else tokens[at])
        at += len(run) + 1 if named else 1
    return result


def _ends_a_dosage(before: Token | None, token: Token) -> bool:
    """ "1-1-1 eine Woche" is a course of a week. "15 mg a week" is not."""
    return token.kind == "stretch" and before is not None and before.kind in ("scheme", "frequency", "comma")


SCHEMES: list[Pass] = [
    Rule("scheme", "NUM NUM NUM NUM?", _spoken_scheme),
    Rule("count", "PAIR PIECE", _part_of_a_piece),
    Rule("minutes", "a? half a? SPAN", lambda unit: 30 if unit == "h" else None),
    Rule("count", "a? half a? PIECE", lambda piece: _count(_HALF, piece)),
]

TIMINGS: list[Pass] = [
    Rule("limit", "max NUM|AMOUNT|REPEATS TIMES|PIECE? a|per|slash|on SPAN", _daily_limit),
    Rule("limit", "max NUM|AMOUNT|REPEATS TIMES|PIECE? REGULARLY", _daily_limit),
    Rule("limit", "max DOSES", lambda times: _daily_limit(times, "times", "d")),
    Rule("frequency", "NUM times a|per|slash|on|in the? SPAN", _frequency),
    Rule("frequency", "NUM times the SPAN", _frequency),
    Rule("frequency", "NUM times slash? REGULARLY", _frequency),
    Rule("frequency", "REPEATS a|per|on|in|the? the? SPAN|REGULARLY", _frequency),
    Rule("frequency", "DOSES", lambda times: _frequency(times, "d")),
    Rule("frequency", "HOURLY", lambda hours: _interval(hours, "h")),
    Rule("frequency", "every NUM dash|to|until NUM SPAN", _between),
    Rule("weekdays", "every WEEKDAY", lambda day: (int(day),)),
    Rule("weekdays", "EACH_WEEK", lambda day: (int(day),)),
    Rule("frequency", "every NUM? SPAN", _interval),
    Rule("frequency", "NUM REGULARLY", lambda hours, unit: _interval(hours, unit) if unit == "h" else None),
    Rule("frequency", "other_day", lambda: Frequency(1, 2)),
    Rule(
        "minutes",
        "NUM|A SPAN",
        lambda n, unit: whole(60 * (1 if n == "a" else n), 1, 600) if unit == "h" else None,
    ),
    Rule(
        "minutes", "AMOUNT", lambda amount: whole(amount.numbers[0], 1, 600) if amount.unit == "min" else None
    ),
    Rule("minutes", "DOUBLE_SLOT", int),
    Rule("duration", "for? NUM SPAN", _duration),
    Rule("duration", "for a SPAN", lambda unit: _duration(None, unit)),
    Rule("duration", "for fortnight", lambda: _duration(Decimal(2), "wk")),
    Rule("stretch", "a SPAN", lambda unit: _duration(None, unit)),
    Rule("duration", "for|times? PAIR", _fraction_of_time),
    # Alone, 3/12 is a date.
    Rule("duration", "for|times PAIR", lambda pair: _duration(pair[0], "mo") if pair[1] == 12 else None),
    Rule("times_count", "NUM times NUM PIECE? REGULARLY?", _times_count),
    _split_times_count,
    Rule("frequency", "NUM times", lambda times: _frequency(times, "d") if times > 1 else None),
    Rule("frequency", "single", lambda: SINGLE_DOSE),
    Rule("frequency", "REPEATS", lambda times: SINGLE_DOSE if times == "1" else None),
    Rule("frequency", "REGULARLY", lambda unit: _interval(None, unit)),
    Rule("duration", "times DURATION", lambda duration: duration),
    relabelled("duration", _ends_a_dosage),
    Rule("pack", "NUM each", lambda number: whole(number, 1, 1000)),
    Rule("pack", "dispense NUM piece?", lambda number: whole(number, 1, 1000)),
    Rule("count", "NUM PIECE", _count),
    Rule("count", "a PIECE", lambda piece: _count(Decimal(1), piece)),
    Rule("detail", "in? NUM views", lambda _: "views"),
    _indications,
]
