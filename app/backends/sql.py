"""Searches a table or view in the operator's own database."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, MetaData, Table, create_engine, make_url
from sqlalchemy.exc import ArgumentError, NoSuchTableError, SQLAlchemyError

from app.backends.foreign import variable
from app.backends.sql_query import slot_columns
from app.backends.sql_search import TableSearch, sampled_text
from app.dialog.calls import ApiCall, ApiResult, Tally
from app.language.values import LiveService
from app.language.values.descriptions import TextColumns
from cache_store.backend_spec import SqlBackend
from cache_store.errors import InvalidError
from cache_store.schema import Intent, Service

log = logging.getLogger(__name__)

CONNECT_TIMEOUT_S = 3

Found = TypeVar("Found")


class SqlTables:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment
        self._lock = threading.Lock()
        self._engines: dict[str, Engine] = {}
        self._tables: dict[str, Table] = {}
        self._texts: dict[tuple[str, str], tuple[Service, TextColumns]] = {}

    def check(self, service: Service, intent: Intent, spec: SqlBackend) -> None:
        if intent.is_transactional:
            raise InvalidError("a SQL back end is read-only; give a transaction an HTTP one", "kind")
        self._tables.pop(spec.model_dump_json(), None)
        try:
            with self._reading(spec) as connection:
                slot_columns(self._table(connection, spec), service, intent, spec)
        except NoSuchTableError:
            raise InvalidError(f"the database has no table or view {spec.table!r}", "table") from None
        except SQLAlchemyError as error:
            log.warning("back end cannot be read", extra={"variable": spec.url_env, "cause": _cause(error)})
            raise InvalidError(
                f"the database in {spec.url_env} cannot be read; see the server's log", "url_env"
            ) from None

    def search(self, service: LiveService, intent: Intent, spec: SqlBackend, call: ApiCall) -> ApiResult:
        return self._ask(service, intent, spec, call, TableSearch.page) or ApiResult(status="failed")

    def tally(self, service: LiveService, intent: Intent, spec: SqlBackend, call: ApiCall, slot: str) -> Tally | None:
        return self._ask(service, intent, spec, call, lambda search: search.tally(slot))

    def _ask(
        self,
        service: LiveService,
        intent: Intent,
        spec: SqlBackend,
        call: ApiCall,
        read: Callable[[TableSearch], Found],
    ) -> Found | None:
        try:
            with self._reading(spec) as connection:
                table = self._table(connection, spec)
                columns = slot_columns(table, service.schema, intent, spec)
                key = (service.name, intent.name)
                schema, text = self._texts.get(key, (None, TextColumns()))
                if schema is not service.schema:
                    text = sampled_text(connection, columns, service)
                    self._texts[key] = service.schema, text
                return read(TableSearch(connection, table, columns, text, service, spec, call))
        except (SQLAlchemyError, InvalidError, ValueError, TypeError) as error:
            # The table may have been altered.
            self._tables.pop(spec.model_dump_json(), None)
            log.warning("back end cannot be read", extra={"variable": spec.url_env, "cause": _cause(error)})
            return None

    def close(self) -> None:
        for engine in self._engines.values():
            engine.dispose()

    def _table(self, connection: Connection, spec: SqlBackend) -> Table:
        key = spec.model_dump_json()
        table = self._tables.get(key)
        if table is None:
            table = Table(spec.table, MetaData(), schema=spec.db_schema, autoload_with=connection, resolve_fks=False)
            self._tables[key] = table
        return table

    @contextmanager
    def _reading(self, spec: SqlBackend) -> Iterator[Connection]:
        with self._lock:
            if spec.url_env not in self._engines:
                self._engines[spec.url_env] = _engine(variable(self._environment, spec.url_env, "url_env"))
        with self._engines[spec.url_env].connect() as connection:
            if connection.dialect.name == "sqlite":
                deadline = time.monotonic() + spec.timeout_s
                driver: Any = connection.connection.driver_connection
                driver.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
                try:
                    yield connection
                finally:
                    driver.set_progress_handler(None, 0)
            else:
                connection.exec_driver_sql("SET TRANSACTION READ ONLY")
                connection.exec_driver_sql(f"SET LOCAL statement_timeout = {max(1, round(spec.timeout_s * 1000))}")
                yield connection


def _engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise InvalidError("the variable does not hold a database URL", "url_env") from None
    arguments: dict[str, Any]
    if url.get_backend_name() == "sqlite":
        url = url.set(database=Path(url.database or "").absolute().as_uri(), query={"mode": "ro", "uri": "true"})
        arguments = {"timeout": CONNECT_TIMEOUT_S}
    elif url.get_backend_name() in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
        arguments = {"connect_timeout": CONNECT_TIMEOUT_S, "tcp_user_timeout": 20_000, "prepare_threshold": None}
    else:
        raise InvalidError("only PostgreSQL and SQLite can be held to read-only queries with a time limit", "url_env")
    return create_engine(
        url, connect_args=arguments, pool_pre_ping=True, pool_timeout=CONNECT_TIMEOUT_S, hide_parameters=True
    )


def _cause(error: Exception) -> str:
    """The driver's first line. The rest may quote users' values."""
    return str(getattr(error, "orig", error)).partition("\n")[0][:300]
