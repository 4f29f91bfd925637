"""The routes that list, replace and append a service's rows."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import Depends, Header, Query, Request, Response
from pydantic import Field

from app.api.downloads import CSV_RESPONSE, WantsCsv, csv_download
from app.api.routing import Cursor, IfMatch, Limit, NameInPath, RuntimeDep, admin_router, parse_json, set_etag
from app.api.uploads import FILE_BODIES, JSON_TYPE, Options, RawBody, is_table, saved
from app.dialog.calls import Row
from app.importing.tables import AnswerSheet, open_for
from app.service.answer_loads import load_answers
from app.service.loads import Load, Rows, RowsReport
from app.storage.cells import cells_of
from app.storage.paging import Page, every
from cache_store.errors import InvalidError

router = admin_router(uploads=True)

_ROWS = "/cache/services/{service}/rows"
_CELL = {"type": ["string", "number", "boolean", "null"]}
_JSON = {
    "schema": {"type": "array", "items": {"type": "object", "additionalProperties": _CELL}},
    "example": [{"town": "Alderwick", "price": 12.5, "electric": True}],
}
_BODY = {"requestBody": {"required": True, "content": {JSON_TYPE: _JSON, **FILE_BODIES}}}


class LoadReport(RowsReport):
    kind: Literal["rows", "answers"] = Field(default="rows", description="What the body held.")
    unused_columns: list[str] = Field(description="They match no slot, and are never shown to users.")
    skipped_lines: list[str] = Field(default=[], description="A table's first 20 totals and notes, which are not rows.")
    hidden_lines: list[str] = Field(default=[], description="A sheet's first 20 runs of hidden lines. They are loaded.")


@dataclass(frozen=True, slots=True)
class _Upload:
    service: NameInPath
    runtime: RuntimeDep
    request: Request
    response: Response
    body: RawBody
    options: Options
    if_match: IfMatch
    dry_run: Annotated[bool, Query(description="Store nothing, and report the `changes` that it would make.")] = False
    recount: Annotated[bool, Query(description="The capacity column already reflects the live bookings.")] = False

    def store(self, replaces: bool, key: str | None = None) -> LoadReport:
        if self.recount and not replaces:
            raise InvalidError("only a load that replaces the rows has new figures for them", "recount")
        if is_table(self.request):
            report = self._table(replaces, key)
        else:
            report = LoadReport(**dict(self._rows(self._array(), replaces, key)))
        set_etag(self.response, report.revision)
        return report

    def _array(self) -> Rows:
        rows = parse_json(self.body)
        if not isinstance(rows, list):
            raise InvalidError("must be an array of objects, one for each row", "body")
        return rows

    def _rows(self, rows: Rows, replaces: bool, key: str | None) -> RowsReport:
        load, editor = (
            Load(cells_of(rows), replaces, force=self.options.force, key=key, recount=self.recount),
            self.runtime.editor,
        )
        return (editor.rehearse if self.dry_run else editor.load)(self.service, load, self.if_match)

    def _table(self, replaces: bool, key: str | None) -> LoadReport:
        editor = self.runtime.editor
        with saved(self.body) as path:
            sheet = open_for(editor.get(self.service).schema, path, self.options)
            if isinstance(sheet, AnswerSheet):
                loaded = load_answers(editor, self.service, sheet.answers(), replaces, self.dry_run, self.if_match)
                report = LoadReport(**dict(loaded), kind="answers")
            else:
                report = LoadReport(**dict(self._rows(sheet, replaces, key)))
        report.unused_columns += sheet.unused_columns
        report.skipped_lines, report.hidden_lines = sheet.table.skipped_lines, sheet.table.hidden_lines
        return report


Upload = Annotated[_Upload, Depends(_Upload)]
Key = Annotated[
    str | None, Header(pattern="^[ -~]{1,255}$", description="A retry under the same key, within a week, adds nothing.")
]


@router.get(_ROWS, response_model=Page[Row], responses=CSV_RESPONSE)
def list_rows(
    service: NameInPath,
    runtime: RuntimeDep,
    response: Response,
    as_csv: WantsCsv,
    q: Annotated[
        str, Query(pattern=r"^[^\x00]{0,200}$", description="Words that a row must all have, in any case.")
    ] = "",
    cursor: Cursor = 0,
    limit: Limit = 100,
) -> Page[Row] | Response:
    record = runtime.editor.get(service)
    read = partial(runtime.rows.page, record.rows, words=q.split())
    if as_csv:
        return csv_download(service, record.rows.layout.columns if record.rows else list(record.types), every(read))
    set_etag(response, record.revision)
    return read(cursor, limit)


@router.put(_ROWS, openapi_extra=_BODY)
def replace_rows(upload: Upload) -> LoadReport:
    """All or nothing. Turns see the old rows until the new ones are complete.

    A sheet of questions and answers replaces the service's answers instead.
    """
    return upload.store(replaces=True)


@router.post(_ROWS, openapi_extra=_BODY)
def append_rows(upload: Upload, idempotency_key: Key = None) -> LoadReport:
    """All or nothing."""
    return upload.store(replaces=False, key=idempotency_key)
