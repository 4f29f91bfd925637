"""One plain property of a JSON Schema as a slot."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ValidationError

from app.importing.tools.json_schema import Schema, kind_of
from app.language.english import word_set
from app.language.parameters import is_id, is_money, plain
from app.language.values import infer_type
from app.language.values.words import identifier_words
from cache_store.errors import InvalidError
from cache_store.schema import DONTCARE, Slot, SlotType

_ANNOTATIONS = word_set(
    "title description examples example nullable deprecated readOnly writeOnly xml externalDocs discriminator "
    "type properties required items definitions additionalProperties uniqueItems optional"
)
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
    sent_as: Literal["number", "date-time"] | None
    ignored: tuple[str, ...]
    """The keywords that have no counterpart in the slot."""


def unenforced(schema: Schema) -> tuple[str, ...]:
    kept = (key for key in schema if key not in _ANNOTATIONS and not key.startswith(("$", "x-")))
    return tuple(key if isinstance(schema[key], dict | list) else f"{key}: {schema[key]!r}"[:80] for key in kept)


def read_property(name: str, flat: Schema) -> Property:
    schema, kind = dict(flat), kind_of(flat)
    if kind not in ("string", "integer", "number", "boolean"):
        raise InvalidError(f"its type is {kind[:40]}, and a slot holds plain values")
    if schema.get("format") in ("binary", "byte") or "contentMediaType" in schema:
        raise InvalidError("it is a file")
    title = plain(schema.get("title"))
    described = plain(schema.get("description")) or (title if identifier_words(title) != identifier_words(name) else "")
    fields: dict[str, Any] = {"name": name.replace("/", "_"), "description": described}
    default, sent_as = schema.pop("default", None), _sent_as(name, kind, schema)
    choices = [schema.pop("const")] if "const" in schema else schema.pop("enum", None)
    if kind == "boolean":
        choices = [True, False]
    if choices is not None:
        fields |= _choice_fields(choices, kind)
        default, sent_as = choices[0] if len(choices) == 1 and default is None else default, None
        schema.pop("format", None)
    elif sent_as == "date-time":
        del schema["format"]
        default = None
    elif kind == "string":
        fields |= _string_fields(schema, Slot(**fields))
    else:
        fields |= _number_fields(schema, Slot(**fields), is_whole=kind == "integer")
    slot = Slot(**fields)
    text = DONTCARE if default in (None, "", []) else _text(default)
    if text != DONTCARE and (isinstance(default, dict | list) or text not in (slot.possible_values or [text[:500]])):
        schema["default"], text = default, DONTCARE
    return Property(slot, text, sent_as, unenforced(schema))


def _sent_as(name: str, kind: str, schema: Schema) -> Literal["number", "date-time"] | None:
    if kind == "string":
        return "date-time" if schema.get("format") == "date-time" else None
    return "number" if kind == "integer" and is_id(name) else None


def _choice_fields(choices: object, kind: str) -> dict[str, Any]:
    if not isinstance(choices, list) or any(isinstance(choice, dict | list) for choice in choices):
        raise InvalidError("its enum is not a list of plain values")
    values = dict.fromkeys(_text(choice) for choice in choices if choice not in (None, ""))
    is_text = kind == "string" and all(isinstance(choice, str | None) for choice in choices)
    return {"is_categorical": True, "possible_values": list(values), "type": SlotType.TEXT if is_text else None}


def _string_fields(schema: Schema, slot: Slot) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if kind := _FORMATS.get(str(schema.get("format"))):
        del schema["format"]
        fields["type"] = kind
    elif infer_type(slot) in (SlotType.NUMBER, SlotType.AMOUNT) or "format" in schema:
        # The tool expects a string, and an inferred number would be sent as a number.
        fields["type"] = SlotType.TEXT
    if schema.get("format") == "password":
        del schema["format"]
        fields["sensitive"] = True
    if isinstance(pattern := schema.get("pattern"), str):
        # JSON Schema looks for its pattern anywhere, while a slot's must match the whole value.
        is_anchored = pattern.startswith("^") and pattern.endswith("$") and "|" not in pattern
        with suppress(ValidationError):
            fields["pattern"] = Slot(name=slot.name, pattern=pattern if is_anchored else f".*(?:{pattern}).*").pattern
            del schema["pattern"]
    elif schema.keys() & {"minLength", "maxLength"}:
        shortest, longest = (int(schema.pop(key, None) or 0) for key in ("minLength", "maxLength"))
        fields["pattern"] = f"(?s).{{{shortest},{longest or ''}}}" if shortest > 1 or longest else None
    return fields


def _number_fields(schema: Schema, slot: Slot, is_whole: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {"pattern": _WHOLE if is_whole else None}
    if schema.get("format") in ("int32", "int64", "float", "double"):
        del schema["format"]
    if is_whole and is_id(slot.name):
        return fields | {"type": SlotType.CODE}
    is_amount = infer_type(slot) is SlotType.AMOUNT or (is_money(slot.name) and not is_whole)
    fields["type"] = SlotType.AMOUNT if is_amount else SlotType.NUMBER
    for bound, exclusive, step in (("minimum", "exclusiveMinimum", 1), ("maximum", "exclusiveMaximum", -1)):
        # OpenAPI 3.0 has a flag where JSON Schema has the limit itself.
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
        if bound in schema:
            fields[bound] = schema.pop(bound)
        elif type(limit := schema.get(exclusive)) in (int, float):
            is_exact = is_whole and isinstance(limit, int)
            fields[bound] = schema.pop(exclusive) + step if is_exact else limit
    return fields


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
