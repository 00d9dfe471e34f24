"""Make router/embedding/tuning.npz, a weighted sum of the embedder's two adapters (a model soup)."""

import argparse
from pathlib import Path

import numpy as np

from counterparts.router.embedding.embedder import TUNING_FILE

# Either adapter at full strength fits its own kind of question, at a cost on all other text.
TALKS_SHARE, PARAPHRASES_SHARE = 0.58, 0.35


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talks", type=Path)
    parser.add_argument("paraphrases", type=Path)
    parser.add_argument("--out", type=Path, default=TUNING_FILE)
    args = parser.parse_args()
    talks, paraphrases = np.load(args.talks), np.load(args.paraphrases)
    halves: dict[int, list[tuple[np.ndarray, np.ndarray]]] = {}
    for adapter, share in ((talks, TALKS_SHARE), (paraphrases, PARAPHRASES_SHARE)):
        for offset, scale in zip(adapter["offsets"], adapter["scales"], strict=True):
            up = adapter[f"up_{offset}"].astype(np.float32) * (share * scale)
            halves.setdefault(offset, []).append((adapter[f"down_{offset}"], up))
    matrices, scales = {}, []
    for offset, pairs in halves.items():
        up = np.vstack([up for _, up in pairs])
        scales.append(np.abs(up).max() / 127)
        matrices[f"down_{offset}"] = np.hstack([down for down, _ in pairs])
        matrices[f"up_{offset}"] = np.rint(up / scales[-1]).astype(np.int8)
    importance = talks["importance"] * np.float32(TALKS_SHARE)
    np.savez(args.out, offsets=list(halves), scales=np.float32(scales), importance=importance, **matrices)


if __name__ == "__main__":
    main()
