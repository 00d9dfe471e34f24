"""What a model voice is shown: the card, the conversation and this message's findings."""

from pathlib import Path

import jinja2

from counterparts.exchange import Rejected
from counterparts.voices.additions import excerpts_of, own_words
from counterparts.voices.brief import Brief
from counterparts.voices.plain import asks_of, gap_in
from counterparts.world_files import digest_of

_SOURCES = {
    name: (Path(__file__).parent.parent / "prompts" / f"voice_{name}.j2").read_text(encoding="utf-8")
    for name in ("system", "message", "retry")
}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.DictLoader(_SOURCES), undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
)

# Part of the replay key. Raise the number with any change to what the templates are given.
PROMPT_VERSION = digest_of("1", *_SOURCES.values())

# In characters. With these, a prompt doesn't grow with the length of the conversation.
_EARLIER_TEXT = 500
_EARLIER_IN_ALL = 4000
_MOST_REASONS = 5


def prompt_for(brief: Brief, rejected: Rejected | None = None) -> list[dict[str, str]]:
    """What changes least comes first, so that a server can reuse its work on the prompt before."""
    card = brief.card
    turns = [
        ("system", _render("system", name=card.name, role=card.role, style=card.style, opening=card.opening))
    ]
    turns += _conversation(brief)
    turns.append(("user", _notes(brief)))
    if rejected:
        reasons = list(dict.fromkeys(flag.reason or flag.text for flag in rejected.flags))[:_MOST_REASONS]
        turns.append(("assistant", _clipped(rejected.text, _EARLIER_TEXT) or "…"))
        turns.append(("user", _render("retry", reasons=reasons)))
    return [{"role": role, "content": content} for role, content in turns]


def token_limit(brief: Brief) -> int:
    return 200


def _notes(brief: Brief) -> str:
    asks = asks_of(brief)
    return _render(
        "message",
        message=brief.message,
        beliefs=list(dict.fromkeys(belief for ask in asks for belief in ask.beliefs)),
        excerpts=excerpts_of(asks),
        gaps=[gap_in(ask) for ask in asks],
    )


def _conversation(brief: Brief) -> list[tuple[str, str]]:
    """The latest exchanges that fit, without the records that were read out in them."""
    turns: list[tuple[str, str]] = []
    room = _EARLIER_IN_ALL
    for turn in reversed(brief.earlier):
        message, reply = _clipped(turn.message, _EARLIER_TEXT), _clipped(own_words(turn.reply), _EARLIER_TEXT)
        room -= len(message) + len(reply)
        if room < 0:
            break
        turns[:0] = [("user", message), ("assistant", reply or "…")]
    return turns


def _clipped(text: str, length: int) -> str:
    """Cut between words, since half a figure would be a new one."""
    return text if len(text) <= length else f"{text[:length].rsplit(maxsplit=1)[0]} …"


def _render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values).strip()
