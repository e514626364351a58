"""Which tools a model is shown, and which context is read for it."""

import dataclasses
import inspect
import json
from itertools import product

import pytest

from tests.support.paths import REPO
from tucan.agents.intents import context_for, registry, usage_of
from tucan.agents.prompts import offer
from tucan.agents.selection import MAX_OFFERED, purpose_of, select_tools
from tucan.agents.templates import template
from tucan.tools.registry import catalogue

VERBS = ["List", "Record", "Cancel", "Print", "Update", "Order", "Send", "Review"]
THINGS = (
    "wound photo, home visit, device, diet plan, transport, physiotherapy session, dental chart, "
    "hearing test, travel advice, stock item, room, invoice, fax, study enrolment, donor card, growth chart"
)


def with_250(tools):
    """The spare ones are worded like real tools, so that they compete."""
    spare = [
        dataclasses.replace(
            catalogue()["hand-over"],
            name=f"{verb}-{thing}".lower().replace(" ", "-"),
            description=f"{verb} the patient's {thing}.",
        )
        for verb, thing in product(VERBS, THINGS.split(", "))
    ]
    assert len(spare) + len(catalogue()) >= 250
    return {tool.name: tool for tool in spare} | tools


def missed(name, extended):
    requests = [json.loads(line) for line in (REPO / "tests/evals" / name).read_text("utf-8").splitlines()]
    misses = 0
    for request in requests:
        tools = template("clinical").tools_for(request["role"])
        offered = select_tools(with_250(tools) if extended else tools, request["text"], request["lang"])
        assert len(offered) <= MAX_OFFERED
        misses += request["tool"] not in [tool.name for tool in offered]
    return misses, len(requests)


@pytest.mark.parametrize("extended", [False, True])
@pytest.mark.parametrize("name", ["model_requests.jsonl", "held_out_requests.jsonl"])
def test_the_needed_tool_is_offered_98_times_in_100(name, extended):
    misses, count = missed(name, extended)
    assert misses <= count * 0.02


def test_a_plain_request_is_offered_fewer_tools_than_a_vague_one():
    plain = select_tools(catalogue(), "take her off the waiting list", "en")
    vague = select_tools(catalogue(), "see to the usual for tomorrow", "en")
    assert plain[0].name == "remove-from-waiting-list"
    assert len(plain) < len(vague) == MAX_OFFERED


def test_an_offer_keeps_every_argument_and_gives_a_shared_hint_once():
    tools = [catalogue()[name] for name in ("cancel-order", "complete-order", "change-dose")]
    *offered, last = (schema["function"] for schema in offer(tools))
    arguments = [function["parameters"]["properties"] for function in offered]
    assert last["name"] == "find-tools"
    assert [list(each) for each in arguments] == [["patient", *(p.name for p in t.parameters)] for t in tools]
    assert [[name for name in each if "description" in each[name]] for each in arguments] == [
        ["patient", "which"],
        [],
        ["drug", "dose", "frequency", "instructions", "direction", "reason"],
    ]
    assert "description" in tools[1].schema["function"]["parameters"]["properties"]["which"]


def test_a_tool_with_only_a_description_is_found():
    tools = with_250(catalogue())
    assert "cancel-transport" in [
        t.name for t in select_tools(tools, "please cancel her transport", "en")[:4]
    ]


def test_each_tool_is_in_one_intent_and_is_offered_for_its_own_examples():
    listed = [name for intent in registry().intents.values() for name in intent.tools]
    assert sorted(listed) == list(catalogue())
    for name, language in product(listed, ("en", "de")):
        offered = select_tools(catalogue(), usage_of(name).example(language), language)
        assert name in [tool.name for tool in offered[:5]], (name, language)


def test_context_is_read_only_for_the_intent_that_needs_it():
    assert "list-allergies" in purpose_of("I think she could do with ramipril 5 mg daily", "en").context
    assert purpose_of("where on earth does she live", "en").context == ()


def test_a_context_adapter_is_a_read_that_needs_no_argument():
    for tool in (catalogue()[name] for name in context_for(catalogue())):
        assert tool.effect == "read"
        assert inspect.Parameter.empty not in [parameter.default for parameter in tool.parameters]
