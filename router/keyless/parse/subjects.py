"""What an ask leans on: the ask or remark before it, or the list that it is a member of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterparts.router.keyless.parse.joining import offers_a_choice
from counterparts.router.keyless.parse.tagger import Span
from counterparts.router.lang import Language
from counterparts.router.reading import ASKS
from counterparts.types.finding import Turn

_FEW_WORDS = 2
_MOST_MEMBERS = 10
_MOST_WORDS = 6  # taken from what an ask leans on


def with_subjects(
    spans: Sequence[Span], text: str, earlier: Sequence[Turn], language: Language
) -> Iterator[Span]:
    """An ask with no subject, such as "can you check?", is about the ask before it."""
    asked = (f.question for turn in reversed(earlier) for f in reversed(turn.findings) if f.candidates)
    previous, end = next(filter(language.topic_words, asked), ""), 0
    # An "it" that opens a message may be what the record just read out is about, which no ask has named.
    read = [excerpt for turn in earlier[-1:] for finding in turn.findings for excerpt in finding.excerpts]
    in_hand = language.topic_words(read[0].heading.partition(",")[0])[:_FEW_WORDS] if len(read) == 1 else []
    for span in spans:
        words, remark = text[span.start : span.end], "".join(language.sentences(text[end : span.start])[-1:])
        topic, end = language.topic_words(words), span.end
        if span.kind not in ASKS:
            yield span
        elif not topic:
            yield replace(span, repeats=previous)
        else:
            amends = span.start == 0 and language.has("correction", words)
            leans = amends or language.has("refers_back", words) or language.starts("continues", words)
            subject = language.topic_words(
                previous if amends or len(topic) <= _FEW_WORDS else "" if span.context else remark
            )
            if len(topic) <= _FEW_WORDS and span is spans[0] and not amends:
                subject += in_hand
            yield replace(
                span, context=dict.fromkeys(subject[:_MOST_WORDS] if leans else (), 0.4) | span.context
            )
            previous = words


def members_of(span: Span, text: str, language: Language) -> list[Span]:
    """The members of a list within an ask, each of which may be an ask of its own. Options are not."""
    words = text[span.start : span.end]
    if offers_a_choice(text[span.start : span.end + text.startswith("?", span.end)], language):
        return []
    joints = language.pattern(
        r"(?:[,;](?!\d)|\s[·/&+]+(?=\s)|\s(?:{joiner}|{alternative})(?=\s)|\s\()+\s*"
    ).finditer(words)
    bounds = [0, *(bound for joint in joints for bound in joint.span()), len(words)]
    ranges = [
        (a, b) for a, b in zip(bounds[::2], bounds[1::2], strict=True) if language.topic_words(words[a:b])
    ]
    ranges = [(a, b) for a, b in ranges if not language.starts("subordinate", words[a:b])]
    is_apposition = (
        len(bounds) == 4
        and words[bounds[1] : bounds[2]] == ", "
        and text[span.start : span.end + 1].count("?")
    )
    if is_apposition or not 1 < len(ranges) <= _MOST_MEMBERS:  # "The van, miles a year?" is one ask
        return []
    # In "the van's tax, fuel and repairs" the first member holds what the others share.
    shared = dict.fromkeys(language.topic_words(words[slice(*ranges[0])])[:-1], 0.4) | span.context
    return [
        Span(span.start + start, span.start + end, span.kinds, shared if index else span.context)
        for index, (start, end) in enumerate(ranges)
    ]
