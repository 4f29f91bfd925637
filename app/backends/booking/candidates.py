"""The rows that could answer one line of a booking."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, false, func, literal, literal_column, select

from app.backends.booking.stock import Stock
from app.backends.ownership import owned_by
from app.dialog.calls import Row
from app.storage.rows import as_row, match_key, number_in
from cache_store.records import RowSet

Condition = ColumnElement[bool]


@dataclass(frozen=True, slots=True)
class Candidates:
    connection: Connection
    stock: Stock
    rows: RowSet | None
    owner: Mapping[str, str]

    def fetch(
        self, values: Row, names: Collection[str], *conditions: Condition, limit: int = 1, order: Sequence[Any] = ()
    ) -> list[Row]:
        """These columns of rows that have `values`."""
        return self._rows(names, self._having(values, names, *conditions).order_by(*order).limit(limit))

    def first(self, values: Row, names: Collection[str], *conditions: Condition) -> Row | None:
        order = [self._position()] if self.stock.sql else []
        return next(iter(self.fetch(values, names, *conditions, order=order)), None)

    def options(self, values: Row, name: str, *conditions: Condition, limit: int) -> list[Row]:
        """One column's distinct values, in row order."""
        assert self.stock.sql
        query = self._having(values, [name], *conditions).group_by(self.stock.sql.values[name])
        return self._rows([name], query.order_by(func.min(self.stock.sql.position)).limit(limit))

    def exist(self, values: Row, *conditions: Condition) -> bool:
        return bool(self.fetch(values, (), *conditions))

    def free(self, values: Row) -> Condition:
        return self.stock.is_ahead() & self.stock.has_room(values)

    def most_left(self, values: Row) -> float:
        left = self.stock.left(values)
        if left is None:
            return 0
        query = self._having(values, (), self.stock.is_ahead(), self.stock.is_open()).with_only_columns(left)
        return max((amount or 0 for amount in self.connection.scalars(query)), default=0)

    def key(self, name: str, value: str) -> str | float | None:
        return match_key(value, self.stock.compared_as[name])

    def _having(self, values: Row, names: Collection[str], *conditions: Condition) -> Select[*tuple[Any, ...]]:
        sql, rule = self.stock.sql, self.stock.rule
        if not sql or not self.rows:
            return select(literal(1)).where(*conditions)
        keys = [(name, self.key(name, values[name])) for name in rule.matched if name in values]
        same = [false() if key is None else sql.keys[name] == key for name, key in keys]
        sizes = [(sql.keys[name], number_in(values[name]) or 0) for name in rule.at_least if name in values]
        same += [func.coalesce(size, wanted) >= wanted for size, wanted in sizes]
        query = select(literal(1), *(sql.values[name] for name in names)).select_from(sql.table)
        return query.where(
            *same, *owned_by(sql, self.rows, self.owner), self._position() <= self.rows.count, *conditions
        )

    def _position(self) -> ColumnElement[Any]:
        assert self.stock.sql
        # Adding 0 keeps the planner from walking the whole table in this order, in place of an index.
        return self.stock.sql.position + literal_column("0")

    def _rows(self, names: Collection[str], query: Select[*tuple[Any, ...]]) -> list[Row]:
        return [as_row(names, cells) for _, *cells in self.connection.execute(query)]
