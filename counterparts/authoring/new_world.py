"""The files of a new world: the starter, or one person who holds a folder of existing papers."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from counterparts.authoring.schema_hints import hint, schema_copies
from counterparts.errors import Problem, WorldError, collecting, raise_any
from counterparts.records.folder import files_by_id, read_record

STARTER = Path(__file__).parent / "starter"

Files = Mapping[str, bytes | Path]  # by their path in the world: the content, or a file to copy

_SCHEMAS = {"world.yaml": "world", "counterparts": "card"}  # the other folders are named as their schemas
_NO_MEMORIES = """\
# What this person believes, in their own words. A line may be wrong; nothing here says which.
# - id: rent-is-fixed
#   says: Our rent is fixed for years yet.
#   sure: true
"""
_FIRST_PROBES = """\
# What `counterparts probe` checks. Add each fact that must come out, worded differently from the cues.
version: 1
# facts:
#   - id: rent
#     source: record:lease
#     expect: ["£9,600"]
#     questions:
#       - What do you pay for the premises?
generic:
  - Anything else I should know?
"""


def starter_files() -> Files:
    paths = sorted(path for path in STARTER.rglob("*") if path.is_file())
    return _with_hints({path.relative_to(STARTER).as_posix(): path for path in paths})


def readable_papers(folder: Path, refused: list[Problem]) -> list[Path]:
    """The folder's files that read as records. Each of the others is added to `refused`."""
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on an overlong name
        raise WorldError(Problem(folder, None, "is not a folder"))
    papers = []
    for record_id, path in files_by_id(folder, folder, refused).items():
        with collecting(refused):
            papers.append(read_record(path, record_id).path)
    return papers


def files_around(papers: list[Path], folder: Path, title: str, person: str) -> Files:
    card = {"name": "Sam Taylor", "role": person.replace("-", " ").replace("_", " ").capitalize(), "cap": 10}
    texts = {
        "world.yaml": _as_yaml({"format": 1, "name": title}),
        f"counterparts/{person}.yaml": _as_yaml(card),
        f"memories/{person}.yaml": _NO_MEMORIES,
        f"probes/{person}.yaml": _FIRST_PROBES,
    }
    records = {f"records/{person}/{path.relative_to(folder).as_posix()}": path for path in papers}
    return _with_hints({**{name: text.encode() for name, text in texts.items()}, **records})


def write_world(folder: Path, files: Files) -> None:
    """All of the files or none, and never over or among another world's."""
    tops = sorted({name.partition("/")[0] for name in files} | {"cues"})
    taken = [folder / top for top in tops if os.path.lexists(folder / top)]
    raise_any(
        Problem(path, None, "is already there, and `init` never overwrites; choose another folder")
        for path in ([folder / "world.yaml"] if folder / "world.yaml" in taken else taken)
    )
    made: list[Path] = []
    try:
        for name, content in files.items():
            for parent in _missing_folders(folder / name):
                parent.mkdir()
                made.append(parent)
            with (folder / name).open("xb") as file:
                made.append(folder / name)
                if isinstance(content, bytes):
                    file.write(content)
                else:
                    with content.open("rb") as paper:
                        shutil.copyfileobj(paper, file)
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                (path.rmdir if path.is_dir() else path.unlink)()
        raise


def _missing_folders(path: Path) -> Iterator[Path]:
    return (parent for parent in reversed(path.parents) if not parent.exists())


def _with_hints(files: Files) -> Files:
    hinted = dict(files)
    for name, content in files.items():
        if (top := name.partition("/")[0]) != "records":
            data = content if isinstance(content, bytes) else content.read_bytes()
            hinted[name] = hint(_SCHEMAS.get(top, top)).encode() + data
    return hinted | schema_copies()


def _as_yaml(data: Mapping[str, object]) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)
