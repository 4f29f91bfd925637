"""The plain values within a request's nested objects and lists."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from app.importing.tools.json_schema import FORMS, Schema, Schemas, kind_of, properties_of
from app.importing.tools.operation import BAD_DEFINITION, Field, Operation, reason_of
from app.importing.tools.properties import read_property, unenforced
from app.language.parameters import is_quantity, naming_field, noun
from cache_store.backend_spec import EACH, joined
from cache_store.errors import InvalidError
from cache_store.schema import DONTCARE, MAX_SLOTS

MAX_DEPTH = 5

Path = tuple[str, ...]


@dataclass(slots=True)
class Inputs:
    schemas: Schemas
    operation: Operation
    thing: str = ""
    nullable_is_optional: bool = False
    """OpenAI's strict mode lists every property as required, and marks the optional ones as nullable."""
    _optional_left: int = MAX_SLOTS

    def member(self, definition: object, path: Path, is_required: bool, within: tuple[int, ...] = ()) -> list[Field]:
        """What cannot be mapped is noted if it is optional, and otherwise takes its parent with it."""
        noted = len(self.operation.unmapped)
        try:
            schema = self.schemas.flat({} if definition is True else definition)
            if schema.get("readOnly") is True:
                return []
            nullable = is_required and bool(schema.get("nullable"))
            is_required &= not (nullable and self.nullable_is_optional)
            self._optional_left -= not is_required
            if not is_required and self._optional_left < 0:
                raise InvalidError(f"there are more than {MAX_SLOTS} optional parameters")
            fields = self._fields(schema, path, within)
        except BAD_DEFINITION as error:
            del self.operation.unmapped[noted:]
            if is_required:
                cause = reason_of(error)
                is_named = cause.startswith("it requires")
                raise InvalidError(
                    cause if is_named else f"it requires {joined(path) or 'a body'}, but {cause}"
                ) from None
            self.operation.note(f"left out: {reason_of(error)}", joined(path))
            return []
        if is_required:
            return fields
        # A default within an optional object would have half of that object sent every time.
        return [replace(it if it.path == path else without_default(it), is_required=False) for it in fields]

    def _fields(self, schema: Schema, path: Path, within: tuple[int, ...]) -> list[Field]:
        if FORMS in schema:
            self.operation.note(f"only the first of its {schema[FORMS]} forms is used", joined(path))
        kind = kind_of(schema)
        if kind not in ("object", "array"):
            return [self._plain(schema, path)]
        for keyword in unenforced(schema):
            self.operation.note(f"{keyword} is not enforced", joined(path))
        if kind == "object":
            return list(self._object(schema, path, within))
        element = self.schemas.flat(schema.get("items") or {})
        if kind_of(element) == "object":
            return _with_a_name(self._fields(element, (*path, EACH), within))
        one = self._plain(element | {key: schema[key] for key in ("description", "title") if key in schema}, path)
        if one.held.sent_as == "date-time":
            raise InvalidError("it is a list of date-times")
        slot = one.held.slot.model_copy(update={"multiple": True})
        return [without_default(replace(one, held=replace(one.held, slot=slot)))]

    def _object(self, schema: Schema, path: Path, within: tuple[int, ...]) -> Iterator[Field]:
        properties, required = properties_of(schema), schema.get("required") or []
        if not isinstance(required, list):
            raise InvalidError("its required names are not a list")
        undefined = [name for name in required if name not in properties]
        if path and not properties and not undefined:
            raise InvalidError("it is an object whose fields are not defined")
        if id(properties) in within or len(within) >= MAX_DEPTH:
            raise InvalidError(f"it holds itself, or is nested more than {MAX_DEPTH} deep")
        for key, definition in properties.items():
            yield from self.member(definition, (*path, key), key in required, (*within, id(properties)))
        for key in undefined:
            self.operation.note("it is required and not defined, so it is sent as text", joined([*path, key]))
            yield from self.member({}, (*path, key), True)

    def _plain(self, schema: Schema, path: Path) -> Field:
        *parents, name = [step for step in path if step != EACH] or [self.thing or "value"]
        held = read_property(name, schema)
        for keyword in held.ignored:
            self.operation.note(f"{keyword} is not enforced", joined(path))
        owner = next(filter(None, map(noun, reversed(parents))), "")
        return Field(path, held, owner or self.thing, is_required=True, is_nested=bool(owner))


def without_default(field: Field) -> Field:
    return replace(field, held=replace(field.held, default=DONTCARE))


def with_basket(operation: Operation) -> list[Field]:
    """A transaction's main list of objects becomes its items. Any other such list is sent with one entry."""
    lists = {it.path[: it.path.index(EACH) + 1]: it for it in reversed(operation.inputs) if EACH in it.path}
    needed = {path for path in lists for it in operation.inputs if it.is_required and it.path[: len(path)] == path}
    basket = max(reversed(lists), key=needed.__contains__) if lists and operation.is_transactional else None
    for path in sorted(lists.keys() - {basket}):
        operation.note("it is sent with one entry", joined(path))
    items = (
        replace(it, is_item=True) if basket and it.path[: len(basket)] == basket else it for it in operation.inputs
    )
    return [_counting_one(it) if it.is_item and basket in needed else it for it in items]


def _with_a_name(fields: list[Field]) -> list[Field]:
    """An entry needs at least the value that says what it is."""
    if not fields or any(it.is_required for it in fields):
        return fields
    name = naming_field([it.held.slot.name for it in fields])
    return [replace(it, is_required=it.held.slot.name == name) for it in fields]


def _counting_one(field: Field) -> Field:
    held = field.held
    is_open = is_quantity(held.slot.name) and held.default == DONTCARE and (held.slot.minimum or 0) <= 1
    return replace(field, held=replace(held, default="1")) if is_open and not held.slot.is_categorical else field
