"""Which of a service's slots some words name."""

from collections.abc import Collection

from app.language.values.service import LiveService
from app.language.values.words import FUNCTION_WORDS, identifier_words, singular, slot_words, words
from cache_store.schema import Intent

_SAME_THING = (
    "date day when",
    "time hour oclock",
    "guest people party person passenger seat traveler traveller diner",
    "amount sum money price cost much",
    "recipient who payee receiver",
    "quantity many count",
    "child kid children",
    "adult grownup",
    "bed bedroom",
    "bath bathroom",
    "color colour",
    "city town citie",
)
_THING = {word: group.split()[0] for group in _SAME_THING for word in group.split()}


def vocabulary(live: LiveService, intent: Intent, with_slots: bool = True) -> frozenset[str]:
    """The words in which a job and its slots are described."""
    own = [*identifier_words(intent.name), *words(intent.description), *identifier_words(live.name)]
    return frozenset(map(singular, own)).union(
        *(slot_words(live.schema.slot[name]) for name in intent.parameters if with_slots)
    )


def things(some: Collection[str]) -> set[str]:
    """Words, with those that name the same kind of slot made one."""
    return {_THING.get(word, word) for word in map(singular, some) if word not in FUNCTION_WORDS or word in _THING}


def slots_named(live: LiveService, names: Collection[str], said: Collection[str]) -> list[str]:
    """The slots that the words name best. A slot's name or label counts before its type and its description."""

    def fit(name: str) -> tuple[float, int, int]:
        slot = live.schema.slot[name]
        own = things([*identifier_words(name), *words(slot.label or "")]) - {"number", "name"} or {"name"}
        return (
            len(own & wanted) / len(own),
            len(things([live.types[name]]) & wanted),
            len(things(slot_words(slot)) & wanted),
        )

    wanted = things(said)
    fits = {name: fit(name) for name in names}
    return [name for name, found in fits.items() if any(found) and found == max(fits.values())]
