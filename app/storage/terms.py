"""The index of the words and tags in a large table of rows: FTS5 on SQLite, GIN on PostgreSQL.

Column `terms` has a token for each term of each cell, between spaces. A token names its column too.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Connection,
    Select,
    TableClause,
    Text,
    column,
    func,
    literal,
    literal_column,
    or_,
    select,
)
from sqlalchemy import table as named_table

from app.language.values.descriptions import TextColumns
from cache_store.records import Layout, RowSet

_MAX_PLAIN_CHARS = 32
_SPLIT = "string_to_array(terms, ' ')"


@lru_cache(50_000)
def _token(place: int, term: str) -> str:
    """Only letters and digits, which no tokenizer splits and no query language reads anything into."""
    if term.isascii() and term.isalnum() and len(term) <= _MAX_PLAIN_CHARS:
        return f"{place}w{term}"
    return f"{place}h{hashlib.blake2b(term.encode(errors='replace'), digest_size=8).hexdigest()}"


def row_terms(layout: Layout, cells: Mapping[str, Sequence[str | None]]) -> Iterator[str]:
    text, columns = TextColumns(layout.worded, layout.tagged), []
    for slot in layout.worded:
        place = layout.columns.index(slot)
        known = {
            cell: "".join([f"{_token(place, term)} " for term in text.terms(slot, cell)]) if cell else ""
            for cell in set(cells[slot])
        }
        columns.append(map(known.__getitem__, cells[slot]))
    return (" " + "".join(parts) for parts in zip(*columns, strict=True))


def create_index(connection: Connection, name: str) -> None:
    if connection.dialect.name == "sqlite":
        options = "content='', detail=none, columnsize=0, tokenize=ascii"
        connection.exec_driver_sql(f"CREATE VIRTUAL TABLE {name}_terms USING fts5(terms, {options})")
        index_rows(connection, name, 1)
    else:
        connection.exec_driver_sql(f"CREATE INDEX {name}_terms ON {name} USING gin ({_SPLIT})")


def index_rows(connection: Connection, name: str, first_position: int) -> None:
    """SQLite's index is a table of its own. PostgreSQL's follows each insert."""
    if connection.dialect.name == "sqlite":
        added = f"SELECT position, terms FROM {name} WHERE position >= ?"
        connection.exec_driver_sql(f"INSERT INTO {name}_terms (rowid, terms) {added}", (first_position,))


def drop_index(connection: Connection, name: str) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS {name}_terms")


def holding(
    table: TableClause, layout: Layout, slots: Iterable[str], terms: Sequence[str], dialect: str, among_few: bool
) -> ColumnElement[Any]:
    """`among_few` says that other conditions leave few rows, which SQLite would not weigh against its index."""
    tokens = _tokens(layout, slots, terms)
    if dialect != "sqlite":
        return literal_column(_SPLIT).bool_op("&&")(literal(tokens, ARRAY(Text)))
    if among_few:
        return or_(*(table.c.terms.bool_op("GLOB")(f"* {token} *") for token in tokens))
    return table.c.position.in_(_matches(table.name, [tokens]))


def count_holding(connection: Connection, rows: RowSet, sought: Iterable[tuple[Iterable[str], Sequence[str]]]) -> int:
    """From SQLite's index alone. Each of `sought` is some slots and some terms, as for `holding`."""
    matches = _matches(rows.table, [_tokens(rows.layout, *one) for one in sought])
    current = matches.where(matches.selected_columns.rowid <= rows.count)
    return connection.execute(select(func.count()).select_from(current.subquery())).scalar_one()


def _tokens(layout: Layout, slots: Iterable[str], terms: Sequence[str]) -> list[str]:
    return [_token(layout.columns.index(slot), term) for slot in slots for term in terms]


def _matches(table_name: str, choices: Iterable[Sequence[str]]) -> Select[Any]:
    name = f"{table_name}_terms"
    index = named_table(name, column("rowid"), column(name))
    query = " AND ".join(f"({' OR '.join(tokens)})" for tokens in choices)
    return select(index.c.rowid).where(index.c[name].match(query))
