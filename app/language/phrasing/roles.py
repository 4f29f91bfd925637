"""What a slot is to a sentence: its kind of value, and the part that it plays in a task."""

import re
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto

from app.language.english import stems, word_set
from app.language.phrasing.gist import gist
from app.language.phrasing.identifiers import name_in_words
from app.language.phrasing.labels import Label
from app.language.phrasing.lexicon import head
from app.language.phrasing.tasks import Task
from app.language.phrasing.verbs import BOOKS
from app.language.values import TEXT_TYPES
from cache_store.schema import Slot, SlotType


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
    PERSON = auto()
    PROSE = auto()
    CITY = auto()
    ADDRESS = auto()
    CHOICE = auto()
    BOOLEAN = auto()
    NAME = auto()  # what a result is called


class Part(IntEnum):
    """In the order in which they follow a task's phrase."""

    PROFESSIONAL = auto()
    CITY = auto()
    ORIGIN = auto()
    DESTINATION = auto()
    RECIPIENT = auto()
    COUNT = auto()
    DAY = auto()
    FIRST_DAY = auto()
    LAST_DAY = auto()
    TIME = auto()
    START = auto()
    END = auto()
    DELIVERY = auto()
    CUSTOMER = auto()


@dataclass(frozen=True, slots=True)
class Field:
    """A slot as sentences see it."""

    role: Role
    label: Label
    about: str

    @property
    def is_whole_answer(self) -> bool:
        """Whether its value is all that a tool had to say."""
        return self.role in (Role.TEXT, Role.PROSE) and self.label.text in ("result", "output", "response", "answer")


_PROFESSIONALS = word_set(
    "doctor dentist practitioner therapist stylist instructor teacher tutor trainer coach adviser advisor clinician "
    "physician nurse vet barber consultant counsellor counselor lawyer solicitor guide optician physiotherapist"
)
_RECIPIENTS = word_set("recipient receiver payee beneficiary")
_PEOPLE = _PROFESSIONALS | _RECIPIENTS | word_set("sender owner guest patient customer assignee technician")
_PLACE = r"(?: (?:city|town|station|airport|port|location|address|point|stop))?(?: name)?"
_ORIGIN = re.compile(rf"(?:origin|departure|starting|pick-?up|from){_PLACE}")
_DESTINATION = re.compile(rf"(?:destination|arrival|drop-off|to){_PLACE}")
_STOCK = re.compile(r"stock(?: level| quantity)?|(?:quantity|number of (?:units|items)) in stock|in stock|inventory")
_STARTS = stems("start starting first begin check in from")
_ENDS = stems("end ending last finish check out until to")
_SAYS_NOTHING = stems(
    "the of a for date day time city town name booking reservation appointment visit travel trip journey event session "
    "class preferred desired requested scheduled departure leaving show slot"
)
_SENDS = word_set("send transfer email give forward wire")


def slot_role(slot: Slot, kind: SlotType, label: Label) -> Role:
    if slot.is_boolean:
        return Role.BOOLEAN
    if slot.is_categorical and kind in TEXT_TYPES:
        return Role.CHOICE
    if kind is not SlotType.TEXT:
        return Role(kind.value)
    about = gist(slot.description)
    if head(label.text) == "address":
        return Role.ADDRESS
    if re.search(r"(?:^|\| )(?:name of (?:the )?)?(?:\S+ )?(?:city|town)\b", f"{label.text} | {about}"):
        return Role.CITY
    is_own_name = label.is_yours and head(label.text) == "name"
    is_person = is_own_name or head(label.thing) in _PEOPLE or re.match(r"who |(?:name of )?(?:the )?person\b", about)
    return Role.PERSON if is_person and head(label.text) not in ("ID", "number") else Role.TEXT


def is_internal_id(slot: Slot) -> bool:
    return name_in_words(slot.name).rpartition(" ")[2] in ("ID", "SKU", "key", "slug")


def is_general(field: Field, task: Task) -> bool:
    """Whether the label adds nothing to the kind of value, as with "appointment date" and not "date of birth"."""
    return not stems(field.label.text) - _SAYS_NOTHING - stems(task.object) and not field.label.is_yours


def part_played(slot: Slot, field: Field, task: Task) -> Part | None:
    """None where a preposition could mislead. The value is then told under its label."""
    role, label = field.role, field.label
    if role in (Role.TEXT, Role.CITY, Role.ADDRESS, Role.CHOICE):
        for pattern, part in ((_ORIGIN, Part.ORIGIN), (_DESTINATION, Part.DESTINATION)):
            if pattern.fullmatch(label.text) or pattern.fullmatch(name_in_words(slot.name)):
                return part
    if task.verb in _SENDS and (label.thing in _RECIPIENTS or label.text in ("recipient's email", "delivery address")):
        return Part.RECIPIENT
    if not task.acquires:
        return None
    match role:
        case Role.DATE | Role.TIME:
            return _in_time(field, task)
        case Role.CITY if is_general(field, task):
            return Part.CITY
        case Role.ADDRESS if label.text in ("delivery address", "shipping address") and task.verb not in BOOKS:
            return Part.DELIVERY
        case Role.NUMBER if label.text in ("party size", "group size", "size of the party"):
            return Part.COUNT
        case Role.NUMBER if label.counted and (task.verb not in ("order", "buy") or are_people(label.counted)):
            return Part.COUNT
        case Role.PERSON if label.is_yours and label.text in ("name", "full name"):
            return Part.CUSTOMER
        case Role.PERSON | Role.CHOICE if label.thing in _PROFESSIONALS:
            return Part.PROFESSIONAL
    return None


def are_people(things: str) -> bool:
    return head(things) in word_set("people passengers travelers travellers guests adults children")


def _in_time(field: Field, task: Task) -> Part | None:
    is_date = field.role is Role.DATE
    rest = stems(field.label.text) - _SAYS_NOTHING - stems(task.object)
    if field.label.is_yours or not rest:
        return None if field.label.is_yours else Part.DAY if is_date else Part.TIME
    if rest <= _STARTS:
        return Part.FIRST_DAY if is_date else Part.START
    if rest <= _ENDS:
        return Part.LAST_DAY if is_date else Part.END
    return None


def is_quantity(field: Field) -> bool:
    """Whether it says how many of an item there are."""
    label = field.label
    is_a_measure = head(label.counted) in word_set("shots sugars nights days hours weeks pages guests people")
    return field.role is Role.NUMBER and (
        label.text in ("quantity", "count", "number") or bool(label.counted and not is_a_measure)
    )


def is_stock(field: Field) -> bool:
    return field.role is Role.NUMBER and bool(_STOCK.fullmatch(field.label.text))
