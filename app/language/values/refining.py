"""What a message asks of a search besides its values: bounds, an order, or something unlike the result on offer."""

from calendar import SATURDAY
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import islice

from app.dialog.calls import Bound, Order
from app.language.negation import is_ruled_out
from app.language.values import grammar
from app.language.values.bounds import Limit, Operator, find_limits, limit_measure, limited_slot
from app.language.values.context import Context, Problem, Read, Span
from app.language.values.grammar import compiled
from app.language.values.mentions import find_mentions, preceding
from app.language.values.orders import Comparative, find_comparatives, find_order
from app.language.values.periods import Period, find_periods, part_of_day
from app.language.values.service import LiveService
from app.language.values.spelling import normalised
from app.language.values.stock import stock_column
from app.language.values.tense import is_past_tense, looks_back
from app.language.values.topics import TOPIC, named_slot, result_slots
from app.language.values.typed import ORDERED_TYPES, read_typed
from app.language.values.words import singular, words
from cache_store.schema import Intent, Slot, SlotType

MAX_BOUNDS = 8
DATE, TIME, NUMBER, AMOUNT = ORDERED_TYPES

_EDGE = compiled(r"\b(?:(?P<before>before)|(?P<after>after)|(?P<by>by|until|till)|since|from|starting) $")
_ONWARDS = compiled(r" (?:onwards?|on\W*$|or later)")
_WEEKEND = compiled(r"\b(?:this |next )?weekends?\b")
_IN_STOCK = compiled(r"\b(?:in[\s-]stock|available|not sold out|(?:spaces?|seats?|places?|spots?|any) left)\b")
_SOME_LEFT = ("true", "yes", "in stock", "available")
_ASKS_OF_STOCK = compiled(r"\bhow many\b|\b(?:is|are) (?:it|that|this|the|they|those)\b|(?:\bnot|n't) (?:in|avail)")


@dataclass(frozen=True, slots=True)
class Refused:
    """A bound that was understood and cannot be applied."""

    slot: str
    span: Span
    problem: Problem
    unit: str | None = None


@dataclass(frozen=True, slots=True)
class Refinements:
    bounds: tuple[Bound, ...] = ()
    order: Order | None = None
    spans: tuple[Span, ...] = ()
    """Where the bounds' values stand in the text, so that no slot takes them as well."""
    relative: tuple[Comparative, ...] = ()
    values: Mapping[str, str] = field(default_factory=dict)
    """The yes-or-no slot that "in stock" sets."""
    any_of: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The days that "at the weekend" leaves a slot of weekdays."""
    refused: tuple[Refused, ...] = ()


def refinements(live: LiveService, intent_name: str, text: str, now: datetime) -> Refinements:
    intent, text = live.schema.intent[intent_name], normalised(text)
    bounds, spans, refused = list[Bound](), list[Span](), list[Refused]()
    for span, period in islice(_periods(live, intent, text, now), 1):
        bounds += period
        spans.append(span)
    for limit in islice(find_limits(text), MAX_BOUNDS):
        span = limit.mention.start, limit.mention.end
        slot = None if any(low <= span[0] < high for low, high in spans) else limited_slot(live, intent, text, limit)
        if slot:
            read = _limit_value(live, slot, text, limit, now)
            spans.append(span)
            if len(read.values) == 1:
                bounds.append(Bound(slot=slot.name, operator=limit.operator, value=read.values[0]))
            else:
                refused.append(Refused(slot.name, span, read.problem or "invalid", read.unit))
    bounds += [] if any(live.types[bound.slot] is TIME for bound in bounds) else _part_of_day(live, intent, text)
    stock, values = _in_stock(live, intent, text)
    order, relative = find_order(live, intent, text), find_comparatives(live, intent, text)
    weekend = _weekend(live, intent, text)
    return Refinements((*bounds, *stock), order, tuple(spans), relative, values, weekend, tuple(refused))


def _limit_value(live: LiveService, slot: Slot, text: str, limit: Limit, now: datetime) -> Read:
    span = limit.mention.start, limit.mention.end
    said, measure = text[slice(*span)], limit_measure(text, limit)
    if limit.kinds == (AMOUNT,) and limit.mention.type is NUMBER:
        # So with "between 5 and 10 euros".
        currencies = (
            match["currency"] or match["minor"] or match["sign"]
            for match in grammar.AMOUNT.finditer(text, *limit.phrase)
        )
        said += next((f" {currency}" for currency in currencies if currency), "")
    elif measure and measure.start >= span[1] and said[-1].isdigit():
        said += f" {measure.unit.name.lower()}"
    read = read_typed(live, slot, said, Context.around(now, text, span))
    if len(read.values) > 1 and live.types[slot.name] is TIME:
        return Read([value for value in read.values if "08:00" <= value < "20:00"])
    # Nothing says what the column's numbers measure, so "2 hours" cannot be compared with them.
    return Read([], read.unit, "wrong_unit") if read.unit and live.types[slot.name] is NUMBER else read


def _periods(live: LiveService, intent: Intent, text: str, now: datetime) -> Iterator[tuple[Span, list[Bound]]]:
    slots = result_slots(live, intent, (DATE,))
    slot = named_slot(slots, [word for word in words(text) if singular(word) in TOPIC]) or next(iter(slots), None)
    is_past = slot and (looks_back(slot) or is_past_tense(text) or "since " in text)
    for period in find_periods(text, now.date(), is_past=bool(is_past)) if slot else ():
        if slot and not is_ruled_out(text, period.span[0]):
            yield (
                period.span,
                [Bound(slot=slot.name, operator=sign, value=str(day)) for sign, day in _edges(text, period)],
            )


def _edges(text: str, period: Period) -> list[tuple[Operator, date]]:
    edge = _EDGE.search(preceding(text, period.span[0]))
    if not edge and not _ONWARDS.match(text, period.span[1]):
        return [(">=", period.first), ("<=", period.last)]
    if edge and (edge["after"] or edge["by"]):
        return [(">" if edge["after"] else "<=", period.last)]
    return [("<" if edge and edge["before"] else ">=", period.first)]


def _part_of_day(live: LiveService, intent: Intent, text: str) -> list[Bound]:
    """ "Friday morning" limits a timetable, unless the search needs an exact time or is given one."""
    slots = [slot for slot in result_slots(live, intent, (TIME,)) if slot.name in live.columns or intent.backend]
    needs_time = any(live.types[name] is TIME for name in intent.required_slots)
    hours = part_of_day(text) if slots and not needs_time else None
    if not hours or any(found.type is TIME for found in find_mentions(text)):
        return []
    name = (named_slot(slots, [word for word in words(text) if singular(word) in TOPIC]) or slots[0]).name
    return [Bound(slot=name, operator=">=", value=hours[0]), Bound(slot=name, operator="<=", value=hours[1])]


def _in_stock(live: LiveService, intent: Intent, text: str) -> tuple[list[Bound], dict[str, str]]:
    """ "Is it in stock?" is a question, which the sold-out row has to answer."""
    is_wanted = _IN_STOCK.search(text) and not _ASKS_OF_STOCK.search(text)
    column = stock_column(result_slots(live, intent, (NUMBER, SlotType.TEXT)), live.types) if is_wanted else None
    if not column:
        return [], {}
    slot = live.schema.slot[column[0]]
    if live.types[slot.name] is NUMBER:
        return [Bound(slot=slot.name, operator=">", value="0")], {}
    cells = slot.possible_values or live.distinct.get(slot.name, ())
    return [], next(({slot.name: cell} for cell in cells if cell.lower() in _SOME_LEFT), {})


def _weekend(live: LiveService, intent: Intent, text: str) -> dict[str, tuple[str, ...]]:
    match = _WEEKEND.search(text)
    if not match or is_ruled_out(text, match.start()):
        return {}
    days = {name: tuple(live.weekdays[name][SATURDAY:]) for name in intent.result_slots if name in live.weekdays}
    # A timetable with no Sunday still has a weekend.
    return {
        name: tuple(day for day in both if live.names.match(name, day, loose=False)) or both
        for name, both in days.items()
    }
