"""One property of a JSON Schema as a slot."""

from dataclasses import dataclass
from typing import Any

from app.language.values import infer_type
from cache_store.errors import InvalidError
from cache_store.schema import DONTCARE, Slot, SlotType

Schema = dict[str, Any]

MAX_DEPTH = 8
ANNOTATIONS = frozenset({"title", "description", "examples", "example", "$comment", "$schema", "$id", "nullable"})

_FORMATS = {
    "date": SlotType.DATE,
    "time": SlotType.TIME,
    "email": SlotType.EMAIL,
    "idn-email": SlotType.EMAIL,
    "phone": SlotType.PHONE,
    "uuid": SlotType.CODE,
}
_WHOLE = r"^-?[0-9]+$"


@dataclass(frozen=True, slots=True)
class Property:
    slot: Slot
    default: str
    nullable: bool
    """OpenAI's strict mode lists every property as required, and marks the optional ones as nullable."""
    ignored: tuple[str, ...]
    """The keywords that have no counterpart in the slot."""


def flattened(schema: object, root: Schema, depth: int = 0) -> Schema:
    """Follows local references, and reduces "this or null" and a union of constants to one plain schema."""
    if not isinstance(schema, dict) or depth > MAX_DEPTH:
        raise InvalidError("its schema is not an object, or refers to itself")
    own = dict(schema)
    if reference := own.pop("$ref", None):
        target: Any = root if str(reference).startswith("#/") else None
        for step in str(reference).split("/")[1:]:
            target = target.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(target, dict) else None
        if target is None:
            raise InvalidError(f"its $ref {reference!r} is not within the definition")
        return flattened(flattened(target, root, depth + 1) | own, root, depth + 1)
    for keyword in ("anyOf", "oneOf", "allOf"):
        if not isinstance(options := own.get(keyword), list) or "properties" in own:
            continue
        del own[keyword]
        real = [option for option in options if not (isinstance(option, dict) and option.get("type") == "null")]
        own = {"nullable": len(real) < len(options)} | own
        if len(real) == 1:
            return flattened(real[0], root, depth + 1) | own
        if keyword == "allOf" or not all(isinstance(option, dict) and "const" in option for option in real):
            raise InvalidError(f"it is a union ({keyword}), and a slot has one type")
        own["enum"] = [option["const"] for option in real]
    if isinstance(kinds := own.get("type"), list):
        real = [kind for kind in kinds if kind != "null"]
        if len(real) != 1:
            raise InvalidError("it has several types, and a slot has one")
        own |= {"type": real[0], "nullable": len(real) < len(kinds)}
    return own


def read_property(name: str, definition: object, root: Schema) -> Property:
    schema = flattened(definition, root)
    kind = schema.pop("type", "object" if "properties" in schema else "array" if "items" in schema else "string")
    if kind not in ("string", "integer", "number", "boolean"):
        raise InvalidError(f"its type is {kind}, and a slot holds one plain value")
    fields: dict[str, Any] = {"name": name, "description": schema.get("description") or schema.get("title") or ""}
    default = schema.pop("default", None)
    choices = [schema.pop("const")] if "const" in schema else schema.pop("enum", None)
    if kind == "boolean":
        choices = [True, False]
    if choices is not None:
        if not isinstance(choices, list) or any(isinstance(choice, dict | list) for choice in choices):
            raise InvalidError("its enum is not a list of plain values")
        values = [_text(choice) for choice in choices if choice not in (None, "")]
        fields |= {"is_categorical": True, "possible_values": list(dict.fromkeys(values))}
        if kind == "string" and all(isinstance(choice, str | None) for choice in choices):
            fields["type"] = SlotType.TEXT
    elif kind == "string":
        fields |= _string_fields(schema, Slot(**fields))
    else:
        fields |= _number_fields(schema, Slot(**fields), is_whole=kind == "integer")
    slot = Slot(**fields)
    text = DONTCARE if default in (None, "") else _text(default)
    if isinstance(default, dict | list) or (slot.is_categorical and text not in (DONTCARE, *slot.possible_values)):
        schema["default"], text = default, DONTCARE
    ignored = tuple(f"{key}: {value!r}"[:80] for key, value in schema.items() if key not in ANNOTATIONS)
    return Property(slot, text, bool(schema.get("nullable")), ignored)


def _string_fields(schema: Schema, slot: Slot) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if kind := _FORMATS.get(str(schema.get("format"))):
        del schema["format"]
        fields["type"] = kind
    elif infer_type(slot) in (SlotType.NUMBER, SlotType.AMOUNT) or "format" in schema:
        # The tool expects a string, and an inferred number would be sent as a number.
        fields["type"] = SlotType.TEXT
    if isinstance(pattern := schema.get("pattern"), str):
        del schema["pattern"]
        # JSON Schema looks for its pattern anywhere, while a slot's must match the whole value.
        is_anchored = pattern.startswith("^") and pattern.endswith("$") and "|" not in pattern
        fields["pattern"] = pattern if is_anchored else f".*(?:{pattern}).*"
    elif schema.keys() & {"minLength", "maxLength"}:
        fields["pattern"] = f"(?s).{{{int(schema.pop('minLength', 0))},{schema.pop('maxLength', '')}}}"
    return fields


def _number_fields(schema: Schema, slot: Slot, is_whole: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {"type": SlotType.AMOUNT if infer_type(slot) is SlotType.AMOUNT else SlotType.NUMBER}
    if is_whole:
        fields["pattern"] = _WHOLE
    if schema.get("format") in ("int32", "int64", "float", "double"):
        del schema["format"]
    for bound, exclusive, step in (("minimum", "exclusiveMinimum", 1), ("maximum", "exclusiveMaximum", -1)):
        if bound in schema:
            fields[bound] = schema.pop(bound)
        elif type(limit := schema.get(exclusive)) in (int, float):
            is_exact = is_whole and isinstance(limit, int)
            fields[bound] = schema.pop(exclusive) + step if is_exact else limit
    return fields


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
