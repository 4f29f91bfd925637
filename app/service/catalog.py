"""This process's copy of the cache, as immutable snapshots that follow the version in SQL."""

import logging
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from app.language.values import LiveService
from app.language.values.booking_rules import rules_of
from app.service.known_names import NameIndex
from app.storage.rows import RowStore
from app.storage.services import Change, Delta, ServiceStore
from cache_store.edits import live_view
from cache_store.entries import Entry, answer_entries, job_entries
from cache_store.errors import NotFoundError, UnavailableError
from cache_store.live import LiveCache
from cache_store.records import CachedService, Embedder, Embeddings, RowSet
from cache_store.records import ServiceRecord as Record
from cache_store.schema import Service
from models.answers import AnswerIndex
from models.found import Jobs, Query, Verdict
from models.index import Embedded, EntryIndex
from models.jobs import rank_jobs

log = logging.getLogger(__name__)

_PUBLISH_BATCH = 100

Distinct = Mapping[str, Sequence[str]]


@dataclass(frozen=True, slots=True)
class Snapshot:
    """One version of the cache. It is the `Catalog` of a turn."""

    embedder: Embedder
    index: EntryIndex
    answer_index: AnswerIndex
    name_index: NameIndex = field(default_factory=NameIndex)
    version: int = 0
    services: dict[str, CachedService] = field(default_factory=dict)
    """Disabled ones too."""
    positions: dict[str, int] = field(default_factory=dict)
    live: dict[str, LiveService] = field(default_factory=dict)

    @property
    def names(self) -> Collection[str]:
        return self.live.keys()

    def get(self, name: str) -> LiveService | None:
        return self.live.get(name)

    def query(self, text: str) -> Query:
        return Query(text, self.embedder)

    def jobs(self, query: Query, services: Collection[str] | None, top_n: int) -> Jobs:
        names = self.name_index.find(query.text, self.live, services)
        return rank_jobs(self.index, query, services, top_n, names)

    def answers(self, query: Query, services: Collection[str] | None = None) -> Verdict:
        return self.answer_index.verdict(query, services)

    def record(self, name: str) -> Record:
        if name not in self.services:
            raise NotFoundError(f"there is no service {name[:128]!r}")
        return self.services[name].record

    def records(self) -> list[Record]:
        """Oldest first."""
        return [self.services[name].record for name in sorted(self.services, key=self.positions.__getitem__)]


def joined(old: Distinct, new: Distinct) -> dict[str, Sequence[str]]:
    """The distinct values of the old rows and the new together."""
    both = {
        name: list(dict.fromkeys([*old[name], *more])) if more else old[name]
        for name, more in new.items()
        if name in old
    }
    return {**old, **new, **both}


def live_service(record: Record, distinct: Distinct, earlier: LiveService | None = None) -> LiveService | None:
    schema, types = record.schema, record.types
    view = live_view(schema)
    if view is None:
        return None
    searched = {name for intent in schema.intents if not intent.is_transactional for name in intent.parameters}
    if distinct and any(schema.slot[name].trusted for name in searched | distinct.keys()):
        # The rows belong to different people, and matching names against them would reveal one's to another.
        typed = tuple(slot.model_copy(update={"type": types[slot.name]}) for slot in view.slots)
        view, distinct, earlier = view.model_copy(update={"slots": typed}), dict.fromkeys(distinct, ()), None
    return replace(LiveService.build(view, distinct, earlier), rules=rules_of(record))


class LiveCatalog:
    def __init__(
        self,
        store: ServiceStore,
        rows: RowStore,
        cache: LiveCache,
        embedder: Embedder,
        device: str,
        prepare: Callable[[LiveService], None] | None = None,
    ) -> None:
        self._store = store
        self._rows = rows
        self._cache = cache
        self._prepare = prepare
        self._snapshot = Snapshot(embedder, EntryIndex.empty(device), AnswerIndex.empty())
        self._advancing = threading.Lock()
        self._alone: Snapshot | None = None

    def current(self) -> Snapshot:
        """It holds every edit that any replica has acknowledged."""
        return self.at_least(self._store.version())

    def at_least(self, version: int) -> Snapshot:
        if self._snapshot.version < version:
            with self._advancing:
                if self._snapshot.version < version:
                    self._advance({}, {})
        return self._snapshot

    def commit(self, changes: Sequence[Change], built: Mapping[str, LiveService | None]) -> int:
        """`built` has each new revision's live form. Turns wait for it, rather than build it again."""
        with self._advancing:
            version = self._store.commit(changes)
            written = {change.new.record.revision: change.new for change in changes if change.new}
            try:
                self._advance(written, built)
            except UnavailableError:
                log.warning("the edit is committed, and the live cache will catch up from SQL", exc_info=True)
        return version

    def distinct(self, schema: Service, rows: RowSet) -> Distinct:
        """SQL is asked only for the columns and rows that the snapshot has not seen."""
        snapshot, name = self._snapshot, schema.service_name
        live = snapshot.get(name)
        seen = snapshot.record(name).rows if live else None
        if not (live and seen and seen.table == rows.table and seen.count <= rows.count):
            return self._rows.distinct(rows, schema.slot)
        # A slot that was renamed may have left its name to another column.
        same = {was for was, now in zip(seen.layout.columns, rows.layout.columns, strict=True) if was == now}
        known = {slot: values for slot, values in live.distinct.items() if values and slot in same & schema.slot.keys()}
        unseen = self._rows.distinct(rows, [slot for slot in schema.slot if slot not in known])
        return joined(known, unseen | self._rows.distinct(rows, known, after=seen.count))

    def alone(self, schema: Service) -> Snapshot:
        """A cache for a trial, with this one form of a stored service in it. No other turn sees it."""
        name, snapshot = schema.service_name, self.current()
        record = replace(snapshot.record(name), schema=schema)
        kept = self._alone
        if kept and name in kept.services and kept.record(name) == record:
            return kept
        service = CachedService(record, Embeddings.of(schema, snapshot.embedder, snapshot.services[name].embeddings))
        live = self._build(record)
        if live and self._prepare:
            self._prepare(live)
        blank = Snapshot(snapshot.embedder, EntryIndex.empty("cpu"), AnswerIndex.empty())
        delta = Delta(snapshot.version, {name: service}, {name: 0}, frozenset(), ())
        self._alone = kept = _applied(blank, delta, delta.changed, {name: live})
        return kept

    def restore_cache(self) -> None:
        """Refills a live cache that was flushed, or that missed an edit."""
        held = self._cache.revisions()
        snapshot = self.current()
        wrong = [service for name, service in snapshot.services.items() if held.get(name) != service.record.revision]
        self._cache.publish(snapshot.version, [], held.keys() - snapshot.services.keys())
        self._publish(snapshot.version, wrong)

    def _publish(self, version: int, services: Sequence[CachedService]) -> None:
        # Redis serves nobody's lock while it takes a batch.
        for start in range(0, len(services), _PUBLISH_BATCH):
            self._cache.publish(version, services[start : start + _PUBLISH_BATCH])

    def _advance(self, written: Mapping[str, CachedService], built: Mapping[str, LiveService | None]) -> None:
        def fetch(revisions: Mapping[str, str]) -> dict[str, CachedService]:
            own = {name: written[revision] for name, revision in revisions.items() if revision in written}
            return own | self._cache.fetch({name: wanted for name, wanted in revisions.items() if name not in own})

        delta = self._store.since(self._snapshot.version, fetch)
        changed = {name: self._embedded(service) for name, service in delta.changed.items()}
        live = {
            name: built[service.record.revision] if service.record.revision in built else self._build(service.record)
            for name, service in changed.items()
        }
        if self._prepare:
            for serving in filter(None, live.values()):
                self._prepare(serving)
        self._snapshot = _applied(self._snapshot, delta, changed, live)
        fresh = [service for name, service in changed.items() if service is not delta.changed[name]]
        self._publish(delta.version, [*written.values(), *(changed[name] for name in delta.uncached), *fresh])
        self._cache.publish(delta.version, [], delta.deleted)

    def _embedded(self, service: CachedService) -> CachedService:
        """Embeds a service again if the retriever or the entry template has changed since it was stored."""
        stored = service.embeddings
        wanted = Embeddings.of(service.record.schema, self._snapshot.embedder, stored)
        if wanted.fingerprint == stored.fingerprint and wanted.by_text.keys() == stored.by_text.keys():
            return service
        service = CachedService(service.record, wanted)
        self._store.save_embeddings(service)
        return service

    def _build(self, record: Record) -> LiveService | None:
        distinct = self.distinct(record.schema, record.rows) if record.rows and record.schema.enabled else {}
        return live_service(record, distinct, self._snapshot.get(record.name))


def _applied(
    old: Snapshot, delta: Delta, changed: dict[str, CachedService], built: Mapping[str, LiveService | None]
) -> Snapshot:
    serving = {name: service for name, service in built.items() if service}
    withdrawn = delta.deleted | (built.keys() - serving.keys())
    services, positions, live = old.services | changed, old.positions | delta.positions, old.live | serving
    for name in delta.deleted:
        services.pop(name, None)
        positions.pop(name, None)
    for name in withdrawn:
        live.pop(name, None)
    if any(name not in old.live or positions[name] != old.positions[name] for name in serving):
        live = {name: live[name] for name in sorted(live, key=positions.__getitem__)}
    jobs = {name: _with_vectors(job_entries(new.schema), changed[name]) for name, new in serving.items()}
    answers = {
        name: (new.schema, _with_vectors(answer_entries(new.schema), changed[name])) for name, new in serving.items()
    }
    indexes = (
        old.index.updated(jobs, withdrawn),
        old.answer_index.updated(answers, withdrawn),
        old.name_index.updated(serving, withdrawn),
    )
    return Snapshot(old.embedder, *indexes, delta.version, services, positions, live)


def _with_vectors(entries: Sequence[Entry], service: CachedService) -> Embedded:
    return entries, np.array([service.embeddings.by_text[entry.text] for entry in entries])
