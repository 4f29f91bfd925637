"""What a conversation remembers between turns: a stack of tasks. Its size does not grow with their number."""

from collections.abc import Iterator
from enum import StrEnum, auto

from pydantic import BaseModel

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall, ApiResult, Bound, Item, Order, Row
from app.dialog.commands import Action

MAX_TASKS = 12
MAX_HISTORY = 12
REFERENCE = "reference"
_ASKS_FOR_A_SLOT = (ActKind.REQUEST, ActKind.CLARIFY_VALUE, ActKind.NEAREST)


class Phase(StrEnum):
    COLLECTING = auto()
    BROWSING = auto()
    CONFIRMING = auto()
    DECLINED = auto()  # refused, put off or failed: it takes a new value or a new request to raise it again
    SENT = auto()  # with no known outcome
    DONE = auto()


class Form(BaseModel):
    """What the user has asked for."""

    values: Item = {}
    items: list[Item] = []
    units: dict[str, str] = {}
    excluded: dict[str, tuple[str, ...]] = {}
    words: tuple[str, ...] = ()
    bounds: tuple[Bound, ...] = ()

    @classmethod
    def of(cls, call: ApiCall) -> "Form":
        return cls(values=call.arguments, items=[dict(item) for item in call.items])

    @property
    def row(self) -> Row:
        """The slots that have one value."""
        return {slot: value for slot, value in self.values.items() if isinstance(value, str)}

    def drop(self, slot: str) -> None:
        for held in (self.values, self.units, self.excluded):
            held.pop(slot, None)
        self.bounds = tuple(bound for bound in self.bounds if bound.slot != slot)


class Exchange(BaseModel):
    """A call that was made, and how far the user has gone through its results."""

    call: ApiCall
    result: ApiResult
    cursor: int = 0

    @property
    def row(self) -> Row:
        return self.result.rows[self.cursor] if self.result.rows else {}


class Task(BaseModel):
    id: int
    service: str
    intent: str
    action: Action | None = None
    """What it does to the booking of `intent` that has `reference`."""
    reference: str = ""
    phase: Phase = Phase.COLLECTING
    queued: bool = False
    follows: bool = False
    """It was started by a change to a transaction that has run, and that stands whatever becomes of this one."""
    form: Form = Form()
    earlier: list[Form] = []
    """The form before each of its latest changes."""
    reopened: Item = {}
    """Slots that the user wants to change, with what they held."""
    adopted: set[str] = set()
    """Slots that were filled from a result, and so change with the user's choice of result."""
    implied: Row = {}
    """Values that the rows leave no choice about."""
    order: Order | None = None
    asked: tuple[str, ...] = ()
    """Slots that the user asked about before there was a result."""
    searched: ApiCall | None = None
    found: Exchange | None = None
    """A search's page in hand, or a transaction's outcome."""
    listed: Act | None = None
    """The values of one slot that were named for the user to choose among."""
    offered: set[str] = set()
    taken: set[str] = set()
    """The slots whose values the user has taken from the result on offer."""
    last_acts: tuple[Act, ...] = ()

    @property
    def job(self) -> str:
        return f"{self.intent}.{self.action}" if self.action else self.intent

    @property
    def row(self) -> Row:
        return self.found.row if self.found else {}

    @property
    def slots(self) -> Item:
        return {**{slot: self.row[slot] for slot in self.taken & self.row.keys()}, **self.form.values, **self.implied}

    @property
    def booking(self) -> ApiCall:
        """Its values, as those of a booking that has been made."""
        lists = {slot: value for slot, value in self.form.values.items() if isinstance(value, tuple)}
        held = {"parameters": self.form.row, "lists": lists, "items": tuple(self.form.items)}
        return ApiCall.model_validate({"service": self.service, "intent": self.intent, **held})

    @property
    def is_waiting(self) -> bool:
        return self.phase in (Phase.COLLECTING, Phase.CONFIRMING)

    @property
    def has_run(self) -> bool:
        return self.phase in (Phase.SENT, Phase.DONE)

    @property
    def question(self) -> Act | None:
        """The slot that it last asked for."""
        return next((act for act in self.last_acts if act.kind in _ASKS_FOR_A_SLOT), None)

    @property
    def line(self) -> int | None:
        """The line of the basket that its last question was about."""
        about = (act for act in self.last_acts if act.kind in (*_ASKS_FOR_A_SLOT[:2], ActKind.FULL, ActKind.NO_ROW))
        return next((act.item for act in about), None) if self.is_waiting else None


class Transcript(BaseModel):
    """Words that a later turn may have to read. The dialog only keeps them."""

    history: tuple[str, ...] = ()
    unread: tuple[tuple[str, str], ...] = ()
    """Messages that may hold values for a later job, each with the service that took it, if one did."""
    undecided: tuple[tuple[str, str], ...] = ()
    """The services and intents that the user was asked to choose between."""


class DialogState(BaseModel):
    tasks: list[Task] = []
    """The one used most recently comes last."""
    has_floor: bool = False
    """Whether the last reply was spoken for that one."""
    started: int = 0
    last_acts: tuple[Act, ...] = ()
    read_back: ApiCall | None = None
    """The transaction that the last reply read back: the only one that consent can run."""
    misses: int = 0
    """Turns in a row that were not understood."""
    transcript: Transcript = Transcript()

    @property
    def task(self) -> Task | None:
        return self.tasks[-1] if self.has_floor and self.tasks else None

    def of(self, service: str) -> Iterator[Task]:
        """A service's tasks that have begun, the latest first."""
        return (task for task in reversed(self.tasks) if task.service == service and not task.queued)

    def waiting(self) -> Task | None:
        """The next task to come back to."""
        return next((task for task in reversed(self.tasks) if task.is_waiting and task is not self.task), None)

    def start(self, service: str, intent: str) -> Task:
        if len(self.tasks) >= MAX_TASKS:
            self.tasks.remove(min(self.tasks, key=lambda task: (task.is_waiting, task.phase is Phase.SENT)))
        self.started += 1
        return self.enter(Task(id=self.started, service=service, intent=intent))

    def enter(self, task: Task) -> Task:
        self.tasks, self.has_floor = [*(other for other in self.tasks if other is not task), task], True
        return task

    def end(self, task: Task) -> None:
        self.has_floor &= task is not self.task
        self.tasks = [other for other in self.tasks if other is not task]

    def last(self, *kinds: ActKind) -> list[Act]:
        return [act for act in self.last_acts if act.kind in kinds]
