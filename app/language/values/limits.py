"""What a slot's own categories, range and pattern allow."""

import regex

from cache_store.schema import Slot, SlotType

PATTERN_TIMEOUT_S = 0.05


def is_closed(slot: Slot) -> bool:
    return slot.is_categorical and bool(slot.possible_values)


def is_allowed(slot: Slot, kind: SlotType, value: str) -> bool:
    if is_closed(slot):
        return value in slot.possible_values
    if kind in (SlotType.NUMBER, SlotType.AMOUNT) and (slot.minimum, slot.maximum) != (None, None):
        try:
            number = float(value)
        except ValueError:  # a synonym of something that is no number
            return False
        if (slot.minimum is not None and number < slot.minimum) or (slot.maximum is not None and number > slot.maximum):
            return False
    return fits_pattern(slot, value)


def fits_pattern(slot: Slot, value: str) -> bool:
    try:
        return not slot.pattern or bool(regex.fullmatch(slot.pattern, value, timeout=PATTERN_TIMEOUT_S))
    except TimeoutError:
        return False
