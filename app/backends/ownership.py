"""Rows with a trusted column belong to different people."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, func, select

from app.dialog.calls import ApiCall
from app.language.values import LiveService
from app.storage.rows import RowTable, match_key
from cache_store.records import RowSet, ServiceRecord
from cache_store.schema import SlotType

_MAY_NAME_A_ROW = (SlotType.TEXT, SlotType.NUMBER, SlotType.EMAIL, SlotType.PHONE)


def owner_columns(record: ServiceRecord) -> tuple[str, ...]:
    """Disabled ones too, or switching one off would open everybody's rows."""
    columns = record.rows.layout.keys if record.rows else ()
    return tuple(name for name in columns if record.schema.slot[name].trusted)


def owned_by(sql: RowTable, rows: RowSet, owner: Mapping[str, str]) -> list[ColumnElement[bool]]:
    """The key finds an index. The value is compared too, as ids that differ only in case may be different people's."""
    return [
        (sql.keys[name] == match_key(value, rows.layout.keys[name])) & (sql.values[name] == value)
        for name, value in owner.items()
    ]


def foreign_slots(
    connection: Connection, service: LiveService, rows: RowSet, owner: Mapping[str, str], call: ApiCall
) -> tuple[str, ...]:
    """The slots by which a transaction names a row that is not the user's. A code that nobody has counts as one."""
    sql = RowTable(rows.table, rows.layout)
    mine = owned_by(sql, rows, owner)
    named = [
        (name, value)
        for part in (call.arguments, *call.items)
        for name, given in part.items()
        if name in sql.keys and name not in owner and not service.schema.slot[name].is_categorical
        for value in ([given] if isinstance(given, str) else given)
    ]

    def held(name: str, value: str, *filters: ColumnElement[bool]) -> bool:
        same = sql.keys[name] == match_key(value, rows.layout.keys[name])
        return connection.scalar(select(sql.position).where(same, *filters).limit(1)) is not None

    def tells_people_apart(name: str) -> bool:
        pairs = select(sql.keys[name].label("key"), *(sql.values[column] for column in owner)).distinct().subquery()
        shared = select(pairs.c.key).where(pairs.c.key.is_not(None)).group_by(pairs.c.key).having(func.count() > 1)
        return connection.scalar(shared.limit(1)) is None

    codes = [(name, value) for name, value in named if service.types[name] is SlotType.CODE]
    naming = codes or [(name, value) for name, value in named if service.types[name] in _MAY_NAME_A_ROW]
    strange = [(name, value) for name, value in naming if not held(name, value, *mine)]
    # Beside a code of the user's own, another may be a new value, such as a postcode.
    settled = {name for name, value in codes if (name, value) not in strange}
    foreign = (
        name
        for name, value in strange
        if (codes and not settled - {name}) or (held(name, value) and tells_people_apart(name))
    )
    return tuple(dict.fromkeys(foreign))
