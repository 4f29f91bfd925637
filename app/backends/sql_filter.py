"""A filter and a tally as SQL, for a service's own rows and an operator's table alike."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from sqlalchemy import ARRAY, ColumnElement, Connection, Text, any_, case, false, func, literal, or_, select, true

from app.backends.conditions import Compares, Filter, Holds, tally_of
from app.dialog.calls import Tally
from app.language.values.descriptions import rough_pattern
from cache_store.schema import SlotType

Expression = ColumnElement[Any]

READ_VALUES = 200


class Source(Protocol):
    """How one table's columns are named and compared."""

    def compare(self, slot: str, operator: str, value: str) -> Expression: ...

    def text(self, slot: str) -> Expression: ...

    def indexed(self, condition: Holds) -> Expression | None:
        """None if the table has no index of the terms."""


def where(connection: Connection, source: Source, wanted: Filter) -> list[Expression]:
    exact = [compared(source, condition) for condition in wanted.compares]
    held = []
    for condition in wanted.holds:
        found = source.indexed(condition)
        if found is None:
            found = or_(*(_scanned(connection, source, wanted, condition, slot, exact) for slot in condition.slots))
        held.append(negated(found) if condition.negated else found)
    return [*exact, *held]


def compared(source: Source, condition: Compares) -> Expression:
    met = or_(*(source.compare(condition.slot, condition.operator, value) for value in condition.values))
    return negated(met) if condition.negated else met


def negated(met: Expression) -> Expression:
    """Unlike NOT, it holds for an empty cell."""
    return ~func.coalesce(met, false())


def _scanned(
    connection: Connection, source: Source, wanted: Filter, condition: Holds, slot: str, exact: Sequence[Expression]
) -> Expression:
    """The database narrows the column down to a few distinct cells, and their terms are read here."""
    column = source.text(slot)
    likely = column.regexp_match("|".join(map(rough_pattern, condition.terms)))
    candidates = connection.scalars(select(column).where(*exact, likely).distinct())
    cells = [cell for cell in candidates if wanted.has_term(condition, slot, cell)]
    # One parameter, as there may be more cells than a statement can have parameters.
    if connection.dialect.name == "sqlite":
        return column.in_(select(func.json_each(json.dumps(cells)).table_valued("value").c.value))
    return column == any_(literal(cells, ARRAY(Text)))


def tally(
    connection: Connection,
    matching: Sequence[Expression],
    cell: Expression,
    place: Expression,
    is_sold_out: Expression | None,
    kind: SlotType,
    is_tagged: bool,
    spell: Callable[[Any], str] = str,
) -> Tally:
    """`place` orders the groups of rows that share a cell."""
    gone = func.min(case((false() if is_sold_out is None else is_sold_out, 1), else_=0))
    query = select(cell, gone, func.count().over()).where(true(), *matching, cell.is_not(None)).group_by(cell)
    groups = connection.execute(query.order_by(place).limit(None if is_tagged else READ_VALUES)).all()
    cells = ((text, bool(sold)) for value, sold, _ in groups if (text := spell(value)))
    return tally_of(cells, kind, is_tagged, groups[0][-1] - len(groups) if groups else 0)
