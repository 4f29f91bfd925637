"""What the tracker is told about a conversation, in training and in serving alike."""

from collections.abc import Callable, Iterator
from itertools import islice

from app.dialog.state import DialogState, Frame
from app.dialog.values import LiveService
from cache_store.schema import DONTCARE, SlotType
from models.types import Carried, TrackerInput

MAX_CARRIED = 10
CARRYING_SERVICES = 3

Lookup = Callable[[str], LiveService | None]


def tracker_input(state: DialogState, live: LiveService, text: str, lookup: Lookup) -> TrackerInput:
    frame = state.frames.get(live.name) or Frame()
    has_floor = state.service == live.name
    open_slots = live.schema.settable - (frame.slots.keys() if has_floor else set())
    wanted = {live.types[name] for name in open_slots if _can_take_carried(live, name)}
    carried = (value for value in carried_values(state, live.name, lookup) if value.type in wanted)
    return TrackerInput(
        service=live.schema,
        types=live.types,
        text=text,
        mentions=live.mentions(text),
        last_acts=state.last_acts,
        has_floor=has_floor,
        intent=frame.intent,
        filled=frame.slots,
        system_values=frame.system_values,
        put_forward=frame.put_forward,
        carried=tuple(islice(carried, MAX_CARRIED)),
        history=state.history,
    )


def _can_take_carried(live: LiveService, name: str) -> bool:
    return not live.schema.slot[name].is_categorical or live.types[name] == SlotType.NUMBER


def carried_values(state: DialogState, service: str, lookup: Lookup) -> Iterator[Carried]:
    others = (name for name in reversed(state.frames) if name != service)
    for rank, name in enumerate(islice(others, CARRYING_SERVICES)):
        source, frame = lookup(name), state.frames[name]
        if source is None:
            continue
        for slot_name, value in (frame.system_values | frame.slots).items():
            slot = source.schema.slot.get(slot_name)
            if slot is None or slot.trusted or value == DONTCARE or not _can_take_carried(source, slot_name):
                continue
            from_user, slot_type = slot_name in frame.slots, source.types[slot_name]
            # Ratings and counts of stops are facts about a result, which nobody means to reuse.
            if from_user or slot_type != SlotType.NUMBER:
                yield Carried(name, slot_name, value, slot_type, slot.description, from_user, latest=rank == 0)
