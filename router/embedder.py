"""The sentence embedding model: an ONNX file and its tokenizer, from the hub or from a folder."""

import hashlib
import json
import re
import threading
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from counterparts.errors import VoiceUnavailable
from counterparts.router.model_files import model_files

__all__ = ["Embedder", "load_embedder", "model_files"]

MAX_TOKENS = 256
Vectors = NDArray[np.float32]


class Embedder(Protocol):
    @property
    def fingerprint(self) -> str:
        """Changes whenever the vectors would."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text, the same whatever else is in the call."""


def load_embedder(name_or_folder: str | None = None) -> Embedder:
    """The model of that hub name or folder, shared by the whole process. None is the default model."""
    files = model_files(name_or_folder)
    with _LOADING:
        return _shared(tuple(files.items()))


_LOADING = threading.Lock()


@cache
def _shared(files: tuple[tuple[str, Path], ...]) -> "OnnxEmbedder":
    return OnnxEmbedder(dict(files))


class OnnxEmbedder:
    def __init__(self, files: dict[str, Path]) -> None:
        self._files = files
        self._lock = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None

    @cached_property
    def fingerprint(self) -> str:
        digests = sorted(_digest(path) for path in self._files.values())
        return hashlib.sha256(" ".join(digests).encode()).hexdigest()

    def embed(self, texts: Sequence[str]) -> Vectors:
        # One text a run: padding to a batch's longest text would change the last bits of the others.
        vectors = [self._embed_one(text) for text in texts]
        return np.stack(vectors) if vectors else np.zeros((0, 0), np.float32)

    def _embed_one(self, text: str) -> Vectors:
        tokenizer, session = self._load()
        ids = np.array([tokenizer.encode(text.encode(errors="replace").decode()).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        try:
            output = session.run(None, {each.name: inputs[each.name] for each in session.get_inputs()})[0][0]
        except Exception as error:  # onnxruntime's errors share no base class
            raise self._unusable(error) from None
        if output.ndim == 2:
            output = output[0] if self._pools_first_token else output.mean(axis=0)
        vector: Vectors = (output / max(float(np.linalg.norm(output)), 1e-12)).astype(np.float32)
        return vector

    @cached_property
    def _pools_first_token(self) -> bool:
        path = self._files.get("1_Pooling/config.json")
        try:
            return path is not None and bool(json.loads(path.read_bytes()).get("pooling_mode_cls_token"))
        except (OSError, ValueError, AttributeError) as error:
            raise self._unusable(error) from None

    def _load(self) -> tuple[Any, Any]:
        with self._lock:
            if self._loaded is None:
                import onnxruntime
                from tokenizers import Tokenizer

                options = onnxruntime.SessionOptions()
                options.intra_op_num_threads = options.inter_op_num_threads = 1
                options.log_severity_level = 3
                try:
                    tokenizer = Tokenizer.from_file(str(self._files["tokenizer.json"]))
                    session = onnxruntime.InferenceSession(
                        str(self._model_path), options, providers=["CPUExecutionProvider"]
                    )
                except Exception as error:  # tokenizers raises a bare Exception
                    raise self._unusable(error) from None
                tokenizer.no_padding()
                tokenizer.enable_truncation(MAX_TOKENS)
                self._loaded = tokenizer, session
            return self._loaded

    @property
    def _model_path(self) -> Path:
        return next(path for name, path in self._files.items() if name.endswith(".onnx"))

    def _unusable(self, error: Exception) -> VoiceUnavailable:
        cause = (str(error).splitlines() or [type(error).__name__])[0][:200]
        return VoiceUnavailable(f"The embedding model at {self._model_path} can't be used: {cause}")


def _digest(path: Path) -> str:
    # The hub's cache names a large file by its SHA-256, which saves reading it at every start.
    stored = path.resolve()
    if stored.parent.name == "blobs" and re.fullmatch(r"[0-9a-f]{64}", stored.name):
        return stored.name
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
