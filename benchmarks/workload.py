"""The services, rows and conversations that are taken from SGD dev."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from app.dialog.calls import Row
from app.importing.sgd import Dialogue, ServiceCall, Sgd, exchanges
from app.importing.sgd_rows import build_rows
from benchmarks.load import Conversation
from benchmarks.plan import SEED
from cache_store.schema import Service

SERVICES = ("Buses_1", "Events_1", "Homes_1", "Hotels_1", "RideSharing_1")
"""They are in train too, which Rasa needs."""
UNSEEN = ("Restaurants_2", "Services_4", "Banks_2", "Movies_2", "Media_2")
"""They are not in train, and none does a job that one of `SERVICES` could rightly answer for."""


@dataclass(frozen=True, slots=True)
class Opening:
    text: str
    call: ServiceCall


@dataclass(frozen=True, slots=True)
class Workload:
    services: dict[str, Service]
    rows: dict[str, list[Row]]
    dialogues: list[Dialogue]
    """Those about one service, shuffled."""

    @classmethod
    def read(cls, sgd: Sgd) -> Self:
        services, dialogues = sgd.services("dev"), list(sgd.dialogues("dev"))
        return cls(services, build_rows(services, dialogues), single_service(dialogues, services))

    def conversations(self, services: Collection[str]) -> list[Conversation]:
        return [
            Conversation(tuple(user["utterance"] for user, _ in exchanges(dialogue)), dialogue["services"][0])
            for dialogue in self.dialogues
            if dialogue["services"][0] in services
        ]

    def openings(self, service: str) -> list[Opening]:
        """First turns that SGD answers with a call."""
        firsts = (next(exchanges(dialogue)) for dialogue in self.dialogues if dialogue["services"] == [service])
        return [
            Opening(user["utterance"], call)
            for user, system in firsts
            if (call := system["frames"][0].get("service_call"))
        ]


def single_service(dialogues: Iterable[Dialogue], services: Collection[str]) -> list[Dialogue]:
    chosen = [one for one in dialogues if len(one["services"]) == 1 and one["services"][0] in services]
    Random(SEED).shuffle(chosen)
    return chosen
