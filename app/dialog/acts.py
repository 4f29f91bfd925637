"""What the assistant does in a reply, before it is put into words."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field


class ActKind(StrEnum):
    """The comments say what `Act.slot` and `Act.values` hold. A `job` is an intent's description, or else its name."""

    REQUEST = auto()  # a slot, with its `item` in a basket; values to choose from, or the one value proposed
    CONFIRM = auto()  # a slot and its value or list, one act for each parameter of each `item`; no slot if none
    OFFER = auto()  # a slot and its value in the result on offer
    INFORM = auto()  # a slot and its value, in answer to a question
    INFORM_COUNT = auto()  # the number of results
    OFFER_INTENT = auto()  # an intent's name
    NOTIFY_SUCCESS = auto()
    NOTIFY_FAILURE = auto()
    REQ_MORE = auto()
    GOODBYE = auto()
    # SGD has none of the acts below.

    # Results
    ALSO_FOUND = auto()  # a slot and its values in the results that follow the one on offer
    NO_RESULTS = auto()  # a slot searched on and its values, one act each; `detail` is <, <=, >, >=, not or words
    RELAX = auto()  # a slot, or none for the words, and how many results there are without it; asks to show them
    NO_MORE_RESULTS = auto()
    NO_ANSWER = auto()  # a slot that was asked about and is not known; none if no slot holds what was asked
    NOT_CHECKED = auto()  # a slot that the user constrained and the data cannot check; none for the words
    LIST_VALUES = auto()  # a slot and its distinct values among the results; `detail` is their number, if more
    COUNT_VALUES = auto()  # a slot and how many distinct values it has among the results
    IN_STOCK = auto()  # a slot and those of its values of which some are left
    SOLD_OUT = auto()  # a slot and those of its values of which nothing is left
    COMPARE = auto()  # first a slot and the names compared; then each slot that differs, with a value for each name
    ANSWER = auto()  # an FAQ's answer, word for word
    CLARIFY_QUESTION = auto()  # the FAQ's questions that may have been meant

    # Values
    INVALID_VALUE = auto()  # a slot and what the user said; `detail` is the resolver's problem
    UNKNOWN_NAME = auto()  # a slot and what the user said, which the rows lack
    PAST_DATE = auto()  # a slot and the date or time, which has gone by
    CLARIFY_VALUE = auto()  # a slot and the canonical values that may have been meant
    REQUIRED = auto()  # a slot that the user would skip or does not know, and that the task cannot do without
    UNDONE = auto()  # the last change of values was taken back
    NOTHING_TO_UNDO = auto()

    # Bookings
    PRICE = auto()  # the slot of prices and the price of an `item`; with no item, the total. Part of a read-back
    REFERENCE = auto()  # the reference of the booking just made
    NO_ROW = auto()  # slots and values that no row has together, one act each
    FULL = auto()  # slots and values with too little left, one act each; `detail` is what is left, if anything
    NEAREST = auto()  # a slot and a value that is free; acts with one `item` are one alternative. Asks which
    BOOKING = auto()  # a slot and its values in a booking, `reference` and `status` too; one `item` a booking
    LINE = auto()  # a slot and its value in an `item` of the basket that was booked
    NO_BOOKING = auto()  # none has that reference, or the user has none

    # Transactions
    REASON = auto()  # the back end's own words on an outcome
    NOTIFY_UNKNOWN = auto()  # the transaction was sent, now or earlier, and its outcome is not known
    UNSETTLED = auto()  # a job: an earlier request for it may have gone through, so another could be a duplicate
    WENT_THROUGH = auto()  # a job: an earlier request for it succeeded
    DID_NOT_GO_THROUGH = auto()  # a job: an earlier request for it failed
    NOTHING_SENT = auto()  # asked what became of a transaction, when none was sent
    ALREADY_DONE = auto()  # this transaction has just run with these values
    WOULD_BE_ANOTHER = auto()  # a change to a transaction that has run makes a second one
    STANDS = auto()  # what was booked or sent earlier stays as it was
    DECLINED = auto()  # nothing was run; asks what to change
    WHAT_TO_CHANGE = auto()  # asks what is to be different in a booking
    POSTPONED = auto()  # nothing was run; it can be asked for again
    NEEDS_YES = auto()  # only a clear yes will do for the read-back that follows
    NOTHING_PENDING = auto()  # a yes with nothing to say yes to
    CANCELLED = auto()  # the task was dropped before anything was sent, or was never started
    CANNOT_UNDO = auto()  # a transaction that has run cannot be cancelled from here
    NOT_CONNECTED = auto()  # the intent has no back end
    NEEDS_CONTEXT = auto()  # a trusted slot that the caller did not supply

    # The conversation
    CLARIFY_INTENT = auto()  # the jobs that may have been meant
    UNAVAILABLE = auto()  # a job, or a slot, that is disabled; neither for the task under way
    QUEUED = auto()  # the jobs that were asked for too, and come after this one
    NEXT_UP = auto()  # a job that is waiting; asks whether to go on to it
    RESUMED = auto()  # the conversation goes back to this intent; `detail` is next for one that was queued
    RESTARTED = auto()
    GREET = auto()
    WELCOME = auto()  # answers thanks
    IDENTITY = auto()  # says that it is an automated assistant
    CAPABILITIES = auto()  # some live jobs; none if nothing is live. `detail` is answers if there is an FAQ
    OUT_OF_SCOPE = auto()
    NOT_UNDERSTOOD = auto()
    STUCK = auto()  # after several misses: a person has been asked for, and "cancel" leaves the task
    HANDOFF = auto()


@dataclass(frozen=True, slots=True)
class Act:
    kind: ActKind
    slot: str = ""
    values: tuple[str, ...] = ()
    item: Annotated[int | None, Field(exclude_if=lambda item: item is None)] = None
    detail: Annotated[str, Field(exclude_if=lambda detail: not detail)] = ""
