"""Train router/keyless/parse/tagger.npz: a message's parts, their kinds, and the words that each leans on."""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from encoder import TOKENIZER, WIDTH, Encoder, Optimiser, padded
from layouts import Layouts, whole
from talks import Mark, MarkedMessage, language_of, read_marked, read_talks, read_workplace, worlds_for
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from counterparts.router.embedding.embedder import TUNING_FILE
from counterparts.router.keyless.parse import tagger
from counterparts.router.keyless.parse.decode import BEGIN, INSIDE, OUTSIDE
from counterparts.router.keyless.parse.tagging import windows
from counterparts.router.lang import load_language
from counterparts.router.reading import Kind
from probes import FITTED_WORLDS, read_probes, single_questions

RANK = 64
BATCH_TOKENS = 2000
POINTER_WIDTH = 128
WORD_DROPOUT = 0.04
COMMON_TOKENS = 2500  # punctuation and the commonest words, which are never dropped
UNLABELLED = -100
ENGLISH = load_language("en")


@dataclass(frozen=True)
class Target:
    start: int
    end: int
    kinds: list[int]
    words: list[int]  # the tokens that it may point at
    stems: list[int]  # a number for each one's stem
    pointed: list[float]  # for each stem


@dataclass(frozen=True)
class Example:
    tokens: tagger.TaggerInput
    tags: list[int]
    targets: list[Target]


class Heads(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tags, self.kinds = nn.Linear(WIDTH, 3), nn.Linear(WIDTH, len(tagger.KINDS))
        self.span, self.word = nn.Linear(WIDTH, POINTER_WIDTH), nn.Linear(WIDTH, POINTER_WIDTH)
        self.distance = nn.Embedding(len(tagger.DISTANCES) + 5, POINTER_WIDTH)
        self.pointer = nn.Linear(POINTER_WIDTH, 1)
        nn.init.normal_(self.distance.weight, std=0.1)
        nn.init.constant_(self.pointer.bias, -3)


def examples_of(before: str, message: MarkedMessage) -> Iterator[Example]:
    for start, end in windows(message.text):
        tokens = tagger.tokenize(message.text[:start] or before, message.text[start:end], TOKENIZER, ENGLISH)
        tags = [UNLABELLED] * tokens.first + [OUTSIDE] * len(tokens.offsets) + [UNLABELLED]
        targets = []
        for mark in message.marks:
            inside = [
                i
                for i, (at, _) in enumerate(tokens.offsets, tokens.first)
                if mark.start <= start + at < mark.end
            ]
            if inside:
                tags[inside[0] : inside[-1] + 1] = [BEGIN] + [INSIDE] * (len(inside) - 1)
                targets.append(target_of(mark, inside[0], inside[-1] + 1, tokens))
        # The writers put a closing stop inside a mark or outside it, as they pleased.
        stops = set(map(TOKENIZER.token_to_id, ".?!,"))
        for index in (index for target in targets for index in (target.end - 1, target.end)):
            tags[index] = UNLABELLED if tokens.ids[index] in stops else tags[index]
        yield Example(tokens, tags, targets)


def target_of(mark: Mark, start: int, end: int, tokens: tagger.TaggerInput) -> Target:
    stem_at = {index: ENGLISH.stem(word.lower()) for index, word in tokens.words.items()}
    own = {stem for index, stem in stem_at.items() if start <= index < end}
    words = [index for index, stem in stem_at.items() if stem not in own and mark.meaning is not None]
    stems, meant = sorted({stem_at[index] for index in words}), ENGLISH.terms(mark.meaning or "")
    kinds = [tagger.KINDS.index(kind) for kind in mark.kinds]
    return Target(
        start, end, kinds, words, [stems.index(stem_at[i]) for i in words], [s in meant for s in stems]
    )


def in_context(world: str) -> Iterator[tuple[str, MarkedMessage]]:
    """Each message with what `tagging.history` would make of the talk before it."""
    for talk in read_talks(world):
        before = [read_workplace(world).opening]
        for message in talk:
            yield "\n".join(filter(None, [before[0], *before[1:][-4:]])), message
            before += [message.text[mark.start : mark.end] for mark in message.asks]


def batches(examples: Sequence[Example]) -> list[list[Example]]:
    made: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each.tags) + 10 * random.random()):
        if len(example.tags) * len(made[-1]) >= BATCH_TOKENS:
            made.append([])
        made[-1].append(example)
    return random.sample(made, len(made))


def loss_of(batch: Sequence[Example], encoder: Encoder, heads: Heads) -> Tensor:
    unknown, tags = TOKENIZER.token_to_id("[UNK]"), padded([e.tags for e in batch], UNLABELLED)
    ids = [
        [unknown if id > COMMON_TOKENS and random.random() < WORD_DROPOUT else id for id in e.tokens.ids]
        for e in batch
    ]
    rows = encoder.states(ids, [e.tokens.type_ids for e in batch])
    states = nn.functional.dropout(nn.utils.rnn.pad_sequence(rows, batch_first=True), 0.1)
    weights = torch.tensor([1.0, 2.0, 1.0])
    loss = 3 * cross_entropy(heads.tags(states).transpose(1, 2), tags, weights)
    kinds, pointers = [], []
    for example, row, as_words in zip(batch, states, heads.word(states), strict=True):
        for target in example.targets:
            pooled = row[target.start : target.end].mean(0)
            kinds.append(-heads.kinds(pooled).log_softmax(0)[target.kinds].logsumexp(0))
            if target.words:
                buckets = tagger.distance_buckets(
                    np.array(target.words), target.start, target.end, example.tokens.first
                )
                hidden = heads.span(pooled) + as_words[target.words] + heads.distance(torch.tensor(buckets))
                logits = torch.zeros(len(target.pointed)).scatter_reduce(
                    0,
                    torch.tensor(target.stems),
                    heads.pointer(hidden.relu())[:, 0],
                    "amax",
                    include_self=False,
                )
                pointed = torch.tensor(target.pointed).float()
                pointers.append(binary_cross_entropy_with_logits(logits, pointed, reduction="sum"))
    return loss + sum(kinds) / max(len(kinds), 20) + 0.5 * sum(pointers) / max(len(pointers), 20)


def epoch(worlds: Sequence[str]) -> list[list[Example]]:
    """The batches of one pass over the talks and the other messages."""
    talks, marked = [pair for world in worlds for pair in in_context(world)], read_marked()
    ask_nothing = (Kind.CATCH_ALL, Kind.EVERYTHING, Kind.GREETING, Kind.THANKS)
    generic = [
        whole(text, *ask_nothing)
        for world in FITTED_WORLDS
        for text in read_probes(world).get("generic", ())
        if len(ENGLISH.sentences(text)) == 1
    ]
    questions = [
        m for world in FITTED_WORLDS for m in single_questions(world) if len(ENGLISH.sentences(m.text)) == 1
    ]
    layouts = Layouts([*marked, *(message for _, message in talks)], questions)
    alone = [*marked, *generic, *(layouts.message() for _ in range(3000))]
    others = [(random.choice(talks)[0] if random.random() < 0.3 else "", each) for each in alone]
    for _ in range(200):
        question, check = layouts.follow_up()
        others.append((f"{random.choice(['', random.choice(talks)[0]])}\n{question}".strip(), check))
    pairs = [*talks, *others]
    return batches([example for before, message in pairs for example in examples_of(before, message)])


def fit(steps: Sequence[Sequence[Example]], rate: float, start: Path | None, out: Path) -> None:
    encoder, heads = Encoder(RANK, start or TUNING_FILE), Heads()
    if start:
        stored = np.load(start)
        heads.load_state_dict({name: torch.tensor(stored[f"head_{name}"]) for name in heads.state_dict()})
    optimiser = Optimiser([*encoder.model.parameters(), *heads.parameters()], rate, len(steps))
    for batch in steps:
        optimiser.step(loss_of(batch, encoder, heads))
    encoder.save(out, **{f"head_{name}": each.numpy() for name, each in heads.state_dict().items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=1.2e-3, help="the learning rate")
    parser.add_argument("--start", type=Path, help="the weights of an earlier run to go on from")
    parser.add_argument("--out", type=Path, default=tagger.WEIGHTS_FILE)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    worlds = [world for world in worlds_for("encoders") if language_of(world) is ENGLISH]
    fit([batch for _ in range(args.epochs) for batch in epoch(worlds)], args.rate, args.start, args.out)


if __name__ == "__main__":
    main()
