"""What the assistant does in a reply, before it is put into words."""

from dataclasses import dataclass
from enum import StrEnum, auto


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
