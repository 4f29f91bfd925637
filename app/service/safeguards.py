"""Refuses a load or an edit that would quietly put rows out of reach. The operator can force each of them."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from app.storage.rows import Cells, match_key
from cache_store.errors import ForceableError
from cache_store.records import ServiceRecord
from cache_store.schema import Service, Slot, SlotType


def check_replacement(old: ServiceRecord, new: Cells) -> None:
    if new.count and (lost := [name for name in _columns_in_use(old) if name not in new.columns]):
        raise ForceableError(
            f"The new rows have no values for {_listed(lost)}, which {old.name} uses and its stored rows have. "
            "Check that this is the right file, and its column names"
        )


def check_orphans(old: ServiceRecord, new: Service, deleted_by_name: bool) -> None:
    """Even a slot that was deleted by name must stay if it is trusted, since it keeps one user's rows from another."""
    gone = [name for name in _columns_in_use(old) if name not in new.slot]
    if private := [name for name in gone if old.schema.slot[name].trusted]:
        raise ForceableError(
            f"Without the trusted slot {_listed(private)}, anyone could read all of the stored rows. Keep the slot"
        )
    if gone and not deleted_by_name:
        raise ForceableError(
            f"The stored rows would have no slot for their column {_listed(gone)}, so searches would stop using it. "
            "To call a slot something else, keep its name and set its label"
        )


def check_lists(
    service: Service, types: Mapping[str, SlotType], distinct: Mapping[str, Sequence[str]], new: Cells
) -> None:
    """A value outside its slot's list can never be asked for."""
    for name, values in distinct.items():
        if strays := _strays(service.slot[name], types[name], values):
            raise ForceableError(
                f"Row {new.column(name).index(strays[0]) + 1} has {strays[0][:80]!r} for {name}, which is not one of "
                f"{_listed(service.slot[name].possible_values)}. Correct it, or add it to the slot's possible_values"
            )


def check_narrowing(
    old: Service, new: Service, types: Mapping[str, SlotType], stored: Mapping[str, Sequence[str]]
) -> None:
    """Values that were already outside the list do not stand in an edit's way."""
    for name, values in stored.items():
        if strays := _strays(new.slot[name], types[name], values):
            known = set(_strays(old.slot[name], types[name], strays)) if name in old.slot else set()
            if dropped := [value for value in strays if value not in known]:
                raise ForceableError(
                    f"The stored rows have {_listed(dropped)} for {name}, which its possible_values would leave out. "
                    "Keep those values, or load rows without them first"
                )


def _columns_in_use(record: ServiceRecord) -> list[str]:
    schema = record.schema
    used = {name for intent in schema.intents for name in (*intent.parameters, *intent.result_slots)}
    used.update(slot.name for slot in schema.slots if slot.trusted)
    return [name for name in record.rows.layout.columns if name in used] if record.rows else []


def _strays(slot: Slot, kind: SlotType, values: Iterable[str]) -> list[str]:
    if not slot.is_categorical:
        return []
    allowed = {match_key(value, kind) for value in slot.possible_values}
    return [value for value in values if match_key(value, kind) not in allowed]


def _listed(names: Collection[str]) -> str:
    shown = ", ".join(name[:80] for name in list(names)[:12])
    return shown + (f" and {len(names) - 12} more" if len(names) > 12 else "")
