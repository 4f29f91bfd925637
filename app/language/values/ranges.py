"""A start and an end slot, and a length that stands for the end."""

from dataclasses import dataclass

from app.language.values.context import Span
from app.language.values.dates import is_days
from app.language.values.grammar import CLAUSE_END, compiled
from app.language.values.measures import Measure, find_measures
from app.language.values.mentions import mentions_at, preceding
from app.language.values.quantities import slot_unit
from app.language.values.range_ends import start_and_end
from app.language.values.service import LiveService
from app.language.values.spelling import normalised
from app.language.values.units import converted
from cache_store.schema import SlotType

_NOT_A_LENGTH_BEHIND = compiled(
    r"\b(?:in|within|by|per|next|last|past|every|another|extra|than|under|over|not|add|back|forward|up|once|twice) $"
)
_NOT_A_LENGTH = compiled(r"\b(?:more|extra|additional|fewer|less|another)\b")
_NOT_A_LENGTH_AHEAD = compiled(
    rf"[\s-](?:ago|old|later|earlier|sooner|longer|shorter|more|less|fewer|early|late|away|before|notice|in advance"
    rf"|after(?={CLAUSE_END}))\b"
)


@dataclass(frozen=True, slots=True)
class Length:
    start_slot: str
    end_slot: str
    span: Span


def range_slots(live: LiveService, intent_name: str, kind: SlotType) -> tuple[str, str] | None:
    """The intent's start and end of this type, if it has exactly those two."""
    names = [name for name in live.schema.intent[intent_name].parameters if live.types[name] is kind]
    return start_and_end(live.schema, names)


def find_length(live: LiveService, intent_name: str, text: str) -> Length | None:
    """ "For 3 nights" or "2 hours", where the intent has an end and no slot for the length itself."""
    text, slots = normalised(text), (live.schema.slot[name] for name in live.schema.intent[intent_name].parameters)
    units = [unit for slot in slots if (unit := slot_unit(live, slot))]
    for measure in find_measures(text):
        kind = SlotType.DATE if is_days(measure) else SlotType.TIME if "time" in measure.unit.scales else None
        has_own_slot = any(converted(measure.number, measure.unit, unit) is not None for unit in units)
        if kind and not has_own_slot and _is_length(text, measure) and (pair := range_slots(live, intent_name, kind)):
            return Length(*pair, (measure.start, measure.end))
    return None


def _is_length(text: str, measure: Measure) -> bool:
    start, end = measure.start, measure.end
    if any(found.type in (SlotType.DATE, SlotType.TIME) for found in mentions_at(text, (start, end))):
        return False
    is_rate = text.startswith(("a ", "an "), start) and mentions_at(text, (start - 2, start - 1), SlotType.AMOUNT)
    is_other = _NOT_A_LENGTH_BEHIND.search(preceding(text, start)) or _NOT_A_LENGTH_AHEAD.match(text, end)
    return not (is_rate or is_other or _NOT_A_LENGTH.search(text, start, end))
