"""Keeps the running totals true as bookings are cancelled, rules change and rows are loaded again."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cache

from sqlalchemy import Connection

from app.backends.booking.lines import SEPARATOR, hold_of, is_past, lines_of, needed_values, pool_prefix
from app.backends.booking.planning import Planner
from app.backends.ownership import owner_columns
from app.dialog.calls import Row
from app.language.references import canonical_reference, new_reference
from app.language.values.booking_rules import rules_of
from app.storage import bookings, ledger
from app.storage.bookings import Booking, Hold
from app.storage.conversations import owner_of
from app.storage.database import Database
from app.storage.rows import Cells, match_key
from cache_store.booking_rule import Rule
from cache_store.errors import NotFoundError
from cache_store.records import ServiceRecord
from cache_store.renaming import Renamed, rekeyed


def holds_of(rule: Rule, booking: Booking) -> list[Hold]:
    return [hold_of(rule, line) for line in booking.lines] if rule.capacity is not None else []


def release(connection: Connection, rule: Rule, booking: Booking) -> None:
    """Call it under the service's lock."""
    if booking.counted:
        bookings.add(connection, booking.call.service, "amount", holds_of(rule, booking), -1)
    else:
        bookings.add(connection, booking.call.service, "credit", holds_of(rule, booking))


def cancel(connection: Connection, rule: Rule | None, booking: Booking) -> None:
    if rule:
        release(connection, rule, booking)
    bookings.save(connection, replace(booking, status="cancelled", at=0.0))


def follow_edit(
    old: ServiceRecord | None, new: ServiceRecord, replaced_rows: bool, recount: bool, connection: Connection
) -> None:
    """The part of an edit's commit that concerns bookings."""
    rules = rules_of(new)
    if replaced_rows:
        bookings.clear(connection, new.name, "credit")
    if recount:
        bookings.stop_counting(connection, new.name, [name for name, rule in rules.items() if rule.can_recount])
    if rules and (recount or old is None or rules != rules_of(old)):
        _count_again(connection, new, rules)


def follow_renaming(old: ServiceRecord, new: ServiceRecord, renamed: Renamed, connection: Connection) -> None:
    """The ledger keeps each call as it was made."""
    for booking in bookings.every(connection, bookings.Filter(new.name)):
        call = booking.call
        parts = {"parameters": rekeyed(call.parameters, renamed), "lists": rekeyed(call.lists, renamed)}
        call = call.model_copy(update=parts | {"items": tuple(rekeyed(item, renamed) for item in call.items)})
        lines = tuple(rekeyed(line, renamed) for line in booking.lines)
        if (call, lines) != (booking.call, booking.lines):
            bookings.save(connection, replace(booking, call=call, lines=lines))
    rules = rules_of(new)
    credit = bookings.credit(connection, new.name)
    bookings.clear(connection, new.name, "credit")
    pairs = [(rule, rules[intent]) for intent, rule in rules_of(old).items() if intent in rules]
    bookings.add(connection, new.name, "credit", [_moved(hold, pairs, renamed) for hold in credit])
    _count_again(connection, new, rules)


def cancel_for_operator(database: Database, reference: str) -> Booking:
    canonical = canonical_reference(reference) or ""
    with database.write() as connection:
        if seen := bookings.find(connection, canonical):
            bookings.lock_service(connection, seen.call.service)
        booking = bookings.find(connection, canonical)
        if booking is None:
            raise NotFoundError("there is no such booking")
        if booking.status == "confirmed":
            record = bookings.record_of(connection, booking.call.service)
            cancel(connection, rules_of(record).get(booking.call.intent) if record else None, booking)
        return bookings.find(connection, canonical) or booking


def adopt_earlier_entries(database: Database, records: Iterable[ServiceRecord], now: datetime) -> None:
    """Makes bookings of what the first version only wrote in the ledger, where its date is still to come."""
    with database.write(unhurried=True) as connection:
        for record in records if bookings.claim_adoption(connection) else ():
            rules = rules_of(record)
            for entry in ledger.first_versions(connection, record.name, rules):
                rule, call = rules[entry.intent], ledger.call_from(entry)
                if rule.date in call.parameters and not is_past(rule, call.parameters, now):
                    # Its conversation may be gone, and with it the context that it was made under.
                    trusted = {slot.name for slot in record.schema.slots if slot.trusted}
                    owner = entry.owner or owner_of({k: v for k, v in call.parameters.items() if k in trusted})
                    day = call.parameters[rule.date]
                    bookings.save(
                        connection, Booking(new_reference(), call, (), entry.session_id, owner, day, at=entry.at)
                    )
            _count_again(connection, record, rules)


def without_a_row(database: Database, record: ServiceRecord, cells: Cells, now: datetime) -> list[str]:
    """The references of the live bookings that none of these rows would match."""
    rules, compared_as = rules_of(record), record.rows.layout.keys if record.rows else {}

    @cache
    def present(names: tuple[str, ...]) -> set[tuple[object, ...]]:
        distinct = set(zip(*map(cells.column, names), strict=True))
        return {tuple(map(match_key, row, map(compared_as.__getitem__, names))) for row in distinct}

    def has_row(rule: Rule, line: Row) -> bool:
        names = tuple(name for name in (*rule.matched, rule.date) if name in line and name in rule.columns)
        return not names or tuple(match_key(line[name], compared_as[name]) for name in names) in present(names)

    def is_stranded(booking: Booking) -> bool:
        rule = rules.get(booking.call.intent)
        return rule is not None and not all(is_past(rule, line, now) or has_row(rule, line) for line in booking.lines)

    with database.read(unhurried=True) as connection:
        live = bookings.every(connection, bookings.Filter(record.name, "confirmed")) if rules else ()
        return [booking.reference for booking in live if is_stranded(booking)]


def _moved(hold: Hold, rules: Iterable[tuple[Rule, Rule]], renamed: Renamed) -> Hold:
    """A pool's key depends on its slots' names."""
    prefix, *parts = hold.pool.split(SEPARATOR)
    for old, new in rules:
        if prefix == pool_prefix(old):
            return replace(hold, pool=hold_of(new, rekeyed(dict(zip(old.pool, parts, strict=False)), renamed)).pool)
    return hold


def _count_again(connection: Connection, record: ServiceRecord, rules: Mapping[str, Rule]) -> None:
    holds: list[Hold] = []
    for booking in bookings.every(connection, bookings.Filter(record.name, "confirmed")):
        if rule := rules.get(booking.call.intent):
            counted = booking.counted or not rule.can_recount
            current = replace(booking, lines=_lines(connection, record, rule, booking), counted=counted)
            if current != booking:
                bookings.save(connection, current)
            holds += holds_of(rule, current) if counted else []
    bookings.clear(connection, record.name, "amount")
    bookings.add(connection, record.name, "amount", holds)


def _lines(connection: Connection, record: ServiceRecord, rule: Rule, booking: Booking) -> tuple[Row, ...]:
    """Each keeps what it knew of its row. The rows are asked only for what a new rule needs besides."""
    intent = record.schema.intent[booking.call.intent]
    asked = [needed_values(rule, line.values) for line in lines_of(rule, intent, booking.call)]
    earlier = booking.lines if len(booking.lines) == len(asked) else ({},) * len(asked)
    lines = []
    for values, known in zip(asked, earlier, strict=True):
        line = values | known
        if missing := sorted(rule.columns.intersection(rule.pool) - known.keys()):
            owner = {name: line[name] for name in owner_columns(record) if name in line}
            rows = Planner(record.schema, intent, rule, record.rows, owner, datetime.min).candidates(connection)
            line |= rows.first(line, missing) or {}
        lines.append(line)
    return tuple(lines)
