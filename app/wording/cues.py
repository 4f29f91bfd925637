"""A cue is all that one sentence may depend on: what it is for, and the parts of the schema that it speaks of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from app.dialog.acts import Act, ActKind
from app.language.english import stem, stems
from app.language.phrasing.roles import Role
from app.language.values.words import FUNCTION_WORDS, words
from app.wording.scene import Scene, truth
from cache_store.entries import spaced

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
_WEAK_VERBS = stems("make get place do go perform")


@dataclass(frozen=True, slots=True)
class Subject:
    role: Role
    label: str
    about: str = ""
    names: frozenset[str] = frozenset()
    """Stems that tell this slot from the others. Empty if its role alone does."""
    values: frozenset[str] = frozenset()
    """Stems of its possible values, which a sentence may not state."""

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


def slot_cue(scene: Scene, act: Act) -> Cue:
    """For a REQUEST, or for an act that gives a slot's value."""
    if act.kind is ActKind.REQUEST:
        subject = _subject(scene, act.slot, scene.intent.parameters if scene.intent else ())
        if subject.role is Role.TEXT and is_picked(scene, act.slot):
            subject = replace(subject, role=Role.CHOICE)
        proposes = len(act.values) == 1 and subject.role is not Role.BOOLEAN
        return Cue(Purpose.PROPOSE if proposes else Purpose.ASK, (subject,), scene.own_task.phrase)
    subject = _subject(scene, act.slot, _results(scene))
    if subject.role is not Role.BOOLEAN:
        return Cue(Purpose.TELL, (subject,))
    return Cue(Purpose.AFFIRM if truth(act.values[0]) else Purpose.DENY, (subject,))


def offer_cue(scene: Scene, slots: Sequence[str], may_ask: bool) -> Cue:
    subjects = [_subject(scene, name, _results(scene)) for name in slots]
    if not scene.is_name(slots[0]):
        return Cue(Purpose.PRESENT if slots[1:] else Purpose.TELL, tuple(subjects))
    subjects[0] = Subject(Role.NAME, subjects[0].label)
    return Cue(Purpose.SUGGEST if may_ask else Purpose.PRESENT, tuple(subjects))


def task_cue(scene: Scene, purpose: Purpose) -> Cue:
    return Cue(purpose, (), scene.task.phrase, spaced(scene.intent.name) if scene.intent else "")


def is_picked(scene: Scene, slot: str) -> bool:
    """Whether the user picks the value from things that exist, as with a sauna and not an inscription."""
    task = scene.own_task
    return scene.is_found(slot) or (task.acquires and f" {scene.label(slot).thing} " in f"{task.phrase} ")


def _subject(scene: Scene, name: str, among: Sequence[str]) -> Subject:
    slot, field = scene.slot(name), scene.field(name)
    role, label, about = field.role, field.label.text, field.about
    twins = [other for other in dict.fromkeys(among) if other != name and scene.role(other) is role]
    names = _names(label)
    if role in _ROLE_WORDS and not slot.label:
        theirs = stems(" ".join(scene.field(twin).about for twin in twins))
        names = (names | _widened(content(about) - theirs)) - stems(_ROLE_WORDS[role]) if twins else frozenset()
    own = names.difference(*(_names(scene.label(twin).text) for twin in twins))
    values = frozenset() if slot.is_boolean else content(" ".join(slot.possible_values)) - stems(label)
    return Subject(role, label, about, own or (frozenset() if role in _ROLE_WORDS else names), values)


def _names(label: str) -> frozenset[str]:
    return _widened(stems(label) - _FILLER - stems("number") or stems(label))


def _results(scene: Scene) -> tuple[str, ...]:
    return (*scene.intent.result_slots, *scene.intent.parameters) if scene.intent else ()
