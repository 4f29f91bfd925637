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


class ActKind(StrEnum):
    """What the assistant does. The comments say what `Act.slot` and `Act.values` hold."""

    REQUEST = auto()  # a slot; values to choose from, or the one value proposed
    CONFIRM = auto()  # a slot and its value, one act for each parameter; no slot if there are none
    OFFER = auto()  # a slot and its value in the result on offer
    INFORM = auto()  # a slot and its value, in answer to a question
    INFORM_COUNT = auto()  # the number of results
    OFFER_INTENT = auto()  # an intent's name
    NOTIFY_SUCCESS = auto()
    NOTIFY_FAILURE = auto()
    REQ_MORE = auto()
    GOODBYE = auto()
    # SGD has none of the acts below.
    ALSO_FOUND = auto()  # a slot and its values in the results that follow the one on offer
    RESUMED = auto()  # the conversation goes back to this intent
    NO_RESULTS = auto()  # a slot searched on and its value, one act each; no slot if there are none
    NO_MORE_RESULTS = auto()
    NO_ANSWER = auto()  # a slot that was asked about and is not known
    INVALID_VALUE = auto()  # a slot and what the user said, which the slot does not allow
    UNKNOWN_NAME = auto()  # a slot and what the user said, which the rows lack
    PAST_DATE = auto()  # a slot and the date, which has gone by
    CLARIFY_VALUE = auto()  # a slot and the canonical values that may have been meant
    CLARIFY_INTENT = auto()  # descriptions of the jobs that may have been meant
    NOTIFY_UNKNOWN = auto()  # the transaction was sent and its outcome is not known
    NOT_CONNECTED = auto()  # the intent has no back end
    UNAVAILABLE = auto()  # the task under way was disabled
    NEEDS_CONTEXT = auto()  # a trusted slot that the caller did not supply
    ALREADY_DONE = auto()  # this transaction has just run with these values
    WOULD_BE_ANOTHER = auto()  # a change to a transaction that has run makes a second one
    DECLINED = auto()  # nothing was run; asks what to change
    POSTPONED = auto()  # nothing was run; it can be asked for again
    NOTHING_PENDING = auto()  # a yes with nothing to say yes to
    CANCELLED = auto()
    CANNOT_UNDO = auto()  # a transaction that has run cannot be cancelled from here
    RESTARTED = auto()
    GREET = auto()
    WELCOME = auto()  # answers thanks
    IDENTITY = auto()  # says that it is an automated assistant
    CAPABILITIES = auto()  # descriptions of some live intents; none if nothing is live
    OUT_OF_SCOPE = auto()
    NOT_UNDERSTOOD = auto()
    HANDOFF = auto()


@dataclass(frozen=True, slots=True)
class Act:
    kind: ActKind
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
    last_acts: tuple[Act, ...] = ()
    """The assistant's last turn, whichever service it spoke for."""
    has_floor: bool = False
    """Whether `last_acts` were spoken for this service."""
    intent: str | None = None
    filled: Mapping[str, str] = field(default_factory=dict)
    system_values: Mapping[str, str] = field(default_factory=dict)
    """The value that the assistant last gave for each slot."""
    put_forward: Mapping[str, ActKind] = field(default_factory=dict)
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
