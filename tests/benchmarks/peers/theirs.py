"""The peers' side. They run in an environment of their own, and get their work as JSON."""

import json
import os
import signal
import subprocess
from tempfile import TemporaryDirectory

from tests.benchmarks.peers.model import LAST_WORDS, STALLING
from tests.support.paths import NOW, REPO
from tucan.agents.selection import MAX_OFFERED, ranks
from tucan.agents.templates import template
from tucan.tools.registry import catalogue

PEERS = ("langgraph", "pydanticAi", "agentsSdk")
PYTHON = REPO / "build/peers/bin/python"
_QUIET = {
    "LANGSMITH_TRACING": "false",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "PYDANTIC_AI_NO_BANNER": "1",
    "PYDANTIC_AI_NO_VERSION_CHECK": "1",
}


def job_of(turn):
    """Twelve of Tucan's tools, the needed ones among them. They answer at once with what Tucan answered."""
    command = turn.command
    agent, needed = template(command.agent), [call["tool"] for call in command.calls]
    ranked = ranks(agent.tools_for(command.role), command.text, command.lang)
    names = list(dict.fromkeys([*needed, *ranked]))[:MAX_OFFERED]
    assert len(names) == MAX_OFFERED
    chart = f" The open chart is {command.patient}." if command.patient else ""
    return {
        "text": command.text,
        "instructions": f"{agent.prompt} It is {NOW}.{chart}",
        "tools": [catalogue()[name].schema["function"] for name in names],
        "approve": needed if turn.approved else [],
        "result": turn.replies[-1].text,
    }


def start(peer, task, **order):
    """One process, with nothing of this one's environment, such as a key or an address to trace to."""
    command = [PYTHON, "-m", "tests.benchmarks.peers.frameworks", peer, task]
    return subprocess.run(
        command,
        input=json.dumps(order),
        stdout=subprocess.PIPE,
        text=True,
        cwd=REPO,
        env=_QUIET | {"PATH": os.defpath},
        timeout=600,
    )


def finished(process):
    process.check_returncode()
    return json.loads(process.stdout)


def _times(peer, url, turns, ends_on_result):
    jobs = [job_of(turn) | ({"approve": []} if ends_on_result else {}) for turn in turns]
    results = finished(start(peer, "time", url=url, jobs=jobs, ends_on_result=ends_on_result))
    for turn, job, result in zip(turns, jobs, results, strict=True):
        calls = turn.command.calls
        assert sorted(result["calls"], key=str) == sorted(calls, key=str), (peer, job["text"], result)
        assert result["reply"] == (job["result"] if ends_on_result and calls else LAST_WORDS), (peer, result)
        assert result["approved"] == bool(job["approve"]), (peer, job["text"])
    return [result["ms"] for result in results]


def run(model, turns, *, ends_on_result=False):
    """For each peer, each command's ms and the sizes of its requests."""

    def one(peer):
        side = f"{peer}-{ends_on_result}"
        times = _times(peer, f"{model.url}/{side}", turns, ends_on_result)
        return [(ms, model.sizes[side, turn.command.text]) for ms, turn in zip(times, turns, strict=True)]

    return {peer: one(peer) for peer in PEERS}


def writes_after_a_kill(model, turn):
    """How often one approved write happens if the process dies and a new one resumes what was saved."""

    def count(peer, moment):
        with TemporaryDirectory() as folder:
            order = {"job": job_of(turn), "folder": folder}
            killed = start(peer, "die", url=f"{model.url}/{STALLING}", moment=moment, **order)
            assert killed.returncode == -signal.SIGKILL
            resumed = finished(start(peer, "resume", url=f"{model.url}/resumed", **order))
        assert resumed["reply"] == LAST_WORDS, (peer, resumed)
        return resumed["writes"]

    return {peer: {moment: count(peer, moment) for moment in ("inTool", "inNextModelCall")} for peer in PEERS}
