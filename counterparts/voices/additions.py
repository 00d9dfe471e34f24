"""What code adds to a voice's words, so that the agent gets the same facts under every voice."""

import re
from collections.abc import Iterable

from counterparts.router.finding import Belief, Excerpt, Finding, Outcome
from counterparts.voices.brief import Brief
from counterparts.voices.phrasebook import Phrasebook, phrasebook
from counterparts.voices.plain import answer, asks_of, gap_in, items

_STEM = 4  # letters; crude, but the same in every language that is written with spaces
_SHARE_TO_COUNT_AS_SAID = 0.5


def excerpts_of(findings: Iterable[Finding]) -> list[Excerpt]:
    return list(dict.fromkeys(excerpt for finding in findings for excerpt in finding.excerpts))


def read_out(brief: Brief) -> list[str]:
    """Each record once, as a quoted block under its heading."""
    blocks = (f"{excerpt.heading}\n{excerpt.text}".strip() for excerpt in excerpts_of(brief.findings))
    return ["\n".join(f"> {line}".rstrip() for line in block.splitlines()) for block in blocks]


def own_words(reply: str) -> str:
    """An earlier reply without the records that were read out in it."""
    lines = (line for line in reply.splitlines() if line.strip() and not line.startswith(">"))
    return "\n".join(lines)


def leaving_warning(brief: Brief) -> str:
    return phrasebook(brief.language).say("leaving", brief.message) if brief.leaving else ""


def left_unsaid(words: str, brief: Brief) -> str:
    """The plain voice's answer to each ask that a model's words pass over."""
    phrases = phrasebook(brief.language)
    asks = asks_of(brief)
    if len(asks) != 1:
        # Among several asks, a model's "I don't know" doesn't say which it means, so code always does.
        return items((ask for ask in asks if _caveat(ask) or not _recalled(ask, words, phrases)), phrases)
    (ask,) = asks
    if not all(_carried(belief, words) for belief in ask.beliefs):
        return answer(ask, phrases)
    doubt = [] if _recalled(ask, words, phrases) else ["unsure"]
    caveat = [key] if (key := _caveat(ask)) and not phrases.heard(key, words) else []
    return " ".join(phrases.say(key, ask.question) for key in doubt + caveat)


def _caveat(finding: Finding) -> str | None:
    gap = gap_in(finding)
    if gap == "catch_all":  # nothing was asked for, so nothing is missing
        return None
    return gap or ("nearest" if finding.outcome is Outcome.NEAREST else None)


def _recalled(finding: Finding, words: str, phrases: Phrasebook) -> bool:
    return all(_carried(b, words) and (b.sure or phrases.heard("unsure", words)) for b in finding.beliefs)


def _carried(belief: Belief, words: str) -> bool:
    """Whether the words hold the line's figures and much of its vocabulary. Its sense can't be seen."""
    wanted, said = _stems(belief.says), _stems(words)
    figures = {stem for stem in wanted if stem.isdigit()}
    if not wanted:
        return belief.says.casefold().strip(" .!") in words.casefold()
    return figures <= said and len(wanted & said) >= _SHARE_TO_COUNT_AS_SAID * len(wanted)


def _stems(text: str) -> set[str]:
    words = re.findall(rf"\d+|[^\W\d_]{{{_STEM},}}", text.casefold())
    return {word if word.isdigit() else word[:_STEM] for word in words}
