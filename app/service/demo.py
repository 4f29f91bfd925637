"""Puts the demo in the cache, and keeps its dates ahead."""

import logging
from datetime import date

from app.demo import services
from app.demo.tables import DATED_TABLES, fixed_tables
from app.service.editor import Editor
from cache_store.errors import InvalidError, StaleError

log = logging.getLogger(__name__)

_ORIGIN = "demo:"


def load(editor: Editor, today: date | None = None) -> None:
    """Leaves alone an operator's service that has a demo's name, and finishes a load that was cut short."""
    today = today or date.today()
    tables = fixed_tables() | {name: list(rows(today)) for name, rows in DATED_TABLES.items()}
    existing = {record.name: record for record in editor.records()}
    for service in services():
        record = existing.get(service.service_name) or editor.put_service(service).record
        if record.schema == service and record.rows is None:
            editor.replace_rows(record.name, tables[record.name], f"{_ORIGIN}{today}", record.revision)


def refresh(editor: Editor, today: date | None = None) -> None:
    """Moves the timetable, the forecast and the diary up to today, unless the operator has loaded other rows."""
    today = today or date.today()
    origin = f"{_ORIGIN}{today}"
    stale = {
        record.name: record.revision
        for record in editor.records()
        if record.rows and record.rows.origin != origin and (record.rows.origin or "").startswith(_ORIGIN)
    }
    for name in stale.keys() & DATED_TABLES.keys():
        try:
            editor.replace_rows(name, DATED_TABLES[name](today), origin, stale[name])
        except (InvalidError, StaleError) as error:
            log.warning("demo rows not refreshed", extra={"service": name, "cause": str(error)})
