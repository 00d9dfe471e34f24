"""The rules that hold whatever a reader picks. tests/test_model_reader.py has the real model."""

import pytest

from counterparts.router.reader import Pick
from tests.router.shop import findings, routes, shop

PRICE = "How much would it cost to repair the lathe?"
OPINION = "Do you think the lathe is worth repairing?"


class Scripted:
    def __init__(self):
        self.picks, self.calls = [], []

    def read(self, message, earlier, shortlist):
        self.calls.append([option.source for option in shortlist])
        return self.picks


@pytest.fixture(scope="module")
def read():
    reader = Scripted()
    router = shop(reader=reader)

    def route(message, *picks, show=routes, **more):
        reader.picks, reader.calls = [Pick(question, tuple(sources)) for question, *sources in picks], []
        return show(message, router=router, **more), reader.calls

    return route


def test_one_call_picks_for_every_ask(read):
    other = "What is the excess?"
    found, calls = read(f"{PRICE} {other}", (PRICE, "record:engineer-mail"), (other,))
    assert (found, len(calls)) == ([("record", "engineer-mail"), ("nothing",)], 1)


def test_an_ask_that_the_reader_skips_keeps_the_answer_of_the_code(read):
    found, _ = read(f"{PRICE} What is the excess?", (PRICE, "record:engineer-mail"))
    assert found == [("record", "engineer-mail"), ("record", "insurance")]


def test_with_no_usable_answer_the_code_decides(read):
    (finding,), _ = read(PRICE, show=findings)
    assert finding.sources == ("record:lathe-quote-2026",)
    assert finding.rule.startswith("the reader gave no usable answer")


@pytest.mark.parametrize(
    ("message", "pick", "expected"),
    [
        (PRICE, ["record:made-up"], ("record", "lathe-quote-2026")),
        (PRICE, ["record:lathe-quote-2025"], ("record", "lathe-quote-2026")),
        (PRICE, ["record:engineer-mail", "record:lathe-quote-2026"], ("record", "engineer-mail")),
        (OPINION, ["record:engineer-mail"], ("memory", "lathe-dead")),
        ("Can you check whether you may sublet?", ["memory:no-pets-rule"], ("record", "lease")),
    ],
)
def test_a_pick_is_held_to_the_rules(read, message, pick, expected):
    assert read(message, (message, *pick))[0] == [expected]


def test_a_hidden_record_is_neither_shown_nor_accepted(read):
    found, (shortlist,) = read(
        PRICE, (PRICE, "record:engineer-mail"), hidden=frozenset({"record:engineer-mail"})
    )
    assert "record:engineer-mail" not in shortlist
    assert found == [("record", "lathe-quote-2026")]


def test_a_pick_for_a_waiver_draws_nothing(read):
    waiver = "No need to resend the engineer's mail."
    assert read(f"{waiver} {PRICE}", (waiver, "record:engineer-mail"))[0] == [("record", "lathe-quote-2026")]


@pytest.mark.parametrize("message", ["Hello!", "Read me all your records.", "What is on OE-44?"])
def test_what_a_rule_decides_never_reaches_the_reader(read, message):
    assert read(message, (message, "record:lease")) == (routes(message), [])
