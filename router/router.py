"""One pass over a message: a reader reads it, the policy decides, and the chosen records are excerpted."""

import threading
from collections.abc import Sequence
from functools import lru_cache

from counterparts.memories import Memory
from counterparts.records.reading_out import LEFT_OUT, read_out
from counterparts.records.record import Record
from counterparts.router.catalogue import Catalogue
from counterparts.router.embedding.embedder import Embedder
from counterparts.router.excerpts import Excerpter
from counterparts.router.keyless.english import EnglishModels
from counterparts.router.keyless.entry import make_entry
from counterparts.router.keyless.reader import KeylessReader
from counterparts.router.model_reader import ModelCall, ModelReader
from counterparts.router.pasted import without_pastes
from counterparts.router.policy import Decision, decide
from counterparts.router.reading import Kind, MessagePart, Reader
from counterparts.types.finding import Belief, Candidate, Excerpt, Finding, Turn

_DAYS_KEPT = 16
_CANDIDATES_KEPT = 5


class Router:
    """One person's routing. `route` may be called from many threads at once."""

    def __init__(
        self,
        catalogue: Catalogue,
        embedder: Embedder,
        english: EnglishModels | None,
        call: ModelCall | None = None,
    ) -> None:
        self._catalogue, self._embedder, self._english, self._call = catalogue, embedder, english, call
        self._entries = {
            source: make_entry(item, catalogue.cues.get(source, ()), embedder, catalogue.language)
            for source, item in catalogue.items.items()
            if not (isinstance(item, Memory) and item.when)
        }
        self._excerpters = {
            record.source: Excerpter(
                record, catalogue.cues.get(record.source, ()), embedder, catalogue.language
            )
            for record in catalogue.records
        }
        self._building = threading.Lock()
        self._on_day = lru_cache(maxsize=_DAYS_KEPT)(self._without)

    def prepare(self) -> None:
        """Do now what would keep a first message waiting."""
        for excerpter in self._excerpters.values():
            excerpter.prepare()
        self._on_day(frozenset())[1].prepare()

    def route(
        self, message: str, earlier: Sequence[Turn] = (), hidden: frozenset[str] = frozenset()
    ) -> tuple[Finding, ...]:
        """At least one finding. `hidden` names the sources that the person doesn't hold today."""
        with self._building:
            catalogue, _, reader = self._on_day(hidden)
        message = without_pastes(message)
        reading = reader.read(message, earlier)
        decisions = decide(message, reading, catalogue, earlier)
        excerpts = self._excerpts(decisions, earlier)
        return tuple(_finding(each, excerpts, catalogue, reading.fell_back) for each in decisions)

    def _without(self, hidden: frozenset[str]) -> tuple[Catalogue, KeylessReader, Reader]:
        catalogue = self._catalogue.without(hidden)
        keyless = KeylessReader(catalogue, self._entries, self._embedder, self._english)
        return catalogue, keyless, ModelReader(catalogue, self._call, keyless) if self._call else keyless

    def _excerpts(self, decisions: Sequence[Decision], earlier: Sequence[Turn]) -> dict[str, Excerpt]:
        """A record that several asks draw is read out once."""
        asks: dict[str, list[MessagePart]] = {}
        for decision in decisions:
            for source in filter(self._excerpters.__contains__, decision.sources):
                asks.setdefault(source, []).append(decision.part)
        read = {e.source: e for turn in earlier for f in turn.findings for e in f.excerpts if not e.repeat}
        return {source: self._excerpt(source, parts, read.get(source)) for source, parts in asks.items()}

    def _excerpt(self, source: str, parts: Sequence[MessagePart], read: Excerpt | None) -> Excerpt:
        record, excerpter = self._catalogue.items[source], self._excerpters[source]
        assert isinstance(record, Record)
        if any(part.kind is Kind.RESEND for part in parts):
            whole = read_out(record, excerpter.whole())
            # Of a record that is too long to send whole, it is the part that was sent before.
            return read if read and whole.endswith(LEFT_OUT) else Excerpt(source, record.heading, whole)
        asks = [(part.words, part.context) for part in parts]
        quotes = [excerpter.quote(part.words) for part in parts] if read and len(asks) <= 3 else []
        if quotes and all(quotes):
            return Excerpt(
                source, record.heading, "\n".join(dict.fromkeys(filter(None, quotes))), repeat=True
            )
        return Excerpt(source, record.heading, excerpter.excerpt(asks))


def _finding(
    decision: Decision, excerpts: dict[str, Excerpt], catalogue: Catalogue, fell_back: bool
) -> Finding:
    part, sources = decision.part, decision.sources
    lines = (line for source in sources if isinstance(line := catalogue.items.get(source), Memory))
    shown = (m for rank, m in enumerate(part.matches) if rank < _CANDIDATES_KEPT or m.source in sources)
    return Finding(
        part.words,
        decision.outcome,
        tuple(Belief(line.source, line.says, line.sure, line.leaves, line.refers) for line in lines),
        tuple(excerpts[source] for source in sources if source in excerpts),
        kind=part.kind.value,
        rule=decision.rule,
        candidates=tuple(Candidate(match.source, match.score) for match in shown),
        reader_fell_back=fell_back,
        recalled=" ".join(catalogue.opening_sentences.get(source, "") for source in sources).strip(),
        unit=decision.unit,
    )
