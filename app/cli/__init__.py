"""The operator's command. Each subcommand imports what it needs when it runs, so that `--help` is quick."""

from typing import Any

import typer
from typer.core import TyperGroup

from app.cli.add import add
from app.cli.chat import chat
from app.cli.check import check
from app.cli.import_sgd import import_sgd
from app.cli.replay import replay_files
from app.cli.serve import serve
from app.cli.terminal import say
from cache_store.errors import SlotwiseError


class _PlainErrors(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except SlotwiseError as error:
            from app.service.logs import explain

            say(f"slotwise: {explain(error)}", err=True)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=_PlainErrors,
    help="A task-oriented dialog service whose schema changes at run time.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(chat)
app.command()(add)
app.command()(check)
app.command()(import_sgd)
app.command("test")(replay_files)
