"""The keyless reader: parse the message, retrieve a shortlist for each ask, and judge it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from counterparts.memories import Memory
from counterparts.records.record import Record
from counterparts.router.catalogue import Catalogue
from counterparts.router.embedding.embedder import Embedder
from counterparts.router.keyless.english import EnglishModels
from counterparts.router.keyless.entry import Entry, make_entry, tags_in
from counterparts.router.keyless.features import Ask, Shortlist, shortlists
from counterparts.router.keyless.matches import (
    divided,
    joined_up,
    matches_of,
    one_version_each,
    other_than_last,
    ranked,
    scaled,
)
from counterparts.router.keyless.parse.patterns import by_patterns
from counterparts.router.keyless.parse.subjects import members_of, with_subjects
from counterparts.router.keyless.parse.tagger import Span
from counterparts.router.keyless.parse.tagging import by_tagger, history
from counterparts.router.keyless.query import Query, queries_for
from counterparts.router.keyless.retrieve import Index, best
from counterparts.router.keyless.spelling import Speller
from counterparts.router.reactions.judge import ReactionJudge
from counterparts.router.reading import ASKS, MAX_PARTS, Kind, Match, MessagePart, Reading
from counterparts.types.finding import Turn

_CONCEIVABLE, _POSSIBLE, _LIKELY, _CONFIDENT = 0.02, 0.1, 0.5, 0.9
_CLEAR_LEAD = 0.15

Searched = tuple[str, Span, Query, Query]


class KeylessReader:
    def __init__(
        self,
        catalogue: Catalogue,
        entries: Mapping[str, Entry],
        embedder: Embedder,
        english: EnglishModels | None,
    ) -> None:
        """`entries` may hold more than the catalogue does. In other languages, patterns find the parts."""
        self._catalogue, self._embedder = catalogue, embedder
        self._tagger = english.tagger if english else None
        self._reranker = english.reranker if english else None
        self._language = language = catalogue.language
        held = [entries[source] for source in catalogue.items if source in entries]
        self.index = Index(held, language) if held else None
        lines = {id: Memory(id.partition(":")[2], text) for id, text in catalogue.opening_sentences.items()}
        self._opening_ids = {line.source: id for id, line in lines.items()}
        recalled = [make_entry(line, (), embedder, language) for line in lines.values()]
        self._opening = Index(recalled, language) if recalled else None
        self._speller = Speller([entry.words for entry in (*held, *recalled)], language, embedder)
        self._reactions = ReactionJudge(catalogue.memories, catalogue.cues, embedder, language)

    def prepare(self) -> None:
        """Load the models."""
        self._reactions.prepare()
        if self._reranker:
            self._reranker.prepare()
        self.read("What is the price?", ())

    def read(self, message: str, earlier: Sequence[Turn]) -> Reading:
        spans = self.parse(message, earlier)
        asks = iter(self._judged(message, [span for span in spans if span.kind in ASKS], earlier))
        parts: list[MessagePart] = []
        spare = MAX_PARTS - len(spans)  # bounds the cost of a message
        for span in spans:
            if span.kind not in ASKS:
                parts.append(self._other_part(message, span, earlier))
                continue
            members = members_of(span, message, self._language)
            spare -= len(members)
            parts += divided(next(asks), self._judged(message, members if spare >= 0 else [], earlier))
        for words, scores in self._reactions.read(message):
            parts.append(
                MessagePart(words, Kind.STATEMENT, ranked([Match(s, p, p) for s, p in scores.items()]))
            )
        return Reading(tuple(joined_up(parts, message, self._language)))

    def parse(self, message: str, earlier: Sequence[Turn]) -> list[Span]:
        if self._tagger:
            before = history(self._catalogue.opening, earlier)
            spans = by_tagger(before, message, self._tagger, self._language)
        else:
            spans = by_patterns(message, self._language)
        return list(with_subjects(spans[:MAX_PARTS], message, earlier, self._language))

    def queries(self, message: str, spans: Sequence[Span]) -> list[Searched]:
        texts = (self._speller.repair(self._asked(message[span.start : span.end], span)) for span in spans)
        return [
            (text, span, *queries_for(text, span.context, self._embedder, self._language))
            for text, span in zip(texts, spans, strict=True)
        ]

    def retrieve(
        self,
        searched: Sequence[Searched],
        earlier: Sequence[Turn],
        index: Index,
    ) -> list[Shortlist]:
        asks = []
        for text, span, alone, in_context in searched:
            search = index.search(alone)
            asks.append(Ask(text, span, search, search if in_context is alone else index.search(in_context)))
        return shortlists(asks, earlier, index, self._language)

    def likeliest(self, message: str, earlier: Sequence[Turn], count: int) -> list[str]:
        """The sources that are likeliest to matter to a message, taking turns among its parts."""
        if not self.index:
            return []
        spans = self.parse(message, earlier) or [Span(0, len(message), {})]
        everything = np.ones(len(self.index.entries), bool)
        orders = [
            best(self.index.search(query).scores, everything, count)
            for *_, query in self.queries(message, spans)
        ]
        positions = dict.fromkeys(position for rank in zip(*orders, strict=True) for position in rank)
        return [self.index.entries[position].source for position in positions][:count]

    def _asked(self, words: str, span: Span) -> str:
        """A bare "can you check?" adds nothing to the ask that it repeats, where "when?" does."""
        adds = any(
            self._language.has(sign, words)
            for sign in ("wh", "correction", "another", "former", "current", "money")
        )
        return f"{words if adds or not span.repeats else ''} {span.repeats}".strip()

    def _other_part(self, message: str, span: Span, earlier: Sequence[Turn]) -> MessagePart:
        """What sounds like a catch-all may be a vague follow-up on the record that was just read out."""
        words = message[span.start : span.end]
        if (
            span.kind is Kind.CATCH_ALL
            and self._language.topic_words(words)
            and (said := _last_records(earlier))
        ):
            (vague,) = with_subjects(
                [replace(span, kinds={Kind.LOOK_UP: 1.0})], message, earlier, self._language
            )
            (part,) = self._judged(message, [vague], earlier)
            if any(match.source in said and match.score >= _LIKELY for match in part.matches[:1]):
                return part
        return MessagePart(words, span.kind)

    def _judged(self, message: str, spans: Sequence[Span], earlier: Sequence[Turn]) -> list[MessagePart]:
        asks = self.queries(message, spans)
        found = self.retrieve(asks, earlier, self.index) if self.index and asks else [None] * len(asks)
        parts = []
        for ask, shortlist in zip(asks, found, strict=True):
            text, span = ask[:2]
            matches = (
                matches_of(shortlist, tags_in(text, self._language), self._reranker) if shortlist else []
            )
            if self.index and not self._language.has("several", text):
                matches = one_version_each(matches, self.index.versions.newer)
            if not self._names_subject(text, span, earlier):
                matches = [match for match in matches if not match.source.startswith("record:")]
            if span.repeats and self._language.has("another", message[span.start : span.end]):
                matches = other_than_last(matches, earlier)
            elif span.repeats and span.kind is Kind.LOOK_UP:
                matches = self._with_checked_belief(matches, span, earlier)
            if self._opening and all(match.score < _LIKELY for match in matches):
                recalled = matches_of(self.retrieve([ask], (), self._opening)[0], frozenset(), None)
                matches += [replace(match, source=self._opening_ids[match.source]) for match in recalled]
            # Where the words may be only a remark, a source must fit them the better.
            kept = ranked([scaled(match, min(1, span.confidence / _CONFIDENT)) for match in matches])
            words = message[span.start : span.end + message.startswith("?", span.end)]
            context = span.repeats or " ".join(span.context)
            parts.append(MessagePart(words, self._kind(span, kept, earlier), kept, context))
        return parts

    def _names_subject(self, text: str, span: Span, earlier: Sequence[Turn]) -> bool:
        """In "how much was the fine?" a word of everyday talk is the subject, if a record is titled so."""
        terms = set(self._language.terms(text))
        titles = (entry.title_terms for entry in (self.index.entries if self.index else ()))
        has_context = span.context and (earlier or span.start)
        return bool(has_context or self._language.topic_words(text) or any(terms & title for title in titles))

    def _kind(self, span: Span, matches: Sequence[Match], earlier: Sequence[Turn]) -> Kind:
        """Where the tagger is in doubt, what the person holds settles it."""
        record, belief = (
            max(
                (m.score for m in matches if isinstance(self._catalogue.items.get(m.source), kind)), default=0
            )
            for kind in (Record, Memory)
        )
        goes_on = any(match.source in _last_records(earlier) for match in matches[:1])
        if span.kind is Kind.OPEN and goes_on and record - belief >= _CLEAR_LEAD:
            return Kind.LOOK_UP  # the record is still in hand
        if max(record, belief) < _LIKELY and span.kinds.get(Kind.CATCH_ALL, 0) >= _POSSIBLE:
            return Kind.CATCH_ALL
        if (
            span.kind is Kind.LOOK_UP
            and span.is_plain
            and not (span.repeats or goes_on)
            and belief >= _LIKELY
        ):
            return Kind.OPEN  # the tagger can't know that a belief answers it
        if (
            span.kind is Kind.LOOK_UP
            and belief - record >= _CLEAR_LEAD
            and span.kinds.get(Kind.OPEN, 0) >= _CONCEIVABLE
        ):
            return Kind.OPEN
        if (
            span.kind is Kind.OPINION
            and belief < _POSSIBLE * 2
            and record >= _LIKELY
            and span.kinds[Kind.OPINION] < _CONFIDENT
        ):
            return Kind.OPEN
        return span.kind

    def _with_checked_belief(self, matches: list[Match], span: Span, earlier: Sequence[Turn]) -> list[Match]:
        """What is to be checked is the answer, and the question may share no word with the papers."""
        asked = [finding for turn in earlier for finding in turn.findings if finding.candidates]
        if not (self.index and self.index.is_record.any() and asked and asked[-1].beliefs):
            return matches
        says = asked[-1].beliefs[0].says
        claim = says, span, *queries_for(says, {}, self._embedder, self._language)
        records = [e.source for e in self.index.entries if e.is_record]
        found = matches_of(self.retrieve([claim], (), self.index)[0], frozenset(), None)
        # The judge has learned on questions, and can pass over a record that only contradicts a claim.
        if all(match.relevance < _LIKELY for match in (*matches, *found) if match.source in records):
            terms = {self._language.stem(word) for word in self._language.topic_words(says)}
            held = {entry.source: sum(map(entry.holds, terms)) for entry in self.index.entries}
            shares = {source: round(count / len(terms), 3) for source, count in held.items() if count > 1}
            found += [Match(source, share, share) for source, share in shares.items() if share >= _LIKELY]
        # A record that is to the point of a belief is its check, whether or not it answers the question.
        near = [match for match in (*matches, *found) if match.source in records]
        checks = [replace(m, score=m.relevance) for m in sorted(near, key=lambda m: m.relevance)[-1:]]
        return list(
            {match.source: match for match in sorted([*matches, *checks], key=lambda m: m.score)}.values()
        )


def _last_records(earlier: Sequence[Turn]) -> set[str]:
    return {
        excerpt.source for turn in earlier[-1:] for finding in turn.findings for excerpt in finding.excerpts
    }
