"""The values that a turn proposes, made canonical or turned down."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.dialog.ports import Message
from app.dialog.spans import range_slots
from app.dialog.state import Frame
from app.dialog.values import LiveService, Resolution, ordinal, resolve
from app.dialog.values.words import words
from cache_store.schema import DONTCARE, Intent, SlotType
from models.tracker.features import fits
from models.tracker.roles import Role, slot_role
from models.types import Act, ActKind, Source, Update

MAX_VALUE_CHARS = 300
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
    settable = (update for update in updates if update.slot in live.schema.settable)
    for update in sorted(settable, key=lambda u: slot_role(u.slot, live.schema.slot[u.slot].description) == Role.END):
        slot = update.slot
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
    return resolve(live, slot, said, now=now, text=message.text, span=update.span, after=after, near=known.get(slot))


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
