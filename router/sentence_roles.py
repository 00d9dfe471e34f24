"""Whether one sentence asks, by the language's patterns and by the fitted chance that it does."""

import re
from dataclasses import dataclass

from counterparts.router.asking import UNDECIDED, chance_of_ask, chance_of_asks_under
from counterparts.router.clauses import Sentence, names_subject, parse_sentence
from counterparts.router.language import Language, straighten

# The least chance at which a sentence with no known opening is an ask:
PLAIN_ASK = 0.6
SURE_ASK = 0.95  # if it has the marks of a remark
POSSIBLE_ASK = 0.2  # among several others, if it plainly names a record
LAST_RESORT = 0.03  # if it has no verb, and the message asks nothing else

NO_ASK = 0.1  # under this, a sentence only looks like one: "Please reply by number."
NO_ASKS_UNDER = 0.04  # the same for a lead-in, where a mistake loses a whole list

_LONGEST_LEAD = 5  # words; a longer lead-in is too unlike those that the model was fitted on
_AMOUNT = re.compile(r"[£$€]\d|\d%")
_LABEL = re.compile(r"([^:–—?.,]{2,40})(?::|\s[–—-])\s+(?=\S)")
_PLACEHOLDER = re.compile(r"\[([^\[\]]{0,120}\w \w[^\[\]]{0,120})\](?!\()")


@dataclass(frozen=True)
class Role:
    """With none of these, the sentence is a remark."""

    asks: bool = False
    asks_among_others: bool = False
    asks_if_alone: bool = False


def role_of_opened(
    sentence: Sentence, text: str, following: Sentence | None, language: Language, *, listed: bool
) -> Role:
    """For a sentence that has the opening of an ask in it."""
    chance = UNDECIDED if "?" in text else chance_of_ask(text, language)
    if (_is_question(following) or chance < PLAIN_ASK) and _leads_up(sentence, following, language):
        return Role()
    if chance < NO_ASK and not (listed or sentence.opener == "supposes"):
        return Role(asks_if_alone=True)
    return Role(asks=True)


def role_of_statement(text: str, following: Sentence | None, language: Language, *, whole_line: bool) -> Role:
    plain, fragment, chance = straighten(text), is_fragment(text, language), chance_of_ask(text, language)
    thanks, advice = language.starts("thanks", plain), language.has("advice", plain)
    # A line with no full stop is an ask, however it is spelled, unless it opens as a remark does.
    remark = not fragment and (language.starts("own_remark", plain) or advice)
    social = thanks or language.starts("greeting", plain)
    unstopped = whole_line and not (remark or social) and text[-1] not in '.!,)"”'
    tells = advice or bool(_AMOUNT.search(text))
    if chance >= (SURE_ASK if tells or _is_question(following) else PLAIN_ASK) or (
        unstopped and chance >= NO_ASK
    ):
        return Role(asks=True)
    possible = chance >= (PLAIN_ASK if _is_question(following) else POSSIBLE_ASK) and chance != UNDECIDED
    hinted = chance > UNDECIDED or (fragment and not thanks and chance >= LAST_RESORT)
    return Role(
        asks_among_others=possible and not (thanks or tells),
        asks_if_alone=hinted
        or unstopped
        or language.starts("need", plain)
        or language.starts("amends", plain),
    )


def is_labelled_known(text: str, language: Language) -> bool:
    """As in "Already received: the lease", or a mail's "From: ..."."""
    label = _LABEL.match(text)
    if label is None or "?" in text:
        return False
    if language.pattern("{mail_header}").fullmatch(label[1]):
        return True
    return stands_over_no_asks(label[1], language) and chance_of_ask(text, language) < UNDECIDED


def stands_over_no_asks(lead: str, language: Language) -> bool:
    return len(lead.split()) <= _LONGEST_LEAD and chance_of_asks_under(lead, language) < NO_ASKS_UNDER


def placeholders_in(text: str, language: Language) -> tuple[list[str], str]:
    """What stands in square brackets in a draft that asks nothing itself, and the draft without it."""
    gaps, draft = _PLACEHOLDER.findall(text), _PLACEHOLDER.sub(" ", text)
    return (gaps if gaps and not parse_sentence(draft, language).body else []), draft


def is_asked_too(preamble: str, whole: str, language: Language, *, listed: bool) -> bool:
    """In "the hire rate, and how soon one could come", what stands before the question is asked too."""
    if not whole.startswith(preamble) or language.starts("sets_subject", preamble):
        return False
    joined = language.pattern(r"[,;]\s{joiner}$").search(preamble) or whole[len(preamble) :][:1] == ";"
    if joined and chance_of_ask(preamble, language) >= PLAIN_ASK:
        return True
    return (listed or bool(joined)) and is_fragment(preamble, language)


def is_fragment(text: str, language: Language) -> bool:
    plain = straighten(text)
    return bool(text) and not language.has("statement", plain) and not language.has("advice", plain)


def asks_to_confirm(sentence: Sentence, language: Language) -> bool:
    body = straighten(sentence.body)
    confirms = language.has("confirm", body) or language.pattern(r"{tag}\?").fullmatch(body)
    return bool(confirms) and not names_subject(body, language)


def _leads_up(sentence: Sentence, following: Sentence | None, language: Language) -> bool:
    """Whether a wish or a supposition only gives the reason for the request after it."""
    if following is None or not following.body:
        return False
    if sentence.opener == "request" and language.has("hedge", straighten(sentence.body)):
        return not names_subject(language.without("hedge", straighten(sentence.body)), language)
    if sentence.opener not in ("wish", "supposes"):
        return False
    goes_on = language.starts("filler", following.preamble or following.body)
    return following.opener != "wish" and not goes_on and not asks_to_confirm(following, language)


def _is_question(sentence: Sentence | None) -> bool:
    return sentence is not None and sentence.body.endswith("?")
