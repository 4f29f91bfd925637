"""`slotwise-train tracker`."""

from pathlib import Path
from typing import Annotated

import typer

BASE_MODEL = "sentence-transformers/all-MiniLM-L12-v2"
HEADS_RATE = 7e-4


def tracker(
    sgd: Annotated[Path, typer.Option(help="SGD as a folder or an archive.")],
    clinc: Annotated[Path, typer.Option(help="CLINC150's data_full.json, plain or as .xz.")],
    run_dir: Annotated[Path, typer.Option(help="Where checkpoints and weights go. A run here is resumed.")],
    minutes: Annotated[float, typer.Option(help="The budget of the whole run.")] = 115,
    base_model: Annotated[str, typer.Option(help="A BERT encoder, by name or folder.")] = BASE_MODEL,
    learning_rate: float = 1.5e-4,
    batch_size: int = 20,
    seed: int = 0,
) -> None:
    """Train the pointer tracker."""
    from app.importing.sgd import open_sgd
    from training.loop import Recipe
    from training.tracker.train import full_mixture, train_tracker

    rates = {"network.encoder.": learning_rate}
    recipe = Recipe(run_dir, HEADS_RATE, minutes=minutes, rates=rates, warmup=0.02, seed=seed)
    with open_sgd(sgd) as data:
        mixture = full_mixture(data, clinc, base_model, batch_size)
    typer.echo(f"Wrote {train_tracker(mixture, recipe, base_model)}")
