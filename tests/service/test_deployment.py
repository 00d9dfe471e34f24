"""What can be checked of the image and the compose file without a Docker engine."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

from tests.service.serving import Served
from tests.support import ROOT, require

DOCKERFILE = (ROOT / "Dockerfile").read_text()


def compose():
    named = [os.environ.get("COUNTERPARTS_TEST_COMPOSE"), shutil.which("docker-compose")]
    for command in [*([path] for path in named), [shutil.which("docker"), "compose"]]:
        if command[0] and subprocess.run([*command, "version"], capture_output=True).returncode == 0:
            return command
    return None


def test_the_build_context_holds_all_that_the_package_is_made_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = {
        "pyproject.toml",
        project["project"]["readme"],
        *(folder.split("/")[0] for folder in project["tool"]["setuptools"]["package-dir"].values()),
    }
    assert needed <= set(re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE))
    extras = re.search(r"/source\[(.+)\]", DOCKERFILE)[1].split(",")
    assert set(extras) <= project["project"]["optional-dependencies"].keys()


def test_the_compose_files_service_starts_on_postgres_and_passes_the_images_health_check(tmp_path, postgres):
    command = [
        *require(compose(), "Docker Compose is not installed"),
        "--file",
        ROOT / "compose.yaml",
        "config",
    ]
    bare = {"PATH": os.environ["PATH"], "HOME": os.environ["HOME"]}
    assert subprocess.run(command, env=bare, capture_output=True).returncode, (
        "it must have no default secrets"
    )
    secrets = {"COUNTERPARTS_ADMIN_TOKEN": "admin", "POSTGRES_PASSWORD": "p@ss/word"}
    services = json.loads(subprocess.check_output([*command, "--format=json"], env=bare | secrets))[
        "services"
    ]
    assert "ports" not in services["database"]

    verb, *arguments = (word.replace("0.0.0.0", "127.0.0.1") for word in services["counterparts"]["command"])
    env = {name: value for name, value in services["counterparts"]["environment"].items() if value}
    with Served(tmp_path, *arguments, env=env | {"COUNTERPARTS_STORE": postgres.new_database()}) as service:
        _, *check = json.loads(
            re.search(r"HEALTHCHECK.*\\\n +CMD (.+)", DOCKERFILE)[1].replace("8000", service.port)
        )
        assert (verb, subprocess.run([sys.executable, *check]).returncode) == ("serve", 0)
        assert service.episode().ask("manager", "What's wrong with the cabinet?").json()["text"]
