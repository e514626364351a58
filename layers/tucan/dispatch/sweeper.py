"""The sweeper starts turns that never started and ends those that are overdue."""

import secrets

from tucan.dispatch.accept import running_turn, start_turn
from tucan.dispatch.engine import StageCall, advance
from tucan.dispatch.services import Services
from tucan.dispatch.stages import TOOLS
from tucan.dispatch.turn import DEADLINE, Turn
from tucan.sessions import START_GRACE, Session
from tucan.store.records import epoch
from tucan.store.table import ConflictError
from tucan.telemetry import log_fault

_LAST_HOP = 2000
"""Above that of the state machine's own fault report."""


def _sweep_session(services: Services, session: Session, *, lost: bool) -> None:
    store, ref = services.store, running_turn(session)
    turn = store.get(Turn, Turn.key_of(ref.clinic, ref.session, ref.turn))
    if turn is None or turn.complete:
        return
    overdue = epoch() > session.running_since + DEADLINE + START_GRACE
    if turn.lease is None and not overdue:
        start_turn(services, session)
    elif overdue or lost:
        lease = secrets.token_hex(16)
        store.commit(store.save(turn.but(lease=lease)))
        advance(services, TOOLS, StageCall(stage="ReportFault", turn=ref, lease=lease, hop=_LAST_HOP))


def sweep(services: Services, *, executions_lost: bool = False) -> int:
    """Returns how many sessions were due.

    `executions_lost` says that no execution is running, as after a restore, so nothing is waited for.
    """
    due = list(services.store.due(Session, epoch() + (START_GRACE if executions_lost else 0)))
    for session in due:
        try:
            if session.queue:
                _sweep_session(services, session, lost=executions_lost)
        except ConflictError:
            continue  # The turn moved, so its execution is alive.
        except Exception as fault:  # One stuck turn must not hold up the rest.
            log_fault(fault)
    return len(due)
