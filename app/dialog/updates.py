"""The values that a turn proposes, made canonical or turned down."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.dialog.ports import Message
from app.dialog.state import Frame
from app.dialog.values import LiveService, Resolution, ordinal, resolve
from app.dialog.values.words import identifier_words, words
from cache_store.schema import DONTCARE, Intent, SlotType
from models.tracker.features import fits
from models.types import Act, ActKind, Source, Update

MAX_VALUE_CHARS = 300
_ENDING = frozenset(
    {"out", "checkout", "end", "ending", "return", "inbound", "dropoff", "until", "to", "last", "finish"}
)
_HALF_OF_DAY = (re.compile(r"\b(?:a ?m|morning)\b"), re.compile(r"\b(?:p ?m|afternoon|evening|night|tonight)\b"))


@dataclass(slots=True)
class Changes:
    values: dict[str, str] = field(default_factory=dict)
    """What the user set. It may repeat what was there."""
    accepted: list[str] = field(default_factory=list)
    """Slots for which the user took the assistant's value."""
    cleared: list[str] = field(default_factory=list)
    problems: list[Act] = field(default_factory=list)

    def alters(self, frame: Frame) -> bool:
        differs = any(frame.slots.get(slot) != value for slot, value in self.values.items())
        return differs or bool(self.problems) or any(slot in frame.slots for slot in self.cleared)


def is_catalogue(intent: Intent, live: LiveService) -> bool:
    """Whether it searches among things to choose from, as opposed to fetching one record by its key."""
    keys = (SlotType.CODE, SlotType.EMAIL, SlotType.PHONE)
    return not intent.is_transactional and not any(live.types[name] in keys for name in intent.required_slots)


def must_exist(live: LiveService, slot: str) -> bool:
    """Whether a transaction needs the slot's value to be in the rows. A record's old address binds no new one."""
    listed = any(slot in intent.result_slots for intent in live.schema.intents if is_catalogue(intent, live))
    return slot in live.checked and (listed or live.types[slot] == SlotType.CODE)


def resolve_updates(
    live: LiveService, frame: Frame, intent: Intent, updates: Sequence[Update], message: Message
) -> Changes:
    changes = Changes()
    # The start of a range comes first, since its end is read from there.
    for update in sorted(updates, key=lambda update: is_ending(update.slot)):
        slot = update.slot
        if slot not in live.schema.settable:
            continue
        if update.source == Source.SYSTEM:
            changes.accepted.append(slot)
        elif update.source == Source.CLEARED:
            changes.cleared.append(slot)
        elif update.source == Source.DONTCARE:
            changes.values[slot] = DONTCARE
        else:
            known = frame.slots | changes.values
            _record(changes, live, intent, update, _resolve(live, intent, known, update, message))
    return changes


def _record(changes: Changes, live: LiveService, intent: Intent, update: Update, found: Resolution) -> None:
    slot = update.slot
    is_lacking = found.problem == "unknown_name" and intent.is_transactional and must_exist(live, slot)
    if found.value is not None and not is_lacking and len(found.value) <= MAX_VALUE_CHARS:
        changes.values[slot] = found.value
    elif update.source == Source.CARRIED:
        return  # The user never said it, so there is nothing to complain of.
    elif found.problem == "ambiguous":
        changes.problems.append(Act(ActKind.CLARIFY_VALUE, slot, found.options))
    else:
        kind = ActKind.UNKNOWN_NAME if is_lacking else ActKind.INVALID_VALUE
        changes.problems.append(Act(kind, slot, (update.value[:MAX_VALUE_CHARS],)))


def is_ending(slot: str) -> bool:
    parts = identifier_words(slot)
    return bool(_ENDING.intersection(parts)) or parts[:2] == ["drop", "off"]


def _resolve(live: LiveService, intent: Intent, known: dict[str, str], update: Update, message: Message) -> Resolution:
    slot, slot_type = update.slot, live.types[update.slot]
    if update.span is None:
        return resolve(live, slot, update.value, now=message.now)
    starts = (name for name in intent.parameters if live.types[name] == slot_type and not is_ending(name))
    after = next((known[name] for name in starts if name in known), None) if is_ending(slot) else None

    def read(start: int, end: int) -> Resolution:
        text, near = message.text, known.get(slot)
        return resolve(
            live, slot, text[start:end], now=message.now, text=text, span=(start, end), after=after, near=near
        )

    found = read(*update.span)
    if found.problem not in ("invalid", "unknown_name"):
        return found
    # A span that cuts a candidate short, or takes in a word too many, snaps to the one candidate that it touches.
    start, end = update.span
    touched = [m for m in live.mentions(message.text) if m.start < end and start < m.end]
    named = [m for m in touched if slot in m.slots and m.start <= start and end <= m.end]
    typed = [m for m in touched if not m.slots and fits(m.type, slot_type)]
    candidates = named or (typed if len(touched) == 1 else [])
    return read(candidates[0].start, candidates[0].end) if len(candidates) == 1 else found


def direct_answer(live: LiveService, last_acts: Sequence[Act], message: Message) -> Update | None:
    """A message that is nothing but a value for the slot just asked about, such as a suggestion that was clicked."""
    question = next((a for a in last_acts if a.kind in (ActKind.REQUEST, ActKind.CLARIFY_VALUE)), None)
    if question is None or question.slot not in live.schema.settable:
        return None
    slot, text = question.slot, message.text
    if question.kind == ActKind.CLARIFY_VALUE and (option := _option(live, question, text)):
        return Update(slot, Source.CATEGORY, option)
    start, end = len(text) - len(text.lstrip()), len(text.rstrip(" .!\n"))
    slot_type, is_listed = live.types[slot], live.schema.slot[slot].is_boolean
    is_whole = any(
        (m.start, m.end) == (start, end) and (slot in m.slots or (not m.slots and fits(m.type, slot_type)))
        for m in live.mentions(text)
    )
    is_hour = slot_type == SlotType.TIME and text[start:end].isdigit()
    if is_whole or is_hour or (is_listed and resolve(live, slot, text, now=message.now).value):
        return Update(slot, Source.SPAN, text[start:end], (start, end))
    return None


def _option(live: LiveService, question: Act, text: str) -> str | None:
    options, said = question.values, " ".join(words(text))
    if live.types[question.slot] == SlotType.TIME and not any(map(str.isdigit, said)):
        halves = [is_pm for is_pm, pattern in enumerate(_HALF_OF_DAY) if pattern.search(said)]
        if len(halves) == 1:
            return next((option for option in options if (option >= "12:00") == halves[0]), None)
    position = ordinal(text)
    return options[position] if position is not None and -len(options) <= position < len(options) else None
