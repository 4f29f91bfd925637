"""The HTTP interface."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, closing, contextmanager, nullcontext

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from app.api import (
    bookings,
    cache,
    console,
    drafts,
    history,
    imports,
    operation,
    rasa,
    revising,
    rows,
    sentences,
    sessions,
    turn,
)
from app.api.middleware import Gate
from app.api.problems import install_problems
from app.api.server import Server
from app.service.logs import configure_logs
from app.service.runtime import Runtime
from app.service.settings import Settings
from app.service.upkeep import upkeep


def create_app(runtime: Runtime) -> FastAPI:
    """The caller keeps the runtime open for as long as the app serves."""
    return _app(runtime.settings, nullcontext(runtime))


def worker_app() -> FastAPI:
    """The app of one of several worker processes, which opens its own runtime from the environment."""
    settings = Settings.load()
    configure_logs(settings.log_level, settings.log_text)
    return _app(settings, Runtime.open(settings))


def _app(settings: Settings, opening: AbstractContextManager[Runtime]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with _serving(opening) as app.state.server:
            yield

    app = FastAPIOffline(
        title="Slotwise",
        summary="Describe a service and give it data, and people can talk to it on the next request.",
        lifespan=lifespan,
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        redirect_slashes=False,
    )
    install_problems(app)
    app.include_router(turn.router)
    app.include_router(operation.router)
    app.include_router(operation.metrics_router)
    app.include_router(cache.router)
    app.include_router(rows.router)
    app.include_router(sentences.router)
    app.include_router(drafts.router)
    app.include_router(imports.router)
    app.include_router(history.router)
    app.include_router(bookings.router)
    app.include_router(sessions.router)
    app.include_router(revising.router)
    app.include_router(rasa.router)
    app.include_router(console.router)
    app.add_middleware(Gate, settings=settings)
    if settings.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.allowed_origins,
            allow_methods=["POST"],
            allow_headers=["Authorization"],
            expose_headers=["Server-Timing", "Retry-After", "X-Request-ID"],
        )
    return app


@contextmanager
def _serving(opening: AbstractContextManager[Runtime]) -> Iterator[Server]:
    with opening as runtime, upkeep(runtime), closing(Server(runtime)) as server:
        yield server
