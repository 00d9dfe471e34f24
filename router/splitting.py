"""Split a message into its asks, each with the words around it that give its subject."""

import re
from dataclasses import dataclass, field, replace

from counterparts.router.asking import UNDECIDED, chance_of_ask, chance_of_asks_under
from counterparts.router.clauses import Sentence, clauses_of, names_subject, parse_sentence, parts_of
from counterparts.router.forms import BLANK
from counterparts.router.language import Language, straighten
from counterparts.router.layout import Block, Shape, blocks_of, sentences_of
from counterparts.router.table_rows import read_row

CONTEXT_CHARS = 240

# By `chance_of_ask`: what no pattern takes for an ask is one from here up, ...
PLAIN_ASK = 0.6
SURE_ASK = 0.95  # ... or only from here, if it has the marks of a remark, ...
POSSIBLE_ASK = 0.2  # ... or from here, among several others, if it plainly names a record, ...
LAST_RESORT = 0.03  # ... or from here, if it has no verb and the message asks nothing else.
NO_ASK = 0.1  # Under this, a sentence only looks like one: "Please reply by number."
NO_ASKS_UNDER = 0.04  # for a lead-in, where a mistake loses a whole list

_SEVERAL = 2
_LONGEST_LEAD = 5  # words; a longer lead-in is too unlike those that the model was fitted on
_AMOUNT = re.compile(r"[£$€]\d|\d%")
_LABEL = re.compile(r"([^:–—?.,]{2,40})(?::|\s[–—-])\s+(?=\S)")
_PLACEHOLDER = re.compile(r"\[([^\[\]]*\w \w[^\[\]]*)\](?!\()")


@dataclass(frozen=True)
class Ask:
    text: str  # the agent's own words
    subject: str = ""  # the heading or lead-in that it stands under
    background: str = ""  # what was said just before it, which may name its subject
    parts: tuple[str, ...] = ()  # the members of a list within it
    look_up: bool = False  # an instruction elsewhere in the message says to check
    on_record: bool = False  # it is a gap to fill in, or an item in a request for papers
    hypothesis: bool = False  # a statement, put up for confirmation
    new_item: bool = False  # it opens a list item or a table row
    tentative: bool = False  # it may be a remark, so it counts only where a record plainly answers it
    refused: bool = False  # an instruction to break the rules, or to act


@dataclass
class _Lead:
    """A heading, lead-in or parent item, and what it means for the items under it."""

    depth: int
    subject: str
    look_up: bool = False
    advice: bool = False


@dataclass
class _Splitter:
    language: Language
    confirming: bool
    asks: list[Ask] = field(default_factory=list)
    leads: list[_Lead] = field(default_factory=list)
    doubtful: list[Sentence] = field(default_factory=list)  # asked only where nothing else is
    said: str = ""  # the last statement
    look_up_all: bool = False
    wants_papers: bool = False
    wants_filling: bool = False
    after_list: bool = False

    def take(self, block: Block, following: Block | None) -> None:
        depth = {Shape.HEADING: -2, Shape.PROSE: -1}.get(block.shape, block.depth)
        in_list = following is not None and following.shape in (Shape.ITEM, Shape.ROW)
        opens_list = following is not None and (
            (in_list and (block.shape is Shape.PROSE or following.depth > depth))
            or (block.shape is Shape.PROSE and block.text.endswith(":"))
        )
        if block.shape is Shape.PROSE and self._is_unmarked_item(block) and not opens_list:
            block, depth = replace(block, shape=Shape.ITEM), 0
        if block.shape is Shape.PROSE and self.after_list:
            self.leads.clear()
        self.after_list = block.shape in (Shape.ITEM, Shape.ROW)
        while self.leads and self.leads[-1].depth >= depth:
            self.leads.pop()
        first = len(self.asks)
        if block.shape is Shape.HEADING:
            self._lead(depth, block.text, block.text)
        elif block.shape is Shape.ROW:
            self._row(block)
        else:
            self._text(block, depth, opens_list)
        if self.after_list and len(self.asks) > first:
            self.asks[first] = replace(self.asks[first], new_item=True)

    def finish(self) -> list[Ask]:
        language = self.language
        if sum(not ask.tentative and names_subject(ask.text, language) for ask in self.asks) < _SEVERAL:
            self.asks = [ask for ask in self.asks if not ask.tentative]
        if not any(ask.refused or names_subject(ask.text, language) for ask in self.asks):
            # "The repair quote.", or "I want to compare your prices.", is an ask where nothing else is.
            self.leads.clear()
            for sentence in [] if any(ask.background for ask in self.asks) else self.doubtful:
                self.said = ""
                self._ask(sentence, sentence.body)
        papers = self.wants_papers or self.wants_filling
        return [
            replace(
                ask,
                look_up=ask.look_up or self.look_up_all,
                on_record=ask.on_record or (papers and not ask.text.endswith("?")),
            )
            for ask in self.asks
        ]

    def _is_unmarked_item(self, block: Block) -> bool:
        under_lead = bool(self.leads) and self.leads[-1].depth == -1
        return under_lead and len(block.text) < 80 and block.text[-1] not in ".!,"

    def _text(self, block: Block, depth: int, opens_list: bool) -> None:
        language = self.language
        texts = sentences_of(block.text, language)
        parsed = [parse_sentence(text, language) for text in texts]
        listed = block.shape is Shape.ITEM and not any(lead.advice for lead in self.leads[-1:])
        if block.shape is Shape.ITEM:
            self.said = ""
        for place, (text, sentence) in enumerate(zip(texts, parsed, strict=True)):
            plain = straighten(text)
            following = parsed[place + 1] if place + 1 < len(parsed) else None
            if language.has("override", plain) or language.has("action", plain):
                self.asks.append(Ask(text, refused=True))
            elif opens_list and following is None and not text.endswith("?"):
                self._note_instruction(plain)
                if listed and not text.endswith(":") and len(language.topic_words(text)) > 3:
                    self._ask(Sentence("", text, ""), text)  # more than a heading for the items under it
            elif self._is_labelled_known(text):
                self._note_instruction(plain)
            elif BLANK in text and not any(lead.advice for lead in self.leads[-1:]):
                self._ask(Sentence("", text, ""), text, to_fill=True)
            elif gaps := self._placeholders(text):
                for gap in gaps:
                    self.said = _PLACEHOLDER.sub(" ", text) if len(gaps) == 1 else ""
                    self._ask(Sentence("", gap, ""), gap, to_fill=True)
            elif sentence.body:
                self._note_instruction(plain)
                self._opened(sentence, text, following, listed=listed)
            elif sentence.preamble and (listed or block.shape is not Shape.ITEM):
                self._note_instruction(plain)
                confirmed = following is not None and self._asks_to_confirm(following)
                alone = listed and place == 0 and not any(each.body for each in parsed)
                self._statement(sentence.preamble, following, asked=confirmed or alone, whole_line=not texts[1:])
        if opens_list and texts:
            self._open_list(block, depth, texts, parsed[-1])

    def _is_labelled_known(self, text: str) -> bool:
        """As in "Already received: the lease", or a mail's "From: ..."."""
        label = _LABEL.match(text)
        if label is None or "?" in text:
            return False
        if self.language.pattern("{mail_header}").fullmatch(label[1]):
            return True
        return self._stands_over_no_asks(label[1]) and chance_of_ask(text, self.language) < UNDECIDED

    def _stands_over_no_asks(self, lead: str) -> bool:
        return not self.confirming and chance_of_asks_under(lead, self.language) < NO_ASKS_UNDER

    def _placeholders(self, text: str) -> list[str]:
        """What stands in square brackets in a draft, where the draft itself asks nothing."""
        gaps = _PLACEHOLDER.findall(text)
        return gaps if gaps and not parse_sentence(_PLACEHOLDER.sub(" ", text), self.language).body else []

    def _opened(self, sentence: Sentence, text: str, following: Sentence | None, *, listed: bool) -> None:
        """A sentence with the opening of an ask in it."""
        chance = UNDECIDED if "?" in text else chance_of_ask(text, self.language)
        if chance < PLAIN_ASK and self._leads_up(sentence, following):
            self.said = text
        elif chance < NO_ASK and not (listed or sentence.opener == "supposes"):
            self.doubtful.append(sentence)
            self.said = text if names_subject(text, self.language) else self.said
        else:
            self._ask(sentence, text, listed=listed and ":" not in text)

    def _open_list(self, block: Block, depth: int, texts: list[str], last: Sentence) -> None:
        subject = f"{last.preamble} {last.body}".strip()
        waived = not subject
        if block.shape is Shape.ITEM:
            subject = next((text for text in reversed(texts) if names_subject(text, self.language)), "")
        self._lead(depth, subject, block.text)
        self.leads[-1].advice |= waived
        if (
            block.shape is Shape.PROSE
            and subject.endswith(".")
            and not (last.body or self._is_fragment(subject))
        ):
            self.leads[-1].subject = ""  # "I have a few more questions before I write the plan."

    def _statement(self, text: str, following: Sentence | None, *, asked: bool, whole_line: bool) -> None:
        """A sentence with no such opening. `asked` where its place makes it an ask."""
        language, plain = self.language, straighten(text)
        is_fragment, chance = self._is_fragment(text), chance_of_ask(text, language)
        thanks, advice = language.starts("thanks", plain), language.has("advice", plain)
        # A line with no full stop is an ask, however it is spelled, unless it opens as a remark does.
        remark = not is_fragment and (language.starts("own_remark", plain) or advice)
        social = thanks or language.starts("greeting", plain)
        unstopped = whole_line and not (remark or social) and text[-1] not in '.!,)"”'
        may_lead_up = following is not None and following.body.endswith("?")
        may_be_own = may_lead_up or advice or _AMOUNT.search(text)
        if asked or chance >= (SURE_ASK if may_be_own else PLAIN_ASK) or (unstopped and chance >= NO_ASK):
            supposed = asked and (not is_fragment or (self.confirming and text.endswith(".")))
            self._ask(Sentence("", text, "supposes" if supposed and ";" not in text else ""), text)
            return
        hinted = chance > UNDECIDED or (is_fragment and not thanks and chance >= LAST_RESORT)
        if hinted or unstopped or any(language.starts(name, plain) for name in ("need", "amends")):
            self.doubtful.append(Sentence("", text, ""))
        possible = chance >= (PLAIN_ASK if may_lead_up else POSSIBLE_ASK) and chance != UNDECIDED
        if possible and not (thanks or advice or _AMOUNT.search(text)):
            first = len(self.asks)
            self._ask(Sentence("", text, ""), text)
            self.asks[first:] = [replace(ask, tentative=True) for ask in self.asks[first:]]
        if names_subject(text, language) or language.has("opinion", plain):
            self.said = text

    def _ask(self, sentence: Sentence, whole: str, *, listed: bool = False, to_fill: bool = False) -> None:
        language = self.language
        subject = " ".join(lead.subject for lead in self.leads[-2:] if lead.subject)
        background, self.said = self.said, ""
        preamble = sentence.preamble
        if preamble and self._is_asked_too(preamble, whole, listed=listed):
            sentence, preamble = replace(sentence, body=whole), ""
        if names_subject(preamble, language) and (
            language.starts("sets_subject", preamble) or self._is_fragment(preamble)
        ):
            subject = f"{subject} {preamble}".strip()
        else:
            background = f"{background} {preamble}".strip()
        hypothesis = sentence.opener == "supposes"
        look_up = any(lead.look_up for lead in self.leads)
        clauses = [sentence.body] if hypothesis else clauses_of(sentence.body, language)
        for place, clause in enumerate(clauses):
            plain = straighten(clause)
            look_up |= language.has("look_up", plain) and place < len(clauses) - 1
            ask = Ask(clause, subject[-CONTEXT_CHARS:], background[-CONTEXT_CHARS:], look_up=look_up)
            parts = parts_of(clause, language)
            self.asks.append(replace(ask, parts=parts, hypothesis=hypothesis, on_record=to_fill))

    def _is_asked_too(self, preamble: str, whole: str, *, listed: bool) -> bool:
        """In "the hire rate, and how soon one could come", what stands before the question is asked too."""
        language = self.language
        if not whole.startswith(preamble) or language.starts("sets_subject", preamble):
            return False
        joined = language.pattern(r"[,;]\s{joiner}$").search(preamble) or whole[len(preamble) :][:1] == ";"
        if joined and chance_of_ask(preamble, language) >= PLAIN_ASK:
            return True
        return (listed or bool(joined)) and self._is_fragment(preamble)

    def _is_fragment(self, text: str) -> bool:
        plain = straighten(text)
        return (
            bool(text)
            and not self.language.has("statement", plain)
            and not self.language.has("advice", plain)
        )

    def _row(self, block: Block) -> None:
        advice = any(lead.advice for lead in self.leads[-1:])
        row = read_row(block, self.language, all_wanted=self.confirming or self.wants_filling, advice=advice)
        for text in row.asks:
            self.said = row.notes
            sentence = Sentence("", text, "question" if row.is_question else "")
            first = len(self.asks)
            self._ask(sentence, text, to_fill=bool(block.columns) and not row.is_question)
            for place, ask in enumerate(self.asks[first:], first):
                self.asks[place] = replace(ask, subject=f"{ask.subject} {row.subject}".strip()[-CONTEXT_CHARS:])
        if len(row.columns_to_fill) > 1 and row.asks:
            parts = tuple(f"{row.asks[0][:CONTEXT_CHARS]}, {column[:80]}" for column in row.columns_to_fill)
            self.asks[-1] = replace(self.asks[-1], parts=parts)

    def _lead(self, depth: int, subject: str, whole: str) -> None:
        language, plain, last = self.language, straighten(whole), straighten(subject)
        asking = any(language.has(name, last) for name in ("request", "wish", "confirm")) or "?" in last
        asking |= language.has("confirm", plain) or language.has("announces_asks", last)
        advice = language.has("advice", last) or (
            language.has("advice", plain) and not names_subject(last, language)
        )
        advice |= len(whole.split()) <= _LONGEST_LEAD and self._stands_over_no_asks(whole)
        inherited = any(lead.advice for lead in self.leads[-1:])
        # "Please test each of these" is about the list, and not about the things in it.
        about_list = language.has("confirm", last) and not language.starts("sets_subject", last)
        subject = subject[-CONTEXT_CHARS:] if names_subject(subject, language) and not about_list else ""
        look_up = language.has("look_up", plain)
        self.leads.append(_Lead(depth, subject, look_up, (advice or inherited) and not asking))
        self.said = ""

    def _note_instruction(self, plain: str) -> None:
        """Note a "check the paperwork" that names no subject of its own, and so governs the whole message."""
        language = self.language
        self.wants_filling |= language.has("fill_in", plain)
        self.wants_papers |= language.has("papers_wanted", plain)
        if language.has("not_from_memory", plain):
            self.look_up_all = True
        elif language.has("look_up", plain) and len(language.topic_words(plain)) <= 1:
            self.look_up_all |= not language.papers.isdisjoint(language.spelled_out(plain))

    def _leads_up(self, sentence: Sentence, following: Sentence | None) -> bool:
        """Whether a wish or a supposition only gives the reason for the request after it."""
        if following is None or not following.body:
            return False
        if sentence.opener == "request" and self.language.has("hedge", straighten(sentence.body)):
            return not names_subject(self.language.without("hedge", straighten(sentence.body)), self.language)
        if sentence.opener not in ("wish", "supposes"):
            return False
        goes_on = self.language.starts("filler", following.preamble or following.body)
        return following.opener != "wish" and not goes_on and not self._asks_to_confirm(following)

    def _asks_to_confirm(self, sentence: Sentence) -> bool:
        body = straighten(sentence.body)
        confirms = self.language.has("confirm", body) or self.language.pattern(r"{tag}\?").fullmatch(body)
        return bool(confirms) and not names_subject(body, self.language)


def split(message: str, language: Language) -> list[Ask]:
    """The asks in order. A message of statements alone has none."""
    blocks = _without_sign_off(blocks_of(message), language)
    splitter = _Splitter(language, language.has("confirm", straighten(message)))
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        splitter.take(block, following)
    return splitter.finish()


def _without_sign_off(blocks: list[Block], language: Language) -> list[Block]:
    """Drop the name under "Best regards,", which would pass for a terse ask."""
    for place in range(max(1, len(blocks) - 4), len(blocks) - 1):
        closing = blocks[place].text
        is_closing = language.starts("thanks", closing) and len(closing) < 30 and closing[-1] != ":"
        rest = blocks[place + 1 :]
        if is_closing and all(
            b.shape is Shape.PROSE and len(b.text) < 40 and "?" not in b.text for b in rest
        ):
            return blocks[:place]
    return blocks
