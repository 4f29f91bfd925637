"""A search as SQL expressions. Names come from the database's own catalogue, and every value is bound."""

from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal
from typing import Any
from uuid import UUID

from sqlalchemy import Column, Table, case, cast, false, func, literal, types

from app.backends.foreign import COMPARE
from app.backends.sql_filter import Expression
from app.dialog.calls import ApiCall
from app.importing.tables.header import header_key
from app.language.values import infer_type
from cache_store.backend_spec import SqlBackend
from cache_store.errors import InvalidError
from cache_store.schema import Intent, Service, Slot, SlotType

Columns = Mapping[str, Column[Any]]

_NUMERIC = (types.Integer, types.Numeric, types.Float)
_ORDERED = (SlotType.NUMBER, SlotType.DATE, SlotType.TIME)
_SORTABLE = (types.String, types.Date, types.DateTime, types.Time, types.Boolean, *_NUMERIC)


def slot_columns(table: Table, service: Service, intent: Intent, spec: SqlBackend) -> Columns:
    """A parameter with no column is refused: ignoring it would pass off other rows as matches."""
    listed = ", ".join(table.columns.keys())
    for field, names in (("columns", spec.columns.values()), ("order_by", spec.order_by)):
        for name in names:
            if name not in table.columns:
                raise InvalidError(f"{spec.table!r} has no column {name!r}; it has {listed}", field)
    alike = {header_key(column.name): column for column in table.columns}
    columns = {}
    named = (*intent.parameters, *intent.result_slots)
    for name in (*named, *(slot.name for slot in service.slots if slot.trusted)):
        column = table.columns.get(spec.columns.get(name, name), alike.get(header_key(name)))
        if column is not None:
            columns[name] = column
        elif name in named:
            raise InvalidError(f"the slot {name!r} has no column in {spec.table!r}, which has {listed}", "columns")
    if not intent.result_slots:
        raise InvalidError("the intent has no result_slots to read", "columns")
    return columns


def comparison(column: Column[Any], slot: Slot, operator: str, text: str, dialect: str) -> Expression:
    try:
        if "\0" in text:
            raise ValueError
        if slot.trusted and not isinstance(column.type, types.Uuid):
            # Ids that differ only in case or in leading zeros may belong to different people.
            same = cast(column, types.Text) == text
            is_whole = isinstance(column.type, types.Integer)
            return same & (column == _value(column, slot, text, dialect)) if is_whole else same
        value = _value(column, slot, text, dialect)
    except (ValueError, ArithmeticError):
        return false()
    key = _key(column, slot, dialect)
    if not text.isascii() and _kind(column, slot) not in _ORDERED:
        # On SQLite, and in PostgreSQL's C locale, `lower` knows only ASCII.
        for small in sorted(letter for letter in set(text.lower()) if not letter.isascii()):
            if len(capital := small.upper()) == 1 and capital != small and not capital.isascii():
                key, value = func.replace(key, capital, small), func.replace(value, capital, small)
    met: Expression = COMPARE[operator](key, value)
    return met


def distinguishing(column: Column[Any], slot: Slot, dialect: str) -> Expression:
    """What rows with the same value of the slot share: a timestamp may hold both a date and a time."""
    return _key(column, slot, dialect) if _kind(column, slot) in (SlotType.DATE, SlotType.TIME) else column


def ordering(
    table: Table, columns: Columns, service: Service, spec: SqlBackend, call: ApiCall, dialect: str
) -> list[Expression]:
    """It ends in a total order, or pages could overlap."""
    order: list[Expression] = []
    if call.order and call.order.slot in columns:
        key = _key(columns[call.order.slot], service.slot[call.order.slot], dialect)
        order.append((key.desc() if call.order.descending else key.asc()).nulls_last())
    ties = list(table.primary_key) or [column for column in columns.values() if isinstance(column.type, _SORTABLE)]
    return [*order, *(table.columns[name] for name in spec.order_by), *ties]


def _kind(column: Column[Any], slot: Slot) -> SlotType:
    if isinstance(column.type, _NUMERIC):
        return SlotType.NUMBER
    if isinstance(column.type, types.Time):
        return SlotType.TIME
    kind = infer_type(slot)
    if isinstance(column.type, types.Date) or (isinstance(column.type, types.DateTime) and kind is not SlotType.TIME):
        return SlotType.DATE
    if kind in (SlotType.NUMBER, SlotType.AMOUNT):
        # A text column is read as numbers only on the operator's word.
        return SlotType.NUMBER if slot.type or isinstance(column.type, types.NullType) else SlotType.TEXT
    return kind


def _key(column: Column[Any], slot: Slot, dialect: str) -> Expression:
    kind = _kind(column, slot)
    if isinstance(column.type, (types.Boolean, types.Uuid, *_NUMERIC)):
        return column
    if kind is SlotType.NUMBER:
        return cast(column, types.Numeric)
    if kind in (SlotType.DATE, SlotType.TIME):
        if dialect != "sqlite" and not isinstance(column.type, types.String):
            return cast(column, types.Date if kind is SlotType.DATE else types.Time)
        return _as_written(column, kind, dialect)
    return func.lower(cast(column, types.Text))


def _as_written(column: Column[Any], kind: SlotType, dialect: str) -> Expression:
    """The date or time in ISO text. SQLite's functions would move one with an offset to UTC, and so to another day."""
    text = cast(column, types.Text)
    if kind is SlotType.DATE:
        forms = [(text.like("____-__-__%"), func.substr(text, 1, 10))]
    else:
        forms = [
            (text.like("____-__-_____:__%"), func.substr(text, 12, 5)),
            (text.like("__:__%"), func.substr(text, 1, 5)),
        ]
    if dialect != "sqlite":
        return case(*forms, else_=func.lower(text))
    return case(*forms, else_=func.date(column) if kind is SlotType.DATE else func.strftime("%H:%M", column))


def _value(column: Column[Any], slot: Slot, text: str, dialect: str) -> Expression:
    kind = _kind(column, slot)
    if isinstance(column.type, types.Boolean):
        return literal(["false", "no", "0", "true", "yes", "1"].index(text.lower()) > 2)
    if isinstance(column.type, types.Uuid):
        return literal(UUID(text))
    if kind is SlotType.NUMBER:
        number = Decimal(text.lower() == "true" if slot.is_boolean else text)
        if not abs(number) < 2**63:
            raise ValueError
        if number == int(number):
            return literal(int(number), types.BigInteger)
        return cast(literal(float(number)), column.type) if isinstance(column.type, types.Float) else literal(number)
    if kind in (SlotType.DATE, SlotType.TIME) and dialect != "sqlite" and not isinstance(column.type, types.String):
        return literal(date.fromisoformat(text) if kind is SlotType.DATE else time.fromisoformat(text))
    return func.lower(literal(text))
