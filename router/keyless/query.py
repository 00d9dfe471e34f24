"""An ask as the search sees it: its meaning, and its weighted terms."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from counterparts.router.embedding.embedder import Embedder, Vectors
from counterparts.router.lang import Language

_TALK_WEIGHT = 0.3  # "tell", "know" and the like say little about the subject
_LEAST_EMBEDDED = 0.3  # the weight that a word of context needs to be embedded with the ask
_MAX_TERMS = 40
_MAX_CHARS = 400


@dataclass(frozen=True)
class Query:
    text: str
    vector: Vectors
    terms: dict[str, float]  # how much each counts, before its IDF
    word_vectors: Vectors  # one a term, in the same order
    pairs: frozenset[tuple[str, str]]


def queries_for(
    text: str, context: Mapping[str, float], embedder: Embedder, language: Language
) -> tuple[Query, Query]:
    """The ask by itself, and with the words that give it a subject."""
    text = language.bare(
        text if len(text) <= _MAX_CHARS else f"{text[: _MAX_CHARS // 2]} {text[-_MAX_CHARS // 2 :]}"
    )
    text = language.pattern(r"\b{costs}\b").sub("cost", text)
    alone = _query(text, {}, embedder, language)
    subject = " ".join(
        word for word, weight in context.items() if weight >= min(_LEAST_EMBEDDED, max(context.values()))
    )
    return alone, _query(f"{text.rstrip('?.')} {subject}?", context, embedder, language) if subject else alone


def _query(text: str, weights: Mapping[str, float], embedder: Embedder, language: Language) -> Query:
    encoding = embedder.encode(text)
    found: dict[str, tuple[float, Vectors]] = {}
    for word, vector, importance in zip(
        encoding.words, encoding.word_vectors, encoding.importance.tolist(), strict=True
    ):
        if word not in language.function and len(found) < _MAX_TERMS:
            weight = importance * weights.get(word, 1) * (_TALK_WEIGHT if word in language.no_topic else 1)
            found.setdefault(language.stem(word), (weight, vector))
    return Query(
        text,
        encoding.vector,
        {term: weight for term, (weight, _) in found.items()},
        np.array([vector for _, vector in found.values()], np.float32).reshape(
            len(found), len(encoding.vector)
        ),
        frozenset(pairwise(language.terms(text))),
    )
