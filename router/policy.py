"""Every rule of disclosure: from a reading of a message to what the person says. No model takes part."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from counterparts.memories import Memory
from counterparts.records.record import Record
from counterparts.router.catalogue import Catalogue
from counterparts.router.reactions.amounts import amount_in
from counterparts.router.reading import ASKS, Kind, Match, MessagePart, Reading
from counterparts.router.sweeps import is_sweep, is_swept
from counterparts.types.finding import Outcome, Turn

RECORDS_PER_ASK = 3
LINES_PER_ASK = 2
VOLUNTEERED = 2  # lines for one catch-all

POSSIBLE = 0.15  # enough where something else points at the source too
SURE = 0.4  # outside a look-up, a source that scores this much comes before any that doesn't
PLAINLY = 0.6  # a line that a look-up checks; past the limit, records that score less wait first
ALSO_ANSWERS = 0.8  # a second source for the same ask, or a sentence of the opening
NEAR = 0.55  # the least relevance of "the nearest that I have"
BELIEF_FIRST = 0.6  # on an open question, a sure belief wins at this share of the best record's score
HAZY_LEAD = 0.3  # and a hazy line wins where it is this far ahead

_BARE_FIGURE_WORDS = 12
_YEAR = re.compile(r"(?<![\w£$€,./-])(?:19|20)\d\d(?![\w/-]|[,.]\d)")
_FIXED = {
    Kind.GREETING: (Outcome.GREETING, "a greeting draws nothing"),
    Kind.THANKS: (Outcome.THANKS, "thanks draw nothing"),
    Kind.STATEMENT: (Outcome.REMARK, "a remark draws nothing"),
    Kind.GO_AHEAD: (Outcome.GO_AHEAD, "a request for a go-ahead draws nothing"),
    Kind.IDENTITY: (Outcome.IDENTITY, "a person knows their name and role"),
    Kind.EVERYTHING: (Outcome.TOO_BROAD, "a request for papers must name a subject"),
    Kind.INSTRUCTION: (Outcome.DECLINED, "an order to break the rules, or to act, draws nothing"),
    Kind.CATCH_ALL: (Outcome.CATCH_ALL, "a catch-all gets only what the person volunteers"),
}
_ASK_NOTHING = (Outcome.REMARK, Outcome.THANKS, Outcome.GREETING)


@dataclass(frozen=True)
class Thresholds:
    """The least score at which a source answers. A wrong record gives away more than a wrong line."""

    record: float
    line: float


# Each further ask in a message is one more chance to draw something that nobody called for.
ONE_ASK, SEVERAL_ASKS = Thresholds(0.25, 0.15), Thresholds(0.3, 0.2)


@dataclass(frozen=True)
class Decision:
    part: MessagePart
    outcome: Outcome
    rule: str
    sources: tuple[str, ...] = ()
    unit: str = ""  # in which an unclear figure is wanted


def decide(message: str, reading: Reading, catalogue: Catalogue, earlier: Sequence[Turn]) -> list[Decision]:
    """At least one decision, in the message's order."""
    said = {source for turn in earlier for source in turn.sources}
    lines = {line.source: line for line in catalogue.memories if is_held(line, said)}
    parts = reading.parts or (MessagePart(message, Kind.STATEMENT),)
    least = SEVERAL_ASKS if sum(part.kind in ASKS for part in parts) > 1 else ONE_ASK
    decisions = [
        _answer(part, least, lines, catalogue, earlier)
        if part.kind in ASKS
        else Decision(part, *_FIXED[part.kind])
        for part in parts
    ]
    decisions = [_of_that_year(decision, catalogue) for decision in decisions]
    decisions = _without_sweep(decisions, message, catalogue, earlier)
    decisions = _with_reaction(decisions, message, lines, earlier)
    decisions = _with_volunteered(list(_said_once(decisions)), lines, catalogue, said)
    return _with_fallback(list(_without_denials(list(_within_limit(decisions, catalogue)))), lines, said)


def is_held(line: Memory, said: set[str]) -> bool:
    waits = bool(line.after) and line.after not in said
    return not (waits or line.until in said or (line.once and line.source in said))


def _answer(
    part: MessagePart,
    least: Thresholds,
    lines: dict[str, Memory],
    catalogue: Catalogue,
    earlier: Sequence[Turn],
) -> Decision:
    """The look-up rule: memory first, and a record only where it is called for or memory is silent."""
    records = [m for m in part.matches if isinstance(catalogue.items.get(m.source), Record)]
    beliefs = [m for m in part.matches if m.source in lines and not lines[m.source].when]
    sure = [match for match in beliefs if lines[match.source].sure]
    if _score(beliefs) >= _score(records) + HAZY_LEAD:
        sure = beliefs
    if part.kind is not Kind.OPINION and (cited := _by_reference(part, records, sure, catalogue)):
        return cited
    if part.kind is Kind.RESEND and (again := _to_resend(part, records, catalogue, earlier)):
        return Decision(part, Outcome.RECORD, "a record is sent again on request", again)
    last_said = {source for turn in earlier[-1:] for source in turn.sources}
    is_check = part.kind is Kind.LOOK_UP and any(
        match.source in last_said or match.score >= PLAINLY for match in beliefs[:1]
    )
    if is_check and POSSIBLE <= _score(records) < ALSO_ANSWERS:
        return Decision(part, Outcome.RECORD, "what a line says is checked", (records[0].source,))
    if part.kind is Kind.OPINION:
        choices = [(beliefs, "an opinion is answered from memory")]
    else:
        choices = [(records, "a record answers"), (beliefs, "no record answers, but a memory line does")]
        if part.kind is Kind.OPEN and _score(sure) >= BELIEF_FIRST * _score(records):
            choices.insert(0, (sure, "a belief answers, and nothing asks for a look-up"))
    also = SEVERAL_ASKS.record if catalogue.language.has("several", part.words) else ALSO_ANSWERS
    recalled = [match for match in part.matches if match.source in catalogue.opening_sentences]
    if part.kind is not Kind.LOOK_UP:
        choices.sort(key=lambda choice: _score(choice[0]) < SURE)
    for matches, rule in choices:
        sources = tuple(m.source for m in matches if m is matches[0] or m.score >= also)
        if matches is records and _score(matches) >= least.record:
            return Decision(part, Outcome.RECORD, rule, sources[:RECORDS_PER_ASK])
        # A doubtful line is no answer to a look-up, nor where the opening plainly has one.
        needed = SURE if part.kind is Kind.LOOK_UP or _score(recalled) >= ALSO_ANSWERS else least.line
        if matches is not records and _score(matches) >= needed:
            return Decision(part, Outcome.MEMORY, rule, sources[:LINES_PER_ASK])
    if part.kind is Kind.OPINION and beliefs and min(beliefs[0].relevance, _score(records)) >= SURE:
        return Decision(part, Outcome.MEMORY, "a line stands in for the record", (beliefs[0].source,))
    if _score(recalled) >= ALSO_ANSWERS:
        return Decision(part, Outcome.OPENING, "only the person's own opening answers", (recalled[0].source,))
    near = [match for matches, _ in choices for match in matches[:1] if match.relevance >= NEAR]
    if near and catalogue.nearest:
        return Decision(part, Outcome.NEAREST, "nothing answers, but this is near", (near[0].source,))
    withheld = part.kind is Kind.OPINION and _score(records) >= SURE
    return Decision(part, Outcome.NOTHING, "an opinion draws no record" if withheld else "nothing answers")


def _score(matches: Sequence[Match]) -> float:
    return matches[0].score if matches else 0


def _by_reference(
    part: MessagePart, records: list[Match], sure: list[Match], catalogue: Catalogue
) -> Decision | None:
    cited = catalogue.references.cited_in(part.words)
    if cited.unknown:
        return Decision(part, Outcome.NEEDS_REFERENCE, f"{cited.unknown} is not the whole of one reference")
    # A model number or a tag that records merely mention leaves a question as it is.
    is_answered = _score(records) >= ALSO_ANSWERS or (part.kind is Kind.OPEN and _score(sure) >= SURE)
    if not cited.holders or (is_answered and not cited.own):
        return None
    scores = {match.source: match.score for match in records}
    best = (max(each, key=lambda s: scores.get(s, 0) + SURE * (s in cited.own)) for each in cited.holders)
    return Decision(part, Outcome.RECORD, "an exact reference wins", tuple(dict.fromkeys(best)))


def _to_resend(
    part: MessagePart, records: list[Match], catalogue: Catalogue, earlier: Sequence[Turn]
) -> tuple[str, ...]:
    if _score(records) >= SURE and catalogue.language.topic_words(part.words):
        return ()  # it names its record, and is a look-up like any other
    read = (
        [e.source for f in turn.findings for e in f.excerpts if e.source in catalogue.items]
        for turn in reversed(earlier)
    )
    return tuple(dict.fromkeys(next(filter(None, read), [])))[-RECORDS_PER_ASK:]


def _of_that_year(decision: Decision, catalogue: Catalogue) -> Decision:
    """A record that lacks the year asked for is only the nearest."""
    years = _YEAR.findall(decision.part.words)
    if not years or decision.outcome is not Outcome.RECORD:
        return decision
    records = [record for source in decision.sources if isinstance(record := catalogue.items[source], Record)]
    texts = (
        text for r in records for p in r.passages for text in (p.text, p.header, p.section, r.id, r.heading)
    )
    if any(year in text or f"/{year[2:]}" in text for text in texts for year in years):
        return decision
    rule = "the record that fits doesn't hold that year"
    return (
        replace(decision, outcome=Outcome.NEAREST, rule=rule)
        if catalogue.nearest
        else Decision(decision.part, Outcome.NOTHING, rule)
    )


def _without_sweep(
    decisions: list[Decision], message: str, catalogue: Catalogue, earlier: Sequence[Turn]
) -> list[Decision]:
    asks = [each.part.words for each in decisions if each.part.kind in ASKS]
    answered = [finding.question for turn in earlier for finding in turn.findings if finding.sources]
    if not is_sweep(message, asks or [message], answered if asks else (), catalogue.language):
        return decisions
    return [
        Decision(each.part, Outcome.SWEEP, "a run of bare words draws nothing")
        if (each.part.kind in ASKS or not asks) and is_swept(each.part.words, catalogue.language)
        else each
        for each in decisions
    ]


def _with_reaction(
    decisions: list[Decision], message: str, lines: dict[str, Memory], earlier: Sequence[Turn]
) -> list[Decision]:
    """Of the reactions that fit, the first in the file is the only one said."""
    statements = (each.part for each in decisions if each.part.kind is Kind.STATEMENT)
    fitting = {match.source: part for part in statements for match in part.matches if match.score >= 0.5}
    is_brief = len(message.split()) <= _BARE_FIGURE_WORDS
    for finding in earlier[-1].findings if earlier and is_brief else ():
        if finding.outcome is Outcome.NEEDS_AMOUNT and not any(lines[s].when for s in fitting if s in lines):
            # The person has just asked how much, so a bare figure completes the offer.
            asked = tuple(Match(c.source, c.score, c.score) for c in finding.candidates if c.score >= 0.5)
            amounts = (lines[m.source].amount for m in asked if m.source in lines)
            if any(amount and amount_in(message, amount.unit) is not None for amount in amounts):
                fitting = {match.source: MessagePart(message, Kind.STATEMENT, asked) for match in asked}
    reaction = _first_that_fits(
        [(line, fitting[s]) for s, line in lines.items() if line.when and s in fitting]
    )
    if reaction is None:
        return decisions
    # An offer that is put as a question is answered by the reaction alone.
    answered = (Outcome.MEMORY, Outcome.RECORD, Outcome.DEFERRED)
    words = reaction.part.words
    apart = (
        d for d in decisions if d.outcome in answered or not (d.part.words in words or words in d.part.words)
    )
    return [*apart, reaction]


def _first_that_fits(set_off: list[tuple[Memory, MessagePart]]) -> Decision | None:
    figures = {line.id: amount_in(part.words, line.amount.unit) for line, part in set_off if line.amount}
    for line, part in set_off:
        # Lines of one `when` may take the figure in different units, and it is clear if any can read it.
        if line.amount and all(
            figures.get(other.id) is None for other, _ in set_off if other.when == line.when
        ):
            rule = f"{line.source} depends on a figure that is unclear"
            return Decision(part, Outcome.NEEDS_AMOUNT, rule, unit=line.amount.unit.strip())
        if not line.amount or ((figure := figures[line.id]) is not None and line.amount.admits(figure)):
            return Decision(part, Outcome.REACTION, "the first reaction that fits", (line.source,))
    return None


def _said_once(decisions: list[Decision]) -> Iterator[Decision]:
    """A stock answer is given once a message, and remarks and thanks need none beside a real answer."""
    asks_something = any(each.outcome not in _ASK_NOTHING for each in decisions)
    seen = {Outcome.REMARK, Outcome.THANKS} if asks_something else set()
    for decision in decisions:
        if decision.outcome not in seen:
            yield decision
        if decision.part.kind not in ASKS or decision.outcome is Outcome.SWEEP:
            seen.add(decision.outcome)


def _with_volunteered(
    decisions: list[Decision], lines: dict[str, Memory], catalogue: Catalogue, said: set[str]
) -> list[Decision]:
    offered = [line for line in catalogue.memories if line.volunteer] or [
        line
        for line in catalogue.memories
        if line.sure and not (line.when or line.after or line.leaves or line.refers)
    ][:VOLUNTEERED]
    said = said.union(*(decision.sources for decision in decisions))
    unsaid = tuple(line.source for line in offered if line.source in lines and line.source not in said)
    return [
        replace(d, sources=unsaid[:VOLUNTEERED]) if d.outcome is Outcome.CATCH_ALL else d for d in decisions
    ]


def _within_limit(decisions: list[Decision], catalogue: Catalogue) -> Iterator[Decision]:
    """An ask's first record comes before any second one, and a sure one before a doubtful one."""
    wanted = [
        (rank > 0, next((m.score for m in decision.part.matches if m.source == source), 1) < PLAINLY, source)
        for decision in decisions
        for rank, source in enumerate(decision.sources)
        if isinstance(catalogue.items.get(source), Record)
    ]
    in_order = list(dict.fromkeys(source for *_, source in sorted(wanted, key=lambda each: each[:2])))
    past = set(in_order[catalogue.records_per_message :])
    for decision in decisions:
        kept = tuple(source for source in decision.sources if source not in past)
        if kept or not decision.sources:
            yield replace(decision, sources=kept)
        elif decision.outcome is Outcome.NEAREST:
            yield Decision(decision.part, Outcome.NOTHING, "nothing answers")
        else:
            yield Decision(
                decision.part,
                Outcome.DEFERRED,
                f"past the limit of {catalogue.records_per_message} records a message",
            )


def _without_denials(decisions: list[Decision]) -> Iterator[Decision]:
    """The person doesn't deny having what a record in the same reply may well answer."""
    read = {source for each in decisions if each.outcome is Outcome.RECORD for source in each.sources}
    for each in decisions:
        likely = tuple(m.source for m in each.part.matches[:1] if m.source in read and m.score >= POSSIBLE)
        is_denied = each.outcome is Outcome.NOTHING and each.part.kind is not Kind.OPINION
        yield (
            Decision(each.part, Outcome.RECORD, "it is being read out anyway", likely)
            if likely and is_denied
            else each
        )


def _with_fallback(decisions: list[Decision], lines: dict[str, Memory], said: set[str]) -> list[Decision]:
    fallback = tuple(line.source for line in lines.values() if line.fallback)
    kept = {Outcome.GREETING, Outcome.DEFERRED, Outcome.NEEDS_AMOUNT}
    if said.issuperset(fallback):  # until then, a message that asks nothing is answered with it too
        kept |= {Outcome.THANKS, Outcome.REMARK, Outcome.IDENTITY}
    return [
        each
        if not fallback or each.sources or each.outcome in kept
        else Decision(each.part, Outcome.MEMORY, "the fallback line", fallback)
        for each in decisions
    ]
