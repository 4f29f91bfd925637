"""What the English of a schema says about its slots and intents."""

from collections.abc import Mapping

from app.dialog.world import Profile
from app.language.values.presentation import sort_key
from app.language.values.stock import stock_column
from app.language.values.text_types import TEXT_TYPES
from app.language.values.words import identifier_words, singular, slot_words, words
from cache_store.schema import Intent, Service, Slot, SlotType

_TITLES = frozenset({"name", "title", "product", "item"})
_ON_REQUEST = frozenset({"address", "phone", "email", "url", "website", "station", "airport", "description", "sku"})
_UNDOING = frozenset({"cancel", "delete", "remove", "unsubscribe", "stop", "close", "end", "pause", "opt", "return"})
_AHEAD = frozenset({"book", "reserve", "schedule", "reschedule"})
_MAKING = frozenset({"book", "reserve", "schedule", "order", "buy", "purchase", "rent", "hire", "place", "make"})
_BIRTH = frozenset({"birth", "birthday", "birthdate", "dob", "born"})
_THE_USER = frozenset(
    {"customer", "user", "your", "patient", "client", "guest", "holder", "member", "caller", "contact"}
)
_OTHERS = frozenset({"recipient", "receiver", "payee", "friend", "to"})


def profile_of(
    schema: Service,
    types: Mapping[str, SlotType],
    columns: frozenset[str],
    checked: frozenset[str],
    sensitive: frozenset[str],
) -> Profile:
    named = {slot.name: slot_words(slot, described=False) for slot in schema.slots}
    dates = [name for name, kind in types.items() if kind is SlotType.DATE and _BIRTH.isdisjoint(named[name])]
    ahead = (intent for intent in schema.intents if _AHEAD.intersection(identifier_words(intent.name)))
    firsts = {
        one.result_slots[0]
        for one in schema.intents
        if one.result_slots and not (one.is_transactional or one.required_slots)
    }
    details = (slot.name for slot in schema.slots if slot.is_boolean or _ON_REQUEST & named[slot.name])
    return Profile(
        schema=schema,
        types=types,
        columns=columns,
        checked=checked,
        sensitive=sensitive,
        identifying=frozenset(
            slot.name for slot in schema.slots if _identifies(slot, types[slot.name], slot.name in checked)
        ),
        titles=frozenset(
            name for name, own in named.items() if (own & _TITLES or name in firsts) and types[name] in TEXT_TYPES
        ),
        details=frozenset(details),
        stock=frozenset((stock_column(schema.slots, types) or ())[:1]),
        undoing=frozenset(intent.name for intent in schema.intents if undoes(intent)),
        ahead={intent.name: tuple(name for name in dates if name in intent.parameters) for intent in ahead},
        rank=lambda slot, value: sort_key(types[slot], value),
    )


def _identifies(slot: Slot, kind: SlotType, is_listed: bool) -> bool:
    own = slot_words(slot)
    if kind is SlotType.PERSON:
        return not is_listed and (slot.name == "name" or bool(own & _THE_USER)) and not own & _OTHERS
    is_key = kind in (SlotType.CODE, SlotType.EMAIL, SlotType.PHONE)
    return is_key and _OTHERS.isdisjoint(slot_words(slot, described=False))


def verbs_of(intent: Intent) -> frozenset[str]:
    return frozenset(map(singular, identifier_words(intent.name)[:1] + words(intent.description)[:1]))


def undoes(intent: Intent) -> bool:
    return intent.is_transactional and bool(_UNDOING & verbs_of(intent))


def makes_something(intent: Intent) -> bool:
    return intent.is_transactional and bool(_MAKING & verbs_of(intent))
