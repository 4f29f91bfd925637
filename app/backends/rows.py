"""Searches a service's own rows."""

import operator
from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, false, func, literal_column, or_, select

from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult
from app.storage.database import Database
from app.storage.rows import RowTable, as_row, match_key
from cache_store.records import RowSet
from cache_store.schema import Service

_COMPARE = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def search_rows(database: Database, service: Service, rows: RowSet | None, call: ApiCall) -> ApiResult:
    if rows is None:
        return ApiResult(status="empty")
    trusted = sorted(name for name in call.parameters if service.slot[name].trusted)
    if not rows.layout.keys.keys() >= set(trusted):
        return ApiResult(status="failed")

    sql, intent = RowTable(rows.table, rows.layout), service.intent[call.intent]
    shown = {name: sql.values[name] for name in intent.result_slots if name in sql.values}
    # Trusted ids that differ only in case may belong to different people.
    filters = [*_filters(sql, rows, call), *(sql.values[name] == call.parameters[name] for name in trusted)]
    # Adding 0 keeps the planner from preferring this range, which nearly every row is in, to an index.
    matching = select(sql.position).where(*filters, sql.position + literal_column("0") <= rows.count)
    place: ColumnElement[Any] = sql.position
    key: ColumnElement[Any] | None = sql.keys.get(call.order.slot) if call.order else None

    # Another search's columns can repeat a result of this one: a film has a row for each of its showings.
    merged = bool(shown) and any(name in sql.values and name not in shown for name in _returned(service))
    if merged:
        answers = [value.is_not(None) for name, value in shown.items() if name not in intent.parameters]
        place, key = func.min(sql.position), None if key is None else func.min(key)
        matching = matching.with_only_columns(place).group_by(*shown.values())
        matching = matching.where(or_(*answers)) if answers else matching

    first = (
        [(key.desc() if call.order.descending else key.asc()).nulls_last()] if call.order and key is not None else []
    )
    query = matching.add_columns(*shown.values()).order_by(*first, place).offset(call.offset).limit(PAGE_ROWS)
    with database.read() as connection:
        page = tuple(as_row(shown, values) for _, *values in connection.execute(query))
        if not filters and not merged:
            total = rows.count
        elif len(page) < PAGE_ROWS and (page or not call.offset):
            total = call.offset + len(page)
        else:
            total = connection.execute(select(func.count()).select_from(matching.subquery())).scalar_one()
    return ApiResult(status="ok" if page else "empty", total=total, rows=page)


def _returned(service: Service) -> Iterator[str]:
    return (name for intent in service.intents if not intent.is_transactional for name in intent.result_slots)


def _filters(sql: RowTable, rows: RowSet, call: ApiCall) -> Iterator[ColumnElement[bool]]:
    conditions = [(name, "=", value) for name, value in call.parameters.items()]
    conditions += [(bound.slot, bound.operator, bound.value) for bound in call.bounds]
    for name, comparison, value in conditions:
        if name in sql.keys:
            key = match_key(value, rows.layout.keys[name])
            yield false() if key is None else _COMPARE[comparison](sql.keys[name], key)
