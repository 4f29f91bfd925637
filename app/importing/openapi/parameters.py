"""An operation's path, query, header and body parameters as fields."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from app.importing.tools.inputs import Inputs, without_default
from app.importing.tools.json_schema import Schema, Schemas, kind_of, shape_of
from app.importing.tools.operation import BAD_DEFINITION, Field, reason_of
from app.language.operations import thing_at
from app.language.parameters import is_paging, names_the_caller
from cache_store.backend_spec import EACH, JSON_TYPE, PLACEHOLDER, Place
from cache_store.errors import InvalidError

_SEPARATORS = {"form": ",", "spaceDelimited": " ", "pipeDelimited": "|"}
# OpenAPI has parameters of the first three names ignored. The last is the ledger's to set.
_OWN_HEADERS = ("accept", "content-type", "authorization", "idempotency-key")


def declared_parameters(schemas: Schemas, path: str, definitions: list[Any]) -> dict[tuple[str, str], Schema]:
    """By place and name. A later definition replaces an earlier one."""
    parameters: dict[tuple[str, str], Schema] = {("path", name): {} for name in PLACEHOLDER.findall(path)}
    return parameters | {(str(it.get("in")), str(it.get("name"))): it for it in map(schemas.flat, definitions)}


def read_parameters(inputs: Inputs, path: str, parameters: dict[tuple[str, str], Schema]) -> Iterator[Field]:
    for (part, name), parameter in parameters.items():
        is_required = part == "path" or str(parameter.get("required")).lower() in ("true", "yes")
        if (part == "header" and name.lower() in _OWN_HEADERS) or (part == "path" and f"{{{name}}}" not in path):
            continue
        try:
            if not is_required and is_paging(name):
                raise InvalidError("only the first page that the API gives is read")
            if not is_required and part == "header" and not names_the_caller(name):
                raise InvalidError("a header is not something that a user says")
            fields = _parameter(inputs, parameter, part, name, is_required)
        except BAD_DEFINITION as error:
            if is_required:
                cause = reason_of(error)
                raise InvalidError(cause if name in cause else f"it requires {name}, but {cause}") from None
            inputs.operation.note(f"left out: {reason_of(error)}", name)
            continue
        if part == "path":
            owner = thing_at(path.partition(f"{{{name}}}")[0] + "{}")
            yield from (replace(without_default(it), owner=owner) for it in fields)
        else:
            yield from map(_as_sent, fields)


def read_body(inputs: Inputs, definition: object, method: str, whole: object) -> tuple[list[Field], str]:
    """The body's fields and media type. `whole` is the body of a PUT to the same path."""
    body = inputs.schemas.flat(definition)
    media_type, content = json_content(body)
    if not media_type:
        raise InvalidError(f"its body is {', '.join(body.get('content') or ['undefined'])[:200]}, and not JSON")
    if method == "GET":
        raise InvalidError("it is a GET with a body")
    flat = inputs.schemas.flat(content.get("schema") or {"type": "object"})
    if kind_of(flat) == "object" and not flat.get("properties") and flat.get("additionalProperties") is not False:
        if isinstance(example := content.get("example") or flat.get("example"), dict):
            inputs.operation.note("its body's fields are not defined, so those of its example are required")
            flat = shape_of(example)
        elif method == "PATCH" and whole and "json-patch" not in media_type:
            inputs.operation.note("its body's fields are not defined, so it takes any of those of the PUT")
            whole_schema = json_content(inputs.schemas.flat(whole))[1].get("schema")
            flat = inputs.schemas.flat(whole_schema or {"type": "object"}) | {"required": []}
        elif body.get("required") is True:
            raise InvalidError("it requires a body whose fields are not defined")
        else:
            inputs.operation.note("its body's fields are not defined, so it is sent empty")
    # Documents often leave out `required` for a body that is plainly needed, so its fields decide.
    fields = inputs.member(flat | {"readOnly": False}, (), is_required=True)
    return [_as_sent(replace(it, part="body")) for it in fields], media_type


def json_content(holder: Schema) -> tuple[str, Schema]:
    content = {kind.partition(";")[0].strip().lower(): it for kind, it in (holder.get("content") or {}).items()}
    for kind in sorted(content, key=lambda kind: (kind != "application/json", "json-patch" in kind)):
        if JSON_TYPE.fullmatch(kind) or kind in ("*/*", "application/*+json", "text/json"):
            return kind if JSON_TYPE.fullmatch(kind) else "application/json", content[kind] or {}
    return "", {}


def _parameter(inputs: Inputs, parameter: Schema, part: Any, name: str, is_required: bool) -> list[Field]:
    style = parameter.get("style", "form" if part == "query" else "simple")
    if part not in ("path", "query", "header") or style in ("label", "matrix"):
        raise InvalidError(f"a {part} parameter in this form cannot be sent")
    if part == "header":
        try:
            Place(at=name, part=part)
        except ValidationError:
            raise InvalidError("a slot cannot fill this header") from None
    described = {"description": parameter["description"]} if parameter.get("description") else {}
    schema = inputs.schemas.flat(parameter.get("schema") or json_content(parameter)[1].get("schema") or {})
    if "content" in parameter and kind_of(schema) in ("object", "array"):
        raise InvalidError("JSON cannot be sent within a parameter")
    schema |= described | {"readOnly": False}
    fields = inputs.member(schema, (name,), is_required)
    is_exploded = parameter.get("explode", style in ("form", "deepObject"))
    if any(EACH in it.path or (it.path[1:] and not (part == "query" and is_exploded)) for it in fields):
        raise InvalidError("an object in this style cannot be sent")
    if part == "path" and any(it.held.sent_as == "date-time" for it in fields):
        raise InvalidError("a date-time cannot stand in a path")
    separator = None if is_exploded or part != "query" else _SEPARATORS.get(style)
    return [
        replace(it, part=part, path=(_key(it.path, style),), separator=separator if it.held.slot.multiple else None)
        for it in fields
    ]


def _key(path: tuple[str, ...], style: str) -> str:
    return path[0] + "".join(f"[{step}]" for step in path[1:]) if style == "deepObject" else path[-1]


def _as_sent(field: Field) -> Field:
    """The API applies its own defaults. One that was sent with an update would overwrite what is stored."""
    return field if field.is_required else without_default(field)
