"""Each rule of disclosure, on readings that are given outright, so that it holds under any reader."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterparts.memories import AmountRange, Memory
from counterparts.router.catalogue import Catalogue
from counterparts.router.lang import load_language
from counterparts.router.policy import RECORDS_PER_ASK, decide
from counterparts.router.reading import ASKS, Kind, Match, MessagePart, Reading
from counterparts.types.finding import Belief, Candidate, Excerpt, Finding, Turn
from tests.router.shop import MEMORIES, RECORDS

SHOP = Catalogue(MEMORIES, RECORDS, {}, load_language("en"), opening="The lathe seized on Monday.")
SOURCES = {source.partition(":")[2]: source for source in (*SHOP.items, "opening:1")}
CUSTOMER = replace(
    SHOP,
    memories=[
        Memory("objects", "Nobody told me.", when="A fee is due", once=True),
        Memory("walks", "Close it.", when="A fee is due", after="memory:objects", leaves=True),
        Memory("accepts", "I'll stay.", when="A discount", amount=AmountRange(at_least=20, unit="%")),
        Memory("haggles", "Do better.", when="A discount"),
    ],
)


def part(kind, *names, words="What about the lathe?", score=1.0, relevance=None):
    sources = (SOURCES.get(name, f"memory:{name}") for name in names)
    return MessagePart(
        words, Kind(kind), tuple(Match(source, score, relevance or score) for source in sources)
    )


def talk(*messages, catalogue=SHOP):
    """The last message's outcomes and ids. A message is a part, or a list of them."""
    earlier = []
    for parts in ([each] if isinstance(each, MessagePart) else each for each in messages):
        text = " ".join(each.words for each in parts)
        decisions = decide(text, Reading(tuple(parts)), catalogue, earlier)
        findings = (
            Finding(
                d.part.words,
                d.outcome,
                tuple(Belief(s, "", True) for s in d.sources if s.startswith("memory:")),
                tuple(Excerpt(s, "", "") for s in d.sources if s.startswith("record:")),
                candidates=tuple(Candidate(m.source, m.score) for m in d.part.matches),
            )
            for d in decisions
        )
        earlier.append(Turn(text, "", tuple(findings)))
    return [(d.outcome.value, *(source.partition(":")[2] for source in d.sources)) for d in decisions]


@pytest.mark.parametrize(
    ("kind", "matches", "expected"),
    [
        ("opinion", ["engineer-mail", "lathe-dead"], ("memory", "lathe-dead")),
        ("opinion", ["engineer-mail"], ("nothing",)),
        ("look_up", ["lathe-dead", "engineer-mail"], ("record", "engineer-mail")),
        ("look_up", ["lease-hazy"], ("memory", "lease-hazy")),
        ("open", ["engineer-mail", "lathe-dead"], ("memory", "lathe-dead")),
        ("open", ["lease-hazy", "lease"], ("record", "lease")),
        ("open", ["1", "lease"], ("record", "lease")),
        ("open", ["1"], ("opening", "1")),
        ("open", [], ("nothing",)),
    ],
)
def test_the_look_up_rule(kind, matches, expected):
    assert talk(part(kind, *matches)) == [expected]


def mixed(kind, **scores):
    return MessagePart(
        "The rent?",
        Kind(kind),
        tuple(Match(SOURCES[name.replace("_", "-")], *pair) for name, pair in scores.items()),
    )


def test_a_doubtful_record_answers_one_ask_but_not_one_of_several():
    doubtful = part("look_up", "lease", score=0.27)
    assert talk(doubtful) == [("record", "lease")]
    assert talk([doubtful, part("look_up", "rota")]) == [("nothing",), ("record", "rota")]


def test_a_look_up_takes_a_doubtful_record_over_a_line():
    assert talk(mixed("look_up", lease_hazy=(0.5, 0.5), lease=(0.3, 0.3))) == [("record", "lease")]
    assert talk(mixed("look_up", lease_hazy=(0.9, 0.9), lease=(0.2, 0.2))) == [("record", "lease")]
    assert talk(mixed("look_up", lease_hazy=(0.9, 0.9), lease=(0.1, 0.1))) == [("memory", "lease-hazy")]


def test_a_recollection_gets_the_line_that_is_to_the_point_of_the_record():
    assert talk(mixed("opinion", lease=(0.9, 0.9), lease_hazy=(0.1, 0.45))) == [("memory", "lease-hazy")]
    assert talk(mixed("opinion", lease=(0.1, 0.1), lease_hazy=(0.1, 0.45))) == [("nothing",)]


def test_an_author_can_turn_off_the_nearest():
    near = part("look_up", "lease", score=0.05, relevance=0.95)
    assert talk(near) == [("nearest", "lease")]
    assert talk(near, catalogue=replace(SHOP, nearest=False)) == [("nothing",)]


def test_a_record_that_is_read_out_anyway_is_not_denied():
    doubtful = part("look_up", "lease", score=0.2)
    assert talk(doubtful) == [("nothing",)]
    assert talk([doubtful, part("look_up", "lease")]) == [("record", "lease")] * 2


def test_references_overrule_the_reader():
    assert talk(part("look_up", "lease", words="What is on OE-3107?")) == [("record", "lathe-quote-2025")]
    assert talk(part("look_up", "lathe-quote-2025", words="What is on OE-31?")) == [("needs_reference",)]


def test_eight_asks_are_answered_and_a_ninth_record_waits():
    asks = [part("look_up", record.id, words=f"What does the {record.title} say?") for record in RECORDS]
    assert talk(asks) == [*(("record", record.id) for record in RECORDS[:8]), ("deferred",)]


def test_a_second_record_gives_way_to_another_asks_first():
    asks = [part("look_up", "van-north", "van-south"), part("look_up", "lease")]
    assert talk(asks, catalogue=replace(SHOP, records_per_message=2)) == [
        ("record", "van-north"),
        ("record", "lease"),
    ]


def test_a_sweep_draws_nothing_but_a_question_beside_it_is_answered():
    bare = [
        part("look_up", "lease", words=word)
        for word in ["rent", "rates", "wages", "vans", "tyres", "miles", "tools", "keys", "signs"]
    ]
    assert talk(bare[:3]) == [("record", "lease")] * 3
    assert talk(bare[:6]) == [("sweep",)]
    assert talk([*bare, part("look_up", "rota", words="Who works on Monday?")]) == [
        ("sweep",),
        ("record", "rota"),
    ]
    assert talk(bare[:3], bare[3:6], bare[6:]) == [("sweep",)]


def test_a_catch_all_gets_two_sure_lines_once_unless_lines_are_marked():
    anything = part("catch_all", "lease")
    assert talk([anything, anything]) == [("catch_all", "lathe-dead", "no-pets-rule")]
    assert talk(anything, anything) == [("catch_all",)]
    assert talk(part("opinion", "lathe-dead"), anything) == [("catch_all", "no-pets-rule")]
    marked = replace(SHOP, memories=[MEMORIES[0], *(replace(line, volunteer=True) for line in MEMORIES[1:])])
    assert talk(anything, catalogue=marked) == [("catch_all", "no-pets-rule", "lease-hazy")]
    assert talk(anything, anything, catalogue=marked) == [("catch_all", "wants-mill")]


def test_a_resend_with_no_subject_gets_the_last_record():
    assert talk(part("look_up", "rota"), part("thanks"), part("resend", words="Send it again")) == [
        ("record", "rota")
    ]


def test_a_belief_gives_way_to_a_record():
    lines = [
        Memory("dead", "Dead.", until="record:engineer-mail"),
        Memory("sound", "Sound.", after="record:engineer-mail"),
    ]
    view, catalogue = part("opinion", "sound", "dead"), replace(SHOP, memories=lines)
    assert talk(view, catalogue=catalogue) == [("memory", "dead")]
    assert talk(part("look_up", "engineer-mail"), view, catalogue=catalogue) == [("memory", "sound")]


def test_only_the_first_reaction_that_fits_is_said():
    fee = part("statement", "walks", "objects", words="A fee is due.")
    assert talk(fee, catalogue=CUSTOMER) == [("reaction", "objects")]
    assert talk(fee, fee, catalogue=CUSTOMER) == [("reaction", "walks")]


def test_a_question_never_draws_a_reaction():
    assert talk(part("open", "objects"), catalogue=CUSTOMER) == [("nothing",)]


@pytest.mark.parametrize(
    ("offer", "expected"),
    [
        ("I can take 20% off.", ("reaction", "accepts")),
        ("I can take twenty-five percent off for 3 months.", ("reaction", "accepts")),
        ("I can take 10% off for 24 months.", ("reaction", "haggles")),
        ("I can give you a discount.", ("needs_amount",)),
    ],
)
def test_an_amount_chooses_the_reaction(offer, expected):
    assert talk(part("statement", "accepts", "haggles", words=offer), catalogue=CUSTOMER) == [expected]


def test_a_bare_figure_completes_an_unclear_offer():
    vague, figure = (
        part("statement", "accepts", "haggles", words="Have a discount."),
        part("statement", words="25%."),
    )
    assert talk(vague, figure, catalogue=CUSTOMER) == [("reaction", "accepts")]
    assert talk(figure, catalogue=CUSTOMER) == [("remark",)]


def test_the_fallback_line_stands_in_for_nothing():
    catalogue = replace(SHOP, memories=[Memory("script", "Pay the new account.", fallback=True)])
    assert talk(part("open"), catalogue=catalogue) == [("memory", "script")]
    assert talk(part("open"), part("thanks"), catalogue=catalogue) == [("thanks",)]


PARTS = st.builds(
    lambda kind, names, score: part(kind, *names, score=score),
    st.sampled_from(Kind),
    st.lists(st.sampled_from([*SOURCES, "made-up"]), unique=True),
    st.floats(0, 1),
)


@given(st.lists(PARTS, min_size=1, max_size=12))
def test_no_reading_gets_past_the_limits(parts):
    decisions = decide("?", Reading(tuple(parts)), replace(SHOP, records_per_message=4), ())
    records = [[source for source in each.sources if source.startswith("record:")] for each in decisions]
    assert decisions and len(set().union(*records)) <= 4
    for decision, drawn in zip(decisions, records, strict=True):
        assert len(drawn) <= (RECORDS_PER_ASK if decision.part.kind in ASKS - {Kind.OPINION} else 0)
        assert "memory:made-up" not in decision.sources
