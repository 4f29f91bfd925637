"""Cells from xlsx workbooks, as the spreadsheet shows them."""

import re
import warnings
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from app.importing.tables.grid import MAX_COLUMNS, Exact, Grid, Record
from app.importing.tables.workbook_size import MEGABYTE, check_size
from cache_store.errors import InvalidError, TooLargeError

MAX_SHEETS = 50
MAX_LINES = 1_048_576
MAX_CELLS = 50_000_000

_MERGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCALCULATED = re.compile(rb"(?:</f>|<f\b[^<>]*/>)(?:<v ?/>|<v></v>)?</c>")
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row(?=[^<>]* hidden="(?:1|true)")[^<>]*? r="(\d{1,9})"')
_LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')
_DIGIT_MASK = re.compile(r"0[0 ()\-/]*0")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, LookupError, ValueError, TypeError, SyntaxError)


@dataclass(frozen=True, slots=True)
class SheetGrid:
    path: Path
    name: str
    is_delimited: bool = False
    ends_abruptly: bool = False
    hidden_lines: set[int] = field(default_factory=set)

    def records(self) -> Iterator[Record]:
        with _opened(self.path) as workbook:
            sheet = workbook[self.name]
            with sheet._get_source() as source:
                merges = _inspect(source, self.hidden_lines)
            # Some writers declare a smaller range than they fill.
            sheet.reset_dimensions()
            carried: dict[int, tuple[int, str]] = {}
            seen = 0
            for line, row in enumerate(sheet.iter_rows(), 1):
                seen += len(row)
                if line > MAX_LINES or seen > MAX_CELLS:
                    raise TooLargeError(f"A sheet may have {MAX_LINES:,} lines and {MAX_CELLS:,} cells.")
                cells = ["" if cell.value is None else _shown(cell.value, cell.number_format) for cell in row]
                for merge in merges.get(line, ()):
                    if merge.min_col <= len(cells):
                        carried[merge.min_col - 1] = (merge.max_row, cells[merge.min_col - 1])
                carried = {at: held for at, held in carried.items() if held[0] >= line}
                for at, (_, text) in carried.items():
                    cells.extend([""] * (at + 1 - len(cells)))
                    cells[at] = text
                yield line, cells


def sheet_grids(path: Path, wanted: str | None) -> list[Grid]:
    """The sheet that was asked for, or else every visible one."""
    with _readable():
        check_size(path)
    with _opened(path) as workbook:
        names = [sheet.title for sheet in workbook.worksheets if wanted or sheet.sheet_state == "visible"]
    if wanted and wanted not in names:
        raise InvalidError(f"The workbook has no sheet {wanted!r}. It has: {', '.join(names)}.", "sheet")
    if not wanted and len(names) > MAX_SHEETS:
        raise InvalidError(f"The workbook has {len(names)} sheets. Name one with the option sheet.", "sheet")
    return [SheetGrid(path, name) for name in ([wanted] if wanted else names)]


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with _readable(), path.open("rb") as file:
        # openpyxl warns of every feature that it could not write back.
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        with closing(workbook):
            yield workbook


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, RuntimeError) as error:
        raise InvalidError(f"The file is not a readable xlsx workbook ({error}). Save it as xlsx or CSV.") from None


def _inspect(source: IO[bytes], hidden_lines: set[int]) -> dict[int, list[CellRange]]:
    """Finds what a streaming read would take for empty cells: merges, by first line, and formulas with no value.

    It also adds to `hidden_lines`.
    """
    merges = defaultdict(list)
    rest = b""
    while chunk := source.read(MEGABYTE):
        text = rest + chunk
        for found in _UNCALCULATED.finditer(text):
            cell = text[max(0, text.rfind(b"<c ", 0, found.start())) : found.start()].partition(b">")[0]
            # A formula that gave an empty string is marked as text.
            if b't="str"' not in cell and (place := re.search(rb' r="(\w+)"', cell)):
                raise InvalidError(
                    f"Cell {place[1].decode()} holds a formula that was never calculated. "
                    "Open the workbook in a spreadsheet and save it again."
                )
        if b"hidden=" in text:
            hidden_lines.update(map(int, _HIDDEN_ROW.findall(text)))
        for reference in _MERGE.findall(text):
            merge = CellRange(reference.decode())
            if merge.max_row > merge.min_row and merge.min_col <= MAX_COLUMNS:
                merges[merge.min_row].append(merge)
        rest = text[-8192:]
    return merges


def _shown(value: object, number_format: str) -> str:
    match value:
        case str():
            return unescape(value).replace("\r\n", "\n").strip()
        case bool():
            return str(value)
        case int() | float():
            return _number(value, number_format)
        case datetime() if value.year < 1901 or not re.search("[dy]", _LITERALS.sub("", number_format.lower())):
            return _shown(value.time(), number_format)
        case datetime():
            moment = (value + timedelta(milliseconds=500)).replace(microsecond=0)
            return str(moment.date()) if moment.time() == time() else str(moment).removesuffix(":00")
        case time():
            return _shown(datetime.combine(date.min, value) - datetime.min, number_format)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(value)


def _number(value: float, number_format: str) -> str:
    # Spreadsheets keep 15 digits, and the rest is binary noise.
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    section = number_format.rpartition("]")[2].partition(";")[0]
    mask = section.replace("\\", "").replace('"', "")
    padded = _DIGIT_MASK.search(mask)
    if padded and number >= 0 and number == int(number) and not re.search(r"[#?.,%$€£]|E\+", mask):
        digits = str(int(number)).zfill(mask.count("0"))
        spare = len(digits) - mask.count("0")
        places = iter([digits[: spare + 1], *digits[spare + 1 :]])
        return "".join(next(places) if mark == "0" else mark for mark in mask)
    if "%" in _LITERALS.sub("", section):
        return Exact(f"{(number * 100).normalize():f}%")
    return Exact(f"{number:f}")
