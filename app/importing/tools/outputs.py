"""Where the results are in a reply, and the plain values of one result."""

from collections import deque
from dataclasses import replace

from app.importing.tools.json_schema import Schema, Schemas, kind_of, properties_of
from app.importing.tools.operation import BAD_DEFINITION, Field, Operation, reason_of
from app.importing.tools.properties import Property, read_property
from app.language.parameters import naming_field, noun, only_wraps, qualified
from cache_store.backend_spec import EACH, joined
from cache_store.schema import DONTCARE, Slot, SlotType

MAX_RESULTS = 32
MAX_DEPTH = 3

_SHOWN = ("type", "format", "title", "description")


def read_outputs(
    schemas: Schemas, definition: object, operation: Operation, thing: str = "", is_one: bool = False
) -> str | None:
    """Sets the operation's outputs, and returns its `rows_at`. `is_one` says that the reply is about one record."""
    try:
        result, path = _unwrapped(schemas, schemas.flat(definition), thing, is_one or operation.is_transactional)
        thing = thing or next(filter(None, map(noun, reversed(path))), "")
        if kind_of(result) == "object":
            operation.outputs = _fields(schemas, result, operation, thing)
        else:
            operation.outputs = [Field((EACH,), _shown(qualified("result", thing), result), thing)]
    except BAD_DEFINITION as error:
        operation.note(f"its results were left out: {reason_of(error)}")
        return None
    return joined(path) or None


def _unwrapped(schemas: Schemas, schema: Schema, thing: str, is_one: bool) -> tuple[Schema, list[str]]:
    path: list[str] = []
    while kind_of(schema) == "object" and len(path) < MAX_DEPTH:
        properties = properties_of(schema)
        wrapping = [
            key for key in properties if len(properties) <= 16 and only_wraps(key, properties.keys() - {key}, thing)
        ]
        inner = {key: schemas.flat(properties[key]) for key in wrapping}
        if is_one and len(properties) > 1:
            # The `items` beside an order's `status` and `total` are a part of it.
            inner = {key: it for key, it in inner.items() if kind_of(it) != "array" or noun(key) in ("", thing)}
        key = next((key for key, it in inner.items() if properties_of(_element(schemas, it))), None)
        if key is None:
            break
        schema = inner[key]
        path.append(key)
    return _element(schemas, schema), path


def _element(schemas: Schemas, schema: Schema) -> Schema:
    return schemas.flat(schema.get("items") or {}) if kind_of(schema) == "array" else schema


def _fields(schemas: Schemas, result: Schema, operation: Operation, thing: str) -> list[Field]:
    """The shallowest come first."""
    fields: list[Field] = []
    waiting: deque[tuple[tuple[str, ...], object]] = deque(((key,), it) for key, it in properties_of(result).items())
    left_out = []
    while waiting and len(fields) < MAX_RESULTS:
        path, definition = waiting.popleft()
        try:
            schema = schemas.flat(definition)
            element, is_list = _element(schemas, schema), kind_of(schema) == "array"
            if kind_of(element) != "object":
                fields += [] if schema.get("writeOnly") else [_field(path, element, thing, is_list)]
            elif properties_of(element) not in ({}, properties_of(result)) and len(path) < MAX_DEPTH:
                inner = (*path, EACH) if is_list else path
                waiting += (((*inner, key), it) for key, it in properties_of(element).items())
            else:
                left_out.append(path)
        except BAD_DEFINITION:
            left_out.append(path)
    if left_out := left_out + [path for path, _ in waiting]:
        names = ", ".join(map(joined, left_out[:10])) + (f" and {len(left_out) - 10} more" if left_out[10:] else "")
        operation.note(f"results that are not plain values, or not among the first {MAX_RESULTS}, are unread: {names}")
    return _with_lists_named(fields, thing)


def _field(path: tuple[str, ...], schema: Schema, thing: str, is_list: bool) -> Field:
    *parents, name = (step for step in path if step != EACH)
    owner = next(filter(None, map(noun, reversed(parents))), "")
    if not (is_list or EACH in path):
        return Field(path, _shown(name, schema), owner or thing, is_nested=bool(owner))
    # Several values come as one text, under a name that no parameter for a single one of them has.
    slot = _shown(qualified(name, owner) if EACH in path else name, schema).slot
    listed = Slot(name=slot.name, description=slot.description, type=SlotType.TEXT)
    return Field(path, Property(listed, DONTCARE, None, ()), owner or thing)


def _shown(name: str, schema: Schema) -> Property:
    """A result is only shown, so its limits do not matter."""
    return read_property(name, {key: schema[key] for key in _SHOWN if key in schema})


def _with_lists_named(fields: list[Field], thing: str) -> list[Field]:
    """The names of an order's `items` are what people mean by its items."""
    lists: dict[str, list[Field]] = {}
    for it in fields:
        if it.path[1:2] == (EACH,):
            lists.setdefault(it.path[0], []).append(it)
    for key, members in lists.items():
        names = [it.path[-1] for it in members]
        chosen = members[names.index(naming_field(names))]
        slot = Slot(name=key.replace("/", "_"), type=SlotType.TEXT)
        fields[fields.index(chosen)] = replace(chosen, held=replace(chosen.held, slot=slot), owner=thing)
    # Replies tell the first few results, and the details of a list's entries matter least.
    return sorted(fields, key=lambda it: EACH in it.path and it.held.slot.name not in lists)
