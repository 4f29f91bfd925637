"""Where checked wording is kept, so that a warm turn decodes nothing."""

from typing import Protocol


class WordingCache(Protocol):
    """Keys are short hashes of all that the text depends on, so nothing needs invalidating and anything may be lost."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...
