"""Chooses a table's indexes from the searches that its service can make."""

from collections.abc import Iterable, Mapping, Sequence

from app.language.values.booking_rules import booking_rules
from app.language.values.descriptions import TextColumns
from app.storage.rows import NUMERIC_TYPES
from cache_store.records import Layout
from cache_store.schema import Service, SlotType

# A smaller table is read whole in less time than it takes to choose an index.
MIN_INDEXED_ROWS = 500
_MAX_INDEXES = 16
_MAX_INDEX_COLUMNS = 8
ORDERED_TYPES = (*NUMERIC_TYPES, SlotType.DATE, SlotType.TIME)


def plan_layout(
    service: Service,
    types: Mapping[str, SlotType],
    columns: Iterable[str],
    count: int,
    distinct: Mapping[str, Sequence[str]],
) -> Layout:
    """It ignores `enabled`, so that a switch never rebuilds a table."""
    names = tuple(columns)
    keys = {name: _compared_as(types[name], service.slot[name].trusted) for name in names if name in types}
    owners = [name for name in keys if service.slot[name].trusted]
    broad: list[tuple[str | None, ...]] = []
    narrow: list[tuple[str | None, ...]] = []
    for intent in service.intents:
        if intent.is_transactional or intent.backend or count < MIN_INDEXED_ROWS:
            continue
        required = sorted({*intent.required_slots, *owners}.intersection(keys))[: _MAX_INDEX_COLUMNS - 2]
        ordered = [name for name in intent.result_slots if name in keys and types[name] in ORDERED_TYPES]
        others = [name for name in dict.fromkeys([*intent.optional_slots, *ordered]) if name in keys.keys() - required]
        if required:
            # With the other columns in it, this index alone can count the results of any mix of filters.
            broad.append((*required, None, *others)[:_MAX_INDEX_COLUMNS])
        narrow += [(*required, name, None) for name in others]
    for rule in booking_rules(service, types, keys).values() if count >= MIN_INDEXED_ROWS else ():
        when = [name for name in (rule.date, rule.time) if name and name in keys]
        named = [name for name in rule.matched if name not in when]
        # With the date and time straight after the name, it also gives the nearest rows in their order.
        wanted = [(*owners, *named[:1], *when, *named[1:]), (*owners, *when) if when else ()]
        broad += [index[:_MAX_INDEX_COLUMNS] for index in wanted if index]
    text = TextColumns.of(service, types, distinct) if count >= MIN_INDEXED_ROWS else TextColumns()
    return Layout(names, keys, tuple(dict.fromkeys(broad + narrow))[:_MAX_INDEXES], text.worded, text.tagged)


def _compared_as(kind: SlotType, trusted: bool) -> SlotType:
    return SlotType.NUMBER if kind in NUMERIC_TYPES and not trusted else SlotType.TEXT
