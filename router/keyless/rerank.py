"""The cross-encoder, which reads an ask together with the words of a source that come nearest to it.

`reranker.onnx` holds its layers in 8 bits, and its word vectors are the default embedding model's.
`training/fit_reranker.py` trains it.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from counterparts.router.embedding.transformer import Vectors, open_session, open_tokenizer
from counterparts.router.keyless.entry import Entry
from counterparts.router.keyless.query import Query

GRAPH = Path(__file__).with_name("reranker.onnx")

_WORD_VECTORS_AT, _WORD_VECTORS_SHAPE = 121196, (30522, 384)  # in the default model's file
_CLS, _SEP = 101, 102
_ASK_TOKENS, _SOURCE_TOKENS = 26, 68
_TITLE_TOKENS, _CUE_TOKENS, _TEXT_TOKENS = 12, 30, 28
_MOST_CHARS = 1000


def pair(
    ask: str, title: str, cues: Sequence[str], texts: Sequence[str], tokenize: Callable[[str], list[int]]
) -> tuple[list[int], list[int]]:
    """Token ids and type ids. The cues and the texts come nearest first."""
    asked = tokenize(ask)
    if len(asked) > _ASK_TOKENS:  # its subject may stand at either end
        asked = asked[: _ASK_TOKENS // 2] + asked[-_ASK_TOKENS // 2 :]
    head = tokenize(title)[:_TITLE_TOKENS] + tokenize(":") if title else []
    tail = tokenize(" ".join(cues[:3]))[:_CUE_TOKENS]
    room = _TEXT_TOKENS if tail else _SOURCE_TOKENS - len(head)
    source = head + tokenize(" ".join(texts[: 1 if tail else 3]))[:room] + tail
    return [_CLS, *asked, _SEP, *source, _SEP], [0] * (len(asked) + 2) + [1] * (len(source) + 1)


def nearest_first(texts: Sequence[str], cosines: NDArray[Any]) -> list[str]:
    return [texts[index] for index in np.argsort(-cosines.round(3), kind="stable")[:3]]


class Reranker:
    def __init__(self, files: dict[str, Path]) -> None:
        self._tokenizer = open_tokenizer(files["tokenizer.json"])
        model = next(path for name, path in files.items() if name.endswith(".onnx"))
        self._word_vectors = np.memmap(model, "<f4", "r", _WORD_VECTORS_AT, _WORD_VECTORS_SHAPE)

    def prepare(self) -> None:
        self._run([_CLS, _SEP], [0, 0])

    def scores(self, query: Query, entries: Sequence[Entry]) -> Vectors:
        """The log-odds that each answers."""
        return np.array([self._run(*self._pair(query, entry)) for entry in entries], np.float32)

    def _pair(self, query: Query, entry: Entry) -> tuple[list[int], list[int]]:
        content, cues = entry.content, entry.cues
        # A record's title and its whole text come before its sentences.
        first = min(2, len(content.texts) - 1)
        return pair(
            query.text,
            entry.title if entry.is_record else "",
            nearest_first(cues.texts, cues.vectors @ query.vector) if cues else [],
            nearest_first(content.texts[first:], content.vectors[first:] @ query.vector),
            self._tokenize,
        )

    def _tokenize(self, text: str) -> list[int]:
        text = text[:_MOST_CHARS].encode(errors="replace").decode()
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    def _run(self, ids: list[int], type_ids: list[int]) -> float:
        feed = {"words": np.array(self._word_vectors[ids])[None], "type_ids": np.array([type_ids], np.int64)}
        return float(self._session.run(None, feed)[0][0])

    @cached_property
    def _session(self) -> Any:
        return open_session(str(GRAPH))
