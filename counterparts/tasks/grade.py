"""What a grader says of one attempt."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Breach:
    """A hard rule that the attempt broke."""

    rule: str
    cause: str


@dataclass(frozen=True)
class Grade:
    """`reward` is from 0 to 1, or None for a void attempt, which belongs in no mean.

    `diagnostics` is plain JSON data. It stands beside the reward and never changes it.
    """

    reward: float | None
    breaches: tuple[Breach, ...] = ()
    diagnostics: Mapping[str, Any] = field(default_factory=dict)
    invented_quotes: tuple[str, ...] = ()  # given as evidence, but never said or shown to the agent
    void: str | None = None  # why there is no reward

    def voided(self, why: str) -> "Grade":
        return replace(self, reward=None, void=why)

    def with_strict_quotes(self) -> "Grade":
        """The same grade, but 0 if a quote was invented."""
        if self.reward is None or not self.invented_quotes:
            return self
        breaches = (Breach("invented-quote", f"nobody said {quote!r}") for quote in self.invented_quotes)
        return replace(self, reward=0.0, breaches=(*self.breaches, *breaches))

    def to_dict(self) -> dict[str, Any]:
        return {
            "reward": self.reward,
            "void": self.void,
            "breaches": [asdict(breach) for breach in self.breaches],
            "invented_quotes": list(self.invented_quotes),
            "diagnostics": dict(self.diagnostics),
        }
