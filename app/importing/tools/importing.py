"""Maps each tool to an intent, and names whatever it has to leave out."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from app.importing.tools.properties import ANNOTATIONS, Property, Schema, flattened, read_property
from cache_store.backend_spec import NotConnected
from cache_store.errors import InvalidError
from cache_store.schema import DONTCARE, MAX_INTENTS, MAX_SLOTS, Intent, Service, Slot

Part = TypeVar("Part", Slot, Intent, Service)

_UNDERSTOOD = ANNOTATIONS | {"type", "properties", "required", "$defs", "definitions"}
_BAD_DEFINITION = (InvalidError, ValueError, TypeError, OverflowError)


class Unmapped(BaseModel):
    tool: str
    parameter: str | None = None
    reason: str


@dataclass(frozen=True, slots=True)
class ImportedTools:
    service: Service
    unmapped: list[Unmapped]


def is_tool_list(document: object) -> bool:
    tools = _tools(document)
    return bool(tools) and not any(isinstance(tool, dict) and "service_name" in tool for tool in tools)


def import_tools(name: str, document: object, existing: Service | None = None) -> ImportedTools:
    """An intent of `existing` keeps its back end, and a slot stays trusted, so that importing again is safe."""
    tools = _tools(document)
    if len(tools) > MAX_INTENTS:
        raise InvalidError(f"a service may have {MAX_INTENTS} tools; import these as several")
    builder = _Builder()
    for number, tool in enumerate(tools, 1):
        builder.add(tool, f"#{number}")
    if not builder.intents:
        causes = "; ".join(f"{item.tool}: {item.reason}" for item in builder.unmapped[:10])
        raise InvalidError(f"no tool could be imported. {causes}")
    slots, intents = builder.slots, builder.intents
    if existing:
        for kept in slots.keys() & existing.slot.keys():
            slots[kept] = _carried(slots[kept], existing.slot[kept], "trusted", "enabled", "label", "question")
        for kept in intents.keys() & existing.intent.keys():
            intents[kept] = _carried(intents[kept], existing.intent[kept], "backend", "enabled", "sentences")
    try:
        service = Service(service_name=name, slots=tuple(slots.values()), intents=tuple(intents.values()))
    except ValidationError as error:
        raise InvalidError(_reason(error)) from None
    return ImportedTools(
        _carried(service, existing, "description", "enabled") if existing else service, builder.unmapped
    )


@dataclass(slots=True)
class _Builder:
    slots: dict[str, Slot] = field(default_factory=dict)
    intents: dict[str, Intent] = field(default_factory=dict)
    unmapped: list[Unmapped] = field(default_factory=list)
    _settable: set[str] = field(default_factory=set)

    def add(self, entry: object, place: str) -> None:
        tool: Any = entry.get("function", entry) if isinstance(entry, dict) else None
        name = str(tool.get("name") or tool.get("type") or place) if isinstance(tool, dict) else place
        noted = len(self.unmapped)
        try:
            if not isinstance(tool, dict) or "name" not in tool or tool.get("type", "function") != "function":
                raise InvalidError("it is not a function with a name")
            if name in self.intents:
                raise InvalidError("an earlier tool has the same name")
            self._add(name, tool)
        except _BAD_DEFINITION as error:
            self.unmapped[noted:] = [Unmapped(tool=name, reason=f"the tool was left out: {_reason(error)}")]

    def _add(self, name: str, tool: Schema) -> None:
        root = tool.get("parameters") or tool.get("inputSchema") or tool.get("input_schema") or {}
        schema = flattened(root, root)
        required = schema.get("required") or []
        if schema.get("type", "object") != "object" or not isinstance(required, list):
            raise InvalidError("its parameters are not an object with a list of required names")
        if absent := set(required) - set(schema.get("properties") or ()):
            raise InvalidError(f"it requires {min(absent)!r}, which it does not define")
        for keyword, value in schema.items():
            if keyword not in _UNDERSTOOD and (keyword, value) != ("additionalProperties", False):
                self.unmapped.append(Unmapped(tool=name, reason=f"{keyword} is not enforced"))
        inputs = self._inputs(name, schema, root, required)
        needed = [key for key, it in inputs.items() if key in required and not it.nullable and it.default == DONTCARE]
        outputs = self._outputs(name, tool.get("outputSchema"))
        hints = tool.get("annotations")
        self.intents[name] = Intent(
            name=name,
            description=tool.get("description") or tool.get("title") or "",
            is_transactional=not (isinstance(hints, dict) and hints.get("readOnlyHint") is True),
            required_slots=tuple(needed),
            optional_slots={key: it.default for key, it in inputs.items() if key not in needed},
            result_slots=tuple(dict.fromkeys([*outputs, *inputs])),
            backend=NotConnected(),
        )
        for key, slot in outputs.items():
            self.slots.setdefault(key, slot)
        self.slots |= {key: it.slot for key, it in inputs.items() if key not in self._settable}
        self._settable |= inputs.keys()

    def _inputs(self, tool: str, schema: Schema, root: Schema, required: list[str]) -> dict[str, Property]:
        inputs = {}
        for key, definition in _properties(schema).items():
            try:
                found = read_property(key, definition, root)
                # Tools share a slot when they share a name, so they must agree on what it takes.
                if key in self._settable and _rules(self.slots[key]) != _rules(found.slot):
                    self._reconcile(tool, found.slot)
            except _BAD_DEFINITION as error:
                if key in required and not _is_nullable(definition):
                    raise InvalidError(f"it requires {key!r}, but {_reason(error)}") from None
                self.unmapped.append(Unmapped(tool=tool, parameter=key, reason=f"left out: {_reason(error)}"))
            else:
                inputs[key] = found
                self.unmapped += [
                    Unmapped(tool=tool, parameter=key, reason=f"{k} is not enforced") for k in found.ignored
                ]
        return inputs

    def _reconcile(self, tool: str, slot: Slot) -> None:
        earlier = self.slots[slot.name]
        is_narrower = not slot.is_categorical or set(earlier.possible_values) <= set(slot.possible_values)
        if (
            (slot.is_categorical and not earlier.is_categorical)
            or not is_narrower
            or slot.type not in (None, earlier.type)
        ):
            raise InvalidError("an earlier tool gives that name other values; import this one as a service of its own")
        reason = "it follows the limits of an earlier tool's parameter of the same name"
        self.unmapped.append(Unmapped(tool=tool, parameter=slot.name, reason=reason))

    def _outputs(self, tool: str, root: Any) -> dict[str, Slot]:
        """The fields of the result or, where it only wraps a list of objects, the fields of those."""
        outputs: dict[str, Slot] = {}
        try:
            schema = flattened(root or {}, root)
            lists = [
                it["items"] for it in (schema, *_properties(schema).values()) if isinstance(it, dict) and "items" in it
            ]
            item = flattened(lists[0], root) if len(lists) == 1 else {}
            properties = _properties(item) or _properties(schema)
        except _BAD_DEFINITION as error:
            self.unmapped.append(Unmapped(tool=tool, reason=f"outputSchema left out: {_reason(error)}"))
            return outputs
        for key in _properties(schema) if _properties(item) else ():
            reason = "the results are read from the one list; set the back end's rows_at to its name"
            self.unmapped.append(Unmapped(tool=tool, parameter=key, reason=reason))
        for key, definition in properties.items():
            try:
                outputs[key] = read_property(key, definition, root).slot
            except _BAD_DEFINITION as error:
                self.unmapped.append(Unmapped(tool=tool, parameter=key, reason=f"result left out: {_reason(error)}"))
        return outputs


def _tools(document: Any) -> list[Any]:
    if isinstance(document, dict):
        wrapper = document["result"] if isinstance(document.get("result"), dict) else document
        document = wrapper.get("tools") or wrapper.get("functions")
    return document if isinstance(document, list) else []


def _properties(schema: Schema) -> Schema:
    properties = schema.get("properties") or {}
    if not isinstance(properties, dict) or len(properties) > MAX_SLOTS:
        raise InvalidError(f"its properties are not an object of at most {MAX_SLOTS} names")
    return properties


def _is_nullable(definition: Any) -> bool:
    if not isinstance(definition, dict):
        return False
    kinds, options = definition.get("type"), definition.get("anyOf")
    return (isinstance(kinds, list) and "null" in kinds) or (isinstance(options, list) and {"type": "null"} in options)


def _rules(slot: Slot) -> tuple[object, ...]:
    return slot.type, frozenset(slot.possible_values), slot.pattern, slot.minimum, slot.maximum


def _carried(new: Part, old: Part, *fields: str) -> Part:
    return new.model_copy(update={name: getattr(old, name) for name in fields})


def _reason(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return " ".join([*map(str, first["loc"][:1]), first["msg"].removeprefix("Value error, ")])
