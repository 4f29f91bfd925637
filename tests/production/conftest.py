import pytest

from tests.production import payments
from tests.production.cluster import started_together


@pytest.fixture
def cluster(postgres_url, redis_url, tmp_path):
    with started_together(postgres_url, redis_url, tmp_path) as started:
        payments.install(started)
        yield started
