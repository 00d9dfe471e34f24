"""An ONNX encoder with its tokenizer, and the low-rank adapters (LoRA) that tune it as it loads."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from counterparts.errors import VoiceUnavailable

Vectors = NDArray[np.float32]


class Transformer:
    """Loaded on first use. Each run takes one text, since padding would change the last bits of a result."""

    def __init__(self, files: dict[str, Path], adapter: Path | None = None) -> None:
        self._model = next(path for name, path in files.items() if name.endswith(".onnx"))
        self._tokenizer_file, self._adapter = files["tokenizer.json"], adapter
        self._lock = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None

    @property
    def tokenizer(self) -> Any:
        return self._load()[0]

    def run(self, ids: Sequence[int], type_ids: Sequence[int]) -> Vectors:
        """A vector for each token."""
        session = self._load()[1]
        inputs = {"input_ids": ids, "attention_mask": [1] * len(ids), "token_type_ids": type_ids}
        try:
            feed = {each.name: np.array([inputs[each.name]], np.int64) for each in session.get_inputs()}
            states: Vectors = session.run(None, feed)[0][0]
        except Exception as error:  # onnxruntime's errors share no base class
            raise self.unusable(error) from None
        if states.ndim != 2:
            raise self.unusable(ValueError("its first output must hold a vector for each token"))
        return states

    def unusable(self, error: Exception) -> VoiceUnavailable:
        cause = (str(error).splitlines() or [type(error).__name__])[0][:200]
        return VoiceUnavailable(f"The embedding model at {self._model} can't be used: {cause}")

    def _load(self) -> tuple[Any, Any]:
        with self._lock:
            if self._loaded is None:
                try:
                    model = adapted(self._model, self._adapter) if self._adapter else str(self._model)
                    self._loaded = open_tokenizer(self._tokenizer_file), open_session(model)
                except Exception as error:  # tokenizers raises a bare Exception
                    raise self.unusable(error) from None
            return self._loaded


def open_tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def session_options() -> Any:
    """One thread, since callers run many texts at once."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return options


def open_session(model: str | bytes) -> Any:
    import onnxruntime

    session = onnxruntime.InferenceSession(model, session_options(), providers=["CPUExecutionProvider"])
    session._model_bytes = None  # noqa: SLF001 - a second copy of the weights
    return session


def adapted(model: Path, adapter: Path) -> bytes:
    """The adapter names each matrix by its offset in the model's file, so no ONNX editor is needed."""
    content = bytearray(model.read_bytes())
    with np.load(adapter) as stored:
        for offset, scale in zip(stored["offsets"], stored["scales"], strict=True):
            # Small whole numbers multiply exactly, so every machine gets the same weights.
            change = stored[f"down_{offset}"].astype(np.float32) @ stored[f"up_{offset}"].astype(np.float32)
            matrix = np.frombuffer(content, "<f4", change.size, offset)
            matrix += scale * change.ravel()
    return bytes(content)
