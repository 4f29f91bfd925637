"""Validation errors in the words of whoever wrote the document: what is wrong, in which slot or intent, and the fix."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel

from cache_store.backend_spec import HttpBackend, McpBackend, Place, SqlBackend
from cache_store.schema import Answer, Intent, Service, Slot

MAX_MISTAKES = 20

# What an entry of each list is called, and the field that names it.
_ENTRIES = {
    "slots": ("slot", "name"),
    "intents": ("intent", "name"),
    "answers": ("answer", "question"),
    "conversations": ("conversation", "id"),
}
_PARTS: tuple[type[BaseModel], ...] = (Slot, Intent, Service, Answer, HttpBackend, McpBackend, SqlBackend, Place)
_WORDING = {
    "missing": "is missing; add it",
    "tuple_type list_type": "must be a list, such as [first, second]",
    "dict_type model_type model_attributes_type": "must be a mapping of names to values, such as {{name: value}}",
    "string_type": "must be one piece of text",
    "bool_type bool_parsing": "must be true or false",
    "int_type int_parsing int_from_float": "must be a whole number",
    "float_type float_parsing finite_number": "must be a number",
    "enum literal_error": "must be one of {expected}",
    "union_tag_invalid": "has an unknown kind; use one of {expected_tags}",
    "union_tag_not_found": "needs a kind, such as http",
    "string_too_short too_short": "must not be empty",
    "string_too_long": "is too long; keep it to {max_length} characters",
    "too_long": "has too many entries; keep it to {max_length}",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
}
_TEMPLATES = {kind: template for kinds, template in _WORDING.items() for kind in kinds.split()}


@dataclass(frozen=True, slots=True)
class Mistake:
    field: str
    """The dotted path, for programs."""
    cause: str
    is_placed: bool
    """The cause says where it is."""

    def __str__(self) -> str:
        return self.cause if self.is_placed or not self.field else f"{self.field}: {self.cause}"


def mistakes(errors: Sequence[Mapping[str, Any]], document: object = None, subject: str = "") -> list[Mistake]:
    """`document` is what was validated. `subject` names it, as in "slot 'town'"."""
    # A list whose only entry was refused is also reported as too short.
    real = [error for error in errors if error["type"] != "too_short" or not error.get("input")]
    return [_mistake(error, document, subject) for error in real[:MAX_MISTAKES]]


def listed(errors: Sequence[Mapping[str, Any]], document: object = None) -> str:
    return "\n".join(f"  {mistake}" for mistake in mistakes(errors, document))


def _mistake(error: Mapping[str, Any], document: Any, subject: str) -> Mistake:
    location, service = error["loc"], ""
    path: list[str] = []
    parent, node = None, document
    for at, step in enumerate(location):
        if isinstance(node, dict) and step not in node and step == node.get("kind"):
            continue
        parent, node = node, _child(node, step)
        path.append(str(step)[:128])
        if isinstance(node, dict) and "service_name" in node:
            service, path = f"service {str(node['service_name'])[:128]!r}", []
        elif isinstance(step, int) and at and location[at - 1] in _ENTRIES and document is not None:
            noun, key = _ENTRIES[location[at - 1]]
            name = node.get(key) if isinstance(node, dict) else None
            subject, path = f"{noun} {name[:128]!r}" if isinstance(name, str) else f"{noun} number {step + 1}", []
    field, cause = ".".join(str(step)[:128] for step in location), _cause(error, parent)
    if not (place := " of ".join(filter(None, (subject, service)))):
        return Mistake(field, cause, is_placed=False)
    if subject and subject in cause:
        return Mistake(field, cause, is_placed=True)
    joint = ": " if error["type"] == "value_error" else " "
    return Mistake(field, f"{place}: {'.'.join(path)}{joint if path else ''}{cause}", is_placed=True)


def _child(node: object, step: int | str) -> Any:
    if isinstance(node, dict):
        return node.get(step)
    return node[step] if isinstance(node, list | tuple) and isinstance(step, int) and step < len(node) else None


def _cause(error: Mapping[str, Any], parent: object) -> str:
    if error["type"] == "extra_forbidden":
        meant = _meant(str(error["loc"][-1]), parent)
        return f"is not a known field; {f'did you mean {meant}?' if meant else 'remove it or check its spelling'}"
    if template := _TEMPLATES.get(error["type"]):
        return template.format_map(error.get("ctx", {}))
    return str(error["msg"]).removeprefix("Value error, ")[:500]


def _meant(name: str, parent: object) -> str | None:
    """The nearest field of the parts of a schema that have the most of the fields beside it."""
    beside = parent.keys() if isinstance(parent, dict) else set()
    shared = {part: len(beside & part.model_fields.keys()) for part in _PARTS}
    fields = {
        field for part, count in shared.items() if count == max(shared.values()) > 0 for field in part.model_fields
    }
    return next(iter(get_close_matches(name[:128], sorted(fields - beside), n=1, cutoff=0.7)), None)
