import re
from collections.abc import Sequence

from counterparts.guards.flag import Flag

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def check(reply_text: str, sources: Sequence[str]) -> list[Flag]:
    text = sources if isinstance(sources, str) else "\n".join(sources)
    held = {n.replace(",", "") for n in _NUMBER.findall(text)}
    return [Flag("number", n, f"{n} is not in what you know.") for n in _NUMBER.findall(reply_text) if n.replace(",", "") not in held]
