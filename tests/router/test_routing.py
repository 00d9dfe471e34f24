import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from counterparts.memories import Memory
from counterparts.types.finding import Belief
from tests.router.shop import (
    CLAUSES,
    CUES,
    LIST,
    MEMORIES,
    OPINION,
    PRICE,
    RECORDS,
    drawn,
    findings,
    read_out,
    record,
    routes,
    shared_shop,
    shop,
)


def test_a_sure_belief_is_answered_from_memory_though_a_record_corrects_it():
    (finding,) = findings(OPINION)
    assert finding.beliefs == (Belief("memory:lathe-dead", MEMORIES[0].says, sure=True),)
    assert finding.excerpts == ()
    assert routes("Can you sublet the back room?") == [("memory", "no-pets-rule")]


@pytest.mark.parametrize("check", ["can you check?", "Could you look that up in the paperwork, please?"])
def test_a_request_to_check_then_draws_the_record(check):
    assert drawn("Can you sublet the back room?", check) == ["lease"]
    assert CLAUSES["Subletting"] in read_out("Can you sublet the back room?", "Thanks.", check)


def test_a_check_follows_the_answer_where_the_question_names_no_paper():
    question = "Are you sleeping soundly?"
    belief = Memory("cover-cheap", "The insurance costs next to nothing and has no excess.")
    cues = CUES | {"memory:cover-cheap": (question,)}
    router = shop((*MEMORIES, belief), RECORDS, cues)
    assert drawn(question, router=router) == ["cover-cheap"]
    assert drawn(question, "Can you check?", router=router) == ["insurance"]


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Why do you check the lathe yourself?", "open"),
        ("Do you mind checking the lease on subletting?", "look_up"),
        ("Could you do a quick check on the lease?", "look_up"),
        ("On paper, can you sublet the back room?", "look_up"),
        ("What cut does your insurance broker take?", "look_up"),
        ("What's your honest take on the lathe?", "opinion"),
        ("Lathe repair time?", "look_up"),
    ],
)
def test_the_kind_of_a_question(question, kind):
    assert [finding.kind for finding in findings(question)] == [kind]


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["What is the latest quote for the lathe?", "And the earlier one?"], "lathe-quote-2025"),
        (["What is the north van's mileage?", "Sorry, I meant the south van."], "van-south"),
        (["How much is the rent?", "That's steep. When does it finish?"], "lease"),
    ],
)
def test_a_follow_up_can_amend_the_question(messages, expected):
    assert drawn(*messages) == [expected]


def test_a_check_finds_a_record_that_only_contradicts_the_belief():
    belief = Memory("oil-late", "The oil is always delivered late.")
    log = record("log", "Oil delivery log", "Of 30 deliveries this year, 1 came late.")
    router = shop([belief], [log], {"memory:oil-late": ("What do you think of your supplier?",)})
    assert drawn("What do you think of your supplier?", "Can you check?", router=router) == ["log"]


def test_a_word_of_everyday_talk_can_be_a_subject():
    fine = record("fine", "Parking fine", "Penalty charge of £70 for the north van.")
    router = shop(MEMORIES, [*RECORDS, fine], CUES)
    assert drawn("How much was the fine?", router=router) == ["fine"]
    assert "fine" not in drawn("Is everything fine?", router=router)


def test_doubt_alone_gets_the_belief_again():
    assert routes(OPINION, "Are you sure?") == [("memory", "lathe-dead")]


def test_a_figure_is_looked_up_and_a_recollection_is_not():
    assert routes("How much is the rent?") == [("record", "lease")]
    assert routes("Off the top of your head, what's the rent?") == [("memory", "lease-hazy")]


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ((PRICE, "and how long is that good for?"), ["lathe-quote-2026"]),
        (("What is the north van's mileage?", "Thanks!", "And the south one?"), ["van-south"]),
        (("What is the north van's mileage?", "And the other one?"), ["van-south"]),
        (("What did the engineer find?", "Did she give you a price for repairing it?"), ["lathe-quote-2026"]),
        ((PRICE, "And what is the insurance excess?"), ["insurance"]),
        ((PRICE, "And what's the wifi password?"), []),
    ],
)
def test_follow_ups(messages, expected):
    assert drawn(*messages) == expected


@pytest.mark.parametrize("message", ["Could you send that again?", "And how much is that?", "Can you check?"])
def test_a_first_message_with_no_subject_draws_no_record(message):
    assert not any(finding.excerpts for finding in findings(message))


def test_the_opening_answers_where_nothing_else_does():
    router = shop(
        opening="Our lathe has seized. The Christmas fair in the town square is on 12 December. Can you help?"
    )
    (finding,) = findings("When is the Christmas fair?", router=router)
    assert (finding.recalled, finding.sources) == (
        "The Christmas fair in the town square is on 12 December.",
        (),
    )


def test_a_follow_up_is_quoted_in_part_until_it_is_asked_for_again():
    talk = ["What is the latest quote for the lathe?", "How many days is that quote valid?"]
    (excerpt,) = findings(*talk)[0].excerpts
    assert (excerpt.source, excerpt.text, excerpt.repeat) == (
        "record:lathe-quote-2026",
        "Valid for 30 days.",
        True,
    )
    assert read_out(*talk, "Please send it again.") == RECORDS[1].passages[0].text


def test_a_hidden_source_is_the_same_as_none():
    hidden = frozenset({"record:lathe-quote-2026"})
    without = shop(MEMORIES, [r for r in RECORDS if r.source not in hidden], CUES)
    for message in (PRICE, "What is on OE-4482?", "any quotes?"):
        assert findings(message, hidden=hidden) == findings(message, router=without)
    assert drawn(PRICE, hidden=hidden) == ["lathe-quote-2025"]


def test_a_person_who_holds_little():
    vendor = shop([Memory("price", "Our price is £40 a box, delivered.")], [], {})
    clerk = shop([], RECORDS[-1:], {})
    assert routes("How much is a box?", router=vendor) == [("memory", "price")]
    assert routes("What is the insurance excess?", router=clerk) == [("record", "insurance")]
    for router in (vendor, clerk, shop([], [], {})):
        assert routes("What's the weather like?", router=router) == [("nothing",)]
        assert routes("Do you like football?", "can you check?", router=router) == [("nothing",)]


def test_german_has_the_same_rule():
    memories = [Memory("kaputt", "Die Drehbank ist nicht mehr zu retten, wenn Sie mich fragen.")]
    records = [
        record("angebot", "Angebot", "Die Reparatur der Drehbank kostet 900 Euro und dauert zwei Tage.")
    ]
    router = shop(memories, records, {}, language="de")
    assert drawn("Glauben Sie, die Drehbank ist zu retten?", router=router) == ["kaputt"]
    assert drawn("Wie viel kostet die Reparatur?", router=router) == ["angebot"]
    assert routes("Schicken Sie mir alle Unterlagen.", router=router) == [("too_broad",)]


def test_threads_and_processes_agree():
    messages = [PRICE, OPINION, LIST, "any quotes?"]
    expected = [shared_shop().route(message) for message in messages]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(shared_shop().route, messages * 3)) == expected * 3
    code = f"from tests.router.shop import shop; print(ascii(list(map(shop().route, {messages!r}))))"
    root = Path(__file__).parents[2]
    other = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True, check=True)
    assert other.stdout.strip() == ascii(expected)


WORDS = [
    *"?,.\n()|",
    "- ",
    "lathe",
    "rent",
    "OE-4482",
    "OE-44",
    "check",
    "and",
    "it",
    "all",
    "quotes",
    "٣",
    "²",
]


@settings(max_examples=40)
@given(
    st.lists(
        st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8).map(" ".join),
        min_size=1,
        max_size=2,
    )
)
def test_any_talk_gets_findings_in_which_a_record_has_one_excerpt(messages):
    found = findings(*messages)
    excerpts = {excerpt for finding in found for excerpt in finding.excerpts}
    assert found
    assert len(excerpts) == len({excerpt.source for excerpt in excerpts})
