"""Starting, stopping and killing the sandbox. Each test has one of its own."""

import json
import os
import pty
import signal
import sqlite3
import subprocess
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support.paths import TUCAN
from tests.support.sandbox import Dev, processes_under, wait_until
from tests.support.servers import PAUSE, ScriptedModel, call
from tests.support.user import Chat, fetch


def test_ask_starts_a_sandbox_for_the_call_whatever_the_users_aws_settings(tmp_path):
    dev = Dev(
        tmp_path,
        AWS_PROFILE="production",
        AWS_ENDPOINT_URL_DYNAMODB="http://127.0.0.1:9",
        AWS_REGION="us-east-1",
    )
    done = dev.cli("ask", "what's Mrs. Garcia's last A1c?")
    taken = datetime.now(ZoneInfo("Europe/Berlin")) - timedelta(days=35)
    assert (done.returncode, f"7.2 % on {taken.day} {taken:%b %Y}" in done.stdout) == (0, True), done
    assert processes_under(tmp_path) == []
    assert not (tmp_path / "stack.json").exists()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL], ids=lambda how: how.name)
def test_data_questions_and_tokens_outlive_the_process(tmp_path, how):
    with Dev(tmp_path) as dev, ScriptedModel() as model:
        clinic = dev.new_clinic()
        assert (
            dev.cli(
                "clinic", "model", clinic.id, "--url", model.url, "--name", "m", "--key", "kept"
            ).returncode
            == 0
        )
        doctor = clinic.user()
        booking, prescribing, slow = doctor.session(), doctor.session(patient="john-garcia"), doctor.session()
        asked = booking.say("book Mr Garcia with Dr Huber tomorrow at 11")
        model.will([PAUSE], [call("find-slots")])
        cut_off, waiting = slow.send("ponder this"), slow.send("and ponder that")
        wait_until(lambda: model.requests)
        [document] = prescribing.answer(prescribing.say("cetirizine 10 mg daily"), approve=True).documents
        assert len(processes_under(tmp_path)) > 1
        if how == signal.SIGKILL:
            time.sleep(2)
        dev.stop(how)
        model.released.set()
        wait_until(lambda: processes_under(tmp_path) == [])

        dev.start()
        assert len(clinic.new("MedicationRequest", "john-garcia")) == 1
        assert fetch("GET", document["url"]).content.startswith(b"%PDF")
        assert len(Chat(doctor, booking.id).answer(asked, candidateId="juan-garcia").written) == 1
        slow = Chat(doctor, slow.id)
        assert (slow.reply(cut_off).code, slow.reply(waiting).outcome) == ("internal_error", "ok")
        assert model.headers[-1]["Authorization"] == "Bearer kept"
        assert set(json.loads((tmp_path / "stack.json").read_text())) == {"api", "socket", "web"}
        clinic.close()
        assert "Synthesising" not in dev.stop()


def test_it_stops_when_its_terminal_closes_even_if_no_signal_reaches_it(tmp_path):
    window, terminal = pty.openpty()
    with subprocess.Popen([TUCAN, "dev", "--port", "0"], env=Dev(tmp_path).env, stdout=terminal) as process:
        try:
            os.close(terminal)
            wait_until((tmp_path / "stack.json").exists, 240)
            os.close(window)
            assert process.wait(30) == 0
        finally:
            process.kill()
    assert processes_under(tmp_path) == []


def test_a_second_sandbox_a_taken_port_and_foreign_data_are_one_line_errors(dev, tmp_path):
    assert "already running" in dev.cli("dev").stderr
    taken = Dev(tmp_path).cli("dev", "--port", dev.port)
    assert (taken.returncode, taken.stderr.count("\n"), str(dev.port) in taken.stderr) == (1, 1, True)
    database = sqlite3.connect(tmp_path / "data.sqlite")
    database.execute("PRAGMA user_version = 99")
    database.close()
    assert "later release" in Dev(tmp_path).cli("ask", "hello").stderr
