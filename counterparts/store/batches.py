"""Work that is ready at the same moment shares one trip to the database, and one wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from counterparts.errors import StoreUnavailable

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_BATCH = 200


class Batches(Generic[Item, Result]):
    """Nobody waits for a batch to fill, and none joins one that has begun. All in it get its result."""

    def __init__(self, work: Callable[[Sequence[Item]], Awaitable[Result]]) -> None:
        self._work = work
        self._waiting: dict[asyncio.AbstractEventLoop, list[tuple[Item, asyncio.Future[Result]]]] = {}
        self._workers: set[asyncio.Task[None]] = set()

    async def add(self, item: Item) -> Result:
        loop = asyncio.get_running_loop()
        done: asyncio.Future[Result] = loop.create_future()
        if loop in self._waiting:
            self._waiting[loop].append((item, done))
        else:
            self._waiting[loop] = [(item, done)]
            self._workers.add(worker := loop.create_task(self._do_waiting(loop)))
            worker.add_done_callback(self._workers.discard)
        return await done

    async def _do_waiting(self, loop: asyncio.AbstractEventLoop) -> None:
        waiting = self._waiting[loop]
        try:
            await asyncio.sleep(0)
            while batch := waiting[:MAX_BATCH]:
                await self._do_batch(batch)
                del waiting[: len(batch)]
        finally:
            for _, done in self._waiting.pop(loop):  # some are left only where the loop is closing
                done.cancel()

    async def _do_batch(self, batch: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        try:
            result = await self._work([item for item, _ in batch])
        except Exception as failure:
            if len(batch) > 1 and not isinstance(failure, StoreUnavailable):
                # One item's conflict must not fail the others, so halve until it stands alone.
                await self._do_batch(batch[: len(batch) // 2])
                await self._do_batch(batch[len(batch) // 2 :])
                return
            for _, done in batch:
                if not done.done():  # or its caller was cancelled
                    done.set_exception(StoreUnavailable(*failure.args) if len(batch) > 1 else failure)
        else:
            for _, done in batch:
                if not done.done():
                    done.set_result(result)
