"""Every reach into ministack's internals. Its version is pinned, and the stack tests cover each of these."""

import json
import logging
import os
import time
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from tucan.models import Json
from tucan.store.table import BETWEEN
from tucan_infra.config import LIVE
from tucan_infra.sandbox.guard import Asgi
from tucan_infra.sandbox.home import ACCOUNT, REGION, Home
from tucan_infra.sandbox.journal import Entry, Journal

_POOL = f"{REGION}_Sandbox01"
_WORKERS = 4
"""For each function. A cold start costs a second of CPU, so waiting for a warm worker is usually quicker."""
_MODEL_WORKERS = 24
"""A function that talks to models mostly waits, and a slow model must not hold up other sessions."""
_PATIENCE = 0.4
_IDLE_SECONDS = 300
_KEPT_EXECUTIONS = 500
_KEPT_LOG_STREAMS = 20_000
"""For each function. ministack makes one for each invocation."""
_FRAMES = 6
_RAISED = '"status": "error", "error": str(e), "trace"'


def _keep_workers_that_raised(runtime: Any) -> None:
    """As Lambda does. ministack would end them, and each retry would be a cold start."""
    script, invoke = runtime._PYTHON_WORKER_SCRIPT, runtime.Worker.invoke
    runtime._PYTHON_WORKER_SCRIPT = script.replace(_RAISED, _RAISED.replace("error", "ok", 1))

    def invoking(*args: Any, **options: Any) -> Any:
        answer = invoke(*args, **options)
        return answer | {"status": "error"} if "trace" in answer else answer

    runtime.Worker.invoke = invoking


def _pass_on_faults(runtime: Any) -> None:
    """They would stay in the emulator's CloudWatch, where nobody who is trying out a change looks."""
    invoke = runtime.Worker.invoke

    def invoking(*args: Any, **options: Any) -> Any:
        answer = invoke(*args, **options)
        for line in answer.get("log", "").splitlines():
            if line.startswith('{"level":"ERROR"') and "fault" in (logged := json.loads(line)):
                where = logged.get("stage") or logged.get("route") or logged["service"]
                frames = " < ".join(logged["frames"][::-1][:_FRAMES])
                logging.getLogger("tucan").error("%s in %s: %s", logged["fault"], where, frames)
        return answer

    runtime.Worker.invoke = invoking


def _query_by_key_order(dynamodb: Any) -> None:
    """ministack parses a Query's condition for each item of the partition. Show it only those of the page."""
    query = dynamodb._query

    def narrowed(request: Json) -> Any:
        table = dynamodb._tables.get(request.get("TableName"))
        if not (table and request.get("KeyConditionExpression") == BETWEEN and "Limit" in request):
            return query(request)
        pk, low, high = (request["ExpressionAttributeValues"][name]["S"] for name in (":pk", ":low", ":high"))
        if (whole := table["items"].get(pk)) is None:
            return query(request)
        is_forward = request.get("ScanIndexForward", True)
        if start := request.get("ExclusiveStartKey"):
            low, high = (start["sk"]["S"], high) if is_forward else (low, start["sk"]["S"])
        keys = sorted((key for key in whole if low <= key <= high), reverse=not is_forward)
        table["items"][pk] = {key: whole[key] for key in keys[: request["Limit"] + 2]}
        try:
            return query(request)
        finally:
            table["items"][pk] = whole

    dynamodb._query = narrowed


def _scan_by_key_order(dynamodb: Any) -> None:
    """For each page of a Scan, ministack walks the whole table. Show it only the partitions of the page."""
    scan = dynamodb._scan

    def narrowed(request: Json) -> Any:
        table = dynamodb._tables.get(request.get("TableName"))
        if not table or "Limit" not in request or request.keys() & {"IndexName", "Segment"}:
            return scan(request)
        whole, start = table["items"], request.get("ExclusiveStartKey", {}).get("pk", {}).get("S", "")
        shown, room = {start: whole.get(start, {})}, request["Limit"]
        for pk in sorted(pk for pk in whole if pk > start):
            shown[pk] = whole[pk]
            if (room := room - len(whole[pk])) < 0:
                break
        table["items"] = shown
        try:
            return scan(request)
        finally:
            table["items"] = whole

    dynamodb._scan = narrowed
    # It would check the filter's syntax again for each item.
    dynamodb._condition_syntax_error = lru_cache(dynamodb._condition_syntax_error)


class Emulator:
    def __init__(self, home: Home, port: int) -> None:
        os.environ.update(
            GATEWAY_PORT=str(port),
            MINISTACK_HOST="127.0.0.1",
            MINISTACK_REGION=REGION,
            STATE_DIR=str(home.keys),
            DOCKER_HOST=f"unix://{home.scratch}/no-docker.sock",
            LAMBDA_EXECUTOR="local",
            LAMBDA_WARM_TTL_SECONDS=str(_IDLE_SECONDS),
            **dict.fromkeys(
                ("IOT_MTLS_ENABLED", "SFTP_ENABLED", "PERSIST_STATE", "S3_PERSIST", "USE_SSL"), "0"
            ),
        )
        # On import, ministack reads those variables and, unless logging is set up, logs to the terminal.
        logging.basicConfig(
            filename=home.log, filemode="w", level=logging.WARNING, format="%(asctime)s %(name)s %(message)s"
        )
        from ministack import app
        from ministack.core import lambda_runtime
        from ministack.services import (
            cloudwatch_logs,
            cognito,
            dynamodb,
            lambda_svc,
            s3,
            secretsmanager,
            stepfunctions,
        )

        self.app: Asgi = app.app
        self._runtime, self._dynamodb, self._s3 = lambda_runtime, dynamodb, s3
        self._secrets, self._step_functions, self._lambda = secretsmanager, stepfunctions, lambda_svc
        self._logs, self._cognito = cloudwatch_logs, cognito
        self._changed: dict[tuple[str, str, str], Any] = {}
        self._tables: dict[str, str] = {}
        self._bucket = ""
        self._saved_objects: set[str] = set()
        self._saved_whole: dict[str, bytes] = {}
        self._closing = False
        # The stack is deployed afresh at each start. With these ids fixed, tokens outlive that.
        cognito._pool_id = lambda: _POOL
        cognito._client_id = lambda: "tucansandboxclient00000000"
        _keep_workers_that_raised(lambda_runtime)
        _pass_on_faults(lambda_runtime)
        _query_by_key_order(dynamodb)
        _scan_by_key_order(dynamodb)
        lambda_svc.acquire_worker = self._acquire_worker
        # It would imitate SnapStart by starting every function at once, and stopping each when it is idle.
        lambda_svc._stamp_snapstart_published_version = lambda _: False

    def _acquire_worker(
        self, name: str, config: dict[str, Any], code: bytes, qualifier: str = "$LATEST"
    ) -> Any:
        """Queue for a worker where ministack would start a process for every concurrent call."""
        limit = _MODEL_WORKERS if "Reasoning" in name or "Conversation" in name else _WORKERS
        started = time.monotonic()
        while not self._closing:
            allowed = min(limit, 1 + int((time.monotonic() - started) / _PATIENCE))
            worker, reason = self._runtime.acquire_worker(name, config, code, qualifier, allowed)
            if worker:
                return worker, reason
            time.sleep(0.003)
        return None, "func_cap"

    def warm(self, name: str) -> None:
        """Start a function's first worker, so that the first turn is as quick as the second."""
        function = self._lambda._functions.get_scoped(ACCOUNT, REGION, name)
        number = function["aliases"][LIVE]["FunctionVersion"]
        version = function["versions"][number]
        worker, _ = self._acquire_worker(name, version["config"], version["code_zip"], number)
        if worker:
            self._runtime.ensure_spawned(worker)
            self._runtime.release_worker(worker)

    def _users(self) -> Any:
        return self._cognito._user_pools.get_scoped(ACCOUNT, REGION, _POOL)["_users"]

    def restore(self, journal: Journal, tables: Mapping[str, str], bucket: str) -> None:
        """Fill the new stack from the journal and start to note changes. `tables` is by journal name."""
        dynamodb = self._dynamodb
        for place, name in tables.items():
            table = dynamodb._tables.get_scoped(ACCOUNT, REGION, name)
            for key, item in journal.read(place):
                dynamodb._set_item(table, *json.loads(key), json.loads(item))
        for key, content in journal.read("objects"):
            kind = "application/pdf" if key.endswith(".pdf") else "application/fhir+json"
            self._s3._put_object(bucket, key, content, {"content-type": kind})
            self._saved_objects.add(key)
        for _, secrets in journal.read("secrets"):
            for name, secret in json.loads(secrets).items():
                self._secrets._secrets.set_scoped(ACCOUNT, REGION, name, secret)
        for _, users in journal.read("users"):
            self._users().update(json.loads(users))
        self._tables, self._bucket = {name: place for place, name in tables.items()}, bucket
        set_item, remove_item = dynamodb._set_item, dynamodb._remove_item

        def noting_set(table: dict[str, Any], pk: str, sk: str, item: Any) -> Any:
            self._changed[table["TableName"], pk, sk] = item
            return set_item(table, pk, sk, item)

        def noting_remove(table: dict[str, Any], pk: str, sk: str) -> Any:
            self._changed[table["TableName"], pk, sk] = None
            return remove_item(table, pk, sk)

        dynamodb._set_item, dynamodb._remove_item = noting_set, noting_remove

    def changes(self) -> Iterator[Entry]:
        """What changed since the last call. Run it on the event loop, where no transaction is half done."""
        if not self._bucket:
            return
        changed, self._changed = self._changed, {}
        for (table, pk, sk), item in list(changed.items()):
            if table in self._tables:
                yield self._tables[table], json.dumps([pk, sk]), item and json.dumps(item).encode()
        objects = self._s3._buckets[self._bucket]["objects"]
        for key in objects.keys() - self._saved_objects:
            yield "objects", key, objects[key]["body"]
            self._saved_objects.add(key)
        # Those of `tucan user add` have an address for a name. The others are made again when needed.
        invited = {name: user for name, user in self._users().items() if "@" in name}
        secrets = dict(self._secrets._secrets.items_scoped(ACCOUNT, REGION))
        for place, value in (("secrets", secrets), ("users", invited)):
            if (whole := json.dumps(value).encode()) != self._saved_whole.get(place):
                self._saved_whole[place] = whole
                yield place, "all", whole

    def forget_old_history(self) -> None:
        """ministack keeps every execution and every log line, in memory."""
        executions = self._step_functions._executions
        for arn, execution in list(executions.items_scoped(ACCOUNT, REGION))[:-_KEPT_EXECUTIONS]:
            if execution["status"] != "RUNNING":
                executions.pop_scoped(ACCOUNT, REGION, arn, None)
        for _, group in list(self._logs._log_groups.items_scoped(ACCOUNT, REGION)):
            for stream in list(group["streams"])[:-_KEPT_LOG_STREAMS]:
                del group["streams"][stream]

    def stop_workers(self) -> None:
        self._closing = True
        self._runtime.reset()
