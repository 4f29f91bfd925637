"""A cue is all that one sentence may depend on: what it is for, and the parts of the schema that it speaks of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from app.dialog.acts import Act, ActKind
from app.language.english import stem, stems, word_set
from app.language.labels import SEARCH_VERBS, gist, indirect_question, slot_label, task_phrase
from app.language.values import TEXT_TYPES, LiveService
from app.language.values.words import FUNCTION_WORDS, words
from cache_store.entries import spaced
from cache_store.schema import Intent, Slot, SlotType

MARK = re.compile(r"\{(\d)\}")
"""Where a sentence takes its cue's n-th value."""
MAX_MARKS = 5


class Purpose(StrEnum):
    ASK = auto()
    PROPOSE = auto()  # asks whether a slot has some value
    TELL = auto()
    AFFIRM = auto()  # a boolean is true
    DENY = auto()
    SUGGEST = auto()  # a result, which may be put as a question
    PRESENT = auto()  # a result, as a statement
    COUNT = auto()
    INVITE = auto()  # offers an intent
    SUCCEED = auto()
    FAIL = auto()
    MORE = auto()
    FAREWELL = auto()


class Role(StrEnum):
    """A slot's type, refined as far as it changes the wording."""

    DATE = auto()
    TIME = auto()
    NUMBER = auto()
    AMOUNT = auto()
    EMAIL = auto()
    PHONE = auto()
    CODE = auto()
    TEXT = auto()
    CITY = auto()
    ADDRESS = auto()
    CHOICE = auto()
    BOOLEAN = auto()
    NAME = auto()  # what a result is called


_ROLE_WORDS = {
    Role.DATE: "when day date",
    Role.TIME: "time",
    Role.EMAIL: "email address",
    Role.CITY: "where city town location area located",
    Role.ADDRESS: "where address located location",
}
_OTHER_WORDS = {
    "price cost fare fee": "price cost",
    "amount": "much",
    "depart": "leave",
    "origin": "from leave depart",
    "from": "from leave",
    "destination": "going heading",
    "return": "back",
    "artist director author": "by",
    "category cuisine genre type kind": "kind type",
    "passenger rider traveler traveller guest adult party seat": "people",
    "book reserve": "book reserve",
    "schedule": "book",
    "buy purchase": "buy purchase",
}
_ALSO = {stem(word): stems(others) for group, others in _OTHER_WORDS.items() for word in group.split()}
_FILLER = frozenset(map(stem, FUNCTION_WORDS - {"from", "out", "time"})) | stems("name whether has does")
_PEOPLE = word_set("recipient receiver payee sender owner guest patient customer contact beneficiary assignee")
_WEAK_VERBS = stems("make get place do go perform")


@dataclass(frozen=True, slots=True)
class Subject:
    role: Role
    label: str
    about: str = ""
    clause: str = ""
    """`about`, if it is an indirect question."""
    names: frozenset[str] = frozenset()
    """Stems that tell this slot from the others. Empty if its role alone does."""
    values: frozenset[str] = frozenset()
    """Stems of its possible values, which a sentence may not state."""

    @property
    def is_person(self) -> bool:
        is_described_so = re.match(r"who |(?:name of )?(?:the )?person\b", self.about) and " " not in self.label
        return self.role is Role.TEXT and bool(is_described_so or self.label in _PEOPLE) and self.label != "name"

    @property
    def role_words(self) -> frozenset[str]:
        return stems(_ROLE_WORDS.get(self.role, ""))


@dataclass(frozen=True, slots=True)
class Cue:
    purpose: Purpose
    subjects: tuple[Subject, ...] = ()
    task: str = ""
    title: str = ""
    """The intent's name, in words."""

    @property
    def marks(self) -> int:
        if self.purpose is Purpose.COUNT:
            return 1
        return 0 if self.purpose in (Purpose.ASK, Purpose.AFFIRM, Purpose.DENY) else len(self.subjects)

    @property
    def prompt(self) -> str:
        """The generator's input."""
        parts = [f"{self.purpose}"]
        for place, subject in enumerate(self.subjects):
            mark = f"{{{place}}} " if self.marks else ""
            about = f" ({subject.about})" if subject.about and subject.about != subject.label else ""
            parts.append(f"{mark}{subject.role}: {subject.label}{about}")
        if self.task:
            parts.append(f"{self.title}: {self.task}" if self.title else f"to {self.task}")
        return " | ".join(parts)

    @property
    def vocabulary(self) -> frozenset[str]:
        """The stems that the schema lends to this sentence."""
        text = " ".join([self.task, self.title, *(f"{subject.label} {subject.about}" for subject in self.subjects)])
        return _widened(stems(text)).union(*(subject.role_words | subject.names for subject in self.subjects))

    @property
    def verbs(self) -> frozenset[str]:
        """Stems that say what the task does: "cancel", and not "booking", for "cancel a booking"."""
        verbs = frozenset(stem(word) for text in (self.task, self.title) for word in words(text)[:1]) - _WEAK_VERBS
        if self.title and stem(words(self.title)[0]) in stems(self.task.partition(" ")[2]):
            verbs = verbs & stems(self.task.partition(" ")[0]) or verbs
        return _widened(verbs or content(f"{self.task} {self.title}") - _WEAK_VERBS)


def content(text: str) -> frozenset[str]:
    return stems(text) - _FILLER


def _widened(found: frozenset[str]) -> frozenset[str]:
    return found.union(*(_ALSO.get(word, ()) for word in found))


@dataclass(frozen=True, slots=True)
class Scene:
    """The service and intent that a reply is spoken for."""

    service: LiveService | None
    intent: Intent | None

    def slot(self, name: str) -> Slot:
        """An edit may have removed a slot that the conversation still speaks of."""
        known = self.service.schema.slot.get(name) if self.service else None
        return known or Slot.model_construct(name=name)

    def type(self, name: str) -> SlotType:
        return self.service.types.get(name, SlotType.TEXT) if self.service else SlotType.TEXT

    def label(self, name: str) -> str:
        return slot_label(self.slot(name), self.type(name))

    def role(self, name: str) -> Role:
        slot, kind = self.slot(name), self.type(name)
        if slot.is_boolean:
            return Role.BOOLEAN
        if kind not in TEXT_TYPES:
            return Role(kind.value)
        text = f"{self.label(name)} | {gist(slot.description)}"
        if kind is SlotType.ADDRESS or re.search(r"(?:^|\| )(?:\S+ ){0,2}address\b", text):
            return Role.ADDRESS
        if re.search(r"(?:^|\| )(?:name of (?:the )?)?(?:\S+ )?(?:city|town)\b|^area \|", text):
            return Role.CITY
        return Role.CHOICE if slot.is_categorical else Role.TEXT

    def subject(self, name: str, among: Sequence[str] = ()) -> Subject:
        slot, role, label = self.slot(name), self.role(name), self.label(name)
        about = "" if slot.label else gist(slot.description)
        twins = [other for other in among if other != name and self.role(other) is role]
        names = self._names(name)
        if role in _ROLE_WORDS and not slot.label:
            theirs = stems(" ".join(gist(self.slot(twin).description) for twin in twins))
            names = (names | _widened(content(about) - theirs)) - stems(_ROLE_WORDS[role]) if twins else frozenset()
        names = names.difference(*map(self._names, twins)) or (names if role not in _ROLE_WORDS else frozenset())
        values = frozenset() if slot.is_boolean else content(" ".join(slot.possible_values)) - stems(label)
        return Subject(role, label, about, indirect_question(slot), names, values)

    def _names(self, name: str) -> frozenset[str]:
        label = stems(self.label(name))
        return _widened(label - _FILLER - stems("number") or label)

    def slot_cue(self, act: Act) -> Cue:
        """For a REQUEST, or for an act that gives a slot's value."""
        parameters = self.intent.parameters if self.intent else ()
        if act.kind is ActKind.REQUEST:
            subject = self.subject(act.slot, parameters)
            if subject.role is Role.TEXT and " " not in subject.label and self._is_picked(act.slot):
                subject = replace(subject, role=Role.CHOICE)
            proposes = len(act.values) == 1 and subject.role is not Role.BOOLEAN
            return Cue(Purpose.PROPOSE if proposes else Purpose.ASK, (subject,), self.task)
        subject = self.subject(act.slot, self._results)
        if subject.role is not Role.BOOLEAN:
            return Cue(Purpose.TELL, (subject,))
        return Cue(Purpose.AFFIRM if is_true(act.values[0]) else Purpose.DENY, (subject,))

    def _is_picked(self, slot: str) -> bool:
        """Whether the user picks the value from things that exist, as with a sauna and not an inscription."""
        searches = [i for i in self.service.schema.intents if not i.is_transactional] if self.service else []
        return any(slot in search.result_slots for search in searches) or f"a {self.label(slot)} " in f"{self.task} "

    def offer_cue(self, slots: Sequence[str], may_ask: bool) -> Cue:
        subjects = [self.subject(name, self._results) for name in slots]
        if not self.is_name(slots[0]):
            return Cue(Purpose.PRESENT if slots[1:] else Purpose.TELL, tuple(subjects))
        subjects[0] = Subject(Role.NAME, subjects[0].label)
        return Cue(Purpose.SUGGEST if may_ask else Purpose.PRESENT, tuple(subjects))

    def task_cue(self, purpose: Purpose) -> Cue:
        return Cue(purpose, (), self.task, spaced(self.intent.name) if self.intent else "")

    def is_name(self, slot: str) -> bool:
        """Whether a result can be introduced by this slot's value alone."""
        if not self.intent or self.role(slot) is not Role.TEXT or slot in self.intent.required_slots:
            return False
        described = f"{self.label(slot)} {gist(self.slot(slot).description)}"
        verbs = {*words(self.task)[:1], *words(spaced(self.intent.name))[:1]}
        is_called = re.search(r"\b(?:name|title)\b", described)
        return bool(verbs & SEARCH_VERBS and (is_called or self._names(slot) & stems(self.task)))

    @property
    def task(self) -> str:
        return task_phrase(self.intent) if self.intent else ""

    @property
    def _results(self) -> tuple[str, ...]:
        return (*self.intent.result_slots, *self.intent.parameters) if self.intent else ()


def is_true(value: str) -> bool:
    return value.lower() == "true"
