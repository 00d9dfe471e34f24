"""Read the labelled conversations, and the worlds that they were played in. README.md gives the formats."""

import re
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from counterparts.memories import Memory
from counterparts.records.folder import read_record
from counterparts.records.record import Record
from counterparts.router.lang import Language, load_language
from counterparts.router.reading import ASKS, Kind
from counterparts.spec.world_files import read_world

DATA = Path(__file__).parent / "data"
MEASURED_WORLDS = Path(__file__).parents[1] / "benchmarks" / "worlds"

_MARK = re.compile(r"«([a-z]) ([^«»]+)»")
_LETTERS = dict(zip("loqrcepgiht", Kind, strict=False))


@dataclass
class Mark:
    start: int
    end: int
    kinds: tuple[Kind, ...]  # it is one of these
    answers: list[str] = field(default_factory=list)
    near: list[str] = field(default_factory=list)
    meaning: str | None = None  # the ask with its subject; "" where it has its own, None where not known


@dataclass
class MarkedMessage:
    text: str
    marks: list[Mark]
    drew: list[str] = field(default_factory=list)  # the sources of the reply that its writer saw

    @property
    def asks(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.kinds[0] in ASKS]


@dataclass(frozen=True)
class Workplace:
    opening: str
    memories: tuple[Memory, ...]
    records: tuple[Record, ...]
    cues: dict[str, tuple[str, ...]]


def unmarked(marked: str) -> MarkedMessage:
    text, marks, end = "", [], 0
    for mark in _MARK.finditer(marked):
        text += marked[end : mark.start()]
        marks.append(Mark(len(text), len(text) + len(mark[2]), (_LETTERS[mark[1]],)))
        text, end = text + mark[2], mark.end()
    return MarkedMessage(text + marked[end:], marks)


def read_marked() -> list[MarkedMessage]:
    """A short file is repeated, so that each has some weight."""
    files = (path.read_text("utf-8").split("\n---\n") for path in sorted(DATA.glob("messages/*.txt")))
    return [unmarked(text.strip()) for texts in files for text in texts * max(1, 300 // len(texts))]


def talk_worlds() -> list[str]:
    return sorted(path.stem for path in DATA.glob("talks/*.yaml"))


def worlds_for(use: Literal["encoders", "judge", "validation"]) -> list[str]:
    """The judge learns on worlds that the encoders haven't seen, or it would trust them too far."""
    listed: dict[str, list[str]] = yaml.safe_load((DATA / "split.yaml").read_bytes())
    return listed.get(use) or sorted(set(talk_worlds()).difference(*listed.values()))


def read_talks(world: str) -> list[list[MarkedMessage]]:
    talks = []
    for talk in yaml.load((DATA / "talks" / f"{world}.yaml").read_bytes(), yaml.CSafeLoader):
        talks.append([])
        for entry in talk:
            message = unmarked(entry["text"])
            message.drew = entry.get("drew", "").split()
            for mark, label in zip(message.asks, entry.get("labels", ()), strict=True):
                answers, near, meaning = label.split("|", 2)
                mark.answers, mark.near, mark.meaning = answers.split(), near.split(), meaning.strip()
            talks[-1].append(message)
    return talks


@cache
def read_workplace(world: str) -> Workplace:
    if (MEASURED_WORLDS / world).is_dir():
        person = max(read_world(MEASURED_WORLDS / world).people.values(), key=lambda each: len(each.records))
        return Workplace(person.card.opening, person.memories, person.records, dict(person.cues))
    head, *sections = re.split(
        r"^## (?=(?:Record|Belief|Hazy) )", (DATA / "worlds" / f"{world}.md").read_text("utf-8"), flags=re.M
    )
    items: list[Memory | Record] = []
    cues = {}
    with tempfile.TemporaryDirectory() as folder:
        for section in sections:
            heading, *lines = section.strip().split("\n")
            kind, name, title = re.split(":? ", heading, maxsplit=2)
            if kind == "Record":
                path = Path(folder, f"{name}.md")
                path.write_text("\n".join([f"# {title}\n", *(x for x in lines if x[:2] != "? ")]), "utf-8")
                items.append(read_record(path, name))
            else:
                items.append(Memory(name, title, sure=kind == "Belief"))
            cues[items[-1].source] = tuple(line[2:] for line in lines if line[:2] == "? ")
    return Workplace(
        "".join(re.findall(r"^Opening: (.+)", head, re.M)),
        tuple(item for item in items if isinstance(item, Memory)),
        tuple(item for item in items if isinstance(item, Record)),
        cues,
    )


def language_of(world: str) -> Language:
    return load_language("de" if world.startswith("de-") else "en")
