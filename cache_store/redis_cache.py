"""The live cache that replicas share."""

import threading
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import cast

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ReadOnlyError, ResponseError
from redis.lock import Lock
from redis.retry import Retry

from cache_store.embedded import NamedLocks, still_locked
from cache_store.errors import InvalidError, UnavailableError
from cache_store.live import LOCK_WAIT_S
from cache_store.records import CachedService, Embeddings, ServiceRecord

_TIMEOUT_S = 2.0
_WORDING_TTL_S = 7 * 24 * 3600
_LOCK_POLL_S = 0.005


class RedisCache:
    def __init__(self, url: str, namespace: str, lease_s: float = 5.0) -> None:
        """Held locks are renewed, so `lease_s` is how long a dead replica's locks stand in the way."""
        scheme = url.partition("://")[0].lower()
        for kind in ("cluster", "sentinel"):
            if kind in scheme:
                raise _unsupported(f"Redis {kind.capitalize()}")
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=128,
                timeout=_TIMEOUT_S,
                socket_timeout=_TIMEOUT_S,
                socket_connect_timeout=_TIMEOUT_S,
                # One retry replaces a connection that a restart of Redis left dead.
                retry=Retry(NoBackoff(), 1, (RedisConnectionError,)),
            )
        except ValueError as error:
            raise InvalidError(str(error), "SLOTWISE_REDIS_URL") from None
        self._redis = Redis.from_pool(pool)
        self._prefix = f"slotwise:{namespace}:"
        self._lease_s = lease_s
        self._queue = NamedLocks()
        self._held: set[Lock] = set()
        self._closed = threading.Event()
        self._renewer = threading.Thread(target=self._renew_leases, name="lock-leases", daemon=True)
        self._renewer.start()

    def describe(self) -> str:
        with _reaching_redis():
            try:
                said = self._redis.execute_command("HELLO")  # type: ignore[no-untyped-call]
            except ResponseError as error:
                if "unknown command" not in str(error).lower():
                    raise
                raise _unsupported("a Redis older than 6.2") from None
        hello = said if isinstance(said, dict) else dict(zip(said[::2], said[1::2], strict=True))
        version, mode, role = (hello.get(key, b"").decode() for key in (b"version", b"mode", b"role"))
        if mode in ("cluster", "sentinel"):
            raise _unsupported(f"Redis {mode.capitalize()}")
        if role == "replica":
            raise _unsupported("a read-only replica")
        return f"Redis {version}"

    def check_writable(self) -> None:
        with _reaching_redis():
            try:
                self._redis.set(f"{self._prefix}probe", 1, ex=60)
            except ReadOnlyError:
                # After a failover, only new connections reach the new primary.
                self._redis.connection_pool.disconnect()
                raise

    def version(self) -> int:
        with _reaching_redis():
            return int(self._redis.zscore(self._prefix + "version", "cache") or 0)

    def publish(self, version: int, services: Collection[CachedService], deleted: Collection[str] = ()) -> None:
        with _reaching_redis(), self._redis.pipeline() as pipeline:
            for service in services:
                key, record = self._service_key(service.record.name), service.record.to_json()
                pipeline.hset(key, mapping={"record": record, "embeddings": service.embeddings.to_bytes()})
                pipeline.hset(self._prefix + "revisions", service.record.name, service.record.revision)
            for name in deleted:
                pipeline.delete(self._service_key(name))
                pipeline.hdel(self._prefix + "revisions", name)
            # A sorted set, because ZADD GT never lets a slow publisher move the version back.
            pipeline.zadd(self._prefix + "version", {"cache": version}, gt=True)
            pipeline.execute()

    def revisions(self) -> dict[str, str]:
        with _reaching_redis():
            held = cast(dict[bytes, bytes], self._redis.hgetall(self._prefix + "revisions"))
        return {name.decode(): revision.decode() for name, revision in held.items()}

    def fetch(self, revisions: Mapping[str, str]) -> dict[str, CachedService]:
        with _reaching_redis(), self._redis.pipeline(transaction=False) as pipeline:
            for name in revisions:
                pipeline.hmget(self._service_key(name), ["record", "embeddings"])
            replies = pipeline.execute()
        held = ((ServiceRecord.from_json(record), embeddings) for record, embeddings in replies if record)
        return {
            record.name: CachedService(record, Embeddings.from_bytes(embeddings))
            for record, embeddings in held
            if record.revision == revisions[record.name]
        }

    @contextmanager
    def lock(self, name: str, wait_s: float = LOCK_WAIT_S) -> Iterator[None]:
        deadline = time.monotonic() + wait_s
        # Threads queue in the process first, so that only one of them polls Redis.
        with self._queue.hold(name, wait_s):
            lock = Lock(self._redis, f"{self._prefix}lock:{name}", self._lease_s, _LOCK_POLL_S, thread_local=False)
            with _reaching_redis():
                if not lock.acquire(blocking_timeout=max(deadline - time.monotonic(), 0)):
                    raise still_locked(name)
            self._held.add(lock)
            try:
                yield
            finally:
                self._held.discard(lock)
                # The work is committed by now. A lock that cannot be released runs out.
                with suppress(RedisError):
                    lock.release()

    def get(self, key: str) -> str | None:
        with _reaching_redis():
            text = cast(bytes | None, self._redis.get(f"{self._prefix}wording:{key}"))
        return None if text is None else text.decode()

    def set(self, key: str, text: str) -> None:
        with _reaching_redis():
            self._redis.set(f"{self._prefix}wording:{key}", text, ex=_WORDING_TTL_S)

    def close(self) -> None:
        self._closed.set()
        self._renewer.join()
        self._redis.close()

    def _service_key(self, name: str) -> str:
        return f"{self._prefix}service:{name}"

    def _renew_leases(self) -> None:
        while not self._closed.wait(self._lease_s / 4):
            for lock in self._held.copy():
                with suppress(RedisError):
                    lock.reacquire()


def _unsupported(kind: str) -> InvalidError:
    advice = "Give the address of one Redis primary, or of a service that always leads to it"
    return InvalidError(f"it leads to {kind}, which is not supported. {advice}", "SLOTWISE_REDIS_URL")


@contextmanager
def _reaching_redis() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        raise UnavailableError("Redis is unavailable") from error
