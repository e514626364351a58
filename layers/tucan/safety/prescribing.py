"""All the checks on a MedicationRequest."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from tucan.chart.errata import voided
from tucan.chart.interface import Chart
from tucan.chart.medications import medication_of
from tucan.chart.pending import with_pending
from tucan.clinics.clinic import Clinic
from tucan.clinics.roles import Principal
from tucan.language.voice import Markdown, Voice
from tucan.models import Json
from tucan.questions import Alert
from tucan.safety.allergies import allergy_findings
from tucan.safety.checker import checker_findings
from tucan.safety.doses import dose_findings
from tucan.safety.interactions import interaction_findings
from tucan.safety.kidneys import kidney_findings
from tucan.safety.order import Order, Therapy
from tucan.safety.pregnancy import pregnancy_findings
from tucan.safety.remarks import remark_findings

_CHECKS = (
    allergy_findings,
    dose_findings,
    kidney_findings,
    interaction_findings,
    pregnancy_findings,
    remark_findings,
)


@dataclass(frozen=True)
class Findings:
    alerts: tuple[Alert, ...]
    notes: tuple[Markdown, ...]
    """For the read-back: the allergies, and whatever was not checked."""


@dataclass(frozen=True)
class Setting:
    """Where, when and by whom a prescription is made."""

    chart: Chart
    clinic: Clinic
    who: Principal
    today: date
    say: Voice


def check_prescription(request: Json, patient: Json, alongside: Sequence[Json], setting: Setting) -> Findings:
    """`alongside` is what the same request writes for this patient besides. It counts as already written."""
    chart = with_pending(setting.chart, [*alongside, voided(request)])
    ended = tuple(
        Therapy(medication_of(chart, resource))
        for resource in alongside
        if resource["resourceType"] in ("MedicationRequest", "MedicationStatement")
        and resource.get("status") in ("stopped", "completed", "cancelled")
    )
    order = Order(medication_of(chart, request), patient, chart, ended, setting.today, setting.say)
    found = [finding for check in _CHECKS for finding in check(order)]
    if setting.clinic.checker:
        found += checker_findings(order, setting.clinic.checker, setting.who)
    found = list(dict.fromkeys(found))
    return Findings(
        tuple(finding for finding in found if isinstance(finding, Alert)),
        tuple(finding for finding in found if isinstance(finding, Markdown)),
    )
