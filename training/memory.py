"""A labelled dialogue so far, with one frame a service, as SGD annotates it."""

from collections.abc import Callable, Iterable

from pydantic import BaseModel

from app.dialog.acts import Act, ActKind
from app.dialog.state import MAX_HISTORY
from app.language.values import LiveService
from app.understanding.context import Context, Recalled
from models.types import TrackerInput

Lookup = Callable[[str], LiveService | None]

_GIVES_VALUE = frozenset({ActKind.OFFER, ActKind.CONFIRM, ActKind.INFORM, ActKind.REQUEST})


class Frame(BaseModel):
    intent: str | None = None
    slots: dict[str, str] = {}
    system_values: dict[str, str] = {}
    put_forward: dict[str, ActKind] = {}
    """The act that offered, proposed or read back a system value. A value that was only told has none."""

    def say(self, acts: Iterable[Act]) -> None:
        for slot, kind in self.put_forward.items():
            if kind == ActKind.REQUEST:
                self.system_values.pop(slot, None)  # A proposal stands for one turn.
        self.put_forward = {slot: kind for slot, kind in self.put_forward.items() if slot in self.system_values}
        for act in acts:
            if act.kind in _GIVES_VALUE and act.slot and len(act.values) == 1:
                self.system_values[act.slot] = act.values[0]
                if act.kind != ActKind.INFORM:
                    self.put_forward[act.slot] = act.kind


class Memory(BaseModel):
    frames: dict[str, Frame] = {}
    """By service, with the one used most recently last."""
    service: str | None = None
    last_acts: tuple[Act, ...] = ()
    history: tuple[str, ...] = ()

    def enter(self, service: str) -> Frame:
        frame = self.frames[service] = self.frames.pop(service) if service in self.frames else Frame()
        return frame

    def say(self, service: str | None, acts: Iterable[Act]) -> None:
        """Records the assistant's turn."""
        self.service, self.last_acts = service, tuple(acts)
        if service is not None:
            self.enter(service).say(self.last_acts)

    def note(self, text: str, response: str) -> None:
        self.history = (*self.history, text, response)[-MAX_HISTORY:]

    def last(self, *kinds: ActKind) -> list[Act]:
        return [act for act in self.last_acts if act.kind in kinds]


def tracker_input(memory: Memory, live: LiveService, text: str, lookup: Lookup, job: str | None = None) -> TrackerInput:
    frames = ((lookup(name), frame) for name, frame in reversed(memory.frames.items()))
    services = [Recalled(own, f.intent, f.slots, f.system_values, f.put_forward) for own, f in frames if own]
    return Context(services, memory.service, memory.last_acts, memory.history).tracker_input(live, text, job)
