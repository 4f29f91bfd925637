"""`slotwise-train tracker`."""

from pathlib import Path
from typing import Annotated

import typer

HEADS_RATE = 7e-4


def tracker(
    sgd: Annotated[Path, typer.Option(help="SGD as a folder or an archive.")],
    clinc: Annotated[Path, typer.Option(help="CLINC150's data_full.json, plain or as .xz.")],
    people: Annotated[Path, typer.Option(help="The folder of STAR, PolyAI's sets, MultiDoGO and SNIPS.")],
    run_dir: Annotated[Path, typer.Option(help="Where checkpoints and weights go. A run here is resumed.")],
    minutes: Annotated[float, typer.Option(help="The budget of the whole run.")] = 100,
    start: Annotated[Path | None, typer.Option(help="Weights to go on from. By default, the shipped ones.")] = None,
    base_model: Annotated[
        str | None, typer.Option(help="Start afresh from this BERT encoder, by name or folder.")
    ] = None,
    learning_rate: float = 1.3e-4,
    batch_size: int = 20,
    seed: int = 0,
) -> None:
    """Train the pointer tracker."""
    from app.importing.sgd import open_sgd
    from models.tracker.tracker import WEIGHTS, open_weights
    from training.loop import Recipe
    from training.tracker.train import full_mixture, train_tracker

    if start and base_model:
        raise typer.BadParameter("give --start or --base-model, not both")
    trained = None if base_model else open_weights(start or WEIGHTS)
    base = trained.base_model if trained else str(base_model)
    rates = {"network.encoder.": learning_rate}
    recipe = Recipe(run_dir, HEADS_RATE, minutes=minutes, rates=rates, warmup=0.015, seed=seed)
    with open_sgd(sgd) as data:
        mixture = full_mixture(data, clinc, people, base, batch_size)
    typer.echo(f"Wrote {train_tracker(mixture, recipe, base, trained)}")
