"""Episodes at a glance, a page at a time."""

import datetime
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Table, func, select, tuple_

from counterparts.store.rows import is_closed
from counterparts.store.store import Store
from counterparts.store.tables import episodes, exchanges, faults, moment


@dataclass(frozen=True)
class EpisodeSummary:
    id: str
    world: str
    created_at: datetime.datetime
    expires_at: datetime.datetime | None
    closed: bool  # or expired
    date: datetime.date | None
    exchanges: int
    faults: int  # recovered or not


def _count(table: Table) -> Any:
    return select(func.count()).where(table.c.episode_id == episodes.c.id).scalar_subquery().label(table.name)


_SUMMARIES = select(episodes, _count(exchanges), _count(faults))


def list_episodes(
    store: Store, limit: int, after: str | None = None, world: str | None = None
) -> list[EpisodeSummary]:
    """Newest first, from the one that follows the id `after`. A late page costs no more than the first."""
    query = _SUMMARIES.order_by(episodes.c.created_at.desc(), episodes.c.id.desc()).limit(limit)
    if world is not None:
        query = query.where(episodes.c.world == world.encode(errors="replace").decode().replace("\0", "?"))
    if after is not None:
        last = store.episode(after)
        query = query.where(tuple_(episodes.c.created_at, episodes.c.id) < (last.created_at, last.id))
    with store.database.reading() as connection:
        return [_summary(row) for row in connection.execute(query)]


def summary_of(store: Store, episode_id: str) -> EpisodeSummary:
    with store.database.reading() as connection:
        return _summary(connection.execute(_SUMMARIES.where(episodes.c.id == episode_id)).one())


def has_token(store: Store, episode_id: str) -> bool:
    with store.database.reading() as connection:
        return connection.scalar(select(episodes.c.token_hash).where(episodes.c.id == episode_id)) is not None


def sidecar_episodes(store: Store, limit: int) -> list[str]:
    with store.database.reading() as connection:
        return list(connection.scalars(select(episodes.c.id).where(episodes.c.sidecar).limit(limit)))


def _summary(row: Any) -> EpisodeSummary:
    return EpisodeSummary(
        id=row.id,
        world=row.world,
        created_at=moment(row.created_at),
        expires_at=None if row.expires_at is None else moment(row.expires_at),
        closed=is_closed(row),
        date=row.business_date,
        exchanges=row.exchanges,
        faults=row.faults,
    )
