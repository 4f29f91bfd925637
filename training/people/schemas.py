"""Schemas for the public data sets, worded anew for each example so that no wording is learned by heart."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Self

import yaml
from pydantic import BaseModel

from cache_store.schema import Intent, Service, Slot, SlotType

_FOLDER = Path(__file__).parent
_TYPES = {kind.value: kind for kind in SlotType}
_WORDY = (SlotType.PERSON, SlotType.ADDRESS, SlotType.PROSE)


class Worded(BaseModel):
    words: str
    """Wordings, each "name: description", with bars between them."""

    def draw(self, rng: Random) -> tuple[str, str]:
        name, _, description = rng.choice(self.words.split("|")).partition(":")
        return name.strip(), description.strip()


class SlotWords(Worded):
    kind: str = ""


class IntentWords(Worded):
    reads: bool = False
    slots: list[str] = []


class ServiceWords(Worded):
    intents: dict[str, IntentWords]


@dataclass(frozen=True, slots=True)
class Drawn:
    """One wording of a service, with the name that it gives to each key."""

    service: Service
    intents: Mapping[str, str]
    slots: Mapping[str, str]


class Wordings(BaseModel):
    slots: dict[str, SlotWords]
    services: dict[str, ServiceWords]
    actions: dict[str, str]
    things: dict[str, str]

    @classmethod
    def load(cls) -> Self:
        own, clinc = (yaml.safe_load((_FOLDER / n).read_bytes()) for n in ("services.yaml", "clinc_services.yaml"))
        return cls.model_validate(own | {"services": own["services"] | clinc["services"]})

    def draw(self, rng: Random, service: str, intents: Iterable[str], listed: Mapping[str, Sequence[str]]) -> Drawn:
        """The service with only these intents. The slots in `listed` become categorical."""
        words = self.services[service]
        chosen = {key: words.intents[key] for key in intents}
        slots: dict[str, Slot] = {}
        for key in dict.fromkeys(key for intent in chosen.values() for key in intent.slots):
            slot = _slot(rng, self.slots[key], listed.get(key, ()))
            is_taken = any(other.name == slot.name for other in slots.values())
            slots[key] = slot.model_copy(update={"name": f"{key}_{slot.name}"}) if is_taken else slot
        made = {
            key: _intent(rng, intent, [slots[slot].name for slot in intent.slots]) for key, intent in chosen.items()
        }
        name, about = words.draw(rng)
        return Drawn(
            Service(service_name=name, description=about, slots=tuple(slots.values()), intents=tuple(made.values())),
            {key: intent.name for key, intent in made.items()},
            {key: slot.name for key, slot in slots.items()},
        )


def _slot(rng: Random, words: SlotWords, listed: Sequence[str]) -> Slot:
    name, about = words.draw(rng)
    kind = _TYPES.get(words.kind) if rng.random() < 0.7 else None
    kind = SlotType.TEXT if kind in _WORDY and rng.random() < 0.45 else kind
    return Slot(name=name, description=about, type=kind, is_categorical=bool(listed), possible_values=tuple(listed))


def _intent(rng: Random, words: IntentWords, slots: Sequence[str]) -> Intent:
    name, about = words.draw(rng)[0], words.draw(rng)[1]
    return Intent(name=name, description=about, is_transactional=not words.reads, required_slots=tuple(slots))
