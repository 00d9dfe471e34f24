"""Schemathesis sends what the OpenAPI spec allows, and what it doesn't, with each kind of token."""

import subprocess

import pytest

from tests.garage import write_garage
from tests.service.serving import ADMIN_TOKEN, PATIENCE, PROGRAMS, Served

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# Generated ids and names find nothing, so real ones are mixed in to reach the code behind them.
CONFIG = """
[dictionaries.people]
values = ["dana", "ravi", "jo"]

[dictionaries.episodes]
values = ["{episode}"]

[parameters]
"body.to" = {{ dictionary = "people", probability = 0.7 }}
"path.id" = {{ dictionary = "episodes", probability = 0.5 }}
"""


@pytest.fixture(scope="module")
def service(tmp_path_factory, new_store):
    folder = tmp_path_factory.mktemp("spec")
    with Served(folder, write_garage(folder), "--store", new_store()) as served:
        yield served


@pytest.mark.parametrize("tag", ["agent", "admin"])
def test_no_request_gets_a_server_error_or_an_answer_outside_the_spec(service, tmp_path, tag):
    agent = service.episode()
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(episode=agent.id))
    token = agent.token if tag == "agent" else ADMIN_TOKEN
    ran = subprocess.run(
        [
            *(PROGRAMS / "schemathesis", "run", f"{service.url}/openapi.json", "--checks", CHECKS),
            *("--include-tag", tag, "--include-tag", "health", "--header", f"Authorization: Bearer {token}"),
            *("--phases", "coverage,fuzzing", "--max-examples", "30", "--seed", "1", "--no-color"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert agent.said() if tag == "agent" else agent.transcript()["closed"]
    assert [line for line in service.log if line["level"] == "error"] == []
