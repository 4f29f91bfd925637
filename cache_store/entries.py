"""Cache entries: each (service, intent, slot), example and answer as a line of text for the retriever to embed."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

from cache_store.schema import Intent, Service, Slot

_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_SHOWN_VALUES = 8
_ANSWER_CHARS = 600


class Template(StrEnum):
    """The five templates of the FiD-TOD paper's Tables 1 and 4, in the order of Table 4, and one more."""

    NAMES = auto()
    TAGGED = auto()
    NO_SERVICE = auto()
    DESCRIBED = auto()
    API = auto()
    """One entry for each intent. The paper's spans a dialogue's intents, which a live system cannot know."""
    EXTENDED = auto()
    """DESCRIBED with the service's name and the slot's values, which are all that a terse schema has."""


DEFAULT_TEMPLATE = Template.EXTENDED


@dataclass(frozen=True, slots=True)
class Entry:
    service: str
    intent: str
    """For an answer, its question."""
    slot: str
    """Empty where the entry stands for a whole intent."""
    text: str


def spaced(name: str) -> str:
    """`FindRestaurants` or `find_restaurants` as `find restaurants`."""
    return " ".join(_WORD_BREAK.sub(" ", name).lower().split())


def render(service: Service, template: Template = DEFAULT_TEMPLATE) -> tuple[Entry, ...]:
    """An entry for each parameter of each intent, or one for an intent that has none. It ignores `enabled`."""
    entries = []
    for intent in service.intents:
        slots: list[Slot | None] = [service.slot[name] for name in intent.parameters if template != Template.API]
        for slot in slots or [None]:
            text = entry_text(service, intent, slot, template)
            entries.append(Entry(service.service_name, intent.name, slot.name if slot else "", text))
    return tuple(entries)


def job_entries(service: Service) -> tuple[Entry, ...]:
    """The intents' descriptions and examples."""
    examples = (Entry(service.service_name, it.name, "", text) for it in service.intents for text in it.examples)
    return (*render(service), *examples)


def answer_entries(service: Service) -> tuple[Entry, ...]:
    """For each answer: the question with the start of the answer, the question alone, and its examples."""
    return tuple(
        Entry(service.service_name, answer.question, "", text)
        for answer in service.answers
        for text in (f"{answer.question} {answer.answer[:_ANSWER_CHARS]}", answer.question, *answer.examples)
    )


def entry_text(service: Service, intent: Intent, slot: Slot | None, template: Template) -> str:
    job = spaced(intent.name)
    name, about = (spaced(slot.name), slot.description) if slot else ("", "")
    tagged = name and f"SLOT: {name}"
    match template:
        case Template.NAMES:
            parts = [f"INTENT: {job}", tagged]
        case Template.TAGGED:
            parts = [f"INTENT: {job}", service.description, intent.description, tagged, about]
        case Template.NO_SERVICE:
            parts = [job, name, intent.description, about]
        case Template.DESCRIBED:
            parts = [job, name, service.description, intent.description, about]
        case Template.API:
            optional, required = ", ".join(intent.optional_slots), ", ".join(intent.required_slots)
            parts = [f"api_name = {intent.name}; optArg = {optional}; reqArg = {required}"]
        case Template.EXTENDED:
            values = slot.possible_values[:_SHOWN_VALUES] if slot and not slot.is_boolean else ()
            words = [value for value in values if not value.isdigit()]
            owner = spaced(service.service_name).rstrip("0123456789 ")
            parts = [job, name, owner, intent.description, service.description, about, *words]
    return ", ".join(filter(None, parts))
