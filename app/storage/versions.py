"""The schemas that edits have replaced, kept so that an edit can be undone."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import Connection, delete, insert, select

from app.storage.database import Database
from app.storage.tables import earlier_schemas
from cache_store.errors import NotFoundError
from cache_store.renaming import Renamed
from cache_store.schema import Service

KEPT_VERSIONS = 50

_table = earlier_schemas


class EarlierVersion(BaseModel):
    version: int = Field(description="Of the edit that replaced this schema.")
    action: str = Field(description="What that edit was.")
    at: datetime = Field(description="When it was made.")


@dataclass(frozen=True, slots=True)
class VersionStore:
    database: Database

    def of(self, service: str) -> list[EarlierVersion]:
        """Newest first."""
        query = select(*_table.c["version", "action", "at"]).filter_by(service=service)
        with self.database.read() as connection:
            found = connection.execute(query.order_by(_table.c.version.desc()))
            return [EarlierVersion(**row) for row in found.mappings()]

    def schema(self, service: str, version: int) -> Service:
        with self.database.read(unhurried=True) as connection:
            stored = connection.scalar(select(_table.c.schema).filter_by(service=service, version=version))
        if stored is None:
            raise NotFoundError(f"service {service!r} has no earlier version {version}")
        return Service.model_validate_json(stored)

    def renamings(self, service: str, version: int) -> Sequence[Renamed]:
        """What the edit of this version and each one since has renamed, oldest first."""
        query = select(_table.c.renamed).filter_by(service=service).where(_table.c.version >= version)
        with self.database.read() as connection:
            return [json.loads(renamed) for renamed in connection.scalars(query.order_by(_table.c.version))]


def keep(connection: Connection, replaced: Service, version: int, action: str, renamed: Renamed) -> None:
    name = replaced.service_name
    values = {"service": name, "version": version, "action": action, "at": time.time()}
    connection.execute(insert(_table), values | {"schema": replaced.model_dump_json(), "renamed": json.dumps(renamed)})
    newest = select(_table.c.version).filter_by(service=name).order_by(_table.c.version.desc()).limit(KEPT_VERSIONS)
    connection.execute(delete(_table).filter_by(service=name).where(_table.c.version.not_in(newest)))
