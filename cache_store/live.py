"""The live cache that turns are served from. SQL is the record, so anything here may be lost."""

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from cache_store.records import CachedService

LOCK_WAIT_S = 30.0


class LiveCache(Protocol):
    """Any method but `close` raises `UnavailableError` when the cache cannot be reached."""

    def version(self) -> int:
        """The highest version published, or 0. A hint only: it lags SQL after a crash or a flush."""

    def describe(self) -> str:
        """Its kind and version. Raises `InvalidError` for a set-up that is not supported."""

    def check_writable(self) -> None: ...

    def publish(self, version: int, services: Collection[CachedService], deleted: Collection[str] = ()) -> None: ...

    def revisions(self) -> dict[str, str]:
        """The revision held of each service."""

    def fetch(self, revisions: Mapping[str, str]) -> dict[str, CachedService]:
        """Of the services named, those held at exactly the revision asked for."""

    def lock(self, name: str, wait_s: float = LOCK_WAIT_S) -> AbstractContextManager[None]:
        """Raises `BusyError` after waiting. A lock can be lost, so writes made under it are also fenced in SQL."""

    def get(self, key: str) -> str | None:
        """Generated wording."""

    def set(self, key: str, text: str) -> None: ...

    def close(self) -> None: ...
