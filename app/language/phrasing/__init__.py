"""Reads the names and descriptions in a schema as pieces of English sentences."""
