"""The SQL record of schemas, rows, conversations and transactions."""
