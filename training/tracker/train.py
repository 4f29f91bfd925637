"""Trains the pointer tracker."""

import gc
from pathlib import Path

from tokenizers import Tokenizer

from app.importing.sgd import VARIANTS, Sgd
from models.files import base_folder
from models.tracker.network import build_network
from models.tracker.wordpieces import Wordpieces
from models.weights import Weights, save_differences
from training.loop import Recipe, train
from training.people.examples import People
from training.synthetic.specs import load_phrases, load_services
from training.tracker.clinc import read_clinc
from training.tracker.loss import TrackerLoss
from training.tracker.mixture import Mixture
from training.tracker.sgd_examples import SgdServices


def full_mixture(sgd: Sgd, clinc: Path, people: Path, base_model: str, batch_size: int) -> Mixture:
    gc.disable()  # The dialogues are millions of small objects, which every collection would walk.
    dialogues = list(sgd.dialogues("train"))
    gc.freeze()
    gc.enable()
    services = SgdServices([sgd.reworded("train", variant) for variant in (0, *VARIANTS)], dialogues)
    words = Wordpieces(Tokenizer.from_file(str(base_folder(base_model) / "tokenizer.json")))
    specs, phrases = load_services("train"), load_phrases("train")
    texts = read_clinc(clinc, "train")
    return Mixture(dialogues, services, specs, phrases, texts, words, batch_size, People.load(people, texts))


def train_tracker(mixture: Mixture, recipe: Recipe, base_model: str, start: Weights | None = None) -> Path:
    """Goes on from `start`, if given. Returns the weights file, which each checkpoint rewrites."""
    network = build_network(base_folder(base_model))
    network.encoder.get_input_embeddings().requires_grad_(False)
    base = {name: tensor.clone() for name, tensor in network.state_dict().items() if name.startswith("encoder.")}
    if start:
        start.apply(network)
    path = recipe.run_dir / "tracker.safetensors"
    train(TrackerLoss(network), mixture.batches, recipe, lambda _: save_differences(path, network, base, base_model))
    return path
