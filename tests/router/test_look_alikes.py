"""Papers that differ only in a version, a reference, a tag or a year."""

import pytest

from counterparts.router.embedding.embedder import load_embedder
from counterparts.router.keyless.entry import make_entry
from counterparts.router.keyless.versions import Versions
from counterparts.router.lang import load_language
from counterparts.types.finding import Excerpt
from tests.router.shop import (
    PRICE,
    RECORDS,
    drawn,
    findings,
    record,
    routes,
    shop,
)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (PRICE, ["lathe-quote-2026"]),
        ("wot wud it cost to repiar the lathe", ["lathe-quote-2026"]),
        ("What was the original quote for the lathe?", ["lathe-quote-2025"]),
        ("What was the lathe quote in 2025?", ["lathe-quote-2025"]),
        ("any quotes?", ["lathe-quote-2026"]),
        ("How many miles has the south van done?", ["van-south"]),
        ("How many miles have both vans done?", ["van-north", "van-south"]),
    ],
)
def test_look_alikes(question, expected):
    assert sorted(drawn(question)) == expected


@pytest.mark.parametrize("reference", ["OE-3107", "oe3107", "oe 3107", "OE–3107"])
def test_a_reference_wins_and_is_given_as_the_record_has_it(reference):
    (finding,) = findings(f"What is the latest price on {reference}?")
    heading = "Quote for lathe repair, OE-3107, 2025-02-03, from Oakes Engineering"
    assert finding.excerpts == (Excerpt("record:lathe-quote-2025", heading, RECORDS[0].passages[0].text),)


@pytest.mark.parametrize("reference", ["OE-31", "OE-310", "OE-9999", "quote 3107", "OE-31077", "ZX-4482"])
def test_a_partial_or_unknown_reference_is_never_completed(reference):
    assert routes(f"What is the price on {reference}?") == [("needs_reference",)]


def test_references_that_differ_only_in_hyphens_must_be_given_exactly():
    records = [
        record("one", "Order", "Bolts, £4.", ref="A-12-345"),
        record("two", "Order", "Nuts, £9.", ref="A-123-45"),
    ]
    router = shop([], records, {})
    assert routes("What is on A-123-45?", router=router) == [("record", "two")]
    assert routes("What is on a12345?", router=router) == [("needs_reference",)]


@pytest.mark.parametrize("figure", ["£1,260", "500kg", "FY2026", "09/03/2026", "2025/26"])
def test_a_figure_is_no_reference(figure):
    assert drawn(f"Is the insurance premium {figure}?") == ["insurance"]


@pytest.mark.parametrize("name", ["1beb3711", "req-1beb3711", "9fceb02"])
def test_an_id_in_a_log_is_a_whole_reference(name):
    log = record("log", "app.log", "[req-1beb3711] timed out at 9fceb02d0ae598e95dc970b74767f19372d61af8")
    assert drawn(f"What happened to request {name}?", router=shop(records=[*RECORDS, log])) == ["log"]


def test_a_tag_never_draws_its_twin():
    twins = [record(f"oven-b{n}", f"Safety test, oven B{n}", f"Oven B{n} passed on {n} May.") for n in (1, 2)]
    assert drawn("When was B2's safety test?", router=shop(records=[*RECORDS, *twins])) == ["oven-b2"]
    assert drawn("When was B2's safety test?", router=shop(records=[*RECORDS, twins[0]])) == []


def test_a_year_that_the_record_lacks_makes_it_only_the_nearest():
    assert routes("How much was the insurance premium in 2019?") == [("nearest", "insurance")]


@pytest.mark.parametrize(
    ("names", "replaced"),
    [
        (("paint-old", "paint-new"), {"record:paint-old": "record:paint-new"}),
        (("paint-draft", "paint"), {"record:paint-draft": "record:paint"}),
        (("paint-v9", "paint-v10"), {"record:paint-v9": "record:paint-v10"}),
        (("old-paint", "new-paint"), {}),
        (("paint-north", "paint-south"), {}),
    ],
)
def test_undated_versions_are_told_by_the_last_word_of_their_names(names, replaced):
    english = load_language("en")
    papers = [record(name, "Painting", f"Painting the shop costs £{n}00.") for n, name in enumerate(names, 4)]
    entries = [make_entry(paper, (), load_embedder(), english) for paper in papers]
    assert Versions(entries, english).newer == Versions(entries[::-1], english).newer == replaced
