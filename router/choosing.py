"""The rule that decides between memory, a record and nothing, given a ranking."""

from dataclasses import dataclass

from counterparts.memories import Memory
from counterparts.router.entry import Entry
from counterparts.router.finding import Candidate, Outcome
from counterparts.router.index import Index
from counterparts.router.query import Query
from counterparts.router.ranking import Ranking, Scored

MOST_RECORDS = 4  # that one question can draw

# The least chance at which a source is taken to answer.
RECORD_CHANCE = 0.25
RECORD_CHANCE_WITHOUT_CUES = 0.2
RECORD_CHANCE_IN_VARIETY = 0.7  # where subjects differ, a true question plainly names its own
UNASKED_MARGIN = 0.05  # more, where the wording doesn't ask for a look-up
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
    more_queries: tuple[Query, ...] = ()  # of a list's members, each of which may need its own passage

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


def choose(question: str, query: Query, ranking: Ranking, index: Index) -> Choice:
    wording = query.wording
    record, memory = ranking.record_chance, ranking.memory_chance
    least = RECORD_CHANCE_WITHOUT_CUES + (RECORD_CHANCE - RECORD_CHANCE_WITHOUT_CUES) * index.cued_share
    least += (RECORD_CHANCE_IN_VARIETY - least) * index.variety

    def choice(outcome: Outcome, rule: str, entries: list[Entry], chance: float) -> Choice:
        rule = f"{rule} (record {record:.0%}, memory {memory:.0%})"
        return Choice(question, outcome, wording.kind, rule, tuple(entries), chance, query, ranking)

    if query.kinds and (named := _named_by_kind(query, ranking, index)):
        return choice(Outcome.RECORD, "it asks for all the papers of one kind", named, 1)

    def from_memory(rule: str) -> Choice:
        return choice(Outcome.MEMORY, rule, _beliefs(ranking), memory)

    def from_record(rule: str, chance: float) -> Choice:
        entries = _records(query, ranking, index)
        lacks_name = any(
            all(name not in e.counts and name not in e.cue_counts for e in entries)
            for name in query.names
            if name.isdigit()
        )
        if chance < SURE_CHANCE or lacks_name:
            return choice(Outcome.NEAREST, f"{rule}; this record is only near", entries, chance)
        return choice(Outcome.RECORD, rule, entries, chance)

    believed = ranking.memories[0].entry.item if ranking.memories else None
    if wording.opinion:
        if believed and memory + record >= MEMORY_CHANCE and memory * AGAINST_THE_WORDING**3 >= record:
            return from_memory("an opinion is answered from memory")
        if (wording.on_record or wording.figure) and record >= max(least, SURE_CHANCE):
            return from_record("no belief answers, and a figure is looked up", record)
        return choice(Outcome.NOTHING, "an opinion draws no record, and no belief answers it", [], 0)
    if wording.wants_record:
        insists = wording.look_up or not (wording.personal or wording.rough)
        # Where the wording insists on a record, a belief that matches is no rival to it.
        chance = (
            max(record / max(1 - memory, 1e-4), ranking.record_alone_chance * wording.look_up)
            if insists
            else record
        )
        outweighed = not wording.look_up and record * (AGAINST_THE_WORDING**2 if insists else 1) < memory
        if ranking.records and chance >= least and not outweighed:
            return from_record("the wording calls for a look-up", min(chance, 1))
        if memory >= 2 * MEMORY_CHANCE:
            return from_memory("no record answers, but a belief does")
    else:
        odds = AGAINST_THE_WORDING if isinstance(believed, Memory) and believed.sure else 1
        if believed and memory + record >= MEMORY_CHANCE and memory * odds >= max(record, MEMORY_CHANCE):
            return from_memory("a belief answers, and nothing asks for a look-up")
        if record >= least + UNASKED_MARGIN:
            return from_record("no belief answers, but a record does", record)
    return choice(Outcome.NOTHING, "nothing is near enough", [], 0)


def _beliefs(ranking: Ranking) -> list[Entry]:
    """The best line, with the next where the two answer about equally."""
    best = ranking.memories[0].score
    return [each.entry for each in ranking.memories[:2] if best - each.score <= _SECOND_BELIEF]


def _records(query: Query, ranking: Ranking, index: Index) -> list[Entry]:
    """The best record, with others like it where the question plainly asks for several."""
    best, *rest = ranking.records
    chosen = [best.entry]
    for other in rest if query.wording.several else ():
        entry = other.entry
        sibling = float(entry.content.vectors[1] @ best.entry.content.vectors[1]) >= _SIBLINGS
        alike = sibling or query.kinds & entry.title_terms
        if alike and best.score - other.score <= _ALSO_ASKED_FOR and not _is_replaced(entry, query, index):
            chosen.append(entry)
    return chosen[:MOST_RECORDS]


def _named_by_kind(query: Query, ranking: Ranking, index: Index) -> list[Entry]:
    """The records that a bare "any quotes?" asks for."""
    if query.own_terms - query.kinds or query.wording.opinion:
        return []
    entries = (each.entry for each in ranking.records if query.kinds & each.entry.title_terms)
    return [entry for entry in entries if not _is_replaced(entry, query, index)][:MOST_RECORDS]


def _is_replaced(entry: Entry, query: Query, index: Index) -> bool:
    return entry.source in index.versions.newer and not query.wording.former
