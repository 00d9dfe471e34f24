"""Forms, templates and checklists, rewritten line by line as the plain lists that they stand for."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

BLANK = "___"

_FENCE = re.compile(r"\s*(?:```|~~~)\w*\s*")
_TAG = re.compile(r"</?[A-Za-z][\w-]*(?: [^<>]{0,100})?>")
_JSON_BREAK = re.compile(r'(?<=[{\[,])\s?(?=")')
_FIELD = re.compile(
    r'"?(?P<name>[^\W_][^":?.!|]{0,80})"?:\s?(?P<value>null|""|"?\?+"?|\[\]|[{\[])?[\]},]*(?: #(?P<note>.*))?'
)
_STRING = re.compile(r'"(?:([^"]{1,80})":\s?")?([^"]+)"[\]},]*')
_GAP = re.compile(r"_{3,}|(?<!\w)__(?=/)|(?<=/)__(?!\w)")
_LEADER = re.compile(r"\s?\.{5,}")
_SEPARATOR = re.compile(r"(?<=\S) (?:·|//) ")
_NUMBERED = re.compile(r"([^\W\d]{3,15}) \d{1,2}(?::| [-–—]) ")  # "Point 2: ..."
_DONE = re.compile(r"(?:[-*+] |\d+[.)] )?(?:\[[xX]\]|[✅✔☑✓]|~~)")
_STILL_OPEN = re.compile(r"(?:[-*+] |\d+[.)] )?(?:\[ ?\]|☐)")


def as_lists(lines: list[str]) -> list[str]:
    """`lines` keep their indentation, and have no other run of spaces."""
    lines = [piece for line in lines if not _FENCE.fullmatch(line) for piece in _pieces(line)]
    texts = [line.lstrip() for line in lines]
    fields = [_FIELD.fullmatch(text) for text in texts]
    is_json = any(text.startswith("{") for text in texts)
    pictures = [bool(text) and unicodedata.category(text[0]) == "So" for text in texts]
    # Where every line is ticked, the ticks are only bullets.
    some_open = any(
        _STILL_OPEN.match(text) or (pictured and not _DONE.match(text))
        for text, pictured in zip(texts, pictures, strict=True)
    )
    picture_bullets = sum(pictures) > 1
    series = Counter(numbered[1] for text in texts if (numbered := _NUMBERED.match(text)))
    rewritten = []
    for place, (line, text, field) in enumerate(zip(lines, texts, fields, strict=True)):
        if some_open and _DONE.match(text):
            continue
        if field and (field["value"] or "_" in field["name"] or _in_a_form(place, lines, fields)):
            note = f" ({field['note'].strip()})" if field["note"] else ""
            text = f"- {field['name'].replace('_', ' ')}{note} {BLANK * (field['value'] not in ('{', '['))}"
        elif is_json and (string := _STRING.fullmatch(text)):
            text = f"{string[1].replace('_', ' ')}: {string[2]}." if string[1] else f"- {string[2]}"
        elif pictures[place] and picture_bullets:
            text = f"- {text[1:].lstrip(chr(0xFE0F))}"
        elif (numbered := _NUMBERED.match(text)) and series[numbered[1]] > 1:
            text = f"- {text}"
        text = _SEPARATOR.sub("; ", _LEADER.sub("", _GAP.sub(BLANK, text)))
        if BLANK in text and text[0].isalpha() and "|" not in text and ". " not in text:
            text = f"- {text}"
        rewritten.append(" " * _indent(line) + text.rstrip())
    return rewritten


def _pieces(line: str) -> Iterator[str]:
    """A line of JSON or XML may hold several fields."""
    text = line.lstrip()
    if text.startswith('{"'):
        yield from _JSON_BREAK.split(text)
    elif _TAG.match(text):
        yield from (piece.strip() for piece in _TAG.split(text))
    else:
        yield line


def _in_a_form(place: int, lines: list[str], fields: list[re.Match[str] | None]) -> bool:
    """A label with nothing after it is a lead-in, unless another like it stands in line with it."""
    if lines[place].lstrip()[0].isdigit():
        return False
    neighbours = (at for at in (place - 1, place + 1) if 0 <= at < len(lines) and fields[at])
    after = lines[place + 1].strip() if place + 1 < len(lines) else ""
    leads_in = bool(after) and not fields[place + 1]
    return not leads_in and any(_indent(lines[at]) == _indent(lines[place]) for at in neighbours)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
