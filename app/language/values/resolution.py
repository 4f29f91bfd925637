"""Turns the user's words for a slot into the canonical value, or says why it cannot."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

import regex

from app.language.values import free_text
from app.language.values.context import Context, Problem, Read, Span
from app.language.values.dates import read_dates
from app.language.values.identifiers import IDENTIFIER_TYPES, read_identifier, whole_identifier
from app.language.values.kinds import kinds_of
from app.language.values.limits import is_allowed, is_closed
from app.language.values.mentions import find_mentions
from app.language.values.names import is_typo
from app.language.values.numbers import number_text, read_number
from app.language.values.presentation import position
from app.language.values.quantities import is_whole
from app.language.values.service import LiveService, spelling_key
from app.language.values.spelling import normalised
from app.language.values.text_types import TEXT_TYPES
from app.language.values.typed import MOMENT_FILLER, ORDERED_TYPES, read_typed, whole_typed
from app.language.values.words import name_key, slot_words, word_set, words
from cache_store.schema import DONTCARE, Slot, SlotType

MAX_OPTIONS = 5
MAX_PARSED_CHARS = 256

_TRUTH = dict.fromkeys(("true", "yes", "y", "yeah", "yep"), "true") | dict.fromkeys(
    ("false", "no", "n", "nope"), "false"
)
_PREPOSITION = regex.compile(r"^(?:at|in|to|from|for|on|near|with|by|is) ")
_ABBREVIATION = regex.compile(r"(?:\.\w|\b(?:inc|jr|sr|co|ltd|st|ave))$", regex.IGNORECASE)
_PASSWORDS = frozenset({"password", "passphrase", "passwd", "pwd"})
_NAME_PARTS = word_set("first last given family middle maiden surname forename firstname lastname")
_LOCALITY = frozenset({"city", "town", "postcode", "zip", "zipcode", "postal"})
_KINDS = frozenset({"the", "a", "an", "my", "restaurant", "food", "cuisine", "movie", "film", "music", "class", "area"})


@dataclass(frozen=True, slots=True)
class Resolution:
    value: str | None
    """The canonical value, or an unknown name as it was typed."""
    problem: Problem | None = None
    options: tuple[str, ...] = ()
    """The canonical values that an ambiguous text may mean."""
    unit: str | None = None
    """The currency or unit that the user named, if the slot has none. With a problem, the unit or zone refused."""
    span: Span | None = field(default=None, compare=False)
    """All that was read of the message, which may be more than was asked."""


def resolve(
    live: LiveService,
    slot_name: str,
    surface: str,
    *,
    now: datetime,
    text: str = "",
    span: tuple[int, int] | None = None,
    after: str | None = None,
    near: str | None = None,
) -> Resolution:
    """`surface` stands at `span` in the message `text`. `after` is the value that this one follows, as a check-out
    follows a check-in, and `near` is the value that it replaces."""
    slot = live.schema.slot[slot_name]
    if surface == DONTCARE or (slot.is_categorical and surface in slot.possible_values and span is None):
        return Resolution(surface)
    kind, said = _read_as(live, slot, surface), normalised(text)
    if span is None and text and (kind in ORDERED_TYPES or slot.name in live.weekdays):
        span = _located(normalised(_trimmed(surface)), said)
    elif span and _trimmed(text[slice(*span)]) != _trimmed(surface):
        span = None
    if span:
        span = _widened(live, slot, kind, text, span)
        surface = text[slice(*span)]
    context = Context.around(now, said, span, after, near) if span else Context(now, after=after, near=near)
    read = _read(live, slot, kind, surface, context)
    return replace(verdict(live, slot, read), span=span)


def verdict(live: LiveService, slot: Slot, read: Read) -> Resolution:
    """Holds canonical values to what the slot allows and the rows have."""
    if read.problem:
        return Resolution(None, read.problem, unit=read.unit)
    kind, spellings = live.types[slot.name], live.spellings.get(slot.name, {})
    values = [spellings.get(spelling_key(kind, value), value) for value in read.values]
    if values and kind in (SlotType.NUMBER, SlotType.AMOUNT) and not read.unit and is_whole(live, slot):
        values = [value for value in values if not (position(kind, value) or 0) % 1]
        if not values:
            return Resolution(None, "not_whole")
    values = [value for value in values if is_allowed(slot, kind, value)]
    if not values:
        return Resolution(None, "invalid")
    if len(values) > 1:
        return Resolution(None, "ambiguous", tuple(values[:MAX_OPTIONS]), read.unit)
    is_checked = slot.name in live.checked and not is_closed(slot)
    is_known = not is_checked or values[0] in live.names.match(slot.name, values[0], loose=False)
    return Resolution(values[0], None if is_known else "unknown_name", unit=read.unit)


def _read(live: LiveService, slot: Slot, kind: SlotType, surface: str, context: Context) -> Read:
    typed = _trimmed(surface)
    if slot.is_boolean:
        truth = _TRUTH.get(typed.lower())
        return Read([value for value in slot.possible_values if value.lower() == truth] or _synonyms(live, slot, typed))
    if kind is SlotType.PROSE:
        return Read([surface.strip()] if surface.strip() else [])
    if kind in TEXT_TYPES:
        return Read(_weekdays(live, slot, typed, context) or _text(live, slot, surface.strip(), typed))
    if len(typed) > MAX_PARSED_CHARS:
        return Read([])
    if synonyms := _synonyms(live, slot, typed):
        return Read(synonyms)
    if kind in ORDERED_TYPES:
        return read_typed(live, slot, normalised(typed), context)
    return Read(read_identifier(live, slot, _PREPOSITION.sub("", typed)))


def _weekdays(live: LiveService, slot: Slot, typed: str, context: Context) -> list[str]:
    """ "Tomorrow" as the slot spells its day of the week."""
    said = normalised(typed) if slot.name in live.weekdays else ""
    dates = [said[found.start : found.end] for found in find_mentions(said) if found.type is SlotType.DATE]
    if len(dates) != 1 or not set(words(said.replace(dates[0], ""))) <= MOMENT_FILLER | {"every", "s"}:
        return []
    return list(dict.fromkeys(live.weekdays[slot.name][day.weekday()] for day in read_dates(dates[0], context)))


def _read_as(live: LiveService, slot: Slot, surface: str) -> SlotType:
    kind = live.types[slot.name]
    if slot.name in live.sensitive and not is_closed(slot) and kind in (SlotType.TEXT, SlotType.NUMBER):
        # A PIN is no quantity, for its zeros count. A password is kept to the letter, as prose is.
        is_digits = kind is SlotType.NUMBER or (not slot_words(slot) & _PASSWORDS and surface[-1:].isdigit())
        return SlotType.CODE if is_digits else SlotType.PROSE
    return SlotType.TEXT if kind is SlotType.PROSE and (slot.name in live.checked or is_closed(slot)) else kind


def _widened(live: LiveService, slot: Slot, kind: SlotType, text: str, span: Span) -> Span:
    """The span with whatever the tracker cut off the value."""
    if kind in ORDERED_TYPES or slot.name in live.weekdays:
        return whole_typed(live, slot, normalised(text), span)
    if is_closed(slot):
        return span
    if kind in IDENTIFIER_TYPES:
        return whole_identifier(live, slot, text, span)
    if kind is SlotType.PROSE:
        return free_text.password(text, span) if live.types[slot.name] is SlotType.TEXT else span
    said = text[slice(*span)]
    if kind not in TEXT_TYPES or (slot.name in live.checked and _names(live, slot, said, said)):
        return span
    if kind is SlotType.ADDRESS:
        others = (live.schema.slot[name] for name in live.schema.settable - {slot.name})
        has_own_slot = any(slot_words(other, described=False) & _LOCALITY for other in others)
        return free_text.whole_address(text, span, with_town=not has_own_slot)
    if kind is SlotType.PERSON:
        return span if _is_part_of_name(slot) else free_text.whole_name(text, span)
    return free_text.whole_place(text, span)


def _is_part_of_name(slot: Slot) -> bool:
    own = slot_words(slot)
    return bool(own & _NAME_PARTS) and "full" not in own and not {"first", "last"} <= own


def _text(live: LiveService, slot: Slot, surface: str, typed: str) -> list[str]:
    bare = _trimmed(free_text.without_lead_in(live.types[slot.name], typed))
    if names := _names(live, slot, surface, typed) or (bare != typed and _names(live, slot, bare, bare)):
        return list(names)
    if is_closed(slot) or not any(map(str.isalnum, bare)) or free_text.is_no_answer(bare):
        return []
    return [bare if bare.islower() else _PREPOSITION.sub("", bare)]


def _trimmed(surface: str) -> str:
    text = " ".join(free_text.without_pictures(surface).split()).strip('"\u201c\u201d').rstrip(",;:!? ")
    bare = text.rstrip(".,;:!? ")
    return bare + "." if text.endswith(".") and _ABBREVIATION.search(bare[-5:]) and not bare[-1].isdigit() else bare


def _located(surface: str, text: str) -> Span | None:
    found = regex.search(rf"(?<![\w:.]){regex.escape(surface)}(?![0-9:])", text) if surface else None
    return found.span() if found else None


def _synonyms(live: LiveService, slot: Slot, typed: str) -> list[str]:
    names = live.names.match(slot.name, typed, loose=False) if slot.synonyms else ()
    return [name for name in names if name_key(name) != name_key(typed)]


def _names(live: LiveService, slot: Slot, surface: str, typed: str) -> Sequence[str]:
    is_loose = slot.name in live.checked or is_closed(slot)
    bare = _PREPOSITION.sub("", typed)
    attempts = [surface, bare]
    if is_loose:
        # "My savings account", "Thai food". A city keeps its "City": Kansas City is not Kansas.
        filler = (_KINDS | slot_words(slot, described=False)) - {"city"}
        attempts.append(" ".join(word for word in words(bare) if not any(is_typo(word, one) for one in filler)))
    for attempt in dict.fromkeys(attempts):
        if names := live.names.match(slot.name, attempt, loose=is_loose):
            return names
    for kind in kinds_of(bare) if is_loose else ():
        if names := live.names.match(slot.name, kind, loose=False):
            return names
    number = read_number(bare.lower()) if is_loose and len(bare) <= MAX_PARSED_CHARS else None
    return () if number is None else live.names.match(slot.name, number_text(number), loose=False)
