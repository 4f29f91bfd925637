"""Times the stages of a turn."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class Stopwatch:
    def __init__(self) -> None:
        self.timings_ms: dict[str, float] = {}

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Time spent in a stage within this one counts only for that stage."""
        started, counted_ms = time.perf_counter(), sum(self.timings_ms.values())
        yield
        within_ms = sum(self.timings_ms.values()) - counted_ms
        self.timings_ms[name] = self.timings_ms.get(name, 0.0) + (time.perf_counter() - started) * 1000 - within_ms
