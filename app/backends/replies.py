"""Reads an HTTP endpoint's reply as a result."""

import json
from http import HTTPStatus
from typing import Any

from app.backends.foreign import COMPARE, as_row
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Bound, Row
from app.language.values import LiveService
from app.language.values.presentation import position
from cache_store.backend_spec import HttpBackend
from cache_store.errors import InvalidError

_REFUSED = frozenset({"failed", "failure", "declined", "rejected", "refused", "denied"})
_OPEN = frozenset({"unknown", "pending", "processing", "queued", "error"})
_CUT_SHORT = (HTTPStatus.REQUEST_TIMEOUT, 499)


def transaction_result(service: LiveService, spec: HttpBackend, call: ApiCall, status: int, body: bytes) -> ApiResult:
    if 400 <= status < 500 and status not in _CUT_SHORT:
        return ApiResult(status="failed")
    if status not in (HTTPStatus.OK, HTTPStatus.CREATED, HTTPStatus.NO_CONTENT):
        return ApiResult(status="unknown")
    reply = _parsed(body) if body.strip() else {}
    if not isinstance(reply, dict | list):
        return (
            ApiResult(status="ok", total=1, rows=(call.parameters,)) if reply is True else ApiResult(status="unknown")
        )
    envelope = reply if isinstance(reply, dict) else {}
    said = str(envelope.get("status")).lower()
    if _denies(envelope) or said in _REFUSED:
        return ApiResult(status="failed")
    if said in _OPEN or _complains(envelope):
        return ApiResult(status="unknown")
    details = next(iter(_rows(service, _at(reply, spec.rows_at))), {})
    return ApiResult(status="ok", total=1, rows=(call.parameters | details,))


def search_result(service: LiveService, spec: HttpBackend, call: ApiCall, status: int, body: bytes) -> ApiResult:
    """The endpoint filters by the parameters. Bounds, order and paging are applied here, so it need not know them."""
    if status in (HTTPStatus.NO_CONTENT, HTTPStatus.NOT_FOUND):
        return ApiResult(status="empty")
    if status != HTTPStatus.OK:
        return ApiResult(status="failed")
    reply = _parsed(body)
    if isinstance(reply, dict) and (_denies(reply) or _complains(reply)):
        return ApiResult(status="failed")
    found = _at(reply, spec.rows_at)
    rows = _rows(service, found)
    if not rows and found not in ([], {}):
        raise InvalidError("no field of the reply is named after a slot; check rows_at and the result slots")
    trusted = {name: value for name, value in call.parameters.items() if service.schema.slot[name].trusted}
    # An endpoint that ignores a trusted parameter must not show one person another's rows.
    rows = [row for row in rows if all(row.get(name, value) == value for name, value in trusted.items())]
    rows = [row for row in rows if all(_within(service, row, bound) for bound in call.bounds)]
    if order := call.order:
        sign = -1 if order.descending else 1
        rows.sort(key=lambda row: (1, 0) if (at := _place(service, row, order.slot)) is None else (0, sign * at))
    page = tuple(rows[call.offset : call.offset + PAGE_ROWS])
    return ApiResult(status="ok" if page else "empty", total=len(rows), rows=page)


def _denies(reply: dict[str, Any]) -> bool:
    return reply.get("ok") is False or reply.get("success") is False


def _complains(reply: dict[str, Any]) -> bool:
    return any(reply.get(key) for key in ("error", "errors", "isError"))


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise InvalidError("the reply is not JSON") from None


def _at(reply: Any, path: str | None) -> Any:
    for key in path.split(".") if path else ():
        reply = reply.get(key) if isinstance(reply, dict) else None
    return reply


def _rows(service: LiveService, found: Any) -> list[Row]:
    items = found if isinstance(found, list) else [found]
    return [row for item in items if isinstance(item, dict) and (row := as_row(service.schema, item.items()))]


def _place(service: LiveService, row: Row, slot: str) -> float | None:
    return position(service.types[slot], row[slot]) if slot in row else None


def _within(service: LiveService, row: Row, bound: Bound) -> bool:
    at, limit = _place(service, row, bound.slot), position(service.types[bound.slot], bound.value)
    return at is not None and limit is not None and bool(COMPARE[bound.operator](at, limit))
