"""Read a world's folder, reporting every problem at once. Nothing in the folder is ever run."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from counterparts import worlds
from counterparts.addresses import address_key
from counterparts.cards import Card, card_from
from counterparts.errors import Problem, SettingsError, WorldError, collecting, raise_any
from counterparts.memories import Memory, read_memories
from counterparts.records import read_records
from counterparts.records.record import Record
from counterparts.settings import OnGuardFailure
from counterparts.yaml_file import YamlFile, read_yaml, schema_named

BUNDLED = Path(worlds.__file__).parent

ReadOut = Literal["as_found", "reworded"]


@dataclass(frozen=True)
class Person:
    card: Card
    memories: tuple[Memory, ...]
    records: tuple[Record, ...]
    cues: Mapping[str, tuple[str, ...]]
    digest: str  # of this person's files

    def hidden_on(self, day: date | None) -> frozenset[str]:
        """The sources that the person doesn't hold on that business date."""
        periods = {f"record:{name}": period for name, period in self.card.record_dates.items()}
        periods |= {memory.source: memory.period for memory in self.memories}
        return frozenset(source for source, period in periods.items() if not period.covers(day))


@dataclass(frozen=True)
class WorldFiles:
    folder: Path
    title: str
    language: str | None
    read_out: ReadOut
    on_guard_failure: OnGuardFailure
    records_per_message: int | None
    start_date: date | None
    rules_digest: str  # of world.yaml
    people: Mapping[str, Person]

    @property
    def name(self) -> str:
        return Path(os.path.abspath(self.folder)).name  # noqa: PTH100 - a link keeps its own name

    @property
    def digest(self) -> str:
        """Of all that the people can say, which leaves out `probes/` and `task/`."""
        people = (part for person in self.people.values() for part in (person.digest, person.card.opening))
        return digest_of(self.rules_digest, *people)

    def with_openings(self, openings: Mapping[str, str]) -> "WorldFiles":
        people = dict(self.people)
        for name, opening in openings.items():
            if name not in people:
                raise SettingsError(f"`openings` names `{name}`, who has no card in {self.name}")
            people[name] = replace(people[name], card=replace(people[name].card, opening=opening.strip()))
        return replace(self, people=people)


def digest_of(*parts: str | bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(b"%d:%b" % (len(data), data))
    return digest.hexdigest()


def world_folder(world: str | os.PathLike[str]) -> Path:
    """A path to a world, or else a bundled world's name."""
    folder = Path(world).expanduser()
    bundled = sorted(path.parent.name for path in BUNDLED.glob("*/world.yaml"))
    if os.path.isfile(folder / "world.yaml"):  # noqa: PTH113 - Path.is_file raises on an overlong name
        return folder
    if world in bundled:
        return BUNDLED / world
    if os.path.isdir(folder):  # noqa: PTH112
        raise WorldError(Problem(folder / "world.yaml", None, "is missing, so this folder is not a world"))
    cause = f"is neither a world's folder nor a bundled world ({', '.join(bundled)})"
    raise WorldError(Problem(folder, None, cause))


def read_world(world: str | os.PathLike[str]) -> WorldFiles:
    folder = world_folder(world)
    problems: list[Problem] = []
    rules = None
    with collecting(problems):
        rules = read_yaml(_inside(folder, folder / "world.yaml"), schema_named("world"))
    reader = _PeopleReader(folder, problems)
    people = reader.read()
    if rules and "date" not in rules.data and (dated := _first_dated(people.values())):
        problems.append(rules.problem(f"`date` is missing, and the files of `{dated}` use business dates"))
    raise_any(problems)
    assert rules
    return WorldFiles(
        folder=folder,
        title=rules.data["name"].strip(),
        language=rules.data.get("language"),
        read_out=rules.data.get("read_out", "as_found"),
        on_guard_failure=rules.data.get("on_guard_failure", "send"),
        records_per_message=rules.data.get("records_per_message"),
        start_date=date.fromisoformat(rules.data["date"]) if "date" in rules.data else None,
        rules_digest=digest_of(rules.path.read_bytes()),
        people=people,
    )


def files_by_person(folder: Path, kind: str, problems: list[Problem]) -> dict[str, Path]:
    """The YAML files of `counterparts/`, `memories/`, `cues/` or `probes/`, by the person's id."""
    found: dict[str, Path] = {}
    for path in _entries(folder / kind):
        if path.suffix.lower() not in (".yaml", ".yml"):
            if ".yaml" in path.name.lower() and path.suffix.lower() == ".txt":
                problems.append(Problem(path, None, "must end in .yaml; the editor added .txt"))
        elif path.stem in found:
            problems.append(Problem(path, None, f"{found[path.stem].name} is for the same person"))
        else:
            with collecting(problems):
                found[path.stem] = _inside(folder, path)
    return found


def missing(kind: str, name: str, known: Iterable[str]) -> str:
    likely = get_close_matches(name, list(known), n=1, cutoff=0.7)
    return f"there is no {kind} `{name}`" + (f"; did you mean `{likely[0]}`?" if likely else "")


class _PeopleReader:
    def __init__(self, folder: Path, problems: list[Problem]) -> None:
        self.folder, self.problems = folder, problems
        self.cards, self.memories, self.cues = (
            files_by_person(folder, kind, problems) for kind in ("counterparts", "memories", "cues")
        )
        self.address_owners: dict[str | None, str] = {}

    def read(self) -> dict[str, Person]:
        if not self.cards:
            self.problems.append(
                Problem(self.folder / "counterparts", None, "holds no card: add <person>.yaml")
            )
        self.problems.extend(self._strays())
        people = {name: self._person(name) for name in self.cards}
        return {name: person for name, person in people.items() if person}

    def _strays(self) -> Iterator[Problem]:
        owners = {path: name for name, path in [*self.memories.items(), *self.cues.items()]}
        for path in _entries(self.folder / "records"):
            if path.is_dir():
                owners[path] = path.name
            elif path.name.lower() not in ("thumbs.db", "desktop.ini", "readme.md"):
                yield Problem(path, None, "belongs to nobody: move it into records/<person>/")
        for path, name in owners.items():
            if name not in self.cards:
                yield Problem(path, None, missing("card for", name, self.cards))

    def _person(self, name: str) -> Person | None:
        """Each file is read even where another has failed, so that its own problems are reported too."""
        card = memories = records = cues = None
        with collecting(self.problems):
            card_file = read_yaml(self.cards[name], schema_named("card"))
            card = card_from(card_file)
            self.problems.extend(self._shared_addresses(card, card_file))
        with collecting(self.problems):
            memories = read_memories(self.memories[name]) if name in self.memories else ()
        with collecting(self.problems):
            records = read_records(self.folder / "records" / name, self.folder)
        with collecting(self.problems):
            cues = self._cues(name, memories, records)
        if card is None or memories is None or records is None or cues is None:
            return None
        held = {record.id for record in records}
        for record_id in (record_id for record_id in card.record_dates if record_id not in held):
            self.problems.append(
                card_file.problem(missing("record", record_id, held), "record_dates", record_id)
            )
        own = [files[name] for files in (self.cards, self.memories, self.cues) if name in files]
        paths = dict.fromkeys([*own, *(record.path for record in records)])
        parts = (digest_of(path.relative_to(self.folder).as_posix(), path.read_bytes()) for path in paths)
        return Person(card, memories, records, cues, digest_of(*parts))

    def _cues(
        self, name: str, memories: tuple[Memory, ...] | None, records: tuple[Record, ...] | None
    ) -> dict[str, tuple[str, ...]]:
        if name not in self.cues:
            return {}
        file = read_yaml(self.cues[name], schema_named("cues"))
        known = {memory.source for memory in memories or ()} | {record.source for record in records or ()}
        unread = ("memory:",) * (memories is None) + ("record:",) * (records is None)
        lost = [source for source in file.data if source not in known and not source.startswith(unread)]
        raise_any(file.problem(missing("source", source, known), source) for source in lost)
        return {source: tuple(cues) for source, cues in file.data.items()}

    def _shared_addresses(self, card: Card, file: YamlFile) -> Iterator[Problem]:
        for key in ("addresses", "unlisted_addresses"):
            for index, address in enumerate(getattr(card, key)):
                owner = self.address_owners.setdefault(address_key(address), card.id)
                if owner != card.id:
                    yield file.problem(f"{address!r} already reaches `{owner}`", key, index)


def _entries(folder: Path) -> list[Path]:
    paths = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in paths if not path.name.startswith((".", "~", "__MACOSX")))


def _inside(folder: Path, path: Path) -> Path:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise WorldError(Problem(path, None, "is a link that leaves the world"))
    return path


def _first_dated(people: Iterable[Person]) -> str | None:
    for person in people:
        if person.card.uses_dates or any(memory.period.bounded for memory in person.memories):
            return person.card.id
    return None
