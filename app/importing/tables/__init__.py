"""Reads rows from CSV, TSV and xlsx files as spreadsheets save them."""

from app.importing.tables.loading import TableRows
from app.importing.tables.options import TableOptions
from app.importing.tables.table import Table

__all__ = ["Table", "TableOptions", "TableRows"]
