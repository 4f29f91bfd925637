"""A service's schema together with what its rows tell about each slot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from app.dialog.values.inference import infer_type
from app.dialog.values.lexicon import Lexicon
from app.dialog.values.mentions import find_mentions
from cache_store.schema import DONTCARE, Service, SlotType
from models.types import Mention

NAME_TYPES = (SlotType.TEXT, SlotType.CODE)


@dataclass(frozen=True)
class LiveService:
    schema: Service
    types: Mapping[str, SlotType]
    columns: frozenset[str]
    """The slots that have a column in the rows."""
    names: Lexicon
    checked: frozenset[str]
    """The text and code slots that have rows and that a search returns. Only these are matched loosely."""
    hours: Mapping[str, frozenset[int]] = field(default_factory=dict)
    """For each time slot, the hours of the day in its rows."""

    @classmethod
    def build(cls, schema: Service, distinct: Mapping[str, Sequence[str]] | None = None) -> Self:
        """`distinct` holds each column's distinct values, in row order."""
        rows = {name: values for name, values in (distinct or {}).items() if name in schema.slot}
        types = {slot.name: infer_type(slot, rows.get(slot.name, ())) for slot in schema.slots}
        returned = {name for intent in schema.intents if not intent.is_transactional for name in intent.result_slots}
        checked = frozenset(name for name in returned if rows.get(name) and types[name] in NAME_TYPES)
        names: dict[str, Sequence[str]] = {}
        for slot in schema.slots:
            if not slot.enabled or slot.trusted or slot.is_boolean or types[slot.name] not in NAME_TYPES:
                continue
            if slot.is_categorical and slot.possible_values:
                names[slot.name] = [value for value in slot.possible_values if value != DONTCARE]
            else:
                names[slot.name] = rows.get(slot.name, ())
        synonyms = {slot.name: slot.synonyms for slot in schema.slots if slot.synonyms and slot.enabled}
        codes = [name for name, kind in types.items() if kind is SlotType.CODE]
        return cls(schema, types, frozenset(rows), Lexicon(names, synonyms, codes), checked)

    @property
    def name(self) -> str:
        return self.schema.service_name

    def mentions(self, text: str) -> tuple[Mention, ...]:
        """Typed values and known names by position. A name may overlap a typed value, as in "Pier 39"."""
        names = self.names.find(text)
        named = {(name.start, name.end, name.type) for name in names}
        typed = [found for found in find_mentions(text) if (found.start, found.end, found.type) not in named]
        return tuple(sorted((*names, *typed), key=lambda found: (found.start, found.end)))
