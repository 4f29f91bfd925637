"""The trainer that every model shares."""

import itertools
import math
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from accelerate import Accelerator
from accelerate.utils import DistributedDataParallelKwargs, send_to_device, set_seed
from tqdm import tqdm

from cache_store.errors import SlotwiseError
from models.files import replacing
from models.runner import has_bfloat16, resolve_device

Batch = Mapping[str, torch.Tensor]
Batches = Callable[[int], Iterable[Batch]]
"""One shuffled pass over the data, given a seed that differs for each pass and each process."""


class TrainingError(SlotwiseError):
    """Training cannot start or go on."""


@dataclass(frozen=True, slots=True)
class Recipe:
    """Training ends at `minutes` or `steps`, whichever comes first, and the rate decays towards that end."""

    run_dir: Path
    learning_rate: float
    minutes: float | None = None
    steps: int | None = None
    rates: Mapping[str, float] = field(default_factory=dict)
    """Other learning rates, by the start of a parameter's name."""
    warmup: float = 0.04
    weight_decay: float = 0.01
    max_gradient_norm: float = 1.0
    seed: int = 0
    checkpoint_minutes: float = 3.0

    def __post_init__(self) -> None:
        budgets = [budget for budget in (self.minutes, self.steps) if budget is not None]
        if not budgets or min(budgets) <= 0:
            raise TrainingError("Training needs a positive number of minutes or steps")

    def spent(self, steps: int, seconds: float) -> float:
        return max(steps / (self.steps or math.inf), seconds / 60 / (self.minutes or math.inf))

    def rate_factor(self, spent: float) -> float:
        return (0.1 + 0.9 * spent / self.warmup) if spent < self.warmup else (1 - spent) / (1 - self.warmup)


@dataclass(slots=True)
class Progress:
    steps: int = 0
    passes: int = 0
    seconds: float = 0.0
    loss: float = 0.0
    """A moving average."""


def train(
    model: torch.nn.Module,
    batches: Batches,
    recipe: Recipe,
    on_checkpoint: Callable[[Progress], None] = lambda progress: None,
) -> Progress:
    """Trains `model`, whose `forward(**batch)` returns the loss, in place.

    A checkpoint in the run's folder is resumed, with a newly shuffled pass. `on_checkpoint` runs in the main process,
    off the clock and with the model in evaluation mode, after each checkpoint. The last step always writes one.
    """
    accelerator = Accelerator(
        mixed_precision="bf16" if has_bfloat16(resolve_device("auto")) else "no",
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )
    progress = _train_with(accelerator, model, batches, recipe, on_checkpoint)
    # The model's wrapper has to go before the process group. Were it the last to hold the group, it would wait for
    # Gloo's threads while keeping the GIL, and one of them needs the GIL to free the last tensor that it reduced.
    accelerator.free_memory()
    accelerator.end_training()
    return progress


def _train_with(
    accelerator: Accelerator,
    model: torch.nn.Module,
    batches: Batches,
    recipe: Recipe,
    on_checkpoint: Callable[[Progress], None],
) -> Progress:
    set_seed(recipe.seed, device_specific=True)
    model.to(accelerator.device)
    optimizer = torch.optim.AdamW(_groups(model, recipe), fused=True)
    checkpoint = recipe.run_dir / "checkpoint.pt"
    progress = _resume(checkpoint, model, optimizer) if checkpoint.exists() else Progress()
    wrapped, stepper = accelerator.prepare(model, optimizer)
    stream = _stream(batches, progress, recipe.seed * 1000 + accelerator.process_index)
    spent, saved_at = recipe.spent(progress.steps, progress.seconds), progress.seconds
    layout = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"
    with tqdm(total=1.0, initial=min(spent, 1), bar_format=layout, disable=not accelerator.is_main_process) as bar:
        wrapped.train()
        while spent < 1:
            started = time.monotonic()
            for group in optimizer.param_groups:
                group["lr"] = group["peak_lr"] * recipe.rate_factor(spent)
            loss = wrapped(**send_to_device(dict(next(stream)), accelerator.device))
            accelerator.backward(loss)
            accelerator.clip_grad_norm_(model.parameters(), recipe.max_gradient_norm)
            stepper.step()
            stepper.zero_grad()
            # Processes share one clock, or they would stop on different steps and wait for each other for ever.
            own = torch.tensor([loss.item(), time.monotonic() - started], device=accelerator.device)
            _advance(progress, *accelerator.reduce(own, "mean").tolist())
            spent = recipe.spent(progress.steps, progress.seconds)
            bar.set_postfix(step=progress.steps, loss=f"{progress.loss:.3f}", refresh=False)
            bar.update(min(spent, 1) - bar.n)
            if spent >= 1 or progress.seconds - saved_at >= recipe.checkpoint_minutes * 60:
                saved_at = progress.seconds
                if accelerator.is_main_process:
                    _save(checkpoint, model, optimizer, progress)
                    model.eval()
                    on_checkpoint(progress)
                wrapped.train()
    accelerator.unwrap_model(wrapped, keep_fp32_wrapper=False).eval()
    return progress


def _trainable(model: torch.nn.Module) -> dict[str, torch.nn.Parameter]:
    return {name: parameter for name, parameter in model.named_parameters() if parameter.requires_grad}


def _groups(model: torch.nn.Module, recipe: Recipe) -> list[dict[str, object]]:
    groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
    for name, parameter in _trainable(model).items():
        rate = next((rate for start, rate in recipe.rates.items() if name.startswith(start)), recipe.learning_rate)
        groups.setdefault((rate, recipe.weight_decay if parameter.ndim > 1 else 0.0), []).append(parameter)
    return [{"params": members, "peak_lr": rate, "weight_decay": decay} for (rate, decay), members in groups.items()]


def _stream(batches: Batches, progress: Progress, seed: int) -> Iterator[Batch]:
    while True:
        progress.passes += 1
        remaining = iter(batches(seed * 1000 + progress.passes))
        first = next(remaining, None)
        if first is None:
            raise TrainingError("There is nothing to train on")
        yield from itertools.chain([first], remaining)


def _advance(progress: Progress, loss: float, seconds: float) -> None:
    if not math.isfinite(loss):
        raise TrainingError(f"The loss was {loss} at step {progress.steps + 1}; the last checkpoint is intact")
    progress.steps += 1
    progress.seconds += seconds
    progress.loss += (loss - progress.loss) / min(progress.steps, 50)


def _save(path: Path, model: torch.nn.Module, optimizer: torch.optim.Optimizer, progress: Progress) -> None:
    moments = optimizer.state_dict()["state"]
    with replacing(path) as draft:
        torch.save({"model": _trainable(model), "moments": moments, "progress": asdict(progress)}, draft)


def _resume(path: Path, model: torch.nn.Module, optimizer: torch.optim.Optimizer) -> Progress:
    saved = torch.load(path, map_location="cpu")
    if {name: p.shape for name, p in saved["model"].items()} != {n: p.shape for n, p in _trainable(model).items()}:
        raise TrainingError(f"{path} is a checkpoint of another model; choose another run folder")
    model.load_state_dict(saved["model"], strict=False)
    optimizer.load_state_dict(optimizer.state_dict() | {"state": saved["moments"]})
    return Progress(**saved["progress"])
