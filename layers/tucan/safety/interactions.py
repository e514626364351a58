"""A drug beside the patient's other drugs: duplicates and interactions."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import product

from tucan.chart.medications import changed_at, medication_of
from tucan.language.voice import join
from tucan.models import Json
from tucan.safety.intakes import days_since_end
from tucan.safety.order import Finding, Order, Therapy
from tucan.safety.rules import Interaction, rules
from tucan.safety.substances import among, share_a_word

_LINGERS = 14
"""Days for which a finished course still interacts: it may have been begun late, and some drugs last."""


def _same(one: Therapy, other: Therapy) -> bool:
    if one.product.substances and other.product.substances:
        return not one.product.substances.isdisjoint(other.product.substances)
    return not (one.product.codes and other.product.codes) and share_a_word(one.name, other.name)


def _risks(one: Therapy, other: Therapy, pairs: Sequence[Interaction]) -> list[str]:
    if one.product.local or other.product.local:
        return []
    # A substance that both hold is a duplicate, and does not interact with itself.
    a, b = one.product.codes, other.product.codes
    sides = ((a - b, b), (b, a - b), (a, b - a), (b - a, a))
    return [rule.risk for rule in pairs if any(among(x, rule.one) and among(y, rule.other) for x, y in sides)]


def _same_class(one: Therapy, other: Therapy) -> bool:
    return one.product.local == other.product.local and any(
        among(one.product.codes, group) and among(other.product.codes, group) for group in rules().duplicates
    )


def _beside(order: Order, other: Therapy, *, running: bool) -> Iterator[Finding]:
    same, risks = _same(order, other), _risks(order, other, rules().interactions)
    # A statement that the patient takes the drug is no second supply beside its renewal.
    reported = other.medication.order["resourceType"] == "MedicationStatement"
    if same and running and not (reported and any(_same(ended, other) for ended in order.ended)):
        yield order.alert("duplicate", "duplicate", other=other.name)
    for risk in risks:
        yield order.alert("interaction", "interaction", other=other.name, risk=order.say(f"risk.{risk}"))
    if same or risks or not running:
        return
    if _same_class(order, other):
        yield order.alert("duplicate", "same_class", other=other.name)
    for risk in _risks(order, other, rules().cautions):
        yield order.say("check.caution", other=other.name, risk=order.say(f"risk.{risk}"))


def _days_since_stop(stopped: Json) -> int | None:
    changed = changed_at(stopped)
    return (datetime.now(UTC) - changed).days if changed else None


def _washouts(order: Order) -> Iterator[Finding]:
    pairs = [rule for rule in rules().washouts if among(order.product.codes, rule.other)]
    stored = order.chart.search("MedicationRequest", order.patient["id"], status="stopped") if pairs else ()
    earlier = [(Therapy(medication_of(order.chart, found)), _days_since_stop(found)) for found in stored]
    for (other, days), rule in product([*earlier, *((ended, 0) for ended in order.ended)], pairs):
        if (
            days is not None
            and days < rule.days
            and among(other.product.codes, rule.one)
            and not _same(order, other)
        ):
            risk = order.say(f"risk.{rule.risk}")
            yield order.alert("interaction", rule.message, other=other.name, days=rule.days, risk=risk)


def interaction_findings(order: Order) -> Iterator[Finding]:
    yield from _washouts(order)
    unknown = set()
    for other in sorted(order.others, key=lambda other: other.name):
        over = days_since_end(other.medication, order.today)
        if over is not None and over >= _LINGERS:
            continue
        yield from _beside(order, other, running=over is None or over < 0)
        if not other.product.covered:
            unknown.add(other.name)
    if unknown:
        yield order.say("check.unknown_others", names=join(", ", sorted(unknown)))
