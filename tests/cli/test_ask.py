import re
import shlex
import subprocess
import sys

import pytest

from counterparts.cli.app import COMMANDS
from tests.garage import PRICE, write_garage
from tests.support import ROOT


@pytest.fixture
def garage(tmp_path, monkeypatch):
    monkeypatch.setenv("COUNTERPARTS_WORLD", str(folder := write_garage(tmp_path)))
    return folder


def test_the_bundled_manager_gives_his_own_account(command):
    ran = command("ask", "manager", "what's wrong with the cabinet?")
    assert (ran.code, ran.err) == (0, "")
    assert "engineer" in ran.out
    assert ">" not in ran.out


def test_the_conversation_is_kept_between_calls_until_a_reset(command, garage):
    replies = [command("ask", "dana", PRICE).out for _ in range(5)]
    assert ["£1,140" in reply for reply in replies] == [True] * 4 + [False]
    assert replies[-1] == command("ask", "jo", "Hello").out == "(no reply)\n"
    assert command("counterparts", "reset").code == 0
    assert command("ask", "dana", "-", stdin=PRICE + "\r\n").out == replies[0]


def test_who_lists_names_and_roles_alone(command, garage):
    assert command("ask", "--who") == (
        0,
        "dana  Dana Okafor, Depot manager\njo    Jo Pike, Fleet engineer\nravi  Ravi Menon, Accountant\n",
        "",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Usage: ask PERSON"),
        (["dana", "how", "much?"], "Put the message in quotes"),
        (["plumber", "Hello"], "There is nobody called 'plumber'"),
        (["dana", " "], "The message is empty."),
        (["dana", "x" * 20_001], "The message has 20,001 characters"),
    ],
)
def test_wrong_usage_exits_2(command, garage, arguments, cause):
    ran = command("ask", *arguments)
    assert (ran.code, ran.out) == (2, "")
    assert ran.err.startswith(cause)


def test_a_fault_exits_75(command, garage, monkeypatch):
    monkeypatch.setenv("COUNTERPARTS_REPLAY_ONLY", "true")
    ran = command("ask", "dana", PRICE)
    assert (ran.code, ran.out) == (75, "")


def test_an_edited_world_says_how_to_go_on(command, garage):
    command("ask", "dana", PRICE)
    (garage / "records/dana/lease.md").write_text("The rent on the yard is £9,900 a year.")
    ran = command("ask", "dana", PRICE)
    assert ran.code == 2
    assert "has been edited" in ran.err
    assert "counterparts reset" in ran.err


def test_a_deleted_store_starts_a_new_episode(command, garage, tmp_path):
    first = command("ask", "dana", PRICE)
    (tmp_path / ".counterparts/store.db").unlink()
    assert command("ask", "dana", PRICE) == first


def test_the_plain_voice_never_loads_litellm(garage, tmp_path):
    script = "import sys, counterparts; counterparts.World.open('garage').episode().ask('dana', 'Hi'); "
    script += "print('litellm' in sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert ran.stdout == "False\n"
    assert [path.name for path in tmp_path.iterdir()] == ["garage"]


def test_help_lists_every_command(command):
    ran = command("counterparts", "--help")
    assert ran.code == 0
    assert all(f" {name} " in ran.out for commands in COMMANDS.values() for name in commands)


def test_the_readmes_talk_is_what_the_manager_says(command):
    talk = re.search(r"```console\n(\$ ask .*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]
    exchanges = [part.split("\n", 1) for part in talk.split("$ ")[1:]]
    assert len(exchanges) == 3
    for line, shown in exchanges:
        assert command(*shlex.split(line)).out.startswith(shown.rstrip())
