"""Dose: the adult limit, weekly drugs, a child's weight and age, and kidney function."""

from collections.abc import Iterator
from decimal import Decimal

from tucan.models import Json
from tucan.questions import Alert
from tucan.safety.order import Order
from tucan.safety.substances import among, rules

_MILLIGRAMS = {"g": Decimal(1000), "mg": Decimal(1), "ug": Decimal("0.001")}
_KILOGRAMS = {"kg": Decimal(1), "g": Decimal("0.001"), "[lb_av]": Decimal("0.45359237")}
_DAYS = {"h": Decimal(1) / 24, "d": Decimal(1), "wk": Decimal(7), "mo": Decimal(30)}
_CHILD_UNTIL = 12


def _doses_per_day(dosage: Json) -> Decimal:
    """Zero for "as needed" with no interval."""
    repeat = dosage.get("timing", {}).get("repeat", {})
    if "frequency" not in repeat:
        return Decimal(0)
    return round(Decimal(repeat["frequency"]) / (Decimal(repeat["period"]) * _DAYS[repeat["periodUnit"]]), 6)


def _milligrams(amount: Json) -> Decimal | None:
    factor = _MILLIGRAMS.get(amount.get("code", ""))
    return Decimal(str(amount["value"])) * factor if factor else None


def _most_in_a_day(order: Order) -> Decimal | None:
    """In mg. None for a dose in tablets, units or millilitres."""
    total = Decimal(0)
    for dosage in order.medication.dosages:
        dose = _milligrams(dosage["doseAndRate"][0]["doseQuantity"])
        if dose is None:
            return None
        limit = dosage.get("maxDosePerPeriod", {}).get("numerator", {})
        total += max(dose * max(_doses_per_day(dosage), Decimal(1)), _milligrams(limit) or Decimal(0))
    return total


def _is_child(order: Order) -> bool:
    return order.age is not None and order.age < _CHILD_UNTIL


def has_dose_rule(order: Order) -> bool:
    limits = rules().child_limits if _is_child(order) else rules().daily_limits
    return order.code in limits and _most_in_a_day(order) is not None


def _child_alerts(order: Order, daily: Decimal | None) -> Iterator[Alert]:
    for prefix, least in rules().least_ages.items():
        if order.age is not None and order.age < least and among(order.codes, [prefix]):
            yield order.alert("dose", "too_young", least=least)
    per_kilogram = rules().child_limits.get(order.code)
    if not (_is_child(order) and per_kilogram and daily):
        return
    value, unit = order.latest("Weight") or (Decimal(0), "")
    if not (weight := value * _KILOGRAMS.get(unit, 0)):
        yield order.alert("dose", "no_weight")
    elif daily > per_kilogram * weight:
        yield order.alert(
            "dose", "child", daily=daily, weight=round(weight, 1), limit=round(per_kilogram * weight, 1)
        )


def _kidney_alerts(order: Order, daily: Decimal | None) -> Iterator[Alert]:
    applicable = [rule for rule in rules().kidneys if among(order.codes, rule.atc)]
    if applicable and (latest := order.latest("eGFR")):
        for rule in (rule for rule in applicable if latest[0] < rule.below):
            if rule.most is None:
                yield order.alert("renal", "kidneys", egfr=round(latest[0], 1), below=rule.below)
            elif daily is None or daily > rule.most:
                yield order.alert("renal", "kidneys_dose", egfr=round(latest[0], 1), limit=rule.most)


def dose_alerts(order: Order) -> Iterator[Alert]:
    weekly_doses = sum(map(_doses_per_day, order.medication.dosages)) * 7
    if among(order.codes, rules().weekly) and not 0 < weekly_doses < Decimal("1.01"):
        yield order.alert("dose", "weekly")
    limit, daily = rules().daily_limits.get(order.code), _most_in_a_day(order)
    if limit and daily and daily > limit:
        yield order.alert("dose", "dose", daily=daily, limit=limit)
    yield from _child_alerts(order, daily)
    yield from _kidney_alerts(order, daily)
