"""Tunes any engine on a few dialogues in SGD's format."""

import math
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from app.importing.sgd import Sgd, SgdError
from app.understanding.engines import POINTER
from models.papers.setup import Model, Setup, find_weights
from models.tracker.tracker import WEIGHTS
from models.weights import Weights
from training.loop import Recipe, TrainingError
from training.papers.corpus import Corpus
from training.papers.fit import fit
from training.papers.lessons import gold_lessons
from training.papers.presets import Diet, Preset, plan_for
from training.tracker import tuning

PASSES = 5
"""As in SchemaTOD's few-shot setting."""
_ADAPTER_SLOWING = 4
_MALFORMED = (KeyError, IndexError, TypeError, ValueError)


def read_folder(folder: Path, only: Collection[str], limit: int | None, seed: int) -> Corpus:
    """Goes through every turn once, so that a fault in the annotations shows before training starts."""
    folder, where = folder.resolve(), "A file"
    try:
        corpus = Corpus.of_split(Sgd(folder.parent), folder.name, only=only, limit=limit, seed=seed)
        for dialogue in corpus.dialogues:
            where = f"Dialogue {dialogue['dialogue_id']}"
            list(gold_lessons(dialogue, corpus.services))
    except _MALFORMED as error:
        cause = f"it lacks, or the schema lacks, {error}" if isinstance(error, KeyError) else str(error)
        raise SgdError(f"{where} in {folder} is not in SGD's format: {cause}") from error
    return corpus


def tune(corpus: Corpus, engine: str, start: Path | None, run_dir: Path, steps: int | None, seed: int) -> Path:
    if start and start.resolve().parent == run_dir.resolve():
        raise TrainingError(f"The tuned weights would overwrite {start}; choose another run folder")
    turns = sum(len(dialogue["turns"]) // 2 for dialogue in corpus.dialogues)
    steps = steps or math.ceil(PASSES * turns / tuning.BATCH_SIZE)
    if engine == POINTER:
        recipe = Recipe(run_dir, tuning.LEARNING_RATE, steps=steps, seed=seed)
        return tuning.tune_tracker(corpus.dialogues, corpus.services, start or WEIGHTS, recipe)
    start = find_weights(Model(engine), start)
    setup = Setup.beside(start)
    plan = plan_for(setup.model, Preset.CPU if setup.rank else Preset.PAPER)
    base_model = Weights.open(start).base_model
    plan = replace(
        plan,
        setup=setup,
        base_model=base_model,
        diet=Diet(domain_rivals=plan.diet.domain_rivals),
        batch_size=tuning.BATCH_SIZE,
    )
    rate = plan.learning_rate / (_ADAPTER_SLOWING if setup.rank else 1)
    return fit(corpus, plan, Recipe(run_dir, rate, steps=steps, seed=seed), start)
