"""Infers which transactions are bookings, and how each uses the rows."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

from app.language.values import booking_cues as cues
from app.language.values.range_ends import start_and_end
from cache_store.booking_rule import DAY_MINUTES, LOOK_UP, Period, Price, Rule
from cache_store.records import ServiceRecord
from cache_store.schema import Booking, Intent, Service, Slot, SlotType

_NEVER_IDENTIFY = (SlotType.AMOUNT, SlotType.PROSE)


def booking_rules(
    schema: Service, types: Mapping[str, SlotType], columns: Collection[str], from_release: bool = False
) -> dict[str, Rule]:
    """`from_release` is for a schema that was stored before bookings were limited."""
    drafts = [
        _Draft.of(schema, types, intent, frozenset(columns))
        for intent in schema.intents
        if intent.is_transactional and not intent.backend and intent.booking is not False
        if intent.booking or cues.booking_verb(intent)
    ]
    rules = {draft.intent.name: draft.rule(from_release) for draft in drafts}
    for draft in drafts:
        if not (draft.intent.booking and draft.intent.booking.per is not None):
            rules[draft.intent.name] = _sharing(rules[draft.intent.name], rules.values())
    return rules


def rules_of(record: ServiceRecord) -> dict[str, Rule]:
    """Whatever is switched off, so that a switch never changes what is left."""
    return booking_rules(
        record.schema, record.types, record.rows.layout.keys if record.rows else (), record.from_release
    )


def shown_bookings(record: ServiceRecord) -> dict[str, Booking | Literal[False]]:
    """The `booking` of each transaction that has no back end, with what it leaves out filled in."""
    rules = rules_of(record)
    aliases = booking_aliases(record.schema, rules, record.rows.layout.keys if record.rows else ())
    return {
        intent.name: Booking(per=rule.per, capacity=rule.capacity, takes=rule.takes) if rule else False
        for intent in record.schema.intents
        if intent.is_transactional and not intent.backend and intent.name not in aliases
        for rule in [rules.get(intent.name)]
    }


def as_stated(schema: Service, old: ServiceRecord) -> Service:
    """An inferred `booking` that is put back as it was shown stays inferred, and so goes on following the rows."""
    shown = {name: booking for name, booking in shown_bookings(old).items() if old.schema.intent[name].booking is None}
    intents = tuple(
        intent.model_copy(update={"booking": None}) if intent.booking == shown.get(intent.name) else intent
        for intent in schema.intents
    )
    return schema.model_copy(update={"intents": intents})


def booking_aliases(schema: Service, booked: Collection[str], columns: Collection[str]) -> dict[str, str]:
    """The service's own intents for looking up, changing or cancelling a booking, with the built-in one of each."""
    aliases = {}
    for intent in schema.intents if booked else ():
        action, about = cues.action_of(intent), cues.named(intent)
        best = max(booked, key=lambda name: len(about & cues.named(schema.intent[name])))
        references = [name for name in intent.parameters if cues.is_reference(schema.slot[name])]
        on_topic = references or (action != LOOK_UP and about & (cues.BOOKED | cues.named(schema.intent[best])))
        # An id that the rows have names one of them, and none of our bookings.
        if (
            action
            and on_topic
            and intent.name not in booked
            and intent.booking is not False
            and not set(references).intersection(columns)
        ):
            aliases[intent.name] = f"{best}.{action}"
    return aliases


def _sharing(rule: Rule, rules: Iterable[Rule]) -> Rule:
    """Intents that name a row by different columns must still draw on the same capacity."""
    alike = [other for other in rules if rule.capacity is not None and other.capacity == rule.capacity]
    more = [name for other in alike for name in other.per if name in other.columns]
    return replace(rule, per=tuple(dict.fromkeys((*rule.per, *more))), columns=rule.columns.union(more))


@dataclass(frozen=True, slots=True)
class _Draft:
    schema: Service
    types: Mapping[str, SlotType]
    intent: Intent
    columns: frozenset[str]
    searched: frozenset[str]

    @classmethod
    def of(cls, schema: Service, types: Mapping[str, SlotType], intent: Intent, columns: frozenset[str]) -> Self:
        searches = [other for other in schema.intents if not other.is_transactional]
        stated = intent.booking.slots if intent.booking else ()
        named = {name for search in searches for name in (*search.parameters, *search.result_slots)}
        searched = columns.intersection((*named, *stated)) if searches else columns
        asked = {name for name in intent.parameters if not schema.slot[name].trusted}
        # A booking that names nothing in the rows is not about them.
        is_about_rows = searched & asked or columns.intersection(stated)
        return cls(schema, types, intent, columns - (asked - searched) if is_about_rows else frozenset(), searched)

    def rule(self, from_release: bool) -> Rule:
        stated = self.intent.booking or None
        date, time = self._start(SlotType.DATE), self._start(SlotType.TIME)
        counts = [slot for slot in self._asked(SlotType.NUMBER) if cues.is_count(slot)]
        capacity = stated.capacity if stated and stated.capacity is not None else self._stock(date in self.columns)
        takes = stated.takes if stated and stated.takes else self._takes(counts, capacity)
        groups = [slot.name for slot in counts if cues.counts_an_age_group(slot)]
        also_takes = tuple(name for name in groups if name != takes and takes in groups)
        counted = {takes, *(slot.name for slot in counts)}
        asked = [name for name in self.intent.parameters if not self.schema.slot[name].trusted]
        matched = tuple(name for name in asked if name in self.searched and name not in {*counted, capacity})
        if isinstance(capacity, str) and capacity not in self.columns:
            capacity = None
        elif capacity is None and {date, time} <= self.columns and matched and not (counts or takes or from_release):
            capacity = 1

        per = [name for name in matched if self.types[name] not in _NEVER_IDENTIFY]
        period = self._period(date, time)
        # What is bought is gone for good, whichever day it is delivered on.
        bought = cues.booking_verb(self.intent) in cues.BUYS
        for_good = bought and not period and isinstance(capacity, str) and not self._is_places(capacity)
        per += [name for name in (date, time) if name and (name in self.columns or not for_good)]
        per = list(stated.per) if stated and stated.per is not None else per
        owners = [name for name in self.columns if self.schema.slot[name].trusted]
        per += sorted(owners) if not (stated and stated.per is not None) else []
        closed = [(name, cues.closing_values(self.schema.slot[name])) for name in sorted(self.columns)]
        return Rule(
            per=tuple(dict.fromkeys(per)),
            capacity=capacity,
            takes=takes,
            also_takes=also_takes,
            matched=matched,
            columns=self.columns.intersection((*per, *matched, date, time)),
            at_least=tuple(slot.name for slot in counts if slot.name in self.searched and slot.name != capacity),
            date=date,
            time=time,
            period=period,
            # Children may pay less.
            price=None if also_takes else self._price(takes, period),
            closed_by=tuple((name, values) for name, values in closed if values and self.types[name] is SlotType.TEXT),
        )

    def _asked(self, kind: SlotType) -> list[Slot]:
        return [self.schema.slot[name] for name in self.intent.parameters if self.types[name] is kind]

    def _unasked_columns(self, *kinds: SlotType) -> list[Slot]:
        unasked = self.columns.difference(self.intent.parameters)
        return [slot for slot in self.schema.slots if slot.name in unasked and self.types[slot.name] in kinds]

    def _times(self, kind: SlotType) -> list[str]:
        return [slot.name for slot in self._asked(kind) if cues.is_when(slot, True)]

    def _start(self, kind: SlotType) -> str | None:
        asked = self._times(kind)
        asked = list(start_and_end(self.schema, asked) or sorted(asked, key=lambda name: name not in self.columns))
        unasked = (slot.name for slot in self._unasked_columns(kind) if cues.is_when(slot, False))
        return next(iter((*asked, *unasked)), None)

    def _period(self, date: str | None, time: str | None) -> Period | None:
        def end(kind: SlotType) -> str | None:
            ends = start_and_end(self.schema, self._times(kind))
            return ends[1] if ends and ends[1] not in self.columns else None

        period = Period(end(SlotType.DATE), end(SlotType.TIME))
        for slot in () if period.slots else self._asked(SlotType.NUMBER):
            minutes = cues.unit_minutes(slot)
            if minutes and slot.name not in self.columns and (time or minutes >= DAY_MINUTES):
                period = Period(length=slot.name, unit_minutes=minutes)
        # A timetable's row is one journey, and the day of the way back is no end of a stay.
        is_timetable = period.in_days and {date, time} <= self.columns
        return period if date and period.slots and not is_timetable else None

    def _stock(self, is_dated: bool) -> str | None:
        numbers = [slot for slot in self.schema.slots if slot.name in self.columns]
        numbers = [slot for slot in numbers if self.types[slot.name] is SlotType.NUMBER]
        # Personal rows are a history, whose quantity is what somebody once had.
        is_history = any(self.schema.slot[name].trusted for name in self.columns)
        left = [slot for slot in numbers if cues.counts_what_is_left(slot, is_dated)]
        left = [slot for slot in left if not is_history or slot.name not in self.intent.parameters]
        left.sort(key=lambda slot: not (cues.is_stock(slot) or cues.named(slot) & {"left", "remaining", "available"}))
        return left[0].name if left else None

    def _is_places(self, column: str) -> bool:
        return bool(cues.named(self.schema.slot[column]) & {"seat", "place", "space", "spot", "ticket"})

    def _takes(self, counts: list[Slot], capacity: float | str | None) -> str | None:
        column = self.schema.slot[capacity] if isinstance(capacity, str) else None
        if column and cues.counts_units(column):
            counts = [slot for slot in counts if not cues.counts_people(slot)]
        alike = cues.named(column) if column else frozenset()
        best = min(counts, key=lambda slot: (not cues.named(slot) & alike, cues.counts_people(slot)), default=None)
        return best.name if best else None

    def _price(self, takes: str | None, period: Period | None) -> Price | None:
        """None where the total would be a guess."""
        prices = [slot for slot in self._unasked_columns(SlotType.AMOUNT, SlotType.NUMBER) if cues.is_price(slot)]
        if len(prices) != 1 or prices[0].name not in self.searched:
            return None
        minutes, each_pays = cues.priced_per(prices[0])
        if period and not minutes and period.in_days and self._start(SlotType.DATE) in self.columns:
            minutes, each_pays = DAY_MINUTES, False
        if bool(minutes) != bool(period) and (minutes or (period and period.in_days)):
            return None
        by_count = takes is not None and (each_pays or not cues.counts_people(self.schema.slot[takes]))
        return Price(prices[0].name, by_count, minutes)
