"""Cells from CSV and TSV files."""

import csv
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from app.importing.tables.grid import Grid, Record
from cache_store.errors import InvalidError

_DELIMITERS = ",;\t|"
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_DEFUSED = ("'=", "'+", "'-", "'@")


@dataclass(frozen=True, slots=True)
class DelimitedGrid:
    path: Path
    encoding: str
    name: str
    """The delimiter."""
    is_delimited: bool = True
    hidden_lines: tuple[int, ...] = ()

    @property
    def ends_abruptly(self) -> bool:
        with self.path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 4))
            # Wide encodings pad a line break with zeros.
            return not file.read().rstrip(b"\0 ").endswith((b"\n", b"\r"))

    def records(self) -> Iterator[Record]:
        reader = csv.reader(_lines(self.path, self.encoding), delimiter=self.name, skipinitialspace=True, strict=True)
        line = 1
        try:
            for cells in reader:
                if line > 1 or not _DECLARATION.fullmatch(self.name.join(cells)):
                    yield line, [_unwrapped(cell) if cell.startswith(("=", "'")) else cell.strip() for cell in cells]
                line = reader.line_num + 1
        except csv.Error as error:
            raise InvalidError(
                f"Line {line} is not valid CSV ({error}). Look for a quotation mark that is left open, "
                "text after a closing one, or a file that was cut off."
            ) from None


def delimited_grids(path: Path, encoding: str) -> list[Grid]:
    """One reading for each delimiter that the file might use."""
    declared = _DECLARATION.fullmatch(next(_lines(path, encoding), ""))
    return [DelimitedGrid(path, encoding, delimiter) for delimiter in (declared[1] if declared else _DELIMITERS)]


def _lines(path: Path, encoding: str) -> Iterator[str]:
    try:
        with path.open(encoding=encoding) as file:
            for line in file:
                if "\0" in line:
                    raise UnicodeError
                yield line.removeprefix("\ufeff")
    except UnicodeError:
        raise InvalidError(
            f"The file is not {encoding} text. Save it as CSV UTF-8 or xlsx, or set the option encoding: "
            "cp1252 for Excel's plain CSV on Windows, utf-16 for its Unicode Text.",
            "encoding",
        ) from None


def _unwrapped(cell: str) -> str:
    """Exports write `="007"` to stop a spreadsheet from dropping the zeros, and `'+44` from taking it for a formula."""
    if cell.startswith(_DEFUSED):
        return cell[1:].strip()
    wrapped = _KEPT_AS_TEXT.fullmatch(cell.strip())
    return (wrapped[1] if wrapped else cell).strip()
