"""The entailment (NLI) model: the hub's weights, run through a shipped graph that adds tuned adapters."""

import hashlib
import json
import os
import threading
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from counterparts.errors import VoiceUnavailable
from counterparts.router.embedding.transformer import open_tokenizer, session_options

MODEL = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
REVISION = "8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8"
FOLDER_VARIABLE = "COUNTERPARTS_REACTION_MODEL"
GRAPH = Path(__file__).with_name("entailment.onnx")
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
MAX_TOKENS = 128  # of a pair; the graph knows no greater distance

# The shipped adapters are changes to these very files.
_DIGESTS = {
    WEIGHTS: "6e8f2af78c828dcbd5243aac40fb87430376f0b8a9c288f4993df3ea3558d557",
    TOKENIZER: "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
}
_ADVICE = (
    f"To work without a network, put {WEIGHTS} and {TOKENIZER} of {MODEL}, revision {REVISION}, in a folder, "
    f"and name that folder in {FOLDER_VARIABLE}."
)
_LOADING = threading.Lock()


def entailment_files() -> dict[str, Path]:
    """From the folder that the environment names, or else from the hub's cache, downloading if need be."""
    folder = os.environ.get(FOLDER_VARIABLE)
    return {name: Path(folder).expanduser() / name if folder else _from_hub(name) for name in _DIGESTS}


def _from_hub(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(MODEL, name, revision=REVISION), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(MODEL, name, revision=REVISION))
    except Exception as error:  # the hub's client lets through the errors of its HTTP library
        raise VoiceUnavailable(
            f"Lines with `when` need the model {MODEL}, which can't be downloaded "
            f"({type(error).__name__}). {_ADVICE}"
        ) from None


class EntailmentModel:
    def __init__(self, files: dict[str, Path]) -> None:
        import onnxruntime

        for name, path in files.items():
            _check(path, _DIGESTS[name])
        self._tokenizer = open_tokenizer(files[TOKENIZER])
        self._tokenizer.enable_truncation(MAX_TOKENS)
        options = session_options()
        # The session may read from these for as long as it lives.
        self._weights = {
            name: onnxruntime.OrtValue.ortvalue_from_numpy(weight)
            for name, weight in stored_weights(files[WEIGHTS]).items()
        }
        options.add_external_initializers(list(self._weights), list(self._weights.values()))
        self._session = onnxruntime.InferenceSession(GRAPH.read_bytes(), options, ["CPUExecutionProvider"])
        self.log_odds = lru_cache(maxsize=4096)(self._log_odds)

    def _log_odds(self, premise: str, hypothesis: str) -> float:
        """One pair a run, since padding would change the last bits of a result."""
        premise, hypothesis = (text.encode(errors="replace").decode() for text in (premise, hypothesis))
        ids = self._tokenizer.encode(premise, hypothesis).ids
        return float(self._session.run(None, {"input_ids": np.array([ids], np.int64)})[0][0])


def stored_weights(path: Path) -> dict[str, NDArray[np.float16]]:
    """A safetensors file is the length of a JSON header, that header, and the data."""
    content = np.memmap(path, np.uint8, "r")
    start = 8 + int.from_bytes(content[:8].tobytes(), "little")
    return {
        name: content[start:][slice(*entry["data_offsets"])].view(np.float16).reshape(entry["shape"])
        for name, entry in json.loads(content[8:start].tobytes()).items()
        if name != "__metadata__"
    }


def _check(path: Path, digest: str) -> None:
    try:
        with path.open("rb") as file:
            found = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise VoiceUnavailable(f"{path} can't be read ({error.strerror}). {_ADVICE}") from None
    if found != digest:
        raise VoiceUnavailable(f"{path} is not the file that the shipped adapters fit. Delete it. {_ADVICE}")


def load_entailment() -> EntailmentModel:
    """The model, shared by the whole process."""
    with _LOADING:
        return _shared()


@cache
def _shared() -> EntailmentModel:
    return EntailmentModel(entailment_files())
