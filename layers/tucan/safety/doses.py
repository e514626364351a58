"""Dose: the adult range, slips of the unit or the decimal point, and weekly drugs."""

from collections.abc import Iterator
from decimal import Decimal

from tucan.language.voice import Markdown
from tucan.questions import Alert
from tucan.safety.children import ADULT, child_findings
from tucan.safety.exposure import Exposure, pieces_of
from tucan.safety.intakes import Intake, course_days, intakes_of
from tucan.safety.order import Finding, Order
from tucan.safety.rules import rules
from tucan.safety.substances import among

_TENFOLD = 10
_SMALLEST_CHILD = 20
"""A newborn's dose is no less than this fraction of the least for an adult."""
_SLIPS = {Decimal(1000): "unit", Decimal("0.001"): "unit", Decimal(10): "point", Decimal("0.1"): "point"}


def _slip(order: Order, value: Decimal, least: Decimal, most: Decimal) -> Markdown:
    likely = (slip for factor, slip in _SLIPS.items() if least <= value * factor <= most)
    return next((order.say(f"slip.{slip}") for slip in likely), Markdown())


def _range_alert(order: Order, taken: Exposure) -> Alert | None:
    rule = taken.rule
    if rule.dose is None:
        return None
    (least, most), child = rule.dose, order.age is not None and order.age < ADULT
    if taken.most > most:
        return order.limit_alert(
            "single", taken, taken.most, most, slip=_slip(order, taken.most, least, most)
        )
    if taken.least < (least / _SMALLEST_CHILD if child else least):
        return order.limit_alert(
            "low", taken, taken.least, least, slip=_slip(order, taken.least, least, most)
        )
    if rule.day and taken.day > rule.day:
        return order.limit_alert("daily", taken, taken.day, rule.day)
    days = course_days(order.medication)
    weekly = taken.week if days is None else min(taken.week, taken.day * days)
    if rule.week and weekly > rule.week and not (days and days <= rule.loading):
        return order.limit_alert("week", taken, weekly, rule.week)
    return None


def _change_alerts(order: Order, taken: Exposure) -> Iterator[Alert]:
    """A slip that stays inside the range shows against the patient's own dose."""
    if among([taken.drug.atc], rules().steep_changes):
        return
    earlier = [e for other in (*order.ended, *order.others) for e in other.exposures if e.drug == taken.drug]
    for before in earlier:
        steps = (taken.most / before.most, taken.day / before.day)
        if min(steps) >= _TENFOLD or max(steps) * _TENFOLD <= 1:
            yield order.limit_alert("change", taken, taken.most, before.most)


def _start_alerts(order: Order, taken: Exposure) -> Iterator[Alert]:
    if (
        taken.rule.start is None
        or taken.day <= taken.rule.start
        or "priorPrescription" in order.medication.order
    ):
        return
    kin = next((group for group in rules().tolerance if among([taken.drug.atc], group)), (taken.drug.atc,))
    if not any(among(other.product.codes, kin) for other in (*order.ended, *order.others)):
        yield order.limit_alert("start", taken, taken.day, taken.rule.start)


def _days_a_week(intakes: list[Intake]) -> Decimal:
    phases = [[i for i in intakes if i.phase == phase] for phase in {i.phase for i in intakes}]
    return max(
        (
            len(frozenset[str]().union(*(i.weekdays for i in phase)))
            + sum((i.days or Decimal(0) for i in phase if not i.weekdays), Decimal(0))
            for phase in phases
        ),
        default=Decimal(0),
    )


def _form_alerts(order: Order, intakes: list[Intake]) -> Iterator[Alert]:
    """What is wrong whatever the strength."""
    pieces = pieces_of(intakes)
    for drug in order.product.drugs:
        if (rule := rules().doses.get(drug.en)) is None:
            continue
        if rule.once_a_week and (_days_a_week(intakes) > 1 or any(i.as_needed for i in intakes)):
            yield order.alert("dose", "weekly")
        if rule.pieces and pieces and pieces.day > rule.pieces:
            yield order.alert("dose", "pieces", amount=round(pieces.day, 1), limit=rule.pieces)
        weighed = any(intake.amount and intake.amount.unit == "mg" for intake in intakes)
        if drug.unit == "[iU]" and weighed and not rule.units_per_mg:
            yield order.alert("dose", "units")


def _gaps(order: Order, intakes: list[Intake]) -> Iterator[Markdown]:
    known = [rules().doses.get(drug.en) for drug in order.product.drugs]
    counted = pieces_of(intakes) if any(rule and rule.pieces for rule in known) else None
    if not order.product.covered:
        yield order.say("check.class_only" if order.product.codes else "check.unknown_drug")
    elif not order.exposures:
        yield order.say("check.pieces_only" if counted and not counted.open_ended else "check.no_dose_rule")
    elif len(order.exposures) < len(order.product.drugs):
        yield order.say("check.some_substances")
    elif any(taken.open_ended for taken in order.exposures):
        yield order.say("check.no_daily_dose")


def dose_findings(order: Order) -> Iterator[Finding]:
    intakes = intakes_of(order.medication)
    yield from _form_alerts(order, intakes)
    for taken in order.exposures:
        alert = _range_alert(order, taken)
        yield from [alert] if alert else [*_change_alerts(order, taken), *_start_alerts(order, taken)]
    yield from child_findings(order)
    yield from _gaps(order, intakes)
