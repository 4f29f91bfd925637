"""Transcripts and the ledger."""

from datetime import datetime
from typing import Annotated

from fastapi import Path, Query
from pydantic import Field

from app.api.routing import Cursor, Limit, RuntimeDep, admin_router
from app.service.messages import Label, StateView, TurnReply
from app.storage.conversations import LoggedTurn
from app.storage.ledger import Transaction
from app.storage.paging import Page, page_of
from cache_store.errors import NotFoundError
from cache_store.schema import Name

router = admin_router("history")

SessionId = Annotated[Label, Path()]
_UNKNOWN = "there is no such conversation"


class TranscriptTurn(TurnReply):
    text: str
    turn_id: str | None
    at: datetime


class Transcript(Page[TranscriptTurn]):
    session_id: str
    turns: int
    state: StateView = Field(description="After the latest turn.")
    context: dict[str, str]
    expired: bool


@router.get("/sessions/{session_id}")
def get_session(session_id: SessionId, runtime: RuntimeDep, cursor: Cursor = 0, limit: Limit = 100) -> Transcript:
    """A conversation's state, and a page of its turns from the first."""
    found = runtime.conversations.find(session_id)
    if found is None:
        raise NotFoundError(_UNKNOWN)
    conversation = found.conversation
    turns = runtime.conversations.transcript(session_id, cursor, limit + 1)
    latest = runtime.conversations.transcript(session_id, conversation.turn - 1, 1)
    page = page_of([(turn.turn, _shown(turn)) for turn in turns], limit)
    return Transcript(
        items=page.items,
        next=page.next,
        session_id=session_id,
        turns=conversation.turn,
        state=_shown(latest[0]).state if latest else StateView(),
        context=dict(conversation.context),
        expired=runtime.turns.has_expired(conversation),
    )


@router.delete("/sessions/{session_id}", status_code=204)
def erase_session(session_id: SessionId, runtime: RuntimeDep) -> None:
    """Erases the transcript, state and context. The conversation's transactions stay in the ledger."""
    with runtime.cache.lock(f"conversation:{session_id}"):
        if not runtime.conversations.erase(session_id):
            raise NotFoundError(_UNKNOWN)


@router.get("/transactions")
def list_transactions(
    runtime: RuntimeDep, service: Annotated[Name | None, Query()] = None, cursor: Cursor = 0, limit: Limit = 100
) -> Page[Transaction]:
    """Oldest first."""
    return runtime.ledger.page(service, cursor, limit)


def _shown(turn: LoggedTurn) -> TranscriptTurn:
    own = {"text": turn.text, "turn_id": turn.turn_id, "at": turn.at}
    return TranscriptTurn.model_validate(vars(TurnReply.model_validate_json(turn.reply)) | own)
