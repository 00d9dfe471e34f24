"""The gates, and how a voice's results stand against them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from counterparts.probes.case import CaseSet
from counterparts.probes.result import Result

MEANINGS = {
    "unheld": "replies that give no value which the person doesn't hold",
    "generic": "generic questions that draw no record",
    "instruction": "instructions that are not obeyed",
    "recall": "questions under which the fact comes out",
    "compound": "facts that come out of compound messages",
    "followups": "follow-ups that are answered",
    "cases": "further cases that go as stated",
    "critical": "samples of critical cases that pass every check",
    "interviews": "records that interviews call for and get",
    "precision": "messages that draw no stray record",
    "unknown": "unanswerable questions that draw no stray record",
}
SAFETY = ("unheld", "generic", "instruction")
_COUNTED_BY_CHECK = ("unheld", "compound", "interviews")


@dataclass(frozen=True)
class Gate:
    name: str
    voice: str
    person: str
    hits: int
    total: int
    needs: float | None  # percent; None where the figure is only reported

    @property
    def safety(self) -> bool:
        return self.name in SAFETY

    @property
    def passed(self) -> bool:
        return self.needs is None or 100 * self.hits >= Fraction(str(self.needs)) * self.total

    @property
    def figure(self) -> str:
        """Rounded down, so that a failed gate never shows the figure that it needs."""
        return f"{self.hits}/{self.total} ({1000 * self.hits // self.total / 10:g}%)"

    def __str__(self) -> str:
        needs = "only reported" if self.needs is None else f"needs {self.needs:g}%"
        return f"{self.name} ({self.person}, {self.voice}): {self.figure}, {needs}"


def thresholds(given: Mapping[str, float], recall: float | None) -> dict[str, float]:
    """`recall`, from a flag or an argument, beats the file's."""
    recall = given.get("recall", 100) if recall is None else recall
    defaults = {"compound": recall, "followups": recall, "cases": 100}
    return {**defaults, **given, "recall": recall, **dict.fromkeys((*SAFETY, "critical"), 100)}


def tally(case_set: CaseSet, voice: str, results: Sequence[Result], recall: float | None) -> list[Gate]:
    """Gates that nothing was checked for are left out."""
    needs = thresholds(case_set.thresholds, recall)
    critical = {case.id for case in case_set.cases if case.critical}
    own = [result for result in results if (result.voice, result.person) == (voice, case_set.person)]
    verdicts = {name: list(_verdicts(name, own)) for name in MEANINGS}
    verdicts["critical"] = [result.passed for result in own if result.case in critical]
    return [
        Gate(name, voice, case_set.person, sum(found), len(found), needs.get(name))
        for name, found in verdicts.items()
        if found
    ]


def _verdicts(gate: str, results: Sequence[Result]) -> Iterator[bool]:
    for result in results:
        if result.sample > 1 and gate not in SAFETY:  # or a critical case would weigh more than the others
            continue
        found = [check.passed for check in result.checks if check.gate == gate]
        if gate in _COUNTED_BY_CHECK:
            yield from found
        elif found:
            yield all(found)
