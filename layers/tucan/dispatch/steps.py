"""What the stages that run tools share: a tool's context, its events and the audit of its reads."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Literal

from tucan import metrics
from tucan.chart import fhir
from tucan.chart.audit import MAX_PATIENTS, audit_event
from tucan.chart.interface import commit_once
from tucan.chart.own_record import seen_by
from tucan.chart.pending import with_pending
from tucan.clinics.messengers import invite
from tucan.dispatch.plan import Step
from tucan.dispatch.run import Run
from tucan.models import Json, derived_id
from tucan.tools.base import Form, ToolContext

Status = Literal["ok", "waiting", "failed", "aborted"]


def _forms(run: Run) -> list[Form]:
    from tucan.flow.scenarios import forms_of  # Most turns never need the form engine.

    return forms_of(run.services.store, run.clinic.id)


def tool_context(
    run: Run, today: date, seed: str, patient: Json | None, planned: Sequence[Json] = ()
) -> ToolContext:
    in_visit = patient is not None and patient["id"] == run.session.patient_id
    return ToolContext(
        who=run.turn.who,
        clinic=run.clinic,
        chart=with_pending(seen_by(run.turn.who, run.chart), planned),
        say=run.say,
        now=run.clinic.now(),
        today=today,
        seed=seed,
        subject=patient,
        encounter=run.session.encounter_id if in_visit else None,
        discreet=run.agent.discreet,
        invite=partial(invite, run.services.store, run.clinic.id),
        forms=partial(_forms, run),
    )


def start_step(run: Run, step: Step) -> None:
    if step.state == "pending":
        run.update(plan=run.plan.with_step(step.but(state="running")))
        run.emit("tool:start", {"stepId": step.id, "name": step.tool})


def start_due_steps(run: Run) -> tuple[list[Step], list[Step]]:
    """The reads and the writes that can run now. Writes wait while the model has more to plan."""
    waiting = run.plan.unfinished
    reads = [step for step in waiting if run.tools[step.tool].effect == "read"]
    writes = [step for step in waiting if step not in reads and not run.plan.needs_results]
    for step in (*reads, *writes):
        start_step(run, step)
    return reads, writes


def end_step(run: Run, step: Step, status: Status, card: Json | None = None) -> None:
    """The state and the event are saved together, so each `tool:start` gets exactly one `tool:complete`."""
    run.update(plan=run.plan.with_step(step.but(state="done" if status == "ok" else "pending")))
    result = {"status": status, "card": card, "text": step.text if card else ""}
    run.emit("tool:complete", {"stepId": step.id, "name": step.tool, **result})
    run.count(metrics.TOOL_CALLS, of=status, tool=step.tool)


def audit_reads(run: Run, reads: Sequence[tuple[str, str]]) -> None:
    """Record which tools read which patients, by id, before anybody sees what they found."""
    tools_by_patient: dict[str, dict[str, None]] = {}
    for tool, patient in reads:
        tools_by_patient.setdefault(f"Patient/{patient}", {})[tool] = None
    alike: dict[tuple[str, ...], list[str]] = {}
    for patient, names in tools_by_patient.items():
        alike.setdefault(tuple(names), []).append(patient)
    for tools, patients in alike.items():
        for at in range(0, len(patients), MAX_PATIENTS):
            some = patients[at : at + MAX_PATIENTS]
            event_id = derived_id(run.turn.id, *some, *tools)
            event = audit_event(event_id, run.turn.who, run.clinic.now(), "R", tools, some)
            commit_once(run.chart, [event], fhir.reference_to(event))
