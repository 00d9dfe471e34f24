"""A case: a conversation, and what must hold of its last reply."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Want:
    """Something that must come out. A follow-up names no source, and an interview expects no text."""

    name: str
    source: str | None = None
    also: tuple[str, ...] = ()
    expect: tuple[str, ...] = ()
    accept: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    id: str  # unique in its file
    person: str
    kind: str  # "fact", "generic", "unknown", "compound", "followup", "interview", or one under `cases`
    line: int | None
    messages: tuple[str, ...]
    wants: tuple[Want, ...] = ()
    allowed: frozenset[str] | None = None  # any other record is a stray one; None where the case doesn't say
    forbid: tuple[str, ...] = ()
    plant: str = ""
    critical: bool = False
    date: datetime.date | None = None
    status: str | None = None
    route: str | None = None
    retries: int | None = None


@dataclass(frozen=True)
class CaseSet:
    """One probes file."""

    person: str
    path: Path
    version: str
    digest: str
    thresholds: Mapping[str, float]  # percent, by gate, as far as the file gives them
    cases: tuple[Case, ...]
