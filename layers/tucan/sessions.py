"""Sessions: whose they are, which turn runs, which wait, and which questions are open.

Whatever Stop, a new message and an ending turn can race over is in this one record, so its revision
settles every such race.
"""

import secrets
import time
from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from tucan.clinics.roles import Principal
from tucan.errors import not_found
from tucan.models import Json, Language, Model
from tucan.store.records import Record, Store, epoch, parse
from tucan.store.table import LAST, Item, Key

AgentType = Literal["clinical", "scheduling", "document", "admin", "operator", "portal", "messenger"]

START_GRACE = 15
"""Seconds that a turn's execution has to start before the sweeper looks at it."""
MAX_OPEN_TASKS = 10
_TITLE = 80


class OpenTask(Model):
    id: str
    expires: int
    turn_number: int
    in_doubt: bool = False
    """Something that was not plain shorthand came after it, and may have been a correction."""


class Session(Record):
    is_conversation = True

    id: str
    clinic: str
    user: str
    agent_type: AgentType
    created_at: datetime
    patient_id: str | None = None
    encounter_id: str | None = None
    language: Language | None = None
    title: str = ""
    """How its first message begins."""
    closed: bool = False
    turns: int = 0
    """How many messages were accepted. Turns are numbered from 1."""
    queue: tuple[str, ...] = ()
    """The running turn, then the waiting ones."""
    running_since: int = 0
    stopped_through: int = 0
    tasks: tuple[OpenTask, ...] = ()
    quick_actions: tuple[str, ...] = ()
    strayed: bool = False
    """The last request was about somebody other than the open chart."""

    @staticmethod
    def key_of(clinic: str, user: str, session: str) -> Key:
        """The owner is part of the key, so nobody else's lookup can find the session."""
        return Key(f"{clinic}#user#{user}", f"session#{session}")

    @property
    def key(self) -> Key:
        return self.key_of(self.clinic, self.user, self.id)

    def due_at(self) -> int | None:
        return self.running_since + START_GRACE if self.queue else None

    @property
    def open_tasks(self) -> tuple[OpenTask, ...]:
        return tuple(task for task in self.tasks if task.expires > epoch())

    def enqueue(self, turn_id: str, text: str = "") -> "Session":
        since, title = self.running_since if self.queue else epoch(), self.title or text.strip()[:_TITLE]
        return self.but(turns=self.turns + 1, queue=(*self.queue, turn_id), running_since=since, title=title)

    def advance(self) -> "Session":
        return self.but(queue=self.queue[1:], running_since=epoch())

    def stop(self) -> "Session":
        return self.but(stopped_through=self.turns, tasks=())

    def with_task(self, task: OpenTask) -> "Session":
        return self.but(tasks=(*self.open_tasks, task)[-MAX_OPEN_TASKS:])

    def doubting_tasks(self) -> "Session":
        return self.but(tasks=tuple(task.but(in_doubt=True) for task in self.tasks))

    def without_task(self, task_id: str) -> "Session":
        return self.but(tasks=tuple(task for task in self.tasks if task.id != task_id))


def part_key(clinic: str, session: str, name: str) -> Key:
    """The key of a session's turn, suspension or history entry."""
    return Key(f"{clinic}#session#{session}", name)


class Exchange(Record):
    """One entry of a session's history."""

    is_conversation = True

    clinic: str
    session_id: str
    number: int
    turn_id: str
    at: datetime
    message: Json
    reply: Json
    """The data of the turn's `agent:complete`."""
    steps: tuple[Json, ...]

    @property
    def key(self) -> Key:
        return part_key(self.clinic, self.session_id, f"history#{self.number:010d}")


def new_session_id() -> str:
    """Sorts by creation time."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(9)}"


def own_session(who: Principal, item: Item | None) -> Session:
    session = parse(Session, item) if item else None
    if session is None or (who.patient and session.patient_id != who.patient):
        raise not_found("session")
    return session


def load_session(store: Store, who: Principal, session_id: str) -> Session:
    return own_session(who, *store.table.get([Session.key_of(who.clinic, who.user, session_id)]))


def sessions_before(store: Store, who: Principal, before: str | None, page: int) -> Iterator[Session]:
    """A user's sessions, newest first."""
    low, high = (Session.key_of(who.clinic, who.user, end) for end in ("", before or LAST))
    found = store.between(Session, low, high, descending=True, page=page + 1)
    return (session for session in found if session.id != before)


def history_before(store: Store, session: Session, before: int, page: int) -> Iterator[Exchange]:
    """The finished turns numbered below `before`, newest first."""
    low, high = (part_key(session.clinic, session.id, f"history#{end:010d}") for end in (0, before - 1))
    return store.between(Exchange, low, high, descending=True, page=page)


def history_of(store: Store, clinic: str, session: str) -> Iterator[Exchange]:
    """Oldest first."""
    return store.between(Exchange, *(part_key(clinic, session, f"history#{end}") for end in ("", LAST)))
