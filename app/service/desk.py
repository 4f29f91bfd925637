"""One turn's dealings with bookings: it plans as the turn runs, and plans again under a lock to commit."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection

from app.backends.booking.lines import is_past
from app.backends.booking.planning import Plan, Planner
from app.backends.ownership import owner_columns
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Obstacle, Quote, Row
from app.language.references import canonical_reference, new_reference
from app.service.booking_totals import cancel, holds_of, release
from app.service.catalog import Snapshot
from app.service.masking import Mask
from app.storage import bookings
from app.storage.bookings import Booking
from app.storage.conversations import Conversation
from app.storage.database import Database
from cache_store.booking_rule import CANCEL, CHANGE, LOOK_UP, Rule

REFERENCE = "reference"

NO_BOOKING = Obstacle(kind="no_booking", slots=(REFERENCE,))


class LostRace(Exception):
    """What the turn was about to tell the user is no longer so. Nothing was committed, and it can run again."""


@dataclass(frozen=True, slots=True)
class Request:
    """A call that concerns a booking."""

    call: ApiCall
    """Under the booking's own intent, and without the reference."""
    action: str | None
    reference: str | None
    rule: Rule


@dataclass(frozen=True, slots=True)
class _Decision:
    plan: Plan
    old: Booking | None = None


@dataclass(slots=True)
class Desk:
    database: Database
    catalog: Snapshot
    conversation: Conversation
    now: datetime
    _promised: tuple[Request, _Decision, str] | None = None

    def request(self, call: ApiCall) -> Request | None:
        service = self.catalog.get(call.service)
        if service and call.intent in service.bookings:
            return Request(call, None, None, service.bookings[call.intent])
        name, _, action = call.intent.rpartition(".")
        if not service or name not in service.bookings or action not in (LOOK_UP, CHANGE, CANCEL):
            return None
        parameters = dict(call.parameters)
        typed = parameters.pop(REFERENCE, None)
        plain = call.model_copy(update={"intent": name, "parameters": parameters})
        return Request(
            plain, action, None if typed is None else canonical_reference(typed) or "", service.bookings[name]
        )

    def quote(self, request: Request) -> Quote:
        if request.action == LOOK_UP:
            return Quote()
        with self.database.read() as connection:
            return self._decide(connection, request).plan.quote

    def run(self, request: Request) -> ApiResult:
        """A success is a promise, which `commit` keeps or takes back."""
        if request.action == LOOK_UP:
            return self._look_up(request)
        with self.database.read() as connection:
            decision = self._decide(connection, request)
        if obstacle := decision.plan.quote.obstacle:
            return ApiResult(status="failed", obstacle=obstacle)
        if not decision.plan.is_whole:
            return ApiResult(status="failed")
        reference = decision.old.reference if decision.old else new_reference()
        self._promised = (request, decision, reference)
        return ApiResult(status="ok", total=1, rows=(_row(decision.plan.call),), reference=reference)

    def commit(self, connection: Connection) -> None:
        if not self._promised:
            return
        request, promised, reference = self._promised
        name, rule, old = request.call.service, request.rule, promised.old
        revision = bookings.lock_service(connection, name)
        if revision != self.catalog.record(name).revision or self._decide(connection, request) != promised:
            raise LostRace
        if old and request.action == CANCEL:
            cancel(connection, rule, old)
            return
        made = Booking(
            reference, request.call, (), self.conversation.id, self.conversation.owner, self.now.date().isoformat()
        )
        call = Mask.of(self.catalog.get(name)).call(promised.plan.call)
        new = replace(old or made, call=call, lines=promised.plan.lines, counted=True, at=0.0)
        new = replace(new, day=new.lines[0].get(rule.date or "", new.day))
        if old:
            release(connection, rule, old)
        bookings.save(connection, new)
        bookings.add(connection, name, "amount", holds_of(rule, new))

    def booking(self, reference: str) -> ApiCall | None:
        with self.database.read() as connection:
            found = self._find(connection, canonical_reference(reference))
        return found.call if found and found.status == "confirmed" else None

    def own(self) -> Mapping[str, ApiCall]:
        return {booking.reference: booking.call for booking in self._own()}

    def _own(self) -> list[Booking]:
        if not self.conversation.stored and not self.conversation.owner:
            return []
        with self.database.read() as connection:
            found = bookings.own(connection, self.conversation)
        return [booking for booking in found if (rule := self._rule(booking)) and not self._is_over(rule, booking)]

    def _rule(self, booking: Booking) -> Rule | None:
        service = self.catalog.get(booking.call.service)
        return service.bookings.get(booking.call.intent) if service else None

    def _is_over(self, rule: Rule, booking: Booking) -> bool:
        return bool(booking.lines) and all(is_past(rule, line, self.now) for line in booking.lines)

    def _find(self, connection: Connection, reference: str | None, call: ApiCall | None = None) -> Booking | None:
        """Another's booking is as absent as one that was never made."""
        found = bookings.find(connection, reference) if reference else None
        if not found or found.owner not in (None, self.conversation.owner) or not self._rule(found):
            return None
        return found if not call or (found.call.service, found.call.intent) == (call.service, call.intent) else None

    def _look_up(self, request: Request) -> ApiResult:
        if request.reference is None:
            found = [booking for booking in self._own() if booking.call.service == request.call.service]
        else:
            with self.database.read() as connection:
                found = list(filter(None, [self._find(connection, request.reference, request.call)]))
        page = found[request.call.offset :][:PAGE_ROWS]
        rows = tuple(_row(booking.call) | {REFERENCE: booking.reference, "status": booking.status} for booking in page)
        reference = found[0].reference if len(found) == 1 else None
        return ApiResult(status="ok" if rows else "empty", total=len(found), rows=rows, reference=reference)

    def _decide(self, connection: Connection, request: Request) -> _Decision:
        call, rule = request.call, request.rule
        old = self._find(connection, request.reference, call) if request.action else None
        if request.action and not (old and old.status == "confirmed"):
            return _Decision(Plan(Quote(obstacle=NO_BOOKING), call))
        if old and self._is_over(rule, old):
            return _Decision(Plan(Quote(obstacle=Obstacle(kind="past")), call))
        if old and request.action == CANCEL:
            return _Decision(Plan(Quote(), old.call), old)
        if old and REFERENCE in old.call.parameters:
            # The intent's own slot of that name cannot travel in a change.
            call = call.model_copy(update={"parameters": call.parameters | {REFERENCE: old.call.parameters[REFERENCE]}})
        record, schema = self.catalog.record(call.service), self.catalog.live[call.service].schema
        owner = {name: self.conversation.context.get(name, "") for name in owner_columns(record)}
        planner = Planner(schema, schema.intent[call.intent], rule, record.rows, owner, self.now)
        returned = holds_of(rule, old) if old else []
        return _Decision(planner.plan(connection, call, returned), old)


def _row(call: ApiCall) -> Row:
    return call.parameters | {name: ", ".join(values) for name, values in call.lists.items()}
