"""Report: end the turn with its one `agent:complete`. QuickActions: what to offer next."""

from datetime import UTC, datetime

from tucan.agents.quick_actions import follow_ups
from tucan.chart.files import printout_of
from tucan.dispatch.plan import Step
from tucan.dispatch.run import OvertakenError, Run
from tucan.dispatch.stages.opening import emergency, resolve_turn
from tucan.dispatch.stages.run_tools import escalate
from tucan.dispatch.steps import Status, end_step
from tucan.dispatch.transitions import Ending, Escalate, Fail, Ok, Suspend, Transition
from tucan.dispatch.turn import SUSPENSION_LIFETIME, Suspension
from tucan.dispatch.wording import in_words
from tucan.dispatch.writing import settle_at_last
from tucan.language.voice import Markdown, join
from tucan.models import Json
from tucan.questions import as_form
from tucan.sessions import Exchange, OpenTask
from tucan.store.records import epoch
from tucan.telemetry import log_fault
from tucan.usage import total

_DELTA_CHARACTERS = 5000
_INTERRUPTIONS = ("aborted", "deadline_exceeded", "internal_error", "chart_unavailable")


def _steps(run: Run) -> tuple[Step, ...]:
    return run.turn.plan.steps if run.turn.plan else ()


def _ending(run: Run) -> Ending | None:
    """None if all went well. An interruption that came too late to prevent anything is not a failure."""
    turn = run.turn
    uncertain = isinstance(turn.ending, Fail) and turn.ending.code == "commit_uncertain"
    ending = run.fail("aborted") if run.stopped and not uncertain else turn.ending
    finished = (
        turn.plan is not None
        and bool(turn.plan.steps)
        and not (turn.plan.unfinished or turn.plan.needs_results)
    )
    if isinstance(ending, Fail) and ending.code in _INTERRUPTIONS and finished:
        return turn.ending if isinstance(turn.ending, Escalate) else None
    return ending


def _reply(run: Run, ending: Ending | None, *, whole: bool = True) -> Markdown:
    """Unless it is `whole`, it leaves out what the cards and the question's form say."""
    turn = run.turn
    results = [step.text for step in _steps(run) if whole and not step.shown]
    results = [turn.streamed] if turn.narrated else results
    closing = ending.text if isinstance(ending, Fail) else ""
    if isinstance(ending, Suspend):
        closing = in_words(ending.question, run.say) if whole else ""
    elif run.stopped and ending is None and any(step.written for step in _steps(run)):
        closing = run.say("stopped_too_late")
    return join("\n\n", [Markdown(part) for part in (turn.remark, *results, closing)])


def _suspend(run: Run, asked: Suspend) -> None:
    turn, task = run.turn, run.turn.task_id
    plan = turn.plan and turn.plan.but(
        steps=tuple(step.but(shown=step.state == "done") for step in turn.plan.steps)
    )
    run.add(
        Suspension(
            id=task,
            clinic=run.clinic.id,
            session_id=run.session.id,
            asked=asked,
            language=turn.language,
            request=turn.request,
            plan=plan,
        )
    )
    # A patient who leaves a question unanswered has moved on, and their "yes" is for the latest.
    session = run.session.but(tasks=()) if turn.who.patient else run.session
    run.set_session(
        session.with_task(OpenTask(id=task, expires=epoch() + SUSPENSION_LIFETIME, turn_number=turn.number))
    )
    run.emit("workflow:suspended", as_form(task, asked.question))


def _completion(run: Run, ending: Ending | None, text: str) -> Json:
    files = run.services.files(run.clinic.id)
    printed = [step.printout for step in _steps(run) if step.printout]
    return {
        "outcome": ending.kind if ending else "ok",
        "aborted": run.stopped,
        "text": text,
        "prose": _reply(run, ending, whole=False),
        "written": [reference for step in _steps(run) for reference in step.written],
        "documents": [
            {"reference": reference, "url": files.link(printout_of(reference))} for reference in printed
        ],
        **({"error": {"code": ending.code}} if isinstance(ending, Fail) else {}),
        "usage": total(run.turn.usage),
        "models": list(dict.fromkeys(step.model for step in run.turn.usage if step.model)),
    }


def _see_to_an_emergency(run: Run) -> None:
    """A turn that broke down may not have screened its message, or not have told the practice."""
    failure = run.turn.ending
    broke_down = isinstance(failure, Fail) and failure.code in ("internal_error", "deadline_exceeded")
    if not (broke_down and (urgent := emergency(run))) or run.stopped:
        return
    run.update(ending=urgent)
    try:
        escalate(run)
    except OvertakenError:
        raise
    except Exception as fault:  # The advice has to go out, whatever became of the Task.
        log_fault(fault)
    if not any(step.written for step in _steps(run)):
        run.update(ending=failure)


def report(run: Run) -> Transition:
    """The events, the history entry, any question and the move to the next turn are one transaction."""
    _see_to_an_emergency(run)
    settle_at_last(run)
    ending = _ending(run)
    status: Status = "aborted" if run.stopped else "waiting" if isinstance(ending, Suspend) else "failed"
    for step in _steps(run):
        if step.state == "running":
            end_step(run, step, status)
    turn, text = run.turn, _reply(run, ending)
    rest = text.removeprefix(turn.streamed) if text.startswith(turn.streamed) else f"\n\n{text}"
    for at in range(0, len(rest), _DELTA_CHARACTERS):
        run.emit("text:delta", {"text": rest[at : at + _DELTA_CHARACTERS], "final": True})
    if turn.request and not turn.request.commands and turn.request.text == turn.message.text:
        run.set_session(run.session.doubting_tasks())
    if isinstance(ending, Suspend):
        _suspend(run, ending)
    completion = _completion(run, ending, text)
    run.emit("agent:complete", completion)
    run.add(
        Exchange(
            clinic=run.clinic.id,
            session_id=run.session.id,
            number=turn.number,
            turn_id=turn.id,
            at=datetime.now(UTC),
            message=turn.message.model_dump(mode="json", exclude_none=True),
            reply=completion,
            steps=tuple(step.wire() for step in turn.usage),
        )
    )
    run.update(complete=True)
    strayed = any(step.named for step in _steps(run)) if _steps(run) else run.session.strayed
    run.set_session(run.session.advance().but(strayed=strayed))
    return Ok(fact="none" if run.stopped or isinstance(ending, Suspend | Escalate) else "wants-follow-ups")


def report_fault(run: Run) -> Transition:
    """End a turn whose stage kept failing or whose execution was lost."""
    if run.turn.last is None:
        resolve_turn(run)
    settle_at_last(run)
    handed_over = isinstance(run.turn.ending, Escalate) and any(step.written for step in _steps(run))
    if not (handed_over or isinstance(run.turn.ending, Suspend | Fail)):
        run.update(ending=run.fail("internal_error"))
    return report(run)


def quick_actions(run: Run) -> Transition:
    patient = next((step.named for step in reversed(_steps(run)) if step.named), None)
    actions = follow_ups(
        run.tools, [step.tool for step in _steps(run)], run.session.quick_actions, patient, run.say
    )
    run.set_session(run.session.but(quick_actions=tuple(action["id"] for action in actions)))
    run.emit("quick_actions:update", {"actions": actions})
    return Ok()
