"""Tables sent as a request's body."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from fastapi import Depends, HTTPException, Query, Request
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from app.api.routing import Force
from app.importing.tables import TableOptions
from app.importing.tables.options import XLSX_TYPE, DateOrder, DecimalMark

JSON_TYPE = "application/json"
# Browsers on Windows label a CSV file as Excel's. The contents decide which of these formats a body has.
TABLE_TYPES = ("text/csv", "text/tab-separated-values", XLSX_TYPE, "application/vnd.ms-excel")
FILE_BODIES = {kind: {"schema": {"type": "string", "format": "binary"}} for kind in TABLE_TYPES[:3]}


def is_table(request: Request) -> bool:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if media_type not in (JSON_TYPE, *TABLE_TYPES):
        raise HTTPException(415, f"Content-Type: must be one of {', '.join((JSON_TYPE, *TABLE_TYPES[:3]))}")
    return media_type != JSON_TYPE


@contextmanager
def saved(body: bytes) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="slotwise-") as folder:
        path = Path(folder) / "table"
        path.write_bytes(body)
        yield path


async def _body(request: Request) -> bytes:
    is_table(request)
    return await request.body()


async def _options(
    request: Request,
    date_order: Annotated[DateOrder | None, Query(description="For dates such as 03/04/2027.")] = None,
    decimal: Annotated[DecimalMark | None, Query(description="For numbers such as 1.250.")] = None,
    encoding: Annotated[str | None, Query(description="Else the Content-Type's charset, else UTF-8.")] = None,
    sheet: Annotated[str | None, Query(description="For a workbook with several tables.")] = None,
    header_line: Annotated[int | None, Query(description="The line of the column names, from 1.")] = None,
    force: Force = False,
) -> TableOptions:
    charset = request.headers.get("content-type", "").lower().partition("charset=")[2].partition(";")[0].strip('" ')
    try:
        return TableOptions(
            date_order=date_order,
            decimal=decimal,
            encoding=encoding or charset or "utf-8",
            sheet=sheet,
            header_line=header_line,
            force=force,
        )
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


RawBody = Annotated[bytes, Depends(_body)]
Options = Annotated[TableOptions, Depends(_options)]
