"""Validates an edit whole and prepares it aside, so that its commit is short."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from app.backends import Remote
from app.language.values import LiveService, infer_type
from app.language.values.booking_rules import as_stated
from app.service import safeguards
from app.service.booking_totals import follow_edit
from app.service.catalog import Distinct, LiveCatalog, joined, live_service
from app.service.loads import Load
from app.storage.cells import MAX_COLUMNS, check_count, check_types
from app.storage.layout import plan_layout
from app.storage.rows import CHUNK_ROWS, Cells, RowStore
from app.storage.services import Change
from app.wording.overrides import check_sentences
from cache_store.errors import InvalidError
from cache_store.records import CachedService, Embedder, Embeddings, RowSet, ServiceRecord
from cache_store.schema import Service, SlotType


@dataclass(frozen=True, slots=True)
class Draft:
    change: Change
    record: ServiceRecord
    live: LiveService | None


@dataclass(frozen=True, slots=True)
class Stage:
    catalog: LiveCatalog
    rows: RowStore
    embedder: Embedder
    remote: Remote

    def draft(
        self, old: CachedService | None, schema: Service, action: str, force: bool, load: Load | None = None
    ) -> Draft:
        before = old.record if old else None
        schema = as_stated(schema, before) if before else schema
        check_sentences(schema)
        for intent in schema.intents:
            # A back end that has since become unusable must not stand in the way of switching it off.
            earlier = before.schema.intent.get(intent.name) if before else None
            if intent.backend and (earlier is None or earlier.model_copy(update={"enabled": intent.enabled}) != intent):
                self.remote.check(schema, intent)

        kept, types, distinct = self.checked(before, schema, force, load)
        rows = self._store_rows(schema, types, distinct, kept, load)
        appended = load.cells if load and kept and rows and rows.table == kept.table else None
        is_rewritten = before and action == "put service" and schema.intents != before.schema.intents
        from_release = bool(before and before.from_release and not is_rewritten)
        record = ServiceRecord(schema, types, secrets.token_hex(8), rows, from_release)
        new = CachedService(record, Embeddings.of(schema, self.embedder, old.embeddings if old else None))
        live = live_service(record, distinct, self.catalog.current().get(record.name) if old else None)
        follow = partial(follow_edit, before, record, bool(load and load.replaces), bool(load and load.recount))
        return Draft(Change(record.name, action, before, new, appended, follow=follow), record, live)

    def checked(
        self, before: ServiceRecord | None, schema: Service, force: bool, load: Load | None
    ) -> tuple[RowSet | None, dict[str, SlotType], Distinct]:
        """The stored rows that stay, and the slots' types and distinct values once any new rows have joined them."""
        if load and load.cells.count and not load.cells.columns.keys() & schema.slot.keys():
            slots = ", ".join(schema.slot)
            raise InvalidError(f"no column is named after a slot of {schema.service_name!r}, which are: {slots}")
        kept = before.rows if before and not (load and load.replaces) else None
        stored = self.catalog.distinct(schema, kept) if kept else {}
        added = load.cells.distinct(schema.slot) if load else {}
        distinct = joined(stored, added)
        types = {slot.name: infer_type(slot, distinct.get(slot.name, ())) for slot in schema.slots}
        check_types(schema, types, distinct, load.cells if load else None)
        if before and not force:
            safeguards.check_narrowing(before.schema, schema, types, stored)
            if load and load.replaces:
                safeguards.check_replacement(before, load.cells)
            if load:
                safeguards.check_lists(schema, types, added, load.cells)
        return kept, types, distinct

    def _store_rows(
        self,
        schema: Service,
        types: Mapping[str, SlotType],
        distinct: Distinct,
        kept: RowSet | None,
        load: Load | None,
    ) -> RowSet | None:
        """The old table stays if it is laid out as needed, and the added rows are few enough for one commit."""
        added = load.cells if load else Cells({}, 0)
        count = added.count + (kept.count if kept else 0)
        if not count:
            return None
        check_count(count)
        columns = dict.fromkeys([*(kept.layout.columns if kept else ()), *added.columns])
        if len(columns) > MAX_COLUMNS:
            raise InvalidError(f"the rows would have more than {MAX_COLUMNS} columns")
        layout = plan_layout(schema, types, columns, count, distinct)
        origin = load.origin if load else kept.origin if kept else None
        if kept and kept.layout == layout and added.count <= CHUNK_ROWS:
            return RowSet(kept.table, count, kept.layout, origin)
        return RowSet(self.rows.create(self.rows.cells(kept) + added if kept else added, layout), count, layout, origin)
