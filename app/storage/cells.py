"""Checks an operator's rows, and turns their values into canonical strings."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal

from app.language.values import infer_type
from app.storage.rows import NUMERIC_TYPES, Cells, number_in
from cache_store.errors import InvalidError, TooLargeError
from cache_store.schema import Service, Slot, SlotType
from cache_store.text import printable

MAX_ROWS = 5_000_000
MAX_COLUMNS = 256
MAX_CELL_CHARS = 10_000

_TIME = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")
_LOOKS_LIKE = {
    SlotType.DATE: re.compile(r"[0-9]+([-/.])[0-9]+\1[0-9]+.*|.*[a-z]{3}.*\b[0-9]{4}", re.IGNORECASE),
    SlotType.TIME: re.compile(r"[0-9]{1,2}((:[0-9]{2}){1,2}( ?[ap]m)?| ?[ap]m)", re.IGNORECASE),
}


def cells_of(rows: Iterable[Mapping[str, object]]) -> Cells:
    columns: dict[str, list[str | None]] = {}
    count = 0
    for count, row in enumerate(rows, 1):
        if not isinstance(row, Mapping):
            raise InvalidError("must be an object of column names and values", f"row {count}")
        check_count(count)
        for name in () if row.keys() <= columns.keys() else row:
            if name not in columns:
                _check_column(name, len(columns))
                columns[name] = [None] * (count - 1)
        for name, column in columns.items():
            try:
                column.append(_canonical(row.get(name)))
            except ValueError as error:
                raise InvalidError(str(error), f"row {count}, column {name!r}") from None
    return Cells(columns, count)


def check_count(count: int) -> None:
    if count > MAX_ROWS:
        raise TooLargeError(f"a service holds at most {MAX_ROWS:,} rows; use a SQL back end for more")


def check_types(
    service: Service, types: Mapping[str, SlotType], distinct: Mapping[str, Sequence[str]], new: Cells | None
) -> None:
    """Refuses a value that no search could match. `new` serves to say which row holds it."""
    for name, values in distinct.items():
        if rule := _rule(service.slot[name], types[name], values):
            accepts, wanted = rule
            if bad := next((value for value in values if not accepts(value)), None):
                column = new.column(name) if new else ()
                where = f"row {column.index(bad) + 1}" if bad in column else "the stored rows"
                advice = 'if it is something else, give the slot "type": "text"'
                raise InvalidError(f"{bad[:80]!r} is not {wanted}; {advice}", f"{where}, column {name!r}")


def _rule(slot: Slot, kind: SlotType, values: Sequence[str]) -> tuple[Callable[[str], object], str] | None:
    # Dates in another spelling would make the slot pass for text, and "Friday" would then silently find nothing.
    named = infer_type(slot)
    if named in _LOOKS_LIKE and any(_LOOKS_LIKE[named].fullmatch(value[:40]) for value in values):
        kind = named
    if kind is SlotType.DATE:
        return _is_date, "a date in the form 2027-03-12"
    if kind is SlotType.TIME:
        return _TIME.fullmatch, "a time in the form 19:00"
    if slot.type in NUMERIC_TYPES:
        return (lambda value: number_in(value) is not None), "a number in the form 1250.5"
    return None


def _is_date(value: str) -> bool:
    try:
        return date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def _check_column(name: str, columns_before: int) -> None:
    if columns_before == MAX_COLUMNS:
        raise InvalidError(f"the rows have more than {MAX_COLUMNS} columns")
    if not 0 < len(name) <= 128:
        raise InvalidError("a column's name must have 1 to 128 characters", f"column {name[:40]!r}")


def _canonical(value: object) -> str | None:
    if isinstance(value, str):
        if len(value) > MAX_CELL_CHARS or "\0" in value:
            raise ValueError(f"a value has at most {MAX_CELL_CHARS:,} characters, and no NUL")
        return printable(value).strip() or None
    if value is None:
        return None
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float) and math.isfinite(value):
        return f"{Decimal(repr(value)).normalize():f}"
    raise ValueError("a value must be text, a finite number, true, false or null")
