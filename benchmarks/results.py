"""The measured figures, as they are kept between runs."""

import os
import platform
from datetime import date
from pathlib import Path
from typing import Self

import psutil
from pydantic import BaseModel, Field

from models.files import replacing


class Load(BaseModel):
    clients: int
    turns: int
    median_ms: float
    p95_ms: float
    turns_per_s: float


class Served(BaseModel):
    loads: list[Load]
    """Fewest clients first."""
    resident_mb: float


def _machine() -> str:
    cpu_info = Path("/proc/cpuinfo")
    lines = cpu_info.read_text().splitlines() if cpu_info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return f"{cores} cores of {next(names, platform.machine())}, {psutil.virtual_memory().total / 2**30:.0f} GiB"


class Section(BaseModel):
    day: date = Field(default_factory=date.today)
    machine: str = Field(default_factory=_machine)
    device: str = "cpu"
    is_toy: bool = False


class SideBySide(Section):
    slotwise: Served
    rasa: Served
    first_answer_ms: list[float | None]
    """For each service that was added. None where no request got the right call."""
    rasa_examples: int
    rasa_train_s: float
    rasa_start_s: float
    rasa_fallback_share: float
    rasa_reused: bool


class AtSize(BaseModel):
    size: int
    median_ms: float
    p95_ms: float
    right_share: float
    setup_s: float
    resident_mb: float


class Scaling(Section):
    sizes: list[AtSize]


class Papers(Section):
    turns: int
    median_ms: float


class Timing(BaseModel):
    what: str
    size: str
    usual_ms: float
    tenfold_ms: float


class Interfaces(Section):
    timings: list[Timing]


class EngineRun(BaseModel):
    engine: str
    start_s: float
    add_service_ms: float
    usual: Load
    tenfold: Load
    """With ten times the services."""
    busy: Load
    resident_mb: float


class Engines(Section):
    services: int
    runs: list[EngineRun]


class Results(BaseModel):
    rasa: SideBySide | None = None
    services: Scaling | None = None
    rows: Scaling | None = None
    engines: Engines | None = None
    papers: Papers | None = None
    interfaces: Interfaces | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.model_validate_json(path.read_bytes()) if path.exists() else cls()

    def write(self, path: Path) -> None:
        with replacing(path) as draft:
            draft.write_text(self.model_dump_json(indent=1) + "\n")
