"""Rules that overrule the tracker's spans with what the grammar and the rows find in the text."""

from dataclasses import replace

from app.dialog.commands import Remove, Set
from app.language.analysis import overlaps
from app.language.phrases import Cue
from app.language.values import TEXT_TYPES, range_slots
from app.language.values.words import FUNCTION_WORDS, words
from app.understanding.draft import MOMENTS, Draft
from cache_store.schema import SlotType
from models.tracker.features import fits


def snapped(draft: Draft, sets: list[Set]) -> list[Set]:
    """A span that cuts a known name short, or runs on past a value, becomes that name or value."""
    return [_snapped(draft, command) for command in sets]


def _snapped(draft: Draft, command: Set) -> Set:
    text, kind = draft.said.text, draft.live.types[command.slot]
    if command.span is None or text[slice(*command.span)] != command.value:
        return command
    (start, end), touched = command.span, [m for m in draft.mentions if overlaps(command.span, (m.start, m.end))]
    if kind in TEXT_TYPES:
        named = (m for m in touched if command.slot in m.slots and command.slot in draft.live.checked)
        found = [m for m in named if _is_loose(f"{text[start : m.start]} {text[m.end : end]}")]
    else:
        found = [m for m in touched if m.type == kind] or [m for m in touched if fits(m.type, kind)]
        # The resolver reads on by itself: "7 in the evening", "2 adults and 3 children".
        found = [] if (len(touched) == 1 if kind in MOMENTS else len(found) > 1) else found
    return draft.at(command, found[0]) if found else command


def _is_loose(leftover: str) -> bool:
    """Whether what a span holds besides a name is plainly not part of a longer name."""
    return not leftover.strip() or bool(FUNCTION_WORDS.intersection(words(leftover)) - {"and", "of", "on"})


def rehomed(draft: Draft, sets: list[Set]) -> list[Set]:
    """A town, given when a hotel's name was asked for, is still a town. A name on the staff is not the customer's."""
    homes = [_homes(draft, command) for command in sets]
    return [replace(one, slot=own[0]) if len(own) == 1 else one for one, own in zip(sets, homes, strict=True)]


def _homes(draft: Draft, command: Set) -> list[str]:
    live, said, slot, span = draft.live, str(command.value), command.slot, command.span
    if span is None or live.names.match(slot, said):
        return []
    listed = live.checked & live.schema.settable
    if live.schema.slot[slot].is_categorical and slot not in live.weekdays:
        kinds = [found.type for found in draft.mentions if (found.start, found.end) == span and found.type in MOMENTS]
        if typed := draft.slots_of(*kinds):
            return typed
    if slot in live.checked:
        return [name for name in listed if live.names.match(name, said, loose=False)]
    if live.types[slot] is not SlotType.PERSON or draft.asked == slot or draft.said.introduces(span):
        return []
    return [name for name in listed if live.types[name] is SlotType.PERSON and live.names.match(name, said)]


def ranges(draft: Draft, sets: list[Set]) -> list[Set]:
    """ "From 2 to 3pm" gives both ends, in that order, unless it moves one of them from the first to the second."""
    for kind in MOMENTS:
        slots = range_slots(draft.live, draft.intent.name, kind)
        ends = slots and draft.said.range_of(kind)
        if slots and ends and not (draft.held.keys() & set(slots) and draft.said.has(Cue.CORRECTION)):
            taken = (ends[0].start, ends[1].end)
            sets = [one for one in sets if one.slot not in slots and not (one.span and overlaps(one.span, taken))]
            sets += [draft.found(slot, end) for slot, end in zip(slots, ends, strict=True)]
    return sets


def weekday(draft: Draft, sets: list[Set]) -> list[Set]:
    """The tracker picks among a list of weekdays, and cannot know which of them "tomorrow" is."""
    slots = [name for name in draft.intent.parameters if name in draft.live.weekdays]
    days = [found for found in draft.mentions if found.type is SlotType.DATE]
    if len(slots) != 1 or len(days) != 1 or draft.slots_of(SlotType.DATE):
        return sets
    kind = Remove if draft.said.is_ruled_out(days[0].start) else Set
    return [*(one for one in sets if one.slot not in slots), draft.found(slots[0], days[0], kind)]


RULES = (snapped, rehomed, ranges, weekday)
