"""The one way that commands print. Files, servers and users could otherwise send the terminal escape sequences."""

from typer import echo, style

from cache_store.text import printable


def say(text: object, err: bool = False, fg: str | None = None, dim: bool | None = None) -> None:
    line = printable(str(text))
    echo(style(line, fg=fg, dim=dim) if fg or dim else line, err=err)
