"""A comma list within one ask: "the term, notice and fees" is one ask, and "the lease, the rota" is two."""

from dataclasses import replace

from counterparts.router.choosing import Choice
from counterparts.router.finder import Finder, Topic
from counterparts.router.finding import Outcome
from counterparts.router.references import Cited
from counterparts.router.splitting import CONTEXT_CHARS, Ask
from counterparts.router.wording import Wording

# By how many topic words a member has (0, 1, 2, 3, more): how much the whole ask counts as its subject,
# and how much is added to the score of what the whole ask drew.
WHOLE_WEIGHT = (0.5, 0.4, 0.3, 0.2, 0.1)
WHOLE_FAVOUR = (1.5, 1.5, 1.0, 0.5, 0.5)
PART_CHANCE = 0.5
LONG_LIST = 4  # in a list this long, the members are taken to be about different things


def by_parts(ask: Ask, wording: Wording, whole: Choice, finder: Finder) -> list[Choice]:
    """A choice for each member, or the whole's where the members turn out to be about one thing."""
    choices = [_part(replace(ask, text=text), ask, wording, whole, finder) for text in ask.parts]
    drawn = {source for choice in choices for source in choice.sources}
    unanswered = len(choices) > 2 and any(not choice.sources for choice in choices)
    if not (drawn - set(whole.sources) or (drawn and unanswered)):
        return [
            replace(whole, more_queries=tuple(each.query for each in choices if each.query and each.sources))
        ]
    merged: list[Choice] = []
    start = end = 0
    for choice in choices:
        at = ask.text.find(choice.question, end)
        end = at + len(choice.question) if at >= 0 else end
        if merged and at >= 0 and choice.sources and choice.sources == merged[-1].sources:
            before = merged.pop()
            queries = (*before.more_queries, *filter(None, [choice.query]))
            choice = replace(before, question=ask.text[start:end], more_queries=queries)
        else:
            start = max(at, 0)
        merged.append(choice)
    return merged


def _part(part: Ask, ask: Ask, wording: Wording, whole: Choice, finder: Finder) -> Choice:
    own = finder.wording(replace(part, look_up=wording.look_up))
    own = replace(own, on_record=own.on_record or (wording.wants_record and not own.wants_record))
    if whole.kind == "reference" and finder.holdings.references.cited_in(part.text) != Cited():
        return finder.find(part, own, Topic())
    size, share = finder.size_of(part.text), 0.5 if len(ask.parts) >= LONG_LIST else 1
    query = finder.query(
        replace(part, background=""), own, [(ask.text[:CONTEXT_CHARS], share * WHOLE_WEIGHT[size])]
    )
    choice = finder.search(part.text, query, dict.fromkeys(whole.sources, share * WHOLE_FAVOUR[size]))
    if choice.chance >= PART_CHANCE:
        return choice
    if whole.sources and any(each.entry in whole.entries for each in choice.scored[:2]):
        return replace(whole, question=part.text, query=query)
    return replace(choice, outcome=Outcome.NOTHING, entries=(), chance=0, rule="nothing is near enough")
