"""A load of rows, and what is reported of it."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from app.storage.receipts import Receipt
from app.storage.rows import NUMERIC_TYPES, Cells
from cache_store.records import ServiceRecord

Rows = Iterable[Mapping[str, object]]


@dataclass(frozen=True, slots=True)
class Load:
    cells: Cells
    replaces: bool
    origin: str | None = None
    force: bool = False
    key: str | None = None
    """Under one key, a service takes an append once."""
    recount: bool = False
    """The rows' capacity column already reflects the live bookings."""

    def receipt(self) -> Receipt | None:
        if self.key is None:
            return None
        return Receipt(self.key, hashlib.sha256(json.dumps(self.cells.columns, sort_keys=True).encode()).hexdigest())


class Changes(BaseModel):
    added: int = Field(description="They match nothing that is stored.")
    repeated: int = Field(description="They match a stored row but for its numbers. An append would hold both.")
    changed: int = Field(description="Of the repeated, those with other numbers, such as a new price.")
    removed: int = Field(description="Stored rows that nothing matches, and that the load would drop.")


class RowsReport(BaseModel):
    version: int
    revision: str
    loaded: int
    total: int
    slots_without_column: list[str] = Field(description="A search neither filters on these nor returns them.")
    unused_columns: list[str] = Field(description="They match no slot. They are kept, and never shown to users.")
    bookings_without_row: list[str] = Field(
        default=[], description="The references of live bookings that no row matches. They stay confirmed."
    )
    changes: Changes | None = Field(
        default=None, description="Of a dry run.", exclude_if=lambda changes: changes is None
    )


def report_of(
    version: int, record: ServiceRecord, loaded: int, total: int, columns: Sequence[str], stranded: Sequence[str] = ()
) -> RowsReport:
    return RowsReport(
        version=version,
        revision=record.revision,
        loaded=loaded,
        total=total,
        slots_without_column=[slot for slot in record.schema.slot if slot not in columns],
        unused_columns=[column for column in columns if column not in record.schema.slot],
        bookings_without_row=list(stranded),
    )


def changes_of(record: ServiceRecord, stored: Cells, load: Load) -> Changes:
    """A row is known by the columns that both sides have, leaving out numbers such as its price and stock."""
    new = load.cells
    shared = [name for name in new.columns if name in stored.columns and name in record.types]
    naming = [
        name for name in shared if record.types[name] not in NUMERIC_TYPES or record.schema.slot[name].is_categorical
    ]

    def in_both(names: Sequence[str]) -> int:
        ours, theirs = (Counter(zip(*map(cells.column, names), strict=True)) for cells in (stored, new))
        return (ours & theirs).total()

    repeated = in_both(naming or shared)
    return Changes(
        added=new.count - repeated,
        repeated=repeated,
        changed=repeated - in_both(shared),
        removed=stored.count - repeated if load.replaces else 0,
    )
