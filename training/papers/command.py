"""`slotwise-train paper`, `tune`, and the evaluations that only the papers' models have."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cache_store.entries import Template
from models.papers.setup import Model, SlotContext, find_weights
from training.options import Limit, Minutes, RunDir, SgdPath, Split
from training.papers.presets import Preset, plan_for

Weights = Annotated[Path | None, typer.Option(dir_okay=False, help="The engine's weights.", show_default="shipped")]
Only = Annotated[list[str] | None, typer.Option(help="Only the dialogues that involve this domain, such as Hotels.")]
Dialogues = Annotated[int | None, typer.Option(min=1, help="Train on a seeded sample of this size.")]


def paper(
    model: Model,
    sgd: SgdPath,
    run_dir: RunDir,
    preset: Annotated[Preset, typer.Option(help="Gives every setting that is left out.")] = Preset.CPU,
    base_model: Annotated[str | None, typer.Option(help="A BART or T5, by name or folder.")] = None,
    template: Annotated[Template | None, typer.Option(help="FiD-TOD: how cache entries are written.")] = None,
    top_n: Annotated[int | None, typer.Option(min=1, help="FiD-TOD: how many entries are read.")] = None,
    slot_context: Annotated[SlotContext | None, typer.Option(help="SchemaTOD: what a slot is embedded from.")] = None,
    rank: Annotated[int | None, typer.Option(min=0, help="Of the adapters. 0 trains every weight.")] = None,
    reword: Annotated[bool, typer.Option(help="Train on SGD-X's reworded train schemas too.")] = True,
    without: Annotated[list[str] | None, typer.Option(help="Hold out a domain, such as Hotels.")] = None,
    dialogues: Dialogues = None,
    start_from: Annotated[Path | None, typer.Option(help="Weights to go on from.")] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="Steps in all, resumed runs included.")] = None,
    minutes: Minutes = None,
    batch_size: Annotated[int | None, typer.Option(min=1, help="For each process.")] = None,
    learning_rate: float | None = None,
    seed: int = 0,
) -> None:
    """Train a model of the FiD-TOD or SchemaTOD paper."""
    from app.importing.sgd import open_sgd
    from training.loop import Recipe
    from training.papers.corpus import Corpus
    from training.papers.fit import fit

    plan = plan_for(model, preset)
    chosen = {"template": template, "top_n": top_n, "slot_context": slot_context, "rank": rank}
    setup = plan.setup.model_copy(update={name: value for name, value in chosen.items() if value is not None})
    plan = replace(
        plan, setup=setup, base_model=base_model or plan.base_model, batch_size=batch_size or plan.batch_size
    )
    recipe = Recipe(run_dir, learning_rate or plan.learning_rate, minutes, steps or plan.steps, seed=seed)
    with open_sgd(sgd) as data:
        corpus = Corpus.of_split(data, "train", reword=reword, without=without or (), limit=dialogues, seed=seed)
    typer.echo(f"Wrote {fit(corpus, plan, recipe, start_from)}")


def tune(
    folder: Annotated[Path, typer.Argument(help="Holds schema.json and dialogues_*.json, in SGD's format.")],
    run_dir: RunDir,
    engine: Annotated[str, typer.Option(help="pointer, or a model of the papers.")] = "pointer",
    weights: Weights = None,
    only: Only = None,
    dialogues: Dialogues = None,
    steps: Annotated[int | None, typer.Option(min=1, show_default="5 passes")] = None,
    seed: int = 0,
) -> None:
    """Tune an engine on a few dialogues of your own."""
    from app.understanding.engines import check_engine
    from training.papers import few_shot

    check_engine(engine)
    corpus = few_shot.read_folder(folder, only or (), dialogues, seed)
    path = few_shot.tune(corpus, engine, weights, run_dir, steps, seed)
    typer.echo(f"Serve it with: slotwise serve --engine {engine} --weights {shlex.quote(str(path))}")


def evaluate_tokens(
    model: Model,
    sgd: SgdPath,
    weights: Weights = None,
    split: Split = "dev",
    sample: Limit = None,
    device: str = "auto",
) -> None:
    """FiD-TOD's perplexity, token accuracy, token exact match and BLEU-4, with the service and the state given."""
    from app.importing.sgd import open_sgd
    from models.papers.generator import PaperGenerator
    from training.papers.corpus import Corpus
    from training.papers.tokens import score_tokens

    if model is Model.SCHEMATOD:
        raise typer.BadParameter("SchemaTOD's responses hold no values; score them with `evaluate schematod`")
    generator = PaperGenerator.load(find_weights(model, weights), device)
    with open_sgd(sgd) as data:
        typer.echo(score_tokens(generator, Corpus.of_split(data, split, limit=sample)))


def evaluate_schematod(
    sgd: SgdPath,
    weights: Weights = None,
    split: Split = "dev",
    sample: Limit = None,
    only: Only = None,
    constrained: Annotated[bool, typer.Option(help="Mask the slots that the schema lacks.")] = True,
    device: str = "auto",
) -> None:
    """SchemaTOD end to end, in all and by domain: domain accuracy, JGA, Inform, Success, BLEU and Combined."""
    from app.importing.sgd import open_sgd
    from models.papers.generator import PaperGenerator
    from training.evaluation.harness import BATCHED_LANES, in_lanes
    from training.evaluation.scores import Outcome, as_table
    from training.papers.corpus import Corpus
    from training.papers.end_to_end import Rollout, pool_database, report_on

    generator = PaperGenerator.load(find_weights(Model.SCHEMATOD, weights), device, constrained)
    with open_sgd(sgd) as data:
        corpus = Corpus.of_split(data, split, only=only or (), limit=sample)
        database = pool_database(dialogue for part in data.splits for dialogue in data.dialogues(part))
    names = corpus.services.variants[0]
    lives = {name: corpus.services.live(name, 0, False) for name in names}
    rollouts = [Rollout(generator, names, lives, database, dialogue) for dialogue in corpus.dialogues]
    outcome = Outcome.joined(in_lanes(Rollout.judge, rollouts, BATCHED_LANES))
    typer.echo(as_table(report_on(outcome, split)))
