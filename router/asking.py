"""How likely a sentence is to ask for something, going by its wording alone.

No list of openings covers the ways to ask without a question mark, so this is a linear model of short runs
of words. `benchmarks/asks_fit.py` fits it, and `languages/<code>.asks.json` holds it.
"""

import json
import math
import re
from functools import cache
from itertools import pairwise

from counterparts.router.language import FOLDER, Language, straighten

UNDECIDED = 0.5  # for a language that has no model, whose patterns decide alone

_TOKEN = re.compile(r"[^\W_]+|'[^\W_]+|[,;:?(\"–—=£$€]")
_PATTERNS = (
    *("request", "wish", "statement", "advice", "waiver", "confirm"),
    *("look_up", "figure", "on_record", "settled", "outstanding"),
)
_OPENINGS = ("order", "question", "own_remark", "greeting", "thanks", "sets_subject")
_LONGEST = 400  # characters; of a longer sentence, the two ends are read


def chance_of_ask(sentence: str, language: Language) -> float:
    return _chance("sentence", sentence, language)


def chance_of_asks_under(lead: str, language: Language) -> float:
    """For a heading or a lead-in: "Still missing" stands over asks, and "Already received" doesn't."""
    return _chance("lead", lead.rstrip(": "), language)


def signs_in(text: str, language: Language) -> set[str]:
    if len(text) > _LONGEST:
        text = f"{text[: _LONGEST // 2]} {text[-_LONGEST // 2 :]}"
    text = straighten(text)
    words = ["^", *_TOKEN.findall(re.sub(r"\d[\d,.]*", "0", text.lower())), "$"]
    # With its topic words blanked, a sentence shows its frame: "if * * any * , that would be *".
    frame = [word if word in language.no_topic or not word.isalpha() else "*" for word in words]
    return {
        *words[1:-1],
        *(f"~{word[-2:]}" for word in words[1:3] if len(word) > 4),
        *map(" ".join, pairwise(words)),
        *map(" ".join, pairwise(frame)),
        *map(" ".join, zip(frame, frame[1:], frame[2:], strict=False)),
        *(f"^^{word}" for word in words[1:5]),
        *(f"#{name}" for name in _PATTERNS if language.has(name, text)),
        *(f"#^{name}" for name in _OPENINGS if language.starts(name, text)),
        f"#length{len(words).bit_length()}",
        f"#topics{frame.count('*').bit_length()}",
    }


def _chance(model: str, text: str, language: Language) -> float:
    if (weights := _models(language.code).get(model)) is None:
        return UNDECIDED
    odds = math.fsum(weights.get(sign, 0) for sign in signs_in(text, language))
    return (1 + math.tanh(odds / 2)) / 2


@cache
def _models(code: str) -> dict[str, dict[str, float]]:
    file = FOLDER / f"{code}.asks.json"
    models: dict[str, dict[str, float]] = json.loads(file.read_bytes()) if file.is_file() else {}
    return models
