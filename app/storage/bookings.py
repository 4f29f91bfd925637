"""Bookings, and running totals of what the live ones have taken."""

import json
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from app.dialog import calls
from app.storage.conversations import Conversation
from app.storage.ledger import call_columns, call_from
from app.storage.tables import bookings, deployment, ledger, services, taken
from cache_store.records import ServiceRecord

Status = Literal["confirmed", "cancelled"]
Total = Literal["amount", "credit"]

MAX_OWN = 100
_BATCH = 5000


@dataclass(frozen=True, slots=True)
class Hold:
    pool: str
    first: str
    """A range's first minute, and its last. Both are empty if there is no range."""
    last: str
    amount: float


@dataclass(frozen=True, slots=True)
class Booking:
    reference: str
    call: calls.ApiCall
    lines: tuple[calls.Row, ...]
    """For each row that it has, the values that its rule goes by."""
    session_id: str
    owner: str | None
    day: str
    status: Status = "confirmed"
    counted: bool = True
    """False once the rows' own figures reflect it."""
    id: int = 0
    at: float = 0.0
    """When it was made, or last changed."""


@dataclass(frozen=True, slots=True)
class Filter:
    service: str | None = None
    status: Status | None = None
    since: datetime | None = None
    day: str | None = None
    newest: bool = False


def lock_service(connection: Connection, name: str) -> str | None:
    """The service's revision. Until the transaction ends, nobody else can book with the service or edit it."""
    revision: str | None = connection.scalar(select(services.c.revision).filter_by(name=name).with_for_update())
    return revision


def record_of(connection: Connection, name: str) -> ServiceRecord | None:
    stored = connection.scalar(select(services.c.record).filter_by(name=name))
    return ServiceRecord.from_json(stored) if stored else None


def claim_adoption(connection: Connection) -> bool:
    """True once in a database's life."""
    return (
        connection.execute(update(deployment).where(~deployment.c.ledger_adopted).values(ledger_adopted=True)).rowcount
        == 1
    )


def find(connection: Connection, reference: str) -> Booking | None:
    row = connection.execute(select(bookings).where(bookings.c.reference == reference)).first()
    return _booking(row) if row else None


def own(connection: Connection, conversation: Conversation) -> list[Booking]:
    """The latest of a conversation's, or of its trusted user's, oldest first."""
    owner = conversation.owner
    whose = bookings.c.owner == owner if owner else bookings.c.session_id == conversation.id
    query = select(bookings).where(whose, bookings.c.status == "confirmed").order_by(bookings.c.id.desc())
    return [_booking(row) for row in connection.execute(query.limit(MAX_OWN))][::-1]


def listed(connection: Connection, wanted: Filter, after: int, limit: int) -> list[Booking]:
    equal = {name: value for name in ("service", "status", "day") if (value := getattr(wanted, name))}
    query = select(bookings).filter_by(**equal).order_by(bookings.c.id.desc() if wanted.newest else bookings.c.id)
    if after:
        query = query.where(bookings.c.id < after if wanted.newest else bookings.c.id > after)
    if wanted.since:
        query = query.where(bookings.c.at >= wanted.since.timestamp())
    return [_booking(row) for row in connection.execute(query.limit(limit))]


def every(connection: Connection, wanted: Filter) -> Iterator[Booking]:
    after = 0
    while batch := listed(connection, wanted, after, _BATCH):
        yield from batch
        after = batch[-1].id


def touched_by(connection: Connection, session_id: str, references: Iterable[str]) -> list[Booking]:
    either = (bookings.c.session_id == session_id) | bookings.c.reference.in_(list(references))
    return [_booking(row) for row in connection.execute(select(bookings).where(either).with_for_update())]


def save(connection: Connection, booking: Booking) -> None:
    own = {name: getattr(booking, name) for name in ("reference", "session_id", "owner", "day", "status", "counted")}
    values = own | call_columns(booking.call) | {"lines": json.dumps(booking.lines), "at": booking.at or time.time()}
    connection.execute(update(bookings).where(bookings.c.id == booking.id) if booking.id else insert(bookings), values)


def add(connection: Connection, service: str, total: Total, holds: Iterable[Hold], sign: int = 1) -> None:
    sums = defaultdict[tuple[str, str, str], float](float)
    for hold in holds:
        sums[hold.pool, hold.first, hold.last] += sign * hold.amount
    new = (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(taken)
    upsert = new.on_conflict_do_update(
        index_elements=taken.primary_key, set_={total: taken.c[total] + new.excluded[total]}
    )
    if rows := [{"pool": pool, "first": first, "last": last, total: n} for (pool, first, last), n in sums.items()]:
        connection.execute(upsert.values(service=service), rows)


def credit(connection: Connection, service: str) -> list[Hold]:
    query = select(*taken.c["pool", "first", "last", "credit"]).where(taken.c.service == service, taken.c.credit != 0)
    return [Hold(*row) for row in connection.execute(query)]


def clear(connection: Connection, service: str, total: Total) -> None:
    connection.execute(update(taken).where(taken.c.service == service, taken.c[total] != 0).values({total: 0}))
    connection.execute(delete(taken).filter_by(service=service, amount=0, credit=0))


def stop_counting(connection: Connection, service: str, intents: Iterable[str]) -> None:
    live = (bookings.c.service == service) & (bookings.c.status == "confirmed")
    connection.execute(update(bookings).where(live, bookings.c.intent.in_(list(intents))).values(counted=False))


def forget_transactions(connection: Connection) -> None:
    """For a scratch database, between conversations that must not affect each other."""
    for table in (bookings, taken, ledger):
        connection.execute(delete(table))


def _booking(row: Row[Any]) -> Booking:
    lines = tuple(json.loads(row.lines))
    return Booking(
        row.reference,
        call_from(row),
        lines,
        row.session_id,
        row.owner,
        row.day,
        row.status,
        row.counted,
        row.id,
        row.at,
    )
