"""SchemaTOD: one encoder for the dialogue and the schema, and a decoder each for the domain, belief and response."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from cache_store.entries import spaced
from cache_store.schema import Service, Slot
from models.papers.prompts import Outcome, Passage, Prompt, dialogue_text
from models.papers.replies import labelled, text_fields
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
        opening = (*(_standing(turn.service, outcome) if self.setup.reads_slot_names else ()), f"db {database}:")
        return Prompt((self._passage(turn),), self.summaries(turn.service), Decoder.RESPONSE, opening)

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


def _standing(service: Service, outcome: Outcome) -> tuple[str, ...]:
    """The belief held against the schema: what the intent lacks, or else takes or finds, and what was asked."""
    lists: dict[str, Sequence[str]] = {}
    if intent := service.intent.get(outcome.intent or ""):
        if missing := [name for name in intent.required_slots if name not in outcome.parameters]:
            lists["lacks"] = missing
        elif not intent.is_transactional:
            wanted = {name for other in service.intents for name in other.required_slots} - set(intent.required_slots)
            lists["finds"] = [name for name in intent.result_slots if name in wanted]
        elif outcome.total is None:
            lists["takes"] = list(intent.parameters)
    lists["asked"] = sorted(outcome.asked)
    return text_fields(" ".join(labelled(label, names) for label, names in lists.items() if names))[:-1]


def _slot_names(service: Service) -> str:
    required = dict.fromkeys(name for intent in service.intents for name in intent.required_slots)
    kinds = {
        "opt arg": [name for name in service.slot if name in service.settable and name not in required],
        "req arg": list(required),
        "gives": [name for name in service.slot if name not in service.settable and name not in required],
    }
    return "; ".join(f"{kind} = {', '.join(map(spaced, names))}" for kind, names in kinds.items() if names)
