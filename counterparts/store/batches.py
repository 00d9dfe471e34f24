"""Writes that are ready at the same moment share one commit, and so one wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from counterparts.errors import StoreUnavailable

T = TypeVar("T")

MAX_BATCH = 200


class Batches(Generic[T]):
    """Nobody waits for a batch to fill, and each caller returns only once its own item is committed."""

    def __init__(self, write: Callable[[Sequence[T]], Awaitable[None]]) -> None:
        self._write = write
        self._waiting: dict[asyncio.AbstractEventLoop, list[tuple[T, asyncio.Future[None]]]] = {}
        self._writers: set[asyncio.Task[None]] = set()

    async def add(self, item: T) -> None:
        loop = asyncio.get_running_loop()
        saved: asyncio.Future[None] = loop.create_future()
        if loop in self._waiting:
            self._waiting[loop].append((item, saved))
        else:
            self._waiting[loop] = [(item, saved)]
            self._writers.add(writer := loop.create_task(self._write_waiting(loop)))
            writer.add_done_callback(self._writers.discard)
        await saved

    async def _write_waiting(self, loop: asyncio.AbstractEventLoop) -> None:
        waiting = self._waiting[loop]
        try:
            await asyncio.sleep(0)
            while batch := waiting[:MAX_BATCH]:
                await self._write_batch(batch)
                del waiting[: len(batch)]
        finally:
            for _, saved in self._waiting.pop(loop):  # some are left only where the loop is closing
                saved.cancel()

    async def _write_batch(self, batch: list[tuple[T, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            await self._write([item for item, _ in batch])
        except Exception as error:
            failure = error
        if failure and len(batch) > 1 and not isinstance(failure, StoreUnavailable):
            # One item's conflict must not fail the others, so halve until it stands alone.
            await self._write_batch(batch[: len(batch) // 2])
            await self._write_batch(batch[len(batch) // 2 :])
            return
        for _, saved in batch:
            if saved.done():  # its caller was cancelled
                continue
            if failure:
                saved.set_exception(StoreUnavailable(*failure.args) if len(batch) > 1 else failure)
            else:
                saved.set_result(None)
