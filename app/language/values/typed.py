"""Reads a date, time, number or amount for one slot."""

from dataclasses import replace
from decimal import Decimal

from app.language.values import numbers
from app.language.values.context import Context
from app.language.values.dates import read_dates
from app.language.values.grammar import compiled
from app.language.values.mentions import find_mentions
from app.language.values.service import LiveService
from app.language.values.times import described_hours, read_times, time_text
from app.language.values.words import identifier_words, singular, slot_words
from cache_store.schema import Slot, SlotType

ORDERED_TYPES = (SlotType.DATE, SlotType.TIME, SlotType.NUMBER, SlotType.AMOUNT)

_LEAD_IN = compiled(
    r"(?:(?:on|at|for|by|from|to|until|till?|around|about|approximately|of|in|starting|only|just|exactly"
    r"|(?:a )?(?:party|group|family) of) |[@~] ?)"
)
_TRAILER = compiled(r"(?<!\s)(?: ?-?ish| sharp| please)$")
_MINUS = compiled(r"(?:-|minus |negative )")
_MINUS_BEHIND = compiled(r"(?:(?<![\w$]|[0-9] )-\$?|\$-|\b(?:minus|negative) \$?)$")
_UNIT = compiled(r"(?<!\s)(?: |-|(?<=[0-9]))(?P<unit>of us|[a-z]+|%)$")
_NEXT_WORD = compiled(r"[\s-]?([a-z]+)")
_PEOPLE = frozenset(
    {"people", "person", "ppl", "guest", "adult", "passenger", "ticket", "seat", "of us", "star", "%", "x"}
)
_CONVERSIONS = {("week", "day"): 7, ("week", "night"): 7, ("hour", "minute"): 60, ("year", "month"): 12}
_HEADCOUNTS = {"me": 1, "myself": 1, "alone": 1, "both of us": 2, "the two of us": 2}
_MOMENT_FILLER = frozenset({"at", "on", "in", "the", "around", "morning", "afternoon", "evening", "night"})


def read_typed(live: LiveService, slot: Slot, text: str, context: Context) -> list[str]:
    """The canonical values that lower-case `text` may mean, before the slot's own limits."""
    text = _TRAILER.sub("", text)
    for _ in range(3):
        if values := _read(live, slot, text, context):
            return values
        if not (lead_in := _LEAD_IN.match(text)):
            break
        text = text[lead_in.end() :]
    return _half_of_moment(live, slot, text, context)


def _half_of_moment(live: LiveService, slot: Slot, text: str, context: Context) -> list[str]:
    """The date in "Friday night", or the time in "7 tonight"."""
    kind, mentions = live.types[slot.name], find_mentions(text)
    kinds = {SlotType.DATE: (SlotType.DATE,), SlotType.TIME: (SlotType.TIME, SlotType.NUMBER)}.get(kind, ())
    own = [mention for mention in mentions if mention.type in kinds]
    rest = text
    for mention in reversed(mentions):
        if mention.type in (SlotType.DATE, SlotType.TIME, *kinds):
            rest = f"{rest[: mention.start]} {rest[mention.end :]}"
    if len(own) != 1 or not set(rest.replace(",", " ").split()) <= _MOMENT_FILLER:
        return []
    start, end = own[0].start, own[0].end
    around = replace(context, head=context.head + text[:start], tail=text[end:] + context.tail)
    return _read(live, slot, text[start:end], around)


def _read(live: LiveService, slot: Slot, text: str, context: Context) -> list[str]:
    kind = live.types[slot.name]
    if kind is SlotType.DATE:
        return [day.isoformat() for day in read_dates(text, context)]
    if kind is SlotType.TIME:
        about = (
            " ".join([*identifier_words(element), description.lower()])
            for element, description in ((slot.name, slot.description), (live.name, live.schema.description))
        )
        usual = [live.hours.get(slot.name, range(0)), *described_hours(*about)]
        return [time_text(minutes) for minutes in read_times(text, context, usual)]
    minus = _MINUS.match(text)
    is_negative = minus or _MINUS_BEHIND.search(context.head[-16:])
    if kind is SlotType.AMOUNT:
        return [] if is_negative else [numbers.amount_text(amount) for amount in numbers.read_amounts(text)]
    number = _counted(slot, text[minus.end() :] if minus else text, context)
    allows_negative = slot.minimum is not None and slot.minimum < 0
    if number is None or (is_negative and not allows_negative):
        return []
    return [numbers.number_text(-number if is_negative else number)]


def _counted(slot: Slot, text: str, context: Context) -> Decimal | None:
    """A number may come with the slot's unit, or with a larger one: "2 weeks" of nights is 14."""
    own = slot_words(slot)
    if text in _HEADCOUNTS:
        return Decimal(_HEADCOUNTS[text])
    number = numbers.read_number(text)
    if number is not None:
        following = _NEXT_WORD.match(context.tail)
        return number * (_factor(singular(following[1]), own) if following else 1)
    match = _UNIT.search(text)
    if not match:
        return None
    unit, rest = singular(match["unit"]), text[: match.start()].removesuffix(" of")
    number, factor = Decimal(1) if rest in ("a", "an") else numbers.read_number(rest), _factor(unit, own)
    is_known = factor > 1 or unit in own or unit in _PEOPLE or (unit in ("night", "day") and own & {"night", "day"})
    return number * factor if number is not None and is_known else None


def _factor(unit: str, own: frozenset[str]) -> int:
    return 1 if unit in own else max(_CONVERSIONS.get((unit, word), 1) for word in ("", *own))
