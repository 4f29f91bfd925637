"""A service's schema together with what its rows tell about each slot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from app.dialog.world import Profile
from app.language.values.booking_rules import booking_aliases, booking_rules
from app.language.values.context import Span
from app.language.values.descriptions import distinct_tags
from app.language.values.inference import infer_type
from app.language.values.lexicon import Lexicon
from app.language.values.measures import find_measures
from app.language.values.mentions import find_mentions, mentions_at
from app.language.values.parties import counts_everyone, find_parties
from app.language.values.presentation import position
from app.language.values.sensitivity import is_sensitive
from app.language.values.spelling import normalised
from app.language.values.text_types import TEXT_TYPES
from app.language.values.times import HOUR
from app.language.values.traits import profile_of
from app.language.values.unit_inference import infer_unit
from app.language.values.units import unit_named
from app.language.values.vocabulary import Vocabulary
from app.language.values.weekdays import weekday_names
from cache_store.booking_rule import Rule
from cache_store.schema import DONTCARE, Service, SlotType
from models.types import Mention

NAME_TYPES = (SlotType.TEXT, SlotType.PERSON, SlotType.ADDRESS, SlotType.CODE)


def spelling_key(kind: SlotType, value: str) -> str:
    """What two spellings of one value share."""
    if kind is SlotType.PHONE:
        return "".join(filter(str.isdigit, value))
    at = position(kind, value)
    return value.casefold() if at is None else str(at)


def _is_padded(number: str) -> bool:
    """A rating of 4.2 has to find the rows that say 4.20."""
    return "." in number and number.endswith("0")


def _sought_prose(schema: Service, types: Mapping[str, SlotType]) -> set[str]:
    """Prose that only searches take has to find a row, so it is matched as a name is."""
    searched = {name for intent in schema.intents if not intent.is_transactional for name in intent.parameters}
    written = {name for intent in schema.intents if intent.is_transactional for name in intent.parameters}
    return {name for name in searched - written if types[name] is SlotType.PROSE}


@dataclass(frozen=True)
class LiveService:
    schema: Service
    types: Mapping[str, SlotType]
    columns: frozenset[str]
    """The slots that have a column in the rows."""
    names: Lexicon
    checked: frozenset[str]
    """The text and code slots that have rows and that a search returns. Only these are matched loosely."""
    hours: Mapping[str, range] = field(default_factory=dict)
    """For each time slot, the minutes of the day that its rows or categories span."""
    spellings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """How rows and categories spell values that are not names, by slot and `spelling_key`."""
    distinct: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)
    """Each column's distinct values, in row order."""
    sensitive: frozenset[str] = frozenset()
    """The slots whose values are masked, declared or inferred."""
    units: Mapping[str, str] = field(default_factory=dict)
    """The unit of each number or amount that has one, declared or inferred."""
    vocabulary: Vocabulary = field(default_factory=Vocabulary, repr=False)
    rules: Mapping[str, Rule] = field(default_factory=dict, repr=False)
    """Of every booking intent, also one that is switched off: its bookings still count."""

    @classmethod
    def build(
        cls, schema: Service, distinct: Mapping[str, Sequence[str]] | None = None, earlier: "LiveService | None" = None
    ) -> Self:
        """`earlier` is the service before an edit, whose index of names is used as far as it still holds."""
        rows = {name: values for name, values in (distinct or {}).items() if name in schema.slot}
        types = {slot.name: infer_type(slot, rows.get(slot.name, ())) for slot in schema.slots}
        returned = {name for intent in schema.intents if not intent.is_transactional for name in intent.result_slots}
        sensitive = frozenset(slot.name for slot in schema.slots if is_sensitive(slot, schema))
        units = {slot.name: unit for slot in schema.slots if (unit := infer_unit(slot, types[slot.name], schema, rows))}
        named = {name for name, kind in types.items() if kind in NAME_TYPES} | _sought_prose(schema, types)
        checked = frozenset(name for name in returned & named if rows.get(name))
        vocabulary = Vocabulary.of(schema, types, rows, earlier.vocabulary if earlier else None)
        names, hours, spellings = {}, {}, {}
        for slot in schema.slots:
            kind, is_closed = types[slot.name], slot.is_categorical and slot.possible_values
            values = (
                [value for value in slot.possible_values if value != DONTCARE] if is_closed else rows.get(slot.name)
            )
            if not values or not slot.enabled or slot.trusted or slot.is_boolean:
                continue
            if slot.name in named or (is_closed and kind in TEXT_TYPES):
                names[slot.name] = distinct_tags(values) if slot.name in vocabulary.columns.tagged else values
            elif is_closed or kind in (SlotType.EMAIL, SlotType.PHONE):
                spellings[slot.name] = {spelling_key(kind, value): value for value in reversed(values)}
            elif kind is SlotType.NUMBER:
                spellings[slot.name] = {spelling_key(kind, value): value for value in values if _is_padded(value)}
            if kind is SlotType.TIME and (
                minutes := [at for value in values if (at := position(kind, value)) is not None]
            ):
                hours[slot.name] = range(int(min(minutes)) - HOUR, int(max(minutes)) + HOUR + 1)
        synonyms = {slot.name: slot.synonyms for slot in schema.slots if slot.synonyms and slot.enabled}
        codes = [name for name, kind in types.items() if kind is SlotType.CODE or name in sensitive]
        lexicon = Lexicon(names, synonyms, codes, earlier.names if earlier else None)
        return cls(
            schema,
            types,
            frozenset(rows),
            lexicon,
            checked,
            hours,
            spellings,
            rows,
            sensitive,
            units,
            vocabulary,
            booking_rules(schema, types, rows),
        )

    @cached_property
    def bookings(self) -> Mapping[str, Rule]:
        """The intents in service that book."""
        return {name: rule for name, rule in self.rules.items() if name in self.schema.intent}

    @cached_property
    def booking_aliases(self) -> Mapping[str, str]:
        """The service's own intents for what can be done with a booking, each with its name such as `Book.cancel`."""
        return booking_aliases(self.schema, self.bookings, self.columns)

    @cached_property
    def profile(self) -> Profile:
        return replace(
            profile_of(self.schema, self.types, self.columns, self.checked, self.sensitive),
            bookings=frozenset(self.bookings),
        )

    @property
    def name(self) -> str:
        return self.schema.service_name

    @cached_property
    def weekdays(self) -> Mapping[str, Sequence[str]]:
        """For each slot that holds a day of the week, how it spells Monday to Sunday."""
        slots = (slot for slot in self.schema.slots if self.types[slot.name] is SlotType.TEXT)
        spelled = {s.name: weekday_names(s, s.possible_values or self.distinct.get(s.name, ())) for s in slots}
        return {name: days for name, days in spelled.items() if days}

    def mentions(self, text: str) -> tuple[Mention, ...]:
        """Typed values and known names by position. A name may overlap a typed value, as in "Pier 39"."""
        names = self.names.find(text)
        named = {(name.start, name.end, name.type) for name in names}
        typed = [found for found in self._typed(text) if (found.start, found.end, found.type) not in named]
        return tuple(sorted((*names, *typed), key=lambda found: (found.start, found.end)))

    def _typed(self, text: str) -> Sequence[Mention]:
        """ "Me and my wife" and "half an hour" are numbers, where a slot would take them as one."""
        said, spans = normalised(text), list[Span]()
        numbers = [self.schema.slot[name] for name in self.schema.settable if self.types[name] is SlotType.NUMBER]
        if any(counts_everyone(slot, self.schema) for slot in numbers):
            spans += [(party.start, party.end) for party in find_parties(said) if party.sizes]
        units = (unit_named(self.units[slot.name], is_money=False) for slot in numbers if slot.name in self.units)
        if scales := {scale for unit in units for scale in unit.scales}:
            measures = (found for found in find_measures(said) if found.unit.scales & scales)
            spans += [(m.start, m.end) for m in measures if len(mentions_at(text, (m.start - 2, m.end))) != 1]
        typed = set(find_mentions(text))
        for span in spans:
            if all(found.type is SlotType.NUMBER and found in typed for found in mentions_at(text, span)):
                typed.difference_update(mentions_at(text, span))
                typed.add(Mention(*span, SlotType.NUMBER))
        return list(typed)
