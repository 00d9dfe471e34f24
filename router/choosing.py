"""The rule that decides between memory, a record and nothing, given a ranking."""

from dataclasses import dataclass

from counterparts.memories import Memory
from counterparts.router.entry import Entry
from counterparts.router.finding import Candidate, Outcome
from counterparts.router.index import Index
from counterparts.router.language import Language
from counterparts.router.query import Query
from counterparts.router.ranking import Ranking, Scored

MOST_RECORDS = 4  # that one question can draw

# The least chance at which a source is taken to answer.
RECORD_CHANCE = 0.3
RECORD_CHANCE_WITHOUT_CUES = 0.22
MEMORY_CHANCE = 0.15
# Under this, a record is given as the nearest that the person has.
SURE_CHANCE = 0.5
# How many times likelier one kind must be to win against the kind that the wording asks for.
AGAINST_THE_WORDING = 4

_ALSO_ASKED_FOR = 2.5  # how far under the best score another record of the kind may stand
_SIBLINGS = 0.7
_SECOND_BELIEF = 1.0
_SHOWN_CANDIDATES = 5


@dataclass(frozen=True)
class Choice:
    """What one question draws, before any passage is chosen."""

    question: str
    outcome: Outcome
    kind: str
    rule: str
    entries: tuple[Entry, ...] = ()
    chance: float = 0
    query: Query | None = None  # None where a rule decided with no search
    ranking: Ranking | None = None

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(entry.source for entry in self.entries)

    @property
    def scored(self) -> list[Scored]:
        both = (*self.ranking.records, *self.ranking.memories) if self.ranking else ()
        return sorted(both, key=lambda each: -each.score)

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        shown = [s for at, s in enumerate(self.scored) if at < _SHOWN_CANDIDATES or s.entry in self.entries]
        return tuple(Candidate(each.entry.source, round(each.score, 2)) for each in shown)


def choose(question: str, query: Query, ranking: Ranking, index: Index, language: Language) -> Choice:
    wording = query.wording
    record, memory = ranking.record_chance, ranking.memory_chance
    least = RECORD_CHANCE_WITHOUT_CUES + (RECORD_CHANCE - RECORD_CHANCE_WITHOUT_CUES) * index.cued_share

    def choice(outcome: Outcome, rule: str, entries: list[Entry], chance: float) -> Choice:
        rule = f"{rule} (record {record:.0%}, memory {memory:.0%})"
        return Choice(question, outcome, wording.kind, rule, tuple(entries), chance, query, ranking)

    def from_memory(rule: str) -> Choice:
        return choice(Outcome.MEMORY, rule, _beliefs(ranking), memory)

    def from_record(rule: str, chance: float) -> Choice:
        entries = _records(query, ranking, index, language)
        lacks_name = any(
            all(name not in e.counts and name not in e.cue_counts for e in entries)
            for name in query.names
            if name.isdigit()
        )
        if chance < SURE_CHANCE or lacks_name:
            return choice(Outcome.NEAREST, f"{rule}; this record is only near", entries, chance)
        return choice(Outcome.RECORD, rule, entries, chance)

    remembered = bool(ranking.memories) and memory >= MEMORY_CHANCE
    sure = remembered and isinstance(best := ranking.memories[0].entry.item, Memory) and best.sure
    if wording.opinion:
        if (
            ranking.memories
            and memory + record >= MEMORY_CHANCE
            and memory * AGAINST_THE_WORDING**2 >= record
        ):
            return from_memory("an opinion is answered from memory")
        if wording.on_record or wording.figure:
            if record >= SURE_CHANCE:
                return from_record("no belief answers, and a figure is looked up", record)
        return choice(Outcome.NOTHING, "an opinion draws no record, and no belief answers it", [], 0)
    if wording.wants_record:
        # That a belief matches shows that the subject is known, so its chance counts for the record too.
        insists = wording.look_up or not (wording.personal or wording.rough)
        odds = AGAINST_THE_WORDING ** (2 if wording.look_up else 1) if insists else 1
        if ranking.records and record + memory * insists >= least and record * odds >= memory:
            return from_record("the wording calls for a look-up", record + memory * insists)
        if remembered and memory >= SURE_CHANCE - 0.2:
            return from_memory("no record answers, but a belief does")
    else:
        odds = AGAINST_THE_WORDING if sure else 1
        if (
            ranking.memories
            and memory + record >= MEMORY_CHANCE
            and memory >= MEMORY_CHANCE / 2
            and memory * odds >= record
        ):
            return from_memory("a belief answers, and nothing asks for a look-up")
        if record >= least + 0.1:
            return from_record("no belief answers, but a record does", record)
    return choice(Outcome.NOTHING, "nothing is near enough", [], 0)


def _beliefs(ranking: Ranking) -> list[Entry]:
    """The best line, with the next where the two answer about equally."""
    best = ranking.memories[0].score
    return [each.entry for each in ranking.memories[:2] if best - each.score <= _SECOND_BELIEF]


def _records(query: Query, ranking: Ranking, index: Index, language: Language) -> list[Entry]:
    """The best record, with the others of its kind where the question plainly asks for several."""
    best, *rest = ranking.records
    if not query.wording.several:
        return [best.entry]
    kinds = query.kinds
    bare = query.own_terms <= kinds  # "any quotes?" and no more
    chosen = (
        [best.entry]
        if not (bare and any(kinds & each.entry.title_terms for each in rest))
        or kinds & best.entry.title_terms
        else []
    )
    for other in rest:
        entry = other.entry
        if entry.source in index.versions.newer and not query.wording.former:
            continue
        of_kind = bool(kinds & entry.title_terms)
        sibling = float(entry.content.vectors[1] @ best.entry.content.vectors[1]) >= _SIBLINGS
        if (bare and of_kind) or ((of_kind or sibling) and best.score - other.score <= _ALSO_ASKED_FOR):
            chosen.append(entry)
    return chosen[:MOST_RECORDS] or [best.entry]
