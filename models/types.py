"""What the models read and return. Importing this loads no model library."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from cache_store.schema import Service, SlotType


class UserAct(StrEnum):
    INFORM_INTENT = auto()
    INFORM = auto()
    REQUEST = auto()
    AFFIRM = auto()
    NEGATE = auto()
    AFFIRM_INTENT = auto()
    NEGATE_INTENT = auto()
    SELECT = auto()
    REQUEST_ALTS = auto()
    THANK_YOU = auto()
    GOODBYE = auto()
    # SGD has none of the acts below.
    GREET = auto()
    HELP = auto()
    REPEAT = auto()
    CANCEL = auto()
    RESTART = auto()
    HANDOFF = auto()
    HEDGE = auto()
    POSTPONE = auto()
    RESUME = auto()
    ASK_IDENTITY = auto()
    UNDO = auto()
    SKIP = auto()
    ASK_OUTCOME = auto()
    RETRY = auto()
    LOOK_UP_BOOKING = auto()
    CHANGE_BOOKING = auto()
    CANCEL_BOOKING = auto()
    ADD = auto()  # to a basket or a list
    REMOVE = auto()
    LIST = auto()  # the values of the requested slots
    COUNT = auto()
    COMPARE = auto()
    ASK_GENERAL = auto()  # a question about the business, as in an FAQ


class SystemAct(StrEnum):
    """The assistant's acts, as SGD names them."""

    REQUEST = auto()
    CONFIRM = auto()
    OFFER = auto()
    INFORM = auto()
    INFORM_COUNT = auto()
    OFFER_INTENT = auto()
    NOTIFY_SUCCESS = auto()
    NOTIFY_FAILURE = auto()
    REQ_MORE = auto()
    GOODBYE = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Spoken:
    kind: SystemAct
    slot: str = ""
    values: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Mention:
    """Characters of the user's text that look like a value of some type."""

    start: int
    end: int
    type: SlotType
    slots: frozenset[str] = frozenset()
    """For a known name, the slots whose rows, categories or synonyms hold it."""


@dataclass(frozen=True, slots=True)
class Carried:
    """A value from another service, which the user may mean without saying it."""

    service: str
    slot: str
    value: str
    type: SlotType
    description: str = ""
    from_user: bool = True
    latest: bool = True
    """Whether its service is the one used most recently."""


@dataclass(frozen=True, slots=True)
class TrackerInput:
    """One user turn, as one candidate service sees it."""

    service: Service
    types: Mapping[str, SlotType]
    text: str
    mentions: tuple[Mention, ...] = ()
    last_acts: tuple[Spoken, ...] = ()
    """The assistant's last turn, whichever service it spoke for."""
    has_floor: bool = False
    """Whether `last_acts` were spoken for this service."""
    intent: str | None = None
    """The service's intent that is under way."""
    job: str | None = None
    """The intent whose parameters and result slots are read. With None, all of the service's slots."""
    filled: Mapping[str, str] = field(default_factory=dict)
    system_values: Mapping[str, str] = field(default_factory=dict)
    """The value that the assistant last gave for each slot."""
    put_forward: Mapping[str, SystemAct] = field(default_factory=dict)
    """For each of those values that the user may accept, the act that put it forward."""
    carried: tuple[Carried, ...] = ()
    history: tuple[str, ...] = ()
    """The latest utterances before this one, the user's and the assistant's by turns."""


class Source(StrEnum):
    SPAN = auto()  # the user's own words
    CATEGORY = auto()  # one of the slot's possible values
    SYSTEM = auto()
    CARRIED = auto()
    DONTCARE = auto()
    CLEARED = auto()  # the user wants another value and has not said which


@dataclass(frozen=True, slots=True)
class Update:
    slot: str
    source: Source
    value: str = ""
    span: tuple[int, int] | None = None
    confidence: float = 1.0
    excluded: bool = False
    """The user does not want this value."""
    item: int | None = None
    """For a slot of a basket, which of the message's items it describes, from 0."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What an engine understood of one turn, for one service."""

    service: str
    focus: float
    """The probability that the reply should come from this service."""
    involved: float
    """The probability that the turn concerns this service at all, if only to leave it."""
    intents: Mapping[str | None, float]
    acts: Mapping[UserAct, float]
    updates: tuple[Update, ...] = ()
    """A slot has several for alternatives, for the values of a list, and for the items of a basket."""
    requested: tuple[str, ...] = ()

    @property
    def intent(self) -> str | None:
        return max(self.intents, key=self.intents.__getitem__)

    def has(self, *acts: UserAct) -> bool:
        return any(self.acts.get(act, 0.0) >= 0.5 for act in acts)


@dataclass(frozen=True, slots=True)
class Retrieved:
    """A cache entry that the retriever found. An intent with no slots has one entry, with no slot."""

    service: str
    intent: str
    slot: str
    text: str
    score: float
