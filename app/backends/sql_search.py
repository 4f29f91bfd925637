"""One search of an operator's table."""

from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection, Table, cast, func, select, types

from app.backends import sql_filter
from app.backends.conditions import Filter, Holds, sold_out
from app.backends.foreign import as_row
from app.backends.sql_filter import Expression
from app.backends.sql_query import Columns, comparison, distinguishing, ordering
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Tally
from app.language.values import LiveService
from app.language.values.descriptions import SAMPLED_CELLS, TextColumns
from app.storage.layout import ORDERED_TYPES
from cache_store.backend_spec import SqlBackend
from cache_store.errors import InvalidError


def sampled_text(connection: Connection, columns: Columns, service: LiveService) -> TextColumns:
    """Which columns hold descriptions or tags, going by the table's first rows."""
    texts = {name: one for name, one in columns.items() if isinstance(one.type, types.String | types.NullType)}
    query = select(*(cast(column, types.Text).label(f"c{at}") for at, column in enumerate(texts.values())))
    rows = connection.execute(query.limit(SAMPLED_CELLS)).all() if texts else []
    cells = {name: list(dict.fromkeys(row[at] for row in rows if row[at])) for at, name in enumerate(texts)}
    return TextColumns.of(service.schema, service.types, cells)


@dataclass(frozen=True)
class TableSearch:
    connection: Connection
    table: Table
    columns: Columns
    text_columns: TextColumns
    service: LiveService
    spec: SqlBackend
    call: ApiCall

    @cached_property
    def filter(self) -> Filter:
        trusted = {slot.name for slot in self.service.schema.slots if slot.trusted}
        if trusted.intersection(self.columns) - self.call.parameters.keys():
            raise InvalidError("the table has a trusted column, and the conversation has no context for it")
        asked = {
            name: value for name, value in self.call.parameters.items() if name in self.columns or name not in trusted
        }
        return Filter.of(
            self.service, self.call.model_copy(update={"parameters": asked}), self.columns, self.text_columns
        )

    @property
    def dialect(self) -> str:
        return self.connection.dialect.name

    def compare(self, slot: str, operator: str, value: str) -> Expression:
        return comparison(self.columns[slot], self.service.schema.slot[slot], operator, value, self.dialect)

    def text(self, slot: str) -> Expression:
        return cast(self.columns[slot], types.Text)

    def indexed(self, condition: Holds) -> None:
        """The table is only ever read, so it has no index of ours."""

    def page(self) -> ApiResult:
        schema, call = self.service.schema, self.call
        shown = {name: self.columns[name] for name in schema.intent[call.intent].result_slots}
        query = select(*(column.label(f"c{at}") for at, column in enumerate(shown.values())), func.count().over())
        query = query.where(*sql_filter.where(self.connection, self, self.filter))
        query = query.order_by(*ordering(self.table, self.columns, schema, self.spec, call, self.dialect))
        found = self.connection.execute(query.offset(call.offset).limit(PAGE_ROWS)).all()
        rows = tuple(as_row(schema, zip(shown, values, strict=False)) for values in found)
        return self.filter.result(rows, found[0][-1] if found else 0)

    def tally(self, slot: str) -> Tally:
        if slot not in self.columns:
            return Tally()
        schema, kind = self.service.schema, self.service.types[slot]
        cell = distinguishing(self.columns[slot], schema.slot[slot], self.dialect).label("cell")
        numbered = [column for column in self.table.primary_key if isinstance(column.type, types.Integer)]
        place = func.min(numbered[0]) if numbered and kind not in ORDERED_TYPES else cell
        gone = sold_out(self.service, self.columns)
        return sql_filter.tally(
            self.connection,
            sql_filter.where(self.connection, self, self.filter),
            cell,
            place,
            sql_filter.compared(self, gone) if gone else None,
            kind,
            slot in self.text_columns.tagged,
            lambda value: as_row(schema, [(slot, value)]).get(slot, ""),
        )
