"""Gives each field of an operation the name and words that its slot should have."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from app.importing.tools.operation import Field, Operation
from app.language.english import capitalised
from app.language.outcomes import field_name
from app.language.parameters import half_of, is_id, is_vague, names_the_caller, qualified, slot_description
from app.language.phrasing.identifiers import name_in_words
from cache_store.schema import DONTCARE, Slot, SlotType

MAX_NAME_CHARS = 120


def name_fields(operations: Sequence[Operation], drafts_trust: bool) -> None:
    """A name is kept unless it is vague or repeated: a pet's `id` becomes `pet_id`, as other operations call it."""
    pairs = {(field_name(it.held.slot.name), it.owner) for op in operations for it in (*op.inputs, *op.outputs)}
    shared = {name for name, count in Counter(name for name, _ in pairs).items() if count > 1}
    for operation in operations:
        operation.inputs = [_trusted(it) if drafts_trust else it for it in _named(operation.inputs, shared, False)]
        operation.outputs = list(_named(operation.outputs, shared, True))


def _named(fields: list[Field], shared: set[str], are_results: bool) -> Iterator[Field]:
    depths = defaultdict(list)
    for field in fields:
        depths[field_name(field.held.slot.name)].append(len(field.path))
    for field in fields:
        name = field.held.slot.name
        key = field_name(name)
        if field.is_nested:
            is_repeated = sum(depth <= len(field.path) for depth in depths[key]) > 1
            is_unclear = is_vague(name) or is_repeated or (are_results and names_the_caller(name))
        else:
            is_unclear = is_vague(name) and (is_id(name) or key in shared) and bool(field.part or are_results)
        name = qualified(name, field.owner)[:MAX_NAME_CHARS] if is_unclear and field.owner else name
        described = field.held.slot.description
        if field.held.sent_as != "date-time":
            yield _with(field, name=name, description=described or slot_description(name, field.owner))
            continue
        for kind in (SlotType.DATE, SlotType.TIME):
            half = half_of(name, kind)[-MAX_NAME_CHARS:]
            words = (
                f"{capitalised(name_in_words(half))} ({described})"
                if described
                else slot_description(half, field.owner)
            )
            yield _with(field, name=half, description=words, type=kind)


def _trusted(field: Field) -> Field:
    slot = field.held.slot
    # A header with no fixed value, such as a tenant's, is for the operator's own application to give.
    is_header = field.part == "header" and field.held.default == DONTCARE and field.held.sent_as != "date-time"
    if slot.multiple or not (is_header or names_the_caller(slot.name)):
        return field
    trusted = Slot(name=slot.name, description=slot.description, type=SlotType.CODE, trusted=True)
    is_number = slot.type in (SlotType.NUMBER, SlotType.AMOUNT) or field.held.sent_as == "number"
    held = replace(field.held, slot=trusted, default=DONTCARE, sent_as="number" if is_number else None)
    return replace(field, held=held, is_item=False)


def _with(field: Field, **changes: Any) -> Field:
    return replace(field, held=replace(field.held, slot=field.held.slot.model_copy(update=changes)))
