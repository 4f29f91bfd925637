"""Reads the scripted conversations that `slotwise test` replays."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from app.dialog.calls import Item, Status
from app.importing.documents import read_document, refuse_repeats
from app.service.desk import REFERENCE
from app.service.messages import Label, LocalTime, Text
from cache_store.booking_rule import CANCEL, CHANGE, LOOK_UP
from cache_store.errors import InvalidError
from cache_store.mistakes import listed
from cache_store.schema import Service

Texts = Annotated[tuple[Text, ...], BeforeValidator(lambda texts: [texts] if isinstance(texts, str) else texts)]
Context = Annotated[dict[Label, Label], Field(max_length=32)]


class Part(BaseModel):
    # A misspelt expectation must not pass by being ignored.
    model_config = ConfigDict(frozen=True, extra="forbid")


class ExpectedCall(Part):
    service: str
    intent: str
    parameters: Item = {}
    items: tuple[Item, ...] | None = None
    without: tuple[str, ...] = ()
    status: Status | None = None


class Step(Part):
    user: Text
    call: ExpectedCall | None = None
    no_transaction: bool = False
    reply_has: Texts = ()
    reply_lacks: Texts = ()
    now: LocalTime | None = None
    new_conversation: bool = False
    context: Context | None = None

    @model_validator(mode="after")
    def _context_starts_a_conversation(self) -> Self:
        if self.context is not None and not self.new_conversation:
            raise ValueError("a step's context needs new_conversation: true")
        return self

    @property
    def forbids_call(self) -> bool:
        return self.call is None and "call" in self.model_fields_set


class Conversation(Part):
    id: Text
    kind: str = "other"
    context: Context = {}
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
        refuse_repeats("service", (fixture.service.service_name for fixture in self.services))
        refuse_repeats("conversation id", (conversation.id for conversation in self.conversations))
        services = {fixture.service.service_name: fixture.service for fixture in self.services}
        for conversation in self.conversations:
            for number, step in enumerate(conversation.steps, 1):
                if step.call and (unknown := _unknown_name(step.call, services)):
                    raise ValueError(f"step {number} of {conversation.id!r} names {unknown}, which the file lacks")
        return self


def _unknown_name(call: ExpectedCall, services: dict[str, Service]) -> str | None:
    if call.service not in services:
        return f"the service {call.service!r}"
    service, (booking, _, action) = services[call.service], call.intent.rpartition(".")
    is_built_in = booking in service.intent and action in (LOOK_UP, CHANGE, CANCEL)
    if call.intent not in service.intent and not is_built_in:
        return f"the intent {call.intent!r}"
    named = (*call.parameters, *call.without, *(name for item in call.items or () for name in item))
    slots = (name for name in named if name not in service.slot and not (is_built_in and name == REFERENCE))
    return next((f"the slot {name!r}" for name in slots), None)


def read_conversations(path: Path) -> ConversationFile:
    document = read_document(path)
    if not isinstance(document, dict):
        raise InvalidError(f"{path} must hold a mapping with the keys services and conversations")
    try:
        return ConversationFile.model_validate(document)
    except ValidationError as error:
        raise InvalidError(f"{path} is not a valid conversation file:\n{listed(error.errors(), document)}") from error
