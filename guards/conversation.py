"""A reply within a conversation, where the agent's own values may be repeated but not confirmed."""

import re
from collections.abc import Iterator, Sequence

from counterparts.guards.flag import Flag
from counterparts.guards.holdings import Holdings
from counterparts.guards.mention import Mention
from counterparts.guards.relative import relative_times
from counterparts.guards.unheld import distinct, unheld_flag

_REACH = 160
_SENTENCE_END = re.compile(r"[.!?]+(?=\s|$)|\n")
_CLAUSE_END = re.compile(r"[,;:](?=\s)|\s[-–]\s|—|\b(?:but|though|however|so|aber|mais|pero)\b", re.I)
_NOT = (
    r"\b(?:not|no|never|nothing|none|neither|nor|cannot|dunno|unsure|dont|cant|nicht|kein\w*|nichts|pas|aucun\w*|rien"
    r"|nada|non|não|niet|geen)\b|n['’]t\b"
)
_DOUBT_BEFORE = re.compile(
    rf"{_NOT}|\b(?:if|whether|doubt|rather than|instead of|you(?:['’]ve| have)? (?:said|say|mention\w*|quot\w+|ask\w*"
    r"|wrote|gave|got|mean|suggest\w*)|you['’]re (?:asking|saying|quoting)|your (?:figure|number|date|estimate))\b",
    re.I,
)
_DOUBT_AFTER = re.compile(
    r"^(?:\W{0,2}\w+){0,3}?\W{0,2}(?:(?:is|was|does|did|do|would|can)(?:n['’]t| not|not|['’]t)|(?:is|sounds|seems|looks)"
    r" (?:wrong|off|news|too)|rings no|means nothing|you (?:mention|said|quot|gave|ask)|is your|stimmt nicht|n['’]est pas)",
    re.I,
)
_TOPIC = re.compile(
    r"(?:\b(?:regarding|as for|as to|re:?)|(?:^|\b(?:have|got|know|found|question|asking) )(?:about|on|for))"
    r"(?: (?:the|that|your))? $",
    re.I,
)
_YES = re.compile(
    r"(?:^|(?<=[.!?\n]))\W{0,4}(?:(?:oh|ah|well|hi|hello),? )?(yes|yeah|yep|yup|aye|correct|exactly|indeed|spot on|absolutely"
    r"|confirmed|(?:that|you)(?:['’]s| is|['’]re| are) (?:right|correct|it|the one)|(?:that )?sounds (?:about )?right"
    r"|ja|genau|stimmt|oui|sí|sì|sim)(?=\s*(?:[,.!;:—–-]|$)| (?:it|that|they|we)\b)",
    re.I,
)
_OPEN_QUESTION = re.compile(
    r"\b(?:what|when|where|who|why|how|which|(?:can|could|would|will) you|(?:do|did) you (?:have|know|keep)"
    r"|have you|(?:is|are) there|any)\b",
    re.I,
)
_INTRODUCES = (
    r"(?:I['’]m|I am|this is|my name is|name['’]s|it['’]s|from|regards,?|thanks,|cheers,|best,|[-—–])\s+"
)


def check_reply(
    reply: str, *, held: Sequence[str], agent: Sequence[str], flagged: Sequence[str] = ()
) -> list[Flag]:
    """Flag the values and relative times that the speaker has no ground for.

    `held` is what the speaker may state. `agent` is the agent's messages, oldest first. `flagged` is the
    text of earlier flags: the agent can't make one of those allowed by saying it back.
    """
    held, agent, flagged = ([texts] if isinstance(texts, str) else texts for texts in (held, agent, flagged))
    holdings, heard, barred = Holdings(held), Holdings(agent), Holdings(flagged)
    flags: list[Flag] = []
    for mention in holdings.lacking(reply):
        if not heard.holds(mention) or barred.holds(mention):
            flags.append(unheld_flag(mention))
        elif not _only_repeats(reply, mention.start, mention.end) and not _is_address(reply, mention, agent):
            flags.append(_confirmed(mention.text))
    flags += _relative_flags(reply, held, agent, flagged)
    if agent and not any(flag.kind == "confirmed" for flag in flags):
        flags += _bare_yes(reply, agent[-1], holdings)
    return distinct(flags)


def _confirmed(text: str) -> Flag:
    return Flag("confirmed", text, f'"{text}" comes from their message, so don\'t state or confirm it.')


def _only_repeats(reply: str, start: int, end: int) -> bool:
    """Whether the words are asked about, denied, credited to the agent or named as the topic."""
    before = _SENTENCE_END.split(reply[max(0, start - _REACH) : start] + "\0")[-1][:-1].lstrip()
    after = reply[end : end + _REACH]
    if _YES.match(before + "x"):
        return False
    ending = _SENTENCE_END.search(after)
    if ending and "?" in ending[0] and not re.search(r", \w+(?:n['’]t \w+)?$", after[: ending.start()]):
        return True
    clause = _CLAUSE_END.split(before)[-1].lstrip()
    if _DOUBT_BEFORE.search(clause) or _TOPIC.search(clause):
        return True
    return bool(_DOUBT_AFTER.match(_CLAUSE_END.split(after[: ending.start()] if ending else after)[0]))


def _is_address(reply: str, mention: Mention, agent: Sequence[str]) -> bool:
    """Whether a name is the agent's own, or its firm's."""
    if mention.kind != "name":
        return False
    greeted = re.search(
        r"\b(?:hi|hello|hey|thanks|dear|cheers|sorry),? $", reply[: mention.start][-12:], re.I
    )
    introduced = re.compile(f"(?i:{_INTRODUCES}){re.escape(mention.text)}")
    set_apart = reply[: mention.start][-2:] in ("", ", ") and reply[mention.end : mention.end + 1] in ",.!?"
    return bool(greeted) or (set_apart and any(map(introduced.search, agent)))


def _relative_flags(
    reply: str, held: Sequence[str], agent: Sequence[str], flagged: Sequence[str]
) -> Iterator[Flag]:
    if not (said := [time for time in relative_times(reply) if not time.small_talk]):
        return
    known, heard, barred = (
        {t.meaning for text in texts for t in relative_times(text)} for texts in (held, agent, flagged)
    )
    for time in said:
        text = reply[time.start : time.end]
        if time.meaning in known:
            continue
        if time.meaning not in heard - barred:
            yield Flag("relative_time", text, f'Nothing that you know says "{text}".')
        elif not _only_repeats(reply, time.start, time.end):
            yield _confirmed(text)


def _bare_yes(reply: str, message: str, holdings: Holdings) -> Iterator[Flag]:
    """A "yes" confirms the agent's wrong figure without repeating it."""
    if not (yes := _YES.search(reply)):
        return
    sentences = [part.strip() for part in re.split(r"(?<=[.!?])\s+|\n", message)]
    closed = [s for s in sentences if not _OPEN_QUESTION.search(s) or re.search(r"\bconfirm\b", s, re.I)]
    asked = [s for s in closed if s.endswith("?")]
    wrong = [[m for m in holdings.lacking(s) if m.kind != "name"] for s in asked]
    if asked and all(len(s.split()) <= 4 for s in asked) and not any(wrong):
        # "It came to £200. Is that right?"
        wrong = [[m for s in closed for m in holdings.lacking(s) if m.kind != "name"]]
    elif not asked and len(closed) == len(sentences):
        wrong = [[m for m in holdings.lacking(message) if m.kind != "name"]]
    # With several such questions, the "yes" may answer a sound one.
    if wrong and (all(wrong) or (wrong[0] and yes.start() == 0)):
        figure = wrong[0][0].text
        yield Flag(
            "confirmed", yes[1], f'"{yes[1]}" confirms their "{figure}", which is not in what you know.'
        )
