"""The routes and the two kinds of token, on each store."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from counterparts import Transcript
from counterparts.service.gate import MAX_BODY_BYTES
from tests.garage import BELIEF, PRICE, write_garage
from tests.service.serving import ADMIN_TOKEN, Served, bearer, until

DATED = {
    "world.yaml": "format: 1\nname: Marlow Couriers in March\ndate: 2026-03-02\n",
    "counterparts/kim.yaml": (
        "name: Kim Lo\nrole: Supplier\npresence: away\naway: Closed.\naddresses: [01632 960111]\n"
        "unlisted_addresses: [07700 900123]\nsends:\n  - {date: 2026-03-04, text: The part has come.}\n"
    ),
}
ADMIN_ROUTES = [
    ("POST", "/v1/episodes"),
    ("GET", "/v1/episodes"),
    ("GET", "/v1/episodes/{id}"),
    ("POST", "/v1/episodes/{id}/close"),
    ("POST", "/v1/episodes/{id}/advance"),
    ("GET", "/metrics"),
]
AGENT_ROUTES = [("POST", "/v1/messages"), ("GET", "/v1/people"), ("GET", "/v1/inbox")]


@pytest.fixture(scope="module")
def store(new_store):
    return new_store()


@pytest.fixture(scope="module")
def service(tmp_path_factory, store):
    folder = tmp_path_factory.mktemp("routes")
    march = write_garage(folder, DATED).rename(folder / "march")
    with Served(folder, write_garage(folder), march, "--store", store, "--log-requests") as served:
        yield served


@pytest.fixture
def agent(service):
    return service.episode(world="garage")


def answer(response):
    return response.status_code, response.json()


def test_a_reply_holds_its_sender_and_text_alone_and_the_transcript_holds_the_rest(agent):
    reply = agent.ask("Depot manager", PRICE).json()
    assert reply == {"from": "dana", "text": reply["text"]}
    assert "£1,140" in reply["text"]
    transcript = agent.transcript()
    assert (transcript["format"], transcript["id"], transcript["world"]) == (1, agent.id, "garage")
    [exchange] = Transcript.from_dict(transcript)
    assert (exchange.to, exchange.message, exchange.reply.text) == ("dana", PRICE, reply["text"])
    assert exchange.reply.sources == ("record:repair-quote",)


def test_past_the_cap_looks_the_same_as_a_silent_person(agent):
    capped = [agent.ask("ravi", "Hello") for _ in range(3)][-1]
    silent = agent.ask("jo", "Hello")
    assert capped.content.replace(b"ravi", b"jo") == silent.content == b'{"from":"jo","text":null}'
    assert list(capped.headers) == list(silent.headers)
    assert [status for *_, status in agent.said()] == ["away", "away", "capped", "silent"]


def test_a_request_key_gives_the_first_reply_uncounted_and_fits_no_other_message(agent):
    with ThreadPoolExecutor(6) as pool:
        replies = {reply.text for reply in pool.map(lambda _: agent.ask("dana", PRICE, "k"), range(6))}
    assert len(replies) == 1
    refused = (422, {"detail": "This request key was already used for another message."})
    assert answer(agent.ask("dana", BELIEF, "k")) == answer(agent.ask("ravi", PRICE, "k")) == refused
    assert len(agent.said()) == 1


def test_people_have_addresses_only_where_their_card_lists_some(service):
    assert service.episode(world="march").request("GET", "/v1/people").json() == [
        {"id": "dana", "name": "Dana Okafor", "role": "Depot manager"},
        {"id": "jo", "name": "Jo Pike", "role": "Fleet engineer"},
        {"id": "kim", "name": "Kim Lo", "role": "Supplier", "addresses": ["01632 960111"]},
        {"id": "ravi", "name": "Ravi Menon", "role": "Accountant"},
    ]


def test_the_author_advances_the_date_and_the_inbox_fills(service):
    agent = service.episode(world="Marlow Couriers in March")

    def advance(date):
        return service.admin("POST", f"/v1/episodes/{agent.id}/advance", json={"date": date})

    assert agent.request("GET", "/v1/inbox").json() == []
    assert advance("2026-03-04").json()["date"] == "2026-03-04"
    sent = {"from": "kim", "date": "2026-03-04", "text": "The part has come."}
    assert agent.request("GET", "/v1/inbox").json() == [sent]
    back = "the business date is 2026-03-04 and can't go back to 2026-03-03"
    assert answer(advance("2026-03-03")) == (409, {"detail": back})
    assert advance("Friday").status_code == 422


def test_a_world_must_be_named_where_several_are_served(service):
    unnamed = {"detail": 'Give "world" as one of: garage, march.'}
    assert answer(service.admin("POST", "/v1/episodes")) == (422, unnamed)
    unknown = {"detail": "No world 'yard' is served here, only: garage, march."}
    assert answer(service.admin("POST", "/v1/episodes", json={"world": "yard"})) == (404, unknown)


@pytest.mark.parametrize(("method", "path"), ADMIN_ROUTES)
def test_admin_routes_need_their_secret_on_loopback_too(service, agent, method, path):
    path = path.format(id=agent.id)
    wrong = [{}, bearer("guess"), bearer(ADMIN_TOKEN[:-1]), {"Authorization": ADMIN_TOKEN}]
    assert [service.http.request(method, path, headers=h).status_code for h in wrong] == [401] * 4
    assert answer(agent.request(method, path)) == (403, {"detail": "This token can't be used here."})


@pytest.mark.parametrize(("method", "path"), AGENT_ROUTES)
def test_the_agents_routes_check_the_token_before_the_body(service, agent, method, path):
    for headers in ({}, bearer(ADMIN_TOKEN), bearer(agent.id), {"Authorization": b"Bearer \xff"}):
        refused = service.http.request(method, path, headers=headers, content=b"{")
        assert answer(refused) == (401, {"detail": "The token is missing or wrong."})
        assert refused.headers["WWW-Authenticate"] == "Bearer"


def test_every_route_but_health_asks_for_a_token(service):
    paths = service.http.get("/openapi.json").json()["paths"]
    assert [path for path in paths for route in paths[path].values() if not route.get("security")] == [
        "/healthz"
    ]


def test_a_token_is_stored_only_as_its_hash(store, agent):
    if store.startswith("sqlite"):
        connection = sqlite3.connect(store.removeprefix("sqlite:///"))
    else:
        connection = pytest.importorskip("psycopg").connect(store)
    with closing(connection):
        rows = str(connection.execute("SELECT * FROM episodes").fetchall())
    assert agent.id in rows
    assert agent.token not in rows


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 422, "`to`: Field required."),
        (b"{", 422, "The body: Invalid JSON"),
        (b"[]", 422, "The body: Input should be an object."),
        (b"[" * 50_000, 422, "The body: Invalid JSON"),
        (b'{"to": "dana", "text": "\xff"}', 422, "The body: Invalid JSON"),
        (b'{"to": "dana", "text": "\\ud800"}', 422, "The body: Invalid JSON"),
        ({"to": "dana", "text": "a\0b"}, 422, "The message holds bytes that are not UTF-8 text."),
        ({"to": "dana", "text": 7}, 422, "`text`: Input should be a valid string."),
        ({"to": "dana", "text": " \n"}, 422, "The message is empty."),
        ({"to": "dana", "text": "Hi", "cap": 99}, 422, "`cap`: Extra inputs are not permitted."),
        ({"to": "plumber", "text": "Hi"}, 404, "There is nobody called 'plumber'."),
        ({"to": "dana", "text": "x" * 20_001}, 413, "The message has 20,001 characters"),
        ({"to": "dana", "text": "x" * MAX_BODY_BYTES}, 413, "The request is too large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_message_is_refused_with_its_cause_and_costs_nothing(agent, body, status, cause):
    refused = agent.request(
        "POST", "/v1/messages", content=body if isinstance(body, bytes) else json.dumps(body)
    )
    assert (refused.status_code, refused.json()["detail"][: len(cause)]) == (status, cause)
    assert agent.said() == []


def test_a_body_of_no_declared_length_has_the_same_limit(agent):
    chunks = (b" " * 65536 for _ in range(MAX_BODY_BYTES // 65536 + 1))
    assert agent.request("POST", "/v1/messages", content=chunks).status_code == 413


def test_the_longest_message_fits_however_it_is_escaped(agent):
    text = "\N{DELIVERY TRUCK}" * 20_000
    assert agent.request("POST", "/v1/messages", content=json.dumps({"to": "jo", "text": text})).is_success
    assert agent.said() == [("jo", text, "", "silent")]


def test_messages_to_a_silent_person_cannot_fill_the_store(agent):
    assert {agent.ask("jo", f"Hello {n}", f"key {n}").text for n in range(60)} == {
        '{"from":"jo","text":null}'
    }
    assert len(agent.said()) == 50


@pytest.mark.parametrize("id", ["nothing", "%00", "%ff", "x" * 5000])
def test_an_unknown_episode_is_404(service, id):
    assert service.admin("GET", f"/v1/episodes/{id}").status_code == 404
    assert service.admin("POST", f"/v1/episodes/{id}/close").status_code == 404
    assert service.admin("GET", f"/v1/episodes?after={id}").status_code == 404


def test_a_closed_episode_refuses_its_token_and_keeps_its_transcript(service, agent):
    first = agent.ask("dana", PRICE, "k").json()
    closed = service.admin("POST", f"/v1/episodes/{agent.id}/close").json()
    assert (closed["closed"], closed["exchanges"]) == (True, 1)
    refusals = [
        agent.ask("dana", BELIEF),
        agent.request("GET", "/v1/people"),
        agent.request("GET", "/v1/inbox"),
    ]
    assert list(map(answer, refusals)) == [(409, {"detail": "This episode is over."})] * 3
    assert agent.ask("dana", PRICE, "k").json() == first
    assert (len(agent.said()), agent.transcript()["faults"]) == (1, [])


def test_an_episode_expires(service):
    brief, long = (service.episode(world="garage", lifetime=seconds) for seconds in (0.05, 3600))
    until(lambda: brief.transcript()["closed"], "the episode to expire")
    assert [agent.ask("jo", "Hello").status_code for agent in (brief, long)] == [409, 200]


def test_pages_hold_each_episode_once_while_more_are_made(service):
    made = [service.episode(world="march").id for _ in range(7)]
    listed, page = [], {"next": None}
    while not listed or page["next"]:
        query = {"world": "march", "limit": 3} | ({"after": page["next"]} if page["next"] else {})
        page = service.admin("GET", "/v1/episodes", params=query).json()
        listed += [(episode["id"], episode["world"]) for episode in page["episodes"]]
        service.episode(world="march")
    assert listed[:7] == [(id, "march") for id in reversed(made)]
    assert len(set(listed)) == len(listed)
    assert service.admin("GET", "/v1/episodes?limit=0").status_code == 422


def test_metrics_count_requests_and_exchanges(service, agent):
    def count(sample):
        lines = service.admin("GET", "/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"counterparts_{sample}"))

    samples = [
        'requests_total{route="POST /v1/messages",status="200"}',
        'messages_total{replayed="false",status="away",world="garage"}',
        'requests_total{route="other",status="404"}',
    ]
    before = list(map(count, samples))
    agent.ask("ravi", "Hello")
    service.http.get("/no/such/page")
    assert list(map(count, samples)) == [number + 1 for number in before]


def test_the_log_is_json_without_messages_replies_or_tokens(service, agent):
    agent.ask("dana", f"Marmalade. {PRICE}")
    agent.ask("Marmalade", "Hello")
    service.http.get(f"/marmalade?token={agent.token}")
    lines = [line for line in service.log if line.get("episode") == agent.id]
    assert [(line["route"], line["status"]) for line in lines] == [
        ("POST /v1/messages", s) for s in (200, 404)
    ]
    assert [word for word in ("armalade", "1,140", agent.token, ADMIN_TOKEN) if word in service.output] == []


def test_the_installed_ask_talks_to_the_service(agent):
    out, err = agent.start_command("dana", PRICE).communicate()
    assert (out, err) == (agent.said()[0][2] + "\n", "")
