"""What is measured of each shortlisted source against a question.

Every measure is a cosine or a share, so none grows with the size of the world.
"""

import numpy as np

from counterparts.memories import Memory
from counterparts.router.embedder import Vectors
from counterparts.router.entry import Entry, Texts
from counterparts.router.index import Index, Search
from counterparts.router.query import Query
from counterparts.router.vector_cache import WORD_SCALE

MATCH = (
    *("by_words", "by_meaning"),
    *("nearest_text", "two_texts", "title", "whole", "content_centre"),
    *("nearest_cue", "three_cues", "cue_centre"),
    *("terms_in_content", "terms_in_one_text", "terms_in_title", "terms_in_cues", "terms_in_one_cue"),
    *("terms_anywhere", "pairs", "words_near_content", "words_near_any", "words_close", "worst_word"),
)
RULE = (
    *("record", "unsure", "size", "no_cues"),
    *("record_look_up", "record_on_record", "record_figure", "record_opinion", "record_personal"),
    *("record_yes_or_no", "record_rough", "unsure_figure", "has_money", "has_date"),
    *("replaced", "replaced_current", "replaced_former", "latest"),
)
NAMES = (*MATCH, *RULE)


def measure(index: Index, query: Query, search: Search) -> Vectors:
    """A row for each source of the shortlist, and a column for each of NAMES."""
    weights = dict(zip(query.terms, search.weights.tolist(), strict=True))
    rows = []
    for place in search.shortlist:
        entry = index.entries[place]
        first = search.by_words[place], search.by_meaning[place]
        rows.append(
            [
                *first,
                *_meaning(entry, query),
                *_terms(entry, query, weights),
                *_words(entry, query, search.weights),
                *_rule(entry, query, index),
            ]
        )
    return np.array(rows, np.float32).reshape(-1, len(NAMES))


def _meaning(entry: Entry, query: Query) -> tuple[float, ...]:
    near = (entry.content.vectors @ query.vector).tolist()
    best = sorted(near)[-2:]
    centre = float(entry.content.centre @ query.vector)
    content = best[-1], sum(best) / len(best), near[0], near[:2][-1], centre
    if entry.cues is None:
        return *content, best[-1], sum(best) / len(best), centre
    cues = sorted((entry.cues.vectors @ query.vector).tolist())[-3:]
    return *content, cues[-1], sum(cues) / len(cues), float(entry.cues.centre @ query.vector)


def _terms(entry: Entry, query: Query, weights: dict[str, float]) -> tuple[float, ...]:
    def in_one(texts: Texts, held: dict[str, float]) -> float:
        if len(held) < 2:
            return sum(held.values())
        return max(sum([weight for term, weight in held.items() if term in terms]) for terms in texts.terms)

    in_content = {term: weight for term, weight in weights.items() if term in entry.counts}
    in_cues = {term: weight for term, weight in weights.items() if term in entry.cue_counts}
    content = sum(in_content.values()), in_one(entry.content, in_content)
    cues = (sum(in_cues.values()), in_one(entry.cues, in_cues)) if entry.cues else content
    title = sum(weight for term, weight in in_content.items() if term in entry.title_terms)
    pairs = len(query.pairs & entry.pairs) / (len(query.pairs) + 1)
    return *content, title, *cues, sum((in_content | in_cues).values()), pairs


def _words(entry: Entry, query: Query, weights: Vectors) -> tuple[float, ...]:
    """How near each word of the question comes to some word of the source, each in its context."""
    if not len(weights):
        return 0, 0, 0, 0

    def nearest(texts: Texts) -> Vectors:
        near: Vectors = (texts.word_vectors.astype(np.float32) @ query.word_vectors.T).max(axis=0, initial=0)
        near /= WORD_SCALE
        return near

    content = nearest(entry.content)
    either = np.maximum(content, nearest(entry.cues)) if entry.cues else content
    worst = 1 - float(((1 - either) * weights).max() / weights.max())
    return float(content @ weights), float(either @ weights), float((either * either) @ weights), worst


def _rule(entry: Entry, query: Query, index: Index) -> tuple[float, ...]:
    wording, record = query.wording, entry.is_record
    unsure = isinstance(entry.item, Memory) and not entry.item.sure
    replaced = entry.source in index.versions.newer
    former = wording.former or not query.own_terms.isdisjoint(index.versions.marks.get(entry.source, ()))
    signs = wording.look_up, wording.on_record, wording.figure, wording.opinion, wording.personal
    return (
        *(record, unsure, min(len(entry.counts), 300) ** 0.5 / 20, (entry.cues is None) * index.cued_share),
        *(record and sign for sign in (*signs, wording.yes_or_no, wording.rough)),
        *(unsure and wording.figure, wording.money and entry.has_money, wording.moment and entry.has_date),
        *(replaced, replaced and wording.current and not former, replaced and former),
        entry.source in index.versions.older and not wording.former,
    )
