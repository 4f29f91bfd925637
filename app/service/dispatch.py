"""Routes one turn's call to its back end, and keeps the ledger true whatever fails."""

import logging
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection

from app.backends import Remote
from app.dialog.calls import ApiCall, ApiResult, Quote, Sent, Tally
from app.language.values import LiveService
from app.service.catalog import Snapshot
from app.service.desk import NO_BOOKING, Desk, Request
from app.service.masking import Mask
from app.service.searches import Searches, trimmed
from app.storage import ledger
from app.storage.conversations import Conversation
from app.storage.database import Database
from cache_store.backend_spec import NotConnected
from cache_store.booking_rule import CANCEL, LOOK_UP
from cache_store.schema import Intent

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Dispatch:
    """The `Backend` of one turn. A transaction with no back end is written by `commit`, along with the turn."""

    database: Database
    remote: Remote
    catalog: Snapshot
    conversation: Conversation
    now: datetime = field(default_factory=datetime.now)
    _local: tuple[ApiCall, ApiResult] | None = None
    _sent: Sequence[Sent] | None = None
    _heard: list[str] = field(default_factory=list)
    _desk: Desk = field(init=False)

    def __post_init__(self) -> None:
        self._desk = Desk(self.database, self.catalog, self.conversation, self.now)

    def __call__(self, call: ApiCall) -> ApiResult:
        request = self._desk.request(call)
        found = self._find(request.call if request else call)
        if not found or not self._allowed(*found, call, request):
            log.error("call refused", extra={"service": call.service, "intent": call.intent})
            return ApiResult(status="failed")
        searches, intent = found
        if request:
            result = self._desk.run(request)
            is_made = result.status == "ok" and request.action != LOOK_UP
            return self._record(searches, intent, call, result) if is_made else result
        if isinstance(intent.backend, NotConnected):
            return ApiResult(status="failed", reason="not_connected")
        if not intent.is_transactional:
            return searches.search(intent, call)
        if obstacle := searches.trespass(call):
            return ApiResult(status="failed", obstacle=obstacle)
        if intent.backend:
            return self._send(searches.service, intent, call)
        if intent.name in searches.service.booking_aliases:
            # A line in the ledger would tell the user of a cancellation, and cancel nothing.
            return ApiResult(status="failed", obstacle=NO_BOOKING)
        return self._record(searches, intent, call, ApiResult(status="ok", total=1, rows=(call.parameters,)))

    def tally(self, call: ApiCall, slot: str) -> Tally | None:
        """The values of one slot among all of a search's results. None if there is no telling."""
        found = self._find(call)
        if not found or found[1].is_transactional or not self._allowed(*found, call):
            return None
        searches, intent = found
        return searches.tally(intent, call, slot) if slot in (*intent.parameters, *intent.result_slots) else Tally()

    def quote(self, call: ApiCall) -> Quote:
        """What stands in a transaction's way, and what a booking would cost. The call need not be whole."""
        request = self._desk.request(call)
        found = self._find(request.call if request else call)
        if not found or not found[1].is_transactional or found[0].missing_context(found[1]):
            return Quote()
        return self._desk.quote(request) if request else Quote(obstacle=found[0].trespass(call))

    def booking(self, reference: str) -> ApiCall | None:
        """A live booking, if this user may see it."""
        return self._desk.booking(reference)

    def bookings(self) -> Mapping[str, ApiCall]:
        """This conversation's or trusted user's bookings that are still to come, oldest first."""
        return self._desk.own()

    def sent(self) -> Sequence[Sent]:
        """What went to a back end from this conversation, and what its user has left unsettled in others."""
        if self._sent is None:
            self._sent = ledger.Ledger(self.database).sent(self.conversation) if self.conversation.may_have_sent else ()
            self._heard += [sent.key for sent in self._sent if sent.lost]
        return self._sent

    def missing_context(self, service: str, intent: str) -> tuple[str, ...]:
        call = ApiCall(service=service, intent=intent, parameters={})
        request = self._desk.request(call)
        found = self._find(request.call if request else call)
        return found[0].missing_context(found[1]) if found else ()

    def commit(self, connection: Connection) -> None:
        """Raises `LostRace` if a booking can no longer be made as the turn says."""
        self._desk.commit(connection)
        if self._local:
            ledger.record(connection, self.conversation, *self._local)
        if self._heard:
            # No sooner than the turn: were the turn lost after that, its retry would take a new key.
            ledger.mark_heard(connection, self._heard)

    def _find(self, call: ApiCall) -> tuple[Searches, Intent] | None:
        service = self.catalog.get(call.service)
        if not service or call.intent not in service.schema.intent:
            return None
        record, context = self.catalog.record(call.service), self.conversation.context
        searches = Searches(self.database, self.remote, record, service, context, self.now)
        return searches, service.schema.intent[call.intent]

    def _allowed(self, searches: Searches, intent: Intent, call: ApiCall, request: Request | None = None) -> bool:
        """The policy should never break these rules. They are checked again here because here they cannot be missed."""
        if request and request.action in (LOOK_UP, CANCEL):
            return not searches.missing_context(intent)
        call = request.call if request else call
        trusted = [name for name in intent.parameters if searches.service.schema.slot[name].trusted]
        vouched = all(call.parameters.get(name) == self.conversation.context.get(name) for name in trusted)
        # A search can also be narrowed by what it returns.
        known = {*intent.parameters, *(() if intent.is_transactional else intent.result_slots)}
        repeats = all(name in intent.item_slots and name not in trusted for item in call.items for name in item)
        return vouched and call.arguments.keys() <= known and repeats and not searches.missing_context(intent)

    def _record(self, searches: Searches, intent: Intent, call: ApiCall, result: ApiResult) -> ApiResult:
        key, made = str(uuid.uuid4()), result.rows[0]
        # The ledger is this call's only record, so it keeps the sensitive slots.
        kept = Mask.of(searches.service).sparing_sensitive().call(call)
        self._local = (kept, ApiResult(status="ok", key=key, reference=result.reference))
        return result.model_copy(update={"key": key, "rows": (searches.facts(intent, made) | made,)})

    def _send(self, service: LiveService, intent: Intent, call: ApiCall) -> ApiResult:
        book, mask = ledger.Ledger(self.database), Mask.of(service).knowing(call.model_dump())
        doubted = [sent.key for sent in self._sent or () if sent.result.status == "unknown"]
        reservation = book.reserve(self.conversation, call, mask.call(call), doubted)
        self._heard.append(reservation.key)
        if reservation.answer:
            return reservation.answer
        result = self.remote.call(service, intent, call, reservation.key)
        if reservation.is_repeat and result.status != "ok":
            # That this attempt failed says nothing about the earlier one.
            result = ApiResult(status="unknown")
        result = mask.result(trimmed(result, (*intent.result_slots, *intent.parameters)))
        book.keep_answer(reservation.key, result)
        return result.model_copy(update={"key": reservation.key})
