"""Finds the header among a table's first lines."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from app.importing.tables.dates import date_readings, time_readings
from app.importing.tables.grid import Record
from app.importing.tables.numbers import number_readings

_ASIDE = re.compile(r"\s*[(\[][^()\[\]]*[)\]]\s*$")


def header_key(name: str) -> str:
    """What `Start Time`, `start_time` and `STARTTIME` share."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def without_unit(name: str) -> str:
    """`Price (EUR)` as `Price`."""
    return _ASIDE.sub("", name) or name


def filled(cells: Sequence[str]) -> int:
    return len(cells) - cells.count("")


def matches(cells: Sequence[str], keys: Collection[str]) -> int:
    return len(
        {key for cell in cells if cell for key in (header_key(cell), header_key(without_unit(cell))) if key in keys}
    )


def find_header(records: Sequence[Record], keys: Collection[str]) -> Record | None:
    """The line that names the most slots or, failing that, the widest line of labels above the first values."""
    best = max(records, key=lambda record: matches(record[1], keys), default=None)
    if best and matches(best[1], keys) > 1:
        return best
    widest = max((filled(cells) for _, cells in records), default=0)
    labels: list[Record] = []
    for line, cells in records:
        if 2 * filled(cells) <= widest and not matches(cells, keys):
            continue
        if not any(date_readings(cell) or time_readings(cell) or number_readings(cell) for cell in cells if cell):
            labels.append((line, cells))
        elif labels or filled(cells) == widest > 2:
            break
    # An index column has values but no label.
    return max(labels, key=lambda record: (matches(record[1], keys), _reach(record[1])), default=None)


def _reach(cells: Sequence[str]) -> int:
    return max(at for at, cell in enumerate(cells) if cell)
