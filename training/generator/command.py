"""`slotwise-train generator`."""

from pathlib import Path

import typer

from models.generator import BASE_MODEL, WEIGHTS
from training.options import BaseModel, Minutes, RunDir, Steps


def train_generator(
    run_dir: RunDir = Path("runs/generator"),
    steps: Steps = 330,
    minutes: Minutes = None,
    base_model: BaseModel = BASE_MODEL,
    seed: int = 0,
) -> None:
    """Train the response generator."""
    from training.generator.examples import written_examples
    from training.generator.fit import fit
    from training.loop import Recipe

    recipe = Recipe(run_dir, learning_rate=1.5e-3, minutes=minutes, steps=steps, seed=seed, checkpoint_minutes=2)
    examples = written_examples()
    typer.echo(f"{len(examples):,} examples")
    progress = fit(examples, base_model, recipe, run_dir / WEIGHTS.name)
    typer.echo(f"{progress.steps:,} steps, loss {progress.loss:.3f}. The weights are in {run_dir / WEIGHTS.name}")
