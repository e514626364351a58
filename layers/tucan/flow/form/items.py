"""Reading one Questionnaire item's own properties: its options, units, limits and conditions."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from typing import Any, cast

from tucan.chart import fhir
from tucan.flow.form.options import FormError, ValueSets, option_from
from tucan.flow.form.plan import MAX_REPEATS, TODAY, Condition, Item, Limits, Option
from tucan.flow.form.source import Coding, Element, EnableWhen, Extension, Operator, SourceItem
from tucan.flow.form.values import NUMERIC, as_value, content, is_number, number_in
from tucan.language.patient.numbers import convert

_LARGEST_PATTERN = 1_000_000
_DAYS_IN = {"mo": 31, "a": 366}
_WRITTEN = re.compile(r"(?:(exists|[!<>]=|[<>])|==?)?\s*(.*)", re.S)


def _count(source: SourceItem, name: str) -> int | None:
    found = source.one(name)
    if found is not None and not (isinstance(found, int) and found >= 0):
        raise FormError(f"{name} must be a whole number")
    return found


def _is_today(limit: Extension) -> bool:
    """SDC's way to a limit that moves: an expression in place of its value."""
    given = Element.model_validate(limit.typed("_value")[1] or {}).one(
        "cqf-expression", "cqf-calculatedValue"
    )
    return bool(given) and given["expression"].strip() == "today()"


def _bound(item: Item, source: SourceItem, *names: str) -> Any:
    if item.type in ("date", "dateTime") and any(map(_is_today, source.all(*names))):
        return TODAY
    found = source.one(*names)
    bound = number_in(found, item.unit) if item.type in NUMERIC else found
    dated = item.type in ("date", "dateTime", "time") and as_value(item, found)
    if source.all(*names) and not (isinstance(bound, Decimal) or dated):
        raise FormError(f"{names[0]} must be a fixed value of the item's type and unit, or today for a date")
    return bound


def _pattern(source: SourceItem) -> str | None:
    if (pattern := source.one("regex")) is None:
        return None
    import regex

    # The library writes a counted group out in full, so nested ones multiply.
    counts = [
        [int(n) for n in re.findall(rf"{after}\{{\s*(\d{{1,12}})", str(pattern))]
        for after in (r"\)", r"[^)]")
    ]
    if math.prod(filter(None, counts[0])) * max([1, *counts[1]]) * len(str(pattern)) > _LARGEST_PATTERN:
        raise FormError("regex is too long, or repeats too often")
    try:
        regex.compile(pattern)
    except (regex.error, TypeError, RecursionError):
        raise FormError("regex is not a valid pattern") from None
    return str(pattern)


def read_limits(item: Item, source: SourceItem) -> None:
    item.units = [
        Coding.model_validate(unit.value).plain()
        for name in ("unit", "unitOption")
        for unit in source.all(name)
    ]
    item.limits = limits = Limits(
        low=_bound(item, source, "minValue", "minQuantity"),
        high=_bound(item, source, "maxValue", "maxQuantity"),
        shortest=_count(source, "minLength") or 0,
        longest=source.max_length,
        places=_count(source, "maxDecimalPlaces"),
        pattern=_pattern(source),
        fewest=_count(source, "minOccurs") or 0,
        most=_count(source, "maxOccurs") or max(MAX_REPEATS, len(item.options)),
    )
    crossed = {limits.low, limits.high}.isdisjoint({None, TODAY}) and limits.low > limits.high
    if (
        crossed
        or limits.fewest > (limits.most if item.repeats else 1)
        or limits.shortest > (limits.longest or 10**6)
    ):
        raise FormError("no answer can meet its limits")
    if period := source.one("observationLinkPeriod"):
        length, unit = Decimal(str(period["value"])), period.get("code")
        item.observed_within = int(convert(length, unit, "d") or length * _DAYS_IN[unit])


def read_options(item: Item, source: SourceItem, value_sets: ValueSets) -> None:
    item.options = [option_from(option) for option in source.answer_option]
    if source.answer_value_set:
        item.options += value_sets.options(source.answer_value_set)
    if item.type == "choice" and not item.options and not item.silent:
        raise FormError("a choice needs answerOption or answerValueSet")


def read_initial(item: Item, source: SourceItem) -> None:
    given = [as_value(item, initial.value) for initial in source.initial]
    if None in given:
        raise FormError(f"not a value that this {item.type} item can take")
    item.initial = [*filter(None, given), *(option.value for option in item.options if option.selected)]
    if item.initial[1:] and not item.repeats:
        raise FormError("several values for an item that does not repeat")


def check_storable(item: Item, options: Sequence[Option], canonical: str | None) -> None:
    """What a response copies from the form must be valid there, or it could never be filed."""
    from tucan.chart.validation import fault_in  # Slow to import, and needed only when a form is saved.

    copied = [*(option.value for option in options), *item.initial]
    copied += [{"valueCoding": coding} for coding in item.units]
    node = fhir.without_empty({"linkId": item.id, "text": item.labels["en"], "answer": copied})
    response = {"resourceType": "QuestionnaireResponse", "id": "check", "status": "completed", "item": [node]}
    if fault := fault_in(fhir.without_empty(response | {"questionnaire": canonical})):
        raise FormError(f"a response could not hold this: {fault.removeprefix('item[0].')}")


def condition_from(source: EnableWhen, question: Item | None) -> Condition:
    value = source.typed("answer")[1]
    if question is None:
        raise FormError(f"the condition is on an unknown item, {source.question}")
    if not question.is_question:
        raise FormError(f"the condition is on {question.id}, which is a {question.type} and has no answer")
    if source.operator == "exists":
        fitting = isinstance(value, bool)
    elif question.options:
        fitting = any(isinstance(value, type(content(option.value))) for option in question.options)
        fitting |= question.type == "open-choice" and isinstance(value, str)
    else:
        fitting = is_number(value) if question.type == "integer" else as_value(question, value) is not None
    if not fitting:
        raise FormError(f"the condition's answer does not fit {question.id}, which is a {question.type}")
    return Condition(question, source.operator, value)


def written_condition(text: str, question: Item) -> Condition:
    """As an overlay or a short form writes one: `yes`, `>= 9`, `!= never`, `exists`."""
    how, said = cast("re.Match[str]", _WRITTEN.fullmatch(text.strip())).groups()
    operator = cast("Operator", how or "=")
    value: Any = said
    if operator == "exists" or question.type == "boolean":
        value = {"": True, "yes": True, "true": True, "no": False, "false": False}.get(said.lower())
    elif question.options:
        named = (o for o in question.options if said.casefold() in map(str.casefold, o.texts.values()))
        found = next((option.value for option in named), as_value(question, said))
        value = found and content(found)
    elif question.type in NUMERIC:
        try:
            value = float(Decimal(said))
        except InvalidOperation:
            value = None
    if value is None or (operator != "exists" and as_value(question, value) is None and not is_number(value)):
        raise FormError(f"'{said}' is not an answer that {question.id} can have")
    return Condition(question, operator, value)
