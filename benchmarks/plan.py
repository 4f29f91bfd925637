"""What a run measures on, and how much."""

from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from app.importing.sgd import Sgd
from cache_store.errors import SlotwiseError

SEED = 0


class BenchmarkError(SlotwiseError):
    """A figure cannot be measured."""


@dataclass(frozen=True, slots=True)
class Sizes:
    warm_up: int = 80
    """In conversations, as are the loads."""
    loads: tuple[tuple[int, int], ...] = ((1, 45), (2, 15), (4, 20), (8, 30), (16, 70))
    """Clients, and the conversations that they share."""
    added_services: int = 5
    rasa_epochs: int | None = None
    services: tuple[int, ...] = (3, 500, 5000)
    conversations_per_size: int = 25
    rows: tuple[int, ...] = (1000, 1_000_000)
    searches: int = 150
    usual_services: int = 50
    usual_rows: int = 10_000
    usual_sgd_files: int = 2
    adapter_conversations: int = 15
    engine_conversations: int = 4
    usual_evaluated: int = 10
    repeats: int = 7
    paper_turns: int = 2
    paper_layers: int = 12


TOY = Sizes(
    warm_up=4,
    loads=((1, 3), (16, 20)),
    added_services=2,
    rasa_epochs=2,
    services=(3, 10, 30),
    conversations_per_size=2,
    rows=(100, 2000),
    searches=12,
    usual_services=4,
    usual_rows=50,
    usual_sgd_files=1,
    adapter_conversations=1,
    engine_conversations=1,
    usual_evaluated=1,
    repeats=1,
    paper_turns=1,
    paper_layers=1,
)


@dataclass(frozen=True, slots=True)
class Plan:
    sgd: Sgd
    sizes: Sizes
    device: str
    rasa_python: Path | None
    reuse_rasa: bool


def workspace() -> Path:
    """Not the temporary folder, which may be in memory and so make a commit free."""
    folder = user_cache_path("slotwise") / "benchmarks"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
