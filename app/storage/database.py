"""Connections and transactions that behave alike on SQLite and PostgreSQL."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, delete, event, exc, insert, make_url

from app.storage.tables import probes
from cache_store.errors import InvalidError, UnavailableError

_MIGRATION_LOCK = 0x510715E
# Each table of rows has statements of its own, and the default of 500 would keep 30 MB of them for dropped tables.
_CACHED_STATEMENTS = 100
# A replica that freezes in a transaction must not hold its row locks for ever.
_BOUNDED = "SET LOCAL idle_in_transaction_session_timeout = '60s'"
_READ_ONLY = "25006"
_PROBE_BYTES = 1024
_LARGE_PROBE_BYTES = 1024 * 1024


class Database:
    def __init__(self, url: str | URL) -> None:
        self._engine = _engine_for(url)
        self.is_sqlite = self._engine.dialect.name == "sqlite"
        # SQLite's own wait for its one writer sleeps in steps of up to 100 ms; a mutex hands over at once.
        self._writer: AbstractContextManager[object] = threading.Lock() if self.is_sqlite else nullcontext()
        self._probing = threading.Lock()
        self._write_failed = False
        driver = self._engine.dialect.loaded_dbapi
        self._outages = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, driver.OperationalError)

    @classmethod
    def in_folder(cls, folder: Path) -> "Database":
        path = folder / "slotwise.db"
        try:
            path.touch(mode=0o600)
        except OSError as error:
            raise InvalidError(f"{path} cannot be written: {error.strerror}", "--data-dir") from error
        return cls(URL.create("sqlite", database=str(path)))

    @contextmanager
    def read(self, unhurried: bool = False) -> Iterator[Connection]:
        """Each statement stands alone. Unless `unhurried`, PostgreSQL counts as down if one takes seconds."""
        pace = _unhurried if unhurried and not self.is_sqlite else nullcontext
        try:
            with self._engine.connect() as connection, pace(connection):
                yield connection
        except self._outages as error:
            raise UnavailableError("the database is unavailable") from error
        except exc.InternalError as error:
            if getattr(error.orig, "sqlstate", None) != _READ_ONLY:
                raise
            # After a failover, only new connections reach the new primary.
            self._engine.dispose()
            raise UnavailableError("the database is read-only") from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """All statements see the same commits."""
        with self.read(unhurried=True) as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else f"BEGIN ISOLATION LEVEL REPEATABLE READ; {_BOUNDED}"
            )
            yield connection

    @contextmanager
    def write(self, unhurried: bool = False) -> Iterator[Connection]:
        """One transaction, on disk when the block ends."""
        with self._writer, self.read(unhurried) as connection:
            try:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else f"BEGIN; {_BOUNDED}")
                yield connection
                connection.commit()
            except self._outages:
                self._write_failed = True
                raise

    def check_writable(self) -> None:
        """A nearly full disk may take a small write and refuse a turn's, so after any failure a large one must pass."""
        with self._probing:
            filler = secrets.token_bytes(_LARGE_PROBE_BYTES if self._write_failed else _PROBE_BYTES)
            with self.write() as connection:
                probe = connection.scalar(insert(probes).values(filler=filler).returning(probes.c.id))
            with self.write() as connection:
                connection.execute(delete(probes).where(probes.c.id == probe))
            self._write_failed = False

    def describe(self) -> str:
        """Its kind and version, as it gives them."""
        with self.read() as connection:
            asked = "SELECT 'SQLite ' || sqlite_version()" if self.is_sqlite else "SELECT version()"
            return " ".join(connection.exec_driver_sql(asked).scalar_one().split()[:2])

    def migrate(self) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", "app.storage:migrations")
        # SQLite does not wait its turn to switch to WAL, which a new file's first connection does.
        alone = FileLock(f"{self._engine.url.database}.lock") if self.is_sqlite else nullcontext()
        try:
            with alone, self.write(unhurried=True) as connection:
                if not self.is_sqlite:
                    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError as error:
            raise InvalidError(f"the database belongs to a newer Slotwise or to another program: {error}") from error
        except (exc.DatabaseError, OSError) as error:
            raise InvalidError(f"the database cannot be set up: {getattr(error, 'orig', error)}") from error

    def close(self) -> None:
        self._engine.dispose()


@contextmanager
def _unhurried(connection: Connection) -> Iterator[None]:
    driver: Any = connection.connection.driver_connection
    driver.unhurried = True
    try:
        yield
    finally:
        driver.unhurried = False


def _engine_for(given: str | URL) -> Engine:
    """Drivers are left in autocommit, so that a lone read costs no BEGIN and ROLLBACK."""
    try:
        url = make_url(given)
    except (exc.ArgumentError, ValueError):
        raise InvalidError("not a database URL", "SLOTWISE_DATABASE_URL") from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        options = {"isolation_level": None, "timeout": 15, "check_same_thread": False}
        engine = create_engine(
            url,
            connect_args=options,
            pool_size=8,
            max_overflow=-1,
            pool_use_lifo=True,
            hide_parameters=True,
            query_cache_size=_CACHED_STATEMENTS,
        )
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise InvalidError("must be postgresql://… or sqlite:///FILE", "SLOTWISE_DATABASE_URL")
    from app.storage.postgres import postgres_engine

    return postgres_engine(url, _CACHED_STATEMENTS)


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "journal_size_limit=67108864"):
        connection.execute(f"PRAGMA {pragma}")
