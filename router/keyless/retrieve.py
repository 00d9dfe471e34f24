"""The first, cheap search of all that a person holds: BM25 and each source's mean embedding."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from counterparts.router.embedding.embedder import Vectors, unit
from counterparts.router.keyless.entry import Entry
from counterparts.router.keyless.query import Query
from counterparts.router.keyless.versions import Versions
from counterparts.router.lang import Language

SHORTLIST_RECORDS = 9
SHORTLIST_MEMORIES = 5

_K1, _B = 1.2, 0.5  # of BM25
_SHRINKAGE = 1.0  # of the covariance, in units of its mean eigenvalue
_PRIOR_TEXTS = 100
_MOST_SAMPLED = 400  # entries that the covariance is estimated from


@dataclass(frozen=True)
class Search:
    """A query's scores for every entry, in the index's order."""

    query: Query
    weights: Vectors  # of the query's terms, summing to 1
    bm25: Vectors
    cosines: Vectors
    whitened: Vectors  # cosines that discount what the person's sources have in common

    @property
    def scores(self) -> Vectors:
        return np.round(self.bm25 + self.cosines + 2 * self.whitened, 4).astype(np.float32)


class Index:
    def __init__(self, entries: Sequence[Entry], language: Language) -> None:
        """There must be at least one entry."""
        self.entries = entries
        self.versions = Versions(entries, language)
        self.position = {entry.source: position for position, entry in enumerate(entries)}
        self.cued_share = sum(entry.cues is not None for entry in entries) / len(entries)
        self.centres = np.array([(e.content.centre + (e.cues or e.content).centre) / 2 for e in entries])
        self.homogeneity = float(np.square(self.centres.mean(axis=0)).sum())  # low where subjects differ
        self.is_record = np.array([entry.is_record for entry in entries], bool)
        self._postings = _postings(entries)
        self.idf = {term: _idf(len(holders), len(entries)) for term, (holders, _) in self._postings.items()}
        self._mean, self._whitening = _whitening(entries)
        self._whitened_centres = self.whiten(self.centres)
        self._whitened_fields: dict[int, list[Vectors]] = {}

    def whiten(self, vectors: Vectors) -> Vectors:
        return unit((vectors - self._mean) @ self._whitening)

    def nearness(self, positions: list[int], weights: Vectors) -> Vectors:
        """Of these entries to a weighted mean of all entries."""
        return self._whitened_centres[positions] @ unit(weights @ self._whitened_centres)

    def whitened_fields(self, position: int) -> list[Vectors]:
        """An entry's content and cues, whitened when first shortlisted."""
        if position not in self._whitened_fields:
            entry = self.entries[position]
            self._whitened_fields[position] = [
                self.whiten(f.vectors) for f in (entry.content, entry.cues) if f
            ]
        return self._whitened_fields[position]

    def search(self, query: Query) -> Search:
        weights = np.array(
            [weight * self.idf.get(term, 1.0) for term, weight in query.terms.items()], np.float32
        )
        weights /= max(float(weights.sum()), 1e-9)
        bm25 = np.zeros(len(self.entries), np.float32)
        for term, weight in zip(query.terms, weights, strict=True):
            if term in self._postings:
                holders, frequencies = self._postings[term]
                bm25[holders] += weight * frequencies
        whitened = self._whitened_centres @ self.whiten(query.vector)
        return Search(query, weights, bm25, self.centres @ query.vector, whitened)

    def shortlist(self, scores: Vectors, also: Collection[str] = ()) -> list[int]:
        """The positions of the best records and memory lines, and of the sources in `also`."""
        return sorted(
            {
                *best(scores, self.is_record, SHORTLIST_RECORDS),
                *best(scores, ~self.is_record, SHORTLIST_MEMORIES),
                *(self.position[source] for source in also if source in self.position),
            }
        )


def best(scores: Vectors, among: NDArray[np.bool_], count: int) -> list[int]:
    positions = np.flatnonzero(among)
    if len(positions) > count:
        positions = positions[scores[positions] >= np.partition(scores[positions], -count)[-count]]
    order: list[int] = positions[np.argsort(-scores[positions], kind="stable")[:count]].tolist()
    return order


def _whitening(entries: Sequence[Entry]) -> tuple[Vectors, Vectors]:
    """The mean of the texts, and a shrunk inverse root of their covariance. Few texts change little."""
    sample = entries[:: len(entries) // _MOST_SAMPLED + 1]
    texts = np.vstack([field.vectors[:24] for e in sample for field in (e.content, e.cues) if field])
    count, width = len(texts) + _PRIOR_TEXTS, texts.shape[1]
    mean = texts.sum(axis=0) / count
    centred = (texts - mean).astype(np.float64)
    covariance = centred.T @ centred / count + _SHRINKAGE / width * np.eye(width)
    return mean, np.linalg.cholesky(np.linalg.inv(covariance)).astype(np.float32)


def _idf(holders: int, sources: int) -> float:
    """1 for a term that no source holds, falling towards 0 for one that all hold, in a world of any size."""
    padded = sources + 10  # or in a world of two, a term that both hold would count for nothing
    return math.log((padded + 1) / (holders + 0.5)) / math.log((padded + 1) / 0.5)


def _postings(entries: Sequence[Entry]) -> dict[str, tuple[NDArray[np.intp], Vectors]]:
    counts = [e.content.counts + e.cues.counts if e.cues else e.content.counts for e in entries]
    # The median, so that one huge log doesn't make every other record look short.
    usual = max(1.0, float(np.median([each.total() for each in counts])))
    found: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for position, each in enumerate(counts):
        damping = _K1 * (1 - _B + _B * min(each.total() / usual, 6))
        for term, count in each.items():
            found[term].append((position, count / (count + damping)))
    return {
        term: (np.array([p for p, _ in pairs], np.intp), np.array([f for _, f in pairs], np.float32))
        for term, pairs in found.items()
    }
