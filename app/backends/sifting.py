"""Narrows, orders and pages the rows that an endpoint gave, so that it need know only the call's parameters."""

from app.backends.foreign import COMPARE
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Bound, Row
from app.language.values import LiveService
from app.language.values.presentation import position


def sift(service: LiveService, call: ApiCall, rows: list[Row]) -> ApiResult:
    rows = [row for row in rows if all(_within(service, row, bound) for bound in call.bounds)]
    if order := call.order:
        sign = -1 if order.descending else 1
        rows.sort(key=lambda row: (1, 0) if (at := _place(service, row, order.slot)) is None else (0, sign * at))
    page = tuple(rows[call.offset : call.offset + PAGE_ROWS])
    return ApiResult(status="ok" if page else "empty", total=len(rows), rows=page)


def _place(service: LiveService, row: Row, slot: str) -> float | None:
    return position(service.types[slot], row[slot]) if slot in row else None


def _within(service: LiveService, row: Row, bound: Bound) -> bool:
    at, limit = _place(service, row, bound.slot), position(service.types[bound.slot], bound.value)
    return at is not None and limit is not None and bool(COMPARE[bound.operator](at, limit))
