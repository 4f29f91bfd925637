"""The system under evaluation, put together from the parts that serve."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from app.dialog.state import DialogState
from app.service.catalog import Snapshot
from app.service.dispatch import Dispatch
from app.service.runtime import Runtime
from app.storage.conversations import Conversation
from app.turn import Turn, run_turn
from app.understanding.ports import Engine, Message, Track
from app.wording.scribe import Scribe
from app.wording.speech import Speech, Wording
from app.wording.wordsmith import word
from cache_store.embedded import EmbeddedCache
from models.tracker.tracker import WEIGHTS, Tracker
from models.types import Reading, TrackerInput
from training.evaluation.corpus import NOW, World

Voice = Literal["none", "plain", "generated"]
"""Wording costs time, so a protocol asks for no more of it than it scores or shows."""


@dataclass(frozen=True, slots=True)
class Subject:
    engine: str
    weights: Path | None
    device: str
    exact: bool
    constrained: bool

    def load_engine(self, voice: Voice) -> Engine:
        if self.engine != "pointer":
            from app.understanding.engines import load_engine

            own = load_engine(
                self.engine, self.device, EmbeddedCache(), weights=self.weights, constrained=self.constrained
            )
            return own if voice == "generated" else _Voiced(own.track, self._speaker(voice))
        tracker = Tracker.load(self.device, self.weights or WEIGHTS, exact=self.exact)
        return _Voiced(tracker.track, self._speaker(voice))

    def _speaker(self, voice: Voice) -> Callable[[Speech], Wording]:
        if voice == "none":
            return lambda _: Wording("", plain=True)
        if voice == "plain":
            return word
        from models.generator import Generator

        return Scribe(Generator.load(self.device), EmbeddedCache()).word_when_written

    @contextmanager
    def open(self, world: World, voice: Voice) -> Iterator[Runtime]:
        with Runtime.scratch(engine=self.load_engine(voice), device=self.device, api_key=None) as runtime:
            install(runtime, world)
            yield runtime


def install(runtime: Runtime, world: World) -> None:
    runtime.editor.put_services(list(world.services.values()))
    for name, rows in world.rows.items():
        if rows:
            runtime.editor.replace_rows(name, rows, force=True)


@dataclass(frozen=True, slots=True)
class Stepper:
    """Runs a turn from any state, and stores nothing."""

    runtime: Runtime

    @property
    def catalog(self) -> Snapshot:
        return self.runtime.catalog.current()

    def __call__(self, state: DialogState, text: str, services: frozenset[str] | None = None) -> Turn:
        turns, catalog = self.runtime.turns, self.catalog
        backend = Dispatch(turns.database, turns.remote, catalog, Conversation())
        return run_turn(state, Message(text, NOW, services), catalog, turns.engine, backend)


@dataclass(frozen=True, slots=True)
class _Voiced:
    tracker: Track
    speaker: Callable[[Speech], Wording]

    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]:
        return self.tracker(turns)

    def word(self, speech: Speech) -> Wording:
        return self.speaker(speech)
