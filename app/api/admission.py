"""The queue of turns."""

import asyncio
import contextvars
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from typing import TypeVar
from weakref import WeakValueDictionary

from app.backends.waiting import step_aside
from cache_store.embedded import still_locked
from cache_store.errors import BusyError
from cache_store.live import LOCK_WAIT_S

Result = TypeVar("Result")


class Admission:
    """A turn holds one of the `places` only while it works: not behind its own conversation, or on a back end."""

    def __init__(self, places: int, size: int) -> None:
        self.admitted = 0
        self._size = size
        self._places = asyncio.Semaphore(places)
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="turn")
        self._conversations: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, conversation: str | None, turn: Callable[[], Result]) -> Result:
        """Refuses at once when the queue is full. A turn that has begun finishes even if its client has left."""
        if self.admitted >= self._size:
            raise BusyError(f"{self.admitted} turns are already running or queued")
        self.admitted += 1
        try:
            async with self._in_order(conversation) if conversation else nullcontext():
                return await self._in_a_place(turn)
        finally:
            self.admitted -= 1

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    @asynccontextmanager
    async def _in_order(self, conversation: str) -> AsyncIterator[None]:
        lock = self._conversations.setdefault(conversation, asyncio.Lock())
        try:
            async with asyncio.timeout(LOCK_WAIT_S):
                await lock.acquire()
        except TimeoutError:
            raise still_locked("conversation") from None
        try:
            yield
        finally:
            lock.release()

    async def _in_a_place(self, turn: Callable[[], Result]) -> Result:
        await self._places.acquire()
        loop, context, is_held = asyncio.get_running_loop(), contextvars.copy_context(), True

        def leave() -> None:
            nonlocal is_held
            if is_held:
                is_held = False
                self._places.release()

        context.run(step_aside.set, lambda: loop.call_soon_threadsafe(leave))
        try:
            return await loop.run_in_executor(self._threads, context.run, turn)
        finally:
            leave()
