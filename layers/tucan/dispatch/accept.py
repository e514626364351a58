"""What callers do to a session. Every channel enters the dispatcher here."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime
from functools import reduce
from http import HTTPStatus

from botocore.exceptions import BotoCoreError, ClientError
from pydantic import ValidationError

from tucan import aws
from tucan.agents.templates import template
from tucan.chart import fhir
from tucan.chart.interface import read_one
from tucan.clinics.clinic import load_clinic
from tucan.clinics.roles import Principal
from tucan.dispatch.services import Services
from tucan.dispatch.turn import Message, Resume, Turn, TurnRef, load_suspensions
from tucan.errors import RefusedError, conflict, forbidden, invalid, not_found
from tucan.models import FhirId, Language, Model, derived_id, first_fault
from tucan.questions import DECISIONS, Choice, ClarifyCandidate
from tucan.sessions import AgentType, Session, load_session, new_session_id, own_session
from tucan.store.table import retrying
from tucan.telemetry import log_fault, working_on

MAX_QUEUED = 50


class NewSession(Model):
    agent_type: AgentType
    patient_id: FhirId | None = None
    encounter_id: FhirId | None = None
    language: Language | None = None


def open_session(services: Services, who: Principal, wanted: NewSession) -> Session:
    load_clinic(services.store, who.clinic)
    if not template(wanted.agent_type).admits(who.role):
        raise forbidden(f"The agent type {wanted.agent_type} is for staff.")
    chart, patient = services.chart(who.clinic), wanted.patient_id or who.patient
    if patient and not (who.may_see(patient) and read_one(chart, f"Patient/{patient}")):
        raise not_found("patient")
    if wanted.encounter_id:
        visit = read_one(chart, f"Encounter/{wanted.encounter_id}")
        visitors = fhir.patients_of(visit) if visit else []
        if not visitors or patient not in (None, *visitors):
            raise not_found("encounter for this patient")
        patient = visitors[0]
    session = Session(
        id=new_session_id(),
        clinic=who.clinic,
        user=who.user,
        agent_type=wanted.agent_type,
        created_at=datetime.now(UTC),
        patient_id=patient,
        encounter_id=wanted.encounter_id,
        language=wanted.language,
    )
    services.store.commit(services.store.save(session))
    return session


def running_turn(session: Session) -> TurnRef:
    return TurnRef(clinic=session.clinic, user=session.user, session=session.id, turn=session.queue[0])


def start_turn(services: Services, session: Session) -> None:
    """Start the session's first queued turn. Twice does no harm, and if this fails the sweeper does it."""
    try:
        aws.step_functions().start_execution(
            stateMachineArn=services.settings.turn_machine, input=running_turn(session).model_dump_json()
        )
    except (BotoCoreError, ClientError) as fault:
        log_fault(fault)


def _use_up(services: Services, session: Session, resume: Resume) -> Session:
    """Close the question in the transaction that accepts its answer, so that it is answered once."""
    found = load_suspensions(services.store, session, [resume.task_id])
    if not found:
        raise not_found("task in this session")
    if all(task.id != resume.task_id for task in session.open_tasks):
        raise conflict("stale_task", "This question was already answered, was stopped or has expired.")
    question = found[0].asked.question
    try:
        decision = DECISIONS[question.form_id].model_validate(resume.decision)
    except ValidationError as error:
        raise invalid(f"resume.decision, for {question.form_id}: {first_fault(error.errors())}") from None
    offered = (
        [candidate.id for candidate in question.candidates] if isinstance(question, ClarifyCandidate) else []
    )
    if isinstance(decision, Choice) and decision.candidate_id not in offered:
        raise invalid("resume.decision.candidateId: not one of the candidates")
    return session.without_task(resume.task_id)


def accept(
    services: Services,
    who: Principal,
    session_id: str,
    message: Message,
    *,
    spoken: bool = False,
    shown: Collection[str] | None = None,
) -> str:
    """Store a message and see that its turn runs. Returns the turn's id, the same for the same message id.

    `shown` are the questions that had reached the sender, for a channel that can lag.
    """
    store, turn_id = services.store, derived_id(session_id, message.message_id)

    working_on(clinic=who.clinic, turn=turn_id)

    def enqueue() -> Session:
        keys = [
            Session.key_of(who.clinic, who.user, session_id),
            Turn.key_of(who.clinic, session_id, turn_id),
        ]
        stored, is_repeat = store.table.get(keys)
        session = own_session(who, stored)
        if is_repeat:
            return session
        if session.closed:
            raise conflict("session_closed", "The session is closed.")
        if len(session.queue) >= MAX_QUEUED:
            raise RefusedError(
                HTTPStatus.TOO_MANY_REQUESTS, "too_many_waiting", f"{MAX_QUEUED} messages are waiting."
            )
        seen = tuple(task.id for task in session.open_tasks if shown is None or task.id in shown)
        session = _use_up(services, session, message.resume) if message.resume else session
        session = session.enqueue(turn_id, message.text or "")
        turn = Turn(
            id=turn_id,
            session_id=session_id,
            number=session.turns,
            who=who,
            message=message,
            accepted_at=datetime.now(UTC),
            seen_tasks=seen,
            spoken=spoken,
        )
        store.commit(store.save(session), store.save(turn))
        return session

    session = retrying(enqueue)
    if session.queue[:1] == (turn_id,):
        start_turn(services, session)
    return turn_id


def _change(
    services: Services, who: Principal, session_id: str, change: Callable[[Session], Session]
) -> None:
    store = services.store
    retrying(lambda: store.commit(store.save(change(load_session(store, who, session_id)))))


def stop(services: Services, who: Principal, session_id: str) -> None:
    """Abort the running and the waiting turns and drop the open questions. Later messages run as usual."""
    _change(services, who, session_id, Session.stop)


def dismiss(services: Services, who: Principal, session_id: str, task_ids: Collection[str]) -> None:
    """Drop these questions unanswered, if they are still open."""
    _change(services, who, session_id, lambda session: reduce(Session.without_task, task_ids, session))


def close(services: Services, who: Principal, session_id: str) -> None:
    _change(services, who, session_id, lambda session: session.stop().but(closed=True))
