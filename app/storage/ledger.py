"""The record of transactions. It outlives the conversations that made them."""

import json
import time
import uuid
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Connection, insert, select, update

from app.dialog.calls import ApiCall, Status
from app.storage.conversations import Conversation, fence
from app.storage.database import Database
from app.storage.paging import Page, page_of
from app.storage.tables import ledger

_RECORD = insert(ledger)


class Transaction(BaseModel):
    id: int
    idempotency_key: str
    session_id: str
    turn: int
    service: str
    intent: str
    parameters: dict[str, str]
    status: Status
    at: datetime


@dataclass(frozen=True, slots=True)
class Reservation:
    key: str
    is_repeat: bool


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def reserve(self, conversation: Conversation, call: ApiCall) -> Reservation:
        """Commits the call as `unknown` before it is sent, or finds the same call whose outcome is still unknown."""
        same_call = _identity(conversation, call) | {"status": "unknown"}
        with self._database.write() as connection:
            fence(connection, conversation)
            key = connection.scalar(select(ledger.c.idempotency_key).filter_by(**same_call))
            reservation = Reservation(key or record(connection, conversation, call, "unknown"), is_repeat=bool(key))
        conversation.stored = True
        return reservation

    def page(self, service: str | None, after: int, limit: int) -> Page[Transaction]:
        query = select(ledger).where(ledger.c.id > after).order_by(ledger.c.id).limit(limit + 1)
        with self._database.read() as connection:
            found = connection.execute(query.filter_by(service=service) if service else query).mappings()
            entries = [
                Transaction.model_validate({**row, "parameters": json.loads(row["parameters"])}) for row in found
            ]
        return page_of([(entry.id, entry) for entry in entries], limit)


def record(connection: Connection, conversation: Conversation, call: ApiCall, status: Status) -> str:
    key = str(uuid.uuid4())
    outcome = {"idempotency_key": key, "turn": conversation.turn + 1, "status": status, "at": time.time()}
    connection.execute(_RECORD, _identity(conversation, call) | outcome)
    return key


def settle(connection: Connection, key: str, status: Status) -> None:
    connection.execute(update(ledger).where(ledger.c.idempotency_key == key).values(status=status))


def _identity(conversation: Conversation, call: ApiCall) -> dict[str, object]:
    parameters = json.dumps(call.parameters, sort_keys=True)
    return {"session_id": conversation.id, "service": call.service, "intent": call.intent, "parameters": parameters}
