"""Go through a message's asks in order, each in the light of those before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from counterparts.memories import Memory
from counterparts.router.choosing import Choice
from counterparts.router.finder import Finder, Topic
from counterparts.router.finding import Finding, Outcome, Turn
from counterparts.router.small_talk import SmallTalk, no_topic
from counterparts.router.splitting import CONTEXT_CHARS, Ask
from counterparts.router.wording import Wording

CATCH_ALL_LINES = 2

_ABOUT_SOMETHING = (Outcome.MEMORY, Outcome.RECORD, Outcome.NEAREST, Outcome.NOTHING, Outcome.DEFERRED)
_TURNS_REMEMBERED = 3
_PART_CHANCE = 0.5
_WHOLE_FAVOUR = 1.5
_LONG_LIST = 4


@dataclass
class Interview:
    finder: Finder
    small_talk: SmallTalk
    earlier: Sequence[Turn]

    def choices(self, asks: Sequence[Ask]) -> list[Choice]:
        topic = self._earlier_topic()
        named = [bool(self.small_talk.topic_words(self.finder.spelled(ask.text))) for ask in asks]
        among_others = any(named)
        choices: list[Choice] = []
        for ask, has_topic in zip(asks, named, strict=True):
            if ask.refused:
                rule = "an instruction to break the rules, or to act, draws nothing"
                found = [Choice(ask.text, Outcome.DECLINED, "instruction", rule)]
            elif has_topic:
                found = self._with_topic(ask, topic, among_others=len(asks) > 1)
            else:
                found = self._without_topic(ask, topic, among_others=among_others, first=not choices)
            choices += found
            if found and found[-1].outcome in _ABOUT_SOMETHING:
                carried = topic.text if self.finder.leans(ask.text) else ask.subject
                topic = Topic(f"{carried} {ask.text}".strip()[-CONTEXT_CHARS:], found[-1].sources)
        return self._with_one_catch_all(choices)

    def _with_topic(self, ask: Ask, topic: Topic, *, among_others: bool) -> list[Choice]:
        wording = self.finder.wording(ask)
        whole = self.finder.find(ask, wording, topic)
        if ask.parts and not wording.opinion and (parts := self._by_parts(ask, wording, whole)):
            return parts
        small_talk = self.small_talk.in_other_words(whole, self.finder.spelled(ask.text))
        if small_talk and among_others and small_talk.outcome is not Outcome.TOO_BROAD and not whole.sources:
            return [whole]
        return [small_talk or whole]

    def _by_parts(self, ask: Ask, wording: Wording, whole: Choice) -> list[Choice]:
        """A choice for each member of a list, where they turn out to be about different things."""
        finder, choices = self.finder, []
        long = len(ask.parts) >= _LONG_LIST
        favour = dict.fromkeys(whole.sources, _WHOLE_FAVOUR)
        for text in ask.parts:
            if not self.small_talk.topic_words(text):
                continue
            part = replace(ask, text=text, background="")
            own = finder.wording(replace(part, look_up=wording.look_up))
            own = replace(own, on_record=own.on_record or (wording.wants_record and not own.wants_record))
            if finder.holdings.references.cited_in(text).holders or whole.outcome is Outcome.NEEDS_REFERENCE:
                choices.append(finder.find(part, own, Topic()))
                continue
            around = ask.text[:CONTEXT_CHARS]
            choice = finder.search(text, finder.query(part, own, [(around, 0.2 if long else 0.4)]), favour)
            if choice.chance < _PART_CHANCE and choice.sources != whole.sources:
                choice = replace(choice, outcome=Outcome.NOTHING, entries=(), rule="nothing is near enough")
            choices.append(choice)
        drawn = {source for choice in choices for source in choice.sources}
        unanswered = len(choices) > 2 and any(not choice.sources for choice in choices)
        return choices if drawn - set(whole.sources) or (drawn and unanswered) else []

    def _without_topic(self, ask: Ask, topic: Topic, *, among_others: bool, first: bool) -> list[Choice]:
        finder, language = self.finder, self.finder.language
        text, wording = finder.spelled(ask.text), finder.wording(ask)
        outcome = self.small_talk.outcome_of(text)
        sweeping = language.has("everything", text) or language.has("catch_all", text)
        has_context = bool(self.small_talk.topic_words(f"{ask.subject} {ask.background}"))
        specific = (
            wording.wants_record or language.has("refers_back", text) or language.has("one_paper", text)
        )
        if among_others and not (
            language.has("catch_all", text) or (specific and outcome is Outcome.CATCH_ALL)
        ):
            return []  # "please fill in the table" says how to answer, and asks nothing
        if not sweeping and outcome in (Outcome.CATCH_ALL, Outcome.TOO_BROAD):
            again = language.has("look_up", text) or wording.on_record or language.has("doubt", text)
            if again and first and not has_context and (rechecked := self._again(ask, wording)):
                return rechecked
            asks = specific or wording.personal or wording.opinion or language.starts("wh", text)
            if (
                outcome is Outcome.CATCH_ALL
                and asks
                and (has_context or (topic.text and specific) or language.has("one_paper", text))
            ):
                choice = finder.find(ask, wording, Topic() if has_context else topic)
                repeats = among_others and set(choice.sources) <= set(topic.sources)
                return [] if repeats and not wording.figure else [choice]
        if outcome is Outcome.CATCH_ALL and not among_others:
            # "What's wrong?" has no topic word, and may still be just what a memory line answers.
            choice = finder.search(ask.text, finder.query(ask, Wording(opinion=True)))
            if choice.outcome is Outcome.MEMORY and not self.small_talk.in_other_words(choice, text):
                return [replace(choice, kind="catch-all")]
        return [] if among_others and not sweeping else [no_topic(ask.text, outcome)]

    def _again(self, ask: Ask, wording: Wording) -> list[Choice]:
        """ "Can you check?" looks up what was last asked, and "are you sure?" only asks it again."""
        last = self._last_findings()
        unchecked = [finding for finding in last if not finding.excerpts]
        checking = wording.look_up or wording.on_record
        choices = []
        for finding in (unchecked if checking else ()) or last:
            beliefs = " ".join(belief.says for belief in finding.beliefs)[:CONTEXT_CHARS]
            before = self._earlier_topic(skip_last=True) if self.finder.leans(finding.question) else Topic()
            asked = Ask(finding.question, subject=beliefs, background=before.text)
            own = self.finder.wording(Ask(finding.question))
            own = (
                replace(own, look_up=True, opinion=False, personal=False, yes_or_no=False, rough=False)
                if checking
                else own
            )
            choice = self.finder.search(
                ask.text,
                self.finder.query(asked, own),
                dict.fromkeys(finding.sources, 0 if checking and finding.beliefs else 5),
            )
            choices.append(replace(choice, rule=f"goes back to the last question; {choice.rule}"))
            if len(last) > 1:
                choices[-1] = replace(choices[-1], question=finding.question)
        return choices

    def _about_something(self) -> list[list[Finding]]:
        """The findings of the last few exchanges, oldest first, leaving out thanks and the like."""
        turns = self.earlier[-_TURNS_REMEMBERED - 1 :]
        return [
            found for turn in turns if (found := [f for f in turn.findings if f.outcome in _ABOUT_SOMETHING])
        ]

    def _last_findings(self) -> list[Finding]:
        return (self._about_something() or [[]])[-1]

    def _earlier_topic(self, *, skip_last: bool = False) -> Topic:
        turns = self._about_something()[: -1 if skip_last else None]
        questions: list[str] = []
        for finding in [finding for findings in turns for finding in findings][: -_TURNS_REMEMBERED - 2 : -1]:
            if self.small_talk.topic_words(finding.question):
                questions.insert(0, finding.question[-CONTEXT_CHARS:])
            if not self.finder.leans(finding.question):
                break
        sources = [
            source for findings in turns[-1:] for finding in findings[-5:] for source in finding.sources
        ]
        return Topic(" ".join(questions)[: 2 * CONTEXT_CHARS], tuple(sources))

    def _with_one_catch_all(self, choices: list[Choice]) -> list[Choice]:
        """A catch-all gets the next memory lines that haven't been said, once a message."""
        kept: list[Choice] = []
        seen: set[Outcome] = set()
        for choice in choices:
            if choice.outcome in (Outcome.CATCH_ALL, Outcome.TOO_BROAD, Outcome.GREETING, Outcome.THANKS):
                if choice.outcome in seen:
                    continue
                seen.add(choice.outcome)
            if choice.outcome is Outcome.CATCH_ALL:
                said = {s for turn in self.earlier for finding in turn.findings for s in finding.sources}
                said.update(source for each in choices for source in each.sources)
                entries = self.finder.holdings.index.entries
                unsaid = [
                    e for e in entries if isinstance(e.item, Memory) and e.item.sure and e.source not in said
                ]
                choice = replace(choice, entries=tuple(unsaid[:CATCH_ALL_LINES]))
            kept.append(choice)
        return kept
