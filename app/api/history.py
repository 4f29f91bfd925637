"""Transcripts and the ledger."""

from datetime import datetime
from functools import partial
from typing import Annotated, Literal

from fastapi import Path, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from app.api.downloads import CSV_RESPONSE, WantsCsv, calls_download
from app.api.routing import Cursor, During, Limit, RuntimeDep, admin_router
from app.dialog.calls import Status
from app.service.catalog import Snapshot
from app.service.erasure import erase_conversation
from app.service.masking import Mask, masked_again
from app.service.messages import Label, StateView, TurnReply
from app.storage.conversations import LoggedTurn
from app.storage.ledger import Transaction
from app.storage.paging import Page, every, page_of
from cache_store.errors import NotFoundError
from cache_store.schema import Name

router = admin_router("history")

SessionId = Annotated[Label, Path()]
_COLUMNS = ("at", "service", "intent", "status", "reference", "message", "session_id", "idempotency_key")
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


class Outcome(BaseModel):
    model_config = ConfigDict(extra="forbid")

    status: Literal["ok", "failed"]


@router.get("/sessions/{session_id}")
def get_session(session_id: SessionId, runtime: RuntimeDep, cursor: Cursor = 0, limit: Limit = 100) -> Transcript:
    """A conversation's state, and a page of its turns from the first."""
    found = runtime.conversations.find(session_id)
    if found is None:
        raise NotFoundError(_UNKNOWN)
    conversation = found.conversation
    turns = runtime.conversations.transcript(session_id, cursor, limit + 1)
    latest = runtime.conversations.latest(conversation)
    catalog = runtime.catalog.current()
    page = page_of([(turn.turn, _shown(turn, catalog)) for turn in turns], limit)
    return Transcript(
        items=page.items,
        next=page.next,
        session_id=session_id,
        turns=conversation.turn,
        state=_shown(latest, catalog).state if latest else StateView(),
        context=Mask.of(*catalog.live.values()).data(conversation.context) if conversation.context else {},
        expired=runtime.turns.has_expired(conversation),
    )


@router.delete("/sessions/{session_id}", status_code=204)
def erase_session(
    session_id: SessionId,
    runtime: RuntimeDep,
    ledger: Annotated[bool, Query(description="Also blank the personal values in its transactions.")] = False,
) -> None:
    """Erases the transcript, state and context. The conversation's transactions stay in the ledger."""
    with runtime.cache.lock(f"conversation:{session_id}"):
        if not erase_conversation(runtime, session_id, with_ledger=ledger):
            raise NotFoundError(_UNKNOWN)


@router.get("/transactions", response_model=Page[Transaction], responses=CSV_RESPONSE)
def list_transactions(
    runtime: RuntimeDep,
    period: During,
    as_csv: WantsCsv,
    service: Annotated[Name | None, Query()] = None,
    status: Status | None = None,
    newest: bool = False,
    cursor: Cursor = 0,
    limit: Limit = 100,
) -> Page[Transaction] | Response:
    """Oldest first, unless `newest`."""
    catalog = runtime.catalog.current()
    read = partial(runtime.ledger.page, service, status=status, period=period, newest=newest)
    if as_csv:
        return calls_download("transactions", _COLUMNS, (_listed(entry, catalog) for entry in every(read)))
    page = read(cursor, limit)
    return Page(items=[_listed(entry, catalog) for entry in page.items], next=page.next)


@router.patch("/transactions/{key}")
def settle_transaction(key: Annotated[Label, Path()], outcome: Outcome, runtime: RuntimeDep) -> Transaction:
    """Records what your own system says of an `unknown` transaction. Its conversation knows on the next turn."""
    return _listed(runtime.ledger.settle(key, outcome.status), runtime.catalog.current())


def _shown(turn: LoggedTurn, catalog: Snapshot) -> TranscriptTurn:
    reply = masked_again(catalog.live, turn.text, turn.reply)
    return TranscriptTurn.model_validate(reply | {"turn_id": turn.turn_id, "at": turn.at})


def _listed(entry: Transaction, catalog: Snapshot) -> Transaction:
    """With no back end, this is how the operator gets a sensitive value."""
    service = catalog.get(entry.service)
    intent = service.schema.intent.get(entry.intent) if service else None
    return Transaction.model_validate(Mask.of(service).data(entry.model_dump())) if intent and intent.backend else entry
