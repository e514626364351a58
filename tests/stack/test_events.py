import base64
import json

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.sandbox import wait_until
from tests.support.servers import PAUSE, call


def exchange(socket, message):
    socket.send(message if isinstance(message, str) else json.dumps(message))
    return json.loads(socket.recv(timeout=60))


def test_a_client_that_reconnects_mid_turn_misses_no_event(doctor, model):
    model.will([PAUSE, call("list-medications")])
    chat = doctor.session(patient="sarah-garcia")
    turn = chat.send("remind me what she swallows")
    chat.until("intent:classified", turn)
    chat.socket.close()
    model.released.set()
    wait_until(lambda: any(event["type"] == "tool:start" for event in chat.stored_events()))
    chat.reconnect()
    chat.until("quick_actions:update", turn)
    assert chat.events == chat.stored_events()
    assert [event["seq"] for event in chat.events] == list(range(1, len(chat.events) + 1))
    assert doctor.call("GET", f"{chat.path}/events?after=3").body["events"] == chat.events[3:]


def test_reconnecting_after_every_event_loses_none(doctor):
    chat = doctor.session(patient="sarah-garcia")
    turns = [chat.send("last a1c") for _ in range(2)]
    while sum(event["type"] == "agent:complete" for event in chat.events) < len(turns):
        chat.events.append(next(chat.stream))
        chat.socket.close()
        chat.reconnect()
    assert chat.events == chat.stored_events()[: len(chat.events)]


def test_the_socket_mirrors_the_http_calls(doctor):
    chat = doctor.session(patient="john-garcia")
    message = {"action": "message", "sessionId": chat.id, "messageId": "m1", "text": "cetirizine 10 mg daily"}
    chat.socket.send(json.dumps(message))
    chat.events.append(next(chat.stream))
    assert chat.reply(chat.events[0]["turnId"]).asks == "confirm-action"
    chat.socket.send(json.dumps({"action": "stop", "sessionId": chat.id}))
    beat = exchange(chat.socket, {"action": "heartbeat", "channel": f"session:{chat.id}"})
    assert beat["data"] == {"latest": len(chat.events)}
    assert doctor.call("GET", chat.path).body["questions"] == []


def test_a_ticket_is_good_once(dev, doctor):
    ticket = doctor.call("POST", "/socket-tickets").body["ticket"]
    with connect(f"{dev.sandbox.socket}?ticket={ticket}") as socket:
        assert socket.response.status_code == 101
    for query in (f"?ticket={ticket}", f"?ticket={ticket[:-48]}{'0' * 48}", "?ticket=x", ""):
        with pytest.raises(InvalidStatus), connect(dev.sandbox.socket + query):
            pass


def test_other_peoples_channels_and_bad_frames_get_an_error_and_no_event(dev, clinic, doctor):
    chat = doctor.session()
    chat.say("hello")
    stranger = dev.new_clinic([]).user("doctor")
    for user in (clinic.user("nurse"), stranger):
        socket = user.socket()
        for frame, code in (
            ({"action": "subscribe", "channel": f"session:{chat.id}"}, "not_found"),
            ({"action": "heartbeat", "channel": f"session:{chat.id}"}, "not_found"),
            ({"action": "subscribe", "channel": "user:sarah-garcia"}, "not_found"),
            ({"action": "subscribe", "channel": "Patient/sarah-garcia"}, "not_found"),
            ({"action": "stop", "sessionId": chat.id}, "not_found"),
            ({"action": "message", "sessionId": chat.id, "messageId": "m", "text": "hi"}, "not_found"),
            ({"action": "dance"}, "invalid_request"),
            ("{not json", "invalid_json"),
        ):
            assert exchange(socket, frame)["data"]["code"] == code, frame
    stranger.close()


def test_no_frame_exceeds_32_kb_and_markup_stays_text(clinic, doctor):
    text = "<img src=x> [a](b) " + "薬" * 20_000
    attachment = {"contentType": "text/plain", "data": base64.b64encode(text.encode()).decode()}
    note = {
        "resourceType": "DocumentReference",
        "id": "long",
        "status": "current",
        "date": "2027-03-21T10:00:00Z",
    }
    clinic.chart.commit(
        [note | {"subject": {"reference": "Patient/john-garcia"}, "content": [{"attachment": attachment}]}]
    )
    chat = doctor.session(patient="john-garcia")
    reply = chat.say("last note")
    assert r"\<img src=x\> \[a\](b)" in reply.text
    assert "shortened" in reply.text
    assert max(len(json.dumps(event, ensure_ascii=False).encode()) for event in reply.events) <= 32_768
