"""The model that finds an English message's parts, their kinds, and the words that give each a subject.

It is the default embedding model under another adapter, with three small heads: BIO tags, a kind for each
span, and a pointer from a span to words around it. `training/fit_tagger.py` trains it.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from counterparts.router.embedding.transformer import Transformer, Vectors
from counterparts.router.keyless.parse.decode import OUTSIDE, decode
from counterparts.router.lang import WORD, Language, straighten
from counterparts.router.reading import ASKS, Kind

WEIGHTS_FILE = Path(__file__).with_name("tagger.npz")
KINDS = tuple(kind for kind in Kind if kind is not Kind.STATEMENT)  # a statement is what lies outside a span
CONTEXT_TOKENS = 44
MAX_TOKENS = 320
# A word's distance from a span in tokens, before it (negative) or after it, falls into one of these buckets.
DISTANCES = (-96, -48, -24, -12, -6, -3, 0, 3, 8, 24)

_LEAST_POINTER = 0.15
_MOST_POINTED = 6


@dataclass(frozen=True)
class Span:
    """A part of a message, before anything is searched for it."""

    start: int
    end: int
    kinds: dict[Kind, float]  # probabilities
    context: dict[str, float] = field(default_factory=dict)  # words that give it a subject, with weights
    repeats: str = ""  # where it names no subject at all, the ask that it goes back to
    is_plain: bool = False  # a question whose wording calls for no figure, paper or check
    confidence: float = 1  # that it is a part at all

    @property
    def kind(self) -> Kind:
        """The kinds of ask share their probability, so they are weighed together against each other kind."""
        asks = {kind: probability for kind, probability in self.kinds.items() if kind in ASKS}
        others = {kind: probability for kind, probability in self.kinds.items() if kind not in ASKS}
        among = asks if sum(asks.values()) >= max(others.values(), default=0) else others
        return max(among, key=among.__getitem__)


@dataclass(frozen=True)
class TaggerInput:
    """The model's input: [CLS] what came before [SEP] the text [SEP]."""

    ids: list[int]
    type_ids: list[int]
    first: int  # the index of the text's first token
    offsets: list[tuple[int, int]]  # of the text's tokens
    words: dict[int, str]  # the content words of both, by the index of their first token


def tokenize(before: str, text: str, tokenizer: Any, language: Language) -> TaggerInput:
    ids, words = [tokenizer.token_to_id("[CLS]")], {}
    for part, kept in (
        (before[-12 * CONTEXT_TOKENS :], slice(-CONTEXT_TOKENS, None)),
        (text, slice(MAX_TOKENS)),
    ):
        # The tokenizer drops line breaks, and lists are told by them.
        part = straighten(part).replace("\n", "¶").encode(errors="replace").decode()
        encoded, first = tokenizer.encode(part, add_special_tokens=False), len(ids)
        offsets = encoded.offsets[kept]
        starts = {word.start(): word[0] for word in WORD.finditer(part)}
        for index, (start, _) in enumerate(offsets, first):
            if start in starts and starts[start].lower() not in language.function:
                words[index] = starts[start]
        ids += [*encoded.ids[kept], tokenizer.token_to_id("[SEP]")]
    return TaggerInput(ids, [0] * first + [1] * (len(ids) - first), first, offsets, words)


def distance_buckets(indexes: Any, start: int, end: int, first: int) -> Any:
    """Words of earlier messages have buckets of their own."""
    distances = np.where(indexes < start, indexes - start, indexes - end)
    earlier = len(DISTANCES) + 1 + np.minimum((first - indexes) // 8, 3)
    return np.where(indexes < first, earlier, np.searchsorted(DISTANCES, distances, "right"))


class Tagger:
    def __init__(self, files: dict[str, Path], weights: Path = WEIGHTS_FILE) -> None:
        self._model = Transformer(files, weights)
        with np.load(weights) as stored:
            self._heads = {name[5:]: stored[name] for name in stored.files if name.startswith("head_")}

    def tag(self, before: str, text: str, language: Language) -> list[Span]:
        tokens = tokenize(before, text, self._model.tokenizer, language)
        if not tokens.offsets:
            return []
        states = self._model.run(tokens.ids, tokens.type_ids)
        tags = _log_softmax(self._linear("tags", states[tokens.first : -1])).round(3)
        spans = []
        for start, end in decode(tags, tokens.offsets, straighten(text)):
            pooled = states[tokens.first + start : tokens.first + end].mean(axis=0)
            kinds = np.exp(_log_softmax(self._linear("kinds", pooled))).round(3).tolist()
            spans.append(
                Span(
                    tokens.offsets[start][0],
                    tokens.offsets[end - 1][1],
                    dict(zip(KINDS, kinds, strict=True)),
                    self._pointed(states, pooled, tokens, tokens.first + start, tokens.first + end),
                    confidence=round(1 - float(np.exp(tags[start:end, OUTSIDE]).mean()), 2),
                )
            )
        return spans

    def _pointed(
        self, states: Vectors, pooled: Vectors, tokens: TaggerInput, start: int, end: int
    ) -> dict[str, float]:
        own = {word.lower() for index, word in tokens.words.items() if start <= index < end}
        indexes = np.array([index for index, word in tokens.words.items() if word.lower() not in own], int)
        hidden = self._linear("span", pooled) + self._linear("word", states[indexes])
        hidden += self._heads["distance.weight"][distance_buckets(indexes, start, end, tokens.first)]
        logits = self._linear("pointer", np.maximum(hidden, 0))[:, 0]
        weights: dict[str, float] = {}
        for index, weight in zip(
            indexes.tolist(), (0.5 + np.tanh(logits / 2) / 2).round(2).tolist(), strict=True
        ):
            word = tokens.words[index].lower()
            if weight >= max(_LEAST_POINTER, weights.get(word, 0)):
                weights[word] = round(weight, 2)
        kept = sorted(weights, key=lambda word: -weights[word])[:_MOST_POINTED]
        return {word: weight for word, weight in weights.items() if word in kept}

    def _linear(self, name: str, inputs: Vectors) -> Vectors:
        outputs: Vectors = inputs @ self._heads[f"{name}.weight"].T + self._heads[f"{name}.bias"]
        return outputs


def _log_softmax(logits: Vectors) -> Vectors:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    result: Vectors = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return result
