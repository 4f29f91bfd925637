"""Stands outside every engine: holds commands to the live schema, and makes their values canonical."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.dialog.acts import Act, ActKind
from app.dialog.calls import Row
from app.dialog.commands import Adjust, Amend, Ask, Clear, Command, Move, Reject, Remove, Set, Start, Talk, Unavailable
from app.dialog.state import Task
from app.language.analysis import overlaps
from app.language.secrets import without_cards
from app.language.values import TEXT_TYPES, LiveService, Resolution, find_mentions, range_slots, resolve
from app.language.values.words import slot_words
from app.understanding.consent import judged
from app.understanding.scene import Scene
from cache_store.schema import DONTCARE, Intent, SlotType

MAX_VALUE_CHARS = 300
_EVIDENT = (SlotType.AMOUNT, SlotType.DATE, SlotType.TIME)


def guard(scene: Scene, commands: Sequence[Command]) -> list[Command]:
    held: list[Command] = []
    for opening, own in _by_task(commands):
        task = scene.state.task if opening is None else _returned_to(scene, opening)
        job = opening or task
        live = scene.live(job.service) if job else None
        if job and not (live and job.intent in live.schema.intent):
            wanted = scene.catalog.record(job.service).schema.intent[job.intent]
            held.append(Unavailable(wanted.description or wanted.name))
        elif job and live:
            known = opening.booking.parameters if isinstance(opening, Amend) and opening.booking else {}
            target = _Target(scene, live, live.schema.intent[job.intent], (task.form.row if task else {}) | known)
            target.known |= {slot: old for slot, old in task.reopened.items() if isinstance(old, str)} if task else {}
            held += [*filter(None, [opening]), *target.held(own)]
        else:
            held += [command for command in own if not isinstance(command, Set | Clear)]
    return judged(scene, held)


def _by_task(commands: Sequence[Command]) -> Iterator[tuple[Start | Amend | None, list[Command]]]:
    opening, own = None, list[Command]()
    for command in commands:
        if isinstance(command, Start | Amend):
            yield opening, own
            opening, own = command, []
        else:
            own.append(command)
    yield opening, own


def _in_order(commands: list[Command], starts: Mapping[str, str]) -> list[Command]:
    """An end that is both said first and earlier than its start is the start."""
    said = {command.slot: command for command in commands if type(command) is Set and command.span}
    for end, start in starts.items():
        first, second = said.get(end), said.get(start)
        if first and second and str(first.value) < str(second.value) and (first.span or ()) < (second.span or ()):
            swapped = {first: replace(first, slot=start), second: replace(second, slot=end)}
            commands = [swapped.get(one, one) if isinstance(one, Set) else one for one in commands]
    return commands


def _returned_to(scene: Scene, opening: Start | Amend) -> Task | None:
    own = (task for task in scene.state.of(opening.service) if task.job == opening.intent and not task.has_run)
    return next(own, None) if isinstance(opening, Start) and not opening.queued else None


@dataclass
class _Target:
    """The job that some commands are for."""

    scene: Scene
    live: LiveService
    intent: Intent
    known: Row = field(default_factory=dict)

    def held(self, commands: list[Command]) -> list[Command]:
        slots = self.live.schema.slot
        pairs = (range_slots(self.live, self.intent.name, kind) for kind in (SlotType.DATE, SlotType.TIME))
        starts = {pair[1]: pair[0] for pair in pairs if pair}
        held: list[Command] = []
        # The start of a range comes first, since its end is read from there.
        for command in sorted(
            commands, key=lambda one: isinstance(one, Talk) + (getattr(one, "slot", "") in starts) / 2
        ):
            if isinstance(command, Ask) and command.slots:
                asked = tuple(name for name in command.slots if name in slots and not slots[name].trusted)
                held.append(replace(command, slots=asked))
            elif not isinstance(command, Set | Clear) or not command.slot:
                held.append(command)
            elif command.slot not in slots:
                held += [Unavailable(slot=command.slot, span=command.span)] * (not getattr(command, "recalled", False))
            elif self._takes(command.slot):
                held += [command] if isinstance(command, Clear) else self._resolved(command, starts.get(command.slot))
        # The resolver may have read on into words that the tracker gave to another slot.
        read = [one.span for one in held if isinstance(one, Set) and one.span]
        held = [
            one
            for one in held
            if not (isinstance(one, Reject) and any(overlaps(one.span or (0, 0), span) for span in read))
        ]
        return _in_order(self._joined(held), starts)

    def _takes(self, slot: str) -> bool:
        """No engine gets to fill a slot that is not the user's to fill."""
        live, intent = self.live, self.intent
        narrows = slot in intent.result_slots and slot in live.columns and not live.schema.slot[slot].trusted
        if intent.is_transactional:
            return slot in intent.parameters and slot in live.schema.settable
        return slot in live.schema.settable or (
            narrows and (slot in live.checked or live.schema.slot[slot].is_categorical)
        )

    def _resolved(self, command: Set, start: str | None) -> list[Command]:
        slot, said, live = command.slot, str(command.value), self.live
        is_needed = slot in self.intent.required_slots and not (
            slot in live.columns and self.intent.name in live.bookings
        )
        if said == DONTCARE and is_needed:
            return [Talk(Move.SKIP, span=command.span, source=command.source)]
        found = Resolution(said) if isinstance(command, Adjust) else self._resolve(command, start)
        is_binding = command.recalled or (self.intent.is_transactional and live.profile.must_exist(slot))
        is_binding |= slot not in (*self.intent.parameters, *live.schema.settable)
        is_lacking = found.problem == "unknown_name" and is_binding
        is_prose = live.types[slot] is SlotType.PROSE
        if found.value is not None and not is_lacking and (is_prose or len(found.value) <= MAX_VALUE_CHARS):
            is_free = live.types[slot] in TEXT_TYPES and slot not in live.sensitive
            value = without_cards(found.value) if is_free else found.value
            self.known |= {} if isinstance(command, Remove) else {slot: value}
            return [replace(command, value=value, unit=found.unit or command.unit, span=found.span or command.span)]
        # Nobody is told off for a value that they did not give, or did not want, or that this task has no use for.
        if command.recalled or isinstance(command, Remove) or slot not in self.intent.parameters:
            return []
        if found.problem == "ambiguous":
            return [Reject(Act(ActKind.CLARIFY_VALUE, slot, found.options, command.item), span=command.span)]
        said = self.scene.said.text[slice(*found.span)] if found.span else said
        kind = ActKind.UNKNOWN_NAME if is_lacking else ActKind.INVALID_VALUE
        detail = "" if found.problem in (None, "invalid", "unknown_name") else str(found.problem)
        return [
            Reject(Act(kind, slot, (without_cards(said[:MAX_VALUE_CHARS]),), command.item, detail), span=command.span)
        ]

    def _resolve(self, command: Set, start: str | None) -> Resolution:
        live, slot, said, text = self.live, command.slot, str(command.value), self.scene.said.text
        now, near = self.scene.message.now, self.known.get(slot)
        if command.span is None or text[slice(*command.span)] != said:
            return resolve(live, slot, said, now=now)
        if (evident := self._evident_type(slot, said)) is not None:
            live = replace(live, types={**live.types, slot: evident})
        return resolve(
            live, slot, said, now=now, text=text, span=command.span, after=self.known.get(start or ""), near=near
        )

    def _evident_type(self, name: str, said: str) -> SlotType | None:
        """Where the schema gave no hint of a type, that of a value which is plainly a sum, a date or a time."""
        slot, live = self.live.schema.slot[name], self.live
        is_known = slot.type or slot.is_categorical or name in live.columns or "name" in slot_words(slot)
        whole = (found.type for found in find_mentions(said) if (found.start, found.end) == (0, len(said)))
        return (
            None
            if is_known or live.types[name] is not SlotType.TEXT
            else next((k for k in whole if k in _EVIDENT), None)
        )

    def _joined(self, commands: list[Command]) -> list[Command]:
        """Several values for one slot are a list, or alternatives, or else something to ask about."""
        joined: list[Command] = []
        for command in commands:
            if type(command) is not Set or command.recalled or command.value == DONTCARE:
                joined.append(command)
                continue
            own = [
                c
                for c in commands
                if type(c) is Set and (c.slot, c.item, c.recalled) == (command.slot, command.item, False)
            ]
            values, slot = tuple(dict.fromkeys(str(one.value) for one in own)), self.live.schema.slot[command.slot]
            is_sought = not (
                self.intent.is_transactional or (self.intent.backend and slot.name in self.intent.required_slots)
            )
            if command is not own[0]:
                continue
            if slot.multiple or (len(values) > 1 and is_sought):
                joined.append(replace(command, value=values))
            else:
                joined.append(
                    Reject(Act(ActKind.CLARIFY_VALUE, slot.name, values, command.item)) if values[1:] else command
                )
        return joined
