"""`slotwise-train generator` and `slotwise-train evaluate wording`."""

from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Annotated

import typer

from app.importing.sgd import SgdError, open_sgd
from models.generator import BASE_MODEL, WEIGHTS, Generator
from training.options import BaseModel, Minutes, RunDir, SgdPath, Split, Steps

_REPEATS_OF_A_BARE_CUE = 12


def train_generator(
    sgd_path: SgdPath,
    run_dir: RunDir = Path("runs/generator"),
    steps: Steps = 700,
    minutes: Minutes = None,
    base_model: BaseModel = BASE_MODEL,
    seed: int = 0,
) -> None:
    """Train the response generator."""
    from training.generator.examples import sgd_examples
    from training.generator.fit import fit
    from training.loop import Recipe

    recipe = Recipe(run_dir, learning_rate=1.5e-3, minutes=minutes, steps=steps, seed=seed, checkpoint_minutes=2)
    with open_sgd(sgd_path) as sgd:
        examples = sgd_examples(sgd, "train")
    typer.echo(f"{len(examples):,} examples")
    examples += [example for example in examples if " " not in example.prompt] * _REPEATS_OF_A_BARE_CUE
    progress = fit(examples, base_model, recipe, run_dir / WEIGHTS.name)
    typer.echo(f"{progress.steps:,} steps, loss {progress.loss:.3f}. The weights are in {run_dir / WEIGHTS.name}")


def evaluate_wording(
    sgd_path: SgdPath,
    split: Split = "dev",
    variant: Annotated[int, typer.Option(min=0, max=5, help="Use this SGD-X rewording of the schemas.")] = 0,
    weights: Path = WEIGHTS,
    show: Annotated[int, typer.Option(min=0, help="Print this many replies that had a new sentence.")] = 0,
    device: str = "auto",
) -> None:
    """Measure how often a plain sentence stands in for the generator's, on services that it never saw."""
    from training.evaluation.wording import replies, unseen_speeches

    with open_sgd(sgd_path) as sgd:
        worded = list(replies(Generator.load(device, weights), unseen_speeches(sgd, split, variant)))
    if not worded:
        raise SgdError(f"The {split} split has no replies from a service that train lacks")
    cold = [reply for reply in worded if reply.decoded]
    for reply in Random(0).sample(cold, min(show, len(cold))):
        typer.echo(f"{'plain' if reply.wording.plain else '':6}{reply.wording.text}")
    for name, group in (("All replies", worded), ("Replies with a new sentence", cold)):
        plain, milliseconds = (
            mean(reply.wording.plain for reply in group),
            median(reply.milliseconds for reply in group),
        )
        typer.echo(f"{name}: {len(group):,}, {plain:.1%} with a plain sentence, median {milliseconds:.2f} ms")
