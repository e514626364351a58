"""Numbers and quantities: "six and a half", "eins achtzig", "twelve stone four"."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from tucan.language.grammar import Pass, Rule, whole
from tucan.language.patient.words import Asked, corrected, cues_in, hear, of, undenied
from tucan.language.text import fold
from tucan.language.tokens import Spoken, Token, joined
from tucan.language.vocabulary import measures

_SIZES: dict[str, dict[str, str]] = {
    "mass": {"kg": "1", "g": "0.001", "mg": "0.000001", "pfund": "0.5", "zentner": "50"}
    | {"[lb_av]": "0.45359237", "[stone_av]": "6.35029318", "[oz_av]": "0.028349523125"},
    "length": {"cm": "1", "mm": "0.1", "m": "100", "[in_i]": "2.54", "[ft_i]": "30.48"},
    "volume": {"L": "1", "mL": "0.001", "[pt_br]": "0.56826125"},
    "time": {"min": "1", "h": "60", "d": "1440", "wk": "10080"},
    "calendar": {"mo": "1", "a": "12"},
}
_NEXT_SMALLER = {"m": "cm", "[ft_i]": "[in_i]", "[stone_av]": "[lb_av]", "[lb_av]": "[oz_av]", "h": "min"}
_DOUBTS = "vague above below to changed or not unsure other grouped date clock slash point half minus"
_DOUBTS += " out_of nth unit"
_MEASURES = {"Weight", "Height", "Temperature", "Pulse", "INR"}
_GLUCOSE = Decimal("18.016")
"""mg/dL in one mmol/L."""
_OTHER_UNITS = (
    ("Glucose", "mg/dL", 0, 20, "mmol/L"),
    ("Glucose", "mmol/L", 67, 1200, "mg/dL"),
    ("Temperature", "Cel", 90, 112, "[degF]"),
    ("Temperature", "[degF]", 32, 45, "Cel"),
)
_EVERY = ("every", "daily", "jeden", "taglich")
_RANGE = re.compile(r"(-?\d+)(?: ?\([^)]*\))? ?(?:to|bis|-|–) ?(\d+)")
_SCALE = re.compile(r"scale|skala|\bfrom \d|\bvon \d|\(\d+ ?[-–] ?\d+\)", re.I)


class Amount(NamedTuple):
    number: Decimal
    unit: str | None = None
    rest: Decimal | None = None
    """The second number of "one eighty" or "five ten", which only the question can make sense of."""
    top: Decimal | None = None
    """As in "seven out of ten"."""


class Bounds(NamedTuple):
    """What "nine or ten" and "over 500" say."""

    amounts: list[Amount]
    side: str
    """`<` or `>` if the amount is only a bound."""


def convert(number: Decimal, unit: str, wanted: str) -> Decimal | None:
    """None if the two measure different things. An inexact result is rounded to what a person could mean."""
    sizes = next((sizes for sizes in _SIZES.values() if unit in sizes and wanted in sizes), None)
    if unit == wanted:
        return number
    if sizes:
        exact = Fraction(number) * Fraction(sizes[unit]) / Fraction(sizes[wanted])
    elif (unit, wanted) == ("[degF]", "Cel"):
        exact = (Fraction(number) - 32) * 5 / 9
    elif (unit, wanted) == ("Cel", "[degF]"):
        exact = Fraction(number) * 9 / 5 + 32
    else:
        return None
    places = 3 if (exact * 1000).denominator == 1 else 1 if abs(exact) >= 10 else 2
    return round(Decimal(exact.numerator) / exact.denominator, places)


def convert_for(asked: Asked, number: Decimal, unit: str, wanted: str) -> Decimal | None:
    """Between mass and amount of substance, it depends on what is measured."""
    if "Glucose" in asked.cues and {unit, wanted} == {"mmol/L", "mg/dL"}:
        return round(number * _GLUCOSE, 0) if unit == "mmol/L" else round(number / _GLUCOSE, 1)
    return convert(number, unit, wanted)


def likelier_unit(number: Decimal, unit: str | None, asked: Asked) -> str | None:
    """The other customary unit, for a bare number that only makes sense in that."""
    found = (
        other
        for cue, own, low, high, other in _OTHER_UNITS
        if cue in asked.cues and own == unit and low <= number < high
    )
    return next(found, None)


def _decimal(units: Decimal, *places: Decimal | None) -> Decimal | None:
    given = [place for place in places if place is not None]
    if any(whole(n, 0, 10**9) is None for n in (units, *given)) or (given[1:] and max(given) > 9):
        return None
    return Decimal(f"{int(units)}.{''.join(str(int(place)) for place in given)}")


def _plus(fraction: str) -> Callable[[Decimal], Decimal | None]:
    return lambda units: units + Decimal(fraction) if whole(units, 1, 999) else None


def _compound(large: Amount, small: Decimal | Amount) -> Amount | None:
    """As in "five foot ten" and "ein Meter fünfundsechzig"."""
    smaller = _NEXT_SMALLER.get(large.unit or "")
    small = small if isinstance(small, Amount) else Amount(small, smaller)
    if not (large.unit and smaller and small.unit == smaller) or small.rest:
        return None
    size = convert(Decimal(1), large.unit, smaller)
    return Amount(large.number * size + small.number, smaller) if size and small.number < size else None


def _zero(tokens: list[Token]) -> list[Token]:
    """An "oh" is a digit only between the parts of a number."""
    return [
        Token("num", Spoken(0), token.text)
        if token.kind == "oh" and of(tokens[at - 1 : at], "num point") and of(tokens[at + 1 : at + 2], "num")
        else token
        for at, token in enumerate(tokens)
    ]


def _article_as_one(tokens: list[Token]) -> list[Token]:
    """The German "eine" is the number when it is all that was said, or has a fraction after it."""
    content = [token for token in tokens if token.kind not in ("filler", "comma")]
    alone = len(content) == 1 or [token.kind for token in content[:3]] == ["a", "and", "half"]
    is_one = alone and content[0].kind == "a" and content[0].text.lower().startswith("ein")
    return [Token("num", Spoken(1), t.text) if is_one and t is content[0] else t for t in tokens]


_RULES: list[Pass] = [
    _zero,
    _article_as_one,
    Rule("num", "once", lambda: Decimal(1)),
    Rule("num", "a NUM", lambda number: number if number >= 100 else None),
    Rule("num", "NUM point NUM NUM? NUM?", _decimal),
    Rule("num", "point NUM NUM?", lambda a, b: _decimal(Decimal(0), a, b)),
    Rule("num", "half a? dozen", lambda: Decimal(6)),
    Rule("num", "NUM dozen", lambda count: count * 12),
    Rule("num", "a? dozen", lambda: Decimal(12)),
    Rule("three_quarters", "NUM quarter|quarters", lambda count: True if count == 3 else None),
    Rule("num", "NUM and? a? half", _plus("0.5")),
    Rule("num", "NUM and? a? quarter", _plus("0.25")),
    Rule("num", "NUM and? three_quarters", _plus("0.75")),
    Rule("num", "NUM NUM", lambda units, part: units + part if part in (0.25, 0.5, 0.75) else None),
    Rule("num", "a? half of? a?", lambda: Decimal("0.5")),
    Rule("num", "a? quarter of? a?", lambda: Decimal("0.25")),
    Rule("num", "a? three_quarters of? a?", lambda: Decimal("0.75")),
    Rule("num", "NUM NUM NUM", lambda a, b, c: a * 100 + c if b == 0 and max(a, c) < 10 else None),
    Rule("date", "before the NUM", lambda _: True),  # "Seit dem 18." counts nothing.
    Rule("past", "NUM UNIT ago", lambda *_: True),
    Rule("amount", "NUM out_of|slash NUM", lambda number, top: Amount(number, top=top)),
    Rule("amount", "NUM NUM UNIT?", lambda first, rest, unit: Amount(first, unit, rest)),
    Rule("amount", "NUM UNIT", Amount),
    Rule("amount", "a UNIT", lambda unit: Amount(Decimal(1), unit)),
    Rule("past", "amount ago", lambda: True),
    Rule(
        "amount", "AMOUNT and NUM", lambda a, part: a._replace(number=a.number + part) if part < 1 else None
    ),
    Rule("amount", "AMOUNT and? NUM|AMOUNT", _compound),
    Rule("amount", "NUM", Amount),
    Rule("amount", "minus AMOUNT", lambda amount: amount._replace(number=-amount.number)),
    Rule("amount", "changed amount to|now filler? AMOUNT", lambda amount: amount),
]


def _grouped(tokens: Sequence[Token], asked: Asked, *, integer: bool) -> list[Token]:
    """1.250 is a decimal in English and 1,250 in German. The other mark is clear only in a whole number."""
    mark = "." if asked.language == "en" else ","
    return [
        Token("num", token.value / 1000 if mark in token.text else token.value, token.text)
        if token.kind == "grouped" and integer != (mark in token.text)
        else token
        for token in tokens
    ]


def _counted(tokens: list[Token], asked: Asked) -> list[Token]:
    """In "ein Kind", said to a question about children, the article is the number."""
    content = [token for token in tokens if token.kind != "filler"]
    counts = (
        [token.kind for token in content] == ["a", "word"]
        and "count" in asked.cues
        and not asked.strays(content)
    )
    return [Token("amount", Amount(Decimal(1)), content[0].text), content[1]] if counts else tokens


def _current(tokens: list[Token], asked: Asked) -> Token | None:
    """The one amount, or of "eight yesterday but now four" the one that holds now."""
    amounts = of(tokens, "amount")
    tenses = [now for now, _ in groupby(token.kind == "now" for token in of(tokens, "past was now before"))]
    if len(amounts) == 2 and len(tenses) == 2 and "past" not in asked.cues:
        return amounts[tenses.index(True)]
    bygone = False in tenses and "past" not in asked.cues and not (True in tenses and not of(tokens, "past"))
    return amounts[0] if len(amounts) == 1 and not bygone else None


def scale_in(question: str) -> tuple[int, int] | None:
    """The bounds in "from 0 to 10"."""
    match = _RANGE.search(question) if _SCALE.search(question) else None
    return (int(match[1]), int(match[2])) if match and int(match[1]) < int(match[2]) else None


def _joined_up(amount: Amount, unit: str | None, asked: Asked) -> Amount | None:
    first, rest = amount.number, amount.rest
    if rest is None:
        metres = amount.unit is None and unit == "cm" and "Height" in asked.cues and 1 <= first < 2.5
        return Amount(first, "m") if metres else amount
    if whole(first, 1, 999) is None or whole(rest, 0, 99) is None:
        return None
    if "Height" in asked.cues and amount.unit is None and 4 <= first <= 7 and rest < 12:
        return Amount(first * 12 + rest, "[in_i]") if asked.language == "en" else None
    if "Height" in asked.cues and first <= 2 and rest >= 10:
        return Amount(first * 100 + rest, "cm")
    if rest < 10 and ((first >= 30 and asked.cues & {"Temperature", "Weight"}) or "INR" in asked.cues):
        return Amount(first + rest / 10, amount.unit)
    hundreds = isinstance(first, Spoken) and first <= 2 and rest >= 10 and "count" not in asked.cues
    return Amount(first * 100 + rest, amount.unit) if hundreds else None


def unit_in(asked: Asked) -> str | None:
    """The unit that the wording asks for, as in "Height (m)" and "How many hours"."""
    bracketed = " ".join(
        re.findall(r"[(\[](?:in )?([^\W\d]+|°[CF])[)\]]", asked.text.replace("(in)", "(inch)"))
    )
    units = {token.value for token in of(hear(bracketed, "numbers", asked.language), "unit")}
    units = units or set(cues_in(asked.text, "unit"))
    return str(units.pop()) if len(units) == 1 else None


def unit_code(name: str) -> str:
    """The UCUM code for a word such as "days" or "kilos". Anything else is left as it is."""
    tokens = hear(name, "numbers", "en")
    code = str(tokens[0].value) if [token.kind for token in tokens] == ["unit"] else name
    converts = code in ("Cel", "[degF]") or any(code in sizes for sizes in _SIZES.values())
    return code if converts and name.isalpha() and code not in ("pfund", "zentner") else name


def is_plausible(number: Decimal, unit: str | None, asked: Asked) -> bool:
    """Within the range of the measurement that the question asks for."""
    if unit == "h" and "d" in cues_in(asked.text, "per"):
        return 0 <= number <= 24
    named = [measure for measure in measures() if measure.en in asked.cues] if asked.cues & _MEASURES else []
    if len(named) != 1 or ("count" in asked.cues and not unit) or "change" in asked.cues:
        return number >= 0 or "count" not in asked.cues
    measured = [(convert(number, unit or own, own), scale) for own, scale in named[0].scales.items()]
    adult = not asked.cues & {"birth", "family"}
    fitting = [
        ((adult and s.adult_low) or s.low) <= value <= s.high for value, s in measured if value is not None
    ]
    return any(fitting) or not fitting


def amounts_in(text: str, asked: Asked) -> list[Amount]:
    return [token.value for token in of(hear(text, "numbers", asked.language, _RULES), "amount")]


def is_its_measure(text: str, asked: Asked) -> bool:
    """As 36.8 is a temperature, said to "Do you have a fever?"."""
    amounts = amounts_in(text, asked) if asked.cues & _MEASURES else []
    return len(amounts) == 1 and not amounts[0].unit and is_plausible(amounts[0].number, None, asked)


def bounds_in(text: str, asked: Asked) -> Bounds:
    """No amounts if anything else was said."""
    tokens = hear(re.sub(r"(?<=\d)-(?=\d)", " - ", text), "numbers", asked.language, _RULES)
    known = of(tokens, "amount above below or to and minus vague filler comma a now on at word")
    clear = len(known) == len(tokens) and not asked.strays(tokens)
    amounts = [token.value for token in of(tokens, "amount")] if clear else []
    parts = [Amount(abs(n), a.unit) for a in amounts for n in (a.number, a.rest) if n is not None]
    return Bounds(parts, ">" if of(tokens, "above") else "<" if of(tokens, "below") else "")


def _counted_in_words(text: str, asked: Asked) -> Amount | None:
    """As "every day" is seven days a week, and "I don't smoke" no cigarettes."""
    if "count" not in asked.cues:
        return None
    tokens = hear(text, "yesno", asked.language)
    content = [token for token in tokens if token.kind not in ("filler", "comma")]
    weekly = cues_in(asked.text, "unit") == {"d"} and "wk" in cues_in(asked.text, "per")
    if weekly and len(content) == 1 and fold(content[0].text.split()[0]) in _EVERY:
        return Amount(Decimal(7)) if cues_in(text, "per") == {"d"} else None
    never = of(tokens, "not") and len(of(content, "not no word")) == len(content) and not asked.strays(tokens)
    return Amount(Decimal(0)) if never else None


def read_amount(text: str, asked: Asked, unit: str | None, *, integer: bool = False) -> Amount | None:
    """The amount in the unit in which it was said, if one was."""
    if worded := _counted_in_words(text, asked):
        return worded
    tokens = _grouped(hear(text, "numbers", asked.language), asked, integer=integer)
    for rule in _RULES:
        tokens = rule(tokens)
    tokens = undenied(corrected(_counted(tokens, asked), "amount"), "amount")
    if of(tokens, _DOUBTS) or (of(tokens, "relative") and "family" not in asked.cues):
        return None
    token = _current(tokens, asked)
    # Of two amounts, each is explained by the other.
    if token is None or asked.unsettles(tokens, token, reach=1 if of(tokens, "amount")[1:] else 3):
        return None
    periods = cues_in(joined(tokens), "per") - cues_in(token.text, "per")
    if periods and periods != cues_in(asked.text, "per"):
        return None
    amount = _joined_up(token.value, unit, asked)
    if amount and amount.top not in (None, (scale_in(asked.text) or (0, None))[1]):
        return None
    # "Nothing unusual" is not zero.
    worded_zero = amount and amount.number == 0 and token.text.lower().startswith(("kein", "no", "ni"))
    return None if worded_zero and asked.strays(tokens) else amount
