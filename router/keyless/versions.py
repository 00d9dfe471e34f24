"""Which records are earlier and later versions of one paper, such as two quotes for the same job."""

import re
from collections import defaultdict
from collections.abc import Sequence

from counterparts.records.dates import MONTHS
from counterparts.records.record import Record
from counterparts.router.keyless.entry import Entry
from counterparts.router.lang import Language, words_of

_ALIKE = 0.72
_MOST_COMPARED = 40
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_NUMBERED = re.compile(r"(?:v|rev)(\d{1,4})")
_UNDATED = (0, 0, 0)

Day = tuple[int, int, int]


class Versions:
    """Two records are versions of one paper where they read alike and their names differ only in when.

    Names that differ in anything else ("boiler-north", "boiler-south") are of two things, and neither
    replaces the other.
    """

    def __init__(self, entries: Sequence[Entry], language: Language) -> None:
        self.newer: dict[str, str] = {}  # for a replaced record, the latest version
        self.latest: set[str] = set()
        self.marks: dict[str, set[str]] = {}  # the year and month that tell a replaced record from the latest
        groups: dict[tuple[str, ...], list[tuple[int, Day, str, Entry]]] = defaultdict(list)
        for entry in entries:
            if isinstance(record := entry.item, Record):
                age = _edition_of(record, language), _day_of(record, language) or _UNDATED
                for kind, name in (("file", record.id.replace("_", " ")), ("title", record.title)):
                    if timeless := _timeless(name, language):
                        sender = "".join(words_of(record.sender)[:2]) if kind == "title" else ""
                        groups[kind, sender, *timeless].append((*age, entry.source, entry))
        for (kind, *_), group in groups.items():
            (last_edition, last_day, _, latest), *rest = sorted(
                group, key=lambda each: each[:3], reverse=True
            )
            for edition, day, source, entry in rest[:_MOST_COMPARED]:
                alike = float(entry.whole @ latest.whole)
                same_thing = kind == "file" or _is_offer(entry, language)
                is_older = edition < last_edition or _UNDATED < day < last_day
                if is_older and same_thing and alike >= (_ALIKE - 0.2 if kind == "file" else _ALIKE):
                    self.newer.setdefault(source, latest.source)
                    self.latest.add(latest.source)
                    self.marks.setdefault(source, _marks(day, language) - _marks(last_day, language))


def _edition_of(record: Record, language: Language) -> int:
    """By the last word of its file's name. In "old-van" and "new-van" the word tells two things apart."""
    last = "".join(words_of(record.id)[1:][-1:])
    if numbered := _NUMBERED.fullmatch(last):
        return int(numbered[1])
    return language.has("replacing", last) - language.has("replaced", last)


def _marks(day: Day, language: Language) -> set[str]:
    year, month, _ = day
    return {str(year), *map(language.stem, language.months[month - 1 : month] if month else ())}


def _is_offer(entry: Entry, language: Language) -> bool:
    """Two reports under one title may be on two machines, where two quotes are mostly for one job."""
    return language.has("reissued", entry.title)


def _timeless(name: str, language: Language) -> list[str]:
    """A name without the words that say which version it is."""
    months = {form for month in language.months for form in (month, month[:3], month[:4])}
    words = words_of(language.without("edition", _YEAR.sub(" ", name)))
    return [language.stem(word) for word in words if word not in months and word not in language.function]


def _day_of(record: Record, language: Language) -> Day | None:
    opening = " ".join(passage.text for passage in record.passages[:2])[:300]
    for text in (record.date, record.id, record.title, opening):
        if iso := re.search(r"((?:19|20)\d\d)-(\d\d)-(\d\d)", text):
            return int(iso[1]), int(iso[2]), int(iso[3])
        if year := _YEAR.search(text):
            words = words_of(text)
            names = ([month.lower() for month in MONTHS], language.months)
            month = next((each.index(w) + 1 for w in words for each in names if w in each), 0)
            day = next((int(word) for word in words if word.isdecimal() and len(word) <= 2), 0)
            return int(year[0]), month, day if month else 0
    return None
