"""The worlds and asks that the embedder and the reranker learn from, worded as the router searches them."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from talks import Mark, MarkedMessage, language_of, read_talks, read_workplace
from texts import Item

from counterparts.router.keyless.entry import content_of
from counterparts.router.lang import Language, load_language, words_of

MISPOINTED = 0.08  # the share of asks that are given a subject that isn't theirs
RESTATED = 0.25


@dataclass(frozen=True)
class Question:
    text: str
    answers: Sequence[str]
    near: Sequence[str] = ()
    is_cue: bool = False  # a source of the other kind may answer it too


@dataclass(frozen=True)
class World:
    texts: dict[str, list[str]]  # by source
    cues: Mapping[str, Sequence[str]]
    language: Language
    talks: Sequence[Sequence[MarkedMessage]] = ()
    opening: str = ""

    def asks(self) -> Iterator[Question]:
        for talk in self.talks:
            for number, message in enumerate(talk):
                before = " ".join([self.opening, *(each.text for each in talk[:number][-2:])])
                for mark in message.asks:
                    yield Question(
                        _as_searched(mark, message, before, self.language), mark.answers, mark.near
                    )

    @cached_property
    def holders(self) -> Counter[str]:
        """How many sources hold each term."""
        texts = (" ".join([*texts, *self.cues[source]]) for source, texts in self.texts.items())
        return Counter(term for text in texts for term in set(self.language.terms(text)))


def played_world(name: str) -> World:
    place, language = read_workplace(name), language_of(name)
    texts = {item.source: content_of(item, language)[2] for item in (*place.memories, *place.records)}
    cues = {source: [language.bare(cue) for cue in place.cues.get(source, ())] for source in texts}
    return World(texts, cues, language, read_talks(name), place.opening)


def unplayed_world(items: Sequence[Item]) -> World:
    english = load_language("en")
    sources = {f"{'memory' if item.is_belief else 'record'}:{n}": item for n, item in enumerate(items)}
    cues = {source: list(map(english.bare, item.questions)) for source, item in sources.items()}
    return World({source: [item.text] for source, item in sources.items()}, cues, english)


def _as_searched(mark: Mark, message: MarkedMessage, before: str, language: Language) -> str:
    """The ask with the words that the tagger should point at, or now and then as its writer restated it."""
    words = language.bare(message.text[mark.start : mark.end])
    if not mark.meaning:
        earlier = language.topic_words(f"{before} {message.text[: mark.start]}")[-12:]
        if earlier and random.random() < MISPOINTED:
            return f"{words.rstrip('?.')} {' '.join(random.sample(earlier, min(2, len(earlier))))}?"
        return words + "?" * (random.random() < 0.5 and words[-1].isalnum())
    around = set(language.terms(f"{before} {message.text}")).difference(language.terms(words))
    subject = [word for word in words_of(mark.meaning) if language.stem(word) in around]
    if not subject or random.random() < RESTATED:
        return language.bare(mark.meaning)
    return f"{words.rstrip('?.')} {' '.join(subject[:6])}?"
