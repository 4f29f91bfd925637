"""Reads rows from CSV, TSV and xlsx files as spreadsheets save them."""

from app.tables.loading import TableRows
from app.tables.options import TableOptions
from app.tables.table import Table

__all__ = ["Table", "TableOptions", "TableRows"]
