"""A file as a header and the lines of data below it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, islice, pairwise
from pathlib import Path
from typing import Self

from app.importing.tables.delimited import delimited_grids
from app.importing.tables.derived import Derived, derive, extended
from app.importing.tables.grid import MAX_COLUMNS, Grid, Record
from app.importing.tables.header import filled, find_header, header_key, matches
from app.importing.tables.options import TableOptions
from cache_store.errors import ForceableError, InvalidError, TooLargeError
from cache_store.text import printable

PROBED_LINES = 60
MAX_LISTED = 20

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_UNIT = re.compile(r"[-$€£¥%]|[(\[][^\d]{1,12}[)\]]|USD|EUR|GBP|k?[gm]|[cm]m|lbs?|mins?|hrs?|pcs|[dmyh:/.-]{5,}", re.I)
_TOTAL = re.compile(r"(?:(?:grand |sub-? ?)?totals?|sum|summe|gesamt):?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Table:
    grid: Grid
    options: TableOptions
    header_line: int
    titles: list[str]
    """As the file has them."""
    derived: Sequence[Derived] = ()
    skipped: dict[int, str] = field(default_factory=dict)
    """The first cell of each of the first lines that `records` took for a note or a total, by line."""
    unnamed: set[int] = field(default_factory=set)
    """The columns in which `records` found values under no header."""

    @classmethod
    def open(cls, path: Path, options: TableOptions, expected: Collection[str] = ()) -> Self:
        """`expected` names columns that the table may have, which helps to find the header, delimiter and sheet."""
        keys = {header_key(name) for name in expected}
        found, errors = [], []
        for grid in _grids(path, options):
            try:
                found.append(_Candidate.probe(grid, keys, options.header_line))
            except InvalidError as error:
                errors.append(error)
        best = max(found, key=lambda candidate: candidate.rank, default=None)
        if best is None or (errors and best.grid.is_delimited and filled(best.cells) == 1 and not best.matched):
            raise errors[0] if errors else InvalidError("The workbook has no visible sheet.")
        rivals = [other.grid.name for other in found if other.matched == best.matched and filled(other.cells) > 1]
        if len(rivals) > 1 and not best.grid.is_delimited:
            raise InvalidError(f"Several sheets hold a table: {', '.join(rivals)}. Set the option sheet.", "sheet")
        _check_header(best.line, best.cells)
        titles = [" ".join(printable(cell).split()) for cell in best.cells]
        return cls(best.grid, options, best.line, titles, derive(titles, best.below, keys))

    @property
    def header(self) -> list[str]:
        return extended(self.titles, self.derived, [column.title for column in self.derived])

    def records(self) -> Iterator[Record]:
        """The lines of data, each as wide as the header."""
        width, columns = len(self.titles), filled(self.titles)
        blank = [at for at, name in enumerate(self.titles) if not name]
        header, after_gap = None, False
        for (line, cells), following in pairwise(chain(self.grid.records(), [(0, list[str]())])):
            if line <= self.header_line:
                header = cells
            elif not any(cells):
                after_gap = True
            elif cells == header:
                continue
            elif self._is_aside(cells, columns, after_gap) or (line == self.header_line + 1 and _is_units(cells)):
                if len(self.skipped) < MAX_LISTED:
                    self.skipped[line] = next(filter(None, cells))
            else:
                after_gap = False
                if not following[0] and any(self.titles[len(cells) :]) and self.grid.ends_abruptly:
                    cells = self._cut_off(line, cells)
                if len(cells) != width:
                    cells = self._fitted(line, cells)
                if blank:
                    self.unnamed.update(at for at in blank if cells[at])
                if self.derived:
                    cells = extended(cells, self.derived, [column.value(cells) for column in self.derived])
                yield line, cells

    @property
    def skipped_lines(self) -> list[str]:
        return [f"line {line}: {printable(text[:60])}" for line, text in self.skipped.items()]

    @property
    def hidden_lines(self) -> list[str]:
        """The first runs of lines that the spreadsheet hides, such as `4-9`."""
        lines = sorted(line for line in self.grid.hidden_lines if line > self.header_line)
        runs = ([line for _, line in run] for _, run in groupby(enumerate(lines), lambda pair: pair[1] - pair[0]))
        return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in islice(runs, MAX_LISTED)]

    def refuse_empty(self) -> None:
        if not self.options.force:
            raise ForceableError(
                f"The table has no rows below its header on line {self.header_line}. Check that it is the right file"
            )

    def _is_aside(self, cells: list[str], columns: int, after_gap: bool) -> bool:
        count = filled(cells)
        if count >= columns:
            return False
        first = next(filter(None, cells))
        if count == 1 and (first.startswith("# ") or (after_gap and columns > 2)):
            return True
        values = (cell for cell in cells if cell is not first)
        return bool(_TOTAL.fullmatch(first)) and count > 1 and not any(cell[:2].isalpha() for cell in values)

    def _cut_off(self, line: int, cells: list[str]) -> list[str]:
        if not self.options.force:
            raise ForceableError(
                f"The file looks cut off: it ends in line {line}, after {len(cells)} of {len(self.titles)} cells. "
                "Save or send it again, or end that line with a line break"
            )
        return cells + [""] * (len(self.titles) - len(cells))

    def _fitted(self, line: int, cells: list[str]) -> list[str]:
        width = len(self.titles)
        extra = [at for at in range(width, len(cells)) if cells[at]]
        if self.grid.is_delimited and (extra or (len(cells) == 1 and width > 2)):
            raise InvalidError(
                f"Line {line} has {len(cells)} cells, but the header on line {self.header_line} has {width}. "
                + (f"Put quotation marks around values that contain {self.grid.name!r}." if extra else "")
                + ("" if extra else f"Complete {cells[0][:60]!r} or remove it.")
            )
        self.unnamed.update(extra)
        return cells[:width] + [""] * (width - len(cells))


@dataclass(frozen=True, slots=True)
class _Candidate:
    grid: Grid
    line: int
    cells: list[str]
    matched: int
    split_lines: int
    below: list[list[str]]

    @classmethod
    def probe(cls, grid: Grid, keys: Collection[str], header_line: int | None) -> Self:
        lines = (record for record in grid.records() if any(record[1]) and record[0] >= (header_line or 1))
        records = list(islice(lines, PROBED_LINES))
        if not records:
            raise InvalidError(
                f"The file is empty from line {header_line} on." if header_line else "The file is empty."
            )
        if any(any(cells[MAX_COLUMNS:]) for _, cells in records):
            raise TooLargeError(f"A table may have {MAX_COLUMNS} columns.")
        header = records[0] if header_line else find_header(records, keys)
        if header is None:
            raise InvalidError(
                "No line looks like a header. Add a line of column names, or set the option header_line.", "header_line"
            )
        split_lines = sum(len(cells) > 1 for line, cells in records if line >= header[0])
        return cls(
            grid, *header, matches(header[1], keys), split_lines, [cells for line, cells in records if line > header[0]]
        )

    @property
    def rank(self) -> tuple[int, bool, int, int]:
        return self.matched, filled(self.cells) > 1, self.split_lines, filled(self.cells)


def _is_units(cells: list[str]) -> bool:
    return len(cells) > 1 and all(_UNIT.fullmatch(cell) for cell in cells if cell)


def _grids(path: Path, options: TableOptions) -> list[Grid]:
    with path.open("rb") as file:
        magic = file.read(4)
    if magic == _OLD_EXCEL:
        raise InvalidError("The file is an xls workbook, or has a password. Save it as xlsx or CSV, with no password.")
    if magic != _ZIP:
        return delimited_grids(path, options.encoding)
    from app.importing.tables.workbook import sheet_grids

    return sheet_grids(path, options.sheet)


def _check_header(line: int, cells: list[str]) -> None:
    seen: dict[str, str] = {}
    for name in filter(None, cells):
        key = header_key(name) or name
        if key in seen:
            raise InvalidError(f"Line {line} names one column twice: {seen[key]!r} and {name!r}. Rename one of them.")
        seen[key] = name
