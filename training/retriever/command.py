"""`slotwise-train retriever` and `slotwise-train evaluate retrieval`."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer

from app.importing.sgd import open_sgd
from cache_store.entries import DEFAULT_TEMPLATE, Template
from models.retriever import BASE_MODEL, WEIGHTS, Retriever
from training.options import BaseModel, ClincPath, Limit, Minutes, PeoplePath, RunDir, SgdPath, Split, Steps


def train_retriever(
    sgd_path: SgdPath,
    people: PeoplePath,
    clinc: ClincPath,
    run_dir: RunDir = Path("runs/retriever"),
    steps: Steps = 1400,
    minutes: Minutes = None,
    base_model: BaseModel = BASE_MODEL,
    seed: int = 0,
) -> None:
    """Train the retriever."""
    from training.loop import Recipe
    from training.people.examples import People
    from training.retriever.fit import fit
    from training.tracker.clinc import read_clinc

    recipe = Recipe(run_dir, learning_rate=5e-4, minutes=minutes, steps=steps, seed=seed, checkpoint_minutes=4)
    messages = People.load(people, read_clinc(clinc, "train"))
    with open_sgd(sgd_path) as sgd:
        progress = fit(sgd, messages, base_model, recipe, run_dir / WEIGHTS.name)
    typer.echo(f"{progress.steps:,} steps, loss {progress.loss:.3f}. The weights are in {run_dir / WEIGHTS.name}")


def evaluate_retrieval(
    sgd_path: SgdPath,
    split: Split = "dev",
    template: Template = DEFAULT_TEMPLATE,
    weights: Path = WEIGHTS,
    untuned: Annotated[bool, typer.Option(help="Score the base model instead.")] = False,
    limit: Limit = None,
    device: str = "auto",
) -> None:
    """Score the retriever on call turns with their history, and on first requests alone."""
    from training.evaluation.retrieval import score
    from training.retriever.queries import call_queries, request_queries, synthetic_queries
    from training.synthetic.service import build_schema
    from training.synthetic.specs import load_phrases, load_services

    retriever, rng = Retriever.load(device, None if untuned else weights), Random(0)
    with open_sgd(sgd_path) as sgd:
        services = list(sgd.services(split).values())
        tasks = {
            "Call turns": (services, list(call_queries(sgd.dialogues(split)))),
            "First requests": (services, list(request_queries(sgd.dialogues(split)))),
        }
    if split == "dev" and (specs := load_services("dev")):
        cache = services + [build_schema(spec, rng) for spec in specs]
        tasks["Model-written requests"] = cache, list(synthetic_queries(specs, load_phrases("train"), rng))
    for name, (cache, queries) in tasks.items():
        sample = Random(0).sample(queries, min(limit or len(queries), len(queries)))
        typer.echo(f"{name}, {len(cache)} services: {score(retriever.embed, cache, sample, template, progress=True)}")
