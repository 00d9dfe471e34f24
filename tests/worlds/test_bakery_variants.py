import os
import re

import pytest
import yaml

from counterparts.tasks import load_task, self_test

BAKERY = load_task("bakery")
# These trials embed a variant's cues afresh, which takes seconds, so by default two seeds run them.
SENDS_MESSAGES = "agent asks|ask for all|one message"


def texts(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def variant(seed, folder, task=BAKERY):
    task.vary(seed, folder)
    return load_task(folder)


@pytest.mark.parametrize("seed", range(20))
def test_a_variant_passes_check_and_the_self_test(command, tmp_path, seed):
    assert command("counterparts", "vary", "bakery", "--seed", seed, "shop").code == 0
    checked = command("counterparts", "check", "shop")
    assert checked.code == 0, checked.out + checked.err
    task = load_task(tmp_path / "shop")
    if seed > 1 and not os.environ.get("COUNTERPARTS_TEST_EVERY_VARIANT"):
        silent = [trial for trial in task.trials() if not re.search(SENDS_MESSAGES, trial.name)]
        task.trials = lambda: silent
    assert [(outcome.name, outcome.failures) for outcome in self_test(task) if outcome.failures] == []
    assert task.grade(BAKERY.reference()).reward == 0


def test_a_seed_always_gives_the_same_files(tmp_path):
    first, again, other = (
        texts(variant(seed, tmp_path / name).folder) for name, seed in zip("abc", (1, 1, 2), strict=True)
    )
    assert first == again != other
    assert first.keys() == texts(BAKERY.folder).keys()


def test_no_name_or_reference_stays_in_its_place(tmp_path):
    before, after = texts(BAKERY.folder), texts(variant(5, tmp_path).folder)
    names = {name.lower() for group in yaml.safe_load(before["task/names.yaml"]).values() for name in group}
    for path in before:
        if path.startswith(("records/", "memories/", "cues/", "counterparts/manager", "task/catalogue")):
            old, new = (re.findall(r"[A-Z]{2}-\d{3,}|[A-Za-z]+", files[path]) for files in (before, after))
            for one, other in zip(old, new, strict=True):
                assert (one != other) == (one.lower() in names or "-" in one), (path, one, other)


def test_figures_and_the_best_season_differ_between_variants(tmp_path):
    tasks = [variant(seed, tmp_path / str(seed)) for seed in range(6)]
    assert (
        len({task.key.best_profit for task in tasks})
        == len({task.shop.figures["repair"] for task in tasks})
        == 6
    )
    assert len({task.key.best_plan[0].months for task in tasks}) > 1


def test_each_varied_figure_is_the_only_one_of_its_value(tmp_path):
    """Otherwise a date or a look-alike's figure would change along with it."""
    task = variant(7, tmp_path)
    before, after = texts(BAKERY.folder), texts(task.folder)
    changed = {}
    for path in (path for path in before if path.startswith("records/")):
        bare = (re.sub(r"[A-Z]{2}-\d+|01632 \d+", "", files[path]) for files in (before, after))
        old, new = (re.findall(r"\d,\d{3}\b|\d+(?:\.\d+)?", text) for text in bare)
        for one, other in zip(old, new, strict=True):
            if one != other:
                changed.setdefault(one, []).append(path)
    assert {number: paths for number, paths in changed.items() if len(paths) > 1} == {}
    assert len(changed) > 30


def test_a_variant_can_be_varied_again(tmp_path):
    task = variant(2, tmp_path / "second", variant(1, tmp_path / "first"))
    assert [order.action for order in task.key.best_plan] == ["repair", "sell", "move", "sell"]


def test_vary_overwrites_nothing(command, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert command("counterparts", "vary", "bakery", ".") == (
        2,
        "",
        ". already exists and is not an empty folder\n",
    )
