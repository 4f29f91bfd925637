"""What a generator reads: the dialogue as text, and the shape in which each paper hands it to the network."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, groupby
from typing import Protocol

from cache_store.entries import spaced
from cache_store.schema import Service
from models.papers.setup import Setup
from models.types import Carried, Spoken, SystemAct, TrackerInput

Passage = tuple[str, ...]
"""Texts that the encoder reads as one sequence. Each is cut to length by itself."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """The decoder attends to the last state of each summary and to every state of each passage."""

    passages: tuple[Passage, ...]
    summaries: tuple[Passage, ...] = ()
    decoder: int = 0
    opening: tuple[str, ...] = ()
    """Given to the decoder before it writes."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """Where a turn stands once its call, if any, has been made."""

    intent: str | None = None
    parameters: Mapping[str, str] = field(default_factory=dict)
    row: Mapping[str, str] = field(default_factory=dict)
    total: int | None = None
    """None if nothing was called."""
    asked: Collection[str] = ()
    """The slots that the user asked about."""


class Design(Protocol):
    """A paper's model, as the prompts that it gives its decoders."""

    @property
    def decoders(self) -> int: ...

    def summaries(self, service: Service) -> tuple[Passage, ...]:
        """The texts that are embedded once for a service, and not on every turn."""

    def focus(self, turn: TrackerInput) -> Prompt | None:
        """Asks whether the turn is for this service. With None, the note opens with the answer."""

    def note(self, turn: TrackerInput, gold_intent: str | None = None) -> Prompt: ...

    def reply(self, turn: TrackerInput, outcome: Outcome) -> Prompt: ...


def dialogue_text(turn: TrackerInput, setup: Setup) -> str:
    """The newest comes first, so that the oldest is what gets cut."""
    earlier = zip(cycle(("system", "user")), turn.history[::-1][: setup.history])
    said = [f"user: {turn.text}", *(f"{speaker}: {text}" for speaker, text in earlier)]
    known = pairs(turn.filled.items()) if setup.whole_call else ", ".join(map(spaced, sorted(turn.filled)))
    state = {
        "acts": _last_acts(turn.last_acts) if turn.has_floor and setup.reads_acts else "",
        "call" if turn.has_floor else "earlier call": turn.intent and f"{spaced(turn.intent)}; {known}",
        "result": pairs(on_offer(turn).items()),
        "elsewhere": pairs((value.slot, value.value) for value in carried(turn)),
    }
    return " ".join([*said[:2], *(f"{name}: {text}" for name, text in state.items() if text), *said[2:]])


def on_offer(turn: TrackerInput) -> dict[str, str]:
    """The assistant's values that the user could still take."""
    values = turn.system_values.items()
    return {slot: value for slot, value in values if slot in turn.service.settable and turn.filled.get(slot) != value}


def carried(turn: TrackerInput) -> tuple[Carried, ...]:
    """Other services' values are shown only on the turn that changes service, since they double a prompt's length."""
    return () if turn.has_floor else turn.carried


def pairs(values: Iterable[tuple[str, str]]) -> str:
    return "; ".join(f"{spaced(slot)} = {value}" for slot, value in values)


def _last_acts(acts: Sequence[Spoken]) -> str:
    runs = ((kind, [spaced(act.slot) for act in run]) for kind, run in groupby(acts, lambda act: act.kind))
    return "; ".join(f"ask {', '.join(slots)}" if kind is SystemAct.REQUEST else spaced(kind) for kind, slots in runs)
