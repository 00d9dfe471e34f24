"""One memory line or record, made ready to be searched."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from counterparts.memories import Memory
from counterparts.records.record import Part, Record
from counterparts.router.embedding.embedder import Embedder, Vectors, unit
from counterparts.router.embedding.vector_cache import encode_cached
from counterparts.router.excerpts.index import labelled
from counterparts.router.lang import Language, straighten, words_of

# Past these, a record is still found by its words. They only choose the record: `excerpts` finds the passage.
MAX_EMBEDDED_ROWS = 24
MAX_EMBEDDED_TEXTS = 200

_SHORTEST_TEXT = 45
_WHOLE_CHARS = 900
_MONEY = re.compile(r"[£$€¥₹]|\b(?:EUR|USD|GBP|CHF)\b|\d(?:p|c)\b|\d\.\d\d\b")
_DATE = re.compile(r"\b\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b|\b(?:19|20)\d\d\b")
_TAG = re.compile(r"\b([^\W\d_]{1,12})[- ]?(\d{1,3})\b(?![.,:/]\d|%)")


@dataclass(frozen=True)
class Field:
    """An entry's content, or its cues."""

    texts: Sequence[str]
    vectors: Vectors  # one a text
    centre: Vectors
    word_vectors: NDArray[np.int8]  # of its content words
    terms: tuple[frozenset[str], ...]  # of each text
    counts: Counter[str]


@dataclass(frozen=True, eq=False)
class Entry:
    item: Memory | Record
    title: str
    content: Field  # a record's first text is its title, and its second the whole; a memory line has one text
    cues: Field | None
    title_terms: frozenset[str]
    title_tags: frozenset[tuple[str, str]]
    tags: frozenset[tuple[str, str]]
    pairs: frozenset[tuple[str, str]]  # terms that stand next to each other
    words: frozenset[str]
    has_money: bool
    has_date: bool
    is_table: bool

    @property
    def source(self) -> str:
        return self.item.source

    @property
    def is_record(self) -> bool:
        return isinstance(self.item, Record)

    @property
    def whole(self) -> Vectors:
        vector: Vectors = self.content.vectors[:2][-1]
        return vector

    def holds(self, term: str) -> bool:
        return term in self.content.counts or (self.cues is not None and term in self.cues.counts)


def content_of(item: Memory | Record, language: Language) -> tuple[str, list[str], list[str]]:
    """Its title, the lines that are searched by their words, and the texts that are embedded."""
    if isinstance(item, Memory):
        return _name_of(item.id), [item.says], [item.says]
    title, lines = _title_of(item), [f"{item.ref} {item.date} {item.sender}", *_lines_of(item)]
    whole = f"{title}. {' '.join(lines[1:200])}"[:_WHOLE_CHARS]
    return title, lines, [title, whole, *_pieces_of(item, language)]


def make_entry(item: Memory | Record, cues: Sequence[str], embedder: Embedder, language: Language) -> Entry:
    title, lines, texts = content_of(item, language)
    cues = [language.bare(straighten(cue)) for cue in dict.fromkeys(cues) if cue.strip()]
    line_terms = [language.terms(line) for line in (title, *lines)]
    cue_terms = [language.terms(cue) for cue in cues]
    everything = " ".join(lines)
    words = frozenset(words_of(" ".join([title, everything, *cues])))
    return Entry(
        item,
        title,
        content=_field(texts, line_terms, embedder, language),
        cues=_field(cues, cue_terms, embedder, language) if cues else None,
        title_terms=frozenset(line_terms[0]),
        title_tags=tags_in(title, language),
        tags=tags_in(f"{title} {everything}", language),
        pairs=frozenset(pair for terms in (*line_terms, *cue_terms) for pair in pairwise(terms)),
        words=words,
        has_money=bool(_MONEY.search(everything)),
        has_date=bool(_DATE.search(everything)) or not words.isdisjoint(language.months),
        is_table=isinstance(item, Record) and any(passage.part is Part.ROW for passage in item.passages),
    )


def tags_in(text: str, language: Language) -> frozenset[tuple[str, str]]:
    """Short tags that tell twins apart, such as B2, db-1 or "van 3", as their letters and their number."""
    tags = ((letters.lower(), number.lstrip("0")) for letters, number in _TAG.findall(text))
    return frozenset(
        tag
        for tag in tags
        if tag[0] not in language.months and (len(tag[0]) < 2 or tag[0] not in language.function)
    )


def _field(texts: Sequence[str], terms: Iterable[list[str]], embedder: Embedder, language: Language) -> Field:
    encoded = encode_cached(embedder, texts)
    content_words = [index for index, word in enumerate(encoded.words) if word not in language.function]
    return Field(
        texts,
        encoded.vectors,
        unit(encoded.vectors.mean(axis=0)),
        encoded.word_vectors[content_words],
        tuple(frozenset(language.terms(text)) for text in texts),
        Counter(term for each in terms for term in each),
    )


def _name_of(file_name: str) -> str:
    return re.sub(r"[\W_]+", " ", file_name).strip()


def _title_of(record: Record) -> str:
    """A mail's subject often says less than the name that its file was saved under."""
    name = _name_of(record.id)
    return record.title if set(words_of(name)) <= set(words_of(record.title)) else f"{name}: {record.title}"


def _lines_of(record: Record) -> Iterator[str]:
    headings: set[str] = set()
    for passage in record.passages:
        if passage.part is not Part.HISTORY:
            yield from (each for each in (passage.section, passage.header) if each and each not in headings)
            headings.update((passage.section, passage.header))
            yield passage.text


def _pieces_of(record: Record, language: Language) -> list[str]:
    rows = [passage for passage in record.passages if passage.part is Part.ROW]
    prose = [p for p in record.passages if p.part not in (Part.ROW, Part.SIGNATURE, Part.HISTORY)]
    sentences = [
        f"{prose[index].header} {sentence}".strip()
        for index in _spread(len(prose), MAX_EMBEDDED_TEXTS)
        for sentence in _sentences(prose[index].text, language)
    ]
    return [
        *(sentences[index] for index in _spread(len(sentences), MAX_EMBEDDED_TEXTS)),
        *(labelled(rows[index]) for index in _spread(len(rows), MAX_EMBEDDED_ROWS)),
    ]


def _sentences(text: str, language: Language) -> list[str]:
    """Its sentences and lines, with one too short to mean much joined to the next."""
    joined: list[str] = []
    for sentence in (" ".join(each.split()) for each in language.sentences(text)):
        if joined and len(joined[-1]) < _SHORTEST_TEXT:
            joined[-1] += f" {sentence}"
        else:
            joined.append(sentence)
    # "Dear Sam," and "Kind regards" would match any greeting.
    return [s for s in joined if len(s) >= _SHORTEST_TEXT or len(s.split()) > 4 or re.search(r"\d", s)]


def _spread(count: int, most: int) -> Iterable[int]:
    return range(count) if count <= most else (step * (count - 1) // (most - 1) for step in range(most))
