"""Train router/keyless/judge.npz on the talks, as the shipped tagger and embedder read them."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from shortlists import Judged, judged_in
from talks import worlds_for
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from counterparts.router.keyless import judge
from counterparts.router.keyless.english import load_english

WIDTH = 128
EPOCHS = (12, 12, 26, 26)  # of each network: a longer fit ranks better, and is worse calibrated
BATCH = 128
DROPOUT = 0.1
RANKING_WEIGHT = 0.7
SHRINKAGE = 1e-3


class SetNetwork(nn.Module):
    """As `judge.judge` computes it."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(inputs, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.rivals, self.last = nn.Linear(2 * WIDTH, WIDTH), nn.Linear(WIDTH, 2)
        self.drop = nn.Dropout(DROPOUT)

    def forward(self, inputs: Tensor, is_record: Tensor, present: Tensor) -> Tensor:
        hidden = self.first(inputs).relu() * present
        rivals = torch.cat([(hidden * kind).amax(1, keepdim=True) for kind in (is_record, 1 - is_record)], 2)
        return self.last(self.drop((self.second(self.drop(hidden)) + self.rivals(self.drop(rivals))).relu()))


class Monotone(nn.Module):
    """Linear, and never lower for a better match. It steadies the networks in worlds unlike those here."""

    def __init__(self, inputs: int, matching: int) -> None:
        super().__init__()
        self.linear, self._matching = nn.Linear(inputs, 2), matching
        nn.init.zeros_(self.linear.weight)

    def forward(self, inputs: Tensor, _is_record: Tensor, _present: Tensor) -> Tensor:
        self.linear.weight.data[:, : self._matching].clamp_(min=0)
        return self.linear(inputs)


def loss_of(logits: Tensor, labels: Tensor, is_record: Tensor, present: Tensor) -> Tensor:
    """Each probability on its own, and the choice among records and among memory lines. -1 is unknown."""
    losses = binary_cross_entropy_with_logits(logits, labels.clamp(min=0), reduction="none")
    loss = (losses * present * (labels >= 0)).sum()
    for kind in (is_record, 1 - is_record):
        among = (kind * present)[..., 0] > 0
        right = among & (labels[..., 0] > 0)
        scores = logits[..., 0][right.any(1)]
        chosen, total = (
            scores.masked_fill(~mask[right.any(1)], -1e4).logsumexp(1) for mask in (right, among)
        )
        loss = loss + RANKING_WEIGHT * (total - chosen).sum()
    return loss / len(logits)


def fit(cases: Sequence[Judged]) -> dict[str, np.ndarray]:
    def padded(rows: Sequence[np.ndarray]) -> Tensor:
        return nn.utils.rnn.pad_sequence([torch.from_numpy(row) for row in rows], batch_first=True)

    rows = [judge.inputs_of(case.shortlist) for case in cases]
    everything = np.vstack(rows)
    mean, deviation = everything.mean(axis=0), everything.std(axis=0) + 0.02
    inputs, labels = padded(rows), padded([case.labels for case in cases])
    is_record, present = inputs[..., -1:].clone(), padded([np.ones_like(c.labels[:, :1]) for c in cases])
    inputs.sub_(torch.from_numpy(mean)).div_(torch.from_numpy(deviation))
    networks = [SetNetwork(len(mean)) for _ in EPOCHS]
    monotone = Monotone(len(mean), 2 * cases[0].shortlist.matching.shape[1])
    for network, epochs in (*zip(networks, EPOCHS, strict=True), (monotone, max(EPOCHS))):
        steps = [batch for _ in range(epochs) for batch in torch.randperm(len(cases)).split(BATCH)]
        optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=len(steps), pct_start=0.1)
        for batch in steps:
            masks = is_record[batch], present[batch]
            loss_of(network(inputs[batch], *masks), labels[batch], *masks).backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    weights = {"mean": mean, "deviation": deviation}
    weights["linear_weight"], weights["linear_bias"] = (
        each.detach().numpy().T for each in monotone.linear.parameters()
    )
    for name in ("first", "second", "rivals", "last"):
        layers = [getattr(network, name) for network in networks]
        weights[f"{name}_weight"] = np.stack([layer.weight.detach().numpy().T for layer in layers])
        weights[f"{name}_bias"] = np.stack([layer.bias.detach().numpy()[None] for layer in layers])
    return weights


def fit_second_pass(cases: Sequence[Judged], weights: dict[str, np.ndarray]) -> np.ndarray:
    """A logistic regression for how far the reranker moves the first pass."""
    rows, reranker = [], load_english().reranker
    for case in cases:
        shortlist, logits = case.shortlist, judge.first_pass(judge.inputs_of(case.shortlist), weights)
        if chosen := judge.in_doubt(logits):
            scores = reranker.scores(shortlist.query, [shortlist.entries[index] for index in chosen])
            inputs = judge.second_inputs(logits[chosen], scores, judge.kinds_of(shortlist)[chosen])
            rows.append((inputs, logits[chosen], case.labels[chosen]))
    inputs, first, labels = (torch.from_numpy(np.vstack(each)) for each in zip(*rows, strict=True))
    moves = torch.zeros(inputs.shape[1], 2, requires_grad=True)
    optimiser = torch.optim.LBFGS([moves], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = binary_cross_entropy_with_logits((first + inputs @ moves)[labels >= 0], labels[labels >= 0])
        total = total + SHRINKAGE * moves.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return moves.detach().numpy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=judge.WEIGHTS_FILE)
    args = parser.parse_args()
    torch.manual_seed(0)
    weights = fit([case for world in worlds_for("judge") for case in judged_in(world)])
    # On its own cases the first pass is too often right, and would leave the reranker no weight.
    unseen = [case for world in worlds_for("validation") for case in judged_in(world)]
    np.savez(args.out, **weights, reranked=fit_second_pass(unseen, weights))


if __name__ == "__main__":
    main()
