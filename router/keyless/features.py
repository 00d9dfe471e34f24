"""What the judge sees of an ask, its context and a candidate together.

The core is late interaction: each word of the ask against each word of the candidate, and the ask against
each of its sentences and cues. Every value is a cosine, a share or a flag, so none grows with the world.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from counterparts.memories import Memory
from counterparts.router.embedding.embedder import Vectors
from counterparts.router.embedding.vector_cache import WORD_SCALE
from counterparts.router.keyless.entry import Entry, Field, tags_in
from counterparts.router.keyless.parse.tagger import Span
from counterparts.router.keyless.query import Query
from counterparts.router.keyless.retrieve import Index, Search
from counterparts.router.lang import Language
from counterparts.router.reading import Kind
from counterparts.types.finding import Turn

_KINDS = (Kind.LOOK_UP, Kind.OPINION, Kind.OPEN, Kind.RESEND)
_SIGNS = ("money", "moment", "current", "former", "another", "several")
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+")


@dataclass(frozen=True)
class Ask:
    text: str
    span: Span
    alone: Search
    in_context: Search

    @property
    def scores(self) -> Vectors:
        return self.alone.scores + 2 * self.in_context.scores


@dataclass(frozen=True)
class Shortlist:
    query: Query  # the ask with its subject
    entries: list[Entry]
    matching: Vectors  # a row for each entry: how well it matches, which the judge also compares among them
    facts: Vectors  # a row for each entry: what kind of ask, source and world these are
    nearest_cue: Vectors  # each entry's cosine, or 0 where it has no cues


def shortlists(
    asks: Sequence[Ask], earlier: Sequence[Turn], index: Index, language: Language
) -> list[Shortlist]:
    """One for each ask of a message."""
    turns = [[s for s in turn.sources if s in index.position] for turn in earlier]
    said, last_turn = set().union(*turns), next(filter(None, reversed(turns)), [])
    # A first guess at each ask's answer, as a distribution over the entries.
    guesses = [_softmax(2 * ask.scores) for ask in asks]
    # What the talk was just about: the source last drawn, and then each ask's guess in turn.
    subject = np.zeros(len(index.entries), np.float32)
    subject[[index.position[source] for source in last_turn[-1:]]] = 1
    made = []
    for number, (ask, guess) in enumerate(zip(asks, guesses, strict=True)):
        just_said = [index.entries[int(subject.argmax())].source] if subject.any() else []
        positions = index.shortlist(ask.scores, [*last_turn[-2:], *just_said])
        entries = [index.entries[position] for position in positions]
        alone = _matching(ask.alone, positions, index)
        in_context = alone if ask.in_context is ask.alone else _matching(ask.in_context, positions, index)
        others = np.max([other[positions] * (other is not guess) for other in guesses], axis=0)
        in_talk = [
            *(guess[positions], others, subject[positions], index.nearness(positions, subject)),
            # A belief that fits is nearer to the papers' words than the ask is, and the other way round.
            *(index.nearness(positions, guess * kind) for kind in (index.is_record, ~index.is_record)),
            *([entry.source in sources for entry in entries] for sources in (said, last_turn)),
        ]
        own = [*_of_ask(ask, index, language), number == 0, bool(earlier), 1 / len(asks)]
        facts = [own + row for row in _of_entries(entries, ask, index, language)]
        matching = np.hstack([alone, in_context, np.array(in_talk, np.float32).T], dtype=np.float32)
        asked = (ask.alone.query.vector + ask.in_context.query.vector) / 2
        nearest_cue = [(entry.cues.vectors @ asked).max() if entry.cues else 0 for entry in entries]
        made.append(
            Shortlist(
                ask.in_context.query,
                entries,
                matching,
                np.array(facts, np.float32),
                np.array(nearest_cue, np.float32),
            )
        )
        subject = guess
    return made


def _softmax(scores: Vectors) -> Vectors:
    odds = np.exp(scores - scores.max())
    shares: Vectors = odds / odds.sum()
    return shares


def _matching(search: Search, positions: list[int], index: Index) -> Vectors:
    query = search.query
    weights = dict(zip(query.terms, search.weights.tolist(), strict=True))
    whitened, asked_words = (
        index.whiten(query.vector),
        np.ascontiguousarray(query.word_vectors.T) / WORD_SCALE,
    )
    rows, nearness = [], []
    for position in positions:
        entry = index.entries[position]
        fields = [field for field in (entry.content, entry.cues) if field]
        by_field = [
            _of_field(field, query.vector, vectors @ whitened, weights, index)
            for field, vectors in zip(fields, index.whitened_fields(position), strict=True)
        ]
        words = [
            (field.word_vectors.astype(np.float32) @ asked_words).max(axis=0, initial=0) for field in fields
        ]
        nearness.append([words[0], words[-1], np.maximum(words[0], words[-1])])
        title = sum(weight for term, weight in weights.items() if term in entry.title_terms)
        rows.append(
            [
                *(search.bm25[position], search.cosines[position], search.whitened[position]),
                *(
                    entry.content.vectors[0] @ query.vector,
                    entry.whole @ query.vector,
                    *by_field[0],
                    *by_field[-1],
                ),
                *(title, len(entry.title_terms & weights.keys()) / (len(entry.title_terms) + 1)),
                sum(weight for term, weight in weights.items() if entry.holds(term)),
                len(query.pairs & entry.pairs) / (len(query.pairs) + 1),
            ]
        )
    near, shares = np.array(nearness), search.weights
    worst = 1 - ((1 - near[:, 2]) * shares).max(axis=1, initial=0) / shares.max(initial=1e-9)
    # A word that every candidate holds tells none of them from the rest.
    telling = (near[:, 2] - near[:, 2].mean(axis=0)) * shares
    return np.column_stack(
        [np.array(rows), near @ shares, near**3 @ shares, worst, telling.max(axis=1, initial=0)]
    )


def _of_field(
    field: Field, vector: Vectors, whitened: Vectors, weights: dict[str, float], index: Index
) -> list[float]:
    cosines = field.vectors @ vector
    top, top_whitened = (sorted(each.tolist())[-3:] for each in (cosines, whitened))
    nearest = field.terms[int(whitened.argmax())]
    shared = sum(index.idf.get(term, 1) for term in weights if term in nearest)
    return [
        *(top[-1], sum(top) / len(top), float(field.centre @ vector)),
        *(top_whitened[-1], sum(top_whitened) / len(top_whitened)),
        sum(weight for term, weight in weights.items() if term in field.counts),
        sum(weight for term, weight in weights.items() if term in nearest),
        shared / (math.fsum(index.idf.get(term, 1) for term in nearest) + 0.5),
    ]


def _of_ask(ask: Ask, index: Index, language: Language) -> list[float]:
    terms, context = ask.alone.query.terms, ask.span.context.values()
    unknown = [weight for term, weight in zip(terms, ask.alone.weights, strict=True) if term not in index.idf]
    return [
        *(ask.span.kinds.get(kind, 0) for kind in _KINDS),
        *(language.has(sign, ask.text) for sign in _SIGNS),
        *(
            math.log1p(min(sum(terms.values()), 12)),
            sum(unknown),
            max(context, default=0),
            min(sum(context), 3),
        ),
        *(index.cued_share, index.homogeneity, min(len(index.entries), 30) / 30, language.code == "en"),
    ]


def _of_entries(entries: list[Entry], ask: Ask, index: Index, language: Language) -> list[list[float]]:
    money, moment, former = (language.has(sign, ask.text) for sign in ("money", "moment", "former"))
    terms, versions = ask.in_context.query.terms, index.versions
    names = language.terms(" ".join(_NAME.findall(ask.text)))
    numbers = [term for term in terms if not term.isalpha()]
    tags = tags_in(ask.text, language) or tags_in(" ".join(ask.span.context), language)
    return [
        [
            *(entry.is_record, isinstance(entry.item, Memory) and not entry.item.sure, entry.is_table),
            *(
                min(len(entry.content.counts), 200) ** 0.5 / 14,
                min(len(entry.cues.terms) if entry.cues else 0, 12) / 12,
            ),
            *(money and entry.has_money, money and not entry.has_money, moment and entry.has_date),
            *(
                entry.source in versions.newer,
                entry.source in versions.latest,
                former and entry.source in versions.newer,
            ),
            not versions.marks.get(entry.source, set()).isdisjoint(terms),
            *(
                min(sum(entry.holds(t) == held for t in each), 2)
                for each in (names, numbers)
                for held in (True, False)
            ),
            *(bool(tags & entry.title_tags), bool(tags & entry.tags), is_twin(entry, tags)),
        ]
        for entry in entries
    ]


def is_twin(entry: Entry, tags: frozenset[tuple[str, str]]) -> bool:
    """Whether its title has another tag of an asked series: it is about B1, and B2 was asked for."""
    series = {letters for letters, _ in tags}
    return not tags & entry.title_tags and any(letters in series for letters, _ in entry.title_tags)
