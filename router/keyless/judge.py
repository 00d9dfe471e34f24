"""How likely each candidate is to answer an ask, and to bear on it at all.

The first pass is an ensemble of small networks that see a whole shortlist at once (Deep Sets), so a candidate
is judged against its rivals and against none of them answering. A monotone linear model steadies it. Where
it leaves doubt, the reranker reads the likeliest two. `training/fit_judge.py` trains both passes.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from counterparts.router.embedding.embedder import Vectors
from counterparts.router.keyless.features import Shortlist
from counterparts.router.keyless.rerank import Reranker

WEIGHTS_FILE = Path(__file__).with_name("judge.npz")

_LINEAR_SHARE = 0.3
_MOST_RERANKED = 2
# In log-odds: what is worth reranking, and a winner that is not.
_POSSIBLE, _CERTAIN, _CLEAR_LEAD = -2.2, 1.2, 2.0
# Few training asks are nearly a cue, yet an author who adds such a cue must be heard.
_NEAR_CUE, _CUE_WEIGHT = 0.85, 20


def judge(shortlist: Shortlist, reranker: Reranker | None) -> Vectors:
    """A row for each candidate: the two probabilities."""
    weights = _weights()
    logits = first_pass(inputs_of(shortlist), weights)
    heard = _CUE_WEIGHT * np.maximum(shortlist.nearest_cue - _NEAR_CUE, 0)[:, None]
    if reranker and (chosen := in_doubt(logits + heard)):
        scores = reranker.scores(shortlist.query, [shortlist.entries[index] for index in chosen])
        logits[chosen] += (
            second_inputs(logits[chosen], scores, kinds_of(shortlist)[chosen]) @ weights["reranked"]
        )
    # Rounded, so that the last bits of another machine's arithmetic seldom change a reply.
    probabilities: Vectors = (0.5 + np.tanh((logits + heard) / 2) / 2).round(3)
    return probabilities


def inputs_of(shortlist: Shortlist) -> Vectors:
    """Each candidate's measures, and how far each falls short of the best of its kind."""
    is_record = np.array([entry.is_record for entry in shortlist.entries])[:, None]
    records, memories = (
        shortlist.matching.max(axis=0, where=kind, initial=0) for kind in (is_record, ~is_record)
    )
    behind = shortlist.matching - np.where(is_record, records, memories)
    return np.hstack([shortlist.matching, behind, shortlist.facts, is_record], dtype=np.float32)


def first_pass(inputs: Vectors, weights: Mapping[str, Vectors]) -> Vectors:
    """The two log-odds of each candidate."""

    def layer(name: str, values: Vectors) -> Vectors:
        outputs: Vectors = values @ weights[f"{name}_weight"] + weights[f"{name}_bias"]
        return outputs

    scaled = (inputs - weights["mean"]) / weights["deviation"]
    hidden = np.maximum(layer("first", scaled), 0)
    is_record = inputs[:, -1:]
    rivals = np.concatenate(
        [(hidden * kind).max(axis=1, keepdims=True) for kind in (is_record, 1 - is_record)], 2
    )
    logits: Vectors = layer("last", np.maximum(layer("second", hidden) + layer("rivals", rivals), 0)).mean(0)
    return logits + _LINEAR_SHARE * (layer("linear", scaled) - logits)


def in_doubt(logits: Vectors) -> list[int]:
    answers = logits[:, 0].round(2)
    order = [int(i) for i in np.argsort(-answers, kind="stable")[:_MOST_RERANKED] if answers[i] >= _POSSIBLE]
    is_clear = order and answers[order[0]] >= max([_CERTAIN, *(answers[order[1:2]] + _CLEAR_LEAD)])
    return [] if is_clear else order


def kinds_of(shortlist: Shortlist) -> Vectors:
    """Whether each is a record, and whether it has cues."""
    return np.array([(entry.is_record, entry.cues is not None) for entry in shortlist.entries], np.float32)


def second_inputs(logits: Vectors, scores: Vectors, kinds: Vectors) -> Vectors:
    """Each reranked candidate's two opinions, and those of its best rival of the same kind."""
    own = np.column_stack([logits[:, 0], scores])
    is_rival = (kinds[:, None, 0] == kinds[:, 0]) & ~np.eye(len(own), dtype=bool)
    rival = np.where(is_rival[..., None], own, _POSSIBLE).max(axis=1)
    plain = np.column_stack([own, rival, logits[:, 1], kinds[:, 0], np.ones(len(own))])
    return np.hstack([plain, plain * kinds[:, 1:]], dtype=np.float32)


@cache
def _weights() -> dict[str, Vectors]:
    with np.load(WEIGHTS_FILE) as stored:
        return dict(stored)
