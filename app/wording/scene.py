"""The service and intent that a reply is spoken for, and what its slots are called there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from app.language.english import listing, stems
from app.language.phrasing.flags import Flag, Stance, read_flag
from app.language.phrasing.gist import gist
from app.language.phrasing.identifiers import name_in_words
from app.language.phrasing.labels import Label, name_label, slot_label
from app.language.phrasing.lexicon import head
from app.language.phrasing.roles import Field, Role, slot_role
from app.language.phrasing.tasks import Task, intent_task
from app.language.phrasing.units import with_unit, without_unit
from app.language.secrets import masked
from app.language.values import LiveService, looks_back
from app.wording.speech import Speech
from cache_store.schema import DONTCARE, Intent, Slot, SlotType

REFERENCE = "reference"

_ACTIONS = {"change": "change", "cancel": "cancel", "look_up": "look up"}


@dataclass(frozen=True)
class Scene:
    service: LiveService | None
    intent: Intent | None
    action: str = ""
    """What a built-in intent does to a booking that `intent` made."""
    units: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, speech: Speech, name: str | None) -> Self:
        intents = speech.service.schema.intent if speech.service else {}
        if not name or name in intents:
            return cls(speech.service, intents.get(name or ""), "", speech.units)
        base, _, action = name.rpartition(".")
        if base and action in _ACTIONS:
            made_by = intents.get(base) or Intent.model_construct(name=base, is_transactional=True)
            return cls(speech.service, made_by, _ACTIONS[action], speech.units)
        return cls(speech.service, Intent.model_construct(name=name, is_transactional=True), "", speech.units)

    @property
    def task(self) -> Task:
        return Task(f"{self.action} your {self.booking}") if self.action else self.own_task

    @property
    def own_task(self) -> Task:
        """That of `intent`, even under a built-in one."""
        return intent_task(self.intent) if self.intent else Task("do that", is_guessed=True)

    @property
    def booking(self) -> str:
        return "order" if self.own_task.dealing in ("order", "purchase") else "booking"

    def slot(self, name: str) -> Slot:
        """An edit may have removed a slot that the conversation still speaks of."""
        known = self.service.schema.slot.get(name) if self.service else None
        if not known and name == REFERENCE:
            return Slot.model_construct(name=name, label=f"your {self.booking} reference", type=SlotType.CODE)
        return known or Slot.model_construct(name=name)

    def type(self, name: str) -> SlotType:
        return (self.service and self.service.types.get(name)) or self.slot(name).type or SlotType.TEXT

    def field(self, name: str) -> Field:
        slot, label = self.slot(name), self.label(name)
        about = "" if slot.label else without_unit(gist(slot.description))
        return Field(slot_role(slot, self.type(name), label), label, about)

    def role(self, name: str) -> Role:
        return self.field(name).role

    def label(self, name: str) -> Label:
        """No two slots of the intent share one."""
        label, slot = self._label(name), self.slot(name)
        is_shared = self._slots_called.get(label.text, set()) - {name}
        return name_label(slot, self.type(name)) if is_shared and not slot.label else label

    @cached_property
    def _slots_called(self) -> dict[str, set[str]]:
        called: dict[str, set[str]] = {}
        for name in (*self.intent.parameters, *self.intent.result_slots) if self.intent else ():
            called.setdefault(self._label(name).text, set()).add(name)
        return called

    def _label(self, name: str) -> Label:
        return slot_label(self.slot(name), self.type(name), is_given=not self.is_found(name))

    def flag(self, name: str) -> Flag:
        is_parameter = self.intent is not None and self.intent.is_transactional and name in self.intent.parameters
        if self.is_found(name) or not is_parameter:
            return read_flag(self.slot(name), Stance.FOUND)
        return read_flag(self.slot(name), Stance.WISHED if self.own_task.acquires else Stance.STATED)

    def is_found(self, name: str) -> bool:
        """Whether a search tells its value, and not only repeats it."""
        return name in self._found

    @cached_property
    def _found(self) -> set[str]:
        searches = [it for it in self.service.schema.intents if not it.is_transactional] if self.service else []
        return {name for search in searches for name in {*search.result_slots} - {*search.required_slots}}

    def is_name(self, name: str) -> bool:
        """Whether a result can be introduced by this slot's value alone."""
        role, label = self.role(name), self.label(name)
        if not self.intent or name in self.intent.required_slots or not self.task.finds:
            return False
        is_sought = stems(head(label.thing)) <= stems(self.task.object)
        is_called = head(name_in_words(name)) in ("name", "title") or self.intent.result_slots[:1] == (name,)
        return is_sought if role is Role.CHOICE else role in (Role.TEXT, Role.PERSON) and (is_sought or is_called)

    def unit(self, name: str) -> str:
        return (self.service and self.service.units.get(name)) or self.units.get(name, "")

    def is_sensitive(self, name: str) -> bool:
        return self.service is not None and name in self.service.sensitive

    def shown(self, name: str, value: str, beside: str = "") -> str:
        """A canonical value as people read it, with its unit unless the words `beside` it give that."""
        slot, kind, unit = self.slot(name), self.type(name), self.unit(name)
        if value == DONTCARE:
            return "any"
        if self.is_sensitive(name):
            return masked(value)
        if slot.is_boolean and (true := truth(value)) is not None:
            return "yes" if true else "no"
        if slot.is_categorical and kind is SlotType.TEXT:
            return value.replace("_", " ")
        is_said = kind is not SlotType.AMOUNT and stems(unit) & stems(beside) - stems("per")
        text = with_unit(kind, value, "" if is_said else unit)
        has_weekday = kind is SlotType.DATE and text != value
        return text.partition(", ")[2] if has_weekday and looks_back(slot) else text

    def listed(self, name: str, values: Sequence[str], joint: str = "and", beside: str = "") -> str:
        return listing([self.shown(name, value, beside) for value in values], joint)


def truth(value: str) -> bool | None:
    return {"true": True, "false": False}.get(value.lower())
