"""PostgreSQL connections that give up on a server that has stopped answering."""

from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import URL, Engine, create_engine, event

Result = TypeVar("Result")

_DEFAULTS = {
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
}


class Impatient(psycopg.Connection[Any]):
    """A frozen server keeps its sockets open and enforces no `statement_timeout`, so the client must keep the time."""

    patience_s = 5.0
    unhurried = False

    def wait(self, gen: PQGen[Result], interval: float = 0.1, timeout: float | None = None) -> Result:
        try:
            return super().wait(gen, interval, timeout or (None if self.unhurried else self.patience_s))
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no answer in {self.patience_s:g} s") from None


def postgres_engine(url: URL, cached_statements: int) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query=_DEFAULTS | dict(url.query)),
        pool_size=16,
        max_overflow=0,
        pool_timeout=5,
        pool_pre_ping=True,
        hide_parameters=True,
        query_cache_size=cached_statements,
    )
    event.listen(engine, "do_connect", _connect)
    return engine


def _connect(_dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]) -> Impatient:
    # A pooler such as PgBouncer may give each transaction another session, so nothing may be kept in one.
    return Impatient.connect(*arguments, **options, autocommit=True, prepare_threshold=None)
