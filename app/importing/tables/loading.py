"""A table's lines as the rows of a service."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice

from app.importing.tables.columns import MAX_REMEMBERED, Column, column_type
from app.importing.tables.grid import Exact
from app.importing.tables.header import header_key, without_unit
from app.importing.tables.table import Table
from cache_store.errors import InvalidError
from cache_store.schema import Slot

SAMPLED_LINES = 500


class TableRows:
    """Streams rows with canonical values, and raises at the first cell that it cannot be sure of."""

    def __init__(self, table: Table, slots: Sequence[Slot]) -> None:
        self.table = table
        self._slots = _match(table.header, slots)
        self._columns: list[Column] = []
        if not self._slots:
            raise InvalidError(
                f"No column is named after a slot. Line {table.header_line} has "
                f"{', '.join(filter(None, table.header))[:300]}; the slots are {', '.join(s.name for s in slots)}."
            )

    def __iter__(self) -> Iterator[dict[str, str]]:
        table, records = self.table, self.table.records()
        sample = list(islice(records, SAMPLED_LINES))
        self._columns = [
            Column(
                at, table.header[at], slot, column_type(slot, [c[at] for _, c in sample]), table.options, self._survey
            )
            for at, slot in self._slots.items()
        ]
        readers = [(column.at, column.slot.name, column.value) for column in self._columns]
        row_count = 0
        for line, cells in chain(sample, records):
            if row := {name: value for at, name, read in readers if cells[at] and (value := read(cells[at], line))}:
                row_count += 1
                yield row
        if not row_count:
            table.refuse_empty()

    @property
    def unused_columns(self) -> list[str]:
        """Complete once the rows have been read."""
        named = [name for at, name in enumerate(self.table.header) if name and at not in self._slots]
        return [*named, *(f"(unnamed column {at + 1})" for at in sorted(self.table.unnamed))]

    @property
    def matched_slots(self) -> list[str]:
        return [slot.name for slot in self._slots.values()]

    def _survey(self, column: Column) -> str | None:
        """The column's own convention or, where none of its cells shows one, the one that its like agree on."""
        if column.at in self._evidence:
            return self._evidence[column.at]
        others = {self._evidence.get(other.at) for other in self._columns if other.notation is column.notation} - {None}
        return others.pop() if len(others) == 1 else None

    @cached_property
    def _evidence(self) -> dict[int, str]:
        """For each column, the convention of its first cell that fits only one. It costs one more pass."""
        pending = {
            column.at: (notation.conventions, lru_cache(MAX_REMEMBERED)(notation.read))
            for column in self._columns
            if (notation := column.notation) and notation.conventions
        }
        found = {}
        for _, cells in self.table.records():
            for at, (conventions, read) in list(pending.items()):
                cell = cells[at]
                if not cell.isdigit() and type(cell) is not Exact and len(fits := conventions & read(cell).keys()) == 1:
                    found[at] = next(iter(fits))
                    del pending[at]
            if not pending:
                break
        return found


def column_names(slots: Sequence[Slot]) -> list[str]:
    return [name for slot in slots for name in (slot.name, slot.label) if name]


def _match(header: Sequence[str], slots: Sequence[Slot]) -> dict[int, Slot]:
    """By name before label, and by the whole header before the header without its unit."""
    matched: dict[int, Slot] = {}
    free = {slot.name: slot for slot in slots}
    for spell in (str, header_key, lambda title: header_key(without_unit(title))):
        titles = [spell(title) for title in header]
        for slot, name in [*((s, s.name) for s in free.values()), *((s, s.label) for s in free.values())]:
            key = name and (name if spell is str else header_key(name))
            places = [at for at, title in enumerate(titles) if key and title == key and at not in matched]
            if len(places) > 1 and slot.name in free:
                rivals = " and ".join(repr(header[at]) for at in places)
                raise InvalidError(f"The columns {rivals} both fit the slot {slot.name}. Rename one.", slot.name)
            if places and slot.name in free:
                matched[places[0]] = free.pop(slot.name)
    return dict(sorted(matched.items()))
