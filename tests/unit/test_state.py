"""Sessions, streams, tickets and frames."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tucan.channels import tickets
from tucan.clinics.roles import Principal
from tucan.clinics.tokens import Bearer
from tucan.events.channels import Draft, Subscriber, load_stream, subscribe
from tucan.events.sockets import MAX_FRAME_BYTES, frame
from tucan.sessions import MAX_OPEN_TASKS, OpenTask, Session
from tucan.store.records import epoch
from tucan.store.table import ConflictError

NEW = Session(id="s", clinic="c", user="u", agent_type="clinical", created_at="2027-03-22T09:00:00Z")


@given(st.lists(st.sampled_from(["send", "finish", "suspend", "stop"]), max_size=40))
def test_turns_finish_in_order_and_stop_takes_exactly_those_sent_before_it(actions):
    session, finished, stopped = NEW, [], set()
    for action in actions:
        if action == "send":
            session = session.enqueue(str(session.turns + 1))
        elif action == "stop":
            stopped.update(session.queue)
            session = session.stop()
            assert session.open_tasks == ()
        elif session.queue:
            turn = session.queue[0]
            assert (int(turn) <= session.stopped_through) == (turn in stopped)
            if action == "suspend":
                session = session.with_task(OpenTask(id=turn, expires=epoch() + 60, turn_number=int(turn)))
            finished.append(turn)
            session = session.advance()
        assert (session.due_at() is not None) == bool(session.queue)
        assert len(session.tasks) <= MAX_OPEN_TASKS
    assert [*finished, *session.queue] == [str(number) for number in range(1, session.turns + 1)]


def test_an_expired_question_is_not_open():
    assert NEW.with_task(OpenTask(id="t", expires=epoch() - 1, turn_number=1)).open_tasks == ()


def test_a_publisher_that_has_not_seen_a_new_subscriber_cannot_number_an_event(services):
    store = services.store
    stale, _ = load_stream(store, "c", "s").append("turn", [Draft("agent:start", {})])
    subscribe(store, "c", "s", Subscriber(connection="live", channel="s", expires=epoch() + 60))
    subscribe(store, "c", "s", Subscriber(connection="expired", channel="s", expires=epoch() - 1))
    with pytest.raises(ConflictError):
        store.commit(store.save(stale))
    assert [subscriber.connection for subscriber in load_stream(store, "c", "s").listening] == ["live"]


def test_a_ticket_expires_before_dynamodb_deletes_it(services, monkeypatch):
    bearer = Bearer(principal=Principal(clinic="c.1", user="u", role="nurse"), expires=0)
    fresh, old = (tickets.issue_ticket(services.store, bearer) for _ in range(2))
    assert tickets.redeem_ticket(services.store, fresh) == bearer
    monkeypatch.setattr(tickets, "epoch", lambda: epoch() + tickets.LIFETIME + 1)
    assert tickets.redeem_ticket(services.store, old) is None


@given(st.dictionaries(st.sampled_from("abcde"), st.integers(0, 20_000)))
def test_a_frame_fits_and_names_what_it_left_out(sizes):
    encoded = frame({"seq": 1, "data": {name: "é" * size for name, size in sizes.items()}})
    message = json.loads(encoded)
    assert len(encoded) <= MAX_FRAME_BYTES
    assert sorted([*message["data"], *message.get("omitted", [])]) == sorted(sizes)
