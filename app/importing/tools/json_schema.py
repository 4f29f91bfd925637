"""JSON Schema, reduced to one plain schema at a time."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from cache_store.errors import InvalidError, TooLargeError

Schema = dict[str, Any]

MAX_CHAIN = 32
MAX_READS = 500_000
FORMS = "$forms"
"""Added to a union of which one form was taken: how many it has."""

_TYPES = {
    "dict": "object", "float": "number", "double": "number", "int": "integer", "long": "integer", "str": "string",
    "any": "string", "bool": "boolean", "list": "array", "tuple": "array",
}  # fmt: skip


@dataclass(slots=True)
class Allowance:
    """References can make a small document describe more fields than could ever be read."""

    left: int = MAX_READS

    def spend(self, reads: int) -> None:
        self.left -= reads
        if self.left < 0:
            raise TooLargeError(f"the definitions expand to more than {MAX_READS:,} schemas; import fewer at once")


@dataclass(frozen=True, slots=True)
class Schemas:
    root: Any
    allowance: Allowance = field(default_factory=Allowance)
    _followed: dict[str, Schema] = field(default_factory=dict)

    def flat(self, schema: object, chain: tuple[str, ...] = ()) -> Schema:
        """Follows local references, merges `allOf`, and reduces a union to its constants or else its first form."""
        if not isinstance(schema, dict):
            raise InvalidError("its definition is not an object")
        if len(chain) > MAX_CHAIN:
            raise InvalidError(f"its references and unions nest more than {MAX_CHAIN} deep")
        self.allowance.spend(1 + len(schema) // 32)
        own, parts = dict(schema), []
        if "$ref" in own:
            parts.append(self._follow(str(own.pop("$ref")), chain))
        if isinstance(own.get("allOf"), list):
            parts += [self.flat(part, (*chain, "")) for part in own.pop("allOf")]
        for keyword in ("anyOf", "oneOf"):
            if isinstance(own.get(keyword), list) and "properties" not in own:
                parts.append(self._union(own.pop(keyword), (*chain, "")))
        return _with_one_type(self._merged([*parts, own]) if parts else own)

    def _follow(self, reference: str, chain: tuple[str, ...]) -> Schema:
        if reference in chain:
            raise InvalidError("its definition refers to itself")
        if reference not in self._followed:
            target = self.root if reference.partition("/")[0] == "#" else None
            for step in reference.split("/")[1:]:
                key = unquote(step).replace("~1", "/").replace("~0", "~")
                if isinstance(target, list) and key.isdecimal() and int(key) < len(target):
                    target = target[int(key)]
                else:
                    target = target.get(key) if isinstance(target, dict) else None
            if target is None:
                raise InvalidError(f"its $ref {reference[:200]!r} is not within the document, and no other is read")
            self._followed[reference] = self.flat(target, (*chain, reference))
        return self._followed[reference]

    def _union(self, options: list[Any], chain: tuple[str, ...]) -> Schema:
        forms = [self.flat(option, chain) for option in options]
        real = [form for form in forms if form.get("type") != "null"]
        if not real:
            raise InvalidError("it can only be null")
        union = dict(next((form for form in real if kind_of(form) != "object" or form.get("properties")), real[0]))
        union["nullable"] = len(real) < len(forms) or union.get("nullable", False)
        if all("const" in form or isinstance(form.get("enum"), list) for form in real):
            constants = [value for form in real for value in form.get("enum") or [form.get("const")]]
            return {key: union[key] for key in ("type", "nullable") if key in union} | {"enum": constants}
        return union | {FORMS: len(real)} if len(real) > 1 else union

    def _merged(self, parts: list[Schema]) -> Schema:
        merged = {key: value for part in parts for key, value in part.items()}
        if len(having := [part for part in parts if "properties" in part]) > 1:
            merged["properties"] = properties = Schema()
            for key, definition in (item for part in having for item in properties_of(part).items()):
                self.allowance.spend(1)
                properties[key] = {"allOf": [properties[key], definition]} if key in properties else definition
        if required := [name for part in parts if isinstance(part.get("required"), list) for name in part["required"]]:
            self.allowance.spend(len(required) // 32)
            merged["required"] = list(dict.fromkeys(required))
        return merged


def kind_of(schema: Schema) -> str:
    is_object = "properties" in schema or "additionalProperties" in schema
    return str(schema.get("type") or ("object" if is_object else "array" if "items" in schema else "string"))


def properties_of(schema: Schema) -> Schema:
    properties = schema.get("properties") or {}
    if not isinstance(properties, dict):
        raise InvalidError("its properties are not an object")
    return properties


def shape_of(example: object, depth: int = 8) -> Schema:
    """The schema that an example suggests."""
    if isinstance(example, dict) and depth:
        properties = {key: shape_of(value, depth - 1) for key, value in example.items()}
        return {"type": "object", "properties": properties, "required": [key for key in example if example[key]]}
    if isinstance(example, list) and depth:
        return {"type": "array", "items": shape_of(example[0], depth - 1) if example else {}}
    return {"type": "string" if example is None else type(example).__name__}


def _with_one_type(schema: Schema) -> Schema:
    if isinstance(kinds := schema.get("type"), list):
        real = [kind for kind in kinds if kind not in ("null", None)] or ["null"]
        schema |= {"type": real[0], "nullable": len(real) < len(kinds)} | ({FORMS: len(real)} if real[1:] else {})
    if isinstance(kind := schema.get("type"), str):
        schema["type"] = _TYPES.get(kind.lower(), kind.lower())
    return schema
