"""A `tucan dev` process, and the operator's view of it."""

import json
import os
import signal
import subprocess
import time
import uuid
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.support.paths import CLINIC_FILE, NOW, TUCAN
from tests.support.user import User
from tucan import aws
from tucan.chart.importer import read_files, store_resources
from tucan.clinics.clinic import Clinic, ModelSettings
from tucan.clinics.roles import Principal
from tucan.dispatch.turn import DEADLINE
from tucan.sessions import Session
from tucan_infra.config import LIVE
from tucan_infra.deployment import invoke
from tucan_infra.sandbox.client import running_sandbox
from tucan_infra.sandbox.home import Home, isolate

PRACTITIONERS = {"doctor": "dr-huber", "nurse": "nurse-lindner"}


def wait_until(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "gave up waiting"
        time.sleep(0.03)
    return value


def make_overdue(clinic, chat, by=2 * DEADLINE, user="doctor"):
    records = clinic.dev.sandbox.services.store
    session = records.get(Session, Session.key_of(clinic.id, user, chat.id))
    records.commit(records.save(session.but(running_since=session.running_since - by)))


def logged_since(moment):
    logs = aws.client("logs")
    for group in logs.describe_log_groups()["logGroups"]:
        pages = logs.get_paginator("filter_log_events").paginate(
            logGroupName=group["logGroupName"], startTime=int(moment * 1000)
        )
        yield from (
            json.loads(e["message"]) for page in pages for e in page["events"] if e["message"][:1] == "{"
        )


def processes_under(home):
    """The sandbox and its workers, which all have this home in their environment."""
    found = []
    for environ in Path("/proc").glob("[0-9]*/environ"):
        try:
            if f"TUCAN_HOME={home}\0".encode() in environ.read_bytes():
                found.append(environ.parent.name)
        except OSError:
            continue
    return found


@cache
def demo_resources():
    return read_files([CLINIC_FILE])


def point_at(endpoint):
    """Make this process's AWS clients talk to this emulator and to nothing else."""
    isolate(endpoint)
    aws.forget()


class Dev:
    program = (TUCAN,)

    def __init__(self, home, **env):
        self.home, self.port, self.process = home, 0, None
        self.env = os.environ | {"TUCAN_HOME": str(home)} | env

    def start(self):
        (self.home / "stack.json").unlink(missing_ok=True)
        command = [*self.program, "dev", "--port", str(self.port)]
        self.process = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True)
        wait_until(lambda: (self.home / "stack.json").exists() or self.process.poll() is not None, 240)
        assert self.process.poll() is None, "the sandbox did not start"
        self.sandbox = running_sandbox(Home(self.home))
        self.port = int(self.sandbox.api.rpartition(":")[2])
        point_at(self.sandbox.api)
        return self

    def stop(self, how=signal.SIGINT):
        """Returns what it printed."""
        self.process.send_signal(how)
        return self.process.communicate(timeout=30)[0]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()

    def cli(self, *args, stdin=""):
        return subprocess.run(
            [TUCAN, *map(str, args)], env=self.env, input=stdin, capture_output=True, text=True, timeout=280
        )

    def invoke(self, function, payload):
        return invoke(self.sandbox.outputs, function, payload)

    @contextmanager
    def with_variables(self, function, **variables):
        """A published version cannot change, so its alias points at the unpublished one meanwhile."""
        functions, name = aws.client("lambda", self.sandbox.api), self.sandbox.outputs[f"{function}Function"]
        live = functions.get_function_configuration(FunctionName=name, Qualifier=LIVE)
        changed = live["Environment"]["Variables"] | variables
        functions.update_function_configuration(FunctionName=name, Environment={"Variables": changed})
        functions.update_alias(FunctionName=name, Name=LIVE, FunctionVersion="$LATEST")
        try:
            yield
        finally:
            functions.update_alias(FunctionName=name, Name=LIVE, FunctionVersion=live["Version"])

    def tools_through(self, proxy):
        """Send the tools function's DynamoDB calls through a proxy."""
        return self.with_variables("Tools", AWS_ENDPOINT_URL_DYNAMODB=proxy)

    def new_clinic(self, resources=None, fhir=None):
        clinic = Clinic(id=f"c{uuid.uuid4().hex[:10]}", frozen_at=NOW, fhir=fhir and {"url": fhir})
        services = self.sandbox.services
        services.store.commit(services.store.save(clinic))
        store_resources(services.chart(clinic.id), demo_resources() if resources is None else resources)
        return Practice(self, clinic.id)


class Practice:
    def __init__(self, dev, clinic_id):
        self.dev, self.id, self.users = dev, clinic_id, []

    def user(self, role="doctor", name=None, patient=None, practitioner=None):
        who = Principal(
            clinic=self.id,
            role=role,
            user=name or role,
            practitioner=practitioner or PRACTITIONERS.get(role),
            patient=patient,
        )
        self.users.append(User(self.dev.sandbox, self.dev.sandbox.token(who)))
        return self.users[-1]

    @property
    def chart(self):
        return self.dev.sandbox.services.chart(self.id)

    def new(self, kind, patient):
        """What Tucan has written for a patient, as against what was imported."""
        return [r for r in self.chart.search(kind, patient) if "source" in r["meta"]]

    def use_model(self, url, **settings):
        self.set(model=ModelSettings(**{"url": url, "name": "scripted", "provider": "other"} | settings))

    def set(self, **settings):
        store = self.dev.sandbox.services.store
        store.commit(store.save(store.get(Clinic, Clinic.key_of(self.id)).but(**settings)))

    def close(self):
        for user in self.users:
            user.close()
        self.users = []
