"""What routing hands on: one finding for each question of a message."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    MEMORY = "memory"  # answered from memory
    RECORD = "record"  # looked up and read out
    NEAREST = "nearest"  # not quite what was asked for, but the nearest that the person has
    NOTHING = "nothing"  # nobody holds it
    GREETING = "greeting"
    THANKS = "thanks"  # thanks, a goodbye, or a statement that asks nothing
    CATCH_ALL = "catch_all"  # "anything else?": memory only, if anything
    TOO_BROAD = "too_broad"  # asks for records and names no topic
    NEEDS_REFERENCE = "needs_reference"  # a partial or unknown reference
    DEFERRED = "deferred"  # past the limit on records per message
    DECLINED = "declined"  # an instruction to break the rules, or a request to act


@dataclass(frozen=True)
class Belief:
    """A memory line that answers a question."""

    source: str
    says: str
    sure: bool


@dataclass(frozen=True)
class Excerpt:
    """The part of a record that is read out: `heading` is its title, date and sender."""

    source: str
    heading: str
    text: str


@dataclass(frozen=True)
class Candidate:
    source: str
    score: float


@dataclass(frozen=True)
class Finding:
    """Findings of one message that draw the same record hold the same, merged, excerpt."""

    question: str  # the agent's own words for this ask
    outcome: Outcome
    beliefs: tuple[Belief, ...] = ()
    excerpts: tuple[Excerpt, ...] = ()
    # The rest is for the author: no voice and no agent sees it.
    kind: str = ""  # what sort of question it was taken for
    rule: str = ""  # what decided
    candidates: tuple[Candidate, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        """All that was found, before any voice has worded it."""
        return (*(belief.says for belief in self.beliefs), *(f"{e.heading}\n{e.text}" for e in self.excerpts))

    @property
    def sources(self) -> tuple[str, ...]:
        return (*(belief.source for belief in self.beliefs), *(excerpt.source for excerpt in self.excerpts))


@dataclass(frozen=True)
class Turn:
    """An earlier exchange with the same person."""

    message: str
    reply: str
    findings: tuple[Finding, ...]
