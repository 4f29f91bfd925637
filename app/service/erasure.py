"""Erases a conversation, and on request what its transactions say of a person."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from app.dialog.calls import ApiCall, Item
from app.language.values.booking_rules import rules_of
from app.service.catalog import Snapshot
from app.service.runtime import Runtime
from app.storage import bookings, conversations, ledger
from cache_store.schema import SlotType


def erase_conversation(runtime: Runtime, session_id: str, with_ledger: bool) -> bool:
    """Whether there was anything to erase. The ledger may still know a conversation that is gone."""
    blanked = partial(_blanked, runtime.catalog.current())
    with runtime.database.write() as connection:
        found = conversations.erase(connection, session_id)
        touched = (
            bookings.touched_by(connection, session_id, ledger.references(connection, session_id))
            if with_ledger
            else []
        )
        for booking in touched:
            # With no owner at all, its reference alone would open it.
            bookings.save(connection, replace(booking, call=blanked(booking.call), owner=booking.owner and "erased"))
        entries = ledger.blank(connection, session_id, blanked) if with_ledger else 0
    runtime.ledger.forget_secrets()
    return found or entries > 0


def _blanked(catalog: Snapshot, call: ApiCall) -> ApiCall:
    """Any value may be personal, so only amounts stay, and what says which place was taken."""
    types = catalog.record(call.service).types if call.service in catalog.services else {}
    kept = {name for name, kind in types.items() if kind is SlotType.AMOUNT}
    rules = rules_of(catalog.record(call.service)) if types else {}
    if rule := rules.get(call.intent) or rules.get(call.intent.rpartition(".")[0]):
        kept |= {name for name in rule.slots if not catalog.record(call.service).schema.slot[name].trusted}
    parts = {"parameters": _only(kept, dict(call.parameters)), "lists": _only(kept, dict(call.lists))}
    return call.model_copy(update=parts | {"items": tuple(_only(kept, item) for item in call.items)})


def _only(kept: Collection[str], values: Item) -> Item:
    return {name: value if name in kept else value[:0] for name, value in values.items()}
