"""A real `counterparts serve` on a loopback port.

with Served(tmp_path, "bakery", "--workers", 2) as service:
    agent = service.episode()
    agent.ask("manager", "Hello").json()
    agent.transcript()
"""

import json
import os
import re
import signal
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

ADMIN_TOKEN = "admin-secret-for-tests"
PATIENCE = 300  # seconds; only a broken test waits this long
PROGRAMS = Path(sys.executable).parent


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Served:
    def __init__(self, folder, *arguments, env=None, port=0):
        self.folder, self.arguments, self.port = folder, [*map(str, arguments)], port
        self.env = os.environ | {"COUNTERPARTS_ADMIN_TOKEN": ADMIN_TOKEN} | (env or {})
        self._log = folder / f"serve-{uuid.uuid4().hex}.log"

    def __enter__(self):
        self.start()
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, limits=limits, trust_env=False)
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(20)
        self.kill()

    def start(self):
        """After a stop, on the same port."""
        with self._log.open("ab") as log:
            earlier = len(self.output)
            self.process = subprocess.Popen(
                [PROGRAMS / "counterparts", "serve", "--port", str(self.port), *self.arguments],
                cwd=self.folder,
                env=self.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"^Serving .* at (http://.*:(\d+))\n", self.output[earlier:], re.MULTILINE)

        try:
            self.url, self.port = until(announced, "the service").groups()
            httpx.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False).raise_for_status()
        except BaseException:
            self.kill()
            raise

    def kill(self):
        """kill -9, workers included."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    def wait_for_workers(self, count):
        """Needs --log-requests."""

        def all_have_answered():
            with suppress(httpx.TransportError):  # one may be dying
                self.http.get("/healthz")
            return len({line["pid"] for line in self.log if line["event"] == "request"}) >= count

        until(all_have_answered, "the workers")

    @property
    def output(self):
        return self._log.read_text()

    @property
    def log(self):
        return [json.loads(line) for line in self.output.split("\n")[:-1] if line.startswith("{")]

    def admin(self, method, path, **options):
        return self.http.request(
            method, path, headers=bearer(self.env["COUNTERPARTS_ADMIN_TOKEN"]), **options
        )

    def episode(self, **body):
        created = self.admin("POST", "/v1/episodes", json=body)
        assert created.status_code == 201, created.text
        return Agent(self, **created.json())


class Agent:
    def __init__(self, service, id, token):
        self.service, self.id, self.token = service, id, token

    def at(self, service):
        return Agent(service, self.id, self.token)

    def request(self, method, path, headers=None, **options):
        return self.service.http.request(
            method, path, headers=bearer(self.token) | (headers or {}), **options
        )

    def ask(self, to, text, key=None):
        headers = {} if key is None else {"Idempotency-Key": key}
        return self.request("POST", "/v1/messages", headers, json={"to": to, "text": text})

    def start_command(self, *arguments, **env):
        """The installed `ask`, in a process of its own."""
        env = os.environ | {"ASK_URL": self.service.url, "ASK_TOKEN": self.token} | env
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([PROGRAMS / "ask", *arguments], env=env, encoding="utf-8", **pipes)

    def transcript(self):
        return self.service.admin("GET", f"/v1/episodes/{self.id}").raise_for_status().json()

    def said(self):
        """Each exchange as (to, message, the reply's text, its status)."""
        exchanges = self.transcript()["exchanges"]
        return [(e["to"], e["message"], e["reply"]["text"], e["reply"]["status"]) for e in exchanges]
