"""Reads turns with the trained pointer network."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from safetensors import safe_open
from tokenizers import Tokenizer

from cache_store.schema import Service
from models.batching import Batcher
from models.files import SHIPPED, ModelError, base_folder
from models.runner import Runner, TorchRunner, load_runner, resolve_device
from models.tracker.decoding import decode
from models.tracker.features import Features, featurise, stack
from models.tracker.scores import Scores
from models.tracker.splitting import merge, schema_parts, windows
from models.tracker.wordpieces import Wordpieces
from models.types import Reading, TrackerInput
from models.weights import Weights

if TYPE_CHECKING:
    import torch

WEIGHTS = SHIPPED / "tracker.safetensors"
CPU_THREADS = 2
GPU_TOKEN_BUDGET = 16_384

OnBatch = Callable[[int], None]


def open_weights(path: Path) -> Weights:
    weights = Weights.open(path)
    with safe_open(path, "numpy") as file:
        names = file.keys()
    if "token_head.0.weight:new" not in names:
        raise ModelError(
            f"{path} was trained for an older network, or for another model. Leave it out to use the shipped tracker, "
            "or train again with `slotwise-train tracker`, which goes on from the shipped weights"
        )
    return weights


def _network(weights: Weights) -> "torch.nn.Module":
    from models.tracker.network import build_network

    network = build_network(base_folder(weights.base_model))
    weights.apply(network)
    return network


class Tracker:
    def __init__(
        self, words: Wordpieces, runner: Runner, token_budget: int = 0, on_batch: OnBatch | None = None
    ) -> None:
        """With no token budget, each pass runs alone on its caller's thread: a CPU gains nothing from batches."""
        self._words, self._runner, self._on_batch = words, runner, on_batch
        self._batcher = Batcher(self._run, lambda features: len(features.ids), token_budget) if token_budget else None

    @classmethod
    def load(
        cls, device: str = "auto", weights: Path = WEIGHTS, on_batch: OnBatch | None = None, exact: bool = False
    ) -> Self:
        """`exact` runs the torch model on a CPU too, to check the quantised one against."""
        trained, device = open_weights(weights), resolve_device(device)
        words = Wordpieces(Tokenizer.from_file(str(base_folder(trained.base_model) / "tokenizer.json")))
        if exact:
            return cls(words, TorchRunner(_network(trained), device))
        blank = TrackerInput(Service.model_construct(service_name="service"), {}, "a few words")
        example = stack([featurise(blank, words, (), ())] * 2)
        key, sources = f"tracker-{trained.fingerprint}", ["tracker/network.py", "tracker/flags.py"]
        runner = load_runner(key, partial(_network, trained), example, device, CPU_THREADS, sources)
        runner(example)
        return cls(words, runner, 0 if device == "cpu" else GPU_TOKEN_BUDGET, on_batch)

    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]:
        plans = [
            [
                (start, window, [featurise(window, self._words, *part) for part in schema_parts(turn)])
                for start, window in windows(turn, self._words)
            ]
            for turn in turns
        ]
        passes = [features for plan in plans for _, _, parts in plan for features in parts]
        scores = iter(self._batcher(passes) if self._batcher else [self._run([features])[0] for features in passes])
        return [
            merge(turn, [(start, decode(window, [(f, next(scores)) for f in parts])) for start, window, parts in plan])
            for turn, plan in zip(turns, plans, strict=True)
        ]

    def _run(self, passes: Sequence[Features]) -> list[Scores]:
        if self._on_batch:
            self._on_batch(len(passes))
        outputs = self._runner(stack(passes))
        return [Scores(*(output[row] for output in outputs)) for row in range(len(passes))]
