"""Keep embeddings on disk by content, so that a second start embeds nothing.

One file holds one record's or memory line's texts, so an edit re-embeds only what it touched.
"""

import hashlib
import json
import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from counterparts.router.embedder import Embedder, Vectors

_CHECKSUM_BYTES = 32


def cache_folder() -> Path:
    chosen = os.environ.get("COUNTERPARTS_CACHE")
    return (Path(chosen).expanduser() if chosen else user_cache_path("counterparts")) / "vectors"


def embed_cached(embedder: Embedder, texts: Sequence[str]) -> Vectors:
    key = hashlib.sha256(json.dumps([embedder.fingerprint, *texts]).encode()).digest()
    path = cache_folder() / key.hex()[:2] / key.hex()
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, body = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if body and checksum == hashlib.sha256(key + body).digest():
            return np.frombuffer(body, "<f4").reshape(len(texts), -1)
    vectors = np.asarray(embedder.embed(texts), dtype=np.float32)
    body = vectors.astype("<f4").tobytes()
    _save(path, hashlib.sha256(key + body).digest() + body)
    return vectors


def _save(path: Path, content: bytes) -> None:
    """Whole or not at all, since other processes may be reading. A cache that can't be written is skipped."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content)
            Path(draft).chmod(0o644)  # an image is often built by one user and run by another
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
