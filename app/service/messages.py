"""What a client sends for a turn, and what it gets back."""

import re
from dataclasses import asdict
from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints
from pydantic_core import to_jsonable_python

from app.dialog.acts import Act
from app.dialog.calls import Bound, Item, Order, Row, Status
from app.dialog.commands import Command, Refine, Reject
from cache_store.errors import ConflictError
from models.types import Retrieved

MAX_TEXT_CHARS = 2000

# Control characters, line separators, and the marks that reorder what is shown around them.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def _printable(text: str) -> str:
    # One space for each, so that spans point into the text that the client sent.
    text = _CONTROL.sub(" ", text)
    if not text.strip():
        raise ValueError("must not be blank")
    return text


def _iso_time(value: object) -> object:
    # pydantic would take a number for seconds since the epoch, which says nothing of the user's own clock.
    moment = datetime.fromisoformat(value) if isinstance(value, str) else value
    if not isinstance(moment, datetime) or not 1900 <= moment.year <= 2999:
        raise ValueError("must be a local time such as 2027-03-10T19:30:00-08:00, in the years 1900 to 2999")
    return moment


def _is_empty(value: Any) -> bool:
    return not value


Text = Annotated[str, StringConstraints(min_length=1, max_length=MAX_TEXT_CHARS), AfterValidator(_printable)]
LocalTime = Annotated[datetime, BeforeValidator(_iso_time)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=256, pattern=r"^[^\x00]*$")]


class TurnRequest(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        json_schema_extra={"examples": [{"text": "A table for two at Trattoria Velluto in Boston on Friday at 7pm"}]},
    )

    text: Text
    session_id: Label | None = Field(default=None, description="Leave it out to start a conversation.")
    turn_id: Label | None = Field(default=None, description="A repeat in the conversation returns the stored reply.")
    after_turn: int | None = Field(
        default=None, ge=0, description="The last turn that the user has seen. If there is a later one, 409."
    )
    now: LocalTime | None = Field(default=None, description="The user's local time. The server's, if left out.")
    services: list[Label] | None = Field(
        default=None, min_length=1, max_length=1000, description="Only these may be used on this turn."
    )
    context: dict[Label, Label] | None = Field(
        default=None,
        max_length=32,
        description="Slot values that the caller vouches for, fixed by the first turn. Needs `X-Context-Key`.",
    )


class StateView(BaseModel):
    service: str | None = None
    intent: str | None = None
    slots: Item = {}
    items: tuple[Item, ...] = Field(default=(), exclude_if=_is_empty)


class CallView(BaseModel):
    service: str
    intent: str
    parameters: Item
    items: tuple[Item, ...] = Field(default=(), exclude_if=_is_empty)
    any_of: dict[str, tuple[str, ...]] = Field(default={}, exclude_if=_is_empty)
    none_of: dict[str, tuple[str, ...]] = Field(default={}, exclude_if=_is_empty)
    words: tuple[str, ...] = Field(default=(), exclude_if=_is_empty)
    bounds: tuple[Bound, ...] = Field(default=(), exclude_if=_is_empty)
    order: Order | None = Field(default=None, exclude_if=_is_empty)
    offset: int = Field(default=0, exclude_if=_is_empty)


class ResultView(BaseModel):
    status: Status
    total: int = 0
    rows: tuple[Row, ...] = ()
    reason: Literal["not_connected"] | None = Field(default=None, exclude_if=_is_empty)
    reference: str | None = Field(default=None, exclude_if=_is_empty)
    message: str | None = Field(default=None, exclude_if=_is_empty)
    unchecked: tuple[str, ...] = Field(default=(), exclude_if=_is_empty)
    unchecked_words: tuple[str, ...] = Field(default=(), exclude_if=_is_empty)


class Span(BaseModel):
    """Where the text gave a slot its value, in Unicode code points. `end` is exclusive."""

    slot: str
    start: int
    end: int
    value: str


class CommandView(BaseModel):
    """What was understood. Each kind adds its own fields."""

    model_config = ConfigDict(extra="allow")

    kind: str
    source: Literal["model", "rule"]
    words: str = Field(default="", exclude_if=_is_empty)

    @classmethod
    def of(cls, command: Command, text: str) -> Self:
        own = {name: value for name, value in asdict(command).items() if value or (value == 0 and value is not False)}
        shown = {
            name: value for name, value in own.items() if name not in ("span", "call", "booking", "intents", "words")
        }
        if isinstance(command, Reject):
            shown["slot"] = command.problem.slot
        sought = {"sought": command.words} if isinstance(command, Refine) and command.words else {}
        words = text[slice(*command.span)] if command.span else ""
        return cls.model_validate(
            {"kind": type(command).__name__.lower(), "words": words, **to_jsonable_python(shown), **sought}
        )


class TurnReply(BaseModel):
    session_id: str
    turn: int
    response: str
    state: StateView
    api_call: CallView | None
    api_result: ResultView | None
    commands: tuple[CommandView, ...] = ()
    acts: tuple[Act, ...]
    retrieved: tuple[Retrieved, ...]
    spans: list[Span]
    suggestions: tuple[str, ...]
    handoff: bool
    cache_version: int


class OutOfStepError(ConflictError):
    """The message answers another turn than the conversation's latest."""

    def __init__(self, latest: TurnReply | None) -> None:
        turn = latest.turn if latest else 0
        super().__init__(
            f"after_turn: the conversation's latest turn is {turn}, so nothing ran; show the user that one"
        )
        self.latest = latest
