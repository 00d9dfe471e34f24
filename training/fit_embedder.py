"""Train an adapter for the embedder on the talks: in each world, every ask must pick its answer or none."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from encoder import WIDTH, Encoder, Optimiser
from late_interaction import Groups, Scorer, encode, measures_of
from questions import Question, World, played_world, unplayed_world
from talks import worlds_for
from texts import read_workplaces
from torch import Tensor

RANK, FROZEN_LAYERS = 32, 1
LEARNING_RATE = 1.1e-3
IMPORTANCE_RATE = 8  # so much faster than the rest is a word's importance learned
MOST_ASKS = 260  # in a step
MOST_TEXTS = 9  # of a record
CUES_HELD, CUES_ASKED = 7, 3  # of a source; the asked ones stand in for asks
UNPLAYED_EVERY, UNPLAYED_WEIGHT = 3, 0.6
NEAR_MARGIN = 1.5  # in log-odds: a source that is to the point is less wrong than another


def sampled(world: World) -> tuple[list[Question], list[Groups]]:
    """A step's questions, and the texts and cues that they are set against."""
    asks, content, cues = list(world.asks()), [], []
    questions = random.sample(asks, min(len(asks), MOST_ASKS))
    for source, texts in world.texts.items():
        content.append([*texts[:2], *random.sample(texts[2:], min(len(texts[2:]), MOST_TEXTS - 2))])
        own = random.sample(world.cues[source], min(len(world.cues[source]), CUES_HELD + CUES_ASKED))
        asked = min(CUES_ASKED, len(own) // 3) if asks else len(own) // 2
        questions += [Question(cue, [source], is_cue=True) for cue in own[:asked]]
        cues.append(own[asked:] or texts[:1])
    return questions, [content, cues] if any(world.cues.values()) else [content]


def choice_loss(world: World, questions: Sequence[Question], scores: Tensor, nones: Tensor) -> Tensor:
    """Of the choice among records or none, and among memory lines or none."""
    right = torch.tensor([[source in each.answers for source in world.texts] for each in questions])
    near = torch.tensor([[source in each.near for source in world.texts] for each in questions])
    is_cue, loss = torch.tensor([each.is_cue for each in questions]), torch.zeros(())
    for prefix, none in zip(("record:", "memory:"), nones, strict=True):
        kind = torch.tensor([source.startswith(prefix) for source in world.texts])
        answered = (right & kind).any(1)
        own = (scores - NEAR_MARGIN * (near & ~right)).masked_fill(~kind, -1e4)
        chosen = torch.where(answered, own.masked_fill(~right, -1e4).logsumexp(1), none)
        losses = torch.logaddexp(own.logsumexp(1), none) - chosen
        loss = loss + (losses * torch.where(is_cue, 0.5 * answered, 1)).sum()
    return loss / 200


def loss_of(world: World, encoder: Encoder, scorer: Scorer, importance: Tensor) -> Tensor:
    questions, fields = sampled(world)
    asked, *held = encode([[[each.text] for each in questions], *fields], encoder, world.language)
    measures = measures_of(world, asked, held, IMPORTANCE_RATE * importance)
    loss = choice_loss(world, questions, *scorer(measures, cues=False))
    return 0.5 * loss + choice_loss(world, questions, *scorer(measures, cues=True)) if held[1:] else loss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=420, help="of one world each")
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    played, unplayed = list(map(played_world, worlds_for("encoders"))), read_workplaces()
    steps = [world for _ in range(0, args.steps, len(played)) for world in random.sample(played, len(played))]
    encoder, scorer, importance = (
        Encoder(RANK, frozen=FROZEN_LAYERS),
        Scorer(),
        torch.zeros(WIDTH, requires_grad=True),
    )
    learned = [*encoder.model.parameters(), *scorer.parameters(), importance]
    optimiser = Optimiser(learned, LEARNING_RATE, args.steps)
    for step, world in enumerate(steps[: args.steps]):
        loss = loss_of(world, encoder, scorer, importance)
        if step % UNPLAYED_EVERY == 0:
            other = unplayed_world(unplayed[step // UNPLAYED_EVERY % len(unplayed)])
            loss = loss + UNPLAYED_WEIGHT * loss_of(other, encoder, scorer, importance)
        optimiser.step(loss)
    encoder.save(args.out, importance=IMPORTANCE_RATE * importance.detach().numpy())


if __name__ == "__main__":
    main()
