"""Replays scripted conversations through the same turn that the server runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from app.dialog.calls import Item
from app.replay.conversation_file import Conversation, ConversationFile, ExpectedCall, Step
from app.service.messages import CallView, TurnReply, TurnRequest
from app.service.runtime import Runtime
from app.storage.bookings import forget_transactions
from cache_store.backend_spec import NotConnected
from cache_store.booking_rule import LOOK_UP
from cache_store.errors import InvalidError, SlotwiseError
from cache_store.schema import Service

LATEST_REFERENCE = "$REFERENCE"


@dataclass(frozen=True, slots=True)
class Played:
    step: Step
    reply: TurnReply
    faults: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    conversation: Conversation
    steps: tuple[Played, ...]

    @property
    def passed(self) -> bool:
        return not any(played.faults for played in self.steps)


def replay(script: ConversationFile, runtime: Runtime, source: str) -> Iterator[Outcome]:
    """Replaces all of a scratch runtime's services with the file's, and holds each conversation to its end."""
    for record in runtime.editor.records():
        runtime.editor.delete(record.name)
    for fixture in script.services:
        try:
            runtime.editor.put_service(_offline(fixture.service))
            if fixture.rows:
                runtime.editor.replace_rows(fixture.service.service_name, fixture.rows, force=True)
        except SlotwiseError as error:
            raise InvalidError(
                f"the service {fixture.service.service_name!r} in {source} cannot be loaded: {error}"
            ) from error
    for conversation in script.conversations:
        with runtime.database.write() as connection:
            forget_transactions(connection)
        yield Outcome(conversation, tuple(_play(conversation, script.now, runtime)))


def _offline(service: Service) -> Service:
    """A test must book nothing real, so the file's rows and the scratch ledger stand in for any remote back end."""
    intents = tuple(
        intent.model_copy(update={"backend": None, "booking": False})
        if intent.backend and not isinstance(intent.backend, NotConnected)
        else intent
        for intent in service.intents
    )
    return service.model_copy(update={"intents": intents})


def _play(conversation: Conversation, now: datetime | None, runtime: Runtime) -> Iterator[Played]:
    session_id, context, reference = None, conversation.context, LATEST_REFERENCE
    for step in conversation.steps:
        if step.new_conversation:
            session_id, context = None, step.context or {}
        text = step.user.replace(LATEST_REFERENCE, reference)
        request = TurnRequest(text=text, session_id=session_id, now=step.now or now, context=context or None)
        reply = runtime.turns.take(request).reply
        session_id, reference = reply.session_id, (reply.api_result and reply.api_result.reference) or reference
        step = Step.model_validate_json(step.model_dump_json(exclude_unset=True).replace(LATEST_REFERENCE, reference))
        yield Played(step, reply, tuple(_faults(step, reply, runtime)))


def _faults(step: Step, reply: TurnReply, runtime: Runtime) -> Iterator[str]:
    call, response = reply.api_call, reply.response.casefold()
    if step.call:
        yield from _call_faults(step.call, reply)
    if call and step.forbids_call:
        yield f"expected no call, but {call.service}.{call.intent} was called"
    if call and step.no_transaction and _is_transaction(call, runtime):
        yield f"expected no transaction, but {call.service}.{call.intent} ran"
    yield from (f"the reply lacks {text!r}" for text in step.reply_has if text.casefold() not in response)
    yield from (f"the reply has {text!r}" for text in step.reply_lacks if text.casefold() in response)


def _is_transaction(call: CallView, runtime: Runtime) -> bool:
    intent = runtime.editor.get(call.service).schema.intent.get(call.intent)
    return intent.is_transactional if intent else not call.intent.endswith(f".{LOOK_UP}")


def _call_faults(expected: ExpectedCall, reply: TurnReply) -> Iterator[str]:
    call, status = reply.api_call, reply.api_result and reply.api_result.status
    if call is None or (call.service, call.intent) != (expected.service, expected.intent):
        made = f"{call.service}.{call.intent} was called" if call else "no call was made"
        yield f"expected {expected.service}.{expected.intent} with {expected.parameters}, but {made}"
        return
    yield from _value_faults(expected.parameters, call.parameters)
    if expected.items is not None:
        yield from _item_faults(expected.items, call.items)
    for slot in expected.without:
        if sent := next((values[slot] for values in (call.parameters, *call.items) if slot in values), None):
            yield f"expected no {slot}, but it was {sent!r}"
    if expected.status not in (None, status):
        yield f"expected the call to be {expected.status}, but it was {status}"


def _item_faults(expected: Sequence[Item], items: Sequence[Item]) -> Iterator[str]:
    if len(expected) != len(items):
        yield f"expected the items {list(expected)}, but they were {list(items)}"
        return
    for number, pair in enumerate(zip(expected, items, strict=True), 1):
        yield from (f"item {number}: {fault}" for fault in _value_faults(*pair))


def _value_faults(expected: Item, values: Item) -> Iterator[str]:
    """A list's order does not matter."""
    for slot, value in expected.items():
        sent = values.get(slot)
        if sent != value and not (isinstance(sent, tuple) and isinstance(value, tuple) and set(sent) == set(value)):
            yield f"expected {slot} to be {value!r}, but it was {'not sent' if sent is None else repr(sent)}"
