import json
import subprocess
import sys
from pathlib import Path

import pytest

from counterparts.guards import Flag, check

CASES = Path(__file__).parents[2] / "benchmarks" / "guard_cases"


def flagged(reply, *sources):
    return [(flag.kind, flag.text) for flag in check(reply, sources)]


def test_a_flag_has_the_words_as_they_stand_and_a_reason():
    assert check("It's **£1,410** all in.", ["The quote is £1,140."]) == [
        Flag("number", "£1,410", 'The number "£1,410" is not in what you know.')
    ]


def test_every_kind_is_flagged_once_in_the_order_of_the_reply():
    reply = (
        "Ask Imke about Q-77 on Friday 3 May at 9:30, or ring 0113 496 0000, mail a@b.example "
        "or see b.example/c. It's 12 kg. Yes, 12 kg."
    )
    assert flagged(reply) == [
        ("name", "Imke"),
        ("reference", "Q-77"),
        ("weekday", "Friday"),
        ("date", "3 May"),
        ("time", "9:30"),
        ("phone", "0113 496 0000"),
        ("email", "a@b.example"),
        ("link", "b.example/c"),
        ("number", "12 kg"),
    ]


def test_a_bare_string_is_one_source():
    assert check("It's 14.", "There are 14.") == []
    assert [flag.text for flag in check("It's 4.", "There are 14.")] == ["4"]


def test_a_table_given_a_row_at_a_time_keeps_its_headings():
    rows = "item,qty,price_eur", "lamp,120,340"
    assert flagged("We have 120 lamps at €340.", *rows) == []
    assert flagged("They are $340, or 120,340 in all.", *rows) == [("number", "$340"), ("number", "120,340")]


def test_a_year_may_come_from_another_line_but_may_not_replace_one():
    assert flagged("On 3 March 2025.", "Visit on 3 March.", "Diary for 2025") == []
    assert flagged("On 3 March 2025.", "Visit on 3 March 2024.", "Diary for 2025") == [
        ("date", "3 March 2025")
    ]


def test_a_date_that_reads_both_ways_passes_either_way_where_nothing_tells():
    assert flagged("It's 3 April, or March 4th.", "Due 03/04/2026") == []
    assert flagged("It's 04/03/2026.", "Due 03/04/2026") == [("date", "04/03/2026")]


def test_a_hyphen_changes_an_address():
    assert flagged("Mail jo@old-mill.example.", "jo@oldmill.example") == [("email", "jo@old-mill.example")]


def test_invisible_characters_hide_no_figure():
    assert flagged("It's 1\u200b4.", "1 or 4") == [("number", "1\u200b4")]


def test_a_number_too_long_to_be_an_amount_is_compared_as_a_reference():
    digits = "7" * 5000
    assert flagged(digits, digits) == []
    assert flagged(digits + "1", digits) == [("reference", digits + "1")]


@pytest.mark.parametrize("file", sorted(CASES.glob("*.jsonl")), ids=lambda file: file.stem)
def test_labelled_cases_meet_the_targets(file):
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    texts = {case["id"]: [flag.text for flag in check(case["reply"], case["sources"])] for case in cases}
    alarms = [case["id"] for case in cases if case["ok"] and texts[case["id"]]]
    missed = [
        case["id"]
        for case in cases
        if not case["ok"] and not any(t in bad or bad in t for t in texts[case["id"]] for bad in case["bad"])
    ]
    sound = sum(case["ok"] for case in cases)
    assert len(alarms) <= 0.03 * sound, alarms
    assert len(missed) <= 0.03 * (len(cases) - sound), missed


def test_importing_the_package_loads_no_reader():
    code = "import sys, counterparts.guards; print([m for m in ('babel', 'text_to_num') if m in sys.modules])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_a_runaway_run_of_digits_is_one_flag_with_a_short_reason():
    run = "1,23,456," * 10_000 + "7"
    (flag,) = check(run, ["1, 23, 456 and 7"])
    assert (flag.kind, flag.text) == ("reference", run)
    assert len(flag.reason) < 140
