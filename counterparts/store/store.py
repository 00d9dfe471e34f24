"""What the episode reads and writes. Each method is one transaction."""

import datetime
import hashlib
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from types import SimpleNamespace
from typing import Any, Protocol

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import bindparam, case, insert, or_, select, update

from counterparts.errors import StoreUnavailable, UnknownEpisode
from counterparts.exchange import Answer, Exchange, Reply, Status
from counterparts.messages import message_digest
from counterparts.store.batches import Batches
from counterparts.store.database import Conflict, Database
from counterparts.store.faults import Faults, NewFault, met_faults
from counterparts.store.tables import EpisodeRow, actions, episodes, exchanges, faults, moment, replays
from counterparts.transcript import Action, Transcript

ANSWER_JSON = TypeAdapter(Answer)
RECENT_ANSWERS = 1000

_NewExchange = tuple[dict[str, Any], dict[str, Any] | None]  # its row, and its replay's where it is fresh

_ADD_EXCHANGE, _ADD_REPLAY = insert(exchanges), insert(replays)
_WITH_TOKEN = select(episodes).where(episodes.c.token_hash == bindparam("token_hash"))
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
    created_at: float


@dataclass(frozen=True)
class Conversation:
    """Where one person's conversation stands, without its texts."""

    episode: EpisodeState
    statuses: tuple[tuple[str, datetime.date | None], ...]  # of each exchange, with its business date
    last_replay_key: str
    repeated: Exchange | None  # the exchange that already has this request key


class Watcher(Protocol):
    def exchange_saved(self, world: str, status: str, replayed: bool, fresh: Answer | None) -> None: ...

    def fault_met(self, fault: NewFault) -> None: ...


class Store:
    def __init__(self, address: str | None, *, create: bool = True) -> None:
        self.database = Database(address, create=create)
        self.faults = Faults(self.database)
        self.watcher: Watcher | None = None
        self._recent: dict[str, Answer] = {}
        self._new_exchanges = Batches[_NewExchange](partial(self.database.run, self._insert_exchanges))

    def ping(self) -> None:
        with self.database.reading() as connection:
            connection.execute(_EPISODE, {"id": ""}).all()

    def close(self) -> None:
        with suppress(StoreUnavailable):
            self.faults.save()
        self.database.close()

    def add_episode(self, episode: EpisodeRow) -> None:
        with self.database.transaction() as connection:
            connection.execute(insert(episodes), episode.model_dump())

    def episode(self, episode_id: str) -> EpisodeState:
        with self.database.reading() as connection:
            row = (
                connection.execute(_EPISODE, {"id": episode_id}).first() if episode_id.isprintable() else None
            )
        return _state(row, episode_id)

    def episode_with_token(self, token_hash: str) -> EpisodeState | None:
        with self.database.reading() as connection:
            row = connection.execute(_WITH_TOKEN, {"token_hash": token_hash}).first()
        return None if row is None else _state(row, row.id)

    def mark_sidecar(self, episode_id: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(update(episodes).where(episodes.c.id == episode_id).values(sidecar=True))

    def take_turn(self, episode_id: str, per_minute: int) -> float:
        """Count a request and give 0, or the seconds until one is allowed. A minute's worth may burst."""
        now, step, used_until = time.time(), 60 / per_minute, episodes.c.rate_used_until
        latest, this_one = now + 60 - step + 1e-4, episodes.c.id == episode_id
        later = case((used_until > now, used_until), else_=now) + step
        with self.database.transaction() as connection:
            counted = update(episodes).where(this_one, used_until <= latest).values(rate_used_until=later)
            if connection.execute(counted).rowcount:
                return 0
            return max(float(connection.scalar(select(used_until).where(this_one)) or 0) - latest, 0.001)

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
        with self.database.reading() as connection:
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
        with self.database.reading() as connection:
            rows = connection.execute(_ANSWERED, {"id": episode_id, "person": person}).all()
        return [_exchange(row) for row in rows]

    def replay(self, key: str) -> Answer | None:
        with self.database.reading() as connection:
            saved = connection.scalar(_REPLAY, {"key": key})
        return None if saved is None else _answer(saved)

    async def saved_answer(self, key: str) -> Answer | None:
        """`replay`, from memory where it was read lately: a saved answer never changes."""
        if (answer := self._recent.get(key)) is None and (
            answer := await self.database.run(self.replay, key)
        ):
            if len(self._recent) >= RECENT_ANSWERS:
                self._recent.clear()
            self._recent[key] = answer
        return answer

    async def add_exchange(self, exchange: dict[str, Any], world: str, fresh: Answer | None = None) -> None:
        """Raise Conflict where another writer has taken the position, the request key or the replay key."""
        key, replay = exchange["replay_key"], None
        if fresh:
            replay = {"key": key, "world": world, "answer": ANSWER_JSON.dump_json(fresh).decode()}
        try:
            await self._new_exchanges.add((exchange | {"created_at": time.time()}, replay))
        except Conflict:
            self._recent.pop(key, None)  # it may have been deleted from the store
            raise
        if self.watcher:
            self.watcher.exchange_saved(world, exchange["status"], exchange["replayed"], fresh)

    def _insert_exchanges(self, batch: Sequence[_NewExchange]) -> None:
        """Every worker inserts in one order, so that none deadlocks with another."""
        fresh = sorted((replay for _, replay in batch if replay), key=itemgetter("key"))
        rows = sorted((row for row, _ in batch), key=itemgetter("episode_id", "person"))
        with self.database.transaction() as connection:
            if fresh:
                connection.execute(_ADD_REPLAY, fresh)
            connection.execute(_ADD_EXCHANGE, rows)

    def add_action(self, action: dict[str, Any]) -> Action:
        """Raise Conflict where another writer has taken the position or the request key."""
        with self.database.transaction() as connection:
            connection.execute(insert(actions), action)
        return _action(SimpleNamespace(**action))

    def requested_action(self, episode_id: str, request_key: str) -> Action | None:
        wanted = select(actions).where(
            actions.c.episode_id == episode_id, actions.c.request_key == request_key
        )
        with self.database.reading() as connection:
            row = connection.execute(wanted).first()
        return None if row is None else _action(row)

    def note_fault(
        self, episode_id: str, person: str, message: str, cause: str, request_key: str | None = None
    ) -> None:
        """In memory, until `faults.save`. Reading a transcript saves it too, and so does closing."""
        fault = NewFault(episode_id, person, message_digest(message), request_key, cause, time.time())
        self.faults.note(fault)
        if self.watcher:
            self.watcher.fault_met(fault)

    def transcript(self, episode_id: str) -> Transcript:
        self.faults.save()
        state = self.episode(episode_id)
        in_order = _EXCHANGES.order_by(exchanges.c.created_at, exchanges.c.position)
        with self.database.reading() as connection:
            met = connection.execute(select(faults).where(faults.c.episode_id == episode_id)).all()
            done = connection.execute(select(actions).where(actions.c.episode_id == episode_id)).all()
            rows = connection.execute(in_order, {"id": episode_id}).all()
        return Transcript(
            map(_exchange, _by_position_within_person(list(rows))),
            id=state.id,
            world=state.world,
            world_digest=state.world_digest,
            date=state.date,
            closed=state.closed,
            faults=met_faults(met, rows, done),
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
    return EpisodeState(
        row.id, row.world, row.world_digest, row.business_date, is_closed(row), row.created_at
    )


def hash_of_token(token: str) -> str:
    """All that is stored of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_closed(episode_row: Any) -> bool:
    expired = episode_row.expires_at is not None and episode_row.expires_at <= time.time()
    return expired or episode_row.closed_at is not None


def _answer(saved: str) -> Answer:
    try:
        return ANSWER_JSON.validate_json(saved)
    except ValidationError:
        raise StoreUnavailable("a saved reply in the store is damaged") from None


def _exchange(row: Any) -> Exchange:
    answer = _answer(row.answer) if row.answer else None
    reply = answer.reply(replayed=row.replayed) if answer else Reply(row.away_text or "", Status(row.status))
    return Exchange(
        row.person, row.message, reply, row.address, row.business_date, moment(row.created_at), answer
    )


def _action(row: Any) -> Action:
    arguments = tuple(json.loads(row.arguments))
    return Action(arguments, row.output, row.exit_code, row.business_date, moment(row.created_at))
