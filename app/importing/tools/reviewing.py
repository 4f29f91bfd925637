"""What an import keeps of the service that it replaces, and what the operator should check in it."""

from collections.abc import Sequence
from typing import TypeVar

from app.language.english import listing
from cache_store.backend_spec import NotConnected, WebBackend
from cache_store.schema import Intent, Service, Slot

Part = TypeVar("Part", Slot, Intent, Service)


def over(new: Service, old: Service, keeps_backends: bool) -> Service:
    """An intent keeps its back end, and a slot stays trusted or not, so that importing again is safe."""
    slots = [_slot(it, old.slot[it.name]) if it.name in old.slot else it for it in new.slots]
    intents = [_intent(it, old.intent[it.name], keeps_backends) if it.name in old.intent else it for it in new.intents]
    kept = _carried(new, old, "description", "enabled", "answers")
    return kept.model_copy(update={"slots": tuple(slots), "intents": tuple(intents)})


def notes(services: Sequence[Service]) -> list[str]:
    trusted = list(dict.fromkeys(slot.name for service in services for slot in service.slots if slot.trusted))
    backends = [it.backend for service in services for it in service.intents if isinstance(it.backend, WebBackend)]
    hosts = sorted({backend.url.split("/")[2] for backend in backends})
    tokens = sorted({backend.token_env for backend in backends if backend.token_env})
    sentences = (
        ([it.service_name for it in services[1:]], "One service cannot hold it all, so there is also {}."),
        (trusted, "Drafted as trusted, so filled from the turn's context and never from what users type: {}."),
        (hosts, "The server's SLOTWISE_BACKEND_HOSTS must hold {}."),
        (tokens, "The server's environment must hold the API's token in {}."),
    )
    return [sentence.format(listing(names)) for names, sentence in sentences if names]


def _slot(new: Slot, old: Slot) -> Slot:
    synonyms = {value: names for value, names in old.synonyms.items() if value in (new.possible_values or [value])}
    own = {name: getattr(old, name) for name in ("label", "question", "unit") if getattr(old, name)}
    sensitive = new.sensitive if old.sensitive is None else old.sensitive
    return _carried(new, old, "trusted", "enabled").model_copy(
        update=own | {"synonyms": synonyms, "sensitive": sensitive}
    )


def _intent(new: Intent, old: Intent, keeps_backend: bool) -> Intent:
    kept = _carried(new, old, "enabled", "sentences", "examples")
    is_newly_connected = isinstance(old.backend, NotConnected) or (not keeps_backend and new.backend != NotConnected())
    return kept if is_newly_connected else _carried(kept, old, "backend")


def _carried(new: Part, old: Part, *fields: str) -> Part:
    return new.model_copy(update={name: getattr(old, name) for name in fields})
