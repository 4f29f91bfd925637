"""Makes a service of operations."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.importing.tools.naming import MAX_NAME_CHARS, name_fields
from app.importing.tools.operation import BAD_DEFINITION, Field, Operation, Unmapped
from app.importing.tools.sharing import Draft, Slots
from cache_store.backend_spec import EACH, PLACEHOLDER, HttpBackend, Place, joined
from cache_store.errors import InvalidError
from cache_store.schema import DONTCARE, MAX_INTENTS, MAX_SLOTS, Intent, Service, Slot

MAX_SERVICES = 16
FULL = f"an import makes at most {MAX_SERVICES} services of {MAX_INTENTS} intents and {MAX_SLOTS} slots; pick fewer"


@dataclass(frozen=True, slots=True)
class Imported:
    services: list[Service]
    unmapped: list[Unmapped]

    @property
    def service(self) -> Service:
        return self.services[0]


def build(name: str, description: str, operations: Sequence[Operation], drafts_trust: bool) -> Imported:
    """What one service cannot hold goes to `NAME_2` and so on."""
    names: set[str] = set()
    for operation in operations:
        if not operation.is_left_out and operation.name in names:
            operation.leave_out("an earlier one has the same name")
        names.add(operation.name)
    waiting = [operation for operation in operations if not operation.is_left_out]
    name_fields(waiting, drafts_trust)
    # Where there have to be several services, smaller ones have more slots to spare for results.
    size = MAX_INTENTS if len(waiting) <= MAX_INTENTS else min(MAX_INTENTS, max(64, len(waiting) // MAX_SERVICES + 1))
    services: list[Service] = []
    for _ in range(MAX_SERVICES):
        slots, intents, rest = _fill(waiting[:size])
        waiting = rest + waiting[size:]
        if intents:
            own = f"{name[:MAX_NAME_CHARS]}_{len(services) + 1}" if services else name
            services.append(Service(service_name=own, description=description, slots=slots, intents=intents))
    for operation in waiting:
        operation.leave_out(FULL)
    unmapped = [item for operation in operations for item in operation.unmapped]
    if not services:
        causes = "; ".join(f"{item.tool}: {item.reason}" for item in unmapped[:10])
        raise InvalidError(f"nothing could be imported. {causes}".strip())
    return Imported(services, unmapped)


def _fill(operations: list[Operation]) -> tuple[tuple[Slot, ...], tuple[Intent, ...], list[Operation]]:
    """Room goes first to what each operation requires, and then to the rest of each in turn."""
    slots, drafts, rest = Slots(), [], []
    for operation in operations:
        if slots.take_required(draft := Draft(operation)):
            drafts.append(draft)
        else:
            rest.append(operation)
    slots.share_out(drafts)
    intents = tuple(intent for draft in drafts if (intent := _checked_intent(draft)))
    used = {name for intent in intents for name in (*intent.parameters, *intent.result_slots)}
    return tuple(slot for slot in slots.slots.values() if slot.name in used), intents, rest


def _checked_intent(draft: Draft) -> Intent | None:
    try:
        # Its back end was changed by copying, which checks nothing.
        return Intent.model_validate(_intent(draft).model_dump())
    except BAD_DEFINITION as error:
        draft.operation.leave_out(error)
        return None


def _intent(draft: Draft) -> Intent:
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
