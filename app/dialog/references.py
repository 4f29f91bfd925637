"""Words that point at something outright: a value from another service, or a slot that is being asked about."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from app.dialog.state import Frame
from app.dialog.values import LiveService
from app.dialog.values.words import FUNCTION_WORDS, singular, slot_words, words
from cache_store.schema import Intent, SlotType
from models.tracker.roles import Role, slot_role
from models.types import Carried, Reading, Source, Update, UserAct

_SAME = {
    SlotType.DATE: re.compile(r"\b(?:same|that) (?:day|date|night|evening|morning|afternoon)\b", re.IGNORECASE),
    SlotType.TIME: re.compile(r"\b(?:same|that) time\b", re.IGNORECASE),
    SlotType.EMAIL: re.compile(r"\b(?:same|that) e-?mail\b", re.IGNORECASE),
    SlotType.PHONE: re.compile(r"\b(?:same|that) (?:phone|mobile)\b", re.IGNORECASE),
}
_THERE = re.compile(r"(?<!\bis )(?<!\bare )(?<!\bhi )(?<!\bhey )(?<!\bhello )\bthere\b(?!.s| is| are)", re.IGNORECASE)
_ASKS = re.compile(r"\?|^\W*(?:(?:and|ok|so) )?(?:what|who|how|which|where|when|any|is|are|does|do)\b", re.IGNORECASE)


def with_references(
    live: LiveService, frame: Frame, reading: Reading, text: str, carried: Iterable[Carried]
) -> Reading:
    intent = live.schema.intent.get(reading.intent or frame.intent or "")
    if intent is None:
        return reading
    updates, earlier = list(reading.updates), list(carried)
    for slot_type, cue in _SAME.items():
        slots = [name for name in intent.parameters if live.types[name] == slot_type and name in live.schema.settable]
        source = next((value for value in earlier if value.type == slot_type), None)
        if slots and source and cue.search(text) and slots[0] not in {update.slot for update in updates}:
            updates.append(Update(slots[0], Source.CARRIED, source.value))
    updates += (
        _there(live, intent, {*frame.slots, *(update.slot for update in updates)}, earlier)
        if _THERE.search(text)
        else []
    )
    named = _named(live, frame, text) if frame.search and not updates and _ASKS.search(text) else []
    acts = {**reading.acts, UserAct.REQUEST: 1.0, UserAct.REQUEST_ALTS: 0.0} if named else reading.acts
    return replace(
        reading, updates=tuple(updates), requested=tuple(dict.fromkeys((*reading.requested, *named))), acts=acts
    )


def _there(live: LiveService, intent: Intent, filled: set[str], earlier: list[Carried]) -> list[Update]:
    """The place that was last gone to, for the one required slot whose rows know it."""
    places = [value for value in earlier if value.from_user and slot_role(value.slot, value.description) != Role.START]
    gaps = [name for name in intent.required_slots if name in live.checked and name not in filled]
    gaps = [name for name in gaps if slot_role(name, live.schema.slot[name].description) != Role.START] or gaps
    known = ((name, place) for place in places for name in gaps if live.names.match(name, place.value, loose=False))
    return [Update(name, Source.CARRIED, place.value) for name, place in islice(known, 1)]


def _named(live: LiveService, frame: Frame, text: str) -> list[str]:
    """The slots that only results have, all of whose name is in the text."""
    said = set(map(singular, words(text)))
    if said & {"other", "another", "else", "next", "more", "different", "lower", "higher", "better"}:
        return []
    slots = (live.schema.slot[name] for name in (frame.search.row if frame.search else ()) if name in live.schema.slot)
    names = {slot.name: slot_words(slot, described=False) - FUNCTION_WORDS for slot in slots}
    return [name for name, parts in names.items() if parts and parts <= said and name not in live.schema.settable]
