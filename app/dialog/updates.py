"""The values that a turn proposes, made canonical or turned down."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from app.dialog.acts import Act, ActKind
from app.dialog.ports import Message
from app.dialog.spans import is_prose, range_slots
from app.dialog.state import Frame
from app.language.values import TEXT_TYPES, LiveService, Resolution, find_mentions, resolve
from app.language.values.words import slot_words
from cache_store.schema import DONTCARE, Intent, SlotType
from models.tracker.roles import Role, slot_role
from models.types import Source, Update

MAX_VALUE_CHARS = 300
MIN_CATEGORY_CONFIDENCE = 0.4
_ENDS_AT = re.compile(r"\b(?:until|till?|by|back|return\w*|end\w*|finish\w*)\b[^,]{0,12}$", re.IGNORECASE)
_GIVES_ANOTHER = re.compile(r"\b(?:change|set|update|switch|move)\b.* to \S", re.IGNORECASE)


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
    settable = _in_order(live, intent, [u for u in updates if u.slot in live.schema.settable], message)
    for update in sorted(settable, key=lambda u: slot_role(u.slot, live.schema.slot[u.slot].description) == Role.END):
        slot = update.slot
        if update.source == Source.SYSTEM:
            changes.accepted.append(slot)
        elif update.source == Source.CLEARED and (garbled := _GIVES_ANOTHER.search(message.text)):
            said = message.text[garbled.end() - 1 :][:MAX_VALUE_CHARS]
            changes.problems.append(Act(ActKind.INVALID_VALUE, slot, (said,)))
        elif update.source == Source.CATEGORY and update.confidence < MIN_CATEGORY_CONFIDENCE:
            continue
        elif update.source == Source.CLEARED:
            changes.cleared.append(slot)
        elif update.source == Source.DONTCARE:
            changes.values[slot] = DONTCARE
        else:
            known = frame.slots | changes.values
            _record(changes, live, intent, update, _resolve(live, intent, known, update, message))
    return changes


def _in_order(live: LiveService, intent: Intent, updates: list[Update], message: Message) -> list[Update]:
    """An end that is both said first and earlier than the start is the start."""
    spoken = {update.slot: update for update in updates if update.span}
    for slot_type in (SlotType.DATE, SlotType.TIME):
        start, end = (spoken.get(name) for name in range_slots(live, intent, slot_type) or ("", ""))
        if start and end and start.span and end.span and end.span < start.span:
            first, second = (_resolve(live, intent, {}, update, message).value for update in (end, start))
            if first and second and first < second and not _ENDS_AT.search(message.text[: end.span[0]]):
                swapped = {start.slot: end.slot, end.slot: start.slot}
                updates = [replace(update, slot=swapped.get(update.slot, update.slot)) for update in updates]
    return updates


def _record(changes: Changes, live: LiveService, intent: Intent, update: Update, found: Resolution) -> None:
    slot = update.slot
    is_binding = update.source == Source.CARRIED or (intent.is_transactional and must_exist(live, slot))
    is_lacking = found.problem == "unknown_name" and is_binding
    if found.value is not None and not is_lacking and len(found.value) <= MAX_VALUE_CHARS:
        changes.values[slot] = found.value
    elif update.source == Source.CARRIED:
        return  # The user never said it, so there is nothing to complain of.
    elif found.problem == "ambiguous":
        changes.problems.append(Act(ActKind.CLARIFY_VALUE, slot, found.options))
    else:
        kind = ActKind.UNKNOWN_NAME if is_lacking else ActKind.INVALID_VALUE
        changes.problems.append(Act(kind, slot, (update.value[:MAX_VALUE_CHARS],)))


def _resolve(live: LiveService, intent: Intent, known: dict[str, str], update: Update, message: Message) -> Resolution:
    slot, now = update.slot, message.now
    if update.span is None:
        return resolve(live, slot, update.value, now=now)
    start, end = range_slots(live, intent, live.types[slot]) or ("", "")
    after = known.get(start) if slot == end else None
    said = message.text[slice(*update.span)]
    if (evident := _evident_type(live, slot, said)) is not None:
        live = replace(live, types={**live.types, slot: evident})
    return resolve(live, slot, said, now=now, text=message.text, span=update.span, after=after, near=known.get(slot))


def _evident_type(live: LiveService, name: str, said: str) -> SlotType | None:
    """For a slot whose schema gave no hint of a type, the type of a value that is plainly a sum, a date or a time."""
    slot = live.schema.slot[name]
    if (
        live.types[name] not in TEXT_TYPES
        or slot.type
        or slot.is_categorical
        or name in live.columns
        or is_prose(slot)
        or "name" in slot_words(slot)
    ):
        return None
    whole = (mention.type for mention in find_mentions(said) if (mention.start, mention.end) == (0, len(said)))
    return next((kind for kind in whole if kind in (SlotType.AMOUNT, SlotType.DATE, SlotType.TIME)), None)
