"""The default embedding model in PyTorch, with a low-rank adapter that is saved as the router reads it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel

from counterparts.router.embedding.model_files import model_files
from counterparts.router.embedding.transformer import open_tokenizer

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"  # the weights that the default ONNX file holds
WIDTH, LAYERS = 384, 6
WARM_UP = 0.06
CHUNK_TOKENS = 700
# Where the processor has to emulate bfloat16, it is slower than full precision.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32  # noqa: SLF001
TOKENIZER = open_tokenizer(model_files()["tokenizer.json"])


class LowRank(nn.Module):
    """A frozen layer with LoRA."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.layer = layer
        self.down = nn.Parameter(torch.randn(layer.in_features, rank) / (3 * layer.in_features) ** 0.5)
        self.up = nn.Parameter(torch.zeros(rank, layer.out_features))

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, 1)
        adapted = self.layer(rows).addmm_(rows @ self.down.to(PRECISION), self.up.to(PRECISION))
        return adapted.unflatten(0, states.shape[:2])


class Encoder:
    def __init__(self, rank: int, start: Path | None = None, frozen: int = 0) -> None:
        """`start` is a saved adapter, of this rank or a lower one. The lowest `frozen` layers get none."""
        self.model = AutoModel.from_pretrained(
            BASE_MODEL, use_kernels=False, attn_implementation="eager", add_pooling_layer=False
        ).requires_grad_(False)
        self.model.eval()  # with no dropout
        onnx = model_files()["onnx/model.onnx"].read_bytes()
        blocks = self.model.encoder.layer[frozen:]
        linear = {name: each for name, each in blocks.named_modules() if isinstance(each, nn.Linear)}
        offsets = [onnx.index(layer.weight.numpy().T.tobytes()) for layer in linear.values()]
        self.model.to(PRECISION)
        self._adapters: dict[int, LowRank] = {}
        for offset, (name, layer) in zip(offsets, linear.items(), strict=True):
            self._adapters[offset] = LowRank(layer, rank)
            blocks.set_submodule(name, self._adapters[offset])
        if start:
            self._load(start)

    def states(self, ids: Sequence[Sequence[int]], type_ids: Sequence[Sequence[int]] = ()) -> list[Tensor]:
        """A vector for each token of each text. Texts of a like length are run together."""
        chunks: list[list[int]] = [[]]
        for index in sorted(range(len(ids)), key=lambda index: len(ids[index])):
            if len(ids[index]) * len(chunks[-1]) >= CHUNK_TOKENS:
                chunks.append([])
            chunks[-1].append(index)
        states: dict[int, Tensor] = {}
        for chunk in chunks:
            tokens = padded([ids[index] for index in chunk])
            types = padded([type_ids[index] for index in chunk]) if type_ids else 0 * tokens
            mask = torch.where(tokens > 0, 0.0, -1e4).to(PRECISION)[:, None, None]
            output = self.model(tokens, attention_mask=mask, token_type_ids=types).last_hidden_state
            rows = output[tokens > 0].float().split([len(ids[index]) for index in chunk])
            states.update(zip(chunk, rows, strict=True))
        return [states[index] for index in range(len(ids))]

    def save(self, path: Path, **more: np.ndarray) -> None:
        matrices, scales = {}, []
        for offset, adapter in self._adapters.items():
            scales.append(1.0)
            for name, half in adapter.named_parameters(recurse=False):
                weights = half.detach().numpy()
                step = np.abs(weights).max() / 127
                matrices[f"{name}_{offset}"] = np.rint(weights / step).astype(np.int8)
                scales[-1] *= step
        np.savez(path, offsets=list(self._adapters), scales=np.float32(scales), **matrices, **more)

    @torch.no_grad()
    def _load(self, path: Path) -> None:
        stored = np.load(path)
        for offset, scale in zip(stored["offsets"], stored["scales"], strict=True):
            down, up = (torch.tensor(stored[f"{name}_{offset}"]).float() for name in ("down", "up"))
            adapter = self._adapters[offset]
            step = adapter.down.std() / down.std()
            adapter.down[:, : len(up)] = down * step
            adapter.up[: len(up)] = up * float(scale) / step


def padded(rows: Sequence[Sequence[int]], value: int = 0) -> Tensor:
    longest = max(map(len, rows))
    return torch.tensor([[*row, *[value] * (longest - len(row))] for row in rows])


class Optimiser:
    """AdamW with a linear warm-up and decay, which prints the mean loss now and then."""

    def __init__(self, parameters: Iterable[Tensor], rate: float, steps: int) -> None:
        self._learned, self._steps = [each for each in parameters if each.requires_grad], steps
        self._adam = torch.optim.AdamW(self._learned, rate, betas=(0.9, 0.98), fused=True)
        self._schedule = torch.optim.lr_scheduler.LambdaLR(
            self._adam, lambda step: min((step + 1) / WARM_UP, (steps - step) / (1 - WARM_UP), steps) / steps
        )
        self._losses: list[float] = []

    def step(self, loss: Tensor) -> None:
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._learned, 1.0)
        self._adam.step()
        self._adam.zero_grad()
        self._schedule.step()
        self._losses.append(loss.item())
        if len(self._losses) % 20 == 0:
            print(
                f"step {len(self._losses)} of {self._steps}: loss {np.mean(self._losses[-20:]):.3f}",
                flush=True,
            )
