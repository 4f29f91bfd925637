"""What a conversation remembers between turns. Its size does not grow with their number."""

from collections.abc import Iterable

from pydantic import BaseModel

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall, ApiResult, Bound, Order, Row

MAX_FRAMES = 6
MAX_HISTORY = 12
_GIVES_VALUE = frozenset({ActKind.OFFER, ActKind.CONFIRM, ActKind.INFORM, ActKind.REQUEST})
_WAITS = (ActKind.REQUEST, ActKind.CONFIRM, ActKind.CLARIFY_VALUE)


class Exchange(BaseModel):
    """A call that was made, and how far the user has gone through its results."""

    call: ApiCall
    result: ApiResult
    cursor: int = 0

    @property
    def row(self) -> Row:
        return self.result.rows[self.cursor] if self.result.rows else {}


class Frame(BaseModel):
    """The conversation as it concerns one service."""

    intent: str | None = None
    slots: dict[str, str] = {}
    system_values: dict[str, str] = {}
    put_forward: dict[str, ActKind] = {}
    """The act that offered, proposed or read back a system value. A value that was only told has none."""
    adopted: set[str] = set()
    """Slots that were filled from a result, and so change with the user's choice of result."""
    asked: tuple[str, ...] = ()
    """Slots that the user asked about before there was a result."""
    bounds: tuple[Bound, ...] = ()
    order: Order | None = None
    search: Exchange | None = None
    transaction: Exchange | None = None
    settled: bool = False
    """The transaction was run, refused or put off. It takes a new value or a new request to raise it again."""
    waiting: bool = False
    """The assistant's last word for this service was a question that the task cannot do without."""
    last_acts: tuple[Act, ...] = ()

    @property
    def has_run(self) -> bool:
        """Whether the transaction in the slots was sent. One that was refused is settled too, and was not."""
        done = self.transaction
        if not (done and self.settled and done.call.intent == self.intent and done.result.status in ("ok", "unknown")):
            return False
        return all(self.slots.get(name, value) == value for name, value in done.call.parameters.items())

    @property
    def known(self) -> Row:
        done = self.transaction if self.settled else None
        return self.system_values | self.slots | (done.call.parameters | done.row if done else {})

    def say(self, acts: tuple[Act, ...]) -> None:
        for slot, kind in self.put_forward.items():
            if kind == ActKind.REQUEST:
                self.system_values.pop(slot, None)  # A proposal stands for one turn.
        self.put_forward = {slot: kind for slot, kind in self.put_forward.items() if slot in self.system_values}
        for act in acts:
            if act.kind in _GIVES_VALUE and act.slot and len(act.values) == 1:
                self.system_values[act.slot] = act.values[0]
                if act.kind != ActKind.INFORM:
                    self.put_forward[act.slot] = act.kind
        self.last_acts, self.waiting = acts, any(act.kind in _WAITS for act in acts)


class Undecided(BaseModel):
    """A request that fitted two jobs, kept until the user says which was meant."""

    text: str
    jobs: tuple[tuple[str, str], ...]
    """Each a service and an intent."""


class DialogState(BaseModel):
    frames: dict[str, Frame] = {}
    """By service, with the one used most recently last."""
    service: str | None = None
    last_acts: tuple[Act, ...] = ()
    read_back: ApiCall | None = None
    """The transaction that the last reply read back: the only one that consent can run."""
    misses: int = 0
    """Turns in a row that were not understood."""
    history: tuple[str, ...] = ()
    undecided: Undecided | None = None

    def enter(self, service: str) -> Frame:
        frame = self.frames[service] = self.frames.pop(service) if service in self.frames else Frame()
        if len(self.frames) > MAX_FRAMES:
            del self.frames[next(iter(self.frames))]
        return frame

    def say(self, service: str | None, acts: Iterable[Act]) -> None:
        """Record the assistant's turn."""
        self.service, self.last_acts = service, tuple(acts)
        if service is not None:
            self.enter(service).say(self.last_acts)

    def note(self, text: str, response: str) -> None:
        self.history = (*self.history, text, response)[-MAX_HISTORY:]

    def interrupted(self) -> str | None:
        """The latest service whose task was left for another."""
        return next((name for name, f in reversed(self.frames.items()) if f.waiting and name != self.service), None)

    def last(self, *kinds: ActKind) -> list[Act]:
        return [act for act in self.last_acts if act.kind in kinds]
