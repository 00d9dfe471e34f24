"""Each person's router, built when first needed and run off the event loop."""

import asyncio
import contextvars
import datetime
import os
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from counterparts._util.digest import digest_of
from counterparts.errors import PromptRefused
from counterparts.llm.failures import public_address
from counterparts.llm.models import Models
from counterparts.llm.prompts import render
from counterparts.llm.reasoning import without_reasoning
from counterparts.router.catalogue import Catalogue
from counterparts.router.embedding.embedder import load_embedder
from counterparts.router.keyless.english import load_english
from counterparts.router.lang import Language, load_language, tell_language
from counterparts.router.router import Router
from counterparts.settings import Settings
from counterparts.spec.person import Person
from counterparts.spec.world_files import WorldFiles
from counterparts.types.finding import Finding, Turn

_MOST_READER_TOKENS = 3000


@cache
def _threads(count: int, _process: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(count, thread_name_prefix="routing")


class ReaderCall:
    """The model reader's one call. The catalogue is in the system message, which providers cache."""

    def __init__(self, models: Models, model: str, api_base: str | None) -> None:
        self.fingerprint = digest_of(model, public_address(api_base or ""))
        self._models, self._model, self._api_base = models, model, api_base

    def __call__(self, catalogue: str, conversation: str, schema: Mapping[str, Any]) -> str:
        try:
            answer = self._models.complete_blocking(
                [
                    {"role": "system", "content": render("reader_system", catalogue=catalogue)},
                    {"role": "user", "content": conversation},
                ],
                model=self._model,
                api_base=self._api_base,
                purpose="reader",
                max_tokens=min(300 + len(conversation), _MOST_READER_TOKENS),
                schema=schema,
                cache_system=True,
            )
        except PromptRefused:
            return ""
        return "" if answer.cut_off else without_reasoning(answer.text)

    async def check(self) -> None:
        await self._models.check(self._model, self._api_base)


class Routers:
    def __init__(self, files: WorldFiles, settings: Settings, models: Models) -> None:
        self._files, self._embedding_model = files, settings.embedding_model
        self.reader = (
            ReaderCall(models, settings.reader, settings.reader_api_base) if settings.reader else None
        )
        # Routing is work for a core, unless a reader makes it a wait for a model.
        self._thread_count = settings.max_concurrent_calls if self.reader else min(os.cpu_count() or 1, 8)
        self._building = threading.Lock()
        self._built: dict[str, Router] = {}
        self._languages: dict[str, Language] = {}

    @property
    def fingerprint(self) -> str:
        return digest_of(
            load_embedder(self._embedding_model).fingerprint, self.reader.fingerprint if self.reader else ""
        )

    def of(self, person: Person) -> Router:
        with self._building:
            if person.card.id not in self._built:
                catalogue = Catalogue(
                    person.memories,
                    person.records,
                    person.cues,
                    self._language(person),
                    opening=person.card.opening,
                    records_per_message=self._files.records_per_message,
                    nearest=self._files.nearest,
                )
                english = load_english(self._embedding_model) if catalogue.language.code == "en" else None
                embedder = load_embedder(self._embedding_model)
                self._built[person.card.id] = Router(catalogue, embedder, english, self.reader)
            return self._built[person.card.id]

    def language_of(self, person: Person) -> str:
        return self._language(person).code

    def prepare(self) -> None:
        """Build them all now, so that no first message waits."""
        for person in self._files.people.values():
            if person.card.ever_answers:
                self.of(person).prepare()

    async def route(
        self, person: Person, message: str, earlier: Sequence[Turn], today: datetime.date | None
    ) -> tuple[Finding, ...]:
        def work() -> tuple[Finding, ...]:
            return self.of(person).route(message, earlier, person.hidden_on(today))

        threads = _threads(self._thread_count, os.getpid())
        return await asyncio.get_running_loop().run_in_executor(threads, contextvars.copy_context().run, work)

    def _language(self, person: Person) -> Language:
        if self._files.language:
            return load_language(self._files.language)
        if person.card.id not in self._languages:
            written = [person.card.opening, *(memory.says for memory in person.memories)]
            written += [passage.text for record in person.records for passage in record.passages[:5]]
            self._languages[person.card.id] = tell_language(written)
        return self._languages[person.card.id]
