"""A reply against its sources."""

from collections.abc import Iterable, Sequence

from counterparts.guards.flag import Flag
from counterparts.guards.holdings import Holdings
from counterparts.guards.mention import Mention


def check(reply_text: str, sources: Sequence[str]) -> list[Flag]:
    """Flag each number, date, time, reference and name in the reply that the sources don't hold.

    Values are compared, not spellings. The flags come in the reply's order, each once.
    """
    return distinct(map(unheld_flag, Holdings(sources).lacking(reply_text)))


def unheld_flag(mention: Mention) -> Flag:
    noun = {"phone": "phone number", "email": "address"}.get(mention.kind, mention.kind)
    return Flag(mention.kind, mention.text, f'The {noun} "{mention.text}" is not in what you know.')


def distinct(flags: Iterable[Flag]) -> list[Flag]:
    return list(dict.fromkeys(flags))
