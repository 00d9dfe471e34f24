"""A cycle shop with look-alikes, a wrong belief, a long record, a long table and a mail."""

from functools import cache
from pathlib import Path

from counterparts.memories import Memory
from counterparts.records.record import Part, Passage, Record
from counterparts.router.catalogue import Catalogue
from counterparts.router.embedding.embedder import load_embedder
from counterparts.router.keyless.english import load_english
from counterparts.router.lang import load_language
from counterparts.router.router import Router
from counterparts.types.finding import Turn


def record(id, title, *passages, **more):
    parts = tuple(each if isinstance(each, Passage) else Passage(each) for each in passages)
    return Record(id, Path(f"{id}.md"), title, parts, **more)


def rows(header, *texts):
    return [Passage(text, Part.ROW, header) for text in texts]


MEMORIES = (
    Memory("lathe-dead", "The lathe is beyond repair, if you ask me."),
    Memory("no-pets-rule", "We can sublet the back room whenever we like."),
    Memory("lease-hazy", "I think the rent is about a thousand a month.", sure=False),
    Memory("wants-mill", "I want to buy a milling machine instead."),
)
CLAUSES = {
    "Term": "The lease runs for six years and ends on 31 May 2029.",
    "Rent": "The rent is £13,200 a year, paid quarterly in advance.",
    "Subletting": "The tenant shall not sublet any room without the landlord's written consent.",
    "Signs": "No sign may be fixed to the front wall unless the landlord has approved its design.",
    "Drains": "The tenant keeps the drains and gutters clear, and has them flushed each autumn.",
    "Noise": "Machinery may not be run between eight in the evening and seven in the morning.",
}
FORMAL = " This clause binds the parties and their successors, and may be varied only by a deed that both have signed and that a witness has attested in the usual manner, as the law requires."  # noqa: E501
RECORDS = (
    record(
        "lathe-quote-2025",
        "Quote for lathe repair",
        "Replace the lathe's spindle bearings: £910 including labour. Valid for 14 days.",
        date="2025-02-03",
        sender="Oakes Engineering",
        ref="OE-3107",
    ),
    record(
        "lathe-quote-2026",
        "Quote for lathe repair",
        "Replace the lathe's spindle bearings: £1,260 including labour. Valid for 30 days.",
        date="2026-03-09",
        sender="Oakes Engineering",
        ref="OE-4482",
    ),
    record(
        "engineer-mail",
        "Your lathe",
        "I inspected the lathe on Monday. The spindle bearings are worn, but it is well worth repairing.",
        Passage("Tess Oakes, telephone 01632 960555", Part.SIGNATURE),
        Passage("> Could you come and look at the lathe? It squeals.", Part.HISTORY),
        date="2 March 2026",
        sender="Tess Oakes",
    ),
    record("lease", "Shop lease", *(Passage(text + FORMAL, header=name) for name, text in CLAUSES.items())),
    record(
        "takings",
        "Daily takings",
        *rows("Date | Takings", *(f"{day:02}/04/2026 | £{400 + 7 * day}" for day in range(1, 29))),
    ),
    record(
        "rota", "Staff rota", *rows("Name | Days | Hourly wage", "Ama | Mon-Wed | £13", "Jon | Thu-Sat | £14")
    ),
    record("van-north", "Service sheet, north van", "The north van has done 41,200 miles. Tyres are good."),
    record("van-south", "Service sheet, south van", "The south van has done 88,900 miles. Tyres are worn."),
    record("insurance", "Insurance schedule", "The premium is £740 a year, with an excess of £250."),
)
OPINION = "Do you think the lathe is worth repairing?"
PRICE = "How much would it cost to repair the lathe?"
LIST = "- When does the lease end?\n- What is the insurance excess?\n- What are the staff paid?"
QUOTE_CUES = ("How much would it cost to repair the lathe?", "How long is the repair quote valid?")
CUES = {
    "memory:lathe-dead": ("Do you think the lathe is worth repairing?", "Can the lathe be saved?"),
    "memory:no-pets-rule": ("Are you free to sublet?", "Could you let out the back room?"),
    "memory:lease-hazy": ("Do you remember roughly what the rent is?",),
    "memory:wants-mill": ("What do you want to buy?", "What would you like to do?"),
    "record:lathe-quote-2025": (*QUOTE_CUES, "What was last year's quote?"),
    "record:lathe-quote-2026": (*QUOTE_CUES, "What is the latest quote?"),
    "record:engineer-mail": (
        "What did the engineer find?",
        "Does the engineer say the lathe can be repaired?",
    ),
    "record:lease": ("When does the lease end?", "How much is the rent?", "Does the lease allow subletting?"),
    "record:takings": ("What were the takings each day?", "How much did the shop take in April?"),
    "record:rota": ("What are the staff paid?", "Who works on which days?"),
    "record:van-north": ("What is the north van's mileage?",),
    "record:van-south": ("What is the south van's mileage?",),
    "record:insurance": ("How much is the insurance premium?", "What is the excess on the insurance?"),
}


def shop(memories=MEMORIES, records=RECORDS, cues=CUES, *, language="en", call=None, embedder=None, **more):
    catalogue = Catalogue(memories, records, cues, load_language(language), **more)
    return Router(catalogue, embedder or load_embedder(), load_english() if language == "en" else None, call)


shared_shop = cache(shop)


def findings(*messages, router=None, **more):
    """The findings of the last message."""
    turns = []
    for message in messages:
        turns.append(Turn(message, "", (router or shared_shop()).route(message, turns, **more)))
    return turns[-1].findings


def routes(*messages, **more):
    """For each finding of the last message: its outcome, then the ids that it drew."""
    return [
        (finding.outcome.value, *(source.partition(":")[2] for source in finding.sources))
        for finding in findings(*messages, **more)
    ]


def drawn(*messages, **more):
    return [name for _, *names in routes(*messages, **more) for name in names]


def read_out(*messages):
    return findings(*messages)[0].excerpts[0].text
