"""`slotwise-train evaluate`, for the protocols that score dialogues."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

import typer

from app.sgd import VARIANTS
from training.evaluation.options import ApiKey, Options, Url, with_options

protocols = typer.Typer()


def _track_state(options: Options, protocol: str, variants: Sequence[int]) -> None:
    from training.evaluation.dstc8 import open_dstc8
    from training.evaluation.evaluation import Evaluation

    with Evaluation.open(options) as run:
        originals, *reworded = (run.sgd.reworded(options.split, variant) for variant in (0, *variants))
        run.score(protocol, partial(open_dstc8, run.subject, originals, reworded), run.dialogues)


@protocols.command()
@with_options
def dstc8(
    options: Options, variant: Annotated[int, typer.Option(min=0, max=5, help="An SGD-X rewording, or 0.")] = 0
) -> None:
    """State tracking, with the service and the gold system acts given."""
    _track_state(options, f"DSTC8, SGD-X v{variant}" if variant else "DSTC8", [variant])


@protocols.command()
@with_options
def sgdx(options: Options) -> None:
    """State tracking under the five SGD-X rewordings, and their mean."""
    _track_state(options, "SGD-X", VARIANTS)


@protocols.command()
@with_options
def api_calls(options: Options, rows: Annotated[bool, typer.Option(help="Resolve names against rows.")] = True) -> None:
    """The next call after each turn of a gold history, with the service not given."""
    from training.evaluation.api_calls import open_api_calls
    from training.evaluation.evaluation import Evaluation

    with Evaluation.open(options) as run:
        protocol = "API calls" if rows else "API calls without rows"
        run.score(protocol, partial(open_api_calls, run.subject, run.world(rows)), run.dialogues)


@protocols.command()
@with_options
def first_call(options: Options, url: Url = None, api_key: ApiKey = None) -> None:
    """Each dialogue's first call through HTTP, with nothing gold given."""
    from training.evaluation.chat import Remote
    from training.evaluation.evaluation import Evaluation
    from training.evaluation.first_call import open_first_call

    with Evaluation.open(options) as run:
        target = Remote(url, api_key) if url else run.subject
        run.score("First call", partial(open_first_call, target, run.world()), run.dialogues)
