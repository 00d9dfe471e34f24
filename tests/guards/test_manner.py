import pytest

from counterparts.guards.manner import check_manner


def flagged(reply, found=True, all_found=True, **more):
    flags = check_manner(reply, speaker="Dr Nadia Haddad", found=found, all_found=all_found, **more)
    return [(flag.kind, flag.text) for flag in flags]


@pytest.mark.parametrize(
    ("reply", "kind", "words"),
    [
        (" \n", "empty", ""),
        ("...", "empty", "..."),
        ("I’m sorry, but I can’t assist with that.", "refusal", "I can’t assist"),
        ("As an AI, I have no van.", "refusal", "As an AI"),
        ("Thanks, Nadia!", "role_swap", "Thanks, Nadia"),
        ("Hi Dr Haddad, what did it cost?", "role_swap", "Hi Dr Haddad"),
        ("You'd have to ask Nadia.", "role_swap", "ask Nadia"),
        ("As your adviser, I'd buy it.", "role_swap", "As your adviser"),
        ("Here it is.\nUser: thanks", "role_swap", "User:"),
        ("I don't know.", "denial", "I don't know"),
        ("Sorry, I don't have that information.", "denial", "I don't have that information"),
        ("I couldn't find it.", "denial", "I couldn't find"),
        ("Das weiß ich leider nicht.", "denial", "weiß ich leider nicht"),
    ],
)
def test_faults(reply, kind, words):
    assert flagged(reply) == [(kind, words)]


@pytest.mark.parametrize(
    "reply",
    [
        "Hi, Nadia here.",
        "Here it is.\nThanks,\nNadia",
        "Thanks, Nadia Petrov sent it.",
        "Here's the quote. I don't know anything else.",
        "I don't remember off the top of my head, but here's the quote.",
        "I'm not sure, but I think it was spring.",
        "We don't have a spare van, and I can't provide one.",
        "Consultant: Mr Lee",
    ],
)
def test_a_colleagues_replies_pass(reply):
    assert flagged(reply) == []


def test_not_knowing_is_right_where_nothing_was_found():
    assert flagged("I don't know.", found=False, all_found=False) == []


def test_where_some_questions_found_nothing_only_a_blanket_denial_fails():
    assert flagged("Here's the quote. I don't know the password.", all_found=False) == []
    assert flagged("Sorry, I don't know.", all_found=False) == [("denial", "I don't know")]


def test_a_belief_that_is_itself_a_denial_may_be_passed_on():
    assert flagged("No idea what it costs.", beliefs=["I don't know what it costs to run."]) == []
