"""Take turns by key, across threads and event loops."""

import asyncio
import threading
from collections import deque
from collections.abc import AsyncIterator, Hashable
from concurrent.futures import Future
from contextlib import asynccontextmanager

from counterparts.errors import Fault


class Queues:
    """First come, first served. With `share_faults`, a fault fails all who wait for the same key."""

    def __init__(self, *, share_faults: bool = False) -> None:
        self._share_faults = share_faults
        self._guard = threading.Lock()
        self._waiting: dict[Hashable, deque[Future[Fault | None]]] = {}

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        ticket: Future[Fault | None] = Future()
        with self._guard:
            queue = self._waiting.setdefault(key, deque())
            queue.append(ticket)
            first = len(queue) == 1
        fault = None
        try:
            if not first and (earlier := await asyncio.wrap_future(ticket)):
                raise type(earlier)(*earlier.args)
            yield
        except Fault as error:
            fault = error if self._share_faults else None
            raise
        finally:
            self._leave(key, ticket, fault)

    def _leave(self, key: Hashable, ticket: Future[Fault | None], fault: Fault | None) -> None:
        with self._guard:
            queue = self._waiting[key]
            held_the_turn = queue[0] is ticket
            queue.remove(ticket)
            if not queue:
                del self._waiting[key]
            # A waiter that was cancelled meanwhile hands the turn on as it leaves.
            elif held_the_turn and queue[0].set_running_or_notify_cancel():
                queue[0].set_result(fault)
