"""Train router/keyless/reranker.onnx on the sources that the untuned embedder puts first for each ask."""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import torch
from cross_encoder import CrossEncoder, export, word_vectors
from encoder import LAYERS, PRECISION, TOKENIZER, WIDTH, Encoder, Optimiser, padded
from late_interaction import Scorer, encode, measures_of
from questions import World, played_world
from talks import language_of, worlds_for
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from counterparts.router.keyless.rerank import GRAPH, nearest_first, pair

LEARNING_RATE = 8e-5
ASKS_PER_STEP, PAIRS_PER_CHUNK = 24, 16
WITH_CUES = 0.78  # the share of asks that see their world's cues
EASY_KEPT = 0.3
NEAR_LABEL = 0.15


@dataclass(frozen=True)
class Pair:
    ids: list[int]
    type_ids: list[int]
    label: float


@cache
def tokenize(text: str) -> list[int]:
    return TOKENIZER.encode(text, add_special_tokens=False).ids


def probabilities(world: World, measures: Tensor, *, cues: bool) -> Tensor:
    scores, nones = Scorer()(measures, cues=cues)
    is_record = torch.tensor([source.startswith("record:") for source in world.texts])
    for kind, none in zip((is_record, ~is_record), nones, strict=True):
        scores[:, kind] = (scores[:, kind] - torch.logaddexp(scores[:, kind].logsumexp(1, True), none)).exp()
    return scores


def candidates(likely: Tensor, right: set[int]) -> list[int]:
    """The likeliest few and an answer. Most asks that the embedder has no doubt of get none."""
    order = likely.argsort(descending=True).tolist()
    chosen = [index for rank, index in enumerate(order[:4]) if rank < 2 or likely[index] > 0.05]
    if right and (answer := min(right, key=order.index)) not in chosen:
        chosen = [*chosen[:3], answer]
    is_easy = all(likely[index] > 0.9 if index in right else likely[index] < 0.08 for index in chosen)
    return [] if is_easy and random.random() > EASY_KEPT else chosen


@torch.no_grad()
def groups_in(world: World, encoder: Encoder) -> Iterator[list[Pair]]:
    """The pairs of each ask."""
    asks, sources = list(world.asks()), list(world.texts)
    fields = [[texts[2:] or texts[-1:] for texts in world.texts.values()]]
    if has_cues := all(world.cues.values()):
        fields.append(list(world.cues.values()))
    asked, *held = encode([[[ask.text] for ask in asks], *fields], encoder, world.language)
    measures = measures_of(world, asked, held, torch.zeros(WIDTH))
    cosines = [(asked.texts @ field.texts.T).split(field.counts, 1) for field in held]
    likely = {cues: probabilities(world, measures, cues=cues) for cues in {False, has_cues}}
    for number, ask in enumerate(asks):
        cues, group = has_cues and random.random() < WITH_CUES, []
        for index in candidates(likely[cues][number], set(map(sources.index, ask.answers))):
            source = sources[index]
            texts, *cued = (
                nearest_first(field[index], each[index][number].numpy())
                for field, each in zip(fields, cosines, strict=True)
            )
            title = world.texts[source][0] if source.startswith("record:") else ""
            label = 1 if source in ask.answers else NEAR_LABEL * (source in ask.near)
            group.append(Pair(*pair(ask.text, title, cued[0] if cues else [], texts, tokenize), label))
        if group:
            yield group


def loss_of(groups: Sequence[Sequence[Pair]], model: CrossEncoder, words: Tensor) -> Tensor:
    """Each pair on its own, and the choice within each group."""
    pairs = [each for group in groups for each in group]
    order, outputs = torch.tensor([len(each.ids) for each in pairs]).argsort(), []
    with torch.autocast("cpu", torch.bfloat16, enabled=PRECISION is torch.bfloat16):
        for chunk in order.split(PAIRS_PER_CHUNK):
            ids = padded([pairs[index].ids for index in chunk])
            outputs.append(model(words[ids], padded([pairs[i].type_ids for i in chunk]), ids > 0).float())
    scores, labels = torch.cat(outputs)[order.argsort()], torch.tensor([float(each.label) for each in pairs])
    loss, sizes = binary_cross_entropy_with_logits(scores, labels, reduction="sum"), list(map(len, groups))
    for own, right in zip(scores.split(sizes), (labels == 1).split(sizes), strict=True):
        if right.any():
            loss = loss + own.logsumexp(0) - own[right].logsumexp(0)
    return loss / len(groups)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=GRAPH)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    encoder = Encoder(rank=0, frozen=LAYERS)
    worlds = [played_world(name) for name in worlds_for("encoders") if language_of(name).code == "en"]
    groups = []
    for _ in range(args.epochs):
        mined = [group for world in worlds for group in groups_in(world, encoder)]
        groups += random.sample(mined, len(mined))
    model, words, starts = CrossEncoder(), word_vectors(), range(0, len(groups), ASKS_PER_STEP)
    model.layers[0].requires_grad_(False)
    optimiser = Optimiser(model.parameters(), LEARNING_RATE, len(starts))
    for start in starts:
        optimiser.step(loss_of(groups[start : start + ASKS_PER_STEP], model, words))
    export(model.eval(), args.out)


if __name__ == "__main__":
    main()
