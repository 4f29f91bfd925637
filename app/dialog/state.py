"""What a conversation remembers between turns. Its size does not grow with their number."""

from collections.abc import Iterable

from pydantic import BaseModel

from app.dialog.calls import ApiCall, ApiResult, Bound, Order, Row
from models.types import Act, ActKind

MAX_FRAMES = 6
_GIVES_VALUE = frozenset({ActKind.OFFER, ActKind.CONFIRM, ActKind.INFORM, ActKind.REQUEST})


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
    bounds: tuple[Bound, ...] = ()
    order: Order | None = None
    search: Exchange | None = None
    transaction: Exchange | None = None
    settled: bool = False
    """The transaction was run, refused or put off. It takes a new value or a new request to raise it again."""


class DialogState(BaseModel):
    frames: dict[str, Frame] = {}
    """By service, with the one used most recently last."""
    service: str | None = None
    last_acts: tuple[Act, ...] = ()
    read_back: ApiCall | None = None
    """The transaction that the last reply read back: the only one that consent can run."""
    misses: int = 0
    """Turns in a row that were not understood."""
    undecided: "Undecided | None" = None

    def enter(self, service: str) -> Frame:
        frame = self.frames[service] = self.frames.pop(service, None) or Frame()
        if len(self.frames) > MAX_FRAMES:
            del self.frames[next(iter(self.frames))]
        return frame

    def say(self, service: str | None, acts: Iterable[Act]) -> None:
        """Record the assistant's turn."""
        self.service, self.last_acts = service, tuple(acts)
        if service is not None:
            given = {act.slot: act.values[0] for act in self.last_acts if _gives_value(act)}
            self.enter(service).system_values.update(given)

    def last(self, *kinds: ActKind) -> list[Act]:
        return [act for act in self.last_acts if act.kind in kinds]


class Undecided(BaseModel):
    """A request that fitted two jobs, kept until the user says which was meant."""

    text: str
    jobs: tuple[tuple[str, str], ...]
    """Each a service and an intent."""


def _gives_value(act: Act) -> bool:
    return act.kind in _GIVES_VALUE and bool(act.slot) and len(act.values) == 1
