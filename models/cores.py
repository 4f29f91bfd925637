"""Shares a process's cores among the passes of all its encoders."""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

_CROWDED_S = 0.25

Result = TypeVar("Result")


class Cores:
    """A lone pass runs on its caller's thread. Under load, passes queue for one thread a core.

    Those threads go from one pass straight to the next. Callers that took turns on a semaphore would leave a core idle
    at each hand-over, until the next had been woken and had got the GIL.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self._workers = ThreadPoolExecutor(count, thread_name_prefix="pass")
        self._in_use, self._crowded_until = threading.Lock(), 0.0

    def run(self, alone: Callable[[], Result], crowded: Callable[[], Result]) -> Result:
        if not self._in_use.acquire(blocking=False):
            self._crowded_until = time.monotonic() + _CROWDED_S
            return self._workers.submit(crowded).result()
        try:
            return self._workers.submit(crowded).result() if time.monotonic() < self._crowded_until else alone()
        finally:
            self._in_use.release()


@cache
def process_cores() -> Cores:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return Cores(1 if os.environ.get("OMP_NUM_THREADS") == "1" else usable)
