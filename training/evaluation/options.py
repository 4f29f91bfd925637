"""The options that the evaluation commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from training.options import SgdPath, Split

Url = Annotated[str | None, typer.Option(help="Talk to this server, which must hold the split with its 2019 dates.")]
WithGenerator = Annotated[bool, typer.Option(help="Without it, replies are plain sentences, which is quicker.")]
ApiKey = Annotated[str | None, typer.Option(envvar="SLOTWISE_API_KEY", help="The key of the server at --url.")]


@dataclass(frozen=True, slots=True)
class Options:
    sgd: SgdPath
    split: Split = "dev"
    sample: Annotated[int | None, typer.Option(min=1, help="Score a seeded sample of this size.")] = None
    workers: Annotated[int, typer.Option(min=1, help="Processes, each with its own models.")] = 1
    engine: str = "pointer"
    weights: Annotated[Path | None, typer.Option(help="Other weights for the engine, such as a tracker file.")] = None
    constrained: Annotated[bool, typer.Option(help="Hold a paper engine's decoding to the schema.")] = True
    exact: Annotated[bool, typer.Option("--exact", help="Run the tracker in torch, unquantised.")] = False
    device: str = "auto"
    json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False
    errors: Annotated[Path | None, typer.Option(dir_okay=False, help="Write the errors here, by cause.")] = None


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Typer has no option groups, so this spreads a command's first parameter, an `Options`, into its fields."""
    shared = inspect.signature(Options).parameters
    _, *own = inspect.signature(command).parameters.values()

    @wraps(command)
    def spread(**given: Any) -> None:
        options = Options(**{name: given.pop(name) for name in shared})
        command(options, **given)

    parameters = [one.replace(kind=one.KEYWORD_ONLY) for one in (*own, *shared.values())]
    spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {one.name: one.annotation for one in parameters}
    return spread
