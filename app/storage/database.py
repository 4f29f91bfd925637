"""Connections and transactions that behave alike on SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from cache_store.errors import InvalidError, UnavailableError

_MIGRATION_LOCK = 0x510715E


class Database:
    def __init__(self, url: str | URL) -> None:
        self._engine = _engine_for(url)
        self.is_sqlite = self._engine.dialect.name == "sqlite"
        # SQLite's own wait for its one writer sleeps in steps of up to 100 ms; a mutex hands over at once.
        self._writer: AbstractContextManager[object] = threading.Lock() if self.is_sqlite else nullcontext()
        driver = self._engine.dialect.loaded_dbapi
        self._outages = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, driver.OperationalError)

    @classmethod
    def in_folder(cls, folder: Path) -> "Database":
        return cls(URL.create("sqlite", database=str(folder / "slotwise.db")))

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Each statement stands alone."""
        try:
            with self._engine.connect() as connection:
                yield connection
        except self._outages as error:
            raise UnavailableError("the database is unavailable") from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """All statements see the same commits."""
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends."""
        with self._writer, self.read() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection
            connection.commit()

    def migrate(self) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", "app.storage:migrations")
        with self.write() as connection:
            if not self.is_sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise InvalidError(
                    f"the database belongs to a newer Slotwise or to another program: {error}"
                ) from error

    def close(self) -> None:
        self._engine.dispose()


def _engine_for(given: str | URL) -> Engine:
    """Drivers are left in autocommit, so that a lone read costs no BEGIN and ROLLBACK."""
    try:
        url = make_url(given)
    except (exc.ArgumentError, ValueError):
        raise InvalidError("not a database URL", "SLOTWISE_DATABASE_URL") from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        options = {"isolation_level": None, "timeout": 15, "check_same_thread": False}
        engine = create_engine(
            url, connect_args=options, pool_size=8, max_overflow=-1, pool_use_lifo=True, hide_parameters=True
        )
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise InvalidError("must be postgresql://… or sqlite:///FILE", "SLOTWISE_DATABASE_URL")
    patience = {
        "connect_timeout": "3",
        "tcp_user_timeout": "5000",
        "keepalives_idle": "5",
        "keepalives_interval": "2",
        # A replica that freezes in a transaction must not hold its row locks for ever.
        "options": "-c lock_timeout=15s -c idle_in_transaction_session_timeout=60s",
    }
    return create_engine(
        url.set(drivername="postgresql+psycopg", query=patience | dict(url.query)),
        connect_args={"autocommit": True},
        pool_size=16,
        max_overflow=0,
        pool_timeout=5,
        pool_pre_ping=True,
        hide_parameters=True,
    )


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "journal_size_limit=67108864"):
        connection.execute(f"PRAGMA {pragma}")
