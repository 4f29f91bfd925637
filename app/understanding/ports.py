"""What a turn needs from the world outside it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol, runtime_checkable

from app.dialog.calls import ApiCall, ApiResult, Quote, Sent, Tally
from app.language.values import LiveService
from app.wording.speech import Speech, Wording
from cache_store.records import ServiceRecord
from models.found import Jobs, Query, Verdict
from models.types import Reading, TrackerInput


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    now: datetime
    """The user's wall clock, with no time zone."""
    services: frozenset[str] | None = None
    context: Mapping[str, str] = field(default_factory=dict)


class Catalog(Protocol):
    """One version of the cache. Only `record` has what is disabled."""

    @property
    def names(self) -> Collection[str]:
        """The services in service, oldest first."""

    def get(self, name: str) -> LiveService | None: ...

    def record(self, name: str) -> ServiceRecord: ...

    def query(self, text: str) -> Query: ...

    def jobs(self, query: Query, services: Collection[str] | None, top_n: int) -> Jobs: ...

    def answers(self, query: Query, services: Collection[str] | None = None) -> Verdict: ...


class Backend(Protocol):
    """The rows, the ledger and the operator's systems, as one conversation may see them."""

    def __call__(self, call: ApiCall) -> ApiResult: ...

    def quote(self, call: ApiCall) -> Quote: ...

    def tally(self, call: ApiCall, slot: str) -> Tally | None: ...

    def sent(self) -> Sequence[Sent]: ...

    def missing_context(self, service: str, intent: str) -> Sequence[str]: ...

    def booking(self, reference: str) -> ApiCall | None: ...

    def bookings(self) -> Mapping[str, ApiCall]: ...


Track = Callable[[Sequence[TrackerInput]], list[Reading]]


class Engine(Protocol):
    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]: ...

    def word(self, speech: Speech) -> Wording: ...


@runtime_checkable
class PreparesServices(Protocol):
    """An engine with work to do when the cache changes, before any turn sees the change."""

    def prepare(self, service: LiveService) -> None: ...
