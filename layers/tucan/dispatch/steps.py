"""What the stages that run tools share: a tool's context, its events and the audit of its reads."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Literal

from tucan.chart import fhir
from tucan.chart.audit import audit_event
from tucan.chart.interface import Chart, commit_once
from tucan.dispatch.plan import Step
from tucan.dispatch.run import Run
from tucan.models import Json, derived_id
from tucan.store.table import ConflictError, retrying
from tucan.tools.base import ToolContext

Status = Literal["ok", "waiting", "failed", "aborted"]


def tool_context(
    run: Run, today: date, seed: str, patient: Json | None, planned: Sequence[Json] = ()
) -> ToolContext:
    in_visit = patient is not None and patient["id"] == run.session.patient_id
    return ToolContext(
        who=run.turn.who,
        clinic=run.clinic,
        chart=run.chart,
        say=run.say,
        now=run.clinic.now(),
        today=today,
        seed=seed,
        subject=patient,
        encounter=run.session.encounter_id if in_visit else None,
        planned=tuple(planned),
    )


def start_step(run: Run, step: Step) -> None:
    if step.state == "pending":
        run.update(plan=run.plan.with_step(step.but(state="running")))
        run.emit("tool:start", {"stepId": step.id, "name": step.tool})


def end_step(run: Run, step: Step, status: Status, card: Json | None = None) -> None:
    """The state and the event are saved together, so each `tool:start` gets exactly one `tool:complete`."""
    run.update(plan=run.plan.with_step(step.but(state="done" if status == "ok" else "pending")))
    run.emit("tool:complete", {"stepId": step.id, "name": step.tool, "status": status, "card": card})


def _store_audit(chart: Chart, event: Json) -> None:
    """A conflict is a retry finding its own event, or throttling, which must not pass for that."""
    if not commit_once(chart, [event], fhir.reference_to(event)):
        raise ConflictError


def audit_reads(run: Run, reads: Sequence[tuple[str, Json]]) -> None:
    """Record which tools read which patients, before anybody sees what they found."""
    tools_by_patient: dict[str, list[str]] = {}
    for tool, resource in reads:
        tools_by_patient.setdefault(fhir.reference_to(resource), []).append(tool)
    for patient, tools in tools_by_patient.items():
        event_id = derived_id(run.turn.id, patient, *tools)
        event = audit_event(event_id, run.turn.who, run.clinic.now(), "R", tools, [patient])
        retrying(partial(_store_audit, run.chart, event))
