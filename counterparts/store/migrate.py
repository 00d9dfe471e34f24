"""Bring a store up to date, safely when several workers start together."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from counterparts.errors import SettingsError

VERSION_TABLE = "counterparts_version"
MIGRATIONS = Path(__file__).parent / "migrations"
REVISIONS = sorted(path.name[1:5] for path in (MIGRATIONS / "versions").glob("r[0-9]*.py"))
_POSTGRES_LOCK = 0x636F756E74  # any number that all workers share
_upgrading = threading.Lock()  # Alembic keeps the running migration in a global


def migrate(connection: Connection) -> None:
    if _revision(connection) == REVISIONS[-1]:
        return
    # Alembic takes a fifth of a second to import, which an up-to-date store never pays.
    from alembic import command
    from alembic.config import Config

    connection.rollback()
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("BEGIN")
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRES_LOCK})
    _revision(connection)  # a newer release may have had the lock before us
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _upgrading:
        command.upgrade(config, "head")
    connection.commit()


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision is not None and revision not in REVISIONS:
        raise SettingsError(
            f"the store was written by a newer release (its schema is {revision}, ours {REVISIONS[-1]}). "
            "It was left untouched; upgrade Counterparts to open it."
        )
    return revision
