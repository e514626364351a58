"""RunTools runs the stored plan: reads in parallel, writes as one transaction. Escalate makes a Task."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from tucan.changes.change import Ask, Change, Refusal
from tucan.changes.consent import Consent
from tucan.changes.review import Cleared, Proposal, Ungrounded, refusal_if_deceased, review
from tucan.chart import fhir
from tucan.dispatch.patients import Identified, identify, names_nobody, words_for
from tucan.dispatch.plan import Plan, Step
from tucan.dispatch.run import Run
from tucan.dispatch.steps import audit_reads, end_step, start_due_steps, start_step, tool_context
from tucan.dispatch.transitions import Escalate, Fail, Gap, Ok, Suspend, Transition
from tucan.dispatch.writing import settle, write
from tucan.language.voice import plain, shortened
from tucan.models import Json, derived_id
from tucan.questions import ClarifyCandidate, ClarifyField
from tucan.safety.prescribing import Setting
from tucan.threads import each
from tucan.tools.base import Handover, Outcome, Result
from tucan.tools.handover import task_for_a_person
from tucan.tools.registry import catalogue
from tucan.usage import StepUsage

_SECONDS = 45


@dataclass(frozen=True)
class _Ran:
    step: Step
    outcome: Outcome | ClarifyCandidate
    found: Identified | None = None
    ms: int = 0


def _run_step(run: Run, step: Step, planned: Sequence[Json] = ()) -> _Ran:
    started, tool, today = time.perf_counter(), catalogue()[step.tool], run.plan.consent.said_on
    nobody = tool.about == "clinic" or (tool.about == "anyone" and names_nobody(step.subject, run))
    found = None if nobody else identify(step.subject, run, today, confirms=tool.effect == "write")
    if not isinstance(found, Identified | None):
        return _Ran(step, found)
    # The review would refuse this too, but only after the tool's questions had been answered.
    if found and tool.effect == "write" and (refusal := refusal_if_deceased(found.patient, run.say)):
        return _Ran(step, refusal)
    try:
        args = tool.parse(step.args)
    except ValidationError:
        return _Ran(step, Refusal("invalid_request", run.say("refused.too_many")))
    # An earlier step may have changed the patient's own record.
    own = (r for r in reversed(planned) if found and fhir.reference_to(r) == fhir.reference_to(found.patient))
    patient = next(own, found.patient if found else None)
    ctx = tool_context(run, today, derived_id(run.plan.origin, step.id), patient, planned)
    return _Ran(step, tool.run(args, ctx), found, round((time.perf_counter() - started) * 1000))


def _run_steps(run: Run, reads: Sequence[Step], writes: Sequence[Step]) -> list[_Ran]:
    """No tool writes, so all of this can be repeated or abandoned."""
    ran = each(lambda step: _run_step(run, step), reads)
    for step in writes:
        planned = [resource for r in ran if isinstance(r.outcome, Change) for resource in r.outcome.resources]
        ran.append(_run_step(run, step, planned))
        if not isinstance(ran[-1].outcome, Change):
            break  # The steps after it may build on it.
    return ran


def _asking(step: str, ask: Ask) -> Suspend:
    words = plain(ask.question)
    question = (
        ClarifyCandidate(question=words, candidates=ask.options)
        if ask.options
        else ClarifyField(field=ask.field, question=words)
    )
    return Suspend(
        question=question,
        gap=Gap(step=step, field=ask.field, index=ask.index, about=ask.about, adds=ask.adds),
    )


def _obstacle(ran: Sequence[_Ran]) -> Transition | None:
    """A refusal ends the request, so it goes before any question."""
    for each_ran in sorted(ran, key=lambda r: not isinstance(r.outcome, Refusal)):
        match each_ran.outcome:
            case Refusal(code=code, text=text):
                return Fail(code=code, text=text)
            case Handover():
                return Escalate()
            case Ask() as ask:
                return _asking(each_ran.step.id, ask)
            case ClarifyCandidate() as question:
                return Suspend(question=question, gap=Gap(step=each_ran.step.id, field="patient"))
    return None


def _proposal(run: Run, ran: _Ran, change: Change) -> Proposal:
    tool = catalogue()[ran.step.tool]
    return Proposal(
        step=ran.step.id,
        tool=tool.name,
        scope=tool.scope,
        change=change,
        patient=ran.found.patient if ran.found else change.patient,
        doubt=ran.found.doubt if ran.found else None,
        from_model=tool.proposed(ran.step.args) if run.plan.by_model else None,
        mention=ran.step.subject.mention,
    )


def _submit(run: Run, proposals: Sequence[Proposal]) -> Transition | None:
    """Review the proposals and write them, or say what stands in the way."""
    setting = Setting(run.chart, run.clinic, run.turn.who, run.plan.consent.said_on, run.say)
    verdict = run.watch(lambda: review(proposals, run.plan.consent, setting), _SECONDS)
    match verdict:
        case Fail():
            return verdict
        case Refusal(code=code, text=text):
            return Fail(code=code, text=text)
        case Ungrounded(step=step, ask=ask):
            return _asking(step, ask)
        case Cleared():
            write(run, proposals, verdict)
            return None
    # A read-back or a warning shows allergies and medication, whatever the user then decides.
    audit_reads(run, [(proposal.tool, proposal.patient["id"]) for proposal in proposals if proposal.patient])
    return Suspend(question=verdict)


def _record(run: Run, ran: Sequence[_Ran]) -> None:
    results = [(r, r.outcome) for r in ran if isinstance(r.outcome, Result)]
    own = [(r.step.tool, r.found.patient["id"]) for r, _ in results if r.found]
    audit_reads(
        run, [*own, *((r.step.tool, patient) for r, result in results for patient in result.patients)]
    )
    for r in ran:
        step = run.plan.step(r.step.id).but(named=words_for(r.found.patient, run) if r.found else None)
        run.update(plan=run.plan.with_step(step), usage=(*run.turn.usage, StepUsage(step=step.tool, ms=r.ms)))
        if isinstance(r.outcome, Result):
            end_step(run, step.but(text=shortened(r.outcome.text, run.say)), "ok", r.outcome.card)


def run_tools(run: Run) -> Transition:
    settle(run)
    # A plan can outlive its author's role: the answer to a question may come with a new token.
    if any(step.tool not in run.tools for step in run.plan.unfinished):
        return Fail(code="permission_denied", text=run.say("refused.role"))
    reads, writes = start_due_steps(run)
    if run.is_changed:
        run.save()
    ran = run.watch(lambda: _run_steps(run, reads, writes), _SECONDS)
    if isinstance(ran, Fail):
        return ran
    _record(run, ran)
    proposals = [_proposal(run, r, r.outcome) for r in ran if isinstance(r.outcome, Change)]
    if obstacle := _obstacle(ran) or (_submit(run, proposals) if proposals else None):
        return obstacle
    if run.plan.needs_results:
        return Ok(fact="needs-results")
    only_read = not any(step.written for step in run.plan.steps)
    narrated = run.request.purpose.open_question and only_read and not run.turn.who.patient
    return Ok(fact="open-question" if narrated else "none")


def escalate(run: Run) -> Transition:
    """Whatever else the plan would have written is left to that person."""
    words = run.turn.request.text if run.turn.request else run.turn.message.words
    today = run.clinic.now().date()
    plan = run.turn.plan or Plan(origin=run.turn.id, consent=Consent(words=(words,), said_on=today))
    step = next(
        (s for s in plan.steps if s.tool == "hand-over"), Step(id="handover0", tool="hand-over", args={})
    )
    run.update(plan=plan if step in plan.steps else plan.but(steps=(*plan.steps, step)))
    if step.state == "done" or settle(run):
        return Ok()
    start_step(run, step)
    patient = run.open_patient if run.open_patient and not fhir.is_deceased(run.open_patient) else None
    urgent = isinstance(run.turn.ending, Escalate) and run.turn.ending.urgent
    change = task_for_a_person(
        words, tool_context(run, today, derived_id(plan.origin, step.id), patient), urgent=urgent
    )
    return _submit(run, [Proposal(step.id, step.tool, catalogue()[step.tool].scope, change, patient)]) or Ok()
