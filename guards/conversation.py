from collections.abc import Sequence

from counterparts.guards.flag import Flag
from counterparts.guards.unheld import check


def check_reply(reply: str, *, held: Sequence[str], agent: Sequence[str], flagged: Sequence[str] = ()) -> list[Flag]:
    return check(reply, held)
