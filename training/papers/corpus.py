"""The dialogues that a model trains on, with their schemas."""

import heapq
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from app.importing.sgd import VARIANTS, Dialogue, Sgd, SgdError
from training.tracker.sgd_examples import SgdServices


def domain(service: str) -> str:
    return service.partition("_")[0]


@dataclass(frozen=True, slots=True)
class Corpus:
    dialogues: Sequence[Dialogue]
    services: SgdServices

    @classmethod
    def of_split(
        cls,
        sgd: Sgd,
        split: str,
        *,
        reword: bool = False,
        without: Collection[str] = (),
        only: Collection[str] = (),
        limit: int | None = None,
        seed: int = 0,
    ) -> Self:
        """`without` and `only` name domains: a dialogue that involves one is left out, or is needed."""
        variants = [sgd.reworded(split, variant) for variant in ((0, *VARIANTS) if reword else (0,))]
        known = set(map(domain, variants[0]))
        if strays := {*without, *only} - known:
            raise SgdError(f"{split} has no domain {min(strays)!r}; its domains are {', '.join(sorted(known))}")
        variants = [{name: v for name, v in variant.items() if domain(name) not in without} for variant in variants]

        def is_wanted(dialogue: Dialogue) -> bool:
            involved = set(map(domain, dialogue["services"]))
            return involved.isdisjoint(without) and (not only or not involved.isdisjoint(only))

        dialogues = _sample(map(_lightened, filter(is_wanted, sgd.dialogues(split))), limit, Random(seed))
        if not dialogues:
            raise SgdError(f"{sgd.root / split} holds no such dialogues")
        if strays := {name for dialogue in dialogues for name in dialogue["services"]} - variants[0].keys():
            raise SgdError(f"The dialogues use the service {min(strays)!r}, which schema.json lacks")
        return cls(dialogues, SgdServices(variants, dialogues))


def _lightened(dialogue: Dialogue) -> Dialogue:
    """Only the number of results and the first of them are read, and the rest would take gigabytes."""
    for frame in (frame for turn in dialogue["turns"] for frame in turn["frames"]):
        if rows := frame.get("service_results"):
            frame["service_results"] = rows[:1] * len(rows)
    return dialogue


def _sample(dialogues: Iterable[Dialogue], limit: int | None, rng: Random) -> list[Dialogue]:
    return list(dialogues) if limit is None else heapq.nsmallest(limit, dialogues, key=lambda _: rng.random())
