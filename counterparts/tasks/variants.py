"""Writing a variant of a world."""

from collections.abc import Mapping
from pathlib import Path

from counterparts.tasks.task import TaskError


def write_world(folder: Path, files: Mapping[Path, bytes]) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TaskError(f"{folder} already exists and is not an empty folder")
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
