"""Where checked wording is kept, so that a warm turn decodes nothing."""

from collections import OrderedDict
from typing import Protocol


class WordingCache(Protocol):
    """Keys are short hashes of all that the text depends on, so nothing needs invalidating and anything may be lost."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...


class MemoryWordingCache:
    """For one process. Once full it forgets the oldest sentence."""

    def __init__(self, capacity: int = 50_000) -> None:
        self._capacity = capacity
        self._sentences: OrderedDict[str, str] = OrderedDict()

    def get(self, key: str) -> str | None:
        return self._sentences.get(key)

    def set(self, key: str, text: str) -> None:
        self._sentences[key] = text
        if len(self._sentences) > self._capacity:
            self._sentences.popitem(last=False)
