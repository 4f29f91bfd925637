"""Engines: the models between a user's text and a proposed call, and between a result and its wording."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from app.language.values import LiveService
from app.understanding.ports import Engine
from app.wording.cache import WordingCache
from app.wording.scribe import Scribe
from app.wording.speech import Speech, Wording
from cache_store.errors import SlotwiseError
from models.generator import Generator
from models.papers.setup import Model, find_weights
from models.tracker.tracker import WEIGHTS, OnBatch, Tracker
from models.types import Reading, TrackerInput

POINTER = "pointer"
ENGINES = (POINTER, *map(str, Model))


@dataclass(frozen=True, slots=True)
class PointerEngine:
    tracker: Tracker
    scribe: Scribe

    def prepare(self, service: LiveService) -> None:
        self.scribe.prepare(service)

    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]:
        return self.tracker.track(turns)

    def word(self, speech: Speech) -> Wording:
        return self.scribe.word(speech)


def check_engine(name: str) -> None:
    if name not in ENGINES:
        raise SlotwiseError(f"There is no engine named {name!r}; the engines are: {', '.join(ENGINES)}")


def load_engine(
    name: str,
    device: str,
    wording_cache: WordingCache,
    on_batch: OnBatch | None = None,
    weights: Path | None = None,
    constrained: bool = True,
) -> Engine:
    """`weights` stand in for the shipped ones. Only an evaluation of the papers' models lifts their constraint."""
    check_engine(name)
    if name == POINTER:
        tracker = Tracker.load(device, weights or WEIGHTS, on_batch)
        return PointerEngine(tracker, Scribe(Generator.load(device), wording_cache))
    path = find_weights(Model(name), weights)

    from app.understanding.paper_engine import PaperEngine
    from models.papers.generator import PaperGenerator

    return PaperEngine(PaperGenerator.load(path, device, constrained))
