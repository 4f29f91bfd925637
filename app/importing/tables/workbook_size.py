"""Refuses a workbook that would cost far more to read than its size suggests, before any of it is parsed."""

import re
import zipfile
from pathlib import Path
from typing import IO

from cache_store.errors import TooLargeError

MEGABYTE = 1 << 20
MAX_UNPACKED_BYTES = 1024 * MEGABYTE
MAX_HELD_BYTES = 128 * MEGABYTE
"""For the parts other than sheets, which are read into memory whole."""
MAX_PACKING_RATIO = 100
MAX_TAGS_PER_BYTE = 8
"""Spreadsheets write about one for each packed byte."""
MAX_ROW_CELLS = 16_384
"""As in Excel. A row is read into memory whole."""

_FREE_TAGS = 200_000
_CHUNK_BYTES = 64 * 1024
_ROW = re.compile(rb"<(?:\w+:)?row\b")
_CELL = re.compile(rb"<(?:\w+:)?c\b")


def check_size(path: Path) -> None:
    """Declared sizes can be trusted, because `zipfile` reads no further than they say."""
    packed = path.stat().st_size
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
        unpacked = sum(part.file_size for part in parts)
        held = sum(part.file_size for part in parts if "/worksheets/" not in part.filename)
        if held > MAX_HELD_BYTES or unpacked > min(MAX_UNPACKED_BYTES, max(8 * MEGABYTE, packed * MAX_PACKING_RATIO)):
            raise TooLargeError(f"The workbook unpacks to {unpacked // MEGABYTE:,} MB. Save the sheet as CSV instead.")
        tags = 0
        for part in parts:
            with archive.open(part) as source:
                tags += _tags_in(source)
    if tags > max(_FREE_TAGS, packed * MAX_TAGS_PER_BYTE):
        raise TooLargeError(f"The workbook has {tags:,} elements in {packed:,} bytes. Save the sheet as CSV instead.")


def _tags_in(source: IO[bytes]) -> int:
    tags = cells_in_row = 0
    while chunk := source.read(_CHUNK_BYTES):
        tags += chunk.count(b"<")
        # Only a row that spans whole chunks can be too long.
        cells_in_row = 0 if _ROW.search(chunk) else cells_in_row + len(_CELL.findall(chunk))
        if cells_in_row > MAX_ROW_CELLS:
            raise TooLargeError(
                f"A row of the workbook has over {MAX_ROW_CELLS:,} cells. Save the sheet as CSV instead."
            )
    return tags
