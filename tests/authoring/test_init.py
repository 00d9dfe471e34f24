import json
import re

import pytest

from counterparts import World
from tests.support import write_files


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_starter_passes_the_commands_that_it_suggests(command):
    made = command("counterparts", "init", "my shop")
    assert made.code == 0
    assert re.findall(r"counterparts (\w+) 'my shop'", made.out) == ["cues", "check", "chat", "probe"]
    assert command("counterparts", "check", "my shop", "--strict").code == 0
    probed = command("counterparts", "probe", "my shop")
    assert probed.code == 0, probed.out


def test_every_yaml_file_points_to_its_schema_inside_the_world(command, tmp_path):
    command("counterparts", "init", "shop")
    moved = (tmp_path / "shop").rename(tmp_path / "elsewhere")
    titles = set()
    for path in moved.rglob("*.yaml"):
        hint = re.match(r"# yaml-language-server: \$schema=(\..+)\n", path.read_text())
        titles.add((path.parent.name, json.loads((path.parent / hint[1]).read_text())["title"]))
    assert len(titles) == len(dict(titles)) == len({title for _, title in titles}) == 5


@pytest.mark.parametrize("there", ["world.yaml", "records/notes.txt", "cues/old.yaml"])
def test_nothing_is_overwritten_or_mixed_in(command, tmp_path, there):
    before = contents(write_files(tmp_path, {f"shop/{there}": "mine"}))
    ran = command("counterparts", "init", "shop")
    assert (ran.code, contents(tmp_path)) == (2, before)
    assert ran.err.startswith(f"shop/{there.split('/')[0]}: is already there")


def test_papers_become_records_and_the_rest_are_named(command, tmp_path):
    rent = "The rent on the yard is £9,600 a year.".encode("utf-16")
    papers = {
        "Yard Lease.TXT": rent,
        "2026/fuel.csv": "Month;Litres\nMay;410\n",
        ".DS_Store": b"\0",
        "photo.jpg": b"\xff\xd8\xff",
        "old.xls": b"\xd0\xcf\x11\xe0",
        "empty.md": "",
    }
    write_files(tmp_path / "papers", papers)
    (tmp_path / "secret.txt").write_text("Not theirs.")
    (tmp_path / "papers/link.txt").symlink_to(tmp_path / "secret.txt")
    ran = command("counterparts", "init", "papers/No", "--from", "papers", "--person", "site-manager")
    assert ran.code == 0
    assert re.findall(r"^  papers/(\S+):", ran.out, re.M) == ["empty.md", "link.txt", "old.xls", "photo.jpg"]
    records = tmp_path / "papers/No/records/site-manager"
    assert contents(records) == {
        records / "Yard Lease.TXT": rent,
        records / "2026/fuel.csv": b"Month;Litres\nMay;410\n",
    }
    assert command("counterparts", "check", "papers/No").code == 0
    assert command("counterparts", "probe", "papers/No").code == 0
    reply = (
        World.open(tmp_path / "papers/No").episode().ask("site manager", "How much is the rent on the yard?")
    )
    assert reply.sources == ("record:Yard Lease",)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--from", "nowhere"], "nowhere: is not a folder"),
        (["--from", "papers"], "papers: holds no file that can be a record"),
        (["--from", "papers", "--person", "../x"], "--person must be an id"),
        (["--person", "dana"], "needs --from"),
    ],
)
def test_a_refusal_makes_nothing(command, tmp_path, arguments, cause):
    write_files(tmp_path, {"papers/photo.jpg": b"\xff\xd8\xff"})
    ran = command("counterparts", "init", "shop", *arguments)
    assert (ran.code, cause in ran.err, (tmp_path / "shop").exists()) == (2, True, False)


def test_a_copy_that_fails_leaves_no_half_world(command, tmp_path, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    write_files(tmp_path, {"papers/lease.txt": "The rent is due."})
    monkeypatch.setattr("shutil.copyfileobj", disk_full)
    ran = command("counterparts", "init", "a/shop", "--from", "papers")
    assert (ran.code, (tmp_path / "a").exists()) == (2, False)
