"""A service's rows, in a table of their own.

Column `v3` holds the fourth column's values and `k3` what they are compared by, so no operator's name reaches SQL.
A new table is filled in short transactions while nothing refers to it, and the edit's commit then makes it live.
"""

import hashlib
import math
import secrets
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ColumnClause,
    ColumnElement,
    Connection,
    TableClause,
    column,
    delete,
    func,
    insert,
    or_,
    select,
    table,
)

from app.dialog.calls import Row
from app.language.values import sort_key
from app.storage import receipts, terms
from app.storage.database import Database
from app.storage.paging import Page, page_of
from app.storage.tables import spare_tables
from cache_store.errors import ConflictError
from cache_store.records import Layout, RowSet
from cache_store.schema import SlotType

NUMERIC_TYPES = (SlotType.NUMBER, SlotType.AMOUNT)
CHUNK_ROWS = 10_000

_LOAD_GRACE_S = 6 * 3600
_READ_GRACE_S = 600
_MAX_KEY_BYTES = 256


@dataclass(frozen=True, slots=True)
class Cells:
    """Rows by column. Every column has `count` cells, None where a row has no value."""

    columns: Mapping[str, Sequence[str | None]]
    count: int

    def column(self, name: str) -> Sequence[str | None]:
        return self.columns.get(name) or [None] * self.count

    def __add__(self, other: "Cells") -> "Cells":
        names = dict.fromkeys([*self.columns, *other.columns])
        return Cells({name: [*self.column(name), *other.column(name)] for name in names}, self.count + other.count)

    def distinct(self, names: Iterable[str]) -> dict[str, list[str]]:
        return {name: list(filter(None, dict.fromkeys(self.columns[name]))) for name in names if name in self.columns}


def match_key(value: str | None, kind: SlotType) -> str | float | None:
    """What a value is compared and sorted by. None matches nothing."""
    if value is None:
        return None
    if kind in NUMERIC_TYPES:
        return number_in(value)
    key = " ".join(value.casefold().replace("\0", "\ufffd").split())
    # PostgreSQL cannot index long text.
    return key if len(key.encode()) <= _MAX_KEY_BYTES else key[:32] + hashlib.sha256(key.encode()).hexdigest()


def number_in(value: str) -> float | None:
    number, _ = sort_key(SlotType.NUMBER, value)
    return number if math.isfinite(number) else None


class RowTable:
    """Names a table's columns in SQL."""

    def __init__(self, name: str, layout: Layout) -> None:
        places = {name: place for place, name in enumerate(layout.columns)}
        self.position: ColumnClause[int] = column("position")
        self.values: dict[str, ColumnClause[Any]] = {name: column(f"v{place}") for name, place in places.items()}
        self.keys: dict[str, ColumnClause[Any]] = {name: column(f"k{places[name]}") for name in layout.keys}
        columns = [self.position, *self.values.values(), *self.keys.values()]
        self.table: TableClause = table(name, *columns, *([column("terms")] if layout.worded else []))


def as_row(names: Iterable[str], values: Iterable[str | None]) -> Row:
    return {name: value for name, value in zip(names, values, strict=True) if value is not None}


class RowStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, cells: Cells, layout: Layout) -> str:
        """The name of a new table, which is dropped in time unless a commit takes it over."""
        name = f"rows_{secrets.token_hex(8)}"
        sql = RowTable(name, layout)
        kinds = {key: "DOUBLE PRECISION" if kind in NUMERIC_TYPES else "TEXT" for key, kind in layout.keys.items()}
        columns = [f"{value.name} TEXT" for value in sql.values.values()]
        columns += [f"{key.name} {kinds[slot]}" for slot, key in sql.keys.items()]
        columns += ["terms TEXT"] if layout.worded else []
        with self._database.write() as connection:
            connection.execute(insert(spare_tables).values(name=name, drop_at=time.time() + _LOAD_GRACE_S))
            connection.exec_driver_sql(f"CREATE TABLE {name} (position INTEGER PRIMARY KEY, {', '.join(columns)})")
        for chunk in _chunks(cells, layout, 0):
            with self._database.write(unhurried=True) as connection:
                _insert(connection, name, chunk)
        if layout.worded:
            with self._database.write(unhurried=True) as connection:
                terms.create_index(connection, name)
        for number, index in enumerate(layout.indexes, 1):
            keys = ", ".join("position" if slot is None else sql.keys[slot].name for slot in index)
            with self._database.write(unhurried=True) as connection:
                connection.exec_driver_sql(f"CREATE INDEX {name}_{number} ON {name} ({keys})")
                if number == len(layout.indexes):
                    # SQLite's other connections reread statistics only along with a change of schema.
                    connection.exec_driver_sql(f"ANALYZE {name}")
        return name

    def cells(self, rows: RowSet) -> Cells:
        sql = RowTable(rows.table, rows.layout)
        query = select(*sql.values.values()).where(sql.position <= rows.count).order_by(sql.position)
        with self._database.read(unhurried=True) as connection:
            columns = zip(*connection.execute(query), strict=True)
            return Cells(dict(zip(sql.values, columns, strict=True)), rows.count)

    def distinct(self, rows: RowSet, names: Iterable[str], after: int = 0) -> dict[str, list[str]]:
        """In row order, leaving out the first `after` rows."""
        sql = RowTable(rows.table, rows.layout)
        found = {}
        with self._database.read(unhurried=True) as connection:
            for name in names:
                if (value := sql.values.get(name)) is not None:
                    present = select(value).where(sql.position.between(after + 1, rows.count), value.is_not(None))
                    found[name] = list(connection.scalars(present.group_by(value).order_by(func.min(sql.position))))
        return found

    def page(self, rows: RowSet | None, after: int, limit: int, words: Sequence[str] = ()) -> Page[Row]:
        """With `words`, only the rows that have each of them somewhere, in any case."""
        if rows is None or after >= rows.count:
            return page_of([], limit)
        sql = RowTable(rows.table, rows.layout)
        wanted = [sql.position.between(after + 1, rows.count), *(_holds(sql, rows.layout, word) for word in words)]
        query = select(sql.position, *sql.values.values()).where(*wanted).order_by(sql.position).limit(limit + 1)
        with self._database.read(unhurried=bool(words)) as connection:
            found = connection.execute(query)
            return page_of([(position, as_row(sql.values, values)) for position, *values in found], limit)

    def has_taken(self, service: str, receipt: receipts.Receipt) -> bool:
        with self._database.read() as connection:
            earlier = receipts.find(connection, service, receipt.key)
        if earlier and earlier != receipt:
            raise ConflictError("Idempotency-Key: it has been used to append other rows; give each append its own key")
        return earlier is not None

    def drop_spare_tables(self, now: float) -> None:
        with self._database.read() as connection:
            due = connection.scalars(select(spare_tables.c.name).where(spare_tables.c.drop_at < now)).all()
        for name in due:
            with self._database.write() as connection:
                if _unlist(connection, name):
                    connection.exec_driver_sql(f"DROP TABLE {name}")
                    terms.drop_index(connection, name)


def hand_over(connection: Connection, old: RowSet | None, new: RowSet | None, appended: Cells | None) -> None:
    """The part of an edit's commit that concerns rows."""
    if old and new and old.table == new.table:
        for chunk in _chunks(appended, new.layout, old.count) if appended else ():
            _insert(connection, new.table, chunk)
        if appended and new.layout.worded:
            terms.index_rows(connection, new.table, old.count + 1)
        return
    if new and not _unlist(connection, new.table):
        raise ConflictError("the rows took too long to load; nothing was applied")
    if old:
        # Turns that began at the old version may still be reading it.
        connection.execute(insert(spare_tables).values(name=old.table, drop_at=time.time() + _READ_GRACE_S))


def _holds(sql: RowTable, layout: Layout, word: str) -> ColumnElement[bool]:
    # SQLite knows the cases of ASCII letters only. A text's key is already folded.
    folded = (
        [] if word.isascii() else [sql.keys[name] for name, kind in layout.keys.items() if kind not in NUMERIC_TYPES]
    )
    in_values = (value.icontains(word, autoescape=True) for value in sql.values.values())
    return or_(*in_values, *(key.contains(word.casefold(), autoescape=True) for key in folded))


def _unlist(connection: Connection, name: str) -> bool:
    return connection.execute(delete(spare_tables).where(spare_tables.c.name == name)).rowcount == 1


def _chunks(cells: Cells, layout: Layout, rows_before: int) -> Iterator[list[tuple[Any, ...]]]:
    columns = {name: cells.column(name) for name in layout.columns}
    for start in range(0, cells.count, CHUNK_ROWS):
        stop = min(start + CHUNK_ROWS, cells.count)
        values = {name: cells[start:stop] for name, cells in columns.items()}
        keys = [_keys(values[name], kind) for name, kind in layout.keys.items()]
        keys += [terms.row_terms(layout, values)] if layout.worded else []
        yield list(zip(range(rows_before + start + 1, rows_before + stop + 1), *values.values(), *keys, strict=True))


def _keys(values: Sequence[str | None], kind: SlotType) -> Iterator[str | float | None]:
    known = {value: match_key(value, kind) for value in set(values)}
    return map(known.__getitem__, values)


def _insert(connection: Connection, name: str, chunk: list[tuple[Any, ...]]) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"INSERT INTO {name} VALUES ({', '.join('?' * len(chunk[0]))})", chunk)
        return
    with connection.connection.cursor().copy(f"COPY {name} FROM STDIN") as copy:
        for row in chunk:
            copy.write_row(row)
