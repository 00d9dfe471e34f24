"""The `Task` protocol, and its two optional parts."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from counterparts.errors import CounterpartsError
from counterparts.tasks.grade import Grade

if TYPE_CHECKING:
    from counterparts.tasks.trials import Trial
    from counterparts.transcript import Transcript


class TaskError(CounterpartsError):
    """A task can't do what was asked of it."""


@runtime_checkable
class Task(Protocol):
    """What `load(folder)` in a world's `task/__init__.py` returns. Plain attributes will do."""

    @property
    def folder(self) -> Path:
        """The world's folder."""

    @property
    def requester(self) -> str:
        """The id of the person whose opening message the request is."""

    @property
    def requests(self) -> Mapping[str, str]:
        """The request's versions, by name. The first is the default."""

    @property
    def files(self) -> Mapping[str, str]:
        """The text of each file that the agent gets, by its name."""

    @property
    def submission_file(self) -> str:
        """The name of the file that the agent hands in."""

    def instruction(self, request: str) -> str:
        """The agent's whole prompt around the text of a request, with how to hand in."""

    def reference(self) -> str:
        """A submission that scores 1."""

    def grade(self, submission: str, transcript: "Transcript | None" = None) -> Grade:
        """Never raises over what the agent wrote. A missing submission is graded as empty text."""

    def trials(self) -> "Iterable[Trial]":
        """The references, controls and scripted agents that the self-test runs."""


@runtime_checkable
class HasVariants(Protocol):
    def vary(self, seed: int, folder: Path) -> None:
        """Write a whole world, task included, into a folder that is new or empty."""


@runtime_checkable
class HasSensitivity(Protocol):
    def sensitivity(self, draws: int, spread: float, seed: int) -> Mapping[str, float]:
        """How the answer holds when each estimate moves by up to `spread`, a share of itself."""
