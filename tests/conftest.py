"""Fixtures for all the tests. Imports are lazy, so that a test of pure code loads no server and no model."""

import os
from contextlib import ExitStack

import pytest

pytest_plugins = ["tests.backends.fixtures", "tests.laundry"]

ADMIN_TOKEN = "admin-token-for-tests"
CONTEXT_KEY = "context-key-for-tests"


@pytest.fixture(scope="session", autouse=True)
def _no_operator_settings():
    """A developer's own SLOTWISE_DATABASE_URL must never be tested against."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("DATABASE_URL", "REDIS_URL", "DATA_DIR", "API_KEY", "ADMIN_TOKEN", "CONTEXT_KEY", "URL", "HOST"):
            if f"SLOTWISE_{name}" in os.environ:
                patch.delenv(f"SLOTWISE_{name}")
        yield


@pytest.fixture(scope="session")
def redis_server():
    from tests.servers import RedisServer

    with RedisServer() as server:
        yield server


@pytest.fixture(scope="session")
def postgres_server():
    from tests.servers import PostgresServer

    with PostgresServer() as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    redis_server.start()
    redis_server.flush()
    return redis_server.url


@pytest.fixture
def postgres_url(postgres_server):
    postgres_server.start()
    url = postgres_server.new_database()
    yield url
    # Deleting a database's hundreds of files is slow once they have reached the disk.
    postgres_server.drop_database(url)


@pytest.fixture(scope="session")
def retriever():
    from models.retriever import Retriever

    return Retriever.load("cpu")


@pytest.fixture(scope="session")
def engine():
    from app.understanding.engines import load_engine
    from cache_store.embedded import EmbeddedCache

    return load_engine("pointer", "cpu", EmbeddedCache())


@pytest.fixture
def settings(tmp_path):
    from app.service.settings import Settings

    return Settings(data_dir=tmp_path / "data", no_demo=True, admin_token=ADMIN_TOKEN, context_key=CONTEXT_KEY)


@pytest.fixture
def runtime(settings, retriever, engine):
    from app.service.runtime import Runtime

    with Runtime.open(settings, retriever, engine) as opened:
        yield opened


@pytest.fixture
def open_runtime(settings):
    """Opens scripted runtimes, which are replicas of each other unless their settings say otherwise."""
    from tests.scripted import open_scripted

    with ExitStack() as stack:

        def open_one(**options):
            parts = {name: options.pop(name) for name in ("retriever", "turn_function", "remote") if name in options}
            return stack.enter_context(open_scripted(type(settings)(**dict(settings) | options), **parts))

        yield open_one


@pytest.fixture(params=["sqlite", "postgres+redis"])
def stores(request):
    """Settings for each of the two ways to deploy."""
    if request.param == "sqlite":
        return {}
    return {
        name: request.getfixturevalue(url)
        for name, url in [("database_url", "postgres_url"), ("redis_url", "redis_url")]
    }


@pytest.fixture
def scripted_runtime(open_runtime):
    return open_runtime()


@pytest.fixture
def serve():
    """Serves a runtime to a client that holds the admin token. Ask for it after the runtime, to close first."""
    from fastapi.testclient import TestClient

    from app.api import create_app

    with ExitStack() as stack:
        headers = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
        yield lambda runtime: stack.enter_context(TestClient(create_app(runtime), "http://localhost", headers=headers))


@pytest.fixture
def client(runtime, serve):
    return serve(runtime)


@pytest.fixture
def scripted_client(scripted_runtime, serve):
    return serve(scripted_runtime)
