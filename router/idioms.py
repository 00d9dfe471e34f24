"""Figures of speech, and the plain words that papers use for them."""

import re
from collections.abc import Container, Iterator, Mapping
from functools import cache

_WORD_START = re.compile(r"(?<![\w'-])\w")
_OPENING_LENGTH = 5
_OPENING_LETTERS = re.compile(rf"(?:[a-z ](?![?*{{])){{0,{_OPENING_LENGTH}}}")
_OPENING_GROUP = re.compile(r"\(\?:([^()]*)\)(?![?*+{])")
_PIECE = re.compile(r"\\.|\[.*?\]|.", re.DOTALL)


class Idioms:
    """Filed by their opening letters, since trying thousands at every word costs more than the search."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._by_opening: dict[str, list[tuple[str, str]]] = {}
        for plain, figures in table.items():
            for figure in (each for whole in _alternatives(figures) for each in _by_first_word(whole)):
                opening = _OPENING_LETTERS.match(figure)
                self._by_opening.setdefault(opening[0] if opening else "", []).append((figure, plain))
        self._compiled = cache(self._compile)

    def plainly(self, text: str, own_words: Container[str]) -> str:
        """The text with its figures of speech put plainly, except those among `own_words`."""
        pieces, done = [], 0
        for word in _WORD_START.finditer(text):
            if (start := word.start()) >= done and (found := self._longest_at(text, start)):
                end, plain = found
                figure = text[start:end]
                pieces += [text[done:start], figure if figure.lower() in own_words else plain]
                done = end
        return "".join([*pieces, text[done:]])

    def _longest_at(self, text: str, start: int) -> tuple[int, str] | None:
        letters = text[start : start + _OPENING_LENGTH].lower()
        openings = {letters[:length] for length in range(_OPENING_LENGTH + 1)} & self._by_opening.keys()
        found = (
            (match.end(), plain)
            for opening in openings
            for pattern, plain in self._compiled(opening)
            if (match := pattern.match(text, start))
        )
        return max(found, default=None)

    def _compile(self, opening: str) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(rf"(?:{figure})\b", re.I), plain) for figure, plain in self._by_opening[opening]]


def _by_first_word(pattern: str) -> list[str]:
    """`(?:fork|shell) out` as `fork out` and `shell out`."""
    group = _OPENING_GROUP.match(pattern)
    return [word + pattern[group.end() :] for word in _alternatives(group[1])] if group else [pattern]


def _alternatives(pattern: str) -> Iterator[str]:
    """The pattern, split at each `|` that stands in no bracket."""
    depth = start = 0
    for piece in _PIECE.finditer(pattern):
        depth += {"(": 1, ")": -1}.get(piece[0], 0)
        if piece[0] == "|" and not depth:
            yield pattern[start : piece.start()]
            start = piece.end()
    yield pattern[start:]
