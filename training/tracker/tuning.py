"""Tunes a trained tracker on a few dialogues."""

from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from app.importing.sgd import Dialogue
from models.files import base_folder
from models.tracker.network import build_network
from models.tracker.tracker import open_weights
from models.tracker.wordpieces import Wordpieces
from models.weights import save_differences
from training.loop import Recipe, train
from training.synthetic.specs import load_phrases, load_services
from training.tracker.loss import TrackerLoss
from training.tracker.mixture import Mixture
from training.tracker.sgd_examples import SgdServices

BATCH_SIZE = 8
LEARNING_RATE = 5e-5


def tune_tracker(dialogues: Sequence[Dialogue], services: SgdServices, start: Path, recipe: Recipe) -> Path:
    """The model-written services stay in the mixture, so that what the dialogues do not show is not forgotten."""
    trained, path = open_weights(start), recipe.run_dir / "tracker.safetensors"
    folder = base_folder(trained.base_model)
    words = Wordpieces(Tokenizer.from_file(str(folder / "tokenizer.json")))
    mixture = Mixture(dialogues, services, load_services("train"), load_phrases("train"), (), words, BATCH_SIZE)
    mixture.sgd_rivals = mixture.all_rivals  # A lone service has no rival among its own.
    network = build_network(folder)
    base = {name: tensor.clone() for name, tensor in network.state_dict().items() if name.startswith("encoder.")}
    trained.apply(network)
    network.encoder.get_input_embeddings().requires_grad_(False)
    loss = TrackerLoss(network)
    train(loss, mixture.batches, recipe, lambda _: save_differences(path, network, base, trained.base_model))
    return path
