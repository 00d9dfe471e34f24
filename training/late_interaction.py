"""The judge's chief measures and a stand-in for the judge, in PyTorch, so that a loss reaches the encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import torch
from encoder import PRECISION, TOKENIZER, WIDTH, Encoder
from questions import World
from torch import Tensor, nn
from torch.nn.functional import normalize, pad

from counterparts.router.lang import WORD, Language, straighten

MOST_TOKENS = 96
SHARPNESS = 20  # of the soft maximum over a source's texts

Groups = Sequence[Sequence[str]]  # the texts of each source, or each question alone


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    words: list[tuple[str, list[int]]]  # each content word, and its tokens


@dataclass(frozen=True)
class Encoded:
    """As the embedder makes them: a vector for each text, and one for each distinct word of each group."""

    texts: Tensor
    counts: list[int]  # of each group's texts
    word_vectors: Tensor
    words: list[list[str]]


class Scorer(nn.Module):
    """A weighted sum of the measures, with cues and without."""

    def __init__(self) -> None:
        super().__init__()
        self.with_cues = nn.Parameter(torch.tensor([0.3, 0.35, 0.35, 0.15, 0.55, 0.55, 0.3, 0.05]))
        self.without = nn.Parameter(torch.tensor([0.7, 0.6, 0.5, 0.15]))
        self.none = nn.Parameter(torch.tensor([[1.1, 1.15], [0.8, 0.7]]))

    def forward(self, measures: Tensor, *, cues: bool) -> tuple[Tensor, Tensor]:
        """The log-odds of each source, and of no record and no memory line."""
        scores = measures @ self.with_cues if cues else measures[..., :4] @ self.without
        return 10 * scores, 10 * self.none[int(not cues)]


def encode(parts: Sequence[Groups], encoder: Encoder, language: Language) -> list[Encoded]:
    tokens = [[[_tokens_of(text, language) for text in group] for group in part] for part in parts]
    states = iter(encoder.states([text.ids for part in tokens for group in part for text in group]))
    return [_pooled(part, [next(states) for group in part for _ in group]) for part in tokens]


def measures_of(world: World, asked: Encoded, fields: Sequence[Encoded], importance: Tensor) -> Tensor:
    """For each question, source and field: the nearest text, the centre, near words and shared words."""
    language = world.language
    words = [word for each in asked.words for word in each]
    stems = list(map(language.stem, words))
    weights = torch.block_diag(*(torch.ones(1, len(each)) for each in asked.words))
    weights *= torch.tensor([(len(world.texts) + 11) / (world.holders[stem] + 0.5) for stem in stems]).log()
    weights *= torch.tensor([0.3 if word in language.no_topic else 1 for word in words])
    weights = normalize(weights * (asked.word_vectors @ importance).exp(), p=1)
    measures = []
    for field in fields:
        cosines = (asked.texts @ field.texts.T).split(field.counts, 1)
        nearest = torch.stack([(SHARPNESS * each).logsumexp(1) / SHARPNESS for each in cosines], 1)
        centres = normalize(torch.stack([each.sum(0) for each in field.texts.split(field.counts)]))
        near = (field.word_vectors[_nearest_words(asked, field)] @ asked.word_vectors[..., None])[..., 0]
        terms = [set(map(language.stem, each)) for each in field.words]
        shared = torch.tensor([[stem in each for each in terms] for stem in stems]).float()
        measures += [nearest, asked.texts @ centres.T, weights @ near, weights @ shared]
    return torch.stack(measures, 2)


@torch.no_grad()
def _nearest_words(asked: Encoded, field: Encoded) -> Tensor:
    counts = list(map(len, field.words))
    cosines = (asked.word_vectors.to(PRECISION) @ field.word_vectors.to(PRECISION).T).float().split(counts, 1)
    starts = torch.tensor([0, *counts]).cumsum(0)[:-1].clamp(max=sum(counts) - 1)
    return torch.stack([pad(each, (0, int(not each.shape[1]))).argmax(1) for each in cosines], 1) + starts


@cache
def _tokens_of(text: str, language: Language) -> Tokens:
    text = straighten(text)
    encoded = TOKENIZER.encode(text)
    ids = [*encoded.ids[:-1][: MOST_TOKENS - 1], encoded.ids[-1]]
    spans = list(enumerate(encoded.offsets[: len(ids) - 1]))
    words = (
        (word[0].lower(), [i for i, (start, end) in spans if start < word.end() and end > word.start()])
        for word in WORD.finditer(text)
    )
    return Tokens(ids, [(word, at) for word, at in words if at and word not in language.function])


def _pooled(groups: Sequence[Sequence[Tokens]], states: list[Tensor]) -> Encoded:
    token_at, word_of, words, start, count = [], [], [], 0, 0
    for group in groups:
        numbers: dict[str, int] = {}
        for tokens in group:
            for word, at in tokens.words:
                token_at += [start + index for index in at]
                word_of += [count + numbers.setdefault(word, len(numbers))] * len(at)
            start += len(tokens.ids)
        words.append(list(numbers))
        count += len(numbers)
    flat, text_of = torch.cat(states), torch.repeat_interleave(torch.tensor(list(map(len, states))))
    texts = torch.zeros(len(states), WIDTH).index_add(0, text_of, flat)
    vectors = torch.zeros(count, WIDTH).index_add(0, torch.tensor(word_of), flat[token_at])
    return Encoded(normalize(texts), list(map(len, groups)), normalize(vectors), words)
