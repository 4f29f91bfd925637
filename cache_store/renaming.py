"""Gives a slot another name, wherever its service names it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from cache_store.backend_spec import PLACEHOLDER, NotConnected
from cache_store.edits import changed, find_slot
from cache_store.errors import ConflictError
from cache_store.records import ServiceRecord
from cache_store.schema import Intent, Service

Kept = TypeVar("Kept")
Renamed = Mapping[str, str]
"""New names by the old."""

_INSTEAD = "keep its name, and set its label to call it something else"


def rename_slot(service: Service, old: str, new: str) -> Service:
    """A name that another program relies on stays."""
    if find_slot(service, old).trusted:
        raise ConflictError(f"slot {old!r} is trusted, so callers send it by that name; {_INSTEAD}")
    if new in service.slot:
        raise ConflictError(f"service {service.service_name!r} already has a slot {new!r}")
    for intent in service.intents:
        is_connected = intent.backend and not isinstance(intent.backend, NotConnected)
        if is_connected and old in (*intent.parameters, *intent.result_slots):
            raise ConflictError(f"the back end of {intent.name} knows slot {old!r} by that name; {_INSTEAD}")
    return _service(service, {old: new})


def renamed_record(record: ServiceRecord, renamed: Renamed) -> ServiceRecord:
    """A table's columns are known by their places, so the stored rows need not change."""
    rows = record.rows
    in_use = {*record.schema.slot, *(rows.layout.columns if rows else ())} - renamed.keys()
    if taken := in_use.intersection(renamed.values()):
        raise ConflictError(f"service {record.name!r} already has a slot or a column {min(taken)!r}")
    if rows:
        columns = tuple(renamed.get(name, name) for name in rows.layout.columns)
        rows = replace(rows, layout=replace(rows.layout, columns=columns, keys=rekeyed(rows.layout.keys, renamed)))
    return replace(record, schema=_service(record.schema, renamed), types=rekeyed(record.types, renamed), rows=rows)


def rekeyed(values: Mapping[str, Kept], renamed: Renamed) -> dict[str, Kept]:
    return {renamed.get(name, name): value for name, value in values.items()}


def _service(service: Service, renamed: Renamed) -> Service:
    slots = tuple(slot.model_copy(update={"name": renamed.get(slot.name, slot.name)}) for slot in service.slots)
    return changed(service, slots=slots, intents=tuple(_intent(intent, renamed) for intent in service.intents))


def _intent(intent: Intent, renamed: Renamed) -> Intent:
    def now(name: str) -> str:
        return renamed.get(name, name)

    fields: dict[str, Any] = {}
    for field in ("required_slots", "result_slots", "item_slots"):
        fields[field] = tuple(map(now, getattr(intent, field)))
    for field in ("optional_slots", "sends", "reads"):
        fields[field] = rekeyed(getattr(intent, field), renamed)
    fields["sentences"] = {
        kind: PLACEHOLDER.sub(lambda found: f"{{{now(found[1])}}}", text) for kind, text in intent.sentences.items()
    }
    if booking := intent.booking:
        named = {
            field: now(name) for field in ("capacity", "takes") if isinstance(name := getattr(booking, field), str)
        }
        fields["booking"] = booking.model_copy(update=named | {"per": booking.per and tuple(map(now, booking.per))})
    return intent.model_copy(update=fields)
