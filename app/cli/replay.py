"""`slotwise test`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from app.cli.terminal import say
from cache_store.errors import InvalidError
from cache_store.text import printable


def replay_files(
    files: Annotated[list[Path], typer.Argument(help="Conversation files, in JSON or YAML.", show_default=False)],
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Print every step of every conversation.")] = False,
) -> None:
    """Replay scripted conversations in a scratch store, and report the steps that fail."""
    from app.replay.conversation_file import read_conversations
    from app.replay.report import summary, transcript
    from app.replay.running import replay
    from app.service.runtime import Runtime

    console = Console(soft_wrap=True)
    outcomes = []
    try:
        scripts = {path: read_conversations(path) for path in files}
        with Runtime.scratch() as runtime:
            for path, script in scripts.items():
                for outcome in replay(script, runtime, str(path)):
                    outcomes.append(outcome)
                    for line in transcript(outcome, str(path), verbose) if verbose or not outcome.passed else ():
                        line.plain = printable(line.plain)
                        console.print(line)
    except InvalidError as error:
        say(f"slotwise: {error}", err=True)
        raise typer.Exit(2) from error
    console.print(summary(outcomes))
    if not all(outcome.passed for outcome in outcomes):
        raise typer.Exit(1)
