"""Alembic migrations, which `Database.migrate` runs at start-up."""
