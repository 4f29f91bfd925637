"""A cue is all that one sentence may depend on: what it is for, and the parts of the schema that it speaks of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from app.language.english import stem, stems
from app.language.phrasing import lexicon
from app.language.phrasing.labels import Label
from app.language.phrasing.roles import Field, Role
from app.language.values.words import FUNCTION_WORDS, words

MARK = re.compile(r"\{(\d)\}")
"""Where a sentence takes its cue's n-th value."""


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


_ASKS = {Role.DATE: "ask when", Role.TIME: "ask when", Role.BOOLEAN: "ask whether"}
_ROLE_WORDS = {
    Role.DATE: "when day date night morning",
    Role.TIME: "time",
    Role.EMAIL: "email address where who",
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
    def head(self) -> frozenset[str]:
        """Stems for what the label is at bottom: "hotel" for "hotel name", "bags" for "number of bags"."""
        label = Label(self.label)
        return widened(stems(lexicon.head(label.counted or label.thing)) or stems(self.label))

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
    plain: str = ""
    """The sentence built from the schema, which a generator keeps or improves on."""

    @property
    def kind(self) -> str:
        """Its purpose, with questions told apart by what they ask for and how."""
        if self.purpose is not Purpose.ASK:
            return self.purpose
        if kind := _ASKS.get(self.subjects[0].role):
            return kind
        return "ask what" if self.plain.startswith(("What's the ", "What are the ")) else "ask otherwise"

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
        return " | ".join([*parts, self.plain])

    @property
    def vocabulary(self) -> frozenset[str]:
        """The stems that the schema lends to this sentence."""
        text = " ".join([self.task, self.title, self.plain, *(f"{it.label} {it.about}" for it in self.subjects)])
        return widened(stems(text)).union(*(it.role_words | it.names for it in self.subjects))

    @property
    def verbs(self) -> frozenset[str]:
        """Stems that say what the task does: "cancel", and not "booking", for "cancel a booking"."""
        verbs = frozenset(stem(word) for text in (self.task, self.title) for word in words(text)[:1]) - _WEAK_VERBS
        if self.title and stem(words(self.title)[0]) in stems(self.task.partition(" ")[2]):
            verbs = verbs & stems(self.task.partition(" ")[0]) or verbs
        return widened(verbs or content(f"{self.task} {self.title}") - _WEAK_VERBS)


def content(text: str) -> frozenset[str]:
    return stems(text) - _FILLER


def widened(found: frozenset[str]) -> frozenset[str]:
    return found.union(*(_ALSO.get(word, ()) for word in found))


def subject(field: Field, twins: Sequence[Field], values: Sequence[str]) -> Subject:
    """`twins` are the other slots of its role, from which a sentence has to tell it."""
    role, label, about = field.role, field.label.text, field.about
    names = _names(label) | widened(content(about))
    if role in _ROLE_WORDS:
        names = names - stems(_ROLE_WORDS[role]) if twins else frozenset()
    own = names.difference(*(_names(twin.label.text) | content(twin.about) for twin in twins))
    return Subject(role, label, about, own or _names(label) & names, content(" ".join(values)) - stems(label))


def _names(label: str) -> frozenset[str]:
    return widened(stems(label) - _FILLER - stems("number") or stems(label))
