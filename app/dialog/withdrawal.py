"""Keeps a conversation under way in step with the cache."""

from app.dialog.context import Lookup
from app.dialog.state import DialogState
from app.language.values import LiveService
from cache_store.schema import DONTCARE


def forget_withdrawn(state: DialogState, lookup: Lookup) -> bool:
    """Drops whatever the cache no longer has. Returns whether that ended the task under way."""
    ended = False
    for name, frame in list(state.frames.items()):
        live = lookup(name)
        if live is None or (frame.intent and frame.intent not in live.schema.intent):
            ended |= name == state.service and not frame.settled
            frame.intent, frame.waiting, frame.last_acts = None, False, ()
            if name == state.service:
                state.service, state.last_acts, state.read_back = None, (), None
        if live is None:
            del state.frames[name]
            continue
        frame.slots = {slot: value for slot, value in frame.slots.items() if _is_live(live, slot, value)}
        frame.system_values = {slot: v for slot, v in frame.system_values.items() if slot in live.schema.slot}
        limited = {bound.slot for bound in frame.bounds} | ({frame.order.slot} if frame.order else set())
        if limited - live.schema.slot.keys():
            frame.bounds, frame.order, frame.search = (), None, None
    return ended


def _is_live(live: LiveService, name: str, value: str) -> bool:
    slot = live.schema.slot.get(name)
    is_withdrawn = (
        slot and slot.is_categorical and slot.possible_values and value not in (*slot.possible_values, DONTCARE)
    )
    return name in live.schema.settable and not is_withdrawn
