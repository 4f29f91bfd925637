"""A split of SGD, ready to be scored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from random import Random
from typing import Self, TypeVar

from app.dialog.calls import Row
from app.importing.sgd import Dialogue, Sgd
from app.importing.sgd_rows import SGD_TODAY, build_rows
from cache_store.schema import Service

NOW = datetime.combine(SGD_TODAY, time())

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class World:
    """What is live while a split is scored."""

    services: Mapping[str, Service]
    rows: Mapping[str, Sequence[Row]]

    @classmethod
    def of(cls, services: Mapping[str, Service], dialogues: Sequence[Dialogue]) -> Self:
        return cls(services, build_rows(services, dialogues))


def seen_services(sgd: Sgd) -> frozenset[str]:
    return frozenset(sgd.services("train") if "train" in sgd.splits else ())


def sampled(items: Sequence[Item], size: int | None) -> list[Item]:
    """A smaller sample is part of any larger one."""
    return Random(0).sample(items, len(items))[:size]
