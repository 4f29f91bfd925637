"""Rehearses a conversation with one service, live or not. Nothing is booked, sent or stored."""

import json
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.dialog.state import DialogState
from app.service.messages import LocalTime, Text, TurnReply, TurnRequest
from app.service.turns import Turns
from app.storage.conversations import Conversation
from cache_store.backend_spec import NotConnected
from cache_store.errors import InvalidError
from cache_store.schema import Service


class TrialRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"text": "What can you do?"}]})

    text: Text
    now: LocalTime | None = None
    memory: str | None = Field(default=None, description="From the reply before. Leave it out to start.")


class TrialReply(TurnReply):
    memory: str = Field(description="All that the trial knows, since the server keeps nothing of it.")


class _Memory(BaseModel):
    turn: int = Field(default=0, ge=0)
    state: DialogState = DialogState()


def try_turn(turns: Turns, name: str, request: TrialRequest) -> TrialReply:
    catalog = turns.catalog.alone(_harmless(turns.catalog.current().record(name).schema))
    try:
        before = _Memory.model_validate_json(request.memory or "{}")
    except ValidationError:
        raise InvalidError("must be as the reply before gave it", "memory") from None
    conversation = Conversation(turn=before.turn, state=before.state.model_dump_json())
    reply, state = turns.rehearse(TurnRequest(text=request.text, now=request.now), conversation, catalog)
    return TrialReply(**json.loads(reply), memory=_Memory(turn=before.turn + 1, state=state).model_dump_json())


def _harmless(service: Service) -> Service:
    """Searches still reach their back ends, since they change nothing."""
    cut: dict[str, Any] = {"backend": NotConnected()}
    intents = [it.model_copy(update=cut) if it.is_transactional and it.backend else it for it in service.intents]
    return service.model_copy(update={"enabled": True, "intents": tuple(intents)})
