import pytest

from counterparts.guards import Flag
from counterparts.guards.dropped import dropped

PASSAGE = """Repair quote, 3 March 2026, from Tilden Motors
Q-2214: replace the fuel pump, £1,140 including labour. Parts alone are £620. Valid for 30 days.
Phone 0113 496 0123."""


def lost(question, reply):
    return [flag.text for flag in dropped(reply, question=question, passage=PASSAGE)]


def test_the_flag_has_the_sources_words():
    assert dropped("Not long.", question="How long is it valid?", passage=PASSAGE) == [
        Flag("dropped", "30 days", 'The reply leaves out "30 days", which they asked for.')
    ]


@pytest.mark.parametrize(
    ("question", "values", "full_reply"),
    [
        ("What do the parts cost?", ["£620"], "Six hundred and twenty pounds."),
        (
            "How much is the pump, and for how long is that good?",
            ["£1,140", "30 days"],
            "1140 quid, thirty days.",
        ),
        ("Who quoted?", ["Tilden Motors"], "Tilden did."),
        ("When was it?", ["3 March 2026"], "March 3rd."),
        ("What's the quote number?", ["Q-2214"], "It's q2214."),
        ("What's their phone number?", ["0113 496 0123"], "01134960123"),
    ],
)
def test_only_what_was_asked_for_must_be_there_in_any_spelling(question, values, full_reply):
    assert lost(question, "It's all in the quote.") == values
    assert lost(question, full_reply) == []


def test_where_nothing_sets_a_value_apart_all_of_its_sort_count():
    assert lost("How much?", "It's £1,140.") == ["£620"]


def test_asking_for_the_record_asks_for_all_its_figures():
    assert lost("Can you send me the quote?", "It's £1,140 and £620, from 3 March.") == [
        "Q-2214",
        "30 days",
        "0113 496 0123",
    ]


def test_the_wrong_unit_is_not_the_value():
    assert lost("How long is it valid?", "For 30 weeks.") == ["30 days"]


def test_a_value_that_the_question_gave_need_not_be_repeated():
    assert lost("Is the price £1,140 or £620 for parts?", "That's right.") == []
