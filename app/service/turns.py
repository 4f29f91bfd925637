"""All that surrounds `run_turn`: the lock, the stored state, the cache's version, and the one commit."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from app.backends import Remote
from app.dialog.acts import ActKind
from app.dialog.state import DialogState
from app.service.catalog import LiveCatalog, Snapshot
from app.service.desk import LostRace
from app.service.dispatch import Dispatch
from app.service.masking import is_masking_of
from app.service.messages import (
    OutOfStepError,
    TurnReply,
    TurnRequest,
)
from app.service.metrics import Metrics
from app.service.replies import masked_reply, reply_to
from app.storage.conversations import Conversation, ConversationStore, Found, LoggedTurn, append_turn
from app.storage.database import Database
from app.turn import Turn
from app.understanding.ports import Backend, Catalog, Engine, Message
from cache_store.errors import BusyError, ConflictError, InvalidError, NotFoundError
from cache_store.live import LiveCache

TurnFunction = Callable[[DialogState, Message, Catalog, Engine, Backend], Turn]

_ATTEMPTS = 8
_AWAITS_USER = {ActKind.REQUEST, ActKind.CONFIRM, ActKind.CLARIFY_VALUE, ActKind.NEAREST, ActKind.WHAT_TO_CHANGE}
_GIVES_UP = {ActKind.CANCELLED, ActKind.RESTARTED, ActKind.GOODBYE, ActKind.HANDOFF, ActKind.UNAVAILABLE}
_MISSES = {ActKind.NOT_UNDERSTOOD, ActKind.OUT_OF_SCOPE, ActKind.HANDOFF}


@dataclass(frozen=True, slots=True)
class Answer:
    json: str
    """A repeat gets the same bytes, but for sensitive values."""
    logged: LoggedTurn
    timings_ms: dict[str, float] = field(default_factory=dict)

    @property
    def reply(self) -> TurnReply:
        return TurnReply.model_validate_json(self.json)


@dataclass(frozen=True, slots=True)
class Turns:
    database: Database
    conversations: ConversationStore
    cache: LiveCache
    catalog: LiveCatalog
    engine: Engine
    remote: Remote
    metrics: Metrics
    run_turn: TurnFunction
    idle_s: float

    def take(self, request: TurnRequest, sender: str | None = None) -> Answer:
        """A `sender` is a channel's own name for a user. It continues that user's conversation, or starts a new one."""
        started = time.perf_counter()
        if sender is not None:
            return self._take_as(request, hashlib.sha256(sender.encode()).hexdigest(), started)
        if request.session_id is None:
            fresh = Conversation(context=request.context or {})
            # Nobody else knows the id yet. The lock is taken so that no conversation starts while Redis is down.
            with self.cache.lock(f"conversation:{fresh.id}"):
                return self._run(request, fresh, self.catalog.current(), started)
        with self.cache.lock(f"conversation:{request.session_id}"):
            found = self.conversations.find(request.session_id, request.turn_id)
            if found is None or found.conversation.sender:
                raise NotFoundError("session_id: no such conversation; leave it out to start one")
            if not found.repeated and self.has_expired(found.conversation):
                raise NotFoundError("session_id: the conversation has expired; leave it out to start a new one")
            return self._continue(request, found, started)

    def rehearse(self, request: TurnRequest, conversation: Conversation, catalog: Snapshot) -> tuple[str, DialogState]:
        """The reply and the new state of a turn that is never committed."""
        state, message, dispatch = self._given(request, conversation, catalog)
        turn = self.run_turn(state, message, catalog, self.engine, dispatch)
        return masked_reply(request, reply_to(conversation, request.text, turn, catalog.version), turn, catalog)[
            0
        ], turn.state

    def has_expired(self, conversation: Conversation) -> bool:
        return time.time() - conversation.active_at > self.idle_s

    def _take_as(self, request: TurnRequest, sender: str, started: float) -> Answer:
        if request.context or request.session_id:
            raise InvalidError("a sender has neither a session_id nor context")
        with self.cache.lock(f"conversation:sender:{sender}"):
            found = self.conversations.find_latest(sender, request.turn_id)
            if found and (found.repeated or not self.has_expired(found.conversation)):
                return self._continue(request, found, started)
            return self._run(request, Conversation(sender=sender), self.catalog.current(), started)

    def _continue(self, request: TurnRequest, found: Found, started: float) -> Answer:
        if request.context is not None and request.context != found.conversation.context:
            raise ConflictError("context: it is fixed by a conversation's first turn; start a new conversation")
        if found.repeated is None:
            return self._run(request, found.conversation, self.catalog.at_least(found.cache_version), started)
        if not is_masking_of(found.repeated.text, request.text):
            raise ConflictError("turn_id: this conversation has already used it for other text")
        return Answer(found.repeated.reply, found.repeated, {"total": (time.perf_counter() - started) * 1000})

    def _run(self, request: TurnRequest, conversation: Conversation, catalog: Snapshot, started: float) -> Answer:
        if request.after_turn not in (None, conversation.turn):
            latest = self.conversations.latest(conversation)
            raise OutOfStepError(TurnReply.model_validate_json(latest.reply) if latest else None)
        for _ in range(_ATTEMPTS):
            with suppress(LostRace):
                return self._attempt(request, conversation, catalog, started)
            catalog = self.catalog.current()
        raise BusyError("the service kept changing while this turn booked; nothing was booked")

    def _given(
        self, request: TurnRequest, conversation: Conversation, catalog: Snapshot
    ) -> tuple[DialogState, Message, Dispatch]:
        now = (request.now or datetime.now()).replace(tzinfo=None)
        message = Message(request.text, now, _allowed(request, conversation, catalog), conversation.context)
        state = DialogState.model_validate_json(conversation.state)
        return state, message, Dispatch(self.database, self.remote, catalog, conversation, now)

    def _attempt(self, request: TurnRequest, conversation: Conversation, catalog: Snapshot, started: float) -> Answer:
        state, message, dispatch = self._given(request, conversation, catalog)
        loaded = time.perf_counter()

        turn = self.run_turn(state, message, catalog, self.engine, dispatch)

        ran = time.perf_counter()
        reply, logged = masked_reply(
            request, reply_to(conversation, request.text, turn, catalog.version), turn, catalog
        )
        new_state, task_open = turn.state.model_dump_json(), _task_open(conversation, turn)
        with self.database.write() as connection:
            append_turn(connection, conversation, logged, new_state, task_open)
            dispatch.commit(connection)
        ended = time.perf_counter()

        own = {"load": loaded - started, "store": ended - ran, "total": ended - started}
        timings_ms = turn.timings_ms | {stage: elapsed * 1000 for stage, elapsed in own.items()}
        self.metrics.observe_stages(timings_ms)
        self._count(conversation, turn, catalog)
        return Answer(reply, logged, timings_ms)

    def _count(self, before: Conversation, turn: Turn, catalog: Snapshot) -> None:
        metrics, kinds = self.metrics, {act.kind for act in turn.acts}
        metrics.turns.inc()
        if turn.call and turn.result:
            service = catalog.get(turn.call.service)
            intent = service.schema.intent.get(turn.call.intent) if service else None
            is_transaction = turn.result.key is not None or (intent is not None and intent.is_transactional)
            metrics.calls.labels("transaction" if is_transaction else "search", turn.result.status).inc()
            if turn.result.status == "ok" and (is_transaction or before.task_open or not before.turn):
                metrics.tasks.labels("completed").inc()
        elif before.task_open and kinds & _GIVES_UP:
            metrics.tasks.labels("abandoned").inc()
        for kind in [*(kinds & _MISSES), *(["plain_wording"] if turn.plain else [])]:
            metrics.fallbacks.labels(kind).inc()


def _allowed(request: TurnRequest, conversation: Conversation, catalog: Snapshot) -> frozenset[str] | None:
    if request.services is None:
        return None
    # On a later turn, a service that was deleted meanwhile is for the dialog to explain.
    if not conversation.turn and (unknown := [name for name in request.services if name not in catalog.services]):
        raise InvalidError(f"there is no service {unknown[0]!r}", "services")
    return frozenset(request.services)


def _task_open(before: Conversation, turn: Turn) -> bool:
    kinds = {act.kind for act in turn.acts}
    return bool(kinds & _AWAITS_USER) or (before.task_open and not turn.call and not kinds & _GIVES_UP)
