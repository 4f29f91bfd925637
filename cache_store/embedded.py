"""The live cache of a single process."""

import threading
from collections import OrderedDict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from weakref import WeakValueDictionary

from cache_store.errors import BusyError
from cache_store.live import LOCK_WAIT_S
from cache_store.records import CachedService


class NamedLocks:
    """A lock for each name, kept only while someone holds or awaits it."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    @contextmanager
    def hold(self, name: str, wait_s: float) -> Iterator[None]:
        with self._guard:
            lock = self._locks.setdefault(name, threading.Lock())
        if not lock.acquire(timeout=wait_s):
            raise still_locked(name)
        try:
            yield
        finally:
            lock.release()


def still_locked(name: str) -> BusyError:
    return BusyError(f"an earlier request for this {name.partition(':')[0]} is still running")


class EmbeddedCache:
    def __init__(self, max_wordings: int = 20_000) -> None:
        self._guard = threading.Lock()
        self._locks = NamedLocks()
        self._version = 0
        self._services: dict[str, CachedService] = {}
        self._wordings: OrderedDict[str, str] = OrderedDict()
        self._max_wordings = max_wordings

    def version(self) -> int:
        return self._version

    def describe(self) -> str:
        return "this process's memory"

    def check_writable(self) -> None:
        """Memory always is."""

    def publish(self, version: int, services: Collection[CachedService], deleted: Collection[str] = ()) -> None:
        with self._guard:
            self._services.update((service.record.name, service) for service in services)
            for name in deleted:
                self._services.pop(name, None)
            self._version = max(self._version, version)

    def revisions(self) -> dict[str, str]:
        with self._guard:
            return {name: service.record.revision for name, service in self._services.items()}

    def fetch(self, revisions: Mapping[str, str]) -> dict[str, CachedService]:
        held = ((name, self._services.get(name)) for name in revisions)
        return {name: service for name, service in held if service and service.record.revision == revisions[name]}

    @contextmanager
    def lock(self, name: str, wait_s: float = LOCK_WAIT_S) -> Iterator[None]:
        with self._locks.hold(name, wait_s):
            yield

    def get(self, key: str) -> str | None:
        with self._guard:
            if key in self._wordings:
                self._wordings.move_to_end(key)
            return self._wordings.get(key)

    def set(self, key: str, text: str) -> None:
        with self._guard:
            self._wordings[key] = text
            if len(self._wordings) > self._max_wordings:
                self._wordings.popitem(last=False)

    def close(self) -> None:
        self._services.clear()
