"""A scripted OpenAI-compatible server on loopback.

    with MockModel("It's dead.", Step(status=429), Step(hang=True), then="Right.") as model:
        World.open("bakery", voice=model.name, api_base=model.url)
        model.requests  # the JSON bodies, in order

Each request takes the script's next step, and `then` once the script has run out. A step is a reply's text, a
`Step`, or a function from the request's body to either. As a process of its own, which prints its address
and lists its requests at GET /requests:

    python -m tests.mock_model --port 0 --reply "Right." --delay 0.5
"""

import argparse
import contextlib
import json
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PROMPT_TOKENS, COMPLETION_TOKENS = 100, 10


@dataclass(frozen=True)
class Step:
    text: str | None = "Right."  # with a status other than 200, the error's message
    status: int = 200
    delay: float = 0
    hang: bool = False  # until `release()`, or the server stops
    drop: bool = False  # close the connection without a word
    finish_reason: str = "stop"
    headers: dict = field(default_factory=dict)
    fields: dict = field(default_factory=dict)  # these replace the answer's own, such as {"choices": []}
    raw: bytes | None = None  # sent in place of the JSON


class MockModel(ThreadingHTTPServer):
    name = "openai/mock"
    request_queue_size = 1024

    def __init__(self, *script, then="Right.", port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.script, self.then = deque(script), then
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.headers = [], []
        self.running = self.most_at_once = 0
        self.changed = threading.Condition()
        self.released = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release()
        self.shutdown()
        self.server_close()

    @property
    def prompts(self):
        """Each request's messages as one text."""
        return ["\n".join(message["content"] for message in body["messages"]) for body in self.requests]

    def release(self):
        """Let the hung and delayed requests answer, and all later ones."""
        self.released.set()

    def wait_for_requests(self, count, timeout=60):
        with self.changed:
            assert self.changed.wait_for(lambda: len(self.requests) >= count, timeout), "no request came"

    def take(self, body, headers):
        with self.changed:
            self.requests.append(body)
            self.headers.append(headers)
            self.running += 1
            self.most_at_once = max(self.most_at_once, self.running)
            step = self.script.popleft() if self.script else self.then
            self.changed.notify_all()
        step = step(body) if callable(step) else step
        step = step if isinstance(step, Step) else Step(step)
        self.released.wait(None if step.hang else step.delay)
        with self.changed:
            self.running -= 1
        return step


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(ConnectionError):  # a client that timed out has gone
            super().handle()

    def do_GET(self):
        self._send(200, json.dumps(self.server.requests).encode(), {})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        step = self.server.take(body, {name.lower(): value for name, value in self.headers.items()})
        if step.drop:
            self.close_connection = True
            return
        data = json.dumps(_answer(step, body)).encode() if step.raw is None else step.raw
        self._send(step.status, data, step.headers)

    def _send(self, status, data, headers):
        self.send_response(status)
        # A pooled connection would outlive this server, and reach it from a later test given the same port.
        own = {"Content-Type": "application/json", "Content-Length": len(data), "Connection": "close"}
        for name, value in (own | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _answer(step, body):
    if step.status != 200:
        return {"error": {"message": step.text, "type": "error"}}
    message = {"role": "assistant", "content": step.text}
    return {
        "id": "mock",
        "object": "chat.completion",
        "created": 0,
        "model": f"{body['model']}-answering",
        "choices": [{"index": 0, "message": message, "finish_reason": step.finish_reason}],
        "usage": {
            "prompt_tokens": PROMPT_TOKENS,
            "completion_tokens": COMPLETION_TOKENS,
            "total_tokens": PROMPT_TOKENS + COMPLETION_TOKENS,
        },
    } | step.fields


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A scripted OpenAI-compatible server.")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--reply", default="Right.")
    parser.add_argument("--delay", type=float, default=0)
    parser.add_argument("--status", type=int, default=200)
    given = parser.parse_args()
    server = MockModel(then=Step(given.reply, given.status, given.delay), port=given.port)
    print(server.url, flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
