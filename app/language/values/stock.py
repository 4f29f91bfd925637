"""Which column says whether anything is left of a row."""

from collections.abc import Iterable, Mapping

from app.language.values.words import identifier_words
from cache_store.schema import Slot, SlotType

_LEFT = frozenset({"stock", "inventory", "left", "remaining", "available", "availability"})
_NONE_LEFT = ("false", "no", "0", "out of stock", "sold out", "unavailable")


def stock_column(slots: Iterable[Slot], types: Mapping[str, SlotType]) -> tuple[str, tuple[str, ...]] | None:
    """Its name, and the words that it uses for none left. A count has no such words."""
    for slot in slots:
        name = identifier_words(slot.name)
        if types[slot.name] is SlotType.NUMBER and _LEFT.intersection(name):
            return slot.name, ()
        # "Parking available" is not about the row itself.
        if types[slot.name] is SlotType.TEXT and _LEFT.issuperset(set(name) - {"is", "in", "status"} or name):
            return slot.name, _NONE_LEFT
    return None
