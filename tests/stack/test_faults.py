"""Slow and failing stores, and repeated or lost executions, all injected from outside the product."""

import json

import pytest

from tests.support.sandbox import make_overdue, wait_until
from tests.support.servers import Saboteur
from tucan import aws
from tucan.clinics.roles import Principal
from tucan.dispatch.accept import accept
from tucan.dispatch.turn import Message
from tucan.sessions import START_GRACE

CHART_READ = ("AllergyIntolerance", "KeyConditionExpression")
CHART_COMMIT = ("TransactItems", "#Provenance/")
CLAIM = ("TransactItems", "committing")


@pytest.fixture(scope="module")
def proxied(shared_dev):
    with Saboteur(shared_dev.sandbox.api) as proxy, shared_dev.tools_through(proxy.url):
        yield proxy


@pytest.fixture
def store(proxied):
    yield proxied
    proxied.on("no request")


@pytest.fixture
def chat(doctor):
    return doctor.session(patient="john-garcia")


def approve(chat, store, *words, **how):
    """Get as far as a read-back, arm the fault, and approve."""
    asked = chat.say("cetirizine 10 mg daily")
    store.on(*words, **how)
    turn = chat.send(resume=chat.resume(asked, approve=True))
    assert store.reached.wait(30)
    return turn


def orders(clinic):
    return [f"MedicationRequest/{order['id']}" for order in clinic.new("MedicationRequest", "john-garcia")]


def test_stop_during_a_slow_tool_ends_the_turn_without_waiting_for_it(clinic, chat, store):
    turn = approve(chat, store, *CHART_READ)
    chat.stop()
    reply = chat.reply(turn)
    store.released.set()
    assert (reply.aborted, reply.written) == (True, [])
    assert [done["status"] for done in reply.of("tool:complete")] == ["aborted"]
    chat.say("thanks")
    assert orders(clinic) == []


def test_stop_just_before_the_claim_wins(clinic, chat, store):
    turn = approve(chat, store, *CLAIM)
    chat.stop()
    store.released.set()
    assert (chat.reply(turn).aborted, chat.reply(turn).written, orders(clinic)) == (True, [], [])


def test_stop_after_the_claim_loses_and_the_reply_says_the_order_was_placed(clinic, chat, store):
    turn = approve(chat, store, *CHART_COMMIT)
    chat.stop()
    store.released.set()
    reply = chat.reply(turn)
    assert (reply.aborted, reply.outcome, len(reply.written)) == (True, "ok", 1)
    assert reply.written == orders(clinic)
    assert "Prescribed" in reply.text


def test_a_crash_after_the_claim_gives_one_order_and_one_ending(clinic, chat, store):
    reply = chat.reply(approve(chat, store, *CLAIM, do="lose"))
    assert (reply.outcome, len(reply.written), len(reply.documents)) == ("ok", 1, 1)
    assert reply.written == orders(clinic)
    chat.say("thanks")
    assert [event["type"] for event in chat.stored_events()].count("agent:complete") == 3
    inbox = clinic.user("patient", "john", patient="john-garcia").socket()
    inbox.send(json.dumps({"action": "heartbeat", "channel": "user:john"}))
    assert json.loads(inbox.recv(30))["data"] == {"latest": 1}


def test_an_unreadable_chart_is_a_typed_failure_and_never_no_allergies(dev, clinic, chat, store):
    reply = chat.reply(approve(chat, store, *CHART_READ, do="fail", times=99))
    assert (reply.outcome, reply.code, orders(clinic)) == ("fail", "internal_error", [])
    logged = (dev.home / "sandbox.log").read_text()
    assert " in RunTools: " in logged
    assert "table.py:" in logged


@pytest.mark.parametrize("do", ["throttle", "lose"])
def test_a_read_is_audited_once_even_if_its_audit_meets_a_fault(clinic, chat, store, do):
    store.on("TransactItems", "#AuditEvent/", do=do)
    assert "5.5" in chat.say("last a1c").text
    assert (store.reached.is_set(), len(list(clinic.chart.search("AuditEvent", "john-garcia")))) == (True, 1)


def test_a_second_copy_of_an_execution_changes_nothing(dev, clinic, chat, store):
    turn = approve(chat, store, *CHART_READ)
    machine, ref = (
        aws.step_functions(),
        {"clinic": clinic.id, "user": "doctor", "session": chat.id, "turn": turn},
    )

    def run_a_copy():
        arn = machine.start_execution(
            stateMachineArn=dev.sandbox.outputs["TurnMachine"], input=json.dumps(ref)
        )["executionArn"]
        wait_until(lambda: machine.describe_execution(executionArn=arn)["status"] == "SUCCEEDED")

    run_a_copy()
    store.released.set()
    assert chat.until("quick_actions:update", turn).written == orders(clinic)
    run_a_copy()
    assert (len(orders(clinic)), chat.stored_events()) == (1, chat.events)


def test_the_sweeper_finishes_a_claimed_commit_and_the_stalled_copy_adds_nothing(dev, clinic, chat, store):
    turn = approve(chat, store, *CHART_COMMIT)
    waiting = chat.send("list medications")
    dev.invoke("Sweeper", {})
    assert orders(clinic) == []
    make_overdue(clinic, chat)
    dev.invoke("Sweeper", {})
    assert (chat.reply(turn).outcome, len(chat.reply(turn).written)) == ("ok", 1)
    store.released.set()
    assert chat.reply(waiting).text.count("Cetirizine") == 1
    assert chat.reply(turn).written == orders(clinic)


def test_the_sweeper_fences_a_stalled_copy_that_had_not_claimed(dev, clinic, chat, store):
    turn = approve(chat, store, *CLAIM)
    make_overdue(clinic, chat)
    dev.invoke("Sweeper", {})
    assert chat.reply(turn).code == "internal_error"
    store.released.set()
    chat.say("thanks")
    assert orders(clinic) == []


def test_the_sweeper_starts_a_turn_whose_execution_never_started(dev, clinic, chat):
    """The operator's services know no state machine, so this accept stores the turn and cannot start it."""
    who = Principal(clinic=clinic.id, user="doctor", role="doctor")
    turn = accept(dev.sandbox.services, who, chat.id, Message(message_id="m", text="last a1c"))
    assert chat.stored_events() == []
    make_overdue(clinic, chat, by=START_GRACE)
    dev.invoke("Sweeper", {})
    assert "5.5" in chat.reply(turn).text


def test_a_patients_emergency_gets_112_and_its_task_from_a_turn_that_never_ran(dev, clinic):
    chat = clinic.user("patient", "john", patient="john-garcia").session("portal")
    who = Principal(clinic=clinic.id, user="john", role="patient", patient="john-garcia")
    turn = accept(dev.sandbox.services, who, chat.id, Message(message_id="m", text="I have chest pain"))
    make_overdue(clinic, chat, user="john")
    dev.invoke("Sweeper", {})
    reply, [task] = chat.reply(turn), clinic.new("Task", "john-garcia")
    assert (reply.outcome, "112" in reply.text, task["priority"]) == ("escalate", True, "urgent")
