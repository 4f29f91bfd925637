"""`slotwise import-sgd`."""

from contextlib import ExitStack
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from app.cli.client import AdminToken, admin_client, connect
from app.cli.terminal import say
from cache_store.errors import SlotwiseError

if TYPE_CHECKING:
    import httpx

    from app.importing.sgd_import import Imported
    from app.service.editor import Editor

OFFICIAL_ARCHIVE = (
    "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue/archive/refs/heads/master.tar.gz"
)


def import_sgd(
    path: Annotated[
        str, typer.Argument(help="A folder, an archive or its URL.", show_default="the official repository")
    ] = OFFICIAL_ARCHIVE,
    split: Annotated[
        list[str] | None, typer.Option(help="train, dev or test. It can be repeated.", show_default="all")
    ] = None,
    move_dates: Annotated[bool, typer.Option("--move-dates", help="Shift dates so that 2019-03-01 is today.")] = False,
    url: Annotated[str | None, typer.Option(envvar="SLOTWISE_URL", help="Load through this server.")] = None,
    admin_token: AdminToken = None,
    data_dir: Annotated[Path | None, typer.Option(help="Write to this data folder, unless there is a --url.")] = None,
) -> None:
    """Load SGD's services, with rows built from its search results.

    They go to the server on this machine if it is running, and otherwise to its data folder.
    """
    from rich.console import Console
    from rich.progress import Progress

    from app.importing.sgd_import import read_services
    from app.service.settings import Settings

    settings = Settings.load(data_dir=data_dir, no_demo=True)
    if url is None and data_dir is None:
        url = _answering(f"http://127.0.0.1:{settings.port}")
    with ExitStack() as stack:
        client = stack.enter_context(admin_client(url, admin_token, data_dir)) if url else None
        if client:
            # A wrong token should not cost a download.
            client.get("/cache")
        progress = stack.enter_context(Progress(console=Console(stderr=True)))
        services = read_services(path, split or (), date.today() if move_dates else None, progress)
        if client:
            load = partial(_send, client)
        else:
            from app.service.runtime import Runtime

            load = partial(_write, stack.enter_context(Runtime.open(settings)).editor)
        for imported in progress.track(services, description="Loading services"):
            load(imported)
    where = url or ("the database" if settings.database_url else settings.data_dir)
    say(f"Loaded {len(services)} services and {sum(len(one.rows) for one in services):,} rows into {where}")


def _answering(url: str) -> str | None:
    try:
        with connect(url, None) as client:
            client.get("/health/live", timeout=5)
    except SlotwiseError:
        return None
    return url


def _send(client: "httpx.Client", imported: "Imported") -> None:
    path = f"/cache/services/{quote(imported.service.service_name, safe='')}"
    client.put(path, json=imported.service.model_dump(mode="json"))
    # SGD's own results stray from its lists of values.
    client.put(f"{path}/rows", json=imported.rows, params={"force": True})


def _write(editor: "Editor", imported: "Imported") -> None:
    editor.put_service(imported.service)
    editor.replace_rows(imported.service.service_name, imported.rows, force=True)
