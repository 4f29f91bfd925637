"""Services, the cache's version, and the log of edits."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.storage import receipts, rows, versions
from app.storage.database import Database
from app.storage.paging import Page, page_of
from app.storage.tables import cache_edits, deployment, services
from cache_store.errors import ConflictError
from cache_store.records import CachedService, Embeddings, ServiceRecord
from cache_store.renaming import Renamed


@dataclass(frozen=True, slots=True)
class Change:
    name: str
    action: str
    old: ServiceRecord | None
    new: CachedService | None
    appended: rows.Cells | None = None
    """Rows that join the old table in the same commit."""
    receipt: receipts.Receipt | None = None
    follow: Callable[[Connection], None] | None = None
    """What else has to change in the same commit."""
    renamed: Renamed = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Delta:
    """All that differs between an earlier version and this one."""

    version: int
    changed: dict[str, CachedService]
    positions: dict[str, int]
    deleted: frozenset[str]
    uncached: tuple[str, ...]
    """The changed services that the live cache lacked."""


class Edit(BaseModel):
    version: int
    service: str
    action: str
    at: datetime


Fetch = Callable[[Mapping[str, str]], dict[str, CachedService]]


class ServiceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def deployment_id(self) -> str:
        with self._database.read() as connection:
            return str(connection.scalar(select(deployment.c.id)))

    def version(self) -> int:
        with self._database.read() as connection:
            return _version(connection)

    def demo_loaded(self) -> bool:
        with self._database.read() as connection:
            return bool(connection.scalar(select(deployment.c.demo_loaded)))

    def mark_demo_loaded(self) -> None:
        with self._database.write() as connection:
            connection.execute(update(deployment).values(demo_loaded=True))

    def commit(self, changes: Sequence[Change]) -> int:
        """Applies all the changes as one new version, provided that each service is still at its `old` revision."""
        bump = update(deployment).values(cache_version=deployment.c.cache_version + 1)
        with self._database.write() as connection:
            # The row lock that this takes makes versions commit in order.
            version: int = connection.execute(bump.returning(deployment.c.cache_version)).scalar_one()
            for change in changes:
                if not _write(connection, change, version):
                    raise ConflictError(f"service {change.name!r} was changed meanwhile; nothing was applied, so retry")
                old_rows = change.old.rows if change.old else None
                rows.hand_over(connection, old_rows, change.new.record.rows if change.new else None, change.appended)
                if change.receipt:
                    receipts.keep(connection, change.name, change.receipt)
                if change.old and change.old.schema != (change.new and change.new.record.schema):
                    versions.keep(connection, change.old.schema, version, change.action, change.renamed)
                if change.follow:
                    change.follow(connection)
            logged = [{"service": change.name, "action": change.action} for change in changes]
            connection.execute(insert(cache_edits).values(version=version, at=time.time()), logged)
        return version

    def since(self, version: int, fetch: Fetch) -> Delta:
        """SQL says which revisions are current. `fetch` supplies those that it can, and SQL the rest."""
        newer = services.c.version > version
        with self._database.snapshot() as connection:
            latest = _version(connection)
            heads = connection.execute(select(*services.c["name", "revision", "position"]).where(newer)).all()
            changed = fetch({head.name: head.revision for head in heads})
            uncached = tuple(head.name for head in heads if head.name not in changed)
            if uncached:
                for row in connection.execute(select(*services.c["name", "record", "embeddings"]).where(newer)):
                    if row.name not in changed:
                        record = ServiceRecord.from_json(row.record)
                        changed[row.name] = CachedService(record, Embeddings.from_bytes(row.embeddings))
            edited = select(cache_edits.c.service).where(cache_edits.c.version > version).distinct()
            deleted = frozenset(connection.scalars(edited) if version else ()).difference(changed)
        return Delta(latest, changed, {head.name: head.position for head in heads}, deleted, uncached)

    def save_embeddings(self, service: CachedService) -> None:
        current = (services.c.name == service.record.name) & (services.c.revision == service.record.revision)
        with self._database.write() as connection:
            connection.execute(update(services).where(current).values(embeddings=service.embeddings.to_bytes()))

    def edits(self, after: int, limit: int) -> Page[Edit]:
        query = select(cache_edits).where(cache_edits.c.id > after).order_by(cache_edits.c.id).limit(limit + 1)
        with self._database.read() as connection:
            return page_of([(row["id"], Edit(**row)) for row in connection.execute(query).mappings()], limit)


def _version(connection: Connection) -> int:
    return int(connection.execute(select(deployment.c.cache_version)).scalar_one())


def _write(connection: Connection, change: Change, version: int) -> bool:
    unchanged = (services.c.name == change.name) & (services.c.revision == (change.old and change.old.revision))
    if change.new is None:
        return connection.execute(delete(services).where(unchanged)).rowcount == 1
    values = {
        "version": version,
        "revision": change.new.record.revision,
        "record": change.new.record.to_json(),
        "embeddings": change.new.embeddings.to_bytes(),
    }
    if change.old:
        return connection.execute(update(services).where(unchanged), values).rowcount == 1
    try:
        connection.execute(insert(services), values | {"name": change.name})
    except IntegrityError:
        return False
    return True
