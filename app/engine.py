"""Engines: the models between a user's text and a proposed call, and between a result and its wording."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.dialog.ports import Engine, Speech, Wording
from app.wording import Wordsmith
from app.wording.cache import WordingCache
from cache_store.errors import SlotwiseError
from models.generator import Generator
from models.tracker.tracker import OnBatch, Tracker
from models.types import Reading, TrackerInput


@dataclass(frozen=True, slots=True)
class PointerEngine:
    tracker: Tracker
    wordsmith: Wordsmith

    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]:
        return self.tracker.track(turns)

    def word(self, speech: Speech) -> Wording:
        return self.wordsmith.word(speech)


def load_engine(name: str, device: str, wording_cache: WordingCache, on_batch: OnBatch | None = None) -> Engine:
    if name != "pointer":
        raise SlotwiseError(f"There is no engine named {name!r}; the engines are: pointer")
    return PointerEngine(Tracker.load(device, on_batch=on_batch), Wordsmith(Generator.load(device), wording_cache))
