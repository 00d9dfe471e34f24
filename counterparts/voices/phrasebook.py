"""The words that code says, by language."""

import re
import tomllib
import zlib
from functools import cache
from pathlib import Path

PHRASE_FILES = {path.stem: path for path in sorted((Path(__file__).parent / "phrases").glob("*.toml"))}


class Phrasebook:
    def __init__(self, file: Path) -> None:
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        self._phrases: dict[str, list[str]] = data["say"]
        self._patterns: dict[str, str] = data["heard"]
        self._figure = re.compile(f"(?:(?:{'|'.join(data['words']['figures'].split())})(?:und|-)?){{1,8}}")

    def say(self, key: str, seed: str) -> str:
        """One of the phrases under that key, always the same for one seed."""
        choices = self._phrases[key]
        return choices[zlib.crc32(seed.encode(errors="replace")) % len(choices)]

    def heard(self, key: str, words: str) -> bool:
        return bool(re.search(self._patterns[key], words.replace("’", "'"), re.IGNORECASE))

    def is_figure(self, word: str) -> bool:
        return bool(self._figure.fullmatch(word.lower()))


@cache
def phrasebook(language: str | None) -> Phrasebook:
    """English stands in for a language that has no file."""
    code = re.split("[-_]", language or "en")[0].lower()
    return Phrasebook(PHRASE_FILES.get(code, PHRASE_FILES["en"]))


def heard(key: str, words: str) -> bool:
    """Whether a voice's words, in any language that has a file, say what the phrases under that key would."""
    return any(phrasebook(language).heard(key, words) for language in PHRASE_FILES)
