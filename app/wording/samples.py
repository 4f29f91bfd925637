"""What a service may have to say, whatever the conversation, with `{slot}` in place of each value."""

from collections.abc import Iterator

from app.dialog.acts import Act, ActKind
from app.language.values import LiveService
from app.wording.speech import Speech
from cache_store.schema import Intent


def sample_speeches(service: LiveService) -> Iterator[Speech]:
    for intent in service.schema.intents:
        values = {name: f"{{{name}}}" for name in (*intent.parameters, *intent.result_slots)}
        yield from (Speech(acts, service, intent.name, values) for acts in _replies(service, intent))


def _replies(service: LiveService, intent: Intent) -> Iterator[tuple[Act, ...]]:
    slots = service.schema.slot

    def stating(kind: ActKind, name: str, item: int | None = None, truth: str = "True") -> Act:
        return Act(kind, name, (truth if slots[name].is_boolean else f"{{{name}}}",), item)

    given = [name for name in intent.parameters if not slots[name].trusted]
    yield from ((Act(ActKind.REQUEST, name),) for name in given)
    if intent.is_transactional:
        confirmed = (stating(ActKind.CONFIRM, name, 0 if name in intent.item_slots else None) for name in given)
        yield tuple(confirmed) or (Act(ActKind.CONFIRM),)
        yield from ((Act(kind),) for kind in (ActKind.NOTIFY_SUCCESS, ActKind.NOTIFY_FAILURE))
    for name in intent.result_slots:
        for truth in ("True", "False") if slots[name].is_boolean else ("",):
            yield (stating(ActKind.INFORM, name, truth=truth),)
