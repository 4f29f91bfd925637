"""The one way that commands print. Files, servers and users could otherwise send the terminal escape sequences."""

from typer import secho

from cache_store.text import printable


def say(text: object, err: bool = False, fg: str | None = None, dim: bool | None = None) -> None:
    secho(printable(str(text)), err=err, fg=fg, dim=dim)
