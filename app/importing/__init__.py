"""Services and rows from the files that people already have."""
