"""From the judge's probabilities to the matches and parts of a reading."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from counterparts.router.keyless.features import Shortlist, is_twin
from counterparts.router.keyless.judge import judge
from counterparts.router.keyless.rerank import Reranker
from counterparts.router.lang import Language
from counterparts.router.reading import Match, MessagePart
from counterparts.types.finding import Turn

_LEAST_RELEVANCE = 0.02
_MOST_MATCHES = 8
_MEMBER = 0.6  # the score at which a member of a list is an ask of its own
_LEAST_RUNNER_UP = 0.1
_LATEST_LEAD = 0.05


def matches_of(
    shortlist: Shortlist, tags: frozenset[tuple[str, str]], reranker: Reranker | None
) -> list[Match]:
    return [
        Match(entry.source, round(score, 3), round(max(score, relevance), 3))
        for entry, (score, relevance) in zip(
            shortlist.entries, judge(shortlist, reranker).tolist(), strict=True
        )
        if tags & entry.tags or not is_twin(entry, tags)
    ]


def one_version_each(matches: list[Match], newer: Mapping[str, str]) -> list[Match]:
    """Of two versions of a paper only the better fit answers. A near tie goes to the latest."""
    best: dict[str, Match] = {}
    for match in sorted(matches, key=lambda m: m.score - _LATEST_LEAD * (m.source in newer)):
        best[newer.get(match.source, match.source)] = match
    return [m if m in best.values() else replace(m, score=min(m.score, _LEAST_RUNNER_UP)) for m in matches]


def other_than_last(matches: list[Match], earlier: Sequence[Turn]) -> list[Match]:
    """For "the other one", the runner-up takes the place of what was just said."""
    said = {source for turn in earlier[-1:] for source in turn.sources}
    kinds = {source.partition(":")[0] for source in said}
    others = [m for m in ranked(matches) if m.source not in said and m.source.partition(":")[0] in kinds]
    top = max((match.score for match in matches), default=0)
    return [Match(m.source, top, top) if m.score >= _LEAST_RUNNER_UP else m for m in others[:1]]


def scaled(match: Match, factor: float) -> Match:
    return Match(match.source, round(match.score * factor, 3), round(match.relevance * factor, 3))


def ranked(matches: list[Match]) -> tuple[Match, ...]:
    order = sorted(matches, key=lambda match: -match.score)[:_MOST_MATCHES]
    return (*order[:1], *(match for match in order[1:] if match.relevance >= _LEAST_RELEVANCE))


def _answer(part: MessagePart) -> str | None:
    return next((match.source for match in part.matches[:1] if match.score >= _MEMBER), None)


def divided(whole: MessagePart, members: list[MessagePart]) -> list[MessagePart]:
    """A list is one ask, unless a member has an answer that the whole lacks."""
    answered = [member for member in members if _answer(member)]
    answers = set(map(_answer, answered))
    if answers <= {_answer(whole)}:
        return [whole]
    distinct = list({_answer(member): member for member in reversed(answered)}.values())[::-1]
    return distinct if len(answers) > 1 or not _answer(whole) else [whole, *distinct]


def joined_up(parts: list[MessagePart], message: str, language: Language) -> list[MessagePart]:
    """Members of a list that one source answers are one ask."""
    joined: list[MessagePart] = []
    for part in parts:
        last = joined[-1] if joined else part
        is_same = (
            last is not part and last.kind is part.kind and _answer(last) and _answer(last) == _answer(part)
        )
        start = message.find(last.words)
        middle = start + len(last.words)
        end = message.find(part.words, middle)
        if is_same and end >= 0 and language.pattern(r",? (?:{joiner} )?").fullmatch(message[middle:end]):
            joined[-1] = replace(last, words=message[start : end + len(part.words)])
        else:
            joined.append(part)
    return joined
