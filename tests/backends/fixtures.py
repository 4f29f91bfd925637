"""A mock of an operator's API, and a server that may call it."""

from contextlib import closing

import pytest

from tests.backends.mock_api import ENVIRONMENT, MockApi


@pytest.fixture
def mock_api():
    api = MockApi()
    yield api
    api.stop()


@pytest.fixture
def environment():
    return dict(ENVIRONMENT)


@pytest.fixture
def remote(settings, mock_api, environment):
    from app.backends.remote import RemoteBackends

    with closing(RemoteBackends((mock_api.host,), environment)) as opened:
        yield opened


@pytest.fixture
def api(remote, open_runtime, serve):
    return serve(open_runtime(remote=remote))
