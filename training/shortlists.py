"""The judge's training cases: each labelled ask's shortlist, in its world as written and in poorer ones."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from talks import Mark, MarkedMessage, language_of, read_talks, read_workplace, talk_worlds

from counterparts.router.catalogue import Catalogue
from counterparts.router.embedding.embedder import load_embedder
from counterparts.router.keyless.english import load_english
from counterparts.router.keyless.entry import make_entry
from counterparts.router.keyless.features import Shortlist
from counterparts.router.keyless.parse.subjects import members_of
from counterparts.router.keyless.parse.tagger import Span
from counterparts.router.keyless.reader import KeylessReader, Searched
from counterparts.router.reading import ASKS, Kind
from counterparts.types.finding import Belief, Candidate, Finding, Outcome, Turn
from probes import FITTED_WORLDS, follow_ups, single_questions

UNKNOWN = -1


@dataclass(frozen=True)
class Judged:
    shortlist: Shortlist
    labels: np.ndarray  # a row for each candidate: whether it answers, and whether it is to the point


@dataclass(frozen=True)
class Parsed:
    """A message as the tagger reads it, with the mark that each of its asks stands for."""

    asks: list[Searched]
    marks: list[Mark]
    earlier: list[Turn]
    is_probe: bool  # its labels name one answer, and don't say which of the fair sources answer too
    weight: int = 1


def reader_of(catalogue: Catalogue) -> KeylessReader:
    embedder, language = load_embedder(), catalogue.language
    entries = {
        s: make_entry(item, catalogue.cues.get(s, ()), embedder, language)
        for s, item in catalogue.items.items()
    }
    return KeylessReader(catalogue, entries, embedder, load_english() if language.code == "en" else None)


def catalogue_of(world: str) -> Catalogue:
    place, language = read_workplace(world), language_of(world)
    return Catalogue(place.memories, place.records, place.cues, language, opening=place.opening)


def parsed(talk: Sequence[MarkedMessage], world: str, *, is_probe: bool = False) -> Iterator[Parsed]:
    catalogue, reader = catalogue_of(world), _reader_as_written(world)
    earlier: list[Turn] = []
    for message in talk:
        spans = [span for span in reader.parse(message.text, earlier) if span.kind in ASKS]
        marks = [_mark_under(span, message) for span in spans]
        if spans and (not is_probe or (message.marks and len(spans) == 1)):
            yield Parsed(
                reader.queries(message.text, spans),
                marks,
                earlier,
                is_probe,
                1 + (is_probe and bool(earlier)),
            )
        for span, mark in zip(spans, marks, strict=True):
            # Which member of a list an answer is for isn't known, but what answers none of them is.
            if message.marks and (members := members_of(span, message.text, catalogue.language)):
                unsure = [replace(mark, answers=[], near=[*mark.answers, *mark.near])] * len(members)
                yield Parsed(reader.queries(message.text, members), unsure, earlier, is_probe=True)
        # The writer reacted to the reply that it saw, and a better router would have given the right one.
        drawn = [(message.text[mark.start : mark.end], mark.answers[:1]) for mark in message.asks]
        if drawn and message.drew and random.random() < 0.3:
            drawn[-1] = drawn[-1][0], message.drew
        if is_probe and not message.marks:
            drawn = [(message.text, _nearest_record(message.text, reader))]
        findings = (
            Finding(
                words,
                Outcome.MEMORY,
                tuple(_said(source, catalogue) for source in sources),
                candidates=(Candidate("", 0),),
            )
            for words, sources in drawn
        )
        earlier = [*earlier, Turn(message.text, "", tuple(findings))]


@cache
def _reader_as_written(world: str) -> KeylessReader:
    return reader_of(catalogue_of(world))


def _nearest_record(question: str, reader: KeylessReader) -> list[str]:
    return [source for source in reader.likeliest(question, (), 9) if source.startswith("record:")][:1]


def _said(source: str, catalogue: Catalogue) -> Belief:
    return Belief(source, getattr(catalogue.items[source], "says", ""), sure=True)


def _mark_under(span: Span, message: MarkedMessage) -> Mark:
    """The labels of the marks that the span mostly covers or lies in. None answers a false ask."""
    under = [
        mark
        for mark in message.asks
        if 2 * (min(mark.end, span.end) - max(mark.start, span.start))
        > min(mark.end - mark.start, span.end - span.start)
    ]
    return Mark(
        span.start, span.end, (), [s for m in under for s in m.answers], [s for m in under for s in m.near]
    )


def parsed_in(world: str) -> list[Parsed]:
    random.seed(world)
    talks = read_talks(world) if world in talk_worlds() else []
    probes = (
        [*([each] for each in single_questions(world)), *follow_ups(world)] if world in FITTED_WORLDS else []
    )
    return [
        *(each for talk in talks for each in parsed(talk, world)),
        *(each for probe in probes for each in parsed(probe, world, is_probe=True)),
        *(each for question in _off_topic(world) for each in parsed([question], world, is_probe=True)),
    ]


def _off_topic(world: str) -> list[MarkedMessage]:
    """Questions from the reference worlds on subjects that this one never mentions."""
    catalogue, index = catalogue_of(world), _reader_as_written(world).index
    if not index or catalogue.language.code != "en":
        return []
    others = [name for name in talk_worlds() if name.startswith("reference") and name != world]
    texts = [talk[0].text for name in others for talk in read_talks(name) if talk[0].asks]
    terms = {text: catalogue.language.terms(text) for text in texts}
    far = [text for text in texts if 2 * sum(term in index.idf for term in terms[text]) <= len(terms[text])]
    chosen = random.sample(far, min(len(far), 8 if catalogue.memories else 60))
    return [MarkedMessage(text, [Mark(0, len(text), (Kind.OPEN,))]) for text in chosen]


def variants(world: str) -> Iterator[tuple[Catalogue, float]]:
    """The world as written, with fewer cues, and cut to a few sources; each with a share of its asks."""
    whole = catalogue_of(world)
    yield whole, 1
    # With a third of its sources gone, many asks have only near misses.
    yield (
        whole.without(frozenset(random.sample(sorted(whole.items), len(whole.items) // 3))),
        0.3 if whole.memories else 1,
    )
    if not whole.memories:  # a subject's paragraphs stand together, so half of the asks are then on none
        sources = list(whole.items)
        for half in (sources[: len(sources) // 2], sources[len(sources) // 2 :]):
            yield whole.without(frozenset(half)), 1
    if whole.cues and any(whole.cues.values()):
        yield replace(whole, cues={}), 0.5
        yield replace(whole, cues={s: cues[: random.randint(1, 5)] for s, cues in whole.cues.items()}), 0.25
        yield replace(whole, cues={s: cues for s, cues in whole.cues.items() if random.random() < 0.6}), 0.15
    for size in (1, 3, 8):
        small = whole.without(frozenset(random.sample(sorted(whole.items), len(whole.items) - size)))
        yield replace(small, cues={}) if random.random() < 0.5 else small, 0.15


def judged_in(world: str, messages: Sequence[Parsed] | None = None) -> Iterator[Judged]:
    messages = parsed_in(world) if messages is None else messages
    random.seed(world)
    for catalogue, share in variants(world):
        reader = reader_of(catalogue)
        assert reader.index
        for message in messages:
            # A person who holds little is mostly asked about that.
            concerns = any(s in catalogue.items for mark in message.marks for s in mark.answers)
            if random.random() < (min(1, 4 * share) if concerns and len(catalogue.items) < 5 else share):
                shortlists = reader.retrieve(message.asks, message.earlier, reader.index)
                for shortlist, mark in zip(shortlists, message.marks, strict=True):
                    near = (UNKNOWN if message.is_probe else 0, 1)
                    rows = [
                        (1, 1) if e.source in mark.answers else near if e.source in mark.near else (0, 0)
                        for e in shortlist.entries
                    ]
                    yield from [Judged(shortlist, np.array(rows, np.float32))] * message.weight
