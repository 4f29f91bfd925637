"""`slotwise-train`, the modeller's command. Each command's module imports the model libraries only when it runs."""

import sys

import typer

from cache_store.errors import SlotwiseError
from training.tracker.command import tracker

app = typer.Typer(help="Train and evaluate Slotwise's models.", no_args_is_help=True, add_completion=False)
evaluate = typer.Typer(help="Score a model.", no_args_is_help=True)
app.add_typer(evaluate, name="evaluate")
app.command()(tracker)


def main() -> None:
    try:
        app()
    except SlotwiseError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
