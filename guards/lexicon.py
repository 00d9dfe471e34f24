"""Word lists: which words are ordinary English, which are names, and which language a text is in."""

import gzip
import re
import tomllib
import unicodedata
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
UNKNOWN = "und"
_DATA = files("counterparts.guards") / "data"
_NOT_PROSE = re.compile(r"[@/_=]|\w[.-]\w")
_PREFIXES = ("re", "un", "pre", "non", "over", "under", "mis", "sub", "out")
_SUFFIXES = ("ing", "ed", "ly", "wise", "able", "out", "up", "off", "down", "over", "back")


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((_DATA / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def english(word_class: str) -> frozenset[str]:
    return frozenset(table("english")[word_class].split())


@cache
def _dictionary() -> frozenset[str]:
    return frozenset(gzip.decompress((_DATA / "scowl.txt.gz").read_bytes()).decode().split())


def fold(word: str) -> str:
    """The word without case or accents."""
    if word.isascii():
        return word.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))


def is_proper(word: str) -> bool:
    """Whether the dictionary knows the word as a name, whatever else it is."""
    return word.capitalize() in _dictionary()


def is_ordinary(word: str) -> bool:
    """Whether the word is English without its capital."""
    word, known = word.lower(), _dictionary()
    if word in known or word in english("informal") or word in english("function"):
        return True
    if re.search(r"(.)\1\1", word):  # "Sooo", "Hmmmm"
        return True
    stems = [word.removeprefix(p) for p in _PREFIXES] + [word.removesuffix(s) for s in _SUFFIXES]
    return any(len(stem) > 3 and stem in known for stem in stems) and not is_proper(word)


@cache
def common_words(language: str) -> frozenset[str]:
    return frozenset(table("languages").get(language, "").split())


def languages() -> list[str]:
    return list(table("languages"))


def locales_for(language: str) -> tuple[str, ...]:
    """English too, since a reply in any language may leave a value as it stands."""
    return ("en",) if language in ("en", UNKNOWN) else ("en", language)


def language_of(text: str) -> str:
    """The text's language, `UNKNOWN` for one without a word list, and English where nothing tells."""
    prose = " ".join(token for token in text[:4000].split() if not _NOT_PROSE.search(token))
    words = [word for word in WORD.findall(prose) if not word.isupper() or len(word) == 1]
    counts = Counter(map(str.lower, words))
    scores = {
        code: sum(counts[word] + _is_telling(word, words) for word in common_words(code) & counts.keys())
        for code in languages()
    }
    small = [word for word in words if word.islower() and len(word) > 2]
    foreign = sum(not is_ordinary(word) for word in small)
    if 2 * foreign > len(small) and scores["en"] < 2:
        del scores["en"]
    elif len(small) - foreign > max(1, foreign):
        # Short English lines hold words such as "van" and "die", so the dictionary gets a vote.
        scores["en"] += 1
    best = max(scores, key=scores.__getitem__)
    if scores[best] > (0 if foreign else 1):
        return best
    is_foreign = "en" not in scores and (foreign > 1 or not "".join(small).isascii())
    return UNKNOWN if is_foreign else "en"


def _is_telling(word: str, written: list[str]) -> bool:
    """Whether English has no such word. A short one with a capital may be an abbreviation, such as "Mon"."""
    if "'" in word or is_ordinary(word) or is_proper(word):
        return False
    return len(word) > 3 or word in written or not word.isascii()
