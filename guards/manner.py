from counterparts.guards.flag import Flag


def check_manner(reply: str, *, speaker: str, found: bool, all_found: bool) -> list[Flag]:
    return [] if reply.strip() else [Flag("empty", "", "The reply was empty.")]
