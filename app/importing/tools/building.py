"""Makes one service of operations, sharing slots where they agree and keeping within a service's limits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, zip_longest

from pydantic import ValidationError

from app.importing.tools.naming import MAX_NAME_CHARS, name_fields
from app.importing.tools.operation import BAD_DEFINITION, Field, Operation, Unmapped, reason_of
from app.language.outcomes import field_name
from app.language.parameters import qualified
from app.language.phrasing.labels import name_in_words
from cache_store.backend_spec import EACH, PLACEHOLDER, HttpBackend, Place, joined
from cache_store.entries import spaced
from cache_store.errors import InvalidError
from cache_store.schema import DONTCARE, MAX_ENTRIES, MAX_INTENTS, MAX_SLOTS, Intent, Service, Slot

FULL = f"a service holds {MAX_INTENTS} intents and {MAX_SLOTS} slots; pick fewer operations for each service"


@dataclass(frozen=True, slots=True)
class Imported:
    service: Service
    unmapped: list[Unmapped]


@dataclass(slots=True)
class _Draft:
    operation: Operation
    inputs: dict[int, str] = field(default_factory=dict)
    """The slot of each field that has one, by the field's position."""
    outputs: dict[int, str] = field(default_factory=dict)


def build(name: str, description: str, operations: Sequence[Operation], drafts_trust: bool) -> Imported:
    """Room goes first to what each operation requires, and then to the rest of each in turn."""
    readable = [operation for operation in operations if not operation.is_left_out]
    name_fields(readable, drafts_trust)
    slots, drafts = _Slots(), dict[str, _Draft]()
    for operation in readable:
        if operation.name in drafts:
            operation.leave_out("an earlier one has the same name")
        elif len(drafts) < MAX_INTENTS and slots.take_required(draft := _Draft(operation)):
            drafts[operation.name] = draft
        else:
            operation.leave_out(FULL)
    slots.share_out(list(drafts.values()))
    intents = [intent for draft in drafts.values() if (intent := _checked_intent(draft))]
    unmapped = [item for operation in operations for item in operation.unmapped]
    if not intents:
        causes = "; ".join(f"{item.tool}: {item.reason}" for item in unmapped[:10])
        raise InvalidError(f"nothing could be imported. {causes}".strip())
    used = {name for intent in intents for name in intent.result_slots}
    kept = tuple(slot for slot in slots.slots.values() if slot.name in used)
    try:
        service = Service(service_name=name, description=description, slots=kept, intents=tuple(intents))
    except ValidationError as error:
        raise InvalidError(reason_of(error)) from None
    return Imported(service, unmapped)


@dataclass(slots=True)
class _Slots:
    slots: dict[str, Slot] = field(default_factory=dict)
    _variants: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The slots of each name, however it is spelled."""
    _settable: set[str] = field(default_factory=set)
    _parameters: int = 0

    def take_required(self, draft: _Draft) -> bool:
        before = dict(self.slots), dict(self._variants), set(self._settable), self._parameters
        inputs = enumerate(draft.operation.inputs)
        if all(self._take_input(draft, at) for at, it in inputs if it.is_required or it.held.slot.trusted):
            return True
        self.slots, self._variants, self._settable, self._parameters = before
        return False

    def share_out(self, drafts: list[_Draft]) -> None:
        for turn in zip_longest(*map(_wishes, drafts), fillvalue=()):
            for draft, wishes in zip(drafts, turn, strict=True):
                for is_input, at in wishes:
                    (self._take_input if is_input else self._take_output)(draft, at)
        for draft in drafts:
            operation = draft.operation
            for fields, taken in ((operation.inputs, draft.inputs), (operation.outputs, draft.outputs)):
                if lost := dict.fromkeys(joined(it.path) for at, it in enumerate(fields) if at not in taken):
                    operation.note(f"left out: {FULL}", ", ".join(lost))

    def _take_input(self, draft: _Draft, at: int) -> bool:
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

    def _take_output(self, draft: _Draft, at: int) -> bool:
        output = draft.operation.outputs[at]
        variants = self._variants.get(field_name(output.held.slot.name), ())
        free = [name for name in variants if name not in draft.outputs.values()]
        own = [name for name in free if name in draft.inputs.values()]
        fitting = (name for name in (*own, *free) if self.slots[name].is_boolean == output.held.slot.is_boolean)
        if name := next(fitting, None) or self._add(draft, output):
            draft.outputs[at] = name
        return name is not None

    def _add(self, draft: _Draft, field: Field) -> str | None:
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


def _wishes(draft: _Draft) -> list[list[tuple[bool, int]]]:
    """In rounds of one parameter and one result."""
    optional = [(True, at) for at in range(len(draft.operation.inputs)) if at not in draft.inputs]
    results = [(False, at) for at in range(len(draft.operation.outputs))]
    return [[wish for wish in pair if wish] for pair in zip_longest(optional, results)]


def _agree(one: Slot, other: Slot) -> bool:
    limits = ("type", "pattern", "minimum", "maximum", "multiple", "trusted", "sensitive")
    same_values = set(one.possible_values) == set(other.possible_values)
    return same_values and all(getattr(one, name) == getattr(other, name) for name in limits)


def _checked_intent(draft: _Draft) -> Intent | None:
    try:
        return _intent(draft)
    except BAD_DEFINITION as error:
        draft.operation.leave_out(error)
        return None


def _intent(draft: _Draft) -> Intent:
    operation, backend = draft.operation, draft.operation.backend
    inputs = [(name, operation.inputs[at]) for at, name in sorted(draft.inputs.items())]
    outputs = {name: operation.outputs[at] for at, name in sorted(draft.outputs.items())}
    in_path = {it.path[0]: name for name, it in inputs if it.part == "path"}
    if isinstance(backend, HttpBackend):
        url = PLACEHOLDER.sub(lambda found: f"{{{in_path[found[1]]}}}", backend.url)
        backend = backend.model_copy(update={"url": url})
    usual = "query" if isinstance(backend, HttpBackend) and backend.method in ("GET", "DELETE") else "body"
    places = {name: _place(it, usual) for name, it in inputs if it.part != "path"}
    items = tuple(name for name, it in inputs if it.is_item)
    required = dict.fromkeys(name for name, it in inputs if it.is_required and it.held.default == DONTCARE)
    return Intent(
        name=operation.name,
        description=operation.description,
        is_transactional=operation.is_transactional,
        required_slots=tuple(required),
        optional_slots={name: it.held.default for name, it in inputs if name not in required},
        result_slots=tuple(dict.fromkeys([*outputs, *(name for name, _ in inputs)]))[:MAX_SLOTS],
        item_slots=items,
        examples=operation.examples,
        backend=backend,
        sends={
            name: place
            for name, place in places.items()
            if name in in_path.values() or place != Place(at=joined(["items", EACH, name] if name in items else [name]))
        },
        reads={name: joined(it.path) for name, it in outputs.items() if it.path != (name,)},
    )


def _place(field: Field, usual: str) -> Place:
    return Place.model_validate(
        {
            "at": joined(field.path) if field.part in (None, "body") else field.path[0],
            "part": None if field.part == usual else field.part,
            "type": field.held.sent_as,
            "separator": field.separator,
            "nullable": field.nullable,
        }
    )
