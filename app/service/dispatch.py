"""Routes one turn's call to its back end, and keeps the ledger true whatever fails."""

import logging
from dataclasses import dataclass

from sqlalchemy import Connection

from app.backends import Remote
from app.backends.rows import search_rows
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Row, Status
from app.language.values import LiveService
from app.service.catalog import Snapshot
from app.storage import ledger
from app.storage.conversations import Conversation
from app.storage.database import Database
from cache_store.backend_spec import NotConnected
from cache_store.schema import DONTCARE, Intent

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Dispatch:
    """The `Backend` of one turn. A transaction's outcome is written by `commit`, along with the turn."""

    database: Database
    remote: Remote
    catalog: Snapshot
    conversation: Conversation
    _local: ApiCall | None = None
    _sent: tuple[str, Status] | None = None

    def __call__(self, call: ApiCall) -> ApiResult:
        service = self.catalog.get(call.service)
        intent = service.schema.intent.get(call.intent) if service else None
        if not service or not intent or not self._allowed(service, intent, call):
            log.error("call refused", extra={"service": call.service, "intent": call.intent})
            return ApiResult(status="failed")
        if isinstance(intent.backend, NotConnected):
            return ApiResult(status="failed", reason="not_connected")
        if not intent.is_transactional:
            return self._search(service, intent, call)
        if intent.backend:
            return self._send(service, intent, call)
        self._local = call
        return ApiResult(status="ok", total=1, rows=(self._facts(service, intent, call) | call.parameters,))

    def commit(self, connection: Connection) -> None:
        if self._local:
            ledger.record(connection, self.conversation, self._local, "ok")
        if self._sent:
            # Settled no sooner than the turn: were the turn lost after that, its retry would take a new key.
            ledger.settle(connection, *self._sent)

    def _allowed(self, service: LiveService, intent: Intent, call: ApiCall) -> bool:
        """The policy should never break these rules. They are checked again here because here they cannot be missed."""
        context = self.conversation.context
        trusted = [name for name in intent.parameters if service.schema.slot[name].trusted]
        vouched = all(name in context and call.parameters.get(name) == context[name] for name in trusted)
        return vouched and call.parameters.keys() <= set(intent.parameters)

    def _search(self, service: LiveService, intent: Intent, call: ApiCall) -> ApiResult:
        bounded = {bound.slot for bound in call.bounds}
        defaults = {
            name: value
            for name, value in intent.optional_slots.items()
            if value not in ("", DONTCARE) and name not in bounded
        }
        call = call.model_copy(update={"parameters": defaults | call.parameters})
        if intent.backend:
            return _trimmed(self.remote.call(service, intent, call, None), intent.result_slots)
        return search_rows(self.database, service, self.catalog.record(call.service).rows, call)

    def _facts(self, service: LiveService, intent: Intent, call: ApiCall) -> Row:
        """What the rows agree on about the thing that a transaction names, such as its address."""
        names = {name: value for name, value in call.parameters.items() if name in service.checked}
        if not names or not service.columns.intersection(intent.result_slots) - call.parameters.keys():
            return {}
        rows = self.catalog.record(call.service).rows
        for parameters in (call.parameters, names):
            found = search_rows(self.database, service, rows, call.model_copy(update={"parameters": parameters}))
            if found.rows and found.total == len(found.rows):
                return {k: v for k, v in found.rows[0].items() if all(row.get(k) == v for row in found.rows)}
        return {}

    def _send(self, service: LiveService, intent: Intent, call: ApiCall) -> ApiResult:
        reservation = ledger.Ledger(self.database).reserve(self.conversation, call)
        result = self.remote.call(service, intent, call, reservation.key)
        if reservation.is_repeat and result.status != "ok":
            # That this attempt failed says nothing about the earlier one.
            result = ApiResult(status="unknown")
        self._sent = (reservation.key, result.status)
        return _trimmed(result, (*intent.result_slots, *intent.parameters))


def _trimmed(result: ApiResult, slots: tuple[str, ...]) -> ApiResult:
    rows = tuple({name: row[name] for name in slots if name in row} for row in result.rows[:PAGE_ROWS])
    return result.model_copy(update={"rows": rows})
