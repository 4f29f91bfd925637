"""One turn, from text to reply."""

from dataclasses import dataclass

from app.dialog.calls import ApiCall, ApiResult
from app.dialog.ports import Backend, Catalog, Engine, Message
from app.dialog.state import DialogState
from models.types import Act, Retrieved, Update


@dataclass(frozen=True, slots=True)
class Turn:
    state: DialogState
    service: str | None
    intent: str | None
    slots: dict[str, str]
    response: str
    plain: bool
    acts: tuple[Act, ...]
    call: ApiCall | None
    result: ApiResult | None
    retrieved: tuple[Retrieved, ...]
    updates: tuple[Update, ...]
    suggestions: tuple[str, ...]
    handoff: bool
    timings_ms: dict[str, float]


def run_turn(state: DialogState, message: Message, catalog: Catalog, engine: Engine, backend: Backend) -> Turn:
    raise NotImplementedError
