from counterparts.guards.flag import Flag
from counterparts.guards.unheld import check


def dropped(reply: str, *, question: str, passage: str) -> list[Flag]:
    return [Flag("dropped", flag.text, f"The reply leaves out {flag.text}.") for flag in check(passage, [reply, question])]
