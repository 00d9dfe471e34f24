"""Split a message into its asks, each with the words around it that give its subject."""

from dataclasses import dataclass, field, replace

from counterparts.router import sentence_roles as roles
from counterparts.router.clauses import Sentence, clauses_of, names_subject, parse_sentence, parts_of
from counterparts.router.forms import BLANK
from counterparts.router.language import Language, straighten
from counterparts.router.layout import Block, Shape, blocks_of, sentences_of
from counterparts.router.table_rows import read_row

CONTEXT_CHARS = 240
_SEVERAL = 2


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
                continue
            self._note_instruction(plain)
            if opens_list and following is None and not text.endswith("?"):
                if listed and not text.endswith(":") and len(language.topic_words(text)) > 3:
                    self._ask(Sentence("", text, ""), text)  # more than a heading for the items under it
            elif roles.is_labelled_known(text, language) and not self.confirming:
                continue
            elif BLANK in text and not any(lead.advice for lead in self.leads[-1:]):
                self._ask(Sentence("", text, ""), text, to_fill=True)
            elif (draft := roles.placeholders_in(text, language))[0]:
                for gap in draft[0]:
                    self.said = draft[1] if len(draft[0]) == 1 else ""
                    self._ask(Sentence("", gap, ""), gap, to_fill=True)
            elif sentence.body:
                role = roles.role_of_opened(sentence, text, following, language, listed=listed)
                self._take_as(role, sentence, text, listed=listed and ":" not in text)
            elif sentence.preamble and (listed or block.shape is not Shape.ITEM):
                confirmed = following is not None and roles.asks_to_confirm(following, language)
                alone = listed and place == 0 and not any(each.body for each in parsed)
                self._statement(
                    sentence.preamble, following, asked=confirmed or alone, whole_line=not texts[1:]
                )
        if opens_list and texts:
            self._open_list(block, depth, texts, parsed[-1])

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
            and not (last.body or roles.is_fragment(subject, self.language))
        ):
            self.leads[-1].subject = ""  # "I have a few more questions before I write the plan."

    def _statement(self, text: str, following: Sentence | None, *, asked: bool, whole_line: bool) -> None:
        """A sentence without the opening of an ask. `asked` where its place makes it an ask."""
        if asked:
            is_claim = not roles.is_fragment(text, self.language) or (self.confirming and text.endswith("."))
            self._ask(Sentence("", text, "supposes" if is_claim and ";" not in text else ""), text)
        else:
            role = roles.role_of_statement(text, following, self.language, whole_line=whole_line)
            self._take_as(role, Sentence("", text, ""), text)

    def _take_as(self, role: roles.Role, sentence: Sentence, text: str, *, listed: bool = False) -> None:
        if role.asks or role.asks_among_others:
            self._ask(sentence, text, listed=listed, tentative=not role.asks)
        if role.asks_if_alone:
            self.doubtful.append(sentence)
        if not role.asks and (
            names_subject(text, self.language) or self.language.has("opinion", straighten(text))
        ):
            self.said = text

    def _ask(
        self,
        sentence: Sentence,
        whole: str,
        *,
        listed: bool = False,
        to_fill: bool = False,
        tentative: bool = False,
    ) -> None:
        language = self.language
        subject = " ".join(lead.subject for lead in self.leads[-2:] if lead.subject)
        background, self.said = self.said, ""
        preamble = sentence.preamble
        if preamble and roles.is_asked_too(preamble, whole, language, listed=listed):
            sentence, preamble = replace(sentence, body=whole), ""
        if names_subject(preamble, language) and (
            language.starts("sets_subject", preamble) or roles.is_fragment(preamble, language)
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
            self.asks.append(
                replace(ask, parts=parts, hypothesis=hypothesis, on_record=to_fill, tentative=tentative)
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
                self.asks[place] = replace(
                    ask, subject=f"{ask.subject} {row.subject}".strip()[-CONTEXT_CHARS:]
                )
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
        advice |= roles.stands_over_no_asks(whole, language) and not self.confirming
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
