"""A small client for the public HTTP and WebSocket APIs."""

import json
import urllib.error
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus

from websockets.sync.client import ClientConnection, connect

from tucan.errors import RefusedError
from tucan.models import Json

_HEARTBEAT_SECONDS = 5
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def _refusal(problem: Json) -> RefusedError:
    return RefusedError(HTTPStatus(problem["status"]), problem["code"], problem["detail"])


@dataclass(frozen=True)
class Api:
    url: str
    socket_url: str
    token: str

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        try:
            with _DIRECT.open(
                urllib.request.Request(f"{self.url}/api/v1{path}", data, headers, method=method), timeout=60
            ) as answer:
                result: Json = json.load(answer)
        except urllib.error.HTTPError as error:
            if error.headers.get_content_type() != "application/problem+json":
                raise
            raise _refusal(json.load(error)) from None
        return result

    def open_socket(self) -> ClientConnection:
        ticket = self.call("POST", "/socket-tickets")["ticket"]
        return connect(f"{self.socket_url}?ticket={ticket}", proxy=None, open_timeout=60)


class Subscription:
    """One channel's events, in order and each once. It asks again for any that it finds missing."""

    def __init__(self, socket: ClientConnection, channel: str, after: int = 0) -> None:
        self.socket, self.channel, self.seq = socket, channel, after
        self._early: dict[int, Json] = {}
        self._send("subscribe", after=after)

    def _send(self, action: str, **fields: int) -> None:
        self.socket.send(json.dumps({"action": action, "channel": self.channel, **fields}))

    def __iter__(self) -> Iterator[Json]:
        while True:
            while event := self._early.pop(self.seq + 1, None):
                self.seq += 1
                yield event
            try:
                message = json.loads(self.socket.recv(timeout=_HEARTBEAT_SECONDS))
            except TimeoutError:
                self._send("heartbeat")
                continue
            if message["type"] == "error":
                raise _refusal(message["data"])
            if message["type"] == "heartbeat":
                if message["data"]["latest"] > self.seq:
                    self._send("subscribe", after=self.seq)
            elif message["seq"] > self.seq:
                self._early[message["seq"]] = message
