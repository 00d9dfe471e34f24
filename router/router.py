"""From a message to one finding for each of its questions."""

import re
from collections.abc import Mapping, Sequence

from counterparts.memories import Memory
from counterparts.records.record import Record
from counterparts.router.embedder import Embedder
from counterparts.router.finding import Belief, Candidate, Excerpt, Finding, Outcome, Turn
from counterparts.router.reader import Reader
from counterparts.router.vector_cache import embed_cached

_LOOK_UP = re.compile(r"\b(how (much|many|long)|check|price|cost|quote|date|when|say|said|find|found)\b", re.I)


class Router:
    def __init__(
        self,
        memories: Sequence[Memory],
        records: Sequence[Record],
        cues: Mapping[str, Sequence[str]],
        embedder: Embedder,
        *,
        language: str | None = None,
        names: Sequence[str] = (),
        records_per_message: int | None = None,
        reader: Reader | None = None,
    ) -> None:
        self._embedder = embedder
        self._items: list[Memory | Record] = [*memories, *records]
        self._vectors = []
        for item in self._items:
            texts = [item.says] if isinstance(item, Memory) else [item.title, *(p.text for p in item.passages)]
            self._vectors.append(embed_cached(embedder, [*texts, *cues.get(item.source, ())]))

    def route(
        self, message: str, earlier: Sequence[Turn] = (), hidden: frozenset[str] = frozenset()
    ) -> tuple[Finding, ...]:
        questions = [part.strip() for part in re.split(r"(?<=\?)|\n", message) if part.strip()]
        return tuple(self._find(question, hidden) for question in questions or [message])

    def _find(self, question: str, hidden: frozenset[str]) -> Finding:
        from counterparts.records.reading_out import read_out

        vector = self._embedder.embed([question])[0]
        bonus = 0.1 if _LOOK_UP.search(question) else -0.1
        scored = [
            (float((vectors @ vector).max()) + bonus * isinstance(item, Record), item)
            for item, vectors in zip(self._items, self._vectors, strict=True)
            if item.source not in hidden
        ]
        score, item = max(scored, key=lambda pair: pair[0], default=(0, None))
        if item is None or score < 0.4:
            return Finding(question, Outcome.NOTHING)
        candidates = (Candidate(item.source, score),)
        if isinstance(item, Memory):
            belief = Belief(item.source, item.says, item.sure)
            return Finding(question, Outcome.MEMORY, beliefs=(belief,), candidates=candidates)
        excerpt = Excerpt(item.source, item.heading, read_out(item, range(len(item.passages))))
        return Finding(question, Outcome.RECORD, excerpts=(excerpt,), candidates=candidates)
