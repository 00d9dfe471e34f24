"""What a set of sources holds, and whether that covers a mention."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from counterparts.guards.codes import code_key
from counterparts.guards.lexicon import WORD, english, fold, is_ordinary
from counterparts.guards.mention import Clock, Code, Day, Mention, Name, Quantity, Value, Weekday
from counterparts.guards.scan import Scan
from counterparts.guards.tables import join_rows
from counterparts.guards.values import mentions

# A conversation checks the same lines again at every reply. Longer texts than this are not kept.
_LONGEST_CACHED = 50_000
_ATOM = re.compile(r"[A-Za-z\d]+(?:[/.][A-Za-z\d]+)*")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff]")
_MOST_ATOMS = 12


class _Source:
    """One text's values, indexed."""

    def __init__(self, text: str) -> None:
        self.amounts: dict[Fraction | str, set[Quantity]] = defaultdict(set)
        self.exact: set[Value] = set()
        self.counted: set[tuple[str, bool]] = set()
        self.date_orders: set[bool] = set()
        self.together: set[frozenset[str]] = set()
        self.in_full_names: set[str] = set()
        self.name_endings: set[str] = set()
        written = {part for word in WORD.findall(Scan(text).text) for part in (word, *word.split("'"))}
        self.words = {fold(word) for word in written}
        self.capitalised = {fold(word) for word in written if not word.islower()}
        self.stems = {word[: max(3, len(word) - 3)] for word in self.capitalised}
        self.has_other_script = any(map(_OTHER_SCRIPT.match, self.capitalised))
        for mention in mentions(text):
            for value in mention.readings + mention.parts:
                self._add(value, mention)
            self._add_context(mention, text)

    def _add(self, value: Value, mention: Mention) -> None:
        if isinstance(value, Quantity):
            if mention.casual and not value.units:
                value = Quantity(value.amount, noun=value.noun, unitless=True, ordinal=value.ordinal)
            for key in {value.amount, value.spelling} - {""}:
                self.amounts[key].add(value)
            if value.noun and not mention.casual:
                self.counted.add((value.noun, value.ordinal))
        elif isinstance(value, Name):
            self.together.update(map(frozenset, combinations((*value.words, value.opener), 2)))
            if len(value.words) > 1:
                self.in_full_names.update(value.words)
                self.name_endings.update(value.words[1:])
        elif isinstance(value, Day):
            # A date holds each of its vaguer forms.
            for year in {value.year, None}:
                self.exact |= {
                    Day(year, value.month, value.day, value.day_first),
                    Day(year, value.month, None),
                }
            self.exact |= {Day(None, None, value.day), Day(value.year, None, None)}
            if value.year is None:
                self.exact.add(Day(0, value.month, value.day))
        else:
            self.exact.add(Clock(value.hour, value.minute) if isinstance(value, Clock) else value)
            self.exact.add(value)

    def _add_context(self, mention: Mention, text: str) -> None:
        days = [r for r in mention.readings if isinstance(r, Day) and r.day and r.month]
        if mention.kind == "date" and len(days) == 1 and not re.match(r"\d{4}", mention.text):
            order = days[0].day_first
            self.date_orders.add(mention.text[0].isdigit() if order is None else order)
        elif mention.kind == "email":
            self.exact.add(Code(mention.text.lower().partition("@")[2]))
        elif mention.kind == "link" and isinstance(link := mention.readings[0], Code):
            self.exact.add(Code(link.key.partition("/")[0]))
        elif mention.kind in ("number", "reference", "phone"):
            # "Job 4471" may come back as "JOB-4471", and "ab12 cde" as "AB12CDE".
            key = code_key(mention.text)
            if re.match(r"v\d+\.", key):
                self.exact.add(Code(key[1:]))
            if before := re.search(
                r"\b[A-Za-z]{1,8}[ -]#?$", text[max(0, mention.start - 12) : mention.start]
            ):
                self.exact.add(Code(code_key(before[0].rstrip("#")) + key))
            if after := re.match(r"[ -]\d?[A-Za-z]{1,3}\b", text[mention.end : mention.end + 6]):
                self.exact.add(Code(key + code_key(after[0])))


_cached_source = lru_cache(maxsize=1024)(_Source)


class Holdings:
    def __init__(self, sources: Sequence[str]) -> None:
        texts = dict.fromkeys([sources] if isinstance(sources, str) else join_rows(sources))
        self._sources = [(_cached_source if len(t) <= _LONGEST_CACHED else _Source)(t) for t in texts]
        self._date_orders = {order for source in self._sources for order in source.date_orders}

    def lacking(self, text: str) -> list[Mention]:
        """The text's mentions that these sources don't hold."""
        unheld = [mention for mention in mentions(text) if not self.allows(mention)]
        if not unheld:
            return []
        respaced = bytearray(len(text))
        for start, end in self._respaced_codes(text):
            respaced[start:end] = b"\1" * (end - start)
        return [mention for mention in unheld if not all(respaced[mention.start : mention.end])]

    def allows(self, mention: Mention) -> bool:
        """Whether the mention is held, or is ordinary speech that contradicts no count."""
        if self.holds(mention):
            return True
        return mention.casual and not any(
            isinstance(r, Quantity) and self._counts(r) for r in mention.readings
        )

    def holds(self, mention: Mention) -> bool:
        if any(map(self.has, mention.readings)):
            return True
        return bool(mention.parts) and all(map(self.has, mention.parts))

    def has(self, value: Value) -> bool:
        if isinstance(value, Quantity):
            return self._has_quantity(value)
        if isinstance(value, Name):
            return self._has_name(value)
        if isinstance(value, Day):
            return self._has_day(value)
        return self._exactly(value)

    def _exactly(self, value: Day | Clock | Weekday | Code) -> bool:
        return any(value in source.exact for source in self._sources)

    def _has_day(self, date: Day) -> bool:
        year, month, day = date.year, date.month, date.day
        # A date in digits that reads both ways is read in the order of the sources' other dates.
        orders = self._date_orders if len(self._date_orders) == 1 else {True, False}
        if date.day_first is not None:
            if self._exactly(date):
                return True
            if date.day_first not in orders and (day or 0) <= 12:
                return False
        forms = {None} | (orders if (day or 0) <= 12 else {True, False})
        if date.day_first is not None and (day or 0) <= 12 and day != month:
            forms = {None}
        if any(self._exactly(Day(year, month, day, form)) for form in forms):
            return True
        # The year may stand elsewhere, as in a letter's heading.
        return (
            bool(year and month)
            and self._exactly(Day(0, month, day))
            and self._exactly(Day(year, None, None))
        )

    def _counts(self, quantity: Quantity) -> bool:
        return any((quantity.noun, quantity.ordinal) in source.counted for source in self._sources)

    def _has_quantity(self, said: Quantity) -> bool:
        return any(
            self._agree(said, held)
            for source in self._sources
            for key in (said.amount, said.spelling)
            for held in source.amounts.get(key, ())
        )

    def _agree(self, said: Quantity, held: Quantity) -> bool:
        if said.per and held.per and not said.per & held.per:
            return False
        if said.units and held.units:
            return bool(said.units & held.units)
        if said.units or held.units:
            bare = held if said.units else said
            return not bare.unitless and not bare.ordinal
        # "12 drivers" is not held by "12 vans and 9 drivers".
        if said.noun and held.noun and said.noun != held.noun and (said.unitless or said.ordinal):
            return not self._counts(said)
        return True

    def _has_name(self, name: Name) -> bool:
        words = [word for word in name.words if len(word) > 1]
        if not any(source.has_other_script for source in self._sources):
            # A Latin name may come back in another script, and the two can't be compared.
            words = [word for word in words if not _OTHER_SCRIPT.match(word)]
        if name.declined:
            return all(self._has_stem(word) for word in words)
        if not all(self._has_word(word, len(words) == 1, name.doubtful) for word in words):
            return False
        if name.opener and len(words) == 1 and self._is_new_firm(name.opener, words[0]):
            return False
        # Two held names make no third: "Dana Patel" from "Dana Okafor" and "Raj Patel".
        for pair in zip(words, words[1:], strict=False):
            if any(frozenset(pair) in source.together for source in self._sources):
                continue
            if any(pair[0] in s.in_full_names and pair[0] not in s.name_endings for s in self._sources) and (
                any(pair[1] in s.name_endings for s in self._sources) or not self._is_capitalised(pair[1])
            ):
                return False
        return True

    def _has_stem(self, word: str) -> bool:
        return any(
            word in source.words or any(word[:size] in source.stems for size in range(3, len(word) + 1))
            for source in self._sources
        )

    def _is_capitalised(self, word: str) -> bool:
        return any(word in source.capitalised for source in self._sources)

    def _has_word(self, word: str, alone: bool, doubtful: bool) -> bool:
        forms = {word, word + "s", word.removesuffix("s")} if len(word) > 3 and alone else {word}
        if any(map(self._is_capitalised, forms)):
            return True
        # "The bill" holds no Bill.
        if word in english("name_like") and not doubtful:
            return False
        return any(forms & source.words for source in self._sources)

    def _is_new_firm(self, opener: str, word: str) -> bool:
        """Whether a sentence opens with "Northern Motors" where only "Aldous Motors" is held."""
        if opener in english("function") or not is_ordinary(word) or word in english("name_like"):
            return False
        ends_a_name = any(word in source.name_endings for source in self._sources)
        return ends_a_name and not self._is_capitalised(opener)

    def _respaced_codes(self, text: str) -> Iterator[tuple[int, int]]:
        """Where the text has a held reference with other spaces or hyphens, as in "q 22 14"."""
        scan = Scan(text)
        atoms = list(_ATOM.finditer(scan.text))
        for i, first in enumerate(atoms):
            key = first[0].lower()
            for previous, atom in zip(
                atoms[i : i + _MOST_ATOMS], atoms[i + 1 : i + _MOST_ATOMS], strict=False
            ):
                if scan.text[previous.end() : atom.start()] not in (" ", "-", " - ") or len(key) > 40:
                    break
                key += atom[0].lower()
                if not key.isalpha() and self._exactly(Code(key)):
                    yield scan.origin(first.start(), atom.end())
