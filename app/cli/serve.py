"""`slotwise serve`."""

import logging
import os
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from app.cli.terminal import say
from cache_store.errors import InvalidError

if TYPE_CHECKING:
    from app.service.settings import Settings

log = logging.getLogger(__name__)


def serve(
    host: Annotated[
        str | None, Option(help="Beyond loopback needs SLOTWISE_API_KEY.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, Option(help="0 takes a free one.", show_default="8000")] = None,
    data_dir: Annotated[
        Path | None, Option(help="For SQLite and the admin token.", show_default="~/.local/share/slotwise")
    ] = None,
    no_demo: Annotated[bool, Option("--no-demo", help="Do not load the demo services.")] = False,
    engine: Annotated[str | None, Option(help="What understands and words a turn.", show_default="pointer")] = None,
    weights: Annotated[Path | None, Option(help="Your own weights for the engine.", show_default="shipped")] = None,
    device: Annotated[str | None, Option(help="auto, cpu, cuda or cuda:N.", show_default="auto")] = None,
    workers: Annotated[int | None, Option(help="More than one needs SLOTWISE_REDIS_URL.", show_default="1")] = None,
) -> None:
    """Run the server. Each flag is also a SLOTWISE_* variable."""
    from app.service.logs import configure_logs
    from app.service.settings import ADMIN_TOKEN_FILE, Settings

    flags = {"host": host, "port": port, "data_dir": data_dir, "engine": engine, "device": device, "workers": workers}
    flags |= {"no_demo": no_demo or None, "weights": weights}
    settings = Settings.load(**flags)
    settings.check_servable()
    configure_logs(settings.log_level, settings.log_text)
    if not sys.stderr.isatty():
        # A progress bar would break a log that is read as JSON.
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    settings.ensure_admin_token()
    token_from = "SLOTWISE_ADMIN_TOKEN" if settings.admin_token else str(settings.data_dir / ADMIN_TOKEN_FILE)
    with _bound(settings) as listener:
        log.info("starting", extra={"admin_token_from": token_from})
        # The log on stderr stays JSON. These two lines are for the person who started the server.
        say(f"The console will be at {_url(listener)}/ once the models have loaded.")
        say(f"Sign in with the admin token in {token_from}")
        if settings.workers == 1:
            _run_one(settings, listener)
        else:
            os.environ.update(
                {f"SLOTWISE_{name.upper()}": str(flag) for name, flag in flags.items() if flag is not None}
            )
            _run_many(settings, listener)


def _bound(settings: "Settings") -> socket.socket:
    """Bound before the models load, so that a port in use is reported at once. It listens only after warm-up."""
    listener = socket.socket(socket.AF_INET6 if ":" in settings.host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((settings.host, settings.port))
    except OSError as error:
        listener.close()
        raise InvalidError(f"cannot listen on {settings.host}:{settings.port}: {error.strerror}") from error
    return listener


def _run_one(settings: "Settings", listener: socket.socket) -> None:
    import gc
    import signal

    import uvicorn

    from app.api import create_app
    from app.service.runtime import Runtime

    with Runtime.open(settings) as runtime:
        server = uvicorn.Server(uvicorn.Config(create_app(runtime), **_options(settings)))
        # uvicorn raises the signal again after it has drained, which by default would skip closing the stores.
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, server.handle_exit)
        # Otherwise each full collection walks the libraries' millions of objects, in the middle of some turn.
        gc.collect()
        gc.freeze()
        listener.listen()
        log.info("listening", extra={"url": _url(listener)})
        server.run([listener])
    log.info("stopped")


def _run_many(settings: "Settings", listener: socket.socket) -> None:
    import uvicorn

    log.info("starting workers", extra={"url": _url(listener), "workers": settings.workers})
    options: dict[str, Any] = {**_options(settings), "workers": settings.workers, "timeout_worker_healthcheck": 60}
    port = listener.getsockname()[1]
    listener.close()
    uvicorn.run("app.api:worker_app", factory=True, host=settings.host, port=port, **options)


def _options(settings: "Settings") -> dict[str, Any]:
    return {
        "workers": 1,
        "log_config": None,
        "access_log": False,
        "server_header": False,
        "proxy_headers": False,
        "ws": "none",
        "lifespan": "on",
        # Longer than a proxy's usual 60 s, so that the proxy is the one to close an idle connection.
        "timeout_keep_alive": 75,
        "timeout_graceful_shutdown": settings.drain_s,
    }


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
