"""Transactions on SQLite or PostgreSQL, with their failures as faults."""

import asyncio
import os
import random
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, TypeVar

from sqlalchemy import Connection, Table, exc
from sqlalchemy.dialects import postgresql, sqlite

from counterparts.errors import SettingsError, StoreUnavailable
from counterparts.store import engines
from counterparts.store.migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 30.0  # for a locked file, or a server that doesn't answer
_HURRIED_SECONDS = 0.005  # the longest that an event loop is held up by a lock
_DEADLOCK = "40P01"

_hurried = ContextVar("hurried", default=False)


class Conflict(Exception):
    """Another writer got there first. Nothing of the transaction was saved."""


class _Locked(StoreUnavailable):
    """Another connection holds the SQLite file."""


class Database:
    def __init__(self, address: str | None, *, create: bool = True) -> None:
        url = engines.url_of(address)
        self.is_sqlite, self.file = url.drivername == "sqlite", engines.file_of(url)
        self.in_memory = self.is_sqlite and not self.file
        self.name = url.set(drivername=url.get_backend_name(), query={}).render_as_string(hide_password=True)
        if self.file and not create and not self.file.exists():
            raise SettingsError(f"there is no store at {self.file}; --store names another")
        self._engine = engines.sqlite_engine(url) if self.is_sqlite else engines.postgres_engine(url)
        self._kept: Connection | None = None
        self._last_answer = 0.0
        self._start_in_this_process()
        try:
            with self.reading() as connection:
                migrate(connection)
            if self.is_sqlite:
                self._set_up_sqlite()
        except BaseException:
            self.close()
            raise

    def _start_in_this_process(self) -> None:
        self._process = os.getpid()
        self._turn = threading.Lock()  # on SQLite's one connection
        self._threads = ThreadPoolExecutor(engines.POSTGRES_CONNECTIONS, thread_name_prefix="store")

    def _notice_fork(self) -> None:
        """A child must not use its parent's connections. A store in memory is its own copy."""
        if self._process != os.getpid():
            self._start_in_this_process()
            if not self.in_memory:
                # Held on to, since letting go would roll back whatever the parent was writing.
                self._inherited, self._kept = self._kept, None
                self._engine.dispose(close=False)
            if self.is_sqlite:
                self._set_up_sqlite()

    def _set_up_sqlite(self) -> None:
        """A change of journal doesn't wait for a lock by itself."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                with self.reading() as connection:
                    return engines.set_up_sqlite(connection)
            except _Locked:
                if time.monotonic() > deadline:
                    raise
                time.sleep(random.uniform(0.01, 0.1))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Each statement stands alone."""
        self._notice_fork()
        try:
            with self._connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError, exc.DisconnectionError) as error:
            raise self._ours(error) from None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All that is written is saved, or none of it."""
        with self.reading() as connection:
            if not self.is_sqlite:  # sqlite3 begins by itself, at the first write
                connection.exec_driver_sql("BEGIN")
            yield connection
            connection.commit()

    def _connect(self) -> AbstractContextManager[Connection]:
        return self._sqlite_turn() if self.is_sqlite else self._engine.connect()

    @contextmanager
    def _sqlite_turn(self) -> Iterator[Connection]:
        seconds = _HURRIED_SECONDS if _hurried.get() else PATIENCE_SECONDS
        if not self._turn.acquire(timeout=seconds):
            raise _Locked(f"the store {self.name} can't be used: database is locked")
        try:
            # Kept open: to take it from the pool and give it back costs as much as a query.
            connection = self._kept = self._kept or self._engine.connect()
            if connection.info.get("patience") != seconds:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={seconds * 1000:.0f}")
                connection.info["patience"] = seconds
            try:
                yield connection
            except BaseException:
                connection.rollback()
                connection.connection.rollback()  # a COMMIT that found the file locked leaves it open
                raise
        finally:
            self._turn.release()

    def _ours(self, error: Exception) -> Exception:
        original = getattr(error, "orig", error)
        if isinstance(error, exc.IntegrityError) or getattr(original, "sqlstate", None) == _DEADLOCK:
            return Conflict()
        locked = getattr(original, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
        cause = str(original).strip().partition("\n")[0]
        return (_Locked if locked else StoreUnavailable)(f"the store {self.name} can't be used: {cause}")

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do store work from a coroutine. It may be started again, so it must write in one transaction."""
        call = partial(work, *args, **kwargs)
        return await (self._run_here(call) if self.is_sqlite else self._run_in_thread(call))

    async def _run_here(self, call: Callable[[], T]) -> T:
        """SQLite answers faster than a thread can be woken. Only a wait for its lock is left to the loop."""
        started = time.monotonic()
        while True:
            hurry = _hurried.set(True)
            try:
                return call()
            except _Locked as locked:
                if (waited := time.monotonic() - started) > PATIENCE_SECONDS:
                    raise StoreUnavailable(*locked.args) from None
            finally:
                _hurried.reset(hurry)
            await asyncio.sleep(random.uniform(0, min(waited, 1)))

    async def _run_in_thread(self, call: Callable[[], T]) -> T:
        """A wait for a free thread is no fault for as long as the server is answering others."""
        self._notice_fork()
        asked, began = time.monotonic(), 0.0

        def work() -> T:
            nonlocal began
            began = time.monotonic()
            result = call()
            self._last_answer = time.monotonic()
            return result

        future = asyncio.get_running_loop().run_in_executor(self._threads, work)
        try:
            while not future.done():
                left = max(asked, began or self._last_answer) + PATIENCE_SECONDS - time.monotonic()
                if left <= 0:
                    raise StoreUnavailable(f"the store {self.name} gave no answer in {PATIENCE_SECONDS:g} s")
                await asyncio.wait([future], timeout=left)
            return future.result()
        finally:
            future.cancel()

    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def close(self) -> None:
        with self._turn:
            ours = self._process == os.getpid()
            if self._kept and ours:
                self._kept.close()
            self._kept = None
            self._engine.dispose(close=ours)
