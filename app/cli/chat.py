"""`slotwise chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Annotated

from typer import Option

from app.cli.client import DEFAULT_URL, RefusedError, Url, connect
from app.cli.terminal import say


def chat(
    url: Url = DEFAULT_URL,
    api_key: Annotated[str | None, Option(envvar="SLOTWISE_API_KEY", help="If the server has one.")] = None,
    service: Annotated[list[str] | None, Option(help="Use only this service. May be repeated.")] = None,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Show the state and each call.")] = False,
) -> None:
    """Talk to a running server. Ctrl-D ends it."""
    session_id = None
    with connect(url, api_key) as client:
        client.get("/health/live")
        for text in _lines():
            turn = {
                "text": text,
                "session_id": session_id,
                "now": datetime.now().isoformat(),
                "services": service or None,
            }
            try:
                reply = client.post("/turn", json=turn).json()
            except RefusedError as error:
                if error.status in (401, 403):
                    raise
                say(error, err=True)
                session_id = None if error.status == 404 else session_id
                continue
            session_id = reply["session_id"]
            say(reply["response"], fg="cyan")
            for part in ("state", "api_call", "api_result") if verbose else ():
                if reply[part]:
                    say(f"  {part}: {json.dumps(reply[part])}", dim=True)


def _lines() -> Iterator[str]:
    at_terminal = sys.stdin.isatty()
    if at_terminal:
        # Importing it gives `input` line editing and history.
        with suppress(ImportError):
            import readline  # noqa: F401
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            if line := input("> " if at_terminal else "").strip():
                yield line
