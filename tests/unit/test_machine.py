"""What the emulator does not check about the state machine, and that it agrees with the code."""

import json
import re
from typing import get_args

from tests.support.paths import REPO
from tucan.dispatch.stages import REASONING, TOOLS
from tucan.dispatch.transitions import Fact
from tucan.dispatch.turn import DEADLINE

TEXT = (REPO / "statemachines/turn.asl.json").read_text()
MACHINE = json.loads(TEXT)
STATES = MACHINE["States"]
TASKS = {name: state for name, state in STATES.items() if state["Type"] == "Task"}


def successors(name):
    state = STATES[name]
    edges = [state, *state.get("Choices", []), *state.get("Catch", []), {"Next": state.get("Default")}]
    return {edge["Next"] for edge in edges if edge.get("Next")}


def test_every_state_is_reachable_and_no_edge_dangles():
    reached = {MACHINE["StartAt"]}
    while new := {following for name in reached for following in successors(name)} - reached:
        reached |= new
    assert reached == set(STATES)


def test_each_task_is_a_stage_of_the_function_that_it_calls():
    served = dict.fromkeys(REASONING, "${ReasoningFunction}") | dict.fromkeys(TOOLS, "${ToolsFunction}")
    assert {state["Arguments"]["stage"]: state["Resource"] for state in TASKS.values()} == served


def test_every_fact_is_routed():
    assert set(re.findall(r"fact = '([a-z-]+)'", TEXT)) == set(get_args(Fact)) - {"none"}


def test_a_fault_in_any_stage_before_the_end_leads_to_a_report():
    uncaught = {
        name
        for name, state in TASKS.items()
        if state["Catch"] != [{"ErrorEquals": ["States.ALL"], "Next": "Faulted"}]
    }
    assert uncaught == {"ReportFault", "QuickActions"}
    assert DEADLINE < MACHINE["TimeoutSeconds"] <= 300
