"""The two models that read English alone. Both rest on the default embedding model's files."""

import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from counterparts.router.embedding.model_files import is_default, model_files
from counterparts.router.keyless.parse.tagger import Tagger
from counterparts.router.keyless.rerank import Reranker

_LOADING = threading.Lock()


@dataclass(frozen=True)
class EnglishModels:
    tagger: Tagger
    reranker: Reranker


def load_english(embedding_model: str | None = None) -> EnglishModels:
    """Shared by the process. An embedding model that is a copy of the default one serves them too."""
    files = model_files(embedding_model)
    with _LOADING:
        return _shared(tuple((files if is_default(files) else model_files()).items()))


@cache
def _shared(files: tuple[tuple[str, Path], ...]) -> EnglishModels:
    return EnglishModels(Tagger(dict(files)), Reranker(dict(files)))
