import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterparts.router.language import load_language, tell_language
from counterparts.router.splitting import split

ENGLISH = load_language("en")
RENT_AND_KEYS = ["What is the rent?", "Who holds the keys?"]


def asks(message, language=ENGLISH):
    return [ask.text for ask in split(message, language)]


@pytest.mark.parametrize(
    "message",
    [
        "What is the rent? Who holds the keys?",
        "1. What is the rent?\n2. Who holds the keys?",
        "A. What is the rent?\r\nB. Who holds the keys?",
        "- [ ] **What is the rent?**\n- [ ] Who holds the keys?",
        "Two things: (a) What is the rent? (b) Who holds the keys?",
        "Q1: What is the rent?\nQ2: Who holds the keys?",
        "Hi Priya,\n\nWhat is the rent?\n\nWho holds the keys?\n\nBest regards,\nSam Reed",
        "| # | Ask | Answer |\n|---|---|---|\n| 1 | What is the rent? | |\n| 2 | Who holds the keys? | |",
    ],
)
def test_the_layout_leaves_no_mark_on_the_asks(message):
    assert asks(message) == RENT_AND_KEYS


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (
            "hi priya quick one whats the rent and who holds the keys",
            ["whats the rent", "who holds the keys"],
        ),
        ("Look in the lease and tell me the rent.", ["Look in the lease and tell me the rent."]),
        ("I need the lease; the rota", ["I need the lease", "the rota"]),
        ("The rota.", ["The rota."]),
        ("hwo mnay vans are there", ["hwo mnay vans are there"]),
        ("Worth fixing, do you reckon?", ["Worth fixing, do you reckon?"]),
        ("When the auditors came, what did they flag on wages?", ["what did they flag on wages?"]),
        ("Is there a quote, and how much is it?", ["Is there a quote, and how much is it?"]),
        ("Is Dr. Rao's fee approx. £1.50 a page?", ["Is Dr. Rao's fee approx. £1.50 a page?"]),
        ("Why don't you need a permit?", ["Why don't you need a permit?"]),
        ("The lease ends in May. Is that correct?", ["The lease ends in May.", "Is that correct?"]),
        ("I'd like to compare your wages with the norm.", ["I'd like to compare your wages with the norm."]),
        ("I want takings by week.", ["I want takings by week."]),
        ("I want to compare your wages. Who holds the keys?", ["Who holds the keys?"]),
        ("how much is a new lathe, any quotes", ["how much is a new lathe, any quotes"]),
        ("How much is the rent, and any quotes?", ["How much is the rent", "any quotes?"]),
        (
            "What's the gap between the rent and what you take?",
            ["What's the gap between the rent and what you take?"],
        ),
        ("I'm assuming the van is insured.", ["I'm assuming the van is insured."]),
        ("No need to resend the quotes, but what is the rent?", ["what is the rent?"]),
        (
            "Could you tell me how much the landlord charges for the shop and\nthe yard together?",
            ["Could you tell me how much the landlord charges for the shop and the yard together?"],
        ),
    ],
)
def test_asks_in_prose(message, expected):
    assert asks(message) == expected


@pytest.mark.parametrize(
    "message",
    [
        "I recommend repairing the lathe, which is cheaper.",
        "My recommendation:\n1. Repair the lathe.\n2. Renew the lease.",
        "I want to help you with the lathe.",
        "I'd like you to repair the lathe.",
        "Thanks. No need to resend the quotes.",
        "I already have the lease and the rota.",
        "You don't need to send these:\n- the lease\n- the rota",
        "Here is my summary:\n\n| Option | Cost |\n|---|---|\n| Repair | £900 |",
    ],
)
def test_what_asks_nothing(message):
    assert asks(message) == []


@pytest.mark.parametrize(
    "message",
    [
        "Please send these.\n\nI. Shop lease\nII. Staff rota",
        "2.1 Shop lease\n2.2 Staff rota",
        "R1. Shop lease\nR2. Staff rota",
        "📄 Shop lease\n👥 Staff rota",
        "✅ Shop lease\n✅ Staff rota",
        "- [x] Van insurance\n- [ ] Shop lease\n- [ ] Staff rota",
        "✅ ~~Van insurance~~\n❌ Shop lease\n❌ Staff rota",
        "Already received:\n- Van insurance\n\nStill missing:\n- Shop lease\n- Staff rota",
        "```yaml\nshop_lease:\nstaff_rota:\n```",
        '```json\n{\n  "shop_lease": null,\n  "staff_rota": null\n}\n```',
        '{"shop_lease": null, "staff_rota": null}',
        '{\n"wanted": [\n  "shop lease",\n  "staff rota"\n]\n}',
        "<asks>\n<ask>Shop lease</ask>\n<ask>Staff rota</ask>\n</asks>",
        "Shop lease ........ ______\nStaff rota ........ ______",
        "Shop lease:\nStaff rota:",
        "Item | Answer\n--- | ---\nShop lease |\nStaff rota |",
        "| Why | What I need |\n|---|---|\n| For a move | Shop lease |\n| For hours | Staff rota |",
        "From: Sam Reed\nTo: Priya Nair\n\n- Shop lease\n- Staff rota\n\nPlease reply in the same order.",
        "The saving is [shop lease] less [staff rota].",
    ],
)
def test_forms_and_checklists_read_like_a_plain_list(message):
    subjects = [text for text in asks(message) if ENGLISH.topic_words(text)]
    assert [text.strip("_ ").lower() for text in subjects] == ["shop lease", "staff rota"]


@pytest.mark.parametrize(
    "sentence",
    [
        "Pull the last three water bills.",
        "If the landlord has written about the drains, that would be useful too.",
        "I would also be grateful for the van's service history.",
        "Any quote for the shutters would help.",
    ],
)
def test_an_ask_needs_no_known_opening(sentence):
    (ask,) = split(f"Thanks, that is clear. {sentence} Rough numbers are fine.", ENGLISH)
    assert not ask.tentative and ask.text in sentence


def test_a_cell_to_fill_in_takes_its_row_as_subject_and_is_looked_up():
    (ask,) = split("| Thing | Needed | Your figure |\n|---|---|---|\n| North van | mileage | |", ENGLISH)
    assert (ask.text, ask.subject, ask.on_record) == ("mileage", "North van", True)


@pytest.mark.parametrize("separator", ["; ", " · ", " // "])
def test_a_list_along_one_line(separator):
    assert asks(separator.join(["Send the lease", "the rota", "the van's mileage"])) == [
        "Send the lease",
        "the rota",
        "the van's mileage",
    ]


def test_a_fragment_takes_its_subject_from_above():
    message = "### The north van\n- mileage\n- Tyres\n  - age\n\nThe lathe worries me. When was it oiled?"
    assert [(ask.text, ask.subject, ask.background) for ask in split(message, ENGLISH)] == [
        ("mileage", "The north van", ""),
        ("age", "The north van Tyres", ""),
        ("When was it oiled?", "", "The lathe worries me."),
    ]


def test_an_instruction_to_check_governs_the_whole_list():
    message = "- The van is insured.\n- The lease allows pets.\n\nPlease check the paperwork."
    assert [(ask.text, ask.look_up) for ask in split(message, ENGLISH)] == [
        ("The van is insured.", True),
        ("The lease allows pets.", True),
    ]


def test_a_comma_list_is_kept_whole_with_its_members():
    (ask,) = split("Send me the lease, the rota and the £1,200 invoice.", ENGLISH)
    assert ask.parts == ("Send me the lease", "the rota", "the £1,200 invoice")


@pytest.mark.parametrize(
    ("message", "parts"),
    [
        ("Could you look up, site by site, who has a van to spare?", ()),
        ("What are the rent, rates and fees, for last year?", ("What are the rent", "rates", "fees")),
        ("The rate in spring, in summer, in winter?", ("The rate in spring", "in summer", "in winter")),
    ],
)
def test_a_phrase_that_qualifies_a_list_is_no_member_of_it(message, parts):
    (ask,) = split(message, ENGLISH)
    assert ask.parts == parts


def test_german():
    message = "Wie hoch ist die Miete am 3. März und wer hat die Schlüssel? Ich empfehle die Reparatur."
    assert asks(message, load_language("de-AT")) == [
        "Wie hoch ist die Miete am 3. März",
        "wer hat die Schlüssel?",
    ]


def test_a_language_without_a_file_splits_on_punctuation():
    assert asks("Quel est le loyer ? Qui a les clés ?", load_language("fr")) == [
        "Quel est le loyer ?",
        "Qui a les clés ?",
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("The rent is due on the first of the month.", "en"),
        ("Die Miete ist am Ersten des Monats fällig.", "de"),
        ("Le loyer doit être payé avant le premier jour du mois. " * 20, "und"),
        ("", "en"),
    ],
)
def test_telling_the_language(text, code):
    assert tell_language([text]).code == code


PIECES = [
    *"|-*#:?.,;()\n ",
    "1. ",
    "(a) ",
    "---",
    *'[]{}<>"_✅→',
    "___",
    "```",
    "what ",
    "no need to ",
    "please ",
    "rent",
    "and ",
    "İ",
    "’",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_splits_into_asks_that_are_not_blank(message):
    assert all(ask.text.strip() for ask in split(message, ENGLISH))
