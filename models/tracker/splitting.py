"""Long messages and large schemas are read in several passes, each of a size that training has seen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import TypeVar

from cache_store.schema import Intent, Slot, SlotType
from models.tracker.wordpieces import Wordpieces
from models.types import Reading, TrackerInput, Update, UserAct

WINDOW_PIECES = 80
SLOTS_PER_PASS = 20
INTENTS_PER_PASS = 8

T = TypeVar("T")


def _even_groups(items: Sequence[T], most: int) -> list[Sequence[T]]:
    count = max(1, -(-len(items) // most))
    return [items[len(items) * i // count : len(items) * (i + 1) // count] for i in range(count)]


def slots_read(turn: TrackerInput) -> list[Slot]:
    job = turn.service.intent.get(turn.job or "")
    names = {*job.parameters, *job.result_slots} if job else turn.service.slot
    return [slot for slot in turn.service.slots if slot.name in names and not slot.trusted]


def schema_parts(turn: TrackerInput) -> list[tuple[Sequence[Intent], Sequence[Slot]]]:
    service, slots = turn.service, slots_read(turn)
    if len(slots) > SLOTS_PER_PASS:
        # Slots of one intent compete for the same words, so they stay together.
        intents = sorted(service.intents, key=lambda intent: intent.name != (turn.job or turn.intent))
        order = dict.fromkeys([*(name for intent in intents for name in intent.parameters), *service.slot])
        read = {slot.name for slot in slots}
        slots = [service.slot[name] for name in order if name in read]
    slot_groups, intent_groups = _even_groups(slots, SLOTS_PER_PASS), _even_groups(service.intents, INTENTS_PER_PASS)
    slot_groups += [()] * (len(intent_groups) - len(slot_groups))
    return list(zip(islice(cycle(intent_groups), len(slot_groups)), slot_groups, strict=True))


def windows(turn: TrackerInput, words: Wordpieces) -> list[tuple[int, TrackerInput]]:
    """Parts of the text, cut after a sentence where possible, each with the character at which it starts."""
    offsets = words.text(turn.text).offsets if len(turn.text) > WINDOW_PIECES else []
    if len(offsets) <= WINDOW_PIECES:
        return [(0, turn)]
    cuts, piece = [0], 0
    while len(offsets) - piece > WINDOW_PIECES:
        piece = max(
            range(piece + WINDOW_PIECES // 2, piece + WINDOW_PIECES), key=lambda i: (_gap(turn.text, offsets, i), i)
        )
        cuts.append(offsets[piece][0])
    return [(start, _window(turn, start, end)) for start, end in zip(cuts, [*cuts[1:], len(turn.text)], strict=True)]


def _gap(text: str, offsets: Sequence[tuple[int, int]], piece: int) -> int:
    before_end = offsets[piece - 1][1]
    return (
        0
        if before_end == offsets[piece][0]
        else 1 + (text[before_end - 1] in ",;") + 2 * (text[before_end - 1] in ".!?")
    )


def _window(turn: TrackerInput, start: int, end: int) -> TrackerInput:
    inside = (mention for mention in turn.mentions if start <= mention.start and mention.end <= end)
    mentions = tuple(replace(mention, start=mention.start - start, end=mention.end - start) for mention in inside)
    return replace(turn, text=turn.text[start:end], mentions=mentions)


def merge(turn: TrackerInput, readings: Sequence[tuple[int, Reading]]) -> Reading:
    """One reading from those of a text's windows. A later value wins, but items, lists and prose add up."""
    if len(readings) == 1:
        return readings[0][1]
    lead = max((reading for _, reading in readings), key=lambda r: r.focus + r.acts[UserAct.INFORM_INTENT])
    related = [(start, reading) for start, reading in readings if reading.involved >= 0.5 or reading is lead]
    updates: list[Update] = []
    for start, reading in related:
        first_item = max((update.item + 1 for update in updates if update.item is not None), default=0)
        moved = [_moved(update, start, first_item) for update in reading.updates]
        earlier = {update.slot: update for update in updates}
        moved = [_continued(turn, earlier.get(update.slot), update) for update in moved]
        replaced = {
            u.slot for u in moved if u.item is None and not u.excluded and not turn.service.slot[u.slot].multiple
        }
        updates = [update for update in updates if update.slot not in replaced] + moved
    return replace(
        lead,
        acts={act: max(reading.acts[act] for _, reading in related) for act in UserAct},
        updates=tuple(updates),
        requested=tuple(dict.fromkeys(name for _, reading in related for name in reading.requested)),
    )


def _moved(update: Update, start: int, first_item: int) -> Update:
    span = update.span and (update.span[0] + start, update.span[1] + start)
    return replace(update, span=span, item=None if update.item is None else first_item + update.item)


def _continued(turn: TrackerInput, earlier: Update | None, update: Update) -> Update:
    if not (turn.types[update.slot] == SlotType.PROSE and earlier and earlier.span and update.span):
        return update
    start, end = earlier.span[0], update.span[1]
    return replace(update, value=turn.text[start:end], span=(start, end))
