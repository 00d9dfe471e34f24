"""The sentence embedding model: an ONNX file and its tokenizer, from the hub or from a folder."""

import json
import threading
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from counterparts._util.digest import digest_of
from counterparts.router.embedding.model_files import file_digest, is_default, model_files
from counterparts.router.embedding.transformer import Transformer, Vectors
from counterparts.router.lang import WORD, straighten

__all__ = ["Embedder", "Vectors", "load_embedder", "unit"]

MAX_TOKENS = 256
TUNING_FILE = Path(__file__).with_name("tuning.npz")  # teaches the default model the words of workplaces


@dataclass(frozen=True)
class Encoding:
    """A text as one unit vector, and each of its words as a unit vector in that context."""

    vector: Vectors
    words: tuple[str, ...]
    word_vectors: Vectors
    importance: Vectors  # how much each word says about what is asked; all 1 under an untuned model


class Embedder(Protocol):
    @property
    def fingerprint(self) -> str:
        """Changes whenever the vectors would."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text, the same whatever else is in the call."""

    def encode(self, text: str) -> Encoding:
        """The text's vector and its words', from one run of the model."""

    def knows(self, word: str) -> bool:
        """Whether the model's vocabulary holds the word whole, which a typo never is."""


def unit(vectors: NDArray[Any]) -> Vectors:
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    scaled: Vectors = (vectors / np.maximum(lengths, 1e-9)).astype(np.float32, copy=False)
    return scaled


def load_embedder(name_or_folder: str | None = None) -> Embedder:
    """The model of that hub name or folder, shared by the whole process. None is the default model."""
    files = model_files(name_or_folder)
    with _LOADING:
        return _shared(tuple(files.items()))


_LOADING = threading.Lock()


@cache
def _shared(files: tuple[tuple[str, Path], ...]) -> "OnnxEmbedder":
    return OnnxEmbedder(dict(files))


class OnnxEmbedder:
    def __init__(self, files: dict[str, Path]) -> None:
        self._files = files
        adapters = [TUNING_FILE] if is_default(files) else []
        self._model = Transformer(files, *adapters)
        self._importance = np.load(TUNING_FILE)["importance"] if adapters else None
        self.fingerprint = digest_of(*sorted(map(file_digest, [*files.values(), *adapters])))

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = [self._pooled(self._run(text)[1]) for text in texts]
        return np.stack(vectors) if vectors else np.zeros((0, 0), np.float32)

    def encode(self, text: str) -> Encoding:
        text = straighten(text)
        spans, states = self._run(text)
        found = list(WORD.finditer(text))
        starts = [word.start() for word in found]
        shares = np.zeros((len(found), len(states)), np.float32)
        for token, (start, end) in enumerate(spans):
            place = bisect_left(starts, end) - 1
            if end > start and place >= 0 and found[place].end() > start:
                shares[place, token] = 1
        read = np.flatnonzero(shares.any(axis=1))  # the words past the model's limit have no tokens
        words = tuple(found[place][0].lower() for place in read)
        vectors = unit(shares[read] @ states)
        logs = np.zeros(len(words), np.float32) if self._importance is None else vectors @ self._importance
        return Encoding(self._pooled(states), words, vectors, np.exp(logs))

    def knows(self, word: str) -> bool:
        return len(self._model.tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def _run(self, text: str) -> tuple[list[tuple[int, int]], Vectors]:
        tokens = self._model.tokenizer.encode(text[: 20 * MAX_TOKENS].encode(errors="replace").decode())
        ids, offsets = ([*each[:-1][: MAX_TOKENS - 1], each[-1]] for each in (tokens.ids, tokens.offsets))
        return offsets, self._model.run(ids, [0] * len(ids))

    def _pooled(self, states: Vectors) -> Vectors:
        return unit(states[0] if self._pools_first_token else states.mean(axis=0))

    @cached_property
    def _pools_first_token(self) -> bool:
        path = self._files.get("1_Pooling/config.json")
        try:
            return path is not None and bool(json.loads(path.read_bytes()).get("pooling_mode_cls_token"))
        except (OSError, ValueError, AttributeError) as error:
            raise self._model.unusable(error) from None
