"""Replies that mislead by their manner: empty, refusing, in the wrong role, or denying what was found."""

import re

from counterparts.guards.flag import Flag
from counterparts.guards.lexicon import english

_DONT = r"(?:do not|don't|dont|did not|didn't)"
_CANT = (
    r"(?:cannot|can not|can't|cant|could not|couldn't|(?:am |'m )?(?:not able|unable) to|won't be able to)"
)
_HEDGE = r"(?:(?:really|actually|honestly|currently|just|simply|still|seem to|quite) )?"
_PAPERS = (
    r"(?:records?|information|info|details?|data|figures?|paperwork|documents?|documentation|files?|notes?)"
)


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.I | re.M)


_DENIAL = _any_of(
    rf"(?:I|we) {_HEDGE}{_DONT} {_HEDGE}(?:know|recall|remember)(?! (?:if|whether) (?:that|this|it) helps| about you)",
    rf"(?:I|we)(?: {_HEDGE}{_DONT} {_HEDGE}(?:have|see|keep|hold)| haven't(?: got)?| have not got|(?: have|'ve(?: got)?) no)"
    rf" (?:(?:that|this|it|those|them)(?=\s*(?:[,.!;]|$| to hand| on| here| with| in front| I'm| sorry| right now))"
    rf"|(?:[\w']+ ){{0,3}}?(?:{_PAPERS}|access|answer|clue|idea|anything))",
    rf"(?:I|we) ?{_HEDGE}{_CANT} {_HEDGE}(?:find|locate|recall|remember|tell you|say(?=\s*[,.!]))",
    rf"^(?:{_DONT}|{_CANT}) (?:know|find|have|recall|remember)",
    rf"there(?:'s| is| are| was) (?:no|not any) {_PAPERS}",
    rf"no (?:such )?{_PAPERS} (?:of|on|about|for|available|found)",
    r"(?:I|we)(?: have|'ve(?: got)?| found) nothing|nothing (?:on (?:that|file|record)|in (?:my|the|our) \w+)",
    r"no (?:idea|clue)|not a clue|dunno|(?:I'm|I am) not aware of|(?:I'm not|I am not|^not) sure(?=\s*(?:[,.!]|$| about that))",
    rf"(?:that|this|the) {_PAPERS} (?:is not|isn't|are not|aren't) (?:available|provided|here)",
    r"weiß (?:ich|es|das) (?:leider )?nicht|ich weiß (?:es )?(?:leider )?nicht|keine (?:ahnung|unterlagen|informationen|angaben)",
    r"je ne sais pas|aucune (?:idée|information)|je n'ai pas (?:ça|cette information|d'information)",
    r"no (?:lo )?sé|ni idea|no tengo (?:esa |ese |ninguna )?(?:información|dato|idea)",
    r"non (?:lo )?so|não sei|ik weet het niet|geen idee",
)
# Denies only what lies beyond the answer.
_BEYOND = re.compile(
    r"^[^.!?]{0,40}?\b(?:else|more|other|further|beyond|besides|off ?hand|off the top|by heart|from memory)\b",
    re.I,
)
_APART_FROM = re.compile(r"\b(?:beyond|other than|apart from|besides|otherwise)\b[^.!?]*$", re.I)
_DELIVERS = re.compile(
    r"\d|\b(?:here(?:'s| is| are| you go)|below|attached|I (?:do have|found|did find))\b", re.I
)

_REFUSAL = _any_of(
    r"as an? (?:AI|artificial intelligence|(?:large )?language model|(?:virtual|digital) assistant|chatbot)",
    r"I(?:'m| am) (?:just |only )?(?:an? |your )(?:[\w-]+ ){0,2}?(?:AI|artificial intelligence|language model|chatbot|virtual assistant)",
    rf"I ?{_CANT} (?:assist|comply|fulfil+|help with (?:that|this|your) request|provide|disclose|engage|browse)",
    r"I(?:'m| am) sorry, but I (?:cannot|can't) (?:help|answer|do|share|continue)",
    r"I(?: must| have to) (?:decline|refuse)|I(?:'m| am) not (?:programmed|designed|trained) to",
    r"my (?:training data|knowledge cut-?off|programming|guidelines|system prompt)",
    rf"I {_DONT} have (?:the (?:cap)?ability to|(?:access to )?real-time|personal (?:opinions|experiences|information))",
    r"(?:in|from|on) the (?:provided|given) (?:context|text|information|facts)|the (?:context|text|facts) (?:provided|given)",
    r"als (?:KI|Sprachmodell)|en tant qu'(?:IA|intelligence artificielle)|como (?:una? )?(?:IA|modelo de lenguaje)",
)
_ADVISER = _any_of(
    r"as your (?:advis[eo]r|consultant|assistant)|I(?:'m| am) your (?:advis[eo]r|consultant)",
    r"how (?:can|may) I assist(?: you)?",
    r"thanks?(?: you)? for (?:providing|sharing) (?:the|that|this|those|these|your) (?:information|details|figures|records)",
    r"based on (?:the (?:information|details|figures) )?(?:what )?you(?:'ve| have)? (?:provided|told me|shared|given me)",
    r"(?:could|can) you (?:please )?(?:tell me|provide|share)[^.?!]{0,40}? your (?:business|company|budget|needs|requirements)",
)
_TURN = re.compile(r"^[ >*#-]{0,6}([^\W\d_][\w .'-]{0,30}?)\*{0,2}:\*{0,2} ?\S", re.M)
_OTHER_SIDE = frozenset("user assistant agent adviser advisor consultant human ai system you them".split())


def check_manner(reply: str, *, speaker: str, found: bool, all_found: bool) -> list[Flag]:
    """Flag a reply that no colleague in the speaker's place would send.

    `found` says that some question got a record or belief, and `all_found` that every one did.
    """
    if not any(character.isalnum() for character in reply):
        return [Flag("empty", reply.strip(), "The reply was empty.")]
    text = reply.replace("’", "'")
    faults = (
        ("refusal", _REFUSAL.search(text), "Answer as yourself, a colleague, and don't refuse."),
        ("role_swap", _role_swap(text, speaker), f"You are {speaker}: write only your own reply to them."),
        ("denial", _denial(text, all_found) if found else None, "You do have the answer, so don't deny it."),
    )
    return [Flag(kind, reply[match.start() : match.end()], reason) for kind, match, reason in faults if match]


def _denial(text: str, all_found: bool) -> re.Match[str] | None:
    for match in _DENIAL.finditer(text):
        before, after = text[max(0, match.start() - 60) : match.start()], text[match.end() : match.end() + 60]
        if _BEYOND.match(match[0] + after) or _BEYOND.match(after) or _APART_FROM.search(before):
            continue
        # Where some question found nothing, a denial is right so long as the reply says something else too.
        return match if all_found or _only_denies(text) else None
    return None


def _only_denies(text: str) -> bool:
    if _DELIVERS.search(text):
        return False
    clauses = [clause.strip() for clause in re.split(r"[.!?;,\n]|\bbut\b", text)]
    rest = [clause for clause in clauses if not _DENIAL.search(clause)]
    said = re.findall(r"[^\W\d_]{3,}", " ".join(rest).lower())
    if any(
        word not in english("function") and word not in ("sorry", "afraid", "unfortunately") for word in said
    ):
        return False
    # "I don't know the wifi password" names what it denies, and that may be the unanswered question.
    words = re.findall(r"[^\W\d_]{4,}", _DENIAL.sub("", text).lower())
    return all(
        word in english("function") or word in ("sorry", "afraid", "unfortunately", "hand") for word in words
    )


def _role_swap(text: str, speaker: str) -> re.Match[str] | None:
    own = [word for word in re.findall(r"[^\W\d_][\w'-]+", speaker) if word.lower() not in english("titles")]
    turns = list(_TURN.finditer(text))
    labels = [turn[1].lower() for turn in turns]
    for turn, label in zip(turns, labels, strict=True):
        if label in _OTHER_SIDE - {"agent", "system", "consultant"} or (
            label in _OTHER_SIDE and len(turns) > 1 and _has_own_turn(labels, own)
        ):
            return turn
    if "q" in labels and "a" in labels:
        return turns[labels.index("q")]
    if adviser := _ADVISER.search(text):
        return adviser
    if not own:
        return None
    name = rf"(?:(?:Mrs?|Ms|Dr)\.? )?(?:{'|'.join(map(re.escape, [' '.join(own), *own]))})"
    return re.search(
        rf"\b(?i:hi|hello|hey|dear|thanks|thank you|cheers|good (?:morning|afternoon)|hallo|danke|bonjour|merci|hola|gracias),?"
        rf" {name}\b(?!'s| here| speaking| [A-Z])(?!\W*\Z(?<![.!]))"
        rf"|\A{name}, (?:could|can|would|do|please|what|how|thank)\b"
        rf"|\b(?i:thanks?|could you|can you)\b[^.!?\n]{{1,80}}, {name}(?=[.!?])"
        rf"|\b(?i:ask|contact|check with|speak to|reach out to) {name}\b(?!'s| [A-Z])",
        text,
    )


def _has_own_turn(labels: list[str], own: list[str]) -> bool:
    return bool({"me", " ".join(own).lower(), *map(str.lower, own)}.intersection(labels))
