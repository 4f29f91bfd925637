"""Reads rows and answers from CSV, TSV and xlsx files as spreadsheets save them."""

from pathlib import Path

from app.importing.tables.answer_sheet import AnswerSheet
from app.importing.tables.loading import TableRows, column_names
from app.importing.tables.options import TableOptions
from app.importing.tables.table import Table
from cache_store.schema import Service

__all__ = ["AnswerSheet", "Table", "TableOptions", "TableRows", "open_for"]


def open_for(service: Service, path: Path, options: TableOptions) -> TableRows | AnswerSheet:
    """A file as what it holds for a service."""
    returned = {name for intent in service.intents if not intent.is_transactional for name in intent.result_slots}
    table = Table.open(path, options, column_names(service.slots))
    searched = column_names([service.slot[name] for name in returned])
    return AnswerSheet.of(table, searched) or TableRows(table, service.slots)
