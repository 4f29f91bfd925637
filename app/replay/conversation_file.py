"""Reads the scripted conversations that `slotwise test` replays."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from app.service.messages import Label, LocalTime, Text
from cache_store.errors import InvalidError
from cache_store.schema import Service

MAX_LISTED_ERRORS = 10


class Part(BaseModel):
    # A misspelt expectation must not pass by being ignored.
    model_config = ConfigDict(frozen=True, extra="forbid")


class ExpectedCall(Part):
    service: str
    intent: str
    parameters: dict[str, str] = {}
    without: tuple[str, ...] = ()


class Step(Part):
    user: Text
    call: ExpectedCall | None = None
    no_transaction: bool = False
    reply_has: Annotated[
        tuple[Text, ...], BeforeValidator(lambda texts: [texts] if isinstance(texts, str) else texts)
    ] = ()
    now: LocalTime | None = None

    @property
    def forbids_call(self) -> bool:
        return self.call is None and "call" in self.model_fields_set


class Conversation(Part):
    id: Text
    kind: str = "other"
    context: dict[Label, Label] = Field(default={}, max_length=32)
    steps: list[Step] = Field(min_length=1)


class Fixture(Part):
    service: Service = Field(alias="schema")
    rows: list[dict[str, str | None]] = []


class ConversationFile(Part):
    # Other top-level keys are room for notes and YAML anchors.
    model_config = ConfigDict(extra="ignore")

    now: LocalTime | None = None
    services: list[Fixture]
    conversations: list[Conversation] = Field(min_length=1)

    @model_validator(mode="after")
    def _names_are_sound(self) -> Self:
        _refuse_repeats("service", (fixture.service.service_name for fixture in self.services))
        _refuse_repeats("conversation id", (conversation.id for conversation in self.conversations))
        services = {fixture.service.service_name: fixture.service for fixture in self.services}
        for conversation in self.conversations:
            for number, step in enumerate(conversation.steps, 1):
                if step.call and (unknown := _unknown_name(step.call, services)):
                    raise ValueError(f"step {number} of {conversation.id!r} names {unknown}, which the file lacks")
        return self


def _unknown_name(call: ExpectedCall, services: dict[str, Service]) -> str | None:
    if call.service not in services:
        return f"the service {call.service!r}"
    if call.intent not in services[call.service].intent:
        return f"the intent {call.intent!r}"
    slots = (name for name in (*call.parameters, *call.without) if name not in services[call.service].slot)
    return next((f"the slot {name!r}" for name in slots), None)


def _refuse_repeats(what: str, names: Iterable[str], where: str = "") -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"the {what} {name!r} appears {count} times{where}")


class _TextLoader(yaml.SafeLoader):
    """Keeps no, 007, 19:00 and 2027-03-12 as they were typed, where YAML 1.1 makes them False, 7, 1140 and a date."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        if isinstance(node, yaml.ScalarNode) and not node.tag.endswith(":null"):
            is_boolean = node.tag.endswith(":bool") and node.value.lower() in ("true", "false")
            return node.value.capitalize() if is_boolean else node.value
        return super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        # A step that lacks its dash would otherwise overwrite the one above.
        keys = (key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        _refuse_repeats("key", keys, f" in the mapping that starts on line {node.start_mark.line + 1}")
        return super().construct_mapping(node, deep)


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    _refuse_repeats("key", (key for key, _ in pairs))
    return {key: str(value) if isinstance(value, bool) else value for key, value in pairs}


def read_document(path: Path) -> Any:
    """A JSON or YAML file, with every scalar but null as text."""
    try:
        if path.suffix.lower() == ".json":
            return json.loads(path.read_bytes(), parse_int=str, parse_float=str, object_pairs_hook=_json_object)
        with path.open("rb") as stream:
            return yaml.load(stream, _TextLoader)
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise InvalidError(f"{path} cannot be read: {error}") from error


def read_conversations(path: Path) -> ConversationFile:
    document = read_document(path)
    if not isinstance(document, dict):
        raise InvalidError(f"{path} must hold a mapping with the keys services and conversations")
    try:
        return ConversationFile.model_validate(document)
    except ValidationError as error:
        causes = [
            f"  {'.'.join(map(str, cause['loc'])) or 'file'}: {cause['msg'].removeprefix('Value error, ')}"
            for cause in error.errors()[:MAX_LISTED_ERRORS]
        ]
        raise InvalidError("\n".join([f"{path} is not a valid conversation file:", *causes])) from error
