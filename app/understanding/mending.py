"""Rules that overrule the tracker's spans with what the grammar and the rows find in the text."""

from dataclasses import replace

from app.dialog.commands import Remove, Set
from app.language.analysis import overlaps
from app.language.phrases import ASKING, CORRECTING, Cue
from app.language.values import TEXT_TYPES, range_slots
from app.language.values.naming import things
from app.language.values.words import FUNCTION_WORDS, slot_words, words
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


def counted(draft: Draft, sets: list[Set]) -> list[Set]:
    """Of several counts, each number goes to the one that the word after it names: "3 kids and 1 adult"."""
    counts = (draft.live.schema.slot[name] for name in draft.slots_of(SlotType.NUMBER))
    nouns = {slot.name: things(slot_words(slot, described=False)) for slot in counts}
    moved = []
    for command in sets:
        following = words(draft.said.text[command.span[1] :][:20])[:1] if command.span and command.slot in nouns else []
        owners = [name for name, own in nouns.items() if own & things(following)]
        moved.append(replace(command, slot=owners[0]) if len(owners) == 1 else command)
    return moved if len({one.slot for one in moved}) == len({one.slot for one in sets}) else sets


def outright(draft: Draft, sets: list[Set]) -> list[Set]:
    """A slot that a search does not take narrows it only by a name that was said, and not by a likeness."""

    def is_said(command: Set) -> bool:
        if command.span is None or command.slot not in draft.live.checked or command.slot in draft.intent.parameters:
            return True
        length, names = (
            len(draft.said.only(command.span).words),
            draft.live.names.match(command.slot, str(command.value)),
        )
        return all(length * 2 >= len(words(name)) for name in names) and draft.is_distinctive(command.span)

    return list(filter(is_said, sets))


def whole_descriptions(draft: Draft, sets: list[Set]) -> list[Set]:
    """A description runs to the ends of its clauses, short of another value or the words that ask for the job."""
    prose = set(draft.slots_of(SlotType.PROSE)) - draft.live.checked
    return [_whole_description(draft, one, sets) if one.slot in prose else one for one in sets]


def _whole_description(draft: Draft, command: Set, sets: list[Set]) -> Set:
    said, span = draft.said, command.span
    if span is None or said.is_quoted(span):
        return command
    clauses = [clause for clause in said.clauses if overlaps(clause, span)] or [span]
    others = [one.span for one in sets if one.span and one is not command]
    start = min(span[0], max([clauses[0][0], said.core[0], *(end for _, end in others if end <= span[0])]))
    end = max(span[1], min(clauses[-1][1], said.core[1]))
    if said.only((start, span[0])).content & (draft.vocabulary | ASKING | CORRECTING):
        start = span[0]
    if any(span[1] <= begin < end for begin, _ in others):
        end = span[1]
    start = end - len(said.text[start:end].lstrip())
    return replace(command, value=said.text[start:end], span=(start, end))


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


RULES = (snapped, rehomed, counted, outright, whole_descriptions, ranges, weekday)
