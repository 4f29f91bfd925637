"""Finds the result slot that some words are about."""

from collections.abc import Collection

from app.language.values.quantities import takes_money
from app.language.values.service import LiveService
from app.language.values.words import FUNCTION_WORDS, singular, slot_words
from cache_store.schema import Intent, Slot, SlotType

_RELATED = (
    "rating rated star score review reviewed",
    "price cost fare rent fee cheap cheaper budget spend pay expensive",
    "departure depart departing leave leaving start starting begin",
    "arrival arrive arriving land landing end ending",
    "return returning inbound back",
    "duration minute min hour long length",
    "distance mile km away",
    "bed bedroom",
    "bath bathroom",
    "stop layover",
    "people person guest seat capacity passenger sleep",
    "size sqft square area feet",
)
TOPIC = {word: group.split()[0] for group in _RELATED for word in group.split()}


def result_slots(live: LiveService, intent: Intent, kinds: Collection[SlotType]) -> list[Slot]:
    """The result slots of these types. With rows, only columns. Departures come before arrivals."""
    slots = [live.schema.slot[name] for name in intent.result_slots if _kind(live, name) in kinds]
    slots = [slot for slot in slots if slot.enabled and (slot.name in live.columns or not live.columns)]
    return sorted(slots, key=lambda slot: bool(topics(slot_words(slot, described=False)) & {"arrival", "return"}))


def named_slot(slots: list[Slot], nearby: list[str], *, described: bool = True) -> Slot | None:
    """The slot that the first telling word names. A slot's name counts before its description."""
    for word in nearby:
        for in_description in (False, described):
            for slot in slots:
                if word not in FUNCTION_WORDS and topics([word]) & topics(slot_words(slot, described=in_description)):
                    return slot
    return None


def topics(some: Collection[str]) -> set[str]:
    return {TOPIC.get(singular(word), singular(word)) for word in some}


def _kind(live: LiveService, name: str) -> SlotType:
    return SlotType.AMOUNT if takes_money(live, live.schema.slot[name]) else live.types[name]
