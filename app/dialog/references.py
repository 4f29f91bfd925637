"""Words that point at something outright: a value from another service, or a slot that is being asked about."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, pairwise

from app.dialog.results import next_intent
from app.dialog.state import Frame
from app.language.values import LiveService
from app.language.values.kinds import kinds_of
from app.language.values.words import FUNCTION_WORDS, SHORT_TURN_WORDS, identifier_words, singular, slot_words, words
from cache_store.schema import Intent, SlotType
from models.tracker.roles import Role, slot_role
from models.types import Carried, Reading, Source, Update, UserAct

_SAME = {
    SlotType.DATE: re.compile(r"\b(?:same|that) (?:day|date|night|evening|morning|afternoon)\b", re.IGNORECASE),
    SlotType.TIME: re.compile(r"\b(?:same|that) time\b", re.IGNORECASE),
    SlotType.EMAIL: re.compile(r"\b(?:same|that) e-?mail\b", re.IGNORECASE),
    SlotType.PHONE: re.compile(r"\b(?:same|that) (?:phone|mobile)\b", re.IGNORECASE),
}
_THERE = re.compile(r"(?<!\bis )(?<!\bare )(?<!\bhi )(?<!\bhey )(?<!\bhello )\bthere\b(?!.s| is| are)", re.IGNORECASE)
_LIKELY = 0.1
_NOT_NARROWING = frozenset({"no", "not", "dont", "but", "except", "that", "this", "one", "thanks"})
_ASKS = re.compile(r"\?|^\W*(?:(?:and|ok|so) )?(?:what|who|how|which|where|when|any|is|are|does|do)\b", re.IGNORECASE)


def with_references(
    live: LiveService, frame: Frame, reading: Reading, text: str, carried: Iterable[Carried]
) -> Reading:
    reading = _by_verb(live, reading, text)
    intent = live.schema.intent.get(reading.intent or frame.intent or "")
    if intent is None:
        return reading
    updates, earlier = [_rehomed(live, update) for update in reading.updates], list(carried)
    for slot_type, cue in _SAME.items():
        slots = [name for name in intent.parameters if live.types[name] == slot_type and name in live.schema.settable]
        source = next((value for value in earlier if value.type == slot_type), None)
        if slots and source and cue.search(text) and slots[0] not in {update.slot for update in updates}:
            updates.append(Update(slots[0], Source.CARRIED, source.value))
    updates += (
        _there(live, intent, {*frame.slots, *(update.slot for update in updates)}, earlier)
        if _THERE.search(text)
        else []
    )
    if not reading.requested and (narrowing := _narrowing(live, intent, frame, updates, text)):
        updates = [narrowing]
        reading = replace(reading, acts={**reading.acts, UserAct.INFORM: 1.0, UserAct.SELECT: 0.0})
    named = _named(live, frame, text) if frame.search and not updates and _ASKS.search(text) else []
    acts = {**reading.acts, UserAct.REQUEST: 1.0, UserAct.REQUEST_ALTS: 0.0} if named else reading.acts
    return replace(
        reading, updates=tuple(updates), requested=tuple(dict.fromkeys((*reading.requested, *named))), acts=acts
    )


def _by_verb(live: LiveService, reading: Reading, text: str) -> Reading:
    """Between transactions that the tracker cannot tell apart, the request's own verb decides."""
    likely = [intent for intent in live.schema.intents if reading.intents.get(intent.name, 0.0) >= _LIKELY]
    if len(likely) < 2 or not reading.has(UserAct.INFORM_INTENT) or not all(one.is_transactional for one in likely):
        return reading
    said = set(words(text))
    named = [one for one in likely if said.intersection(identifier_words(one.name)[:1] + words(one.description)[:1])]
    return replace(reading, intents={named[0].name: 1.0}) if len(named) == 1 else reading


def _rehomed(live: LiveService, update: Update) -> Update:
    """A town, given when a hotel's name was asked for, is still a town."""
    if not update.span or update.slot not in live.checked or live.names.match(update.slot, update.value):
        return update
    homes = [name for name in live.checked & live.schema.settable if live.names.match(name, update.value, loose=False)]
    return replace(update, slot=homes[0]) if len(homes) == 1 else update


def _narrowing(live: LiveService, intent: Intent, frame: Frame, updates: list[Update], text: str) -> Update | None:
    """ "A drama, please" narrows a search, although it may also describe the result on offer."""
    said = words(text)
    is_browsing = frame.search and not intent.is_transactional and all(u.source == Source.SYSTEM for u in updates)
    if not is_browsing or len(said) > SHORT_TURN_WORDS or "?" in text or _NOT_NARROWING.intersection(said):
        return None
    sequel = next_intent(live, intent)
    open_slots = set(intent.optional_slots) & live.schema.settable - frame.slots.keys() - set(
        sequel.parameters if sequel else ()
    )
    found = {
        (name, value)
        for phrase in (*said, *map(" ".join, pairwise(said)))
        if not FUNCTION_WORDS.intersection(phrase.split())
        for name in open_slots
        for meant in (phrase, *kinds_of(phrase))
        for value in live.names.match(name, meant, loose=False)
    }
    return next((Update(name, Source.CATEGORY, value) for name, value in found if len(found) == 1), None)


def _there(live: LiveService, intent: Intent, filled: set[str], earlier: list[Carried]) -> list[Update]:
    """The place that was last gone to, for the one required slot whose rows know it."""
    places = [value for value in earlier if value.from_user and slot_role(value.slot, value.description) != Role.START]
    gaps = [name for name in intent.required_slots if name in live.checked and name not in filled]
    gaps = [name for name in gaps if slot_role(name, live.schema.slot[name].description) != Role.START] or gaps
    known = ((name, place) for place in places for name in gaps if live.names.match(name, place.value, loose=False))
    return [Update(name, Source.CARRIED, place.value) for name, place in islice(known, 1)]


def _named(live: LiveService, frame: Frame, text: str) -> list[str]:
    """The slots that only results have, all of whose name is in the text."""
    said = set(map(singular, words(text)))
    if said & {"other", "another", "else", "next", "more", "different", "lower", "higher", "better"}:
        return []
    slots = (live.schema.slot[name] for name in (frame.search.row if frame.search else ()) if name in live.schema.slot)
    names = {slot.name: slot_words(slot, described=False) - FUNCTION_WORDS for slot in slots}
    return [name for name, parts in names.items() if parts and parts <= said and name not in live.schema.settable]
