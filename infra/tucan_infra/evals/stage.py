"""A sandbox that exists for one evaluation, and the clinic in it that is put back after each command."""

import io
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tucan import aws
from tucan.chart.importer import store_resources
from tucan.clinics.clinic import CHECKER_KEY_PREFIX, MODEL_KEY_PREFIX, Clinic
from tucan.errors import invalid
from tucan.models import Json
from tucan.store.table import MAX_TRANSACTION_ITEMS, Key, Table
from tucan_infra.cli.clinics import existing
from tucan_infra.sandbox.client import Sandbox, connect
from tucan_infra.sandbox.home import Home

CLINIC = "eval"
_PATIENCE = 100
"""Seconds that a model may stay silent: the most that a clinic can allow."""

Items = dict[Key, Json]


@dataclass(frozen=True)
class Setup:
    """The settings that the commands run under, and the secrets that those point to."""

    clinic: Clinic = field(default_factory=lambda: Clinic(id=CLINIC))
    secrets: Sequence[Json] = field(default=(), repr=False)


def setup_of(clinic_id: str) -> Setup:
    """From the user's own sandbox, which is only read."""
    with connect() as sandbox:
        clinic, manager = existing(sandbox, clinic_id), aws.secrets()
        if clinic.model is None:
            raise invalid(
                f"the clinic {clinic_id} has no model; set one with: tucan clinic model {clinic_id}"
            )
        secrets = []
        for name in (MODEL_KEY_PREFIX + clinic_id, CHECKER_KEY_PREFIX + clinic_id):
            with suppress(manager.exceptions.ResourceNotFoundException):
                key = manager.get_secret_value(SecretId=name)
                secrets.append(
                    {
                        "SecretId": name,
                        "SecretString": key["SecretString"],
                        "ClientRequestToken": key["VersionId"],
                    }
                )
    return Setup(clinic.but(id=CLINIC, rev=0, model=clinic.model.but(timeout=_PATIENCE)), secrets)


@contextmanager
def _temporary_home() -> Iterator[Path]:
    """Inside the user's, since it may hold a model's key. What a killed run left behind goes now."""
    own = Home.find()
    (parent := own.path / "evals").mkdir(exist_ok=True)
    with ExitStack() as held:
        with own.lock("evals", wait=True) or ExitStack():
            for left in map(Home, parent.iterdir()):
                with suppress(OSError):
                    if not (left.is_locked("eval") or left.is_locked("sandbox")):
                        shutil.rmtree(left.path)
            home = Home(Path(tempfile.mkdtemp(dir=parent)))
            held.enter_context(home.lock("eval", wait=True) or ExitStack())
        held.callback(shutil.rmtree, home.path, ignore_errors=True)
        held.callback(os.environ.update, TUCAN_HOME=str(own.path))
        os.environ["TUCAN_HOME"] = str(home.path)
        yield home.path


def _is_guard(resource: Json) -> bool:
    """The lock that keeps two commits for a patient apart is in nobody's chart."""
    return resource["resourceType"] == "Basic" and "subject" not in resource


class Stage:
    """It compares the whole table, so it also sees a write that the product did not report."""

    def __init__(self, sandbox: Sandbox, setup: Setup, resources: Sequence[Json]) -> None:
        self.sandbox, services = sandbox, sandbox.services
        self._table, self._chart = Table(services.settings.chart_table), services.chart(CLINIC)
        self._original: Items = {}
        self._put_back(self._items())  # The demo clinic would double the cost of each comparison.
        for secret in setup.secrets:
            # Only in the second call does the emulator keep the version's id.
            aws.secrets().create_secret(Name=secret["SecretId"])
            aws.secrets().put_secret_value(**secret)
        services.store.commit(services.store.save(setup.clinic))
        store_resources(self._chart, resources)
        self._original = self._items()

    def take_writes(self) -> list[Json]:
        """The resources that were created or changed since the last call. The chart is then as it was."""
        items = self._items()
        references = [
            key.pk.removeprefix(f"{CLINIC}#")
            for key, item in items.items()
            if key.sk == "current" and item != self._original.get(key)
        ]
        written = [resource for resource in self._chart.read(references) if resource]
        self._put_back(items)
        return [resource for resource in written if not _is_guard(resource)]

    def _items(self) -> Items:
        pages = aws.dynamodb().get_paginator("scan").paginate(TableName=self._table.name, ConsistentRead=True)
        items: Iterator[Any] = (item for page in pages for item in page["Items"])
        return {Key(item["pk"]["S"], item["sk"]["S"]): item for item in items}

    def _put_back(self, items: Items) -> None:
        writes = [self._table.delete(key) for key in items.keys() - self._original.keys()]
        writes += [
            {"Put": {"TableName": self._table.name, "Item": item}}
            for key, item in self._original.items()
            if items.get(key) != item
        ]
        for start in range(0, len(writes), MAX_TRANSACTION_ITEMS):
            self._table.transact(writes[start : start + MAX_TRANSACTION_ITEMS])


@contextmanager
def staged(setup: Setup, resources: Sequence[Json]) -> Iterator[Stage]:
    with _temporary_home(), ExitStack() as running:
        with redirect_stderr(io.StringIO()):  # Its advice to keep `tucan dev` running would not help.
            sandbox = running.enter_context(connect())
        # Clients made so far talk to the user's own sandbox.
        aws.forget()
        yield Stage(sandbox, setup, resources)
