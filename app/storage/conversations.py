"""Conversations: their latest state, and an append-only log of their turns."""

import hashlib
import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, exists, insert, select, update

from app.storage import reviews
from app.storage.database import Database
from app.storage.tables import conversations, deployment, ledger, turns
from cache_store.errors import ConflictError

_SWEEP_BATCH = 200


@dataclass(slots=True)
class Conversation:
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sender: str | None = None
    context: Mapping[str, str] = field(default_factory=dict)
    turn: int = 0
    state: str = "{}"
    task_open: bool = False
    active_at: float = 0.0
    stored: bool = False
    has_sent: bool = False
    """Whether the ledger had anything of a back end's to tell it, when it was read."""

    @property
    def owner(self) -> str | None:
        return owner_of(self.context)

    @property
    def may_have_sent(self) -> bool:
        return self.has_sent if self.stored else bool(self.context)


def owner_of(context: Mapping[str, str]) -> str | None:
    """Conversations with the same context are one trusted user's."""
    return hashlib.sha256(json.dumps(dict(context), sort_keys=True).encode()).hexdigest() if context else None


@dataclass(frozen=True, slots=True)
class LoggedTurn:
    turn: int
    turn_id: str | None
    text: str
    reply: str
    at: float


@dataclass(frozen=True, slots=True)
class Found:
    conversation: Conversation
    cache_version: int
    repeated: LoggedTurn | None
    """The earlier turn that has the `turn_id` asked about."""


def _lookup() -> Select[*tuple[Any, ...]]:
    """All that a turn needs to know, in one round trip."""
    same_turn = (turns.c.session_id == conversations.c.id) & (turns.c.turn_id == bindparam("turn_id"))
    version = select(deployment.c.cache_version).scalar_subquery()
    logged = turns.c["turn", "turn_id", "text", "reply", "at"]
    own = conversations.c["id", "sender", "context", "turn", "state", "task_open", "active_at"]
    sent = exists().where(ledger.c.session_id == conversations.c.id, ledger.c.remote)
    unsettled = exists().where(ledger.c.owner == conversations.c.owner, ledger.c.status == "unknown")
    return select(version, sent | unsettled, *own, *logged).select_from(conversations.outerjoin(turns, same_turn))


_BY_ID = _lookup().where(conversations.c.id == bindparam("key"))
_BY_SENDER = (
    _lookup().where(conversations.c.sender == bindparam("key")).order_by(conversations.c.active_at.desc()).limit(1)
)
_ADVANCE = update(conversations).where(conversations.c.id == bindparam("key"), conversations.c.turn == bindparam("was"))
_START = insert(conversations)
_LOG = insert(turns)


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, session_id: str, turn_id: str | None = None) -> Found | None:
        return self._find(_BY_ID, session_id, turn_id)

    def find_latest(self, sender: str, turn_id: str | None) -> Found | None:
        return self._find(_BY_SENDER, sender, turn_id)

    def transcript(self, session_id: str, after: int, limit: int) -> list[LoggedTurn]:
        query = select(*turns.c["turn", "turn_id", "text", "reply", "at"]).order_by(turns.c.turn).limit(limit)
        with self._database.read() as connection:
            found = connection.execute(query.where(turns.c.session_id == session_id, turns.c.turn > min(after, 2**30)))
            return [_logged(*row) for row in found]

    def latest(self, conversation: Conversation) -> LoggedTurn | None:
        return next(iter(self.transcript(conversation.id, conversation.turn - 1, 1)), None)

    def close_idle_tasks(self, idle_since: float) -> int:
        """How many conversations went idle in the middle of a task. Each is counted once, by one replica."""
        idle = update(conversations).where(conversations.c.task_open, conversations.c.active_at < idle_since)
        with self._database.write() as connection:
            return connection.execute(idle.values(task_open=False)).rowcount

    def erase_idle(self, idle_since: float) -> None:
        """Call it after `close_idle_tasks`."""
        idle = ~conversations.c.task_open & (conversations.c.active_at < idle_since)
        batch = conversations.c.id.in_(select(conversations.c.id).where(idle).limit(_SWEEP_BATCH))
        erased = _SWEEP_BATCH
        while erased == _SWEEP_BATCH:
            with self._database.write() as connection:
                erased = connection.execute(delete(conversations).where(batch, idle)).rowcount

    def _find(self, query: Select[*tuple[Any, ...]], key: str, turn_id: str | None) -> Found | None:
        with self._database.read() as connection:
            row = connection.execute(query, {"key": key, "turn_id": turn_id}).first()
        if row is None:
            return None
        version, has_sent, session_id, sender, context, turn, state, task_open, active_at, *logged = row
        conversation = Conversation(
            session_id, sender, json.loads(context), turn, state, task_open, active_at, True, bool(has_sent)
        )
        return Found(conversation, version, _logged(*logged) if logged[0] else None)


def erase(connection: Connection, session_id: str) -> bool:
    return connection.execute(delete(conversations).where(conversations.c.id == session_id)).rowcount == 1


def fence(connection: Connection, conversation: Conversation, **changes: object) -> None:
    """Writes only if no other turn has committed since `conversation` was read, whoever holds its lock by now."""
    changes["active_at"] = time.time()
    if not conversation.stored:
        fixed = {
            "id": conversation.id,
            "sender": conversation.sender,
            "context": json.dumps(dict(conversation.context)),
            "owner": conversation.owner,
        }
        connection.execute(_START, {"turn": 0, "state": conversation.state, "task_open": False, **fixed, **changes})
    elif connection.execute(_ADVANCE, {"key": conversation.id, "was": conversation.turn, **changes}).rowcount != 1:
        raise ConflictError("the conversation moved on or was erased while this turn ran, so the turn was discarded")


def append_turn(
    connection: Connection, conversation: Conversation, turn: LoggedTurn, state: str, task_open: bool
) -> None:
    fence(connection, conversation, turn=turn.turn, state=state, task_open=task_open)
    # As JSON, because PostgreSQL refuses NUL in text.
    text = json.dumps(turn.text, ensure_ascii=False)
    values = {"turn": turn.turn, "turn_id": turn.turn_id, "text": text, "reply": turn.reply, "at": turn.at}
    row = {"session_id": conversation.id, **values}
    connection.execute(_LOG, row)
    reviews.note(connection, [row])


def _logged(turn: int, turn_id: str | None, text: str, reply: str, at: float) -> LoggedTurn:
    return LoggedTurn(turn, turn_id, json.loads(text), reply, at)
