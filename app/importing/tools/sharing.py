"""Gives a service's slots to operations: one for each name and set of limits, while there is room."""

from dataclasses import dataclass, field
from itertools import count, zip_longest

from app.importing.tools.naming import MAX_NAME_CHARS
from app.importing.tools.operation import Field, Operation
from app.language.outcomes import field_name
from app.language.parameters import qualified
from app.language.phrasing.identifiers import name_in_words
from cache_store.backend_spec import joined
from cache_store.entries import spaced
from cache_store.schema import MAX_ENTRIES, MAX_SLOTS, Slot


@dataclass(slots=True)
class Draft:
    operation: Operation
    inputs: dict[int, str] = field(default_factory=dict)
    """The slot of each field that has one, by the field's position."""
    outputs: dict[int, str] = field(default_factory=dict)


@dataclass(slots=True)
class Slots:
    slots: dict[str, Slot] = field(default_factory=dict)
    _variants: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The slots of each name, however it is spelled."""
    _settable: set[str] = field(default_factory=set)
    _parameters: int = 0

    def take_required(self, draft: Draft) -> bool:
        before = dict(self.slots), dict(self._variants), set(self._settable), self._parameters
        inputs = enumerate(draft.operation.inputs)
        if all(self._take_input(draft, at) for at, it in inputs if it.is_required or it.held.slot.trusted):
            return True
        self.slots, self._variants, self._settable, self._parameters = before
        return False

    def share_out(self, drafts: list[Draft]) -> None:
        for turn in zip_longest(*map(_wishes, drafts), fillvalue=()):
            for draft, wishes in zip(drafts, turn, strict=True):
                for is_input, at in wishes:
                    (self._take_input if is_input else self._take_output)(draft, at)
        for draft in drafts:
            operation = draft.operation
            for fields, taken in ((operation.inputs, draft.inputs), (operation.outputs, draft.outputs)):
                if lost := dict.fromkeys(joined(it.path) for at, it in enumerate(fields) if at not in taken):
                    operation.note(
                        f"left out: a service holds {MAX_SLOTS} slots; pick fewer operations", ", ".join(lost)
                    )

    def _take_input(self, draft: Draft, at: int) -> bool:
        inputs = draft.operation.inputs
        wanted = inputs[at].held.slot
        # An id that is both in the path and in the body is one value.
        taken = {name for other, name in draft.inputs.items() if "path" not in (inputs[other].part, inputs[at].part)}
        variants = [name for name in self._variants.get(field_name(wanted.name), ()) if name not in taken]
        name = next((name for name in variants if name in self._settable and _agree(self.slots[name], wanted)), None)
        if name is None and (name := next((name for name in variants if name not in self._settable), None)):
            self.slots[name] = wanted.model_copy(update={"name": name, "label": self.slots[name].label})
        if self._parameters >= MAX_ENTRIES or (name := name or self._add(draft, inputs[at])) is None:
            return False
        draft.inputs[at] = name
        self._settable.add(name)
        self._parameters += 1
        return True

    def _take_output(self, draft: Draft, at: int) -> bool:
        output = draft.operation.outputs[at]
        variants = self._variants.get(field_name(output.held.slot.name), ())
        free = [name for name in variants if name not in draft.outputs.values()]
        own = [name for name in free if name in draft.inputs.values()]
        fitting = (name for name in (*own, *free) if self.slots[name].is_boolean == output.held.slot.is_boolean)
        if name := next(fitting, None) or self._add(draft, output):
            draft.outputs[at] = name
        return name is not None

    def _add(self, draft: Draft, field: Field) -> str | None:
        if len(self.slots) >= MAX_SLOTS:
            return None
        slot, key = field.held.slot, field_name(field.held.slot.name)
        if key in self._variants or slot.name in self.slots:
            own = qualified(slot.name, spaced(draft.operation.name))[-MAX_NAME_CHARS:]
            names = (own if number == 1 else f"{own}_{number}" for number in count(1))
            free = next(name for name in names if name not in self.slots)
            slot = slot.model_copy(update={"name": free, "label": name_in_words(slot.name)})
        self.slots[slot.name] = slot
        self._variants[key] = (*self._variants.get(key, ()), slot.name)
        return slot.name


def _wishes(draft: Draft) -> list[list[tuple[bool, int]]]:
    """In rounds of one parameter and one result."""
    optional = [(True, at) for at in range(len(draft.operation.inputs)) if at not in draft.inputs]
    results = [(False, at) for at in range(len(draft.operation.outputs))]
    return [[wish for wish in pair if wish] for pair in zip_longest(optional, results)]


def _agree(one: Slot, other: Slot) -> bool:
    limits = ("type", "pattern", "minimum", "maximum", "multiple", "trusted", "sensitive")
    same_values = set(one.possible_values) == set(other.possible_values)
    return same_values and all(getattr(one, name) == getattr(other, name) for name in limits)
