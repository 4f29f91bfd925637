"""Lists as CSV files that are safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import Depends, Header, Query
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

CSV_RESPONSE: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_NEGATIVE = re.compile(r"-[0-9]+(\.[0-9]+)?")
_CHUNK_CHARS = 256 * 1024


async def _wants_csv(
    format: Annotated[Literal["json", "csv"] | None, Query(description="`csv` has every page.")] = None,
    accept: Annotated[str, Header(include_in_schema=False)] = "",
) -> bool:
    return format == "csv" if format else accept.lower().startswith("text/csv")


WantsCsv = Annotated[bool, Depends(_wants_csv)]


def csv_download(name: str, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> StreamingResponse:
    """`rows` is read as the file is sent."""
    lines = chain([columns], ([row.get(column) for column in columns] for row in rows))
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}.csv"}
    return StreamingResponse(_chunks(lines), headers=headers, media_type="text/csv")


def calls_download(name: str, own: Sequence[str], calls: Iterable[BaseModel]) -> StreamingResponse:
    """Each call's `own` fields, then a column for each of its `parameters`. Each of its `items` has a line."""
    lines = [line for call in calls for line in _lines([*own, "item"], call.model_dump(mode="json"))]
    return csv_download(name, list(dict.fromkeys([*own, "item", *(key for line in lines for key in line)])), lines)


def _lines(own: Sequence[str], call: Mapping[str, Any]) -> Iterator[dict[str, object]]:
    for number, item in enumerate(call.get("items") or [{}], 1):
        values = {
            f"parameters.{name}" if name in own else name: value if isinstance(value, str) else ", ".join(value)
            for name, value in (call["parameters"] | item).items()
        }
        yield {name: call.get(name) for name in own} | {"item": number if item else None} | values


def _chunks(lines: Iterable[Sequence[object]]) -> Iterator[str]:
    # Without the byte order mark, Excel reads UTF-8 as the system's code page.
    yield "\ufeff"
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_ALL)
    for line in lines:
        writer.writerow(map(_inert, line))
        if buffer.tell() > _CHUNK_CHARS:
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()


def _inert(value: object) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE.fullmatch(text) else text
