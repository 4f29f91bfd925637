"""Stores as hosts provide them: pooled, full, read-only, or of a kind that is not supported."""

import psycopg
import pytest
import redis
from sqlalchemy import event

from cache_store.errors import InvalidError
from tests.scripted import BIKE_ROWS, BIKES, RENT, call
from tests.servers import PgBouncer, RedisServer, free_port

READY = "/health/ready"


def statuses(client):
    return client.post("/turn", json={"text": "x" * 500}).status_code, client.get(READY).status_code


def test_everything_works_behind_pgbouncer_in_transaction_mode(postgres_server, postgres_url, open_runtime, serve):
    with PgBouncer(postgres_server) as pooler:
        url = postgres_url.replace(str(postgres_server.port), str(pooler.port), 1)
        clients = [serve(open_runtime(database_url=url)) for _ in range(2)]
        clients[0].put("/cache/services/Bikes_1", json=BIKES)
        clients[1].put("/cache/services/Bikes_1/rows", json=BIKE_ROWS)
        for client in clients * 8:
            found = client.post("/turn", json={"text": call("FindBike", town="Alderwick")}).json()["api_result"]
            assert (found["total"], client.get(READY).status_code) == (2, 200)
        assert clients[0].post("/turn", json={"text": RENT}).json()["api_result"]["status"] == "ok"
        with psycopg.connect(url) as neighbour:
            assert neighbour.execute("SHOW idle_in_transaction_session_timeout").fetchone() == ("0",)


@pytest.mark.parametrize(
    ("fault", "cure"),
    [("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"), ("REPLICAOF 127.0.0.1 {own}", "REPLICAOF NO ONE")],
)
def test_a_redis_that_takes_no_writes_is_not_ready(redis_server, redis_url, open_runtime, serve, fault, cure):
    client = serve(open_runtime(redis_url=redis_url))
    session = {"text": "x", "session_id": client.post("/turn", json={"text": "x"}).json()["session_id"]}
    with redis.from_url(redis_url) as admin:
        admin.execute_command(*fault.format(own=redis_server.port).split())
        try:
            assert (client.get(READY).status_code, client.post("/turn", json=session).status_code) == (503, 503)
        finally:
            admin.execute_command(*cure.split())
    assert statuses(client) == (200, 200)


def test_a_full_disk_is_not_ready(scripted_runtime, scripted_client):
    engine, pages = scripted_runtime.rows._database._engine, [1]
    event.listen(engine, "checkout", lambda connection, *_: connection.execute(f"PRAGMA max_page_count={pages[0]}"))
    assert next(found for _ in range(100) if (found := statuses(scripted_client)) != (200, 200)) == (503, 503)
    pages[0] = 10**6
    assert statuses(scripted_client) == (200, 200)


def test_a_read_only_postgres_is_not_ready(postgres_url, open_runtime, serve):
    client, name = serve(open_runtime(database_url=postgres_url)), postgres_url.rpartition("/")[2]
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        admin.execute(f"SELECT pg_terminate_backend(pid, 5000) {others}")
        assert statuses(client) == (503, 503)
        admin.execute(f"ALTER DATABASE {name} RESET ALL")
    client.get(READY)
    assert statuses(client) == (200, 200)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--cluster-enabled", "yes", "--cluster-port", "{spare}"], "Redis Cluster"),
        (["--sentinel"], "Redis Sentinel"),
        (["--replicaof", "127.0.0.1", "{own}"], "a read-only replica"),
    ],
)
def test_other_kinds_of_redis_are_refused_by_name(open_runtime, options, named):
    server = RedisServer()
    (server.folder / "redis.conf").touch()
    server.command.insert(1, server.folder / "redis.conf")
    server.command += [option.format(own=server.port, spare=free_port()) for option in options]
    with server, pytest.raises(InvalidError, match=named):
        open_runtime(redis_url=server.url)
