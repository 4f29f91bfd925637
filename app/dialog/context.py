"""The state as the tracker's context."""

from collections.abc import Iterator

from app.dialog.state import DialogState
from app.language.values import LiveService
from app.understanding.context import Context, Recalled
from app.understanding.context import Lookup as Lookup
from models.types import Carried, TrackerInput


def _context(state: DialogState, lookup: Lookup) -> Context:
    frames = ((lookup(name), frame) for name, frame in reversed(state.frames.items()))
    services = [Recalled(live, f.intent, f.slots, f.system_values, f.put_forward) for live, f in frames if live]
    return Context(services, state.service, state.last_acts, state.history)


def tracker_input(state: DialogState, live: LiveService, text: str, lookup: Lookup) -> TrackerInput:
    return _context(state, lookup).tracker_input(live, text)


def carried_values(state: DialogState, service: str, lookup: Lookup) -> Iterator[Carried]:
    return _context(state, lookup).carried(service)
