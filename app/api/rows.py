"""The routes that list, replace and append a service's rows."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from app.api.routing import Cursor, IfMatch, Limit, NameInPath, RuntimeDep, admin_router, parse_json, set_etag
from app.dialog.calls import Row
from app.editor import Rows, RowsReport
from app.storage.paging import Page
from cache_store.errors import InvalidError

router = admin_router(uploads=True)

_ROWS = "/cache/services/{service}/rows"
_CELL = {"type": ["string", "number", "boolean", "null"]}
_JSON = {
    "schema": {"type": "array", "items": {"type": "object", "additionalProperties": _CELL}},
    "example": [{"town": "Alderwick", "price": 12.5, "electric": True}],
}
_BODY = {"requestBody": {"required": True, "content": {"application/json": _JSON}}}


async def _rows(request: Request) -> Rows:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Content-Type: must be application/json")
    rows = await run_in_threadpool(parse_json, await request.body())
    if not isinstance(rows, list):
        raise InvalidError("must be an array of objects, one for each row", "body")
    return rows


RowsBody = Annotated[Rows, Depends(_rows)]


@router.get(_ROWS)
def list_rows(
    service: NameInPath, runtime: RuntimeDep, response: Response, cursor: Cursor = 0, limit: Limit = 100
) -> Page[Row]:
    record = runtime.editor.get(service)
    set_etag(response, record.revision)
    return runtime.rows.page(record.rows, cursor, limit)


@router.put(_ROWS, openapi_extra=_BODY)
def replace_rows(
    service: NameInPath, rows: RowsBody, runtime: RuntimeDep, if_match: IfMatch, response: Response
) -> RowsReport:
    """All or nothing. Turns see the old rows until the new ones are complete."""
    report = runtime.editor.replace_rows(service, rows, if_match=if_match)
    set_etag(response, report.revision)
    return report


@router.post(_ROWS, openapi_extra=_BODY)
def append_rows(
    service: NameInPath, rows: RowsBody, runtime: RuntimeDep, if_match: IfMatch, response: Response
) -> RowsReport:
    """All or nothing."""
    report = runtime.editor.append_rows(service, rows, if_match)
    set_etag(response, report.revision)
    return report
