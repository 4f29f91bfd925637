"""The record of transactions. It outlives the conversations that made them."""

import json
import time
import uuid
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, and_, exists, insert, or_, select, update

from app.dialog.calls import ApiCall, ApiResult, Item, Sent, Status
from app.storage.conversations import Conversation, fence
from app.storage.database import Database
from app.storage.paging import ALWAYS, Page, Period, page_of
from app.storage.tables import conversations, ledger
from cache_store.errors import ConflictError, NotFoundError

MAX_SENT = 20

_RECORD = insert(ledger)
_UNKNOWN = ledger.c.status == "unknown"


class Transaction(BaseModel):
    id: int
    idempotency_key: str
    session_id: str
    turn: int
    service: str
    intent: str
    parameters: Item
    items: tuple[Item, ...] = Field(default=(), exclude_if=lambda items: not items)
    status: Status
    reference: str | None = Field(default=None, exclude_if=lambda reference: not reference)
    message: str | None = Field(default=None, exclude_if=lambda message: not message)
    at: datetime


@dataclass(frozen=True, slots=True)
class Reservation:
    key: str
    is_repeat: bool = False
    answer: ApiResult | None = None
    """An earlier attempt's outcome, which the conversation has not heard."""


@dataclass(frozen=True, slots=True)
class Ledger:
    database: Database

    def reserve(
        self, conversation: Conversation, call: ApiCall, masked: ApiCall, doubted: Collection[str]
    ) -> Reservation:
        """Commits the call as `unknown` before it is sent, unless it repeats one whose outcome the user lacks.

        `doubted` has the keys that the turn believes to be unknown. An operator may just have settled them.
        """
        unheard = _UNKNOWN | ledger.c.lost | ledger.c.idempotency_key.in_(doubted)
        whole = None if call == masked else call.model_dump_json()
        # The first version stored sensitive values whole.
        same = or_(*(and_(*(ledger.c[k] == v for k, v in call_columns(form).items())) for form in (masked, call)))
        alike = select(ledger).where(ledger.c.session_id == conversation.id, same, unheard).order_by(ledger.c.id.desc())
        with self.database.write() as connection:
            fence(connection, conversation)
            found = (row for row in connection.execute(alike).all() if not row.secret_call or _call(row) == call)
            if earlier := next(found, None):
                answer = None if earlier.status == "unknown" else _result(earlier)
                reservation = Reservation(earlier.idempotency_key, is_repeat=True, answer=answer)
            else:
                reservation = Reservation(str(uuid.uuid4()))
                pending = ApiResult(status="unknown", key=reservation.key)
                record(connection, conversation, masked, pending, remote=True, lost=True, secret_call=whole)
        conversation.stored = True
        return reservation

    def keep_answer(self, key: str, result: ApiResult) -> None:
        """In a commit of its own, so that it outlasts a turn that fails from here on."""
        with self.database.write() as connection:
            _settle(connection, key, result)

    def settle(self, key: str, status: Literal["ok", "failed"]) -> Transaction:
        with self.database.write() as connection:
            _settle(connection, key, ApiResult(status=status))
            row = connection.execute(select(ledger).where(ledger.c.idempotency_key == key)).first()
        if row is None:
            raise NotFoundError("there is no such transaction")
        if row.status != status:
            raise ConflictError(f"the transaction is already settled as {row.status}")
        return _transaction(row)

    def sent(self, conversation: Conversation) -> list[Sent]:
        """Oldest first."""
        wanted = (ledger.c.session_id == conversation.id) & ledger.c.remote
        if conversation.owner:
            wanted |= (ledger.c.owner == conversation.owner) & _UNKNOWN
        query = select(ledger).where(wanted).order_by(_UNKNOWN.desc(), ledger.c.id.desc()).limit(MAX_SENT)
        with self.database.read() as connection:
            rows = sorted(connection.execute(query), key=lambda row: row.id)
        return [
            Sent(
                key=row.idempotency_key, call=_call(row), result=_result(row), lost=row.lost and own, elsewhere=not own
            )
            for row in rows
            for own in [row.session_id == conversation.id]
        ]

    def page(
        self,
        service: str | None,
        after: int,
        limit: int,
        status: Status | None = None,
        period: Period = ALWAYS,
        newest: bool = False,
    ) -> Page[Transaction]:
        wanted = {name: value for name, value in (("service", service), ("status", status)) if value}
        onward = [ledger.c.id < after if newest else ledger.c.id > after] if after else []
        chosen = select(ledger).filter_by(**wanted).where(*onward, *period.of(ledger))
        query = chosen.order_by(ledger.c.id.desc() if newest else ledger.c.id).limit(limit + 1)
        with self.database.read() as connection:
            return page_of([(row.id, _transaction(row)) for row in connection.execute(query)], limit)

    def forget_secrets(self) -> None:
        """Those of calls that nobody can send again, because their conversation is gone."""
        orphaned = ~exists().where(conversations.c.id == ledger.c.session_id)
        held = update(ledger).where(_UNKNOWN, ledger.c.secret_call.is_not(None), orphaned)
        with self.database.write() as connection:
            connection.execute(held.values(secret_call=None))


def record(connection: Connection, conversation: Conversation, call: ApiCall, result: ApiResult, **more: Any) -> None:
    whose = {"session_id": conversation.id, "turn": conversation.turn + 1, "owner": conversation.owner}
    entry = {"idempotency_key": result.key, "at": time.time(), **whose, **call_columns(call), **_outcome(result)}
    connection.execute(_RECORD, entry | more)


def mark_heard(connection: Connection, keys: Sequence[str]) -> None:
    connection.execute(update(ledger).where(ledger.c.idempotency_key.in_(keys)).values(lost=False))


def references(connection: Connection, session_id: str) -> set[str]:
    rows = connection.execute(select(ledger).where(ledger.c.session_id == session_id, ~ledger.c.remote))
    return {reference for row in rows if (reference := _result(row).reference)}


def first_versions(connection: Connection, service: str, intents: Collection[str]) -> Sequence[Row[Any]]:
    """The successes that it recorded, which alone have no result."""
    earlier = select(ledger).filter_by(service=service, status="ok", result=None).where(ledger.c.intent.in_(intents))
    return connection.execute(earlier.order_by(ledger.c.id)).all()


def blank(connection: Connection, session_id: str, blanked: Callable[[ApiCall], ApiCall]) -> int:
    """How many entries the conversation has."""
    rows = connection.execute(select(ledger).where(ledger.c.session_id == session_id)).all()
    for row in rows:
        kept = call_columns(blanked(call_from(row))) | {"result": None, "secret_call": None, "owner": None}
        connection.execute(update(ledger).where(ledger.c.id == row.id).values(kept))
    return len(rows)


def call_columns(call: ApiCall) -> dict[str, Any]:
    values = {"parameters": call.arguments, "items": call.items}
    as_json = {name: json.dumps(value, sort_keys=True) for name, value in values.items()}
    return {"service": call.service, "intent": call.intent, **as_json}


def call_from(row: Row[Any]) -> ApiCall:
    arguments = json.loads(row.parameters)
    lists = {name: arguments.pop(name) for name, value in list(arguments.items()) if isinstance(value, list)}
    return ApiCall(
        service=row.service, intent=row.intent, parameters=arguments, lists=lists, items=json.loads(row.items)
    )


def _outcome(result: ApiResult) -> dict[str, Any]:
    return {"status": result.status, "result": result.model_dump_json(exclude_defaults=True, exclude={"key", "status"})}


def _settle(connection: Connection, key: str, result: ApiResult) -> None:
    forgotten = {} if result.status == "unknown" else {"secret_call": None}
    entry = update(ledger).where(ledger.c.idempotency_key == key, _UNKNOWN)
    connection.execute(entry.values(_outcome(result) | forgotten))


def _call(row: Row[Any]) -> ApiCall:
    return ApiCall.model_validate_json(row.secret_call) if row.secret_call else call_from(row)


def _result(row: Row[Any]) -> ApiResult:
    return ApiResult(**json.loads(row.result or "{}"), status=row.status, key=row.idempotency_key)


def _transaction(row: Row[Any]) -> Transaction:
    call, result = call_from(row), _result(row)
    shown = {"parameters": call.arguments, "items": call.items, "reference": result.reference}
    return Transaction.model_validate({**row._mapping, **shown, "message": result.message})
