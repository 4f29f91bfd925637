"""One contract, for the embedded cache and for Redis."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from cache_store.embedded import EmbeddedCache
from cache_store.errors import BusyError, UnavailableError
from cache_store.records import CachedService, Embeddings, ServiceRecord
from cache_store.redis_cache import RedisCache
from cache_store.schema import Service, SlotType
from tests.scripted import BIKES, WordEmbedder


@pytest.fixture(params=["embedded", "redis"])
def pair(request):
    """Two users of one cache."""
    if request.param == "embedded":
        yield (EmbeddedCache(),) * 2
        return
    url = request.getfixturevalue("redis_url")
    with closing(RedisCache(url, "test")) as one, closing(RedisCache(url, "test")) as other:
        yield one, other


def cached(revision, schema=BIKES):
    service = Service.model_validate(schema)
    return CachedService(
        ServiceRecord(service, {"date": SlotType.DATE}, revision), Embeddings.of(service, WordEmbedder())
    )


@pytest.mark.parametrize("schema", [BIKES, {"service_name": "Bikes_1"}], ids=["full", "no intents"])
def test_a_published_service_comes_back_whole(pair, schema):
    one, other = pair
    service = cached("a", schema)
    one.publish(1, [service])
    [found] = other.fetch({"Bikes_1": "a", "Absent": "a"}).values()
    assert (other.version(), found.record) == (1, service.record)
    np.testing.assert_equal(found.embeddings.by_text, service.embeddings.by_text)


def test_a_late_publisher_neither_lowers_the_version_nor_passes_for_current(pair):
    one, other = pair
    assert one.version() == 0
    one.publish(2, [cached("b")])
    other.publish(1, [cached("a")])
    assert one.version() == 2
    assert all(found.record.revision == "b" for found in one.fetch({"Bikes_1": "b"}).values())


def test_a_deleted_service_is_gone(pair):
    one, other = pair
    one.publish(1, [cached("a")])
    assert other.revisions() == {"Bikes_1": "a"}
    one.publish(2, [], ["Bikes_1"])
    assert (other.fetch({"Bikes_1": "a"}), other.revisions()) == ({}, {})


def test_wording_is_shared(pair):
    one, other = pair
    assert other.get("key") is None
    one.set("key", "Voilà, {town}.")
    assert other.get("key") == "Voilà, {town}."


def test_a_lock_excludes_only_its_own_name_and_is_released_by_an_error(pair):
    one, other = pair
    with pytest.raises(KeyError), one.lock("conversation:a"):
        with pytest.raises(BusyError, match="this conversation"), other.lock("conversation:a", 0.02):
            pass
        with other.lock("conversation:b", 0.02):
            raise KeyError
    with other.lock("conversation:a", 0.02):
        pass


def test_updates_under_a_lock_are_not_lost(pair):
    count = [0]

    def add(number):
        with pair[number % 2].lock("count"):
            seen = count[0]
            time.sleep(0.001)
            count[0] = seen + 1

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, range(40)))
    assert count == [40]


def test_embedded_wording_is_bounded_and_keeps_what_is_used():
    cache = EmbeddedCache(max_wordings=2)
    cache.set("a", "1")
    cache.set("b", "2")
    cache.get("a")
    cache.set("c", "3")
    assert [cache.get(key) for key in "abc"] == ["1", None, "3"]


def test_a_redis_lock_outlives_its_lease_only_while_its_holder_lives(redis_url):
    holder = RedisCache(redis_url, "test", lease_s=1)
    with closing(RedisCache(redis_url, "test")) as other, holder.lock("name"):
        with pytest.raises(BusyError), other.lock("name", 1.3):
            pass
        holder.close()
        with other.lock("name", 10):
            pass


def test_databases_that_share_a_redis_share_nothing(redis_url):
    with closing(RedisCache(redis_url, "one")) as one, closing(RedisCache(redis_url, "other")) as other:
        one.publish(3, [cached("a")])
        assert (other.version(), other.fetch({"Bikes_1": "a"})) == (0, {})


def test_redis_is_reported_down_and_then_used_again(redis_url, redis_server):
    with closing(RedisCache(redis_url, "test")) as cache:
        with cache.lock("held through the outage"):
            redis_server.stop()
        with pytest.raises(UnavailableError), cache.lock("name"):
            pass
        redis_server.start()
        assert cache.version() == 0
