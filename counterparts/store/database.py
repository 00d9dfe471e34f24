"""Connections to SQLite or PostgreSQL, with their failures as faults."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, StaticPool, Table, create_engine, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from counterparts.errors import SettingsError, StoreUnavailable
from counterparts.store.migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")

SQLITE_BUSY_SECONDS = 30


class Conflict(Exception):
    """Another writer got there first. Nothing of the transaction was saved."""


class Database:
    def __init__(self, address: str | None) -> None:
        url = _url(address)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.in_memory = self.is_sqlite and url.database in (None, "", ":memory:")
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self._engine = _sqlite(url) if self.is_sqlite else _postgres(url)
        # SQLite has one connection for the process, which threads take in turn.
        self._turn: AbstractContextManager[object] = threading.Lock() if self.is_sqlite else nullcontext()
        try:
            with self.transaction() as connection:
                migrate(connection)
                if self.is_sqlite and _wal_is_safe(sqlite3.sqlite_version_info):
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        except BaseException:
            self.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._turn, self._engine.connect() as connection:
                yield connection
                connection.commit()
        except exc.IntegrityError as error:
            raise Conflict from error
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
            raise StoreUnavailable(f"the store {self.name} can't be used: {cause}") from None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """SQLite answers faster than a thread can be woken; a server is waited for in one."""
        return work(*args, **kwargs) if self.is_sqlite else await asyncio.to_thread(work, *args, **kwargs)

    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def close(self) -> None:
        self._engine.dispose()


def _url(address: str | None) -> URL:
    if address is None:
        return make_url("sqlite://")
    if "://" not in address:
        return URL.create("sqlite", database=str(Path(address).expanduser()))
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("sqlite", "postgres", "postgresql"):
        raise SettingsError("`store` must be a file, sqlite:///FILE or postgresql://USER@HOST/DATABASE")
    return url.set(drivername="sqlite" if url.get_backend_name() == "sqlite" else "postgresql+psycopg")


def _sqlite(url: URL) -> Engine:
    if url.database and url.database != ":memory:":
        try:
            Path(url.database).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreUnavailable(f"the store {url.database} can't be made: {error.strerror}") from None
    options = {"check_same_thread": False, "timeout": SQLITE_BUSY_SECONDS}
    return create_engine(url, poolclass=StaticPool, connect_args=options, hide_parameters=True)


def _postgres(url: URL) -> Engine:
    try:
        return create_engine(
            url, pool_pre_ping=True, connect_args={"connect_timeout": 5}, hide_parameters=True
        )
    except ImportError:
        raise SettingsError(
            'PostgreSQL needs its driver: in the project\'s folder, pip install ".[postgres]"'
        ) from None


def _wal_is_safe(version: tuple[int, ...]) -> bool:
    """Before these versions, WAL could lose a commit when two connections wrote and checkpointed at once."""
    return version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45)
