"""SchemaTOD: one encoder for the dialogue and the schema, and a decoder each for the domain, belief and response."""

from dataclasses import dataclass, replace
from enum import IntEnum

from cache_store.entries import spaced
from cache_store.schema import Service, Slot
from models.papers.prompts import Outcome, Passage, Prompt, dialogue_text
from models.papers.setup import Setup, SlotContext
from models.types import TrackerInput

_MOST_COUNTED = 3


class Decoder(IntEnum):
    BELIEF = 0
    DOMAIN = 1
    RESPONSE = 2


@dataclass(frozen=True, slots=True)
class SchemaTod:
    setup: Setup
    decoders = len(Decoder)

    def summaries(self, service: Service) -> tuple[Passage, ...]:
        return tuple((self._slot_text(slot),) for slot in service.slots)

    def focus(self, turn: TrackerInput) -> Prompt:
        """The paper's domains are fixed tokens. This one is read from its name and intents, so that it can be new."""
        words = replace(turn, last_acts=(), filled={}, system_values={}, carried=())
        return Prompt(((f"{_heading(turn.service)}.", dialogue_text(words, self.setup)),), decoder=Decoder.DOMAIN)

    def note(self, turn: TrackerInput, gold_intent: str | None = None) -> Prompt:
        return Prompt((self._passage(turn),), self.summaries(turn.service), Decoder.BELIEF)

    def reply(self, turn: TrackerInput, outcome: Outcome) -> Prompt:
        database = "none" if outcome.total is None else min(outcome.total, _MOST_COUNTED)
        return Prompt((self._passage(turn),), self.summaries(turn.service), Decoder.RESPONSE, (f"db {database}:",))

    def _passage(self, turn: TrackerInput) -> Passage:
        names = f"; {_slot_names(turn.service)}" if self.setup.reads_slot_names else ""
        return f"{_heading(turn.service)}{names}.", dialogue_text(turn, self.setup)

    def _slot_text(self, slot: Slot) -> str:
        context, text = self.setup.slot_context, spaced(slot.name)
        if context in (SlotContext.DESCRIPTIONS, SlotContext.BOTH) and slot.description:
            text += f": {slot.description}"
        if context in (SlotContext.CONSTRAINTS, SlotContext.BOTH) and slot.possible_values:
            text += f"; values: {', '.join(slot.possible_values)}"
        return text


def _heading(service: Service) -> str:
    domain = spaced(service.service_name).rstrip("0123456789 ")
    return f"{domain} api name = {', '.join(spaced(intent.name) for intent in service.intents)}"


def _slot_names(service: Service) -> str:
    required = dict.fromkeys(name for intent in service.intents for name in intent.required_slots)
    kinds = {
        "opt arg": [name for name in service.slot if name in service.settable and name not in required],
        "req arg": list(required),
        "gives": [name for name in service.slot if name not in service.settable and name not in required],
    }
    return "; ".join(f"{kind} = {', '.join(map(spaced, names))}" for kind, names in kinds.items() if names)
