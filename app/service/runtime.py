"""Slotwise in one process, with no HTTP: the stores, the models, the editor and turns."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from app.backends import Remote
from app.backends.remote import RemoteBackends
from app.service import demo
from app.service.booking_totals import adopt_earlier_entries
from app.service.catalog import LiveCatalog
from app.service.editor import Editor
from app.service.metrics import Metrics
from app.service.settings import Settings
from app.service.turns import TurnFunction, Turns
from app.storage.conversations import ConversationStore
from app.storage.database import Database
from app.storage.ledger import Ledger
from app.storage.rows import RowStore
from app.storage.services import ServiceStore
from app.turn import run_turn
from app.understanding.ports import Engine, PreparesServices
from cache_store.embedded import EmbeddedCache
from cache_store.errors import UnavailableError
from cache_store.live import LiveCache
from cache_store.records import Embedder
from models.runner import describe_device, resolve_device

_DEMO_WAIT_S = 300


@dataclass(frozen=True, slots=True)
class Runtime:
    settings: Settings
    database: Database
    cache: LiveCache
    services: ServiceStore
    rows: RowStore
    conversations: ConversationStore
    ledger: Ledger
    catalog: LiveCatalog
    editor: Editor
    turns: Turns
    metrics: Metrics

    @staticmethod
    @contextmanager
    def open(
        settings: Settings,
        retriever: Embedder | None = None,
        engine: Engine | None = None,
        remote: Remote | None = None,
        turn_function: TurnFunction = run_turn,
    ) -> Iterator["Runtime"]:
        """Migrates the database, and loads whichever models are not passed in."""
        with ExitStack() as stack:
            database = stack.enter_context(closing(open_database(settings)))
            database.migrate()
            services, rows, conversations = ServiceStore(database), RowStore(database), ConversationStore(database)
            cache = stack.enter_context(closing(open_cache(settings, services.deployment_id())))
            cache.describe()
            settings = settings.model_copy(update={"device": resolve_device(settings.device)})
            share = max(1, settings.max_queue // 4)
            remote = remote or stack.enter_context(closing(RemoteBackends(settings.backend_hosts, max_waiting=share)))
            metrics = Metrics()
            retriever = retriever or _load_retriever(settings)
            engine = engine or _load_engine(settings, cache, metrics)

            prepare = engine.prepare if isinstance(engine, PreparesServices) else None
            catalog = LiveCatalog(services, rows, cache, retriever, settings.device, prepare)
            catalog.restore_cache()
            adopt_earlier_entries(database, catalog.current().records(), datetime.now())
            editor = Editor(catalog, rows, cache, retriever, remote, database)
            turns = Turns(
                database, conversations, cache, catalog, engine, remote, metrics, turn_function, settings.session_idle_s
            )
            runtime = Runtime(
                settings,
                database,
                cache,
                services,
                rows,
                conversations,
                Ledger(database),
                catalog,
                editor,
                turns,
                metrics,
            )
            runtime.tend_demo()
            yield runtime

    @staticmethod
    @contextmanager
    def scratch(
        retriever: Embedder | None = None, engine: Engine | None = None, like: Settings | None = None, **settings: Any
    ) -> Iterator["Runtime"]:
        """An empty runtime in a temporary folder, which leaves alone any store that the environment names."""
        with tempfile.TemporaryDirectory(prefix="slotwise-") as folder:
            isolated: dict[str, Any] = {
                "data_dir": Path(folder),
                "database_url": None,
                "redis_url": None,
                "no_demo": True,
            }
            with Runtime.open(Settings(**{**dict(like or ()), **isolated, **settings}), retriever, engine) as runtime:
                yield runtime

    def check_stores(self) -> None:
        """Raises `UnavailableError` unless both take writes."""
        self.database.check_writable()
        self.cache.check_writable()

    @property
    def devices(self) -> dict[str, str]:
        return {"models": describe_device(self.settings.device), "index": self.catalog.current().index.device}

    def tend_demo(self) -> None:
        """Loads the demo services once in a database's life, and from then on keeps their dates ahead."""
        if self.settings.no_demo and not self.services.demo_loaded():
            return
        with self.cache.lock("demo", _DEMO_WAIT_S):
            if self.services.demo_loaded():
                demo.refresh(self.editor)
            else:
                demo.load(self.editor)
                self.services.mark_demo_loaded()


@dataclass(frozen=True, slots=True)
class _OptionalWording:
    """Wording is looked up after a transaction has been sent, which is too late for an outage to fail the turn."""

    cache: LiveCache
    metrics: Metrics

    def get(self, key: str) -> str | None:
        with suppress(UnavailableError):
            return self.cache.get(key)
        return None

    def set(self, key: str, text: str) -> None:
        self.metrics.sentences_generated.inc()
        with suppress(UnavailableError):
            self.cache.set(key, text)


def open_database(settings: Settings) -> Database:
    if settings.database_url:
        return Database(settings.database_url.get_secret_value())
    return Database.in_folder(settings.make_data_dir())


def open_cache(settings: Settings, namespace: str) -> LiveCache:
    if not settings.redis_url:
        return EmbeddedCache()
    from cache_store.redis_cache import RedisCache

    return RedisCache(settings.redis_url.get_secret_value(), namespace)


def _load_retriever(settings: Settings) -> Embedder:
    from models.retriever import Retriever

    retriever = Retriever.load(settings.device)
    retriever.embed(["warm up"])
    return retriever


def _load_engine(settings: Settings, cache: LiveCache, metrics: Metrics) -> Engine:
    from app.understanding.engines import load_engine

    wording = _OptionalWording(cache, metrics)
    return load_engine(settings.engine, settings.device, wording, metrics.batch_size.observe, settings.weights)
