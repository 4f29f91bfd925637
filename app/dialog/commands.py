"""What a message asks for: the closed set of commands between language and logic."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from app.dialog.acts import Act
from app.dialog.calls import ApiCall, Bound, Order, Value

Action = Literal["look_up", "change", "cancel"]


@dataclass(frozen=True, kw_only=True)
class Command:
    span: tuple[int, int] | None = None
    """The characters of the message that gave it, where only some did."""
    source: Literal["model", "rule"] = "model"


@dataclass(frozen=True)
class Start(Command):
    """Starts a task, or returns to the open one for this job. The commands that follow are for that task."""

    service: str
    intent: str
    again: bool = False
    """With the values of the last one."""
    queued: bool = False
    """A further request in the same message, to be taken after those before it."""


@dataclass(frozen=True)
class Amend(Command):
    """Starts a task about a booking that has been made. Without `booking`, its reference is asked for."""

    service: str
    intent: str
    action: Action
    reference: str = ""
    booking: ApiCall | None = None
    choices: tuple[str, ...] = ()
    """The references that may have been meant."""


@dataclass(frozen=True)
class Set(Command):
    """Several values are a list's, or else alternatives in a search."""

    slot: str
    value: Value
    item: int | None = None
    """A basket's line. One past the last adds a line."""
    unit: str = ""
    recalled: bool = False
    """It comes from earlier in the conversation, so it only fills a gap."""


@dataclass(frozen=True)
class Add(Set):
    """Adds to a list, or to the alternatives."""


@dataclass(frozen=True)
class Remove(Set):
    """Takes a value off a list, or rules it out. With no slot, it takes a line out of the basket."""


@dataclass(frozen=True)
class Adjust(Set):
    """The value was given relative to the old one."""


@dataclass(frozen=True)
class Clear(Command):
    """The user wants another value, and has not said which."""

    slot: str


@dataclass(frozen=True)
class Reject(Command):
    """A value that the guard turned down."""

    problem: Act


@dataclass(frozen=True)
class Refine(Command):
    bounds: tuple[Bound, ...] = ()
    order: Order | None = None
    words: tuple[str, ...] = ()
    relative: bool = False
    """The bounds are from the result on offer, which stays on offer if nothing is within them."""


@dataclass(frozen=True)
class Select(Command):
    """Takes the result on offer, or the one at `position`, counted from 0, or from the end if negative."""

    position: int | None = None
    slots: tuple[str, ...] = ()
    """Those whose values the user takes from it."""


@dataclass(frozen=True)
class Next(Command):
    """Asks for another result."""


@dataclass(frozen=True)
class Ask(Command):
    """With no slots, a question that no slot answers, or in the form `all` a request for all that is known."""

    slots: tuple[str, ...] = ()
    form: Literal["value", "all", "list", "count"] = "value"


@dataclass(frozen=True)
class Compare(Command):
    slot: str = ""
    names: tuple[str, ...] = ()
    """Left out, the first results."""


@dataclass(frozen=True)
class Answer(Command):
    """An FAQ's answer, or when unsure only the questions that may have been meant."""

    questions: tuple[str, ...]
    answer: str = ""
    service: str = ""


@dataclass(frozen=True)
class Consent(Command):
    """Only the guard issues it."""

    call: ApiCall


@dataclass(frozen=True)
class Clarify(Command):
    jobs: tuple[str, ...]
    intents: tuple[tuple[str, str], ...] = ()
    """Each job's service and intent."""


@dataclass(frozen=True)
class Unavailable(Command):
    """A request for a job, or a value for a slot, that is disabled."""

    job: str = ""
    slot: str = ""


@dataclass(frozen=True)
class Miss(Command):
    """Nothing was understood."""

    nearest: tuple[str, ...] = ()
    """The jobs that came closest."""


class Move(StrEnum):
    AFFIRM = auto()
    DENY = auto()
    POSTPONE = auto()
    CANCEL = auto()
    REFRAIN = auto()  # a request not to do something that is not under way
    UNDO = auto()
    RESUME = auto()
    SKIP = auto()
    ASK_OUTCOME = auto()
    RETRY = auto()
    GREET = auto()
    THANK = auto()
    GOODBYE = auto()
    HELP = auto()
    REPEAT = auto()
    ASK_IDENTITY = auto()
    HANDOFF = auto()
    RESTART = auto()


@dataclass(frozen=True)
class Talk(Command):
    """A move in the conversation that carries no value."""

    move: Move
    confidence: float = 1.0
