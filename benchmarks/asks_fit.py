"""Fit router/languages/en.asks.json on the sentences in benchmarks/asks. No measured world is read.

python benchmarks/asks_fit.py            writes the file
python benchmarks/asks_fit.py --check    prints how well each file is labelled by a fit on the others
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from routing_fit import Array, descend

from counterparts.router.asking import signs_in
from counterparts.router.language import FOLDER, load_language

DATA = Path(__file__).parent / "asks"
MARKS = {"+": ("sentence", True), "-": ("sentence", False), "+:": ("lead", True), "-:": ("lead", False)}
FEWEST_USES = 2
SHRINKAGE = 1.0
PATTERN_SHRINKAGE = 0.05  # a pattern stands for many wordings, so it is trusted further
LEAST_WEIGHT = 0.04  # smaller ones are left out of the file


@dataclass(frozen=True)
class Example:
    file: str
    signs: frozenset[str]
    asks: bool


def read_examples() -> dict[str, list[Example]]:
    english = load_language("en")
    examples: dict[str, list[Example]] = {"sentence": [], "lead": []}
    for file in sorted(DATA.glob("*.txt")):
        for line in filter(None, file.read_text(encoding="utf-8").splitlines()):
            mark, _, text = line.partition(" ")
            model, asks = MARKS[mark]
            signs = signs_in(text.rstrip(": ") if model == "lead" else text, english)
            examples[model].append(Example(file.stem, frozenset(signs), asks))
    return examples


def fit(examples: Sequence[Example]) -> dict[str, float]:
    uses = Counter(sign for example in examples for sign in example.signs)
    names = sorted(sign for sign, count in uses.items() if count >= FEWEST_USES)
    place_of = {name: place for place, name in enumerate(names)}
    held = [(row, place_of[s]) for row, e in enumerate(examples) for s in sorted(e.signs) if s in place_of]
    rows, columns = np.array(held).T
    shrinkage = np.array([PATTERN_SHRINKAGE if name.startswith("#") else SHRINKAGE for name in names])
    asks = np.array([example.asks for example in examples])

    def slope(weights: Array) -> Array:
        errors = 1 / (1 + np.exp(-np.bincount(rows, weights[columns], len(asks)))) - asks
        total: Array = np.bincount(columns, errors[rows], len(names)) + shrinkage * weights
        return total

    weights = descend(slope, np.full(len(names), -np.inf)).round(2).tolist()
    return {name: weight for name, weight in zip(names, weights, strict=True) if abs(weight) >= LEAST_WEIGHT}


def share_right(examples: Sequence[Example]) -> float:
    right = 0
    for file in {example.file for example in examples}:
        weights = fit([example for example in examples if example.file != file])
        unseen = (example for example in examples if example.file == file)
        right += sum((sum(weights.get(sign, 0) for sign in e.signs) > 0) == e.asks for e in unseen)
    return right / len(examples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    check, examples = parser.parse_args().check, read_examples()
    if check:
        for model, each in examples.items():
            print(f"{model}: {share_right(each):.1%} of {len(each)}")
        return
    models = {model: fit(each) for model, each in examples.items()}
    text = json.dumps(models, ensure_ascii=False, separators=(",", ":"))
    (FOLDER / "en.asks.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
