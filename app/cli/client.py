"""How commands reach a running server."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from cache_store.errors import SlotwiseError

if TYPE_CHECKING:
    import httpx

DEFAULT_URL = "http://127.0.0.1:8000"

Url = Annotated[str, Option(envvar="SLOTWISE_URL", help="The server's address.")]
AdminToken = Annotated[
    str | None, Option(envvar="SLOTWISE_ADMIN_TOKEN", help="Read from the data folder if left out.", show_default=False)
]
DataDir = Annotated[Path | None, Option(help="The server's data folder, for its admin token.", show_default=False)]


class RefusedError(SlotwiseError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(f"the server answered {status}: {detail}")
        self.status = status
        self.detail = detail


@contextmanager
def connect(url: str, token: str | None) -> Iterator["httpx.Client"]:
    """A client that raises `RefusedError`, with the server's own words, for any reply but a success."""
    import httpx

    headers = {"Authorization": f"Bearer {token}"} if token else {}
    timeout = httpx.Timeout(900, connect=5)
    try:
        with httpx.Client(base_url=url, headers=headers, timeout=timeout, event_hooks={"response": [_check]}) as client:
            yield client
    except (httpx.TransportError, httpx.InvalidURL) as error:
        raise SlotwiseError(f"no answer from {url} ({error}); is `slotwise serve` running?") from error


def admin_client(url: str, token: str | None, data_dir: Path | None) -> AbstractContextManager["httpx.Client"]:
    from app.service.settings import ADMIN_TOKEN_FILE, Settings

    path = Settings.load(data_dir=data_dir).data_dir / ADMIN_TOKEN_FILE
    try:
        return connect(url, token or path.read_text().strip())
    except OSError as error:
        raise SlotwiseError(f"no admin token in {path}; set SLOTWISE_ADMIN_TOKEN or pass --data-dir") from error


def _check(response: "httpx.Response") -> None:
    if not response.is_success:
        response.read()
        is_problem = response.headers.get("content-type") == "application/problem+json"
        raise RefusedError(response.status_code, response.json()["detail"] if is_problem else response.reason_phrase)
