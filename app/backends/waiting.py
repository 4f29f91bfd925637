"""Keeps the turns that wait on a slow back end from holding up any other."""

import threading
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from cache_store.errors import BusyError

step_aside: ContextVar[Callable[[], object]] = ContextVar("step_aside", default=lambda: None)
"""Set by whoever queues turns. A turn calls it when it starts to wait, and its place goes to the next in the queue."""


class WaitingRooms:
    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = threading.Lock()
        self._waiting: Counter[Hashable] = Counter()

    @contextmanager
    def enter(self, room: Hashable) -> Iterator[None]:
        with self._lock:
            if self._waiting[room] >= self._size:
                raise BusyError(f"{self._size} calls are already waiting for this back end")
            self._waiting[room] += 1
        try:
            step_aside.get()()
            yield
        finally:
            with self._lock:
                self._waiting -= Counter([room])
