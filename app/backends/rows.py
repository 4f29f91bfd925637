"""Searches a service's own rows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from sqlalchemy import Connection, false, func, literal_column, or_, select

from app.backends import sql_filter
from app.backends.booking.offers import Offers
from app.backends.conditions import Filter, Holds, sold_out, tally_of
from app.backends.foreign import COMPARE
from app.backends.sql_filter import Expression
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Tally
from app.language.values import LiveService
from app.language.values.descriptions import TextColumns
from app.storage import terms
from app.storage.database import Database
from app.storage.layout import ORDERED_TYPES
from app.storage.rows import RowTable, as_row, match_key
from cache_store.records import RowSet
from cache_store.schema import Service

_FEW_ROWS_IN = 30
"""Reading the terms of one row in this many takes about as long as reading a common word's part of the index."""


@dataclass(frozen=True)
class RowSearch:
    """One call's view of the table. Every filter, and every column shown, comes from here."""

    connection: Connection
    service: LiveService
    rows: RowSet
    call: ApiCall
    now: datetime | None = None
    """With none, the rows are read as they were loaded."""
    with_full: bool = False

    @cached_property
    def offers(self) -> Offers | None:
        return Offers.of(self.service, self.rows, self.sql, self.call, self.now) if self.now else None

    @cached_property
    def sql(self) -> RowTable:
        return RowTable(self.rows.table, self.rows.layout)

    @cached_property
    def filter(self) -> Filter:
        layout = self.rows.layout
        text = TextColumns(layout.worded, layout.tagged) if layout.worded else self.service.vocabulary.columns
        return Filter.of(self.service, self.call, layout.keys, text)

    @cached_property
    def where(self) -> list[Expression]:
        # Adding 0 keeps the planner from preferring this range, which nearly every row is in, to an index.
        current = self.sql.position + literal_column("0") <= self.rows.count
        offered = self.offers.conditions(self.with_full) if self.offers else []
        return [*sql_filter.where(self.connection, self, self.filter), *offered, current]

    def key(self, slot: str) -> Expression:
        """What the slot is compared and ordered by."""
        left = self.offers.left(slot) if self.offers else None
        return self.sql.keys[slot] if left is None else left

    def text(self, slot: str) -> Expression:
        """What is shown of it."""
        left = self.offers.left_as_text(slot, self.connection.dialect.name) if self.offers else None
        return self.sql.values[slot] if left is None else left

    def compare(self, slot: str, operator: str, value: str) -> Expression:
        key = match_key(value, self.rows.layout.keys[slot])
        if key is None:
            return false()
        met: Expression = COMPARE[operator](self.key(slot), key)
        # Trusted ids that differ only in case may belong to different people.
        return met & (self.text(slot) == value) if self.service.schema.slot[slot].trusted else met

    def indexed(self, condition: Holds) -> Expression | None:
        slot = condition.slots[0]
        if condition.are_tags and (listed := self.service.vocabulary.cells_by_tag.get(slot)):
            cells = {cell for term in condition.terms for cell in listed.get(term, ())}
            return self.key(slot).in_([match_key(cell, self.rows.layout.keys[slot]) for cell in cells])
        if not self.rows.layout.worded:
            return None
        expected = self.rows.count
        for slot in self.call.parameters.keys() & self.service.distinct.keys() - set(self.filter.text.tagged):
            # Personal rows show no values, and each person has few of them.
            expected //= len(self.service.distinct[slot]) or self.rows.count
        among_few = expected * _FEW_ROWS_IN <= self.rows.count
        dialect = self.connection.dialect.name
        return terms.holding(self.sql.table, self.rows.layout, condition.slots, condition.terms, dialect, among_few)


def search_rows(
    database: Database, service: LiveService, rows: RowSet | None, call: ApiCall, now: datetime | None = None
) -> ApiResult:
    if rows is None:
        return ApiResult(status="empty")
    if not _can_scope(service, rows, call):
        return ApiResult(status="failed")
    with database.read() as connection:
        search = RowSearch(connection, service, rows, call, now)
        result = _page(search)
        # That none is left is a better answer than that there is no such thing.
        is_sold_out = not result.total and search.offers and search.offers.can_tell_full
        return _page(replace(search, with_full=True)) if is_sold_out else result


def tally_rows(
    database: Database, service: LiveService, rows: RowSet | None, call: ApiCall, slot: str, now: datetime | None = None
) -> Tally:
    if rows is None or slot not in rows.layout.keys or not _can_scope(service, rows, call):
        return Tally()
    with database.read() as connection:
        search, kind = RowSearch(connection, service, rows, call, now), service.types[slot]
        search = replace(search, with_full=bool(search.offers and search.offers.can_tell_full))
        place = func.min(search.key(slot) if kind in ORDERED_TYPES else search.sql.position)
        gone = sold_out(service, rows.layout.keys)
        room = search.offers.has_room() if search.offers else None
        is_gone = ~room if room is not None else sql_filter.compared(search, gone) if gone else None
        is_tagged = slot in search.filter.text.tagged
        if len(search.where) == 1 and room is None and not is_tagged and service.distinct.get(slot):
            return _whole_tally(search, slot, is_gone)
        return sql_filter.tally(connection, search.where, search.text(slot), place, is_gone, kind, is_tagged)


def _whole_tally(search: RowSearch, slot: str, is_gone: Expression | None) -> Tally:
    """The values of all rows are in memory. Whether any is left of the first few is learned in one pass, cut short."""
    values, kind, sql = search.service.distinct[slot], search.service.types[slot], search.sql
    read = values if kind in ORDERED_TYPES else values[: sql_filter.READ_VALUES]
    tally = tally_of(((value, False) for value in read), kind, is_tagged=False, unread=len(values) - len(read))
    if is_gone is None:
        return tally
    gone, after = {match_key(value, search.rows.layout.keys[slot]): value for value in tally.values}, 0
    left = select(sql.position, search.key(slot)).where(*search.where, sql_filter.negated(is_gone))
    while gone:
        query = left.where(search.key(slot).in_(gone), sql.position > after).order_by(sql.position).limit(1)
        if not (found := search.connection.execute(query).first()):
            break
        after, key = found
        del gone[key]
    return tally.model_copy(update={"sold_out": tuple(gone.values())})


def _can_scope(service: LiveService, rows: RowSet, call: ApiCall) -> bool:
    return all(name in rows.layout.keys for name in call.parameters if service.schema.slot[name].trusted)


def _page(search: RowSearch) -> ApiResult:
    sql, call, connection = search.sql, search.call, search.connection
    intent = search.service.schema.intent[call.intent]
    shown = {name: search.text(name) for name in intent.result_slots if name in sql.values}
    matching = select(sql.position).where(*search.where)
    place: Expression = sql.position
    key = search.key(call.order.slot) if call.order and call.order.slot in sql.keys else None

    # Another search's columns can repeat a result of this one: a film has a row for each of its showings.
    merged = bool(shown) and any(name in sql.values and name not in shown for name in _returned(search.service.schema))
    if merged:
        answers = [value.is_not(None) for name, value in shown.items() if name not in intent.parameters]
        place, key = func.min(sql.position), None if key is None else func.min(key)
        matching = matching.with_only_columns(place).group_by(*shown.values())
        matching = matching.where(or_(*answers)) if answers else matching

    first = (
        [(key.desc() if call.order.descending else key.asc()).nulls_last()] if call.order and key is not None else []
    )
    query = matching.add_columns(*shown.values()).order_by(*first, place).offset(call.offset).limit(PAGE_ROWS)
    page = tuple(as_row(shown, values) for _, *values in connection.execute(query))
    if len(search.where) == 1 and not merged:
        total = search.rows.count
    elif len(page) < PAGE_ROWS and (page or not call.offset):
        total = call.offset + len(page)
    elif _needs_only_terms(search) and not merged:
        total = terms.count_holding(connection, search.rows, [(one.slots, one.terms) for one in search.filter.holds])
    else:
        total = connection.execute(select(func.count()).select_from(matching.subquery())).scalar_one()
    return search.filter.result(page, total)


def _needs_only_terms(search: RowSearch) -> bool:
    has_index = search.rows.layout.worded and search.connection.dialect.name == "sqlite"
    return bool(has_index) and not search.filter.compares and not any(one.negated for one in search.filter.holds)


def _returned(service: Service) -> Iterator[str]:
    return (name for intent in service.intents if not intent.is_transactional for name in intent.result_slots)
