"""The shape of a message: its paragraphs, headings, list items and table rows."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from counterparts.router.forms import as_lists
from counterparts.router.language import Language


class Shape(Enum):
    PROSE = auto()
    HEADING = auto()
    ITEM = auto()
    ROW = auto()


@dataclass(frozen=True)
class Block:
    shape: Shape
    text: str  # without its marker
    depth: int = 0  # of an item: how far it is indented
    cells: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()


_LABEL = (
    r"(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)"
    r"|(?:\d{1,3}(?:\.\d{1,2})*|[a-hA-H]|[IVX]{1,4}|[ivx]{1,4}|[A-Z]\d{1,2})\.(?=\s)"
    r"|\d{1,2}(?:\.\d{1,2})+(?=\s[A-Z][a-z])"
    r"|[AHQ]\d{1,3}\s?[.:)](?!\d))"
)
_MARKER = re.compile(rf"(?:[-*+–—→](?=\s)|[•◦▪‣·●○☐]|\[[ xX]?\]|{_LABEL})\s*")
_INLINE_LABEL = re.compile(
    r"(?<!\S)(?:\(?(\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)|(\d{1,3})\.|[HQ](\d{1,3})[.:])\s+|\s•\s"
)
_EMPHASIS = re.compile(r"\*{1,3}(?=\S)|(?<=\S)\*{1,3}|(?<!_)__(?!_)|`")
_HEADING = re.compile(r"#{1,6}\s+(.+)|(?:\*\*|__)([^*_?]+)(?:\*\*|__):?")
_RULE = re.compile(r"[\s|:=_*~`+,{}\[\]-]*")
_SENTENCE_END = re.compile(
    r"(?<![.?!…])[.?!…؟]+[\"'”’)\]]*\s+|[。？！]+|(?<=\D) [→⇒] (?=[^\d?_])|(?<=\w)\?(?=[^\W\d])"
)
_NAMED_VALUE = re.compile(r"\w+(?: =|:)")
_WRAPPED_LINE = 50


def blocks_of(message: str) -> list[Block]:
    blocks: list[Block] = []
    columns: tuple[str, ...] = ()
    lines = as_lists(_unwrapped(message))
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        text = line.strip().lstrip("> ")
        if _RULE.fullmatch(text):
            columns = columns if text else ()
        elif text.count("|") >= 2 or ("|" in text and (columns or _is_table_rule(following))):
            inner = text.removeprefix("|").removesuffix("|")
            cells = tuple(_EMPHASIS.sub("", cell).strip() for cell in inner.split("|"))
            if _is_table_rule(following):
                columns = cells
            else:
                blocks.append(Block(Shape.ROW, text, cells=cells, columns=columns))
        elif heading := _HEADING.fullmatch(text):
            title = _unmarked(_EMPHASIS.sub("", heading[1] or heading[2]))
            blocks.append(Block(Shape.PROSE if "?" in title else Shape.HEADING, title))
        else:
            blocks.extend(_line_blocks(_EMPHASIS.sub("", text), len(line) - len(line.lstrip())))
    return [block for block in blocks if block.text]


def sentences_of(text: str, language: Language) -> list[str]:
    sentences, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if end[0].rstrip() == ".":
            before = text[max(start, end.start() - 12) : end.start()].rpartition(" ")[2].lstrip("(")
            ordinal = before.isdigit() and len(before) <= 2 and language.dotted_ordinals
            initial = (len(before) == 1 and before.isupper()) or re.fullmatch(r"(?:\w\.)+\w", before)
            if ordinal or (initial and not before[0].isdigit()) or before.lower() in language.abbreviations:
                continue
        sentences.append(text[start : end.end()])
        start = end.end()
    return [sentence for each in (*sentences, text[start:]) if (sentence := each.strip(" →⇒"))]


def _is_table_rule(line: str) -> bool:
    return "|" in line and "-" in line and _RULE.fullmatch(line) is not None


def _unwrapped(message: str) -> list[str]:
    """The message's lines, with a sentence that was wrapped by hand put back on one."""
    lines: list[list[str]] = []
    for raw in unicodedata.normalize("NFC", message).expandtabs(4).splitlines():
        text = " ".join(raw.split())
        last = lines[-1][-1] if lines else ""
        unfinished = len(last) >= _WRAPPED_LINE and last[-1] not in ".?!:|"
        if unfinished and text[:1].islower() and not (_MARKER.match(text) or _NAMED_VALUE.match(text)):
            lines[-1].append(text)
        else:
            lines.append([" " * min(len(raw) - len(raw.lstrip()), 40) + text])
    return [" ".join(parts) for parts in lines]


def _unmarked(text: str) -> str:
    for _ in range(3):  # "- [ ] H1: ..." has three
        if marker := _MARKER.match(text):
            text = text[marker.end() :]
    return text


def _line_blocks(text: str, indent: int) -> Iterator[Block]:
    labels = _inline_labels(text)
    lead = text[: labels[0].start()].strip() if labels else text
    if _MARKER.match(lead):
        # A bullet under a numbered item is its child even where it isn't indented.
        indent = 2 * indent + (not lead[0].isdigit())
        yield Block(Shape.ITEM, _unmarked(lead), indent)
    else:
        yield Block(Shape.PROSE, lead)
    for label, end in zip(labels, [*(each.start() for each in labels[1:]), len(text)], strict=False):
        yield Block(Shape.ITEM, text[label.end() : end].strip(" ;,"), indent + 2)


def _inline_labels(text: str) -> list[re.Match[str]]:
    """The labels of a list that runs along one line. They count up, which a stray "(b)" or "2." doesn't."""
    run: list[re.Match[str]] = []
    for label in _INLINE_LABEL.finditer(text):
        name = (label[1] or label[2] or label[3] or "").lower()
        place = len(run)
        roman = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")[place : place + 1]
        if name in ("", str(place + 1), chr(ord("a") + place % 26), *roman):
            run.append(label)
    return run if len(run) > 1 else []
