"""The reranker in PyTorch: a BERT cross-encoder with the word vectors of the default embedding model."""

import tempfile
from pathlib import Path

import torch
from encoder import BASE_MODEL, LAYERS, PRECISION, WIDTH
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import gelu

START = "cross-encoder/ms-marco-MiniLM-L6-v2"
START_REVISION = "233902d25c440f23af6f7d6e94d2946bac0bee0a"
HEADS = 12


class Weights:
    def __init__(self) -> None:
        self.stored = load_file(hf_hub_download(START, "model.safetensors", revision=START_REVISION))

    def linear(self, *names: str) -> nn.Linear:
        """Several names are stacked into one matrix."""
        weight, bias = (
            torch.cat([self.stored[f"{name}.{part}"] for name in names]) for part in ("weight", "bias")
        )
        layer = nn.Linear(*reversed(weight.shape))
        layer.load_state_dict({"weight": weight, "bias": bias})
        return layer

    def norm(self, name: str) -> nn.LayerNorm:
        layer = nn.LayerNorm(WIDTH, eps=1e-12)
        layer.load_state_dict({part: self.stored[f"{name}.{part}"] for part in ("weight", "bias")})
        return layer


class Layer(nn.Module):
    def __init__(self, weights: Weights, number: int) -> None:
        super().__init__()
        at = f"bert.encoder.layer.{number}"
        self.attend = weights.linear(*(f"{at}.attention.self.{name}" for name in ("query", "key", "value")))
        self.mix, self.widen, self.narrow = (
            weights.linear(f"{at}.{name}.dense") for name in ("attention.output", "intermediate", "output")
        )
        self.first_norm, self.second_norm = (
            weights.norm(f"{at}.{name}.LayerNorm") for name in ("attention.output", "output")
        )
        self.is_last = number == LAYERS - 1

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        queries, keys, values = (
            each.reshape(states.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
            for each in self.attend(states).split(WIDTH, 2)
        )
        if self.is_last:  # only the first token is read from it
            states, queries = states[:, :1], queries[:, :, :1]
        scores = (queries * (WIDTH // HEADS) ** -0.5) @ keys.transpose(2, 3)
        attended = (scores if mask is None else scores + mask).softmax(3) @ values
        states = self.first_norm(states + self.mix(attended.transpose(1, 2).flatten(2)))
        return self.second_norm(states + self.narrow(gelu(self.widen(states))))


class CrossEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        weights = Weights()
        self.positions, self.types = (
            nn.Parameter(
                weights.stored[f"bert.embeddings.{name}_embeddings.weight"][:128], requires_grad=False
            )
            for name in ("position", "token_type")
        )
        self.norm = weights.norm("bert.embeddings.LayerNorm").requires_grad_(False)
        self.layers = nn.ModuleList(Layer(weights, number) for number in range(LAYERS))
        self.pool, self.score = weights.linear("bert.pooler.dense"), weights.linear("classifier")
        self.score.weight.data *= 0.4  # its log-odds run from -11 to 11, far surer than ours can be

    def forward(self, words: Tensor, type_ids: Tensor, present: Tensor | None = None) -> Tensor:
        states = self.norm(words + self.positions[: words.shape[1]] + self.types[type_ids])
        mask = None if present is None else torch.where(present, 0.0, -1e4).to(states.dtype)[:, None, None]
        for layer in self.layers:
            states = layer(states, mask)
        return self.score(self.pool(states[:, 0]).tanh())[:, 0]


def word_vectors() -> Tensor:
    return load_file(hf_hub_download(BASE_MODEL, "model.safetensors"))[
        "embeddings.word_embeddings.weight"
    ].to(PRECISION)


def export(model: CrossEncoder, path: Path) -> None:
    """With 7-bit weights, whose products can't overflow on a processor that lacks VNNI."""
    names, example = ["words", "type_ids"], (torch.zeros(1, 9, WIDTH), torch.zeros(1, 9, dtype=torch.long))
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, "whole.onnx")
        torch.onnx.export(
            model,
            example,
            whole,
            input_names=names,
            dynamic_axes={name: {1: "tokens"} for name in names},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(
            whole, path, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
