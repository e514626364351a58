"""Suspender: if the message answers an open question, continue that question's plan."""

from collections.abc import Sequence

from tucan.changes.consent import Overridden
from tucan.dispatch.patients import subject_named
from tucan.dispatch.plan import Plan, Subject
from tucan.dispatch.run import Run
from tucan.dispatch.transitions import Gap, Ok, Suspend, Transition
from tucan.dispatch.turn import Suspension, load_suspensions
from tucan.language.answers import completed, fills, narrowed, picked, with_unit
from tucan.language.portal import time_in
from tucan.language.smalltalk import emergency_in, is_nothing, override_reason_in, remark_in
from tucan.language.voice import plain
from tucan.models import Language
from tucan.questions import (
    DECISIONS,
    Approval,
    Candidate,
    Choice,
    ClarifyCandidate,
    ClarifyField,
    ConfirmAction,
    Decision,
    OverrideWarning,
    Value,
    summary,
)

_LONGEST_ANSWER = 400


def _load(run: Run, task_ids: Sequence[str]) -> list[Suspension]:
    return load_suspensions(run.services.store, run.session, task_ids)


def _with_subject(plan: Plan, gap: Gap, subject: Subject) -> Plan:
    """Settle the patient for every waiting step that names them the same way."""
    asked = plan.step(gap.step).subject
    for step in plan.unfinished:
        if step.subject == asked and (step.id == gap.step or not asked.unclear):
            plan = plan.with_step(step.but(subject=subject))
    return plan


def _with_value(plan: Plan, gap: Gap, answer: str, language: Language) -> Plan:
    if gap.field == "patient":
        return _with_subject(plan, gap, subject_named(answer, language))
    step, said = plan.step(gap.step), "" if is_nothing(answer) else f"{gap.about} {answer}".strip()
    earlier = step.args.get(gap.field, "")
    said = narrowed(said, earlier, language) if isinstance(earlier, str) else said
    value: str | list[str] = completed(said, earlier, language) if gap.adds else said
    if gap.index is not None:
        listed = enumerate(step.args.get(gap.field) or [""])
        value = [(with_unit(old, answer, language) or said) if at == gap.index else old for at, old in listed]
    plan = plan.with_step(step.but(args=step.args | {gap.field: value}))
    return plan.but(consent=plan.consent.but(words=(*plan.consent.words, said)))


def _decided(plan: Plan, asked: Suspend, decision: Decision | None, language: Language) -> Plan:
    match asked.question, decision:
        case ClarifyCandidate(), Choice(candidate_id=entry) if asked.gap and asked.gap.field != "patient":
            return _with_value(plan, asked.gap, entry, language)
        case ClarifyCandidate(), Choice(candidate_id=patient) if asked.gap:
            return _with_subject(
                plan, asked.gap, Subject(chosen=patient, mention=plan.step(asked.gap.step).subject.mention)
            )
        case ClarifyField() | ClarifyCandidate(), Value(value=answer) if asked.gap:
            return _with_value(plan, asked.gap, answer, language)
        case OverrideWarning(warnings=alerts), Approval(reason=str() as reason):
            added = (Overridden(alert=alert, reason=reason) for alert in alerts)
            return plan.but(consent=plan.consent.but(overridden=(*plan.consent.overridden, *added)))
        case ConfirmAction(read_back=read_back), Approval():
            return plan.but(consent=plan.consent.but(approved=read_back))
    return plan  # A yes that does not settle the question, which is therefore asked again.


def _continue(run: Run, suspension: Suspension, decision: Decision | None) -> Transition:
    """With no decision, the plan runs into the same question and asks it again."""
    run.set_session(run.session.without_task(suspension.id))
    run.answer_in(suspension.language)
    if suspension.asked.held and isinstance(decision, Choice):
        if all(task.id != decision.candidate_id for task in run.session.open_tasks):
            return run.fail("stale_task")
        [meant], held = _load(run, [decision.candidate_id]), suspension.asked.held
        typed = _typed_answer(meant, held.value, just_asked=True) if isinstance(held, Value) else None
        return _continue(run, meant, typed or held)
    if suspension.plan is None or (isinstance(decision, Approval) and not decision.approve):
        run.update(remark=run.say("declined"))
        return Ok(fact="replied")
    plan = _decided(suspension.plan, suspension.asked, decision, suspension.language)
    consent = plan.consent.but(spoken=plan.consent.spoken or run.turn.spoken)
    run.update(request=suspension.request, plan=plan.but(consent=consent))
    return Ok(fact="resumed")


def _typed_answer(suspension: Suspension, text: str, *, just_asked: bool) -> Decision | None:
    question, gap = suspension.asked.question, suspension.asked.gap
    if isinstance(question, ClarifyCandidate):
        index = picked(text, [candidate.label for candidate in question.candidates])
        if index is not None:
            return Choice(candidate_id=question.candidates[index].id)
        of_times = gap and gap.field in ("when", "appointment")
        return Value(value=time) if of_times and (time := time_in(text, suspension.language)) else None
    if isinstance(question, OverrideWarning):
        return Approval(approve=True, reason=reason) if (reason := override_reason_in(text)) else None
    if gap is None or not fills(gap.field, text, gap.about, suspension.language, just_asked=just_asked):
        return None
    return Value(value=text)


def _ask_which(run: Run, suspensions: Sequence[Suspension], held: Decision) -> Suspend:
    candidates = tuple(Candidate(id=s.id, label=summary(s.asked.question)) for s in suspensions)
    return Suspend(
        question=ClarifyCandidate(question=plain(run.say("which_question")), candidates=candidates), held=held
    )


def _yes_or_no(run: Run, suspensions: Sequence[Suspension], *, approve: bool, sure: bool) -> Transition:
    questions = [suspension for suspension in suspensions if not suspension.asked.held]
    if not questions:
        return Ok()
    if len(questions) > 1:
        run.answer_in(questions[-1].language)
        return _ask_which(run, questions, Approval(approve=approve))
    if approve and not sure:
        return _continue(run, questions[0], None)
    question = questions[0].asked.question
    if approve and isinstance(question, ClarifyCandidate) and len(question.candidates) == 1:
        return _continue(run, questions[0], Choice(candidate_id=question.candidates[0].id))
    return _continue(run, questions[0], Approval(approve=approve))


def _typed(run: Run, suspensions: Sequence[Suspension], text: str, latest: str | None) -> Transition:
    """`latest` is the question of the turn just before, if that turn asked one."""
    fitting = []
    for suspension in suspensions:
        decision = _typed_answer(suspension, text, just_asked=suspension.id == latest)
        if decision and not suspension.asked.held:
            fitting.append((suspension, decision))
        elif decision and suspension.id == latest:
            return _continue(run, suspension, decision)
    if len(fitting) > 1:
        return _ask_which(run, [suspension for suspension, _ in fitting], Value(value=text))
    return _continue(run, *fitting[0]) if fitting else Ok()


def suspender(run: Run) -> Transition:
    if run.turn.who.patient and emergency_in(run.turn.message.words):
        return Ok()
    if resume := run.turn.message.resume:
        [suspension] = _load(run, [resume.task_id])
        return _continue(
            run, suspension, DECISIONS[suspension.asked.question.form_id].model_validate(resume.decision)
        )
    text = run.turn.message.text or ""
    tasks = [task for task in run.session.open_tasks if task.id in run.turn.seen_tasks]
    if not tasks or len(text) > _LONGEST_ANSWER:
        return Ok()
    suspensions = _load(run, [task.id for task in tasks])
    latest = tasks[-1].id if tasks[-1].turn_number == run.turn.number - 1 else None
    remark, _ = remark_in(text) or (None, None)
    if remark in ("yes", "okay", "no"):
        sure = bool(latest) or (remark == "yes" and not any(task.in_doubt for task in tasks))
        return _yes_or_no(run, suspensions, approve=remark != "no", sure=sure)
    return Ok() if remark else _typed(run, suspensions, text, latest)
