"""Snaps the tracker's spans to the values that the grammar and the rows find in the text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from app.dialog.state import Frame
from app.language.values import TEXT_TYPES, LiveService
from app.language.values.words import FUNCTION_WORDS, SHORT_TURN_WORDS, name_key, singular, slot_words, words
from cache_store.schema import Intent, Slot, SlotType
from models.tracker.features import fits
from models.tracker.roles import Role, slot_role
from models.types import Mention, Source, Update

Span = tuple[int, int]

_UP_TO = re.compile(r"\s*(?:-|\u2013|to|till?|until|through|thru)\s*(?:the\s+)?", re.IGNORECASE)
_BETWEEN = re.compile(r"\bbetween (?:the )?$", re.IGNORECASE)
_NEGATED = re.compile(r"(?:\b(?:no|not|never|except|but|than|instead of|dont|cant)|n.t)\b[^,.;]*$", re.IGNORECASE)
_LEAD_IN = re.compile(r"\s*(?:(?:ok|okay|anyway|so|um+|uh|er|oh|well|hmm+|sorry|right|it'?s),? +)*", re.IGNORECASE)
_COURTESY = re.compile(r",? (?:please|pls|plz|thanks|thank you|thx)$", re.IGNORECASE)
_PROSE = frozenset({"note", "memo", "message", "text", "description", "reason", "comment", "subject", "instruction"})
_RULED_OUT = re.compile(
    r"(?:(?<!why )\bnot|\b(?:any\w+|all) but|\bexcept|\bother than|n.?t want) (?:in |on |at |the )?$", re.IGNORECASE
)
_HOUSE_NUMBER = re.compile(r"(?<![\w:$.])\d{1,5}[a-z]? $", re.IGNORECASE)
_SAME_NOUN = {"kid": "child", "children": "child", "bedroom": "bed", "bathroom": "bath", "grownup": "adult"}
_CHANGING = re.compile(r"\b(?:chang|mov|switch|push|shift|reschedul)\w*", re.IGNORECASE)


def overlaps(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def answer_span(text: str) -> Span:
    """The message less the words and marks that only ease into it or out of it."""
    lead = _LEAD_IN.match(text)
    start, kept = lead.end() if lead else 0, text.rstrip(" .!\n")
    courtesy = _COURTESY.search(kept[-20:])
    return start, max(start, len(kept) - (len(courtesy[0]) if courtesy else 0))


def is_prose(slot: Slot) -> bool:
    return not slot.is_categorical and not _PROSE.isdisjoint(slot_words(slot))


def range_slots(live: LiveService, intent: Intent, slot_type: SlotType) -> tuple[str, str] | None:
    """The intent's start and end of this type, if it has exactly those two."""
    names = [name for name in intent.parameters if live.types[name] == slot_type]
    ends = [name for name in names if slot_role(name, live.schema.slot[name].description) == Role.END]
    if len(names) != 2 or len(ends) != 1:
        return None
    start, end = next(name for name in names if name != ends[0]), ends[0]
    # A car is picked up and then dropped off, and a dog the other way round. The schema lists them in their order.
    order = list(live.schema.slot)
    is_left_first = "drop" in end.lower() and order.index(end) < order.index(start)
    return (end, start) if is_left_first else (start, end)


def repaired(live: LiveService, intent: Intent, frame: Frame, updates: Sequence[Update], text: str) -> list[Update]:
    if not updates:
        return []
    # An answer to "what is the message?" runs to the end.
    only, whole = updates[0], answer_span(text)
    is_dictated = len(updates) == 1 and only.span and only.span[0] == whole[0] and only.slot not in live.checked
    if is_dictated and any(act.slot == only.slot for act in frame.last_acts) and is_prose(live.schema.slot[only.slot]):
        return [replace(only, value=text[slice(*whole)], span=whole)] if live.types[only.slot] in TEXT_TYPES else [only]
    mentions = live.mentions(text)
    ranges = [
        update
        for kind in (SlotType.DATE, SlotType.TIME)
        for update in _range(live, intent, frame, kind, mentions, text)
    ]
    claimed = [update.span for update in ranges if update.span]
    others = [u for u in updates if u.slot not in {r.slot for r in ranges}]
    others = [u for u in others if not (u.span and any(overlaps(u.span, span) for span in claimed))]
    # Words that name a chosen category are spent, and are no other slot's free text.
    chosen = {update.slot for update in updates if update.source == Source.CATEGORY}
    spent = {(mention.start, mention.end): mention.slots for mention in mentions if chosen & mention.slots}
    others = [u for u in others if u.span not in spent or u.slot in spent[u.span]]
    others = [
        u for u in others if not _is_unwanted(u, mentions, text) and not _is_anothers(live, intent, frame, u, mentions)
    ]
    others = _counted(live, intent, others, text)
    return ranges + [_snapped(live, update, mentions, text) for update in others]


def _is_unwanted(update: Update, mentions: Sequence[Mention], text: str) -> bool:
    starts = [update.span[0]] if update.span else []
    if update.source == Source.CATEGORY:
        starts = [
            m.start
            for m in mentions
            if update.slot in m.slots and name_key(text[m.start : m.end]) == name_key(update.value)
        ]
    return bool(starts) and all(_RULED_OUT.search(text[max(0, start - 30) : start]) for start in starts)


def _is_anothers(live: LiveService, intent: Intent, frame: Frame, update: Update, mentions: Sequence[Mention]) -> bool:
    """A code or an e-mail address is not free text while a slot of its own type is empty."""
    gaps = {live.types[name] for name in intent.required_slots if name not in frame.slots}
    own_type = live.types.get(update.slot)
    kinds = gaps & {SlotType.CODE, SlotType.EMAIL, SlotType.PHONE} if own_type in TEXT_TYPES else set()
    return any((m.start, m.end) == update.span and m.type in kinds and update.slot not in m.slots for m in mentions)


def _counted(live: LiveService, intent: Intent, updates: list[Update], text: str) -> list[Update]:
    """Of several counts, each number goes to the one that the word after it names: "3 kids and 1 adult"."""
    nouns = {
        name: _nouns(slot_words(live.schema.slot[name], described=False))
        for name in intent.parameters
        if live.types[name] == SlotType.NUMBER
    }
    moved = []
    for update in updates:
        following = _nouns(words(text[update.span[1] :][:20])[:1]) if update.span and update.slot in nouns else set()
        owners = [name for name, own in nouns.items() if own & following]
        moved.append(replace(update, slot=owners[0]) if len(owners) == 1 else update)
    return moved if len({update.slot for update in moved}) == len(moved) else updates


def _nouns(some: Iterable[str]) -> set[str]:
    return {_SAME_NOUN.get(word, word) for word in map(singular, some)} - FUNCTION_WORDS


def _range(
    live: LiveService, intent: Intent, frame: Frame, kind: SlotType, mentions: Sequence[Mention], text: str
) -> list[Update]:
    """ "From 2 to 3pm" gives both ends, in that order, unless it moves one of them from the first to the second."""
    slots = range_slots(live, intent, kind)
    if slots is None or (_CHANGING.search(text) and frame.slots.keys() & set(slots)):
        return []
    typed = [mention for mention in mentions if not mention.slots]
    for pair in pairwise(typed):
        first, second = pair
        between = text[first.end : second.start]
        is_joined = _UP_TO.fullmatch(between) or (between.lower() == " and " and _BETWEEN.search(text[: first.start]))
        types = {first.type, second.type}
        is_hours = (
            kind == SlotType.TIME
            and types == {SlotType.NUMBER}
            and not re.match(r" [a-z]+s\b| people", text[second.end :])
        )
        if is_joined and (types - {SlotType.NUMBER} == {kind} or is_hours):
            return [
                Update(slot, Source.SPAN, text[m.start : m.end], (m.start, m.end))
                for slot, m in zip(slots, pair, strict=True)
            ]
    return []


def _snapped(live: LiveService, update: Update, mentions: Sequence[Mention], text: str) -> Update:
    """A span that cuts a known name short, or runs on past a value, becomes that name or value."""
    if update.span is None or update.slot not in live.types:
        return update
    (start, end), slot_type = update.span, live.types[update.slot]
    touched = [mention for mention in mentions if overlaps(update.span, (mention.start, mention.end))]
    slot = live.schema.slot[update.slot]
    if (
        slot_type in TEXT_TYPES
        and "address" in slot_words(slot)
        and (house := _HOUSE_NUMBER.search(text[:start][-12:]))
        and text[start].isalpha()
    ):
        return replace(update, value=text[start - len(house[0]) : end], span=(start - len(house[0]), end))
    if slot_type in TEXT_TYPES:
        found = [
            m for m in touched if update.slot in m.slots and _is_loose(text[start : m.start] + " " + text[m.end : end])
        ]
    else:
        found = [m for m in touched if m.type == slot_type] or [m for m in touched if fits(m.type, slot_type)]
        # Words next to one mention may belong to the value, as in "7 in the evening", and the resolver reads them.
        found = found if len(touched) > 1 or slot_type not in (SlotType.DATE, SlotType.TIME) else []
    if not found or (slot_type in TEXT_TYPES and update.slot not in live.checked):
        return update
    return replace(update, value=text[found[0].start : found[0].end], span=(found[0].start, found[0].end))


def _is_loose(leftover: str) -> bool:
    """Whether what a span holds besides a name is plainly not part of a longer name."""
    return not leftover.strip() or bool(FUNCTION_WORDS.intersection(words(leftover)) - {"and", "of", "on"})


def overlooked(live: LiveService, intent: Intent, frame: Frame, updates: Sequence[Update], text: str) -> list[Update]:
    """Values that the tracker passed over, where a value fits only one of the intent's slots and that slot only it."""
    spans = [update.span for update in updates if update.span]
    given = {update.slot for update in updates if update.source != Source.SYSTEM}
    # A short turn that gives nothing else must be about its one value. A longer one may only fill a gap.
    is_all_there_is = not given and len(words(text)) <= SHORT_TURN_WORDS
    gaps = {name for name in intent.required_slots if name not in frame.slots}
    wanted = (set(intent.parameters) if is_all_there_is else gaps) - given
    found: dict[str, list[Mention]] = {}
    for mention in live.mentions(text):
        takers = [name for name in intent.parameters if _takes(live, name, mention, is_all_there_is)]
        takers = takers if is_all_there_is else [name for name in takers if name not in given]
        is_free = not any(overlaps((mention.start, mention.end), span) for span in spans)
        if is_free and len(takers) == 1 and not _NEGATED.search(text[max(0, mention.start - 40) : mention.start]):
            found.setdefault(takers[0], []).append(mention)
    single = ((name, mentions[0]) for name, mentions in found.items() if name in wanted and len(mentions) == 1)
    return [Update(name, Source.SPAN, text[m.start : m.end], (m.start, m.end)) for name, m in single]


def _takes(live: LiveService, slot: str, mention: Mention, is_all_there_is: bool) -> bool:
    if mention.slots:
        return slot in mention.slots
    if mention.type == SlotType.NUMBER:
        return is_all_there_is and fits(mention.type, live.types[slot])
    return mention.type == live.types[slot]
