"""Loopback HTTP servers for tests: a scripted model, and a proxy that delays or breaks DynamoDB calls."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.user import fetch


class _Listener(ThreadingHTTPServer):
    request_queue_size = 256  # Past the default of 5, a connection waits a second for its retry.


class Server:
    def __init__(self):
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                with suppress(ConnectionError):
                    outer.handle(self, self.rfile.read(int(self.headers["Content-Length"] or 0)))

            do_GET = do_PUT = do_DELETE = do_POST  # noqa: N815

            def log_message(self, *_):
                pass

        self.released = threading.Event()
        self.server = _Listener(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.server.shutdown()
        self.server.server_close()


def send(request, status, body, content_type="application/json"):
    request.send_response(status)
    request.send_header("Content-Type", content_type)
    request.send_header("Content-Length", str(len(body)))
    request.end_headers()
    request.wfile.write(body)


PAUSE = object()
"""In a script: wait until the test sets `released`."""


class Thought(str):
    """In a script: thinking, streamed apart from the answer."""


def call(tool, arguments=None, **args):
    return {"name": tool, "arguments": json.dumps(args) if arguments is None else arguments}


class ScriptedModel(Server):
    """Streams chat completions. A turn of the script is an HTTP status, or a list of text, calls and PAUSE.

    The last turn repeats.
    """

    def __init__(self):
        super().__init__()
        self.script, self.requests, self.headers, self.finish = [["Hello."]], [], [], None
        self.usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}

    def will(self, *turns):
        self.script, self.requests = list(turns), []

    def handle(self, request, body):
        turn = self.script[min(len(self.requests), len(self.script) - 1)]
        self.headers.append(request.headers)
        self.requests.append(json.loads(body))
        if isinstance(turn, int):
            # Real providers quote the prompt in errors, too.
            return send(request, turn, json.dumps({"error": {"message": body.decode()}}).encode())
        request.send_response(200)
        request.send_header("Content-Type", "text/event-stream")
        request.end_headers()

        def chunk(delta=None, finish=None, **more):
            choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
            data = {
                "id": "c",
                "object": "chat.completion.chunk",
                "created": 0,
                "model": "m",
                "choices": choices,
                **more,
            }
            request.wfile.write(f"data: {json.dumps(data)}\n\n".encode())

        for index, part in enumerate(turn):
            if part is PAUSE:
                self.released.wait(60)
            elif isinstance(part, Thought):
                chunk({"reasoning_content": part})
            elif isinstance(part, str):
                chunk({"content": part})
            else:
                opening = {"name": part["name"], "arguments": part["arguments"][:5]}
                chunk(
                    {
                        "tool_calls": [
                            {"index": index, "id": f"call{index}", "type": "function", "function": opening}
                        ]
                    }
                )
                chunk({"tool_calls": [{"index": index, "function": {"arguments": part["arguments"][5:]}}]})
        chunk({}, self.finish or ("tool_calls" if any(isinstance(part, dict) for part in turn) else "stop"))
        chunk(usage=self.usage)
        request.wfile.write(b"data: [DONE]\n\n")
        return None


class Saboteur(Server):
    """Stands between a function and DynamoDB. It acts on the requests whose body holds all of some words."""

    def __init__(self, upstream):
        super().__init__()
        self.upstream, self.requests = upstream, 0
        self.on("no request")

    def on(self, *words, do="hold", times=1):
        """`hold` waits for `released`, `fail` and `throttle` refuse, `lose` does the write, then fails."""
        self.released.set()
        self.words, self.do, self.times = words, do, times
        self.reached, self.released = threading.Event(), threading.Event()

    def handle(self, request, body):
        do, released = None, self.released
        self.requests += 1
        if self.times and all(word.encode() in body for word in self.words):
            do, self.times = self.do, self.times - 1
            self.reached.set()
        if do == "hold":
            released.wait(60)
        if do == "throttle":
            cancelled = {
                "__type": "TransactionCanceledException",
                "CancellationReasons": [{"Code": "ThrottlingError"}],
            }
            return send(request, 400, json.dumps(cancelled).encode(), "application/x-amz-json-1.0")
        if do != "fail":
            answer = fetch(
                "POST", f"{self.upstream}/", body, {k: v for k, v in request.headers.items() if k != "Host"}
            )
        if do in ("fail", "lose"):
            return send(request, 400, b'{"__type": "Sabotage"}', "application/x-amz-json-1.0")
        return send(request, answer.status, answer.content, "application/x-amz-json-1.0")


@contextmanager
def detour(dev, function):
    """Send one function's DynamoDB calls through a proxy."""
    with (
        Saboteur(dev.sandbox.api) as proxy,
        dev.with_variables(function, AWS_ENDPOINT_URL_DYNAMODB=proxy.url),
    ):
        yield proxy
