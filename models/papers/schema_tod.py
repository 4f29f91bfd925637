"""SchemaTOD: one encoder for the dialogue and the schema, and a decoder each for the domain, belief and response."""

from dataclasses import dataclass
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
        return Prompt(self._passages(turn), decoder=Decoder.DOMAIN)

    def note(self, turn: TrackerInput, gold_intent: str | None = None) -> Prompt:
        return Prompt(self._passages(turn), self.summaries(turn.service), Decoder.BELIEF)

    def reply(self, turn: TrackerInput, outcome: Outcome) -> Prompt:
        database = "none" if outcome.total is None else min(outcome.total, _MOST_COUNTED)
        return Prompt(self._passages(turn), self.summaries(turn.service), Decoder.RESPONSE, (f"db {database}:",))

    def _passages(self, turn: TrackerInput) -> tuple[Passage, ...]:
        """The paper's domains are fixed tokens. This one is read from its name and intents, so that it can be new."""
        domain = spaced(turn.service.service_name).rstrip("0123456789 ")
        intents = ", ".join(spaced(intent.name) for intent in turn.service.intents)
        return (f"{domain} api name = {intents}",), (dialogue_text(turn, self.setup),)

    def _slot_text(self, slot: Slot) -> str:
        context, text = self.setup.slot_context, spaced(slot.name)
        if context in (SlotContext.DESCRIPTIONS, SlotContext.BOTH) and slot.description:
            text += f": {slot.description}"
        if context in (SlotContext.CONSTRAINTS, SlotContext.BOTH) and slot.possible_values:
            text += f"; values: {', '.join(slot.possible_values)}"
        return text
