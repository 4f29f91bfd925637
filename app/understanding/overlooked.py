"""Rules that take up values which the tracker passed over."""

from collections.abc import Iterator

from app.dialog.commands import Remove, Set
from app.language.analysis import overlaps
from app.understanding.draft import MOMENTS, Draft
from cache_store.schema import SlotType
from models.tracker.features import fits
from models.types import Mention, UserAct


def _free(draft: Draft, sets: list[Set]) -> Iterator[Mention]:
    return (m for m in draft.mentions if not any(one.span and overlaps((m.start, m.end), one.span) for one in sets))


def _by_taker(draft: Draft, found: list[tuple[list[str], Mention]]) -> list[Set]:
    """A value counts if it fits only one slot, and is the only one that does."""
    single = [(slots[0], mention) for slots, mention in found if len(slots) == 1]
    return [draft.found(slot, mention) for slot, mention in single if sum(other == slot for other, _ in single) == 1]


def narrowing(draft: Draft, sets: list[Set]) -> list[Set]:
    """A name that the rows hold, or a day, narrows a search or is ruled out of it."""
    live, said, intent, given = draft.live, draft.said, draft.intent, {one.slot for one in sets}
    titles = [name for name in intent.result_slots if name in live.checked and name not in intent.parameters]
    found, named = list[tuple[list[str], Mention]](), list[Set]()
    for mention in _free(draft, sets) if live.profile.is_catalogue(intent) else ():
        is_moment = mention.type in MOMENTS and not intent.required_slots
        slots = [name for name in intent.parameters if name in mention.slots] or draft.slots_of(
            mention.type
        ) * is_moment
        own = [name for name in titles if name in mention.slots and draft.is_distinctive((mention.start, mention.end))]
        if said.is_ruled_out(mention.start):
            named += [draft.found(name, mention, Remove) for name in slots or own if len(slots or own) == 1]
        elif not said.is_negated(mention.start) and slots and said.is_short:
            found.append(([name for name in slots if name not in given], mention))
        elif not said.is_negated(mention.start) and not slots and len(own) == 1 and own[0] not in given:
            named.append(draft.found(own[0], mention))
    return named + _by_taker(draft, found)


def gaps(draft: Draft, sets: list[Set]) -> list[Set]:
    """A short message that gives nothing else must be about its one value. A longer one may only fill a gap."""
    said, match, given = draft.said, draft.match, {one.slot for one in sets}
    is_only_a_name = any(found.slots and (found.start, found.end) == said.core for found in draft.mentions)
    gives = match.has(UserAct.INFORM) or is_only_a_name or any(one.span for one in sets)
    if draft.intent.item_slots or not gives or match.reading.requested:
        return []
    is_all = not given and said.is_short
    open_slots = [name for name in draft.intent.parameters if name not in given]
    free = (mention for mention in _free(draft, sets) if not said.is_negated(mention.start))
    found = _by_taker(draft, [([n for n in open_slots if _takes(draft, n, m, is_all)], m) for m in free])
    needed = {*draft.intent.required_slots, *(draft.live.checked if draft.intent.name in draft.live.bookings else ())}
    return [one for one in found if is_all or one.slot in needed - draft.held.keys()]


def _takes(draft: Draft, slot: str, mention: Mention, is_all: bool) -> bool:
    if mention.slots:
        return slot in mention.slots
    if mention.type == SlotType.NUMBER:
        return is_all and fits(mention.type, draft.live.types[slot])
    return mention.type == draft.live.types[slot]


RULES = (narrowing, gaps)
