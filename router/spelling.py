"""Repair typos and text-speak against the words that a person's own papers use."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from counterparts.router.embedder import Embedder
from counterparts.router.language import WORD, Language, straighten

_ALIKE = str.maketrans("ckz", "sss")
_SHORTEST = 4
_TWO_SLIPS_FROM = 7


class Speller:
    def __init__(
        self, vocabularies: Iterable[frozenset[str]], language: Language, embedder: Embedder
    ) -> None:
        self._language, self._embedder = language, embedder
        self._counts = Counter(word for words in vocabularies for word in words if word.isalpha())
        self._counts.update(word for word in language.no_topic | language.measures if word.isalpha())
        self._stems = {language.stem(word) for word in self._counts}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._counts, key=lambda word: (-self._counts[word], word)):
            self._by_initial[word[0]].append(word)
        self._repaired = lru_cache(maxsize=2**14)(self._repair)

    def repair(self, text: str) -> str:
        text = straighten(text).replace("w/o ", "without ").replace("w/ ", "with ")
        return WORD.sub(lambda word: self._repaired(word[0]), text)

    def plainly(self, text: str) -> str:
        return self._language.plainly(text, self._counts)

    def _repair(self, word: str) -> str:
        lower = word.lower()
        if lower in self._language.shorthand and not (len(word) == 1 and word.isupper() and lower != "u"):
            return self._language.shorthand[lower]
        if not _SHORTEST <= len(word) <= 30 or not word.isalpha() or (word.isupper() and len(word) < 6):
            return word
        if lower in self._counts or self._is_word(lower):
            return word
        if lower.endswith("in") and (f"{lower}g" in self._counts or self._is_word(f"{lower}g")):
            return f"{word}g"
        slips = 2 if len(word) >= _TWO_SLIPS_FROM else 1
        choices = self._by_initial.get(lower[0], [])
        near = process.extract(lower, choices, scorer=OSA.distance, score_cutoff=slips, limit=8)
        # Two slips can turn one real word into another, unless they leave its consonants as they were.
        near = [each for each in near if each[1] == 1 or _sounds(each[0]) == _sounds(lower)]
        # A dropped letter is the commonest slip, so of equally near words the longer is the likelier.
        return min(near, key=lambda each: (each[1], len(each[0]) < len(word), each[2]))[0] if near else word

    def _is_word(self, word: str) -> bool:
        knows = self._embedder.knows
        return knows(word) or self._language.stem(word) in self._stems or self.plainly(word) != word


def _sounds(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", re.sub(r"[aeiouy]", "", word).translate(_ALIKE))
