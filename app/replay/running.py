"""Replays scripted conversations through the same turn that the server runs."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from app.replay.conversation_file import Conversation, ConversationFile, ExpectedCall, Step
from app.service.messages import CallView, TurnReply, TurnRequest
from app.service.runtime import Runtime
from cache_store.backend_spec import NotConnected
from cache_store.errors import InvalidError, SlotwiseError
from cache_store.schema import Service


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
        yield Outcome(conversation, tuple(_play(conversation, script.now, runtime)))


def _offline(service: Service) -> Service:
    """A test must book nothing real, so the file's rows and the scratch ledger stand in for any remote back end."""
    intents = tuple(
        intent if isinstance(intent.backend, NotConnected) else intent.model_copy(update={"backend": None})
        for intent in service.intents
    )
    return service.model_copy(update={"intents": intents})


def _play(conversation: Conversation, now: datetime | None, runtime: Runtime) -> Iterator[Played]:
    session_id = None
    for step in conversation.steps:
        request = TurnRequest(
            text=step.user, session_id=session_id, now=step.now or now, context=conversation.context or None
        )
        reply = runtime.turns.take(request).reply
        session_id = reply.session_id
        yield Played(step, reply, tuple(_faults(step, reply, runtime)))


def _faults(step: Step, reply: TurnReply, runtime: Runtime) -> Iterator[str]:
    call = reply.api_call
    if step.call:
        yield from _call_faults(step.call, call)
    if call and step.forbids_call:
        yield f"expected no call, but {call.service}.{call.intent} was called"
    if call and step.no_transaction and runtime.editor.get(call.service).schema.intent[call.intent].is_transactional:
        yield f"expected no transaction, but {call.service}.{call.intent} ran"
    for text in step.reply_has:
        if text.casefold() not in reply.response.casefold():
            yield f"the reply lacks {text!r}"


def _call_faults(expected: ExpectedCall, call: CallView | None) -> Iterator[str]:
    if call is None or (call.service, call.intent) != (expected.service, expected.intent):
        made = f"{call.service}.{call.intent} was called" if call else "no call was made"
        yield f"expected {expected.service}.{expected.intent} with {expected.parameters}, but {made}"
        return
    for slot, value in expected.parameters.items():
        if call.parameters.get(slot) != value:
            sent = repr(call.parameters[slot]) if slot in call.parameters else "not sent"
            yield f"expected {slot} to be {value!r}, but it was {sent}"
    for slot in expected.without:
        if slot in call.parameters:
            yield f"expected no {slot}, but it was {call.parameters[slot]!r}"
