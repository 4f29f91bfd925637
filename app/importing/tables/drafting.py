"""Drafts a service from a table's columns. It is a first guess, for the operator to edit."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from app.importing.tables.answer_sheet import AnswerSheet
from app.importing.tables.columns import MISSING, NO, NOTATIONS, YES, column_type
from app.importing.tables.header import header_key, without_unit
from app.importing.tables.loading import SAMPLED_LINES
from app.importing.tables.options import TableOptions
from app.importing.tables.table import Table
from app.language.english import article, listing
from app.language.values import TEXT_TYPES
from app.language.values.words import singular
from cache_store.entries import spaced
from cache_store.errors import InvalidError
from cache_store.schema import DONTCARE, Intent, Service, Slot, SlotType

MAX_CATEGORIES = 6
MAX_FILTERS = 12
MAX_NAME_CHARS = 50

_NAMING = ("name", "title")
_OPEN_ENDED = re.compile(
    r"\b(?:name|title|city|town|area|region|district|location|place|venue|address|country|branch|shop|store|origin|"
    r"destination|from|to|guide|teacher|tutor|instructor|host|owner|author|doctor|brand|notes?|description|comments?)\b"
)
_NOT_ASKED_FOR = re.compile(r"\b(?:address|notes?|description|comments?|details|url|link|website|image|photo)\b")
_ADJECTIVE = re.compile(r"(?:ble|ly|ed|free|ive|door|line|ic|an|open|new)$|^(?:in|on|for) ")
_UNITS = {"min": "minutes", "mins": "minutes", "h": "hours", "hrs": "hours", "mi": "miles", "%": "percent"}


@dataclass(slots=True)
class _Profile:
    """What a column is like, in a fixed amount of memory."""

    at: int
    title: str
    sample: list[str] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)
    """Its first distinct values, by their lower case."""
    count: int = 0

    def add(self, cell: str) -> None:
        self.count += 1
        if self.count <= SAMPLED_LINES:
            self.sample.append(cell)
        if len(self.values) < SAMPLED_LINES:
            self.values.setdefault(cell.casefold(), cell)

    @property
    def words(self) -> str:
        return spaced(without_unit(self.title))

    @property
    def is_short(self) -> bool:
        return sum(map(len, self.sample)) <= MAX_NAME_CHARS * len(self.sample)

    @property
    def uniqueness(self) -> float:
        return len(set(self.sample)) / max(1, len(self.sample))


def service_name(stem: str) -> str:
    """`guided-walks` as `GuidedWalks`."""
    return "".join(word.capitalize() for word in spaced(stem).split())[:100] or "Table"


@dataclass(frozen=True, slots=True)
class Draft:
    service: Service
    notes: list[str]
    """What was inferred, in plain words."""


def draft_from(path: Path, options: TableOptions, name: str, booking: bool | None = None) -> Draft:
    table = Table.open(path, options)
    if sheet := AnswerSheet.of(table):
        answers = tuple(sheet.answers())
        service = Service(service_name=name, description="Answers to common questions", answers=answers)
        return Draft(service, [f"The sheet has {len(answers):,} answers, which are given word for word."])
    service = draft_service(table, name, booking)
    return Draft(service, [f"Customers can: {intent.description}." for intent in service.intents])


def draft_service(table: Table, name: str, booking: bool | None = None) -> Service:
    """With `booking` left open, there is a booking intent if the rows have a name and a date or a time."""
    profiles = [_Profile(at, title) for at, title in enumerate(table.header) if header_key(title)]
    for _, cells in table.records():
        for profile in profiles:
            if cell := cells[profile.at]:
                profile.add(cell)
    if not any(profile.count for profile in profiles):
        raise InvalidError(f"The table has no rows below its header on line {table.header_line}.")
    names = _slot_names(profiles)
    kinds = [column_type(Slot(name=slot), profile.sample) for slot, profile in zip(names, profiles, strict=True)]
    subject = _subject(profiles, kinds)
    noun = _noun(name, profiles[subject] if subject is not None else None)
    slots = [
        _slot(names[at], profile, kinds[at], noun, is_subject=at == subject) for at, profile in enumerate(profiles)
    ]
    filters = [slot for slot, profile in zip(slots, profiles, strict=True) if _is_filter(slot, profile)][:MAX_FILTERS]
    lead = [] if subject is None else [slots[subject]]
    ways = [spaced(slot.name) for slot in filters if slot not in lead and not slot.is_boolean][:3]
    search = Intent(
        name=f"Find{service_name(noun)}",
        description=f"Find {_one(noun)}" + (f" by {listing(ways, 'or')}" if ways else ""),
        optional_slots={slot.name: DONTCARE for slot in filters},
        result_slots=tuple(dict.fromkeys(slot.name for slot in (*lead, *slots))),
    )
    when = [slot for kind in (SlotType.DATE, SlotType.TIME) if (slot := _first(slots, kind))]
    if booking and not lead:
        raise InvalidError("No column names what would be booked. Add one, or write the booking intent by hand.")
    topic = spaced(name).rstrip("0123456789 ") or noun
    if not (booking or (booking is None and lead and when)):
        return Service(service_name=name, description=f"Search and look up {topic}", slots=(*slots,), intents=(search,))
    book, added = _booking(noun, lead[0], slots, repeats=subject is not None and profiles[subject].uniqueness < 1)
    return Service(
        service_name=name, description=f"Find and book {topic}", slots=(*slots, *added), intents=(search, book)
    )


def _slot_names(profiles: Sequence[_Profile]) -> list[str]:
    """Each must lead back to its column, so a unit stays in the name where two headers differ only by it."""
    words = [profile.words for profile in profiles]
    phrases = [
        own if own and words.count(own) == 1 else spaced(it.title) for own, it in zip(words, profiles, strict=True)
    ]
    return [unicodedata.normalize("NFC", phrase).replace(" ", "_")[:128] for phrase in phrases]


def _subject(profiles: Sequence[_Profile], kinds: Sequence[SlotType]) -> int | None:
    """The column that says what a row is."""
    named = [
        at
        for at, it in enumerate(profiles)
        if kinds[at] in (*TEXT_TYPES, SlotType.CODE) and it.count and it.is_short and not _is_boolean(it)
    ]

    def rank(at: int) -> tuple[bool, bool, bool]:
        profile = profiles[at]
        return profile.words in _NAMING, kinds[at] in TEXT_TYPES, profile.uniqueness > 0.5 or at == named[0]

    return max(named, key=rank, default=None)


def _noun(service: str, subject: _Profile | None) -> str:
    own = [word for word in (subject.words.split() if subject else ()) if word not in (*_NAMING, "of", "the")]
    words = own or [word for word in spaced(service).split() if not word.isdigit()] or ["item"]
    return " ".join([*words[:-1], singular(words[-1])])


def _is_boolean(profile: _Profile) -> bool:
    words = profile.values.keys() - MISSING
    asks = profile.title.endswith("?") or profile.words.startswith(("is ", "has "))
    if words <= {"0", "1"}:
        return bool(words) and (asks or bool(_ADJECTIVE.search(profile.words)))
    return words <= YES | NO and not words <= {"t", "f", "n", "on"}


def _slot(name: str, profile: _Profile, kind: SlotType, noun: str, is_subject: bool) -> Slot:
    words = profile.words or spaced(name)
    if _is_boolean(profile):
        return Slot(
            name=name, description=_whether(words, noun), is_categorical=True, possible_values=("True", "False")
        )
    own = words.removeprefix(f"{noun} ")
    about = f"{'Name' if own == noun or (is_subject and kind in TEXT_TYPES) else own.capitalize()} of the {noun}"
    about = own.capitalize() if " of " in own and not is_subject else about
    unit = profile.title.removeprefix(without_unit(profile.title)).strip(" ()[]")
    if unit and kind in (SlotType.NUMBER, SlotType.AMOUNT):
        about += f" in {_UNITS.get(unit.lower(), unit)}"
    values = list(profile.values.values())
    is_closed = 1 < len(values) <= MAX_CATEGORIES and profile.count >= 2 * len(values) and not _OPEN_ENDED.search(words)
    if kind in TEXT_TYPES and is_closed and not is_subject and max(map(len, values)) <= MAX_NAME_CHARS:
        return Slot(name=name, description=about, is_categorical=True, possible_values=tuple(values))
    # A declared number refuses a cell such as "Free", which an inferred one keeps.
    has_words = kind in NOTATIONS and any(cell not in MISSING and not re.search(r"\d", cell) for cell in profile.values)
    is_loose = has_words and kind in (SlotType.NUMBER, SlotType.AMOUNT)
    return Slot(name=name, description=about, type=None if is_loose or not profile.count else kind)


def _whether(words: str, noun: str) -> str:
    if words.startswith(("is ", "has ", "needs ", "allows ", "includes ")):
        return f"Whether the {noun} {words}"
    if found := re.fullmatch(r"(.+) (allowed|included|provided|required|available|welcome)", words):
        return f"Whether {found[1]} {'are' if singular(found[1]) != found[1] else 'is'} {found[2]}"
    return f"Whether the {noun} {'is' if _ADJECTIVE.search(words) else 'has'} {words}"


def _is_filter(slot: Slot, profile: _Profile) -> bool:
    """Numbers are left to bounds such as "under 20", which work on any result slot."""
    if slot.is_categorical or slot.type in (SlotType.DATE, SlotType.TIME):
        return True
    return slot.type in (*TEXT_TYPES, SlotType.CODE) and profile.is_short and not _NOT_ASKED_FOR.search(profile.words)


def _booking(noun: str, subject: Slot, slots: Sequence[Slot], repeats: bool) -> tuple[Intent, list[Slot]]:
    date = _first(slots, SlotType.DATE) or Slot(name="date", description="Date of the booking", type=SlotType.DATE)
    time = _first(slots, SlotType.TIME) if repeats else None
    people = Slot(name="number_of_people", description="Number of people to book for", type=SlotType.NUMBER, minimum=1)
    customer = Slot(name="customer_name", description="Name of the person making the booking", type=SlotType.PERSON)
    needed = [slot for slot in (subject, date, time, people, customer) if slot]
    names = tuple(dict.fromkeys(slot.name for slot in needed))
    intent = Intent(
        name=f"Book{service_name(noun)}",
        description=f"Book {_one(noun)}",
        is_transactional=True,
        required_slots=names,
        result_slots=names,
    )
    taken = {slot.name for slot in slots}
    return intent, [slot for slot in needed if slot.name not in taken]


def _first(slots: Sequence[Slot], kind: SlotType) -> Slot | None:
    return next((slot for slot in slots if slot.type is kind), None)


def _one(noun: str) -> str:
    return f"{article(noun)} {noun}"
