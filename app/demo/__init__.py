"""Five services to talk to on a first start."""

import logging
from datetime import date
from importlib.resources import files
from typing import TYPE_CHECKING

import yaml

from app.demo.tables import DATED_TABLES, fixed_tables
from cache_store.errors import InvalidError, StaleError
from cache_store.schema import Service

if TYPE_CHECKING:
    from app.runtime import Runtime

log = logging.getLogger(__name__)

_ORIGIN = "demo:"


def services() -> list[Service]:
    return [
        Service.model_validate(schema) for schema in yaml.safe_load((files(__name__) / "services.yaml").read_bytes())
    ]


def load(runtime: "Runtime", today: date | None = None) -> None:
    """Leaves alone an operator's service that has a demo's name, and finishes a load that was cut short."""
    today = today or date.today()
    tables = fixed_tables() | {name: list(rows(today)) for name, rows in DATED_TABLES.items()}
    existing = {record.name: record for record in runtime.editor.records()}
    for service in services():
        record = existing.get(service.service_name) or runtime.editor.put_service(service).record
        if record.schema == service and record.rows is None:
            runtime.editor.replace_rows(record.name, tables[record.name], f"{_ORIGIN}{today}", record.revision)


def refresh(runtime: "Runtime", today: date | None = None) -> None:
    """Moves the timetable and the forecast up to today, unless the operator has loaded other rows."""
    today = today or date.today()
    origin = f"{_ORIGIN}{today}"
    stale = {
        record.name: record.revision
        for record in runtime.editor.records()
        if record.rows and record.rows.origin != origin and (record.rows.origin or "").startswith(_ORIGIN)
    }
    for name in stale.keys() & DATED_TABLES.keys():
        try:
            runtime.editor.replace_rows(name, DATED_TABLES[name](today), origin, stale[name])
        except (InvalidError, StaleError) as error:
            log.warning("demo rows not refreshed", extra={"service": name, "cause": str(error)})
