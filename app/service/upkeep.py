"""Background work of a server. None of it is needed for a turn to be correct."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from app.service.runtime import Runtime
from cache_store.errors import UnavailableError

log = logging.getLogger(__name__)

_DAY_S = 24 * 3600


def follow_cache(runtime: Runtime) -> None:
    """Takes in other replicas' edits before a turn has to wait for them."""
    runtime.metrics.cache_version.set(runtime.catalog.at_least(runtime.cache.version()).version)


def sweep(runtime: Runtime, now: float) -> None:
    settings = runtime.settings
    abandoned = runtime.conversations.close_idle_tasks(now - settings.session_idle_s)
    runtime.metrics.tasks.labels("abandoned").inc(abandoned)
    runtime.conversations.erase_idle(now - max(settings.retention_days * _DAY_S, settings.session_idle_s))
    runtime.ledger.forget_secrets()
    runtime.rows.drop_spare_tables(now)


@contextmanager
def upkeep(runtime: Runtime) -> Iterator[None]:
    stopped = threading.Event()
    jobs: list[tuple[float, Callable[[], None]]] = [
        (0.5, partial(follow_cache, runtime)),
        (30, runtime.catalog.restore_cache),
        (60, lambda: sweep(runtime, time.time())),
        (3600, runtime.tend_demo),
    ]
    threads = [threading.Thread(target=_repeat, args=(*job, stopped), name="upkeep", daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopped.set()
        for thread in threads:
            thread.join()


def _repeat(period_s: float, job: Callable[[], None], stopped: threading.Event) -> None:
    while not stopped.wait(period_s):
        try:
            job()
        except UnavailableError:
            log.debug("upkeep waits for a store")
        except Exception:
            log.exception("upkeep failed")
