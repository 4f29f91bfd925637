"""The routes that list, replace and append a service's rows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import Field

from app.api.routing import Cursor, IfMatch, Limit, NameInPath, RuntimeDep, admin_router, parse_json, set_etag
from app.api.uploads import JSON_TYPE, TABLE_TYPES, Options, RawBody, is_table, saved
from app.dialog.calls import Row
from app.importing.tables import TableRows
from app.service.editor import Rows, RowsReport
from app.storage.paging import Page
from cache_store.errors import InvalidError

router = admin_router(uploads=True)

_ROWS = "/cache/services/{service}/rows"
_CELL = {"type": ["string", "number", "boolean", "null"]}
_JSON = {
    "schema": {"type": "array", "items": {"type": "object", "additionalProperties": _CELL}},
    "example": [{"town": "Alderwick", "price": 12.5, "electric": True}],
}
_FILES = {kind: {"schema": {"type": "string", "format": "binary"}} for kind in TABLE_TYPES[:3]}
_BODY = {"requestBody": {"required": True, "content": {JSON_TYPE: _JSON, **_FILES}}}


class LoadReport(RowsReport):
    unused_columns: list[str] = Field(description="They match no slot, and are never shown to users.")
    skipped_lines: list[str] = Field(default=[], description="A table's first 20 totals and notes, which are not rows.")


@dataclass(frozen=True, slots=True)
class _Upload:
    service: NameInPath
    runtime: RuntimeDep
    request: Request
    response: Response
    body: RawBody
    options: Options
    if_match: IfMatch

    def store(self, write: Callable[..., RowsReport]) -> LoadReport:
        load: Callable[[Rows], RowsReport] = partial(write, self.service, if_match=self.if_match)
        report = self._table(load) if is_table(self.request) else LoadReport(**dict(load(self._array())))
        set_etag(self.response, report.revision)
        return report

    def _array(self) -> Rows:
        rows = parse_json(self.body)
        if not isinstance(rows, list):
            raise InvalidError("must be an array of objects, one for each row", "body")
        return rows

    def _table(self, load: Callable[[Rows], RowsReport]) -> LoadReport:
        with saved(self.body) as path:
            rows = TableRows.open(path, self.options, self.runtime.editor.get(self.service).schema)
            report = LoadReport(**dict(load(rows)), skipped_lines=rows.skipped_lines)
        report.unused_columns += rows.unused_columns
        return report


Upload = Annotated[_Upload, Depends(_Upload)]


@router.get(_ROWS)
def list_rows(
    service: NameInPath, runtime: RuntimeDep, response: Response, cursor: Cursor = 0, limit: Limit = 100
) -> Page[Row]:
    record = runtime.editor.get(service)
    set_etag(response, record.revision)
    return runtime.rows.page(record.rows, cursor, limit)


@router.put(_ROWS, openapi_extra=_BODY)
def replace_rows(upload: Upload) -> LoadReport:
    """All or nothing. Turns see the old rows until the new ones are complete."""
    return upload.store(upload.runtime.editor.replace_rows)


@router.post(_ROWS, openapi_extra=_BODY)
def append_rows(upload: Upload) -> LoadReport:
    """All or nothing."""
    return upload.store(upload.runtime.editor.append_rows)
