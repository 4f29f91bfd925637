"""Reads a number or an amount of money for one slot, in the slot's own unit."""

from datetime import datetime
from decimal import Decimal
from typing import TypeGuard

from app.language.values import numbers
from app.language.values.context import Context, Read
from app.language.values.grammar import compiled
from app.language.values.measures import Measure, whole_measure
from app.language.values.parties import AGES, ANYONE, MEMBERS, counts_everyone, counts_people, find_parties
from app.language.values.service import LiveService
from app.language.values.tense import is_birth
from app.language.values.units import CURRENCIES, MEASURES, Unit, converted, main_unit, unit_named
from app.language.values.words import identifier_words, singular, slot_words, word_set, words
from cache_store.schema import Slot, SlotType

_MINUS = compiled(r"(?:-|minus |negative )")
_MINUS_BEHIND = compiled(r"(?:(?<![\w$]|[0-9] )-[$£€]?|[$£€]-|\b(?:minus|negative) [$£€]?)$")
_NOUN = compiled(r"(?<!\s)(?: |-|(?<=[0-9]))(?P<noun>of us|[a-z]+)$")
_OLD = compiled(r"[\s-]old$")
_ANY_COUNT = ANYONE | {"adult", "ticket", "seat", "of us", "star", "x"}
_HEADCOUNTS = {"me": 1, "myself": 1, "alone": 1, "both of us": 2, "the two of us": 2}
_MEASURED = word_set("duration length long time period stay term weight distance size height width depth volume")
_COUNTS = word_set("count quantity qty many num number room bed bedroom item bag night") | AGES
_DIVISIBLE = word_set("bath bathroom star rating score average mean hour day week month year point share credit")


def slot_unit(live: LiveService, slot: Slot) -> Unit | None:
    kind = live.types[slot.name]
    if name := live.units.get(slot.name):
        return unit_named(name, is_money=kind is SlotType.AMOUNT)
    if kind is not SlotType.NUMBER:
        return None
    # "Days to stay" and "age" name no unit outright, yet "2 weeks" must not be read as 2 of them.
    own = {"years" if word == "age" else word for word in (*identifier_words(slot.name), *words(slot.description))}
    implied = own & {"minutes", "hours", "days", "nights", "weeks", "months", "years"}
    return MEASURES[implied.pop()] if len(implied) == 1 and not counts_people(slot) else None


def takes_money(live: LiveService, slot: Slot) -> bool:
    return live.types[slot.name] is SlotType.AMOUNT or slot_unit(live, slot) in CURRENCIES.values()


def takes_measure(live: LiveService, slot: Slot) -> bool:
    """Whether a unit after its number belongs to the value, as it does not in "2 day passes"."""
    is_measured = slot_words(slot) & _MEASURED and not counts_people(slot)
    return live.types[slot.name] is SlotType.NUMBER and bool(slot_unit(live, slot) or is_measured)


def is_whole(live: LiveService, slot: Slot) -> bool:
    """Whether the slot counts what cannot be split."""
    if unit := slot_unit(live, slot):
        return unit.name in ("nights", "pence", "cents", "paise")
    own, cells = slot_words(slot), live.distinct.get(slot.name, ()) or slot.possible_values
    is_count = live.types[slot.name] is SlotType.NUMBER and (counts_people(slot) or own & _COUNTS)
    return bool(is_count) and not own & (_DIVISIBLE | _MEASURED - {"size"}) and not any("." in c for c in cells[:200])


def read_quantity(live: LiveService, slot: Slot, text: str, context: Context) -> Read:
    minus = _MINUS.match(text)
    text, is_negative = text[minus.end() :] if minus else text, minus or _MINUS_BEHIND.search(context.head[-16:])
    read = _money(live, slot, text) if takes_money(live, slot) else _number(live, slot, text, context.now)
    if not is_negative:
        return read
    allows_negative = live.types[slot.name] is SlotType.NUMBER and slot.minimum is not None and slot.minimum < 0
    return Read([numbers.number_text(-Decimal(value)) for value in read.values] if allows_negative else [])


def _money(live: LiveService, slot: Slot, text: str) -> Read:
    wanted = slot_unit(live, slot)
    amounts, said = numbers.read_amounts(text.removesuffix(f" {wanted.name.lower()}") if _is_odd(wanted) else text)
    if not amounts and (measure := whole_measure(text)):
        return Read([], measure.unit.name, "wrong_unit")
    if said:
        exact = [converted(amount, said, wanted or main_unit(said)) for amount in amounts]
        if None in exact:
            return Read([], said.name, "wrong_unit")
        amounts = [amount for amount in exact if amount]
    values = [numbers.amount_text(amount) for amount in amounts if amount and amount % numbers.CENT == 0]
    return Read(values, main_unit(said).name if said and not wanted else None)


def _is_odd(unit: Unit | None) -> TypeGuard[Unit]:
    """A unit of the operator's own, such as credits."""
    return unit is not None and unit not in CURRENCIES.values()


def _number(live: LiveService, slot: Slot, text: str, now: datetime) -> Read:
    own, wanted = slot_words(slot), slot_unit(live, slot)
    parties = find_parties(text) if counts_everyone(slot, live.schema) else ()
    if parties and (parties[0].start, parties[0].end) == (0, len(text)):
        return Read([str(size) for size in parties[0].sizes])
    if year := numbers.read_year(text, now.year + (0 if is_birth(slot) else 1)) if _is_year(slot, text) else None:
        return Read([str(year)])
    number = Decimal(_HEADCOUNTS[text]) if text in _HEADCOUNTS else numbers.read_number(text)
    if number is None and (measure := whole_measure(_OLD.sub("", text))):
        return _measured(measure, wanted) if wanted or not counts_people(slot) else Read([])
    if number is None and (match := _NOUN.search(text)):
        noun, rest = singular(match["noun"]), text[: match.start()].removesuffix(" of")
        is_person = counts_people(slot) and noun in MEMBERS - {"couple", "family"}
        if is_person or noun in own | _ANY_COUNT or (wanted and noun == singular(wanted.name.lower())):
            number = Decimal(1) if rest in ("a", "an") else numbers.read_number(rest)
    return Read([] if number is None else [numbers.number_text(number)])


def _is_year(slot: Slot, text: str) -> bool:
    """A bare "12" may be a school year, unless it is a year of birth."""
    return "year" in identifier_words(slot.name) and (is_birth(slot) or not text.isdigit())


def _measured(measure: Measure, wanted: Unit | None) -> Read:
    # "20m" is minutes where minutes are wanted.
    unit = MEASURES["minutes"] if measure.unit.name == "meters" and wanted and "time" in wanted.scales else measure.unit
    number = converted(measure.number, unit, wanted or unit)
    if number is None:
        return Read([], unit.name, "wrong_unit")
    return Read([numbers.number_text(number)], None if wanted else unit.name)
