"""Inside one sentence: where its ask begins, the clauses that it holds, and the lists in those."""

import re
from dataclasses import dataclass
from itertools import pairwise

from counterparts.router.language import Language, straighten

_BREAK = r"(?:^|[,;:(]\s*|\s[-–—]\s|[–—]|\b{turn}\s)"
_OPENER = (
    rf"\b(?P<request>{{request}})(?!\w)|\b(?P<wish>{{wish}})(?!\w)|\b(?P<supposes>{{supposes}})(?!\w)"
    rf"|{_BREAK}(?:{{filler}},?\s){{0,3}}(?P<question>{{question}}|{{order}})(?!\w)"
    r"|\b(?P<run_on>{run_on})(?!\w)"
)
_NEXT_CLAUSE = (
    r";\s*|,\s(?:{joiner}\s)?{further}\s|(?:[,:]\s*|\s[-–—]\s|\s(?={joiner}\s))(?:(?:{joiner}|{filler}),?\s){0,4}"
    r"(?=(?:{question}|{indirect}|{request}|{wish}|{look_up})(?!\w))"
)
_NEXT_PART = (
    r"(?:,(?!\d{3}|\s{aside}\b|\s{alternative}\s{auxiliary}\b)\s*|\s[+&/]\s|\s(?={joiner}\s(?!{report_back}))|\s?[():]\s?)"
    r"(?:(?:{joiner}|{filler}),?\s){0,3}"
)
_WAIVER_END = (
    r"[;:]|\s[-–—]\s|[–—]|,\s(?={turn}\b)"
    r"|,\s(?:{joiner}\s)?(?=(?:{request}|{wish}|{wh}|{auxiliary}\s{subject})(?!\w))"
)
_EDGES = " ,;:-–—"


@dataclass(frozen=True)
class Sentence:
    preamble: str  # what stands before the ask
    body: str  # the ask; "" where the sentence has none
    opener: str  # how it was told to be an ask: "request", "wish", "supposes", "question", "run_on" or ""


def parse_sentence(text: str, language: Language) -> Sentence:
    text = _without_waivers(text, language)
    plain = straighten(text)
    asked = bool(re.search(r"[?？؟]", plain))
    for found in language.pattern(_OPENER).finditer(plain):
        opener = found.lastgroup or ""
        start = found.start(opener)
        if opener == "run_on" and (asked or plain.endswith((".", "!", ":"))):
            continue
        if opener in ("question", "run_on") and language.pattern("{subordinate}").match(
            plain[start : start + 200]
        ):
            continue
        if opener == "question" and not asked and _is_in_statement(plain, start, language):
            continue
        if not language.topic_words(language.without("hedge", plain[start:])):
            start = 0  # "the repair quote, please", or "the lease: when?"
        return Sentence(text[:start].strip(_EDGES), text[start:], opener)
    if asked or language.pattern(r"\b{please}\W*$").search(plain):
        return Sentence("", text, "question")
    return Sentence(text, "", "")


def clauses_of(body: str, language: Language) -> list[str]:
    """The separate asks of a sentence. One that names no subject of its own stays with its neighbour."""
    plain = straighten(body)
    if reason := language.pattern(r"[,(]\s?{reason}(?!\w)[^,;?)]*\)?").search(plain):
        body, plain = (text[: reason.start()] + text[reason.end() :] for text in (body, plain))
    spans: list[tuple[int, int]] = []
    has_subject = False
    for start, end in _spans(language.pattern(_NEXT_CLAUSE), plain, outside_brackets=True):
        clause = plain[start:end]
        if spans and plain[spans[-1][1] : start].strip() == ",":
            clause = language.without("afterthought", clause)  # "how much is a van, any quotes?"
        own_subject = names_subject(clause, language)
        relative = language.starts("relative", plain[start:end])
        # "The gap between what it costs and what it sells for" is one thing.
        paired = bool(spans) and language.has("pairing", plain[spans[-1][0] : spans[-1][1]][-200:])
        # "Look in the lease and tell me the rent" is one ask.
        paired |= (
            bool(spans)
            and plain[spans[-1][1] : start].strip().isalpha()
            and language.starts("report_back", clause)
            and language.has("look_up", plain[spans[-1][0] : spans[-1][1]][-200:])
        )
        set_apart = bool(spans) and ";" in plain[spans[-1][1] : start] and clause.count(" ") > 3
        if spans and (paired or relative or not (has_subject and (own_subject or set_apart))):
            spans[-1] = spans[-1][0], end
        else:
            spans.append((start, end))
        has_subject |= own_subject
    return [body[start:end].strip(_EDGES) for start, end in spans]


def parts_of(clause: str, language: Language) -> tuple[str, ...]:
    """The members of a comma list, which may or may not be separate asks. Empty where there is no list."""
    plain = straighten(clause)
    spans = _spans(language.pattern(_NEXT_PART), plain, outside_brackets=False)
    parts = [
        clause[a:b].strip(_EDGES + ".?")
        for a, b in spans
        if names_subject(plain[a:b], language) and not _qualifies(plain, a, b, language)
    ]
    # Two pieces with only a comma between them are a question and an afterthought.
    is_list = (
        len(parts) > 2
        or language.has("joiner", plain)
        or language.has("alternative", plain)
        or re.search(r"[+&/(]", plain)
        or (len(parts) == 2 and language.starts("article", parts[1]))
    )
    return tuple(parts) if len(parts) > 1 and is_list else ()


def names_subject(text: str, language: Language) -> bool:
    return any(word not in language.measures for word in language.topic_words(text))


def _spans(separator: re.Pattern[str], text: str, *, outside_brackets: bool) -> list[tuple[int, int]]:
    spans, start, depth, seen = [], 0, 0, 0
    for found in separator.finditer(text):
        depth += text.count("(", seen, found.start()) - text.count(")", seen, found.start())
        seen = found.start()
        if not (outside_brackets and depth > 0):
            spans.append((start, found.start()))
            start = found.end()
    return [(a, b) for a, b in (*spans, (start, len(text))) if text[a:b].strip(_EDGES)]


def _qualifies(plain: str, start: int, end: int, language: Language) -> bool:
    """Whether a piece says how a list is meant, as in "site by site" or "rent and rates, for last year"."""
    piece, before = plain[start:end].strip(_EDGES + ".?"), plain[max(0, start - 200) : start]
    if language.pattern(r"(\w+) {in_turn} \1").fullmatch(piece):
        return True
    closes_list = end == len(plain) and language.pattern(r"\s{joiner}\s[^,]*,\s*$").search(before)
    return bool(closes_list) and language.starts("sets_subject", piece)


def _is_in_statement(plain: str, start: int, language: Language) -> bool:
    """Whether a word like "which" stands in the middle of a statement, and so asks nothing."""
    before = plain[max(0, start - 200) : start].rstrip()
    if not before or before.endswith(":") or not plain.endswith((".", "!")):
        return False
    return not language.starts("order", plain[start : start + 80]) and language.has("statement", before)


def _without_waivers(text: str, language: Language) -> str:
    """Cut out "no need to resend the quotes", up to where something is asked again."""
    waiver = language.pattern(r"\b{waiver}(?!\w)")
    plain = straighten(text)
    if not waiver.search(plain):
        return text
    kept = []
    ends = sorted({0, len(text), *(m.end() for m in language.pattern(_WAIVER_END).finditer(plain))})
    for start, end in pairwise(ends):
        piece = plain[start:end].lstrip()
        start = end - len(piece)
        found = waiver.search(piece)
        before = piece[: found.start()] if found else ""
        if not found or (language.starts("question", piece) and not re.search(r"[,(]\s?$", before)):
            kept.append(text[start:end])  # "why don't you need a permit?" waives nothing
        elif language.has("request", before) or language.starts("question", before):
            kept.append(text[start : start + len(before)].strip(_EDGES + "("))
    return " ".join(each.strip() for each in kept).strip(_EDGES)
