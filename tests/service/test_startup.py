"""How `serve` starts: refusals, the admin token, a sidecar's episode, a task's request, the rate limit."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from counterparts.tasks import load_task, open_world
from tests.garage import PRICE, write_garage
from tests.mock_model import MockModel, Step
from tests.service.serving import Agent, Served, bearer, until

TOKEN = "the-sandbox-token"


@pytest.fixture
def garage(tmp_path):
    return write_garage(tmp_path)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "nowhere: is neither a world's folder nor a bundled world"),
        (["garage"], "would both be served as `garage`"),
        (["bakery", "--episode-token", "t"], "an episode token starts one episode, so name one world"),
        (["--episode-token", "two words"], "the episode token must be 1 to 512 ASCII characters"),
        (["--episode-token", "secret"], "the episode token must differ from the admin token"),
        (["--request", "short"], "it needs --task"),
        (["--task"], "so this world has no task"),
        (["--episode-lifetime", "nan"], "--episode-lifetime must be more than 0"),
        (["--store", "mysql://127.0.0.1/runs"], "`store` must be a file"),
        (["--store", "sqlite://", "--workers", "2"], "workers can't share a store in memory"),
        (["--on-guard-failure", "shout"], "`on_guard_failure`: Input should be 'send' or 'plain'"),
    ],
)
def test_a_mistake_is_one_clear_error(command, garage, monkeypatch, arguments, cause):
    monkeypatch.setenv("COUNTERPARTS_ADMIN_TOKEN", "secret")
    ran = command("counterparts", "serve", "garage", "--port", 0, *arguments)
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err


def test_a_port_in_use_is_named(command, garage):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = command("counterparts", "serve", garage, "--port", port)
    assert ran == (2, "", f"can't listen on 127.0.0.1 port {port}: Address already in use\n")


def test_a_voice_that_fails_its_test_call_stops_the_start(command, garage):
    with MockModel(then=Step("Bad key.", status=401)) as model:
        ran = command(
            "counterparts", "serve", garage, "--port", 0, "--voice", model.name, "--api-base", model.url
        )
    assert (ran.code, ran.out, len(model.requests)) == (75, "", 1)
    assert model.name in ran.err


def test_with_no_settings_it_shows_an_admin_token_once_and_needs_no_body(tmp_path, garage):
    with Served(tmp_path, garage, "--episode-lifetime", 600, env={"COUNTERPARTS_ADMIN_TOKEN": ""}) as service:
        token = re.search(r"Admin token \(shown once\): (\w{48})\n", service.output)[1]
        assert service.url.startswith("http://127.0.0.1:")
        assert service.http.post("/v1/episodes").status_code == 401
        created = service.http.post("/v1/episodes", headers=bearer(token))
        assert (created.status_code, list(created.json())) == (201, ["id", "token"])
        assert service.http.get("/v1/episodes", headers=bearer(token)).json()["episodes"][0]["expires_at"]
        assert service.output.count(token) == 1
    assert (tmp_path / ".counterparts/store.db").exists()


def test_a_sidecar_has_one_episode_across_workers_and_restarts(command, tmp_path, garage, new_store):
    store = new_store()
    options = ["--store", store, "--log-requests", "--rate-limit", 2]
    with Served(
        tmp_path, garage, *options, "--workers", 2, env={"COUNTERPARTS_EPISODE_TOKEN": TOKEN}
    ) as service:
        service.wait_for_workers(2)
        [listed] = service.admin("GET", "/v1/episodes").json()["episodes"]
        agent = Agent(service, listed["id"], TOKEN)
        assert "£1,140" in agent.ask("dana", PRICE).json()["text"]

        flooder = service.episode()
        with ThreadPoolExecutor(20) as pool:
            flood = list(pool.map(lambda _: flooder.ask("jo", "Hello"), range(20)))
        assert sorted(response.status_code for response in flood) == [200] * 2 + [429] * 18
        assert all(1 <= int(r.headers["Retry-After"]) <= 30 for r in flood if r.status_code == 429)
        assert (len(flooder.said()), flooder.transcript()["faults"]) == (2, [])

        service.workers()[0].kill()
        service.wait_for_workers(3)  # counting the one that was killed
        workers = service.workers()
        service.process.kill()
        assert len(workers) == 2
        until(lambda: all(map(has_ended, workers)), "the workers to follow their killed parent")
    with Served(tmp_path, garage, *options, "--episode-token", TOKEN, port=service.port) as restarted:
        assert agent.at(restarted).ask("ravi", "Hello").is_success
        printed = command("counterparts", "transcript", "--json", "--store", store)
        assert json.loads(printed.out) == agent.at(restarted).transcript()
        assert [to for to, *_ in agent.at(restarted).said()] == ["dana", "ravi"]

    (garage / "records/dana/lease.md").write_text("The rent on the yard is £9,900 a year.")
    ran = command("counterparts", "serve", garage, "--port", 0, "--store", store, "--episode-token", TOKEN)
    assert (ran.code, "Use a new token or a new store." in ran.err) == (2, True)
    with Served(tmp_path, garage, "--store", store) as edited:
        refused = agent.at(edited).ask("dana", PRICE)
        detail = "This episode can't go on: its world was edited after it began."
        assert (refused.status_code, refused.json()) == (409, {"detail": detail})
        [fault] = agent.at(edited).transcript()["faults"]
        assert ("has been edited" in fault["cause"], fault["recovered"]) == (True, False)
        assert edited.episode().ask("dana", PRICE).is_success


def test_with_a_task_the_chosen_request_is_the_opening(command, tmp_path):
    task = load_task("bakery")
    version = list(task.requests)[-1]
    with (
        Served(tmp_path, "bakery", "--task", "--request", version) as service,
        open_world(task, version) as world,
    ):
        assert service.episode().transcript()["world_digest"] == world.episode().transcript().world_digest
    ran = command("counterparts", "serve", "bakery", "--port", 0, "--task", "--request", "other")
    assert (ran.code, version in ran.err) == (2, True)
