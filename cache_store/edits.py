"""Edits of one service. Each returns a new service, validated whole."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError

from cache_store.errors import ConflictError, InvalidError, NotFoundError
from cache_store.mistakes import mistakes
from cache_store.schema import MAX_EXAMPLES, Answer, Intent, Service, Slot, question_key

Part = TypeVar("Part", Slot, Intent)
Taught = TypeVar("Taught", Intent, Answer)


def find_intent(service: Service, name: str) -> Intent:
    if name not in service.intent:
        raise NotFoundError(f"service {service.service_name!r} has no intent {name!r}")
    return service.intent[name]


def find_slot(service: Service, name: str) -> Slot:
    if name not in service.slot:
        raise NotFoundError(f"service {service.service_name!r} has no slot {name!r}")
    return service.slot[name]


def find_answer(service: Service, question: str) -> Answer:
    if question_key(question) not in service.answer:
        raise NotFoundError(f"service {service.service_name!r} has no answer to {question!r}")
    return service.answer[question_key(question)]


def put_answer(service: Service, answer: Answer, replaced: str | None = None) -> Service:
    """It takes the place of the answer to `replaced`, or else to its own question, if there is one."""
    old = find_answer(service, replaced) if replaced else service.answer.get(question_key(answer.question))
    answers = [answer if other is old else other for other in service.answers] if old else [*service.answers, answer]
    return changed(service, answers=tuple(answers))


def with_answers(service: Service, answers: Sequence[Answer]) -> Service:
    return changed(service, answers=tuple(answers))


def switch_answer(service: Service, question: str, enabled: bool) -> Service:
    return put_answer(service, find_answer(service, question).model_copy(update={"enabled": enabled}))


def delete_answer(service: Service, question: str) -> Service:
    gone = find_answer(service, question)
    return changed(service, answers=tuple(answer for answer in service.answers if answer is not gone))


def with_examples(part: Taught, examples: Iterable[str]) -> Taught:
    known = {question_key(example) for example in part.examples}
    new: dict[str, str] = {question_key(example): example for example in examples if question_key(example) not in known}
    if len(part.examples) + len(new) > MAX_EXAMPLES:
        raise InvalidError(f"it would have more than {MAX_EXAMPLES}; remove some that are alike first", "examples")
    return part.model_copy(update={"examples": (*part.examples, *new.values())})


def put_intent(service: Service, intent: Intent) -> Service:
    return changed(service, intents=_with(service.intents, intent))


def put_slot(service: Service, slot: Slot) -> Service:
    return changed(service, slots=_with(service.slots, slot))


def switch_service(service: Service, enabled: bool) -> Service:
    return changed(service, enabled=enabled)


def switch_intent(service: Service, name: str, enabled: bool) -> Service:
    return put_intent(service, find_intent(service, name).model_copy(update={"enabled": enabled}))


def switch_slot(service: Service, name: str, enabled: bool) -> Service:
    return put_slot(service, find_slot(service, name).model_copy(update={"enabled": enabled}))


def delete_intent(service: Service, name: str) -> Service:
    gone = find_intent(service, name)
    return changed(service, intents=tuple(intent for intent in service.intents if intent is not gone))


def delete_slot(service: Service, name: str) -> Service:
    """Intents lose it as an optional or result slot. One that could not work safely without it stops the edit."""
    gone = find_slot(service, name)
    if needing := [intent.name for intent in service.intents if name in _needs(service, intent)]:
        raise ConflictError(f"slot {name!r} is required by {', '.join(needing)}; change or delete those intents first")
    return changed(
        service,
        slots=tuple(slot for slot in service.slots if slot is not gone),
        intents=tuple(_without(intent, {name}) for intent in service.intents),
    )


def blocked_intents(service: Service) -> dict[str, list[str]]:
    """The enabled intents that are out of service, each with the disabled slots that it needs."""
    off = {
        intent.name: [name for name in _needs(service, intent) if not service.slot[name].enabled]
        for intent in service.intents
        if intent.enabled
    }
    return {intent: slots for intent, slots in off.items() if slots}


def live_view(service: Service) -> Service | None:
    """The service without what is disabled, or None if no intent or answer is left."""
    off = {slot.name for slot in service.slots if not slot.enabled}
    blocked = blocked_intents(service)
    intents = tuple(_without(it, off) for it in service.intents if it.enabled and it.name not in blocked)
    answers = tuple(answer for answer in service.answers if answer.enabled)
    if not service.enabled or not (intents or answers):
        return None
    if not off and len(intents) == len(service.intents) and len(answers) == len(service.answers):
        return service
    slots = tuple(slot for slot in service.slots if slot.enabled)
    # Bookings are counted by the whole schema, whose rule may name a slot that is switched off.
    intents = tuple(
        it.model_copy(update={"booking": None}) if it.booking and off.intersection(it.booking.slots) else it
        for it in intents
    )
    return changed(service, slots=slots, intents=intents, answers=answers)


def _needs(service: Service, intent: Intent) -> list[str]:
    # Dropping a trusted parameter, even an optional one, would widen a search to everybody's rows.
    return [name for name in intent.parameters if name in intent.required_slots or service.slot[name].trusted]


def _with(parts: tuple[Part, ...], new: Part) -> tuple[Part, ...]:
    return tuple(({part.name: part for part in parts} | {new.name: new}).values())


def _without(intent: Intent, slots: set[str]) -> Intent:
    kept: dict[str, Any] = {}
    for field in ("result_slots", "item_slots"):
        kept[field] = tuple(name for name in getattr(intent, field) if name not in slots)
    for field in ("optional_slots", "sends", "reads"):
        kept[field] = {name: value for name, value in getattr(intent, field).items() if name not in slots}
    return intent.model_copy(update=kept)


def changed(service: Service, **changes: Any) -> Service:
    try:
        return Service(**({name: getattr(service, name) for name in Service.model_fields} | changes))
    except ValidationError as error:
        first = mistakes(error.errors())[0]
        raise InvalidError(first.cause, first.field or None) from None
