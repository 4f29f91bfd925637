"""Edits of the cache. Each is staged under its service's lock, then committed as one new version."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from app.backends import Remote
from app.language.values import LiveService
from app.service import safeguards
from app.service.booking_totals import follow_renaming, without_a_row
from app.service.catalog import LiveCatalog
from app.service.loads import Load, Rows, RowsReport, changes_of, report_of
from app.service.staging import Draft, Stage
from app.storage.cells import cells_of, check_count
from app.storage.database import Database
from app.storage.rows import Cells, RowStore
from app.storage.services import Change
from cache_store.errors import InvalidError, NotFoundError, StaleError
from cache_store.live import LiveCache
from cache_store.records import CachedService, Embedder, ServiceRecord
from cache_store.renaming import Renamed, renamed_record
from cache_store.schema import Service

log = logging.getLogger(__name__)

ANY_REVISION = "*"


@dataclass(frozen=True, slots=True)
class Edited:
    version: int
    records: tuple[ServiceRecord, ...]
    created: frozenset[str]

    @property
    def record(self) -> ServiceRecord:
        return self.records[0]


@dataclass(frozen=True, slots=True)
class Editor:
    """`if_match` is the revision that the caller last saw. If there has been another, the edit is refused."""

    catalog: LiveCatalog
    rows: RowStore
    cache: LiveCache
    embedder: Embedder
    remote: Remote
    database: Database

    def get(self, name: str) -> ServiceRecord:
        return self.catalog.current().record(name)

    def records(self) -> list[ServiceRecord]:
        return self.catalog.current().records()

    def put_service(self, service: Service, if_match: str | None = None, force: bool = False) -> Edited:
        """Adds a service, or replaces its schema and keeps its rows."""
        return self.put_services([service], if_match, force)

    def put_services(self, services: Sequence[Service], if_match: str | None = None, force: bool = False) -> Edited:
        names = Counter(service.service_name for service in services)
        if not names:
            raise InvalidError("there are no services to add")
        if len(names) < len(services):
            raise InvalidError(f"service {names.most_common(1)[0][0]!r} appears more than once")
        with self._locked(names, if_match) as old:
            for new in services:
                if new.service_name in old and not force:
                    safeguards.check_orphans(old[new.service_name].record, new, deleted_by_name=False)
            return self._commit(
                [self._stage.draft(old.get(new.service_name), new, "put service", force) for new in services]
            )

    def edit(
        self,
        name: str,
        change: Callable[[Service], Service],
        action: str = "edit",
        if_match: str | None = None,
        force: bool = False,
    ) -> Edited:
        """`change` is given the latest schema, so concurrent edits all take effect."""
        with self._existing(name, if_match) as old:
            new = change(old.record.schema)
            if not force:
                safeguards.check_orphans(
                    old.record, new, deleted_by_name=new.slot.keys() < old.record.schema.slot.keys()
                )
            return self._commit([self._stage.draft(old, new, action, force)])

    def rename(
        self,
        name: str,
        change: Callable[[Service], Service],
        renamed: Renamed,
        action: str,
        if_match: str | None = None,
        force: bool = False,
    ) -> Edited:
        """An edit that gives slots new names. Their columns, and their values in bookings, follow."""
        with self._existing(name, if_match) as old:
            new, moved = change(old.record.schema), renamed_record(old.record, renamed)
            if not force:
                safeguards.check_orphans(moved, new, deleted_by_name=False)
            draft = self._stage.draft(replace(old, record=moved), new, action, force)
            follow = partial(follow_renaming, old.record, draft.record, renamed) if renamed else draft.change.follow
            whole = replace(draft.change, old=old.record, renamed=renamed, follow=follow)
            return self._commit([replace(draft, change=whole)])

    def delete(self, name: str, if_match: str | None = None) -> int:
        with self._existing(name, if_match) as old:
            return self._apply([Change(name, "delete service", old.record, None)], {})

    def replace_rows(
        self, name: str, rows: Rows, origin: str | None = None, if_match: str | None = None, force: bool = False
    ) -> RowsReport:
        return self.load(name, Load(cells_of(rows), replaces=True, origin=origin, force=force), if_match)

    def append_rows(self, name: str, rows: Rows, if_match: str | None = None) -> RowsReport:
        return self.load(name, Load(cells_of(rows), replaces=False), if_match)

    def load(self, name: str, load: Load, if_match: str | None = None) -> RowsReport:
        receipt = load.receipt()
        with self._existing(name, None) as old:
            version, record = self.catalog.current().version, old.record
            # A retry carries the revision from before its own first attempt.
            if not (receipt and self.rows.has_taken(name, receipt)):
                _check_revision(name, old, if_match)
                action = f"{'replace' if load.replaces else 'append'} rows ({load.cells.count})"
                draft = self._stage.draft(old, record.schema, action, load.force, load)
                edited = self._commit([replace(draft, change=replace(draft.change, receipt=receipt))])
                version, record = edited.version, edited.record
        total, columns = (record.rows.count, record.rows.layout.columns) if record.rows else (0, ())
        return report_of(version, record, load.cells.count, total, columns, self._stranded(old.record, load))

    def rehearse(self, name: str, load: Load, if_match: str | None = None) -> RowsReport:
        """What `load` would refuse or do. Nothing is stored."""
        with self._existing(name, if_match) as old:
            version, record = self.catalog.current().version, old.record
            self._stage.checked(record, record.schema, load.force, load)
            stored = self.rows.cells(record.rows) if record.rows else Cells({}, 0)
        after = load.cells if load.replaces else stored + load.cells
        check_count(after.count)
        report = report_of(
            version, record, load.cells.count, after.count, list(after.columns), self._stranded(record, load)
        )
        return report.model_copy(update={"changes": changes_of(record, stored, load)})

    @property
    def _stage(self) -> Stage:
        return Stage(self.catalog, self.rows, self.embedder, self.remote)

    def _stranded(self, old: ServiceRecord, load: Load) -> list[str]:
        return without_a_row(self.database, old, load.cells, datetime.now()) if load.replaces else []

    @contextmanager
    def _locked(self, names: Iterable[str], if_match: str | None) -> Iterator[Mapping[str, CachedService]]:
        with ExitStack() as locks:
            for name in sorted(names):
                locks.enter_context(self.cache.lock(f"service:{name}"))
            services = self.catalog.current().services
            for name in names:
                _check_revision(name, services.get(name), if_match)
            yield services

    @contextmanager
    def _existing(self, name: str, if_match: str | None) -> Iterator[CachedService]:
        with self._locked([name], if_match) as services:
            if name not in services:
                raise NotFoundError(f"there is no service {name[:128]!r}")
            yield services[name]

    def _commit(self, drafts: Sequence[Draft]) -> Edited:
        version = self._apply(
            [draft.change for draft in drafts], {draft.record.revision: draft.live for draft in drafts}
        )
        created = frozenset(draft.record.name for draft in drafts if draft.change.old is None)
        return Edited(version, tuple(draft.record for draft in drafts), created)

    def _apply(self, changes: Sequence[Change], built: Mapping[str, LiveService | None]) -> int:
        version = self.catalog.commit(changes, built)
        for change in changes:
            log.info("cache edited", extra={"version": version, "service": change.name, "action": change.action})
        return version


def _check_revision(name: str, service: CachedService | None, if_match: str | None) -> None:
    if if_match is not None and (service is None or if_match not in (ANY_REVISION, service.record.revision)):
        raise StaleError(f"service {name!r} was changed or deleted after you read it; read it again, and redo the edit")
