"""A child's dose, by weight and by age."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from tucan.language.vocabulary import measure_named
from tucan.safety.exposure import Exposure
from tucan.safety.order import Finding, Order, day_of
from tucan.safety.rules import rules
from tucan.safety.substances import among

ADULT = 18
_TEENAGER = 12
_ADULT_KILOGRAMS = 40
"""From this weight a teenager takes an adult's dose."""
_SCALED_KILOGRAMS = 50
"""Less than an adult weighs, since a child takes more for each kg."""
_FRESH_DAYS = {0: 61, 1: 183}
"""How old a weight may be, by age. From two years on, a year."""


def _weight(order: Order) -> tuple[Decimal, date] | None:
    found = order.latest("Weight") or {}
    amount, day = found.get("valueQuantity", {}), day_of(found)
    scale = measure_named("Weight").scales.get(amount.get("code") or amount.get("unit", "").lower())
    if scale is None or day is None or amount["value"] <= 0:
        return None
    return Decimal(str(amount["value"])) * (scale.factor or 1), day


def _by_weight(order: Order, taken: Exposure, per_kilogram: Decimal, age: int) -> Iterator[Finding]:
    weighed = _weight(order)
    if weighed is None:
        yield order.alert("dose", "no_weight") if age < _TEENAGER else order.say("check.no_weight")
        return
    weight, day = weighed
    if age >= _TEENAGER and weight >= _ADULT_KILOGRAMS:
        return
    facts = {"weight": Decimal(f"{weight:.3g}"), "day": day}
    if (order.today - day).days > _FRESH_DAYS.get(age, 365):
        yield order.alert("dose", "old_weight", **facts) if age < _TEENAGER else order.say("check.no_weight")
    elif taken.rule.kg_dose and taken.most > taken.rule.kg_dose * weight:
        yield order.limit_alert("child_single", taken, taken.most, taken.rule.kg_dose * weight, **facts)
    elif taken.day > per_kilogram * weight:
        yield order.limit_alert("child", taken, taken.day, per_kilogram * weight, **facts)
    else:
        yield order.say("check.weight", **facts)


def _by_share(order: Order, taken: Exposure) -> Iterator[Finding]:
    """With no rule for children, a dose can still be far too near an adult's limit."""
    adult, weighed = taken.rule.start or taken.rule.day, _weight(order)
    if adult and weighed and taken.day > (limit := adult * weighed[0] / _SCALED_KILOGRAMS):
        yield order.limit_alert("child_share", taken, taken.day, Decimal(f"{limit:.2g}"))
    yield order.say("check.no_child_rule")


def child_findings(order: Order) -> Iterator[Finding]:
    age = order.age
    if age is None:
        yield order.say("check.no_age")
    if age is None or age >= ADULT:
        return
    for rule in rules().least_ages:
        if age < rule.age and among(order.product.codes, rule.drugs) and not order.product.local:
            yield order.alert("dose", "too_young", least=rule.age)
    for taken in order.exposures:
        if taken.rule.kg:
            yield from _by_weight(order, taken, taken.rule.kg, age)
        elif age < _TEENAGER and taken.rule.child is None:
            yield from _by_share(order, taken)
        elif age < _TEENAGER and taken.rule.child and taken.day > taken.rule.child:
            yield order.limit_alert("child_flat", taken, taken.day, taken.rule.child)
