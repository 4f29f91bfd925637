"""What a turn needs from the world outside it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol, runtime_checkable

from app.dialog.calls import ApiCall, ApiResult
from app.language.values import LiveService
from app.wording.speech import Speech, Wording
from models.types import Reading, Retrieved, TrackerInput


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    now: datetime
    """The user's wall clock, with no time zone."""
    services: frozenset[str] | None = None
    context: Mapping[str, str] = field(default_factory=dict)


class Catalog(Protocol):
    """One version of the cache, with everything disabled left out."""

    @property
    def version(self) -> int: ...

    @property
    def names(self) -> Collection[str]:
        """The services that have an intent in service, oldest first."""

    def get(self, name: str) -> LiveService | None: ...

    def search(
        self, query: str, top_n: int, services: Collection[str] | None = None, per_service: int | None = None
    ) -> list[Retrieved]: ...


class Backend(Protocol):
    def __call__(self, call: ApiCall) -> ApiResult: ...


class Engine(Protocol):
    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]: ...

    def word(self, speech: Speech) -> Wording: ...


@runtime_checkable
class PreparesServices(Protocol):
    """An engine with work to do when the cache changes, before any turn sees the change."""

    def prepare(self, service: LiveService) -> None: ...
