"""Join up the pieces of one ask that the tagger took for several."""

from collections.abc import Sequence
from dataclasses import replace

from counterparts.router.keyless.parse.tagger import Span
from counterparts.router.lang import Language
from counterparts.router.reading import ASKS

_LONGEST_CHOICE = 300  # characters


def rejoined(spans: Sequence[Span], text: str, language: Language) -> list[Span]:
    joined: list[Span] = []
    for span in spans:
        if not joined:
            joined.append(span)
        elif _only_leads_in(joined[-1], span, text, language):
            joined[-1] = span
        elif _is_condition(joined[-1], span, text, language):
            joined[-1] = replace(span, start=joined[-1].start)
        elif _is_abbreviated(joined[-1], span, text, language) or _is_option(
            joined[-1], span, text, language
        ):
            joined[-1] = replace(joined[-1], end=span.end)
        else:
            joined.append(span)
    return joined


def offers_a_choice(words: str, language: Language) -> bool:
    """As "Is it gas or oil?" and "Cash, card or cheque?" do, where "Any quotes or bills?" wants each."""
    is_bare = not any(
        language.starts(sign, words) for sign in ("question", "article", "fetch", "order", "request")
    )
    return language.has("alternative", words) and (
        language.has("options", words) or (is_bare and words.endswith("?"))
    )


def _only_leads_in(last: Span, span: Span, text: str, language: Language) -> bool:
    """As "would you kindly share" does, straight before what is wanted."""
    words = text[last.start : span.start]
    runs_on = span.kind in ASKS and words[-2:-1].isalpha() and span.start - last.end <= 1
    return runs_on and language.has("request", words) and not language.topic_words(words)


def _is_condition(last: Span, span: Span, text: str, language: Language) -> bool:
    """As in "When the van was sold, who bought it?"."""
    words = text[last.start : span.start]
    is_one_question = "?" in text[span.start : span.end + 1] and not language.pattern(r"[.?!\n]|, .").search(
        words
    )
    is_clause = words[0].isupper() and language.starts("condition", words)
    return is_one_question and is_clause and last.kind in ASKS and span.kind in ASKS


def _is_abbreviated(last: Span, span: Span, text: str, language: Language) -> bool:
    """An abbreviation's stop ends no ask."""
    word = text[last.start : span.start].split()[-1]
    return word[-1] == "." and word[:-1].lower() in language.abbreviations


def _is_option(last: Span, span: Span, text: str, language: Language) -> bool:
    """It follows a comma or an "or" in a question that offers a choice, and starts no other question."""
    question, mark, _ = text[last.start : last.start + _LONGEST_CHOICE].partition("?")
    before, rest = question[: span.start - last.start], question[span.start - last.start :]
    return (
        bool(mark and rest and last.kind in ASKS and span.kind in ASKS)
        and bool(language.pattern(r"(?:,|\b{alternative}) $").search(before))
        and not language.pattern(r"\n|[.;:] |\b{joiner}\b|(?:^|, |\b{alternative} ){question}\b").search(rest)
        and offers_a_choice(question + mark, language)
    )
