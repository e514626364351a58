"""One text as the answer to one item: read by the item's type, and held to its limits."""

import re
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from tucan.chart import fhir
from tucan.flow.form.expressions import EvaluationError, fits
from tucan.flow.form.plan import TODAY, Item, Value
from tucan.flow.form.sheet import Slot
from tucan.flow.form.values import (
    NUMERIC,
    as_value,
    content,
    holds,
    matches,
    number_in,
    option_of,
    quantity_in,
)
from tucan.flow.talk import wording
from tucan.flow.talk.progress import Progress
from tucan.flow.talk.state import ADDING
from tucan.language.patient import choices, dates, numbers, strings
from tucan.language.patient.commands import entry_in
from tucan.language.patient.words import Asked, cues_in, hear, of
from tucan.language.patient.yesno import may_mean_yes, read_yes_no
from tucan.models import Language

_SHAPES = {
    "name": strings.read_name,
    "email": strings.read_email,
    "code": strings.read_code,
    "place": strings.read_place,
}
_MOST_PLACES = 6
_JUST = Decimal("0.001")


class Rejected(NamedTuple):
    """It was understood, and the item cannot take it."""

    reason: str
    alarm: str = ""
    """The answer in words, if it is a red flag all the same."""


def wording_of(item: Item, language: Language) -> str:
    return " . ".join(dict.fromkeys([item.prompt(language), item.labels[language]]))


def asked_for(progress: Progress, slot: Slot, *, strict: bool = False) -> Asked:
    state, text = progress.state, wording_of(slot.item, progress.state.language)
    again = slot.path == state.path and state.tries > 0
    ahead = (slot.item.limits.low == TODAY) - (slot.item.limits.high == TODAY)
    text = " . ".join([text, *slot.item.overlay.words])
    return Asked(text, state.language, progress.now, strict, again, ahead)


@lru_cache(maxsize=4096)
def names_of(item: Item, language: Language) -> choices.Options:
    synonyms = item.overlay.synonyms
    return tuple(
        (
            option.texts[language],
            *option.texts.values(),
            *(s for t in option.texts.values() for s in synonyms.get(t, ())),
        )
        for option in item.options
    )


def _shape(item: Item, language: Language) -> str | None:
    cues = cues_in(wording_of(item, language))
    shapes = {"code" if cue == "phone" else cue for cue in cues} & _SHAPES.keys()
    return (
        shapes.pop()
        if item.type == "string" and len(shapes) == 1 and not cues & {"compound", "count"}
        else None
    )


def is_free_text(item: Item, language: Language) -> bool:
    """Whatever is said can be its answer."""
    worded = item.type in ("string", "text") and not item.options and not _shape(item, language)
    return worded or item.type == "open-choice"


def alarm_in(item: Item, values: list[Value], language: Language) -> str:
    """The answer in words, if it is one of the item's red flags."""
    flagged = any(holds(flag, values) for flag in item.red_flags)
    return wording.labelled(item, values, language) if flagged else ""


def _rejected(item: Item, reason: str, number: Decimal | None, language: Language) -> Rejected:
    value = as_value(item, number)
    return Rejected(reason, alarm_in(item, [value], language) if value else "")


def may_be_flagged(progress: Progress, slot: Slot, text: str) -> bool:
    """Whether an answer that is too vague to store is a red flag all the same: "sort of", "nine or ten"."""
    item, asked = slot.item, asked_for(progress, slot)
    if item.type == "boolean":
        return any(holds(flag, [{"valueBoolean": True}]) for flag in item.red_flags) and may_mean_yes(
            text, asked
        )
    if item.type not in NUMERIC or not item.red_flags:
        return False
    amounts, side = numbers.bounds_in(text, asked)
    said = (a._replace(unit=a.unit or numbers.likelier_unit(a.number, item.unit, asked)) for a in amounts)
    found = [number for amount in said if (number := _converted(item, amount, asked)[0]) is not None]
    step = {">": _JUST, "<": -_JUST, "": Decimal(0)}[side]
    return any(
        flag.operator.startswith(side) and matches(number + step, flag.operator, flag.value)
        for flag in item.red_flags
        for number in found
    )


def _chosen(item: Item, text: str, asked: Asked) -> list[Value] | None:
    names = names_of(item, asked.language)
    if item.type == "open-choice":
        asked = Asked(asked.text, asked.language, asked.now, strict=True)
    picked: list[int] | None
    if len(names) == 1 and (ticked := read_yes_no(text, asked)) is not None and item.type != "open-choice":
        picked = [0] if ticked else []
    elif item.repeats:
        picked = choices.read_choices(text, names, asked)
    else:
        picked = None if (index := choices.read_choice(text, names, asked)) is None else [index]
    return None if picked is None else [item.options[index].value for index in picked]


def _converted(item: Item, amount: numbers.Amount, asked: Asked) -> tuple[Decimal | None, str | None]:
    """The number in the unit that it is kept in: the item's, or for a quantity with none, the patient's."""
    unit, offered = item.unit or numbers.unit_in(asked), [given.get("code") for given in item.units]
    if amount.unit is None:
        return None if offered[1:] else amount.number, unit
    if item.type == "quantity" and (amount.unit in offered or not offered):
        unit = {"pfund": "kg", "zentner": "kg"}.get(amount.unit, amount.unit)
    if amount.unit == (unit or "/min"):
        return amount.number, unit
    # The unit of a rate, such as min/d, is said without its period.
    found = (
        numbers.convert_for(asked, amount.number, amount.unit, u)
        for u in (unit or "", (unit or "").partition("/")[0])
    )
    number = next((each for each in found if each is not None), None)
    return number if number is None or item.limits.places is None else round(number, item.limits.places), unit


def _objection(item: Item, number: Decimal, unit: str | None, asked: Asked, before: str) -> Rejected | None:
    """An unlikely value is taken once the patient has heard that it is one, in `before`, and insists."""
    language, scale = asked.language, numbers.scale_in(asked.text)
    if scale and not scale[0] <= number <= scale[1]:
        above = number > scale[1]
        reason = wording.say(language, "limit.high" if above else "limit.low", limit=scale[above])
        return _rejected(item, reason, number, language)
    if scale or item.limits.high is not None or numbers.is_plausible(number, unit, asked):
        return None
    doubt = wording.say(language, "limit.unlikely", limit=wording.number(number, unit, language))
    return None if doubt in before else Rejected(doubt)


def _number(item: Item, text: str, asked: Asked, before: str) -> Value | Rejected | None:
    for name in item.units[0].values() if len(item.units) == 1 else ():
        text = text.removesuffix(f" {name}")  # The form's own unit may be one that no patient would say.
    amount = numbers.read_amount(
        text, asked, item.unit or numbers.unit_in(asked), integer=item.type == "integer"
    )
    if amount is None:
        return None
    other = None if amount.unit else numbers.likelier_unit(amount.number, item.unit, asked)
    number, unit = _converted(item, amount._replace(unit=amount.unit or other), asked)
    if number is None:
        return None
    language = asked.language
    doubt = other and wording.say(
        language, "limit.unit", limit=wording.number(amount.number, other, language)
    )
    if doubt and doubt not in before:
        return _rejected(item, doubt, number, language)
    if objection := _objection(item, number, unit, asked, before):
        return objection
    if item.type != "quantity":
        return as_value(item, number)
    coded = {"system": fhir.UCUM, "code": unit} if unit else None
    return {"valueQuantity": quantity_in(number, next((u for u in item.units if unit in u.values()), coded))}


def _free_text(item: Item, text: str, asked: Asked) -> str | None:
    """A bare yes or no says neither what nor which."""
    tokens = hear(text, "yesno", asked.language)
    polar = [token for token in of(tokens, "yes no doch") if token.value != "word"]
    bare = polar and len(of(tokens, "yes no doch not comma sorry")) == len(tokens)
    asks_what = "open" in asked.cues and (item.required or item.type != "text")
    if asked.strict or (bare and (item.options or asks_what)):
        return None
    return entry_in(text).text if item.repeats else text


def _single(item: Item, text: str, asked: Asked, before: str) -> Value | Rejected | None:
    found: object
    match item.type:
        case "boolean":
            found = read_yes_no(text, asked)
        case "integer" | "decimal" | "quantity":
            return _number(item, text, asked, before)
        case "date":
            found = dates.read_date(text, asked) or (text if re.fullmatch(r"\d{4}-\d\d", text) else None)
        case "dateTime":
            found = text if "T" in text and as_value(item, text) else dates.read_moment(text, asked)
        case "time":
            found = text if as_value(item, text) else dates.read_time(text, asked)
        case "url":
            found = strings.read_url(text, asked)
        case _:
            shape = _shape(item, asked.language)
            found = _SHAPES[shape](text, asked) if shape else _free_text(item, text, asked)
    return as_value(item, found)


def _broken_limit(item: Item, value: Value, language: Language, today: date) -> tuple[str, object] | None:
    limits, given = item.limits, content(value)
    if option_of(item, value):
        return None
    if item.type in NUMERIC:
        given = number_in(given, item.unit)
    for name, limit, how in (("low", limits.low, "<"), ("high", limits.high, ">")):
        bound = str(today) if limit == TODAY else limit
        if bound is None or not (given is None or matches(given, how, bound)):  # type: ignore[arg-type]
            continue
        if isinstance(bound, Decimal):
            return name, wording.number(bound, item.unit, language)
        return f"{name}.when", wording.shown(item, {"value": bound}, language)
    places = _MOST_PLACES if limits.places is None else limits.places
    if isinstance(given, Decimal) and given != round(given, places):
        return "places", places
    if isinstance(given, str) and not limits.shortest <= len(given) <= (limits.longest or len(given)):
        return ("short", limits.shortest) if len(given) < limits.shortest else ("long", limits.longest)
    return ("pattern", "") if limits.pattern and not fits(limits.pattern, str(given), whole=True) else None


def _broken_count(item: Item, values: list[Value]) -> tuple[str, object] | None:
    if len(values) > item.limits.most:
        return "most", item.limits.most
    if item.options and 0 < len(values) < item.limits.fewest:
        return "fewest", item.limits.fewest
    exclusive = values[1:] and any(option.exclusive and option.value in values for option in item.options)
    return ("exclusive", "") if exclusive else None


def _broken_constraint(progress: Progress, slot: Slot, values: list[Value]) -> str | None:
    tried = progress.copy()
    tried.answer(slot, values)
    for expression, human in slot.item.limits.constraints:
        try:
            if any(found is False for found in tried.sheet.evaluate(expression, slot.item, slot.scope)):
                return wording.sentence(human) or wording.say(progress.state.language, "limit.pattern")
        except EvaluationError:
            continue
    return None


def checked(progress: Progress, slot: Slot, values: list[Value]) -> list[Value] | Rejected:
    item, language = slot.item, progress.state.language
    today = progress.now.date()
    broken = [_broken_count(item, values), *(_broken_limit(item, v, language, today) for v in values)]
    for name, limit in filter(None, broken):
        return Rejected(wording.say(language, f"limit.{name}", limit=limit), alarm_in(item, values, language))
    reason = _broken_constraint(progress, slot, values) if item.limits.constraints else None
    return Rejected(reason, alarm_in(item, values, language)) if reason else values


def read(progress: Progress, slot: Slot, text: str, *, strict: bool = False) -> list[Value] | Rejected | None:
    """None if it was not understood. With `strict`, every word must belong to the answer or the question."""
    item, text, asked = slot.item, text.strip(), asked_for(progress, slot, strict=strict)
    values = _chosen(item, text, asked) if item.options else None
    if values is None and (not item.options or item.type == "open-choice"):
        value = _single(item, text, asked, progress.state.say)
        if not isinstance(value, dict):
            return value
        values = [value]
    if values is not None and slot.path == progress.state.path and progress.state.prompt in ADDING:
        values = [*slot.values, *values]
    return None if values is None else checked(progress, slot, values)
