"""What patients write, read with no model."""

import re
from datetime import date
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.directory import People
from tests.support.paths import REPO
from tucan.agents.quick_actions import quick_actions
from tucan.agents.templates import template
from tucan.dispatch.directory import ClinicDirectory
from tucan.language import portal
from tucan.language.phrases import WHEN_ARGUMENT, understand
from tucan.language.shorthand.frames import SOMEBODY
from tucan.language.smalltalk import request_for_person_in

TOOLS = template("portal").tools_for("patient")


def cases(name):
    lines = (REPO / "tests/evals" / name).read_text("utf-8").splitlines()
    return dict(line.split(" => ") for line in lines if line and not line.startswith("#"))


CASES = cases("patient_messages.txt")


def parse(text):
    [sarah] = People().patients_named("Sarah", "Garcia", most=1)
    run = SimpleNamespace(
        chart=People(),
        clinic=SimpleNamespace(now=lambda: SimpleNamespace(date=lambda: date(2027, 3, 22))),
        turn=SimpleNamespace(who=SimpleNamespace(patient=sarah["id"])),
        session=SimpleNamespace(patient_id=sarah["id"]),
        open_patient=sarah,
    )
    return portal.parse(text, "en", ClinicDirectory(run))


def calls(text):
    commands = parse(text)
    if any(c.tool not in TOOLS or c.args.get("patient") == SOMEBODY for c in commands):
        return "refused"
    shown = []
    for command in commands:
        args = {k: v if isinstance(v, str) else "+".join(v) for k, v in command.args.items() if k != "text"}
        shown.append(f"{command.tool} {' | '.join(f'{k}={v}' for k, v in args.items())}".strip())
    return "; ".join(shown) or "nothing"


def test_each_message_gives_its_calls():
    assert {text: found for text, wanted in CASES.items() if (found := calls(text)) != wanted} == {}


def test_each_time_that_it_passes_on_is_one_that_the_tools_read():
    found = (
        (c.args.get(name), c.language)
        for text in CASES
        for c in parse(text)
        for name in ("when", "appointment")
    )
    assert [
        time for time, language in found if time and not understand(time, f"{WHEN_ARGUMENT} period", language)
    ] == []


def test_held_out_messages_get_their_tool_nine_times_in_ten():
    held_out = cases("patient_messages_held_out.txt")
    right = sum(re.sub(r" \w+=[^;]*", "", calls(text)) == wanted for text, wanted in held_out.items())
    assert right >= 0.9 * len(held_out)


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_follow_up_is_read_as_its_tool_in_its_language(language):
    for action in quick_actions(for_patients=True).values():
        text = getattr(action, language)
        if action.tool == "hand-over":
            assert request_for_person_in(text) == language
        else:
            assert [(c.tool, c.language) for c in parse(text)] == [(action.tool, language)], text


@given(st.lists(st.sampled_from(sorted({word for text in CASES for word in text.split()})), max_size=14))
def test_any_jumble_of_such_words_gives_calls_that_their_tools_take(words):
    for command in parse(" ".join(words)):
        if command.tool in TOOLS:
            TOOLS[command.tool].parse(command.args)
