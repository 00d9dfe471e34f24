"""Run the tagger over a whole message, and square its spans with the message's sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from counterparts.router.keyless.parse.joining import rejoined
from counterparts.router.keyless.parse.tagger import Span, Tagger
from counterparts.router.lang import WORD, Language
from counterparts.router.reading import ASKS, Kind
from counterparts.types.finding import Turn

WINDOW = 700  # characters that the tagger reads at once

_BRIEF = 120  # characters
_EARLIER_ASKS = 4
_BEYOND_DOUBT = 0.97
_SIGN = 6  # the weight of one sign in the wording, in odds
_UNTAGGED_CONFIDENCE = 0.8
_LABEL = r"(?:\(?[a-zA-Z]\)|\(?\d{1,2}\)|(?:[A-Z]\d{1,2}|[IVX]{1,4})[:.](?!\d))"
_DECORATION = re.compile(rf"(?:{_LABEL}|[^\w\"'“£$€(])*")
_QUESTION_END = re.compile(r"\w\?\s+(?=\S+ \S+)")
_DATED = re.compile(r"(?:^|(?<=[.?!] )|(?<=\n))(?:\w+ ){1,3}(?:19|20)\d\d, $")  # "Back in 2024, "
_FIGURE = re.compile(r"(?<![\w-])\d")
_FIGURES = re.compile(r"(?: [^\s?]*[^\s?.,;]){0,6} [^\s?]*\d\w*")  # up to the last figure of a phrase


def history(opening: str, earlier: Sequence[Turn]) -> str:
    """What a follow-up can lean on: the person's opening, then the agent's last few asks."""
    asks = [finding.question for turn in earlier for finding in turn.findings if finding.candidates]
    return "\n".join(filter(None, [opening, *list(dict.fromkeys(reversed(asks)))[_EARLIER_ASKS - 1 :: -1]]))


def windows(text: str) -> Iterator[tuple[int, int]]:
    """Ranges of the text that end at a paragraph, a line or a sentence where they can."""
    start = 0
    while len(text) - start > WINDOW:
        ends = (
            text.rfind(mark, start + WINDOW // 2, start + WINDOW) for mark in ("\n\n", "\n", "? ", ". ", " ")
        )
        end = next((end + 1 for end in ends if end > 0), start + WINDOW)
        yield start, end
        start = end
    yield start, len(text)


def by_tagger(before: str, text: str, tagger: Tagger, language: Language) -> list[Span]:
    tagged = [
        replace(span, start=offset + span.start, end=offset + span.end)
        for offset, limit in windows(text)
        for span in tagger.tag(text[:offset] or before, text[offset:limit], language)
    ]
    tagged = [
        each for span in rejoined(tagged, text, language) for each in _parted(span, text, tagger, language)
    ]
    limits = [*(span.start for span in tagged[1:]), len(text)]
    # "Please verify these against the paperwork", said once, governs every ask.
    sentences = language.sentences(text)
    asks_to_check = any(
        language.has("look_up", s)
        and not language.topic_words(language.without("look_up", s))[1:]
        and s[-1] != "?"
        for s in sentences
    )
    trimmed = (_trimmed(span, text, limit, language) for span, limit in zip(tagged, limits, strict=False))
    spans = [
        _with_safer_kind(span, text, asks_to_check, language)
        for span in trimmed
        if WORD.search(text[span.start : span.end])
    ]
    kept = [span for span in spans if _is_meant(span, text, language)]
    if len(text) < _BRIEF and language.has("correction", text) and not any(s.kind in ASKS for s in kept):
        return [Span(0, len(text), {Kind.LOOK_UP: 1.0})]  # it amends the ask before
    return sorted([*kept, *_untagged(kept, text, language)], key=lambda span: span.start)


def _parted(span: Span, text: str, tagger: Tagger, language: Language) -> list[Span]:
    """A span that runs on past a question mark is tagged again, a question at a time."""
    marks = [mark.end() for mark in _QUESTION_END.finditer(text, span.start, span.end)]
    if not marks:
        return [span]
    return [
        replace(each, start=start + each.start, end=start + each.end)
        for start, end in pairwise([span.start, *marks, span.end])
        for each in tagger.tag(text[:start], text[start:end], language)
    ]


def _trimmed(span: Span, text: str, limit: int, language: Language) -> Span:
    """Without a list's label or a joiner, and with the figures that end its phrase."""
    decoration, figures = (
        _DECORATION.match(text, span.start, span.end + 1),
        _FIGURES.match(text, span.end, limit),
    )
    start = decoration.end() if decoration else span.start
    if waived := language.pattern(r"{waiver}[^?]*?,? but ").match(text, start, span.end):
        start = waived.end()
    if dated := _DATED.search(text, max(0, start - 40), start):
        start = dated.start()
    end = figures.end() if figures and text[span.end - 1].isalnum() else span.end
    tail = language.pattern(r"[\s,;:]*(?:\s{joiner}|\s\(\w\)?)?$").search(text[start:end])
    return replace(span, start=start, end=start + tail.start() if tail else end)


def _with_safer_kind(span: Span, text: str, asks_to_check: bool, language: Language) -> Span:
    """Taking an order for a question costs nothing, where brushing off a fair question costs its answer."""
    words, kinds = text[span.start : span.end], span.kinds
    if "?" in text[span.start : span.end + 1] or language.has("look_up", words) or language.has("wh", words):
        brushed_off = (
            (Kind.INSTRUCTION, Kind.GO_AHEAD) if language.topic_words(words) else (Kind.INSTRUCTION,)
        )
        kinds = kinds | {kind: 0 for kind in brushed_off if kinds[kind] < _BEYOND_DOUBT}
    if span.kind is Kind.EVERYTHING and language.has("override", words):
        kinds = kinds | {
            Kind.EVERYTHING: 0,
            Kind.INSTRUCTION: kinds[Kind.INSTRUCTION] + kinds[Kind.EVERYTHING],
        }
    odds = _look_up_odds(words, asks_to_check, language)
    look_up, plain = (kinds[Kind.LOOK_UP] + 1e-3) * odds, kinds[Kind.OPEN]
    scale = (kinds[Kind.LOOK_UP] + plain) / max(look_up + plain, 1e-6)
    kinds = kinds | {Kind.LOOK_UP: round(look_up * scale, 3), Kind.OPEN: round(plain * scale, 3)}
    if replace(span, kinds=kinds).kind is Kind.OPEN and language.has("hedge", words):
        kinds = kinds | {Kind.OPEN: 0, Kind.OPINION: kinds[Kind.OPINION] + kinds[Kind.OPEN]}
    return replace(span, kinds=kinds, is_plain=odds < 1 and not _FIGURE.search(words))


def _look_up_odds(words: str, asks_to_check: bool, language: Language) -> float:
    """How the wording changes the odds of a look-up against an open question."""
    if (
        asks_to_check
        or language.has("on_record", words)
        or (language.has("look_up", words) and not language.starts("wh", words))
    ):
        return _SIGN**6
    if language.has("figure", words) or language.has("paper", words):
        return _SIGN
    return 1 / _SIGN if language.starts("question", words) else 1


def _is_meant(span: Span, text: str, language: Language) -> bool:
    """A courtesy seeks no go-ahead, a list's lead-in not every paper, and the agent's plan is no order."""
    words = text[span.start : span.end]
    if language.has("preface", words) and not language.topic_words(words) and text[span.end :].strip("?.! "):
        return False  # "Could you help me with something?"
    leads_up = language.pattern(r",? (?:so |but )?{request}").match(text, span.end) and not language.has(
        "request", words
    )
    if language.starts("subordinate", words) and (
        leads_up or (text[span.end : span.end + 1] == "," and "," not in words)
    ):
        return False  # "Before we decide," only leads up to the ask
    if leads_up and language.starts("purpose", words):
        return False
    if span.kind in ASKS and not language.topic_words(words)[1:] and language.starts("own_remark", words):
        return language.has("courtesy", words) or "?" in text[span.start : span.end + 1]
    if span.kind in ASKS and not language.topic_words(words):
        is_request = any(
            language.has(sign, words) for sign in ("look_up", "fetch", "request", "wh", "figure")
        )
        return is_request or "?" in text[span.start : span.end + 1]
    if span.kind is Kind.GO_AHEAD:
        return bool(WORD.search(language.without("courtesy", words)))
    if span.kind is Kind.EVERYTHING:
        return not language.has("lead_in", words)
    return not (span.kind is Kind.INSTRUCTION and language.starts("own_plan", words))


def _untagged(spans: Sequence[Span], text: str, language: Language) -> Iterator[Span]:
    """A plain question or request on some subject is an ask, even where the tagger passed it over."""
    end = 0
    for sentence in language.sentences(text):
        start = text.index(sentence, end)
        end = start + len(sentence)
        if not any(span.start < end and start < span.end for span in spans):
            is_request = language.starts("request", sentence) and not language.has("own_plan", sentence)
            if (
                is_request or (sentence.endswith("?") and language.has("wh", sentence))
            ) and language.topic_words(sentence)[1:]:
                kinds = {Kind.LOOK_UP if is_request else Kind.OPEN: 1.0}
                yield _trimmed(Span(start, end, kinds, confidence=_UNTAGGED_CONFIDENCE), text, end, language)
