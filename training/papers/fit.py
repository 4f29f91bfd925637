"""Trains any of the papers' models, from its backbone or onwards from other weights."""

import re
from functools import partial
from pathlib import Path

import torch
from peft.tuners.lora import LoraLayer
from safetensors.torch import load_file

from models.files import pinned
from models.papers.fid_tod import Embed
from models.papers.generator import design_of
from models.papers.network import Network
from models.papers.setup import Setup
from models.runner import has_bfloat16, resolve_device
from models.weights import Weights, save_adapters, save_differences
from training.adapters import add_adapters, round_frozen_layers
from training.loop import Progress, Recipe, TrainingError, train
from training.papers.corpus import Corpus
from training.papers.lessons import Course
from training.papers.objective import Objective
from training.papers.presets import Plan

_LAYERS = ("q", "v", "o", "wi", "wi_0", "wi_1", "wo", "q_proj", "v_proj", "out_proj", "fc1", "fc2")


def fit(corpus: Corpus, plan: Plan, recipe: Recipe, start: Path | None = None, embed: Embed | None = None) -> Path:
    """Returns the weights file, which each checkpoint rewrites."""
    setup, path = plan.setup, recipe.run_dir / f"{plan.setup.model}.safetensors"
    _check_fits(plan, path, start)
    torch.manual_seed(recipe.seed)
    design = design_of(setup, "cpu", embed)
    network = Network(plan.base_model, design.decoders)
    if setup.rank:
        add_adapters(network, _LAYERS, setup.rank)
        save = partial(save_adapters, path, network, plan.base_model)
    else:
        base = {name: parameter.detach().clone() for name, parameter in network.named_parameters()}
        save = partial(save_differences, path, network, base, plan.base_model)
    if start and setup.rank:
        _load_adapters(network, start)
    elif start:
        Weights.open(start).apply(network)
    if has_bfloat16(resolve_device("auto")):
        round_frozen_layers(network)

    def on_checkpoint(_: Progress) -> None:
        save()
        setup.save_beside(path)

    batches = partial(Course(corpus, design, setup, plan.diet).batches, network, plan.batch_size)
    train(Objective(network, plan.dropout, plan.loss_weights), batches, recipe, on_checkpoint)
    return path


def _check_fits(plan: Plan, path: Path, start: Path | None) -> None:
    if any(path.parent.glob("*.safetensors")) and not (path.exists() and Setup.beside(path) == plan.setup):
        raise TrainingError(f"{path.parent} holds a run with other settings; choose another run folder")
    wanted = pinned(plan.base_model), plan.setup.rank
    if start and (pinned(Weights.open(start).base_model), Setup.beside(start).rank) != wanted:
        raise TrainingError(f"{start} has another backbone or adapter rank, so training cannot start from it")


@torch.no_grad()
def _load_adapters(network: Network, path: Path) -> None:
    """A decoder that the file lacks starts as its first."""
    saved = load_file(path)
    for name, layer in network.named_modules():
        if isinstance(layer, LoraLayer):
            key = name if f"{name}.weight:up" in saved else re.sub(r"^decoders\.\d+", "decoders.0", name)
            layer.lora_A.get_parameter("default.weight").copy_(saved[f"{key}.weight:down"])
            layer.lora_B.get_parameter("default.weight").copy_(saved[f"{key}.weight:up"] / layer.scaling["default"])
