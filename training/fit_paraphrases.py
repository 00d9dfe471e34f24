"""Train an adapter for the embedder on data/workplaces, where each paper is asked for in many wordings."""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from encoder import LAYERS, TOKENIZER, Encoder, Optimiser
from texts import Item, read_general_texts, read_small_talk, read_workplaces
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize, one_hot

from counterparts.router.lang import load_language

RANK = 32
LEARNING_RATE = 2e-3
QUESTIONS_PER_ITEM = 4
SHARPNESS = 15  # from cosines to log-odds
WORD_SHARPNESS = 22
CONTENT_WEIGHT = 0.5
WORDS_WEIGHT = 0.5
SMALL_TALK_KINDS_PER_STEP = 2
GENERAL_TEXTS_PER_STEP = 15
GENERAL_WEIGHT = 3.0
MOST_TOKENS = 64
ENGLISH = load_language("en")


@dataclass(frozen=True)
class EncodedBatch:
    vectors: Tensor  # one a text
    tokens: Tensor  # one for each token that isn't a marker
    text_of_token: Tensor


def encode(texts: list[str], encoder: Encoder) -> EncodedBatch:
    ids = [[*each.ids[:-1][: MOST_TOKENS - 1], each.ids[-1]] for each in TOKENIZER.encode_batch(texts)]
    states = encoder.states(ids)
    return EncodedBatch(
        normalize(torch.stack([each.sum(0) for each in states])),
        normalize(torch.cat([each[1:-1] for each in states])),
        torch.repeat_interleave(torch.tensor([len(each) - 2 for each in ids])),
    )


def batches(workplaces: Sequence[list[Item]], small_talk: list[Item]) -> Iterator[list[Item]]:
    """One workplace a batch, so that every rival is a look-alike. Two batches cover its questions."""
    for items in workplaces:
        shuffled = [
            (item.text, random.sample(item.questions, len(item.questions))) for item in items + small_talk
        ]
        for half in (slice(QUESTIONS_PER_ITEM), slice(-QUESTIONS_PER_ITEM, None)):
            chosen = shuffled[: len(items)] + random.sample(shuffled[len(items) :], SMALL_TALK_KINDS_PER_STEP)
            yield [Item(text, list(map(ENGLISH.bare, questions[half]))) for text, questions in chosen]


def loss_of(batch: Sequence[Item], encoder: Encoder) -> Tensor:
    """Each question must pick its item in the router's three ways: by its cues, its content and its words."""
    questions = [question for item in batch for question in item.questions]
    right = torch.tensor([place for place, item in enumerate(batch) for _ in item.questions])
    encoded = encode([*questions, *(item.text for item in batch)], encoder)
    asked, contents = encoded.vectors.split([len(questions), len(batch)])
    is_right = one_hot(right).bool()
    sums = is_right.T.float() @ asked
    to_own_others = (asked * normalize(sums[right] - asked)).sum(1, keepdim=True)
    by_cues = torch.where(is_right, to_own_others, asked @ normalize(sums).T)
    return (
        cross_entropy(SHARPNESS * by_cues, right)
        + CONTENT_WEIGHT * cross_entropy(SHARPNESS * asked @ contents.T, right)
        + WORDS_WEIGHT * cross_entropy(WORD_SHARPNESS * by_words(encoded, right, len(batch)), right)
    )


def by_words(encoded: EncodedBatch, right: Tensor, items: int) -> Tensor:
    """How near a question's tokens come, on average, to their nearest in each item's other texts."""
    text_of = encoded.text_of_token
    item_of, in_question = torch.cat([right, torch.arange(items)])[text_of], text_of < len(right)
    cosines = encoded.tokens[in_question] @ encoded.tokens.T
    others = cosines.detach().masked_fill(text_of[in_question, None] == text_of, -1)
    columns = [(item_of == item).nonzero()[:, 0] for item in range(items)]
    nearest = torch.stack([among[others[:, among].argmax(1)] for among in columns], 1)
    members = one_hot(text_of[in_question], len(right)).T.float()
    return members @ cosines.gather(1, nearest) / members.sum(1, keepdim=True).clamp(min=1)


def drift_of(texts: list[str], encoder: Encoder, untuned: Encoder) -> Tensor:
    """Without this loss, texts on subjects that no workplace has come to look alike."""
    with torch.no_grad():
        before = encode(texts, untuned)
    after = encode(texts, encoder)
    return 2 - (after.vectors * before.vectors).sum(1).mean() - (after.tokens * before.tokens).sum(1).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    encoder, workplaces, general = Encoder(RANK), read_workplaces(), read_general_texts()
    untuned = Encoder(rank=0, frozen=LAYERS)
    steps: list[list[Item]] = []
    for _ in range(args.epochs):
        steps += random.sample(list(batches(workplaces, read_small_talk())), 2 * len(workplaces))
    optimiser = Optimiser(encoder.model.parameters(), LEARNING_RATE, len(steps))
    for batch in steps:
        drift = drift_of(random.sample(general, GENERAL_TEXTS_PER_STEP), encoder, untuned)
        optimiser.step(loss_of(batch, encoder) + GENERAL_WEIGHT * drift)
    encoder.save(args.out)


if __name__ == "__main__":
    main()
