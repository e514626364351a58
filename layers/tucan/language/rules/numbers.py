"""Spoken numbers, amounts, readings and self-corrections."""

from dataclasses import replace
from decimal import Decimal
from itertools import pairwise, zip_longest

from tucan.language.grammar import Pass, Rule, whole
from tucan.language.terms import Measure
from tucan.language.tokens import Spoken, Token
from tucan.language.values import Amount, Reading
from tucan.language.vocabulary import measure_named, measures

_CORRECTABLE = {"num", "pair", "amount", "scheme", "frequency", "duration", "day", "clock", "drug", "side"}
_BETWEEN = {"sorry", "no", "comma", "dot"}
_MOST_BREATHS = 50
_IMPLIED = {"kg": "Weight", "[lb_av]": "Weight", "Cel": "Temperature", "[degF]": "Temperature"}


def _decimal(units: Decimal, *places: Decimal | None) -> Spoken | None:
    """As in "two point five" and "null Komma fünfundsiebzig", or digit by digit."""
    given = [place for place in places if place is not None]
    if any(whole(number, 0, 999) is None for number in (units, *given)):
        return None
    if len(given) > 1 and any(place > 9 for place in given):
        return None
    return Spoken(f"{int(units)}.{''.join(str(int(place)) for place in given)}")


def _hundreds(hundreds: Decimal, rest: Decimal) -> Decimal | None:
    """As in "one thirty two"."""
    spoken = isinstance(hundreds, Spoken) and isinstance(rest, Spoken)
    return hundreds * 100 + rest if spoken and whole(hundreds, 1, 2) and whole(rest, 10, 99) else None


def _amount(number: Decimal | tuple[Decimal, ...], unit: str | None = None) -> Amount:
    return Amount(number if isinstance(number, tuple) else (number,), unit)


def _long_decimal(units: Decimal, a: Decimal, b: Decimal, c: Decimal | None, unit: str) -> Amount | None:
    number = _decimal(units, a, b, c)
    return None if number is None else _amount(number, unit)


def _spoken_pressure(hundreds: Decimal, rest: Decimal, lower: Decimal) -> tuple[Decimal, Decimal] | None:
    upper = _hundreds(hundreds, rest)
    return None if upper is None else (upper, lower)


def _spoken_reading(measure: Measure, hundreds: Decimal, rest: Decimal | Amount) -> Reading | None:
    tens = rest if isinstance(rest, Amount) else _amount(rest)
    number = _hundreds(hundreds, tens.numbers[0])
    if measure.en == "Temperature" and isinstance(hundreds, Spoken) and whole(tens.numbers[0], 1, 9):
        number = _decimal(hundreds, tens.numbers[0])  # "achtunddreißig fünf"
    return None if number is None else Reading(measure, _amount(number, tens.unit))


def _reading(measure: Measure, value: Amount | Decimal | tuple[Decimal, ...]) -> Reading:
    return Reading(measure, value if isinstance(value, Amount) else _amount(value))


def _implied(amount: Amount) -> Reading | None:
    """A unit that only one measurement has says which: "88 Kilo", "38,5 Grad"."""
    name = _IMPLIED.get(amount.unit or "")
    return Reading(measure_named(name), amount) if name else None


def _compound(unit: str, large: Decimal, small: Decimal | Amount | None, parts: int) -> Amount | None:
    """Feet and inches, or stones and pounds, in the smaller unit."""
    rest = small.numbers[0] if isinstance(small, Amount) else small or 0
    fits = not isinstance(small, Amount) or small.unit == unit
    return Amount((large * parts + rest,), unit) if fits and rest < parts else None


def _metres(metres: Amount, centimetres: Decimal) -> Amount | None:
    """As in "1 Meter 80"."""
    fits = metres.unit == "m" and whole(metres.numbers[0], 1, 2) and whole(centimetres, 10, 99)
    return Amount((metres.numbers[0] * 100 + centimetres,), "cm") if fits else None


def _unit_per_unit(above: str, below: str) -> str | None:
    """Only what some test is reported in. Any other ratio, such as mg/kg, stays apart."""
    unit = f"{above}/{below}".replace("[iU]", "[IU]")
    return unit if any(unit in measure.scales for measure in measures()) else None


def _drugs_before_doses(tokens: list[Token]) -> list[Token]:
    """Vitamin D is also a lab test, but only if the number after it is a concentration."""
    result = []
    for token, then in zip_longest(tokens, tokens[1:]):
        dosed = then and then.can_be("num", "amount") and "/" not in (getattr(then.value, "unit", None) or "")
        result.append(replace(token, senses=()) if token.kind == "drug" and dosed else token)
    return result


def _days_after_tests(tokens: list[Token]) -> list[Token]:
    """ "INR vom 9.3." names a day, where "INR von 2,5" gives a value."""
    result = list(tokens)
    for at, token in enumerate(tokens[1:], start=1):
        dotted = [t.kind for t in tokens[at + 1 : at + 3]] == ["num", "dot"] and "." in tokens[at + 1].text
        if tokens[at - 1].can_be("measure") and token.text.lower() in ("vom", "von")[: 1 + dotted]:
            result[at] = Token("dated", "dated", token.text, (("on", "on"),))
    return result


def _breaths(tokens: list[Token]) -> list[Token]:
    """ "RR 16" is the respiratory rate. With two numbers, or one so high, it is the blood pressure."""
    result = list(tokens)
    for at, (token, number) in enumerate(pairwise(tokens)):
        alone = not any(t.can_be("num", "over", "slash", "to", "onto") for t in tokens[at + 2 : at + 3])
        if token.text.lower() == "rr" and number.kind == "num" and number.value <= _MOST_BREATHS and alone:
            result[at] = Token("measure", measure_named("Respiratory rate"), token.text)
    return result


def _with_unit_of(slip: Token, token: Token, between: list[Token]) -> Token:
    """ "92 kg, sorry, 82" is 82 kg. After a bare "no", it may be the unit that was wrong."""
    if (
        (slip.kind, token.kind) != ("amount", "num")
        or "/" in slip.text
        or not any(word.kind == "sorry" for word in between)
    ):
        return token
    return Token("amount", _amount(token.value, slip.value.unit), f"{token.text} {slip.text.split()[-1]}")


def _fever(number: Decimal | Amount, measure: Measure) -> Reading | None:
    """As in "39,1 Fieber"."""
    reading = _reading(measure, number)
    return reading if measure.en == "Temperature" and reading.amount.numbers[0] > 30 else None


def _also_few(tokens: list[Token]) -> list[Token]:
    """A small bare number can also say how many to show."""

    def counts(amount: Amount) -> bool:
        return not (amount.unit or amount.numbers[1:]) and bool(whole(amount.numbers[0], 1, 30))

    return [
        replace(t, senses=(("few", t.value),)) if t.kind == "amount" and counts(t.value) else t
        for t in tokens
    ]


def drop_corrected(tokens: list[Token]) -> list[Token]:
    """Of "50, no, 40 mg" keep "40 mg". Only a value of the same kind can take another's place."""
    kept: list[Token] = []
    for token in tokens:
        start = len(kept)
        while token.kind in _CORRECTABLE and start and kept[start - 1].kind in _BETWEEN:
            start -= 1
        # "Ibuprofen, no aspirin" corrects nothing.
        markers = ("sorry",) if token.kind == "drug" else ("sorry", "no")
        if start and any(between.kind in markers for between in kept[start:]):
            token = _with_unit_of(kept[start - 1], token, kept[start:])
            slip = kept[start - 1].kind
            if slip == token.kind or (slip == "num" and token.kind in ("amount", "duration", "frequency")):
                del kept[start - 1 :]
        kept.append(token)
    return kept


NUMBERS: list[Pass] = [
    # Further digits belong to the fraction only if a unit closes it: "2 point 5, one a day" is not 2.51.
    Rule("amount", "NUM point NUM NUM NUM? UNIT", _long_decimal),
    Rule(
        "num",
        "NUM point NUM NUM",
        lambda units, zero, digit: _decimal(units, zero, digit) if zero == 0 else None,
    ),
    Rule("num", "NUM point NUM", _decimal),
    Rule("num", "NUM and a half", lambda units: units + Decimal("0.5") if whole(units, 1, 99) else None),
    Rule("pair", "NUM NUM over NUM", _spoken_pressure),
    Rule("pair", "NUM over|slash NUM", lambda upper, lower: (upper, lower)),
]

AMOUNTS: list[Pass] = [
    Rule("unit", "degree UNIT?", lambda unit: {None: "Cel", "Cel": "Cel", "[degF]": "[degF]"}.get(unit)),
    Rule("unit", "UNIT slash|per UNIT", _unit_per_unit),
    Rule("unit", "slash|per UNIT", lambda unit: "/min" if unit == "min" else None),
    Rule("amount", "NUM|PAIR UNIT", _amount),
    Rule("amount", "NUM stone NUM|AMOUNT?", lambda stones, pounds: _compound("[lb_av]", stones, pounds, 14)),
    Rule("amount", "NUM feet NUM|AMOUNT?", lambda feet, inches: _compound("[in_i]", feet, inches, 12)),
    Rule("amount", "AMOUNT NUM", _metres),
    Rule("amount", "a UNIT", lambda unit: _amount(Decimal(1), unit) if unit == "g" else None),
    Rule("amount", "GROUPED UNIT", lambda number, unit: Amount((number,), unit, unclear=unit != "[iU]")),
    # 10 mg/kg and 250 mg/5 ml are not doses, and no part of them may pass for one.
    Rule("other", "amount slash|per unit|amount", lambda: "rate"),
]

READINGS: list[Pass] = [
    _drugs_before_doses,
    _days_after_tests,
    _breaths,
    Rule("reading", "MEASURE today|now? is|of|colon? NUM NUM|AMOUNT", _spoken_reading),
    Rule("reading", "MEASURE today|now? is|of|colon? NUM|PAIR|AMOUNT", _reading),
    Rule("reading", "NUM|AMOUNT MEASURE", _fever),
    Rule("reading", "AMOUNT", _implied),
]

BARE: list[Pass] = [Rule("amount", "NUM|PAIR", _amount), _also_few]
