"""A new drug beside the patient's other drugs, and in pregnancy."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta

from tucan.chart import fhir
from tucan.chart.medications import Medication
from tucan.chart.observations import latest_coded
from tucan.models import Json
from tucan.questions import Alert
from tucan.safety.order import Order
from tucan.safety.substances import among, atc_codes, rules, share_a_word

_PREGNANCY_STATUS = "82810-3"
_PREGNANT = re.compile(r"77386006|72892002|Z3[3-5].*|O(09|[12]\d).*")
"""SNOMED CT and ICD-10."""
_TERM = timedelta(weeks=43)


def interaction_alerts(order: Order, others: Sequence[Medication]) -> Iterator[Alert]:
    for other in others:
        codes = atc_codes(other.concepts)
        if order.codes & codes or (not order.codes and share_a_word(order.medication.name, other.name)):
            yield order.alert("duplicate", "duplicate", other=other.name)
            continue
        for rule in rules().interactions:
            if any(
                among(a, rule.one) and among(b, rule.other)
                for a, b in ((order.codes, codes), (codes, order.codes))
            ):
                yield order.alert(
                    "interaction", "interaction", other=other.name, risk=order.say(f"risk.{rule.risk}")
                )


def _is_pregnant(order: Order) -> bool:
    """By an active diagnosis or the latest status, unless that is older than any pregnancy lasts."""
    patient = order.patient["id"]

    def says_so(resource: Json, field: str) -> bool:
        since = fhir.clinical_date(resource)
        recent = since is None or fhir.instant(since).date() > order.today - _TERM
        return recent and any(map(_PREGNANT.fullmatch, fhir.codes(resource.get(field))))

    status = latest_coded(order.chart, patient, [_PREGNANCY_STATUS])
    return bool(status and says_so(status, "valueCodeableConcept")) or any(
        says_so(found, "code") and "active" in fhir.codes(found.get("clinicalStatus"))
        for found in order.chart.search("Condition", patient)
    )


def pregnancy_alerts(order: Order) -> Iterator[Alert]:
    if (
        order.patient.get("gender") != "male"
        and among(order.codes, rules().pregnancy)
        and _is_pregnant(order)
    ):
        yield order.alert("pregnancy", "pregnancy")
