"""What the episode reads and writes. Each method is one transaction."""

import datetime
import json
import time
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Table, bindparam, func, insert, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite

from counterparts.errors import UnknownEpisode
from counterparts.exchange import Answer, Exchange, Reply, Status
from counterparts.messages import message_digest
from counterparts.store.database import Database
from counterparts.store.tables import ActionRow, EpisodeRow, ExchangeRow, FaultRow, ReplayRow, metadata
from counterparts.transcript import Action, MetFault, Transcript

episodes, replays, exchanges, faults, actions = (
    metadata.tables[str(row.__tablename__)]
    for row in (EpisodeRow, ReplayRow, ExchangeRow, FaultRow, ActionRow)
)

ANSWER_JSON = TypeAdapter(Answer)
MAX_FAULTS = 100  # kept for one episode

_EPISODE = select(episodes).where(episodes.c.id == bindparam("id"))
_REPLAY = select(replays.c.answer).where(replays.c.key == bindparam("key"))
_EXCHANGES = (
    select(exchanges, replays.c.answer).outerjoin(replays).where(exchanges.c.episode_id == bindparam("id"))
)
_ANSWERED = _EXCHANGES.where(
    exchanges.c.person == bindparam("person"), exchanges.c.status == Status.ANSWERED.value
).order_by(exchanges.c.position)
_REQUESTED = _EXCHANGES.where(exchanges.c.request_key == bindparam("request_key"))
_CONVERSATION = (
    select(
        episodes,
        exchanges.c.person,
        exchanges.c.request_key,
        exchanges.c.status,
        exchanges.c.replay_key,
        exchanges.c.business_date.label("sent_on"),
    )
    .outerjoin(
        exchanges,
        (exchanges.c.episode_id == episodes.c.id)
        & or_(exchanges.c.person == bindparam("person"), exchanges.c.request_key == bindparam("request_key")),
    )
    .where(episodes.c.id == bindparam("id"))
    .order_by(exchanges.c.position)
)


@dataclass(frozen=True)
class EpisodeState:
    id: str
    world: str
    world_digest: str
    date: datetime.date | None
    closed: bool  # or expired


@dataclass(frozen=True)
class Conversation:
    """Where one person's conversation stands, without its texts."""

    episode: EpisodeState
    statuses: tuple[tuple[str, datetime.date | None], ...]  # of each exchange, with its business date
    last_replay_key: str
    repeated: Exchange | None  # the exchange that already has this request key


class Store:
    def __init__(self, address: str | None) -> None:
        self.database = Database(address)

    def add_episode(self, episode: EpisodeRow) -> None:
        with self.database.transaction() as connection:
            connection.execute(insert(episodes), episode.model_dump())

    def episode(self, episode_id: str) -> EpisodeState:
        with self.database.transaction() as connection:
            row = (
                connection.execute(_EPISODE, {"id": episode_id}).first() if episode_id.isprintable() else None
            )
        return _state(row, episode_id)

    def close_episode(self, episode_id: str) -> None:
        still_open = (episodes.c.id == episode_id) & episodes.c.closed_at.is_(None)
        with self.database.transaction() as connection:
            connection.execute(update(episodes).where(still_open).values(closed_at=time.time()))

    def advance(self, episode_id: str, day: datetime.date) -> bool:
        """False where the episode is already past that date."""
        not_past = episodes.c.business_date.is_(None) | (episodes.c.business_date <= day)
        with self.database.transaction() as connection:
            change = update(episodes).where(episodes.c.id == episode_id, not_past).values(business_date=day)
            return connection.execute(change).rowcount == 1

    def conversation(self, episode_id: str, person: str, request_key: str | None) -> Conversation:
        wanted = {"id": episode_id, "person": person, "request_key": request_key}
        with self.database.transaction() as connection:
            rows = connection.execute(_CONVERSATION, wanted).all()
            repeated = None
            if request_key is not None and any(row.request_key == request_key for row in rows):
                repeated = _exchange(connection.execute(_REQUESTED, wanted).one())
        own = [row for row in rows if row.person == person]
        return Conversation(
            episode=_state(rows[0] if rows else None, episode_id),
            statuses=tuple((row.status, row.sent_on) for row in own),
            last_replay_key=next((row.replay_key for row in reversed(own) if row.replay_key), ""),
            repeated=repeated,
        )

    def answered(self, episode_id: str, person: str) -> list[Exchange]:
        with self.database.transaction() as connection:
            rows = connection.execute(_ANSWERED, {"id": episode_id, "person": person}).all()
        return [_exchange(row) for row in rows]

    def replay(self, key: str) -> Answer | None:
        with self.database.transaction() as connection:
            saved = connection.scalar(_REPLAY, {"key": key})
        return None if saved is None else ANSWER_JSON.validate_json(saved)

    def add_exchange(self, exchange: dict[str, Any], world: str, fresh: Answer | None = None) -> None:
        """Raise Conflict where another writer has taken the position, the request key or the replay key."""
        with self.database.transaction() as connection:
            if fresh:
                answer = ANSWER_JSON.dump_json(fresh).decode()
                connection.execute(
                    insert(replays), {"key": exchange["replay_key"], "world": world, "answer": answer}
                )
            connection.execute(insert(exchanges), exchange | {"created_at": time.time()})

    def add_fault(self, episode_id: str, person: str, message: str, cause: str) -> None:
        latest = {"cause": cause.replace("\0", ""), "created_at": time.time()}
        row = {"episode_id": episode_id, "person": person, "message_digest": message_digest(message)}
        with self.database.transaction() as connection:
            kept = connection.scalar(select(func.count()).where(faults.c.episode_id == episode_id)) or 0
            if kept >= MAX_FAULTS:
                row |= {"person": "", "message_digest": ""}  # one row for all the rest, never recovered
            upsert = self.upsert(faults).values(row | latest)
            connection.execute(upsert.on_conflict_do_update(index_elements=list(row), set_=latest))

    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        return sqlite.insert(table) if self.database.is_sqlite else postgresql.insert(table)

    def transcript(self, episode_id: str) -> Transcript:
        state = self.episode(episode_id)
        in_order = _EXCHANGES.order_by(exchanges.c.created_at, exchanges.c.position)
        with self.database.transaction() as connection:
            met = connection.execute(select(faults).where(faults.c.episode_id == episode_id)).all()
            done = connection.execute(select(actions).where(actions.c.episode_id == episode_id)).all()
            rows = connection.execute(in_order, {"id": episode_id}).all()
        delivered = {(row.person, message_digest(row.message)): row.created_at for row in rows} if met else {}
        return Transcript(
            map(_exchange, _by_position_within_person(list(rows))),
            id=state.id,
            world=state.world,
            world_digest=state.world_digest,
            date=state.date,
            closed=state.closed,
            faults=[
                MetFault(
                    to=row.person,
                    cause=row.cause,
                    at=_moment(row.created_at),
                    recovered=delivered.get((row.person, row.message_digest), 0) >= row.created_at,
                )
                for row in sorted(met, key=lambda row: row.created_at)
            ],
            actions=[_action(row) for row in sorted(done, key=lambda row: row.position)],
        )


def _by_position_within_person(rows: list[Any]) -> list[Any]:
    """Clocks order the conversations among each other, but two machines' clocks can't reorder one."""
    waiting: dict[str, list[Any]] = {}
    for row in sorted(rows, key=lambda row: -row.position):
        waiting.setdefault(row.person, []).append(row)
    return [waiting[row.person].pop() for row in rows]


def _state(row: Any, episode_id: str) -> EpisodeState:
    if row is None:
        raise UnknownEpisode(f"the store holds no episode {episode_id[:80]!r}")
    closed = row.closed_at is not None or (row.expires_at is not None and row.expires_at <= time.time())
    return EpisodeState(row.id, row.world, row.world_digest, row.business_date, closed)


def _exchange(row: Any) -> Exchange:
    answer = ANSWER_JSON.validate_json(row.answer) if row.answer else None
    reply = answer.reply(replayed=row.replayed) if answer else Reply(row.away_text or "", Status(row.status))
    return Exchange(
        row.person, row.message, reply, row.address, row.business_date, _moment(row.created_at), answer
    )


def _action(row: Any) -> Action:
    arguments = tuple(json.loads(row.arguments))
    return Action(arguments, row.output, row.exit_code, row.business_date, _moment(row.created_at))


def _moment(seconds: float) -> datetime.datetime:
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC)
