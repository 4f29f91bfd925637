"""What the dialog knows of the world outside it, and what it may ask of it."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall, Sent
from cache_store.schema import Intent, Service, SlotType


@dataclass(frozen=True)
class Profile:
    """A live service, with what its rows and the English of its schema tell about it."""

    schema: Service
    types: Mapping[str, SlotType]
    columns: frozenset[str] = frozenset()
    checked: frozenset[str] = frozenset()
    """The slots whose names the rows list."""
    sensitive: frozenset[str] = frozenset()
    identifying: frozenset[str] = frozenset()
    """The slots that say who the user is, or which of their records is meant."""
    titles: frozenset[str] = frozenset()
    details: frozenset[str] = frozenset()
    """Slots that are told only on request."""
    stock: frozenset[str] = frozenset()
    bookings: frozenset[str] = frozenset()
    """The intents that are held to the rows."""
    undoing: frozenset[str] = frozenset()
    """The intents that cancel something."""
    ahead: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For an intent, the dates that may not lie in the past."""
    rank: Callable[[str, str], tuple[float, str]] = lambda slot, value: (float(value), "")
    """Where a slot's value sorts."""

    def title(self, intent: str) -> str:
        return self.schema.intent[intent].description or intent

    def is_catalogue(self, intent: Intent) -> bool:
        """Whether it searches among things to choose from, as opposed to fetching one record by its key."""
        keys = (SlotType.CODE, SlotType.EMAIL, SlotType.PHONE)
        return not intent.is_transactional and not any(self.types[name] in keys for name in intent.required_slots)

    def product(self, intent: Intent) -> str:
        """The slot that says what a basket's line is."""
        return next((name for name in intent.item_slots if self.types[name] is not SlotType.NUMBER), "")

    def catalogue(self, slot: str) -> Intent | None:
        """A search of the loaded rows that returns the slot."""
        searches = (one for one in self.schema.intents if self.is_catalogue(one) and not one.backend)
        return next((one for one in searches if slot in one.result_slots and slot in self.columns), None)

    def must_exist(self, slot: str) -> bool:
        """Whether a transaction needs the slot's value to be in the rows. A record's old address binds no new one."""
        listed = any(slot in intent.result_slots for intent in self.schema.intents if self.is_catalogue(intent))
        return slot in self.checked and (listed or self.types[slot] == SlotType.CODE)

    def sequel(self, search: Intent) -> Intent | None:
        """The intent that a result of this search most plainly leads to, which is never a cancellation."""

        def fit(other: Intent) -> tuple[float, bool]:
            needed = set(other.required_slots)
            given = needed & {*search.result_slots, *search.parameters}
            follows = given and (other.is_transactional or given - set(search.parameters))
            return (len(given) - 0.01 * len(needed - given) if follows else 0.0), other.is_transactional

        others = (one for one in self.schema.intents if one.name not in (search.name, *self.undoing))
        return max((other for other in others if fit(other)[0] > 0), key=fit, default=None)


@dataclass(frozen=True)
class World:
    profile: Callable[[str], Profile | None]
    now: datetime
    context: Mapping[str, str] = field(default_factory=dict)
    sent: Sequence[Sent] = ()
    missing_context: Callable[[str, str], Sequence[str]] = lambda service, intent: ()
    capabilities: Callable[[], Act] = lambda: Act(ActKind.CAPABILITIES)

    def title(self, service: str, job: str) -> str:
        profile = self.profile(service)
        return profile.title(job) if profile and job in profile.schema.intent else job


@dataclass(frozen=True)
class Peek:
    """A search on the side, which is answered with an `ApiResult` and not reported as the turn's call."""

    call: ApiCall


@dataclass(frozen=True)
class Check:
    """Answered with the `Quote` for a transaction that has not been made."""

    call: ApiCall


@dataclass(frozen=True)
class Survey:
    """Answered with a `Tally`."""

    call: ApiCall
    slot: str


Request = ApiCall | Peek | Check | Survey
Outcome = TypeVar("Outcome")
Steps = Generator[Request, Any, Outcome]
"""Logic that yields what it needs and is sent the answer."""
