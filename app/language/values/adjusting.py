"""Finds the slot that an adjustment changes, and its new value."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from decimal import Decimal

from app.language.values import grammar, numbers
from app.language.values.changes import Adjustment
from app.language.values.context import Context, Read
from app.language.values.dates import is_days, iso_date, shifted
from app.language.values.measures import whole_measure
from app.language.values.parties import MEMBERS, counts_people
from app.language.values.presentation import position
from app.language.values.quantities import read_quantity, slot_unit, takes_measure, takes_money
from app.language.values.resolution import Resolution, verdict
from app.language.values.service import LiveService
from app.language.values.times import DAY, clock_minutes, minutes_in, time_text
from app.language.values.topics import topics
from app.language.values.words import FUNCTION_WORDS, singular, slot_words, words
from cache_store.schema import Slot, SlotType
from models.tracker.roles import Role, slot_role


def adjustable(live: LiveService, adjustment: Adjustment, filled: Mapping[str, str]) -> tuple[str, ...]:
    """The slots of `filled` that it may change. Words that name some of them rule out the others."""
    slots = [
        live.schema.slot[name]
        for name, value in filled.items()
        if name in live.types and name not in live.sensitive and position(live.types[name], value) is not None
    ]
    fitting = next(filter(None, _preferences(live, adjustment, slots, " ".join(filled.values()))), [])
    said = topics(set(words(adjustment.lead)) - (FUNCTION_WORDS - {"in", "out"}) - {"back", "day"})
    scores = {slot.name: len(said & topics(slot_words(slot, described=False))) for slot in fitting}
    return tuple(name for name, score in scores.items() if score == max(scores.values()))


def adjust(live: LiveService, slot_name: str, adjustment: Adjustment, current: str) -> Resolution:
    """The slot's value after the adjustment. A time does not cross midnight, for its date would stay behind."""
    slot, kind, length = live.schema.slot[slot_name], live.types[slot_name], whole_measure(adjustment.size)
    read = Read([])
    if kind is SlotType.DATE and length and (day := iso_date(current)):
        moved = shifted(day, length, adjustment.sign)
        read = Read([moved.isoformat()] if moved else [])
    elif kind is SlotType.TIME and length and (minutes := clock_minutes(current)) is not None:
        later = minutes + adjustment.sign * (minutes_in(length) or DAY)
        read = Read([time_text(later)] if 0 <= later < DAY else [])
    elif kind in (SlotType.NUMBER, SlotType.AMOUNT) and (at := position(kind, current)) is not None:
        read = _summed(live, slot, adjustment, Decimal(str(at)))
    return verdict(live, slot, read)


def _preferences(live: LiveService, adjustment: Adjustment, slots: list[Slot], values: str) -> Iterator[list[Slot]]:
    """The slots that it suits, the best first."""
    length, noun = whole_measure(adjustment.size), adjustment.noun
    money = [slot for slot in slots if takes_money(live, slot)]
    quantities = [slot for slot in slots if live.types[slot.name] is SlotType.NUMBER and slot not in money]
    if adjustment.factor or (length and length.unit.name == "percent"):
        yield from (money, quantities)
    elif length:
        kind = SlotType.DATE if is_days(length) else SlotType.TIME if "time" in length.unit.scales else None
        moments = [slot for slot in slots if live.types[slot.name] is kind]
        if adjustment.moves:
            yield moments
            return
        yield [slot for slot in quantities if (unit := slot_unit(live, slot)) and unit.scales & length.unit.scales]
        yield [slot for slot in moments if slot_role(slot.name, slot.description) == Role.END]
        yield money if grammar.AMOUNT.fullmatch(adjustment.size) else []  # "5 pounds more"
        yield [slot for slot in quantities if takes_measure(live, slot) and not slot_unit(live, slot)]
    elif adjustment.moves:
        return
    elif grammar.AMOUNT.fullmatch(adjustment.size):
        yield money
    elif noun:
        yield [slot for slot in quantities if noun in slot_words(slot, described=False)]
        yield [slot for slot in quantities if noun in slot_words(slot)]
        yield [slot for slot in quantities if counts_people(slot) and noun in MEMBERS | {"of us", "seat", "ticket"}]
        is_ordered = noun in map(singular, words(values))
        yield [slot for slot in quantities if is_ordered and slot_words(slot) & {"quantity", "qty", "count"}]
    else:
        yield from (quantities, money)


def _summed(live: LiveService, slot: Slot, adjustment: Adjustment, current: Decimal) -> Read:
    length, factor = whole_measure(adjustment.size), adjustment.factor
    if length and length.unit.name == "percent" and slot_unit(live, slot) != length.unit:
        factor = 1 + adjustment.sign * length.number / 100
    read = Read([]) if factor else read_quantity(live, slot, adjustment.size, Context(datetime.min))
    totals = [current + adjustment.sign * Decimal(value) for value in read.values]
    totals += [current * factor.numerator / factor.denominator] if factor else []
    if takes_money(live, slot):
        return read._replace(values=[numbers.amount_text(n) for n in totals if n > 0 and n % numbers.CENT == 0])
    return read._replace(values=[numbers.number_text(n) for n in totals if n > 0 or slot.minimum is not None])
