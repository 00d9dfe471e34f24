import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterparts.router.keyless.english import load_english
from counterparts.router.keyless.parse.joining import rejoined
from counterparts.router.keyless.parse.patterns import by_patterns
from counterparts.router.keyless.parse.tagger import Span
from counterparts.router.keyless.parse.tagging import by_tagger
from counterparts.router.lang import load_language, tell_language
from counterparts.router.reading import ASKS, Kind

ENGLISH = load_language("en")
RENT_AND_KEYS = ["What is the rent", "Who holds the keys"]


def spans(message, language=ENGLISH, before=""):
    if language is ENGLISH:
        return by_tagger(before, message, load_english().tagger, language)
    return by_patterns(message, language)


def asks(message, language=ENGLISH):
    return [message[s.start : s.end].strip("?.,;:*_ ") for s in spans(message, language) if s.kind in ASKS]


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
        ("hwo mnay vans are there", ["hwo mnay vans are there"]),
        ("Worth fixing, do you reckon?", ["Worth fixing, do you reckon"]),
        ("Is Dr. Rao's fee approx. £1.50 a page?", ["Is Dr. Rao's fee approx. £1.50 a page"]),
        ("Did v2.14.1 bring the HTTP-503 errors?", ["Did v2.14.1 bring the HTTP-503 errors"]),
        ("Read me the log from 07:02:30 to 07:03:10.", ["Read me the log from 07:02:30 to 07:03:10"]),
        ("Why don't you need a permit?", ["Why don't you need a permit"]),
        ("I want to compare your wages. Who holds the keys?", ["Who holds the keys"]),
        ("How much is the rent, and any quotes?", ["How much is the rent", "any quotes"]),
        ("No need to resend the quotes, but what is the rent?", ["what is the rent"]),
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
    assert [text.replace("_", " ").lower() for text in subjects] == ["shop lease", "staff rota"]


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
    (ask,) = asks(f"Thanks, that is clear. {sentence} Rough numbers are fine.")
    assert ask in sentence


@pytest.mark.parametrize("separator", ["; ", " · ", " // "])
def test_a_list_along_one_line(separator):
    assert asks(separator.join(["Send the lease", "the rota", "the van's mileage"])) == [
        "Send the lease",
        "the rota",
        "the van's mileage",
    ]


@pytest.mark.parametrize(
    ("before", "message", "subject"),
    [
        ("", "### The north van\n- mileage", "van"),
        ("", "The lathe worries me. When was it oiled?", "lathe"),
        ("What does the insurance cost?", "And when does it renew?", "insurance"),
        ("Can you sublet the back room?", "Can you check?", "sublet"),
    ],
)
def test_an_ask_takes_its_subject_from_around_it(before, message, subject):
    assert subject in spans(message, before=before)[-1].context


def test_a_long_message_is_read_to_its_end():
    assert asks("I have been through it all twice. " * 60 + "Who holds the keys?") == ["Who holds the keys"]


def test_german():
    message = "Wie hoch ist die Miete am 3. März und wer hat die Schlüssel? Ich empfehle die Reparatur."
    assert asks(message, load_language("de-AT")) == [
        "Wie hoch ist die Miete am 3. März",
        "wer hat die Schlüssel",
    ]


def test_a_language_without_a_file_splits_on_punctuation():
    assert asks("Quel est le loyer ? Qui a les clés ?", load_language("fr")) == [
        "Quel est le loyer",
        "Qui a les clés",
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
def test_any_text_has_parts_that_are_in_order_and_not_blank(message):
    for language in (ENGLISH, load_language("de")):
        bounds = [bound for span in spans(message, language) for bound in (span.start, span.end)]
        assert bounds == sorted(bounds)
        assert all(message[start:end].strip() for start, end in zip(bounds[::2], bounds[1::2], strict=True))


def as_tagged(message, *pieces):
    starts = [message.index(piece) for piece in pieces]
    tagged = [
        Span(at, at + len(piece), {Kind.LOOK_UP: 1.0}) for at, piece in zip(starts, pieces, strict=True)
    ]
    return [message[span.start : span.end] for span in rejoined(tagged, message, ENGLISH)]


def test_options_conditions_and_lead_ins_are_no_asks_of_their_own():
    assert as_tagged("Cash, card or cheque? Rent?", "Cash", "card", "cheque", "Rent") == [
        "Cash, card or cheque",
        "Rent",
    ]
    assert as_tagged("When it broke, who came?", "When it broke", "who came") == ["When it broke, who came"]
    assert as_tagged("Is it gas or oil?", "Is it gas", "oil") == ["Is it gas or oil"]
    assert as_tagged("Would you kindly share the rota?", "Would you kindly share", "the rota") == ["the rota"]


@pytest.mark.parametrize(
    ("message", "pieces"),
    [
        ("Any quotes or bills?", ["Any quotes", "bills"]),
        ("When was it sold, who came?", ["When was it sold", "who came"]),
        ("Rent, rates, power?", ["Rent", "rates", "power"]),
        ("Send the lease or the rota?", ["Send the lease", "the rota"]),
        ("Is it rented, or did you buy it?", ["Is it rented", "did you buy it"]),
        ("Is it old, who made it, and is it gas or oil?", ["Is it old", "who made it", "is it gas or oil"]),
    ],
)
def test_asks_that_only_look_like_options_stay_apart(message, pieces):
    assert as_tagged(message, *pieces) == pieces
