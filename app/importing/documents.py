"""Reads JSON and YAML, within limits on what a document may expand to."""

import json
import re
from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any

import yaml

from cache_store.errors import InvalidError

MAX_DOCUMENT_BYTES = 32 * 1024 * 1024
MAX_YAML_VALUES = 1_000_000
MAX_NESTING = 200

_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")


class _TextLoader(yaml.CSafeLoader):
    """Keeps no, 007, 19:00 and 2027-03-12 as they were typed, where YAML 1.1 makes them False, 7, 1140 and a date."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        if isinstance(node, yaml.ScalarNode) and not node.tag.endswith(":null"):
            return self.scalar(node, node.tag.endswith(":bool") and node.value.lower() in ("true", "false"))
        return super().construct_object(node, deep)

    def scalar(self, node: yaml.ScalarNode, is_boolean: bool) -> Any:
        return node.value.capitalize() if is_boolean else node.value

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        # An entry that lacks its dash would otherwise overwrite the one above.
        keys = (key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        refuse_repeats("key", keys, f" in the mapping that starts on line {node.start_mark.line + 1}")
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


class _TypedLoader(_TextLoader):
    """Gives what JSON would, as OpenAPI asks: numbers, true and false, and all else as text."""

    def scalar(self, node: yaml.ScalarNode, is_boolean: bool) -> Any:
        is_number = node.tag.endswith((":int", ":float")) and _NUMBER.fullmatch(node.value)
        return json.loads(node.value.lower()) if is_boolean or is_number else node.value


def refuse_repeats(what: str, names: Iterable[str], where: str = "") -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"the {what} {name!r} appears {count} times{where}")


def read_document(path: Path, typed: bool = False) -> Any:
    """A JSON or YAML file. Unless it is `typed`, every scalar but null is text."""
    try:
        if path.stat().st_size > MAX_DOCUMENT_BYTES:
            raise ValueError(f"it is larger than {MAX_DOCUMENT_BYTES:,} bytes")
        if path.suffix.lower() != ".json":
            return parse_yaml(path.read_bytes(), typed)
        if typed:
            return json.loads(path.read_bytes(), object_pairs_hook=_object)
        return json.loads(path.read_bytes(), parse_int=str, parse_float=str, object_pairs_hook=_text_object)
    except (OSError, ValueError, RecursionError) as error:
        raise InvalidError(f"{path} cannot be read: {error}") from error


def parse_yaml(data: bytes, typed: bool) -> Any:
    """Raises `ValueError`."""
    try:
        _check_expansion(yaml.parse(data, yaml.CSafeLoader))
        return yaml.load(data, _TypedLoader if typed else _TextLoader)
    except yaml.YAMLError as error:
        raise ValueError(str(error).replace('in "<byte string>", ', "at ")) from None


def _check_expansion(events: Iterable[yaml.Event]) -> None:
    """Counts values and depth as if each alias were written out, before anything is built."""
    values, anchors = 0, dict[str | None, tuple[int, int]]()
    # For each open collection: its anchor, the count at its start, and the height of what it holds.
    opened: list[tuple[str | None, int, int]] = [(None, 0, 0)]
    for event in events:
        size, height = 0, 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, 0))
            size = 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, inner = opened.pop()
            height = inner + 1
            anchors[anchor] = values - start, height
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 256
            anchors[event.anchor] = size, 0
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise ValueError(f"the alias *{event.anchor} stands within its own anchor, or has none")
            size, height = anchors[event.anchor]
        values += size
        opened[-1] = (*opened[-1][:2], max(opened[-1][2], height))
        if values > MAX_YAML_VALUES:
            raise ValueError(f"with its aliases written out, it has more than {MAX_YAML_VALUES:,} values")
        if len(opened) + height > MAX_NESTING:
            raise ValueError(f"it is nested more than {MAX_NESTING} deep")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        refuse_repeats("key", (key for key, _ in pairs))
    return found


def _text_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: str(value) if isinstance(value, bool) else value for key, value in _object(pairs).items()}
