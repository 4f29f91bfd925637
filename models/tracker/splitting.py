"""Long messages and large schemas are read in several passes, each of a size that training has seen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import TypeVar

from cache_store.schema import Intent, Slot
from models.tracker.wordpieces import Wordpieces
from models.types import Reading, TrackerInput, UserAct

WINDOW_PIECES = 80
SLOTS_PER_PASS = 20
INTENTS_PER_PASS = 8

T = TypeVar("T")


def _even_groups(items: Sequence[T], most: int) -> list[Sequence[T]]:
    count = max(1, -(-len(items) // most))
    return [items[len(items) * i // count : len(items) * (i + 1) // count] for i in range(count)]


def schema_parts(turn: TrackerInput) -> list[tuple[Sequence[Intent], Sequence[Slot]]]:
    service = turn.service
    slots = [slot for slot in service.slots if not slot.trusted]
    if job := service.intent.get(turn.job or ""):
        slots = [slot for slot in slots if slot.name in (*job.parameters, *job.result_slots)]
    elif len(slots) > SLOTS_PER_PASS:
        # Slots of one intent compete for the same words, so they stay together.
        intents = sorted(service.intents, key=lambda intent: intent.name != turn.intent)
        order = dict.fromkeys([*(name for intent in intents for name in intent.parameters), *service.slot])
        slots = [service.slot[name] for name in order if not service.slot[name].trusted]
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


def merge(readings: Sequence[tuple[int, Reading]]) -> Reading:
    """One reading from those of a text's windows. A later value replaces an earlier one."""
    if len(readings) == 1:
        return readings[0][1]
    lead = max((reading for _, reading in readings), key=lambda r: r.focus + r.acts[UserAct.INFORM_INTENT])
    related = [(start, reading) for start, reading in readings if reading.involved >= 0.5 or reading is lead]
    updates = {
        update.slot: replace(update, span=update.span and (update.span[0] + start, update.span[1] + start))
        for start, reading in related
        for update in reading.updates
    }
    return replace(
        lead,
        acts={act: max(reading.acts[act] for _, reading in related) for act in UserAct},
        updates=tuple(updates.values()),
        requested=tuple(dict.fromkeys(name for _, reading in related for name in reading.requested)),
    )
