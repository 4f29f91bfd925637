"""Turns the user's words for a slot into the canonical value, or says why it cannot."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

import regex

from app.language.values import free_text, grammar
from app.language.values.context import Context, Span
from app.language.values.identifiers import IDENTIFIER_TYPES, read_identifier, whole_identifier
from app.language.values.kinds import kinds_of
from app.language.values.limits import is_allowed, is_closed
from app.language.values.mentions import find_mentions
from app.language.values.names import is_typo
from app.language.values.numbers import number_text, read_number
from app.language.values.service import LiveService, spelling_key
from app.language.values.text_types import TEXT_TYPES
from app.language.values.typed import ORDERED_TYPES, read_typed
from app.language.values.words import name_key, slot_words, words
from cache_store.schema import DONTCARE, Slot, SlotType

MAX_OPTIONS = 5
MAX_PARSED_CHARS = 256

_TRUTH = dict.fromkeys(("true", "yes", "y", "yeah", "yep"), "true") | dict.fromkeys(
    ("false", "no", "n", "nope"), "false"
)
_PREPOSITION = regex.compile(r"^(?:at|in|to|from|for|on|near|with|by|is) ")
_ABBREVIATION = regex.compile(r"(?:\.\w|\b(?:inc|jr|sr|co|ltd|st|ave))$", regex.IGNORECASE)
_PASSWORDS = frozenset({"password", "passphrase", "passwd", "pwd"})
_LOCALITY = frozenset({"city", "town", "postcode", "zip", "zipcode", "postal"})
_KINDS = frozenset({"the", "a", "an", "my", "restaurant", "food", "cuisine", "movie", "film", "music", "class", "area"})


@dataclass(frozen=True, slots=True)
class Resolution:
    value: str | None
    """The canonical value, or an unknown name as it was typed."""
    problem: Literal["invalid", "unknown_name", "ambiguous"] | None = None
    options: tuple[str, ...] = ()
    """The canonical values that an ambiguous text may mean."""
    unit: str | None = None
    """The currency of an amount whose slot has none, or the unit that was refused, as the user gave it."""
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
    kind = _read_as(live, slot, surface)
    if span and text[slice(*span)] == surface and not is_closed(slot):
        span = _widened(live, slot, kind, text, span)
        surface = text[slice(*span)]
    typed = _trimmed(surface)
    if slot.is_boolean:
        truth = _TRUTH.get(typed.lower())
        values = [value for value in slot.possible_values if value.lower() == truth] or _synonyms(live, slot, typed)
    elif kind is SlotType.PROSE:
        values = [surface.strip()] if surface.strip() else []
    elif kind in TEXT_TYPES:
        values = _text(live, slot, surface.strip(), typed)
    elif len(typed) > MAX_PARSED_CHARS:
        values = []
    elif kind in ORDERED_TYPES:
        whole, head, tail = _in_message(kind, grammar.lowered(typed), grammar.lowered(text), span)
        values = _synonyms(live, slot, typed) or read_typed(live, slot, whole, Context(now, head, tail, after, near))
    else:
        values = _synonyms(live, slot, typed) or read_identifier(live, slot, _PREPOSITION.sub("", typed))
    spellings = live.spellings.get(slot_name, {})
    values = [spellings.get(spelling_key(kind, value), value) for value in values]
    return replace(_verdict(live, slot, [value for value in values if is_allowed(slot, kind, value)]), span=span)


def _read_as(live: LiveService, slot: Slot, surface: str) -> SlotType:
    kind = live.types[slot.name]
    if slot.name in live.sensitive and not is_closed(slot) and kind in (SlotType.TEXT, SlotType.NUMBER):
        # A PIN is no quantity, for its zeros count. A password is kept to the letter, as prose is.
        is_digits = kind is SlotType.NUMBER or (not slot_words(slot) & _PASSWORDS and surface[-1:].isdigit())
        return SlotType.CODE if is_digits else SlotType.PROSE
    return SlotType.TEXT if kind is SlotType.PROSE and (slot.name in live.checked or is_closed(slot)) else kind


def _widened(live: LiveService, slot: Slot, kind: SlotType, text: str, span: Span) -> Span:
    """The span with whatever the tracker cut off the value."""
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
    return free_text.whole_name(text, span) if kind is SlotType.PERSON else free_text.whole_place(text, span)


def _text(live: LiveService, slot: Slot, surface: str, typed: str) -> list[str]:
    bare = _trimmed(free_text.without_lead_in(live.types[slot.name], typed))
    if names := _names(live, slot, surface, typed) or (bare != typed and _names(live, slot, bare, bare)):
        return list(names)
    if is_closed(slot) or not any(map(str.isalnum, bare)) or free_text.is_no_answer(bare):
        return []
    return [bare if bare.islower() else _PREPOSITION.sub("", bare)]


def _verdict(live: LiveService, slot: Slot, values: list[str]) -> Resolution:
    if not values:
        return Resolution(None, "invalid")
    if len(values) > 1:
        return Resolution(None, "ambiguous", tuple(values[:MAX_OPTIONS]))
    is_checked = slot.name in live.checked and not is_closed(slot)
    is_known = not is_checked or values[0] in live.names.match(slot.name, values[0], loose=False)
    return Resolution(values[0], None if is_known else "unknown_name")


def _trimmed(surface: str) -> str:
    text = " ".join(free_text.without_pictures(surface).split()).strip('"\u201c\u201d').rstrip(",;:!? ")
    bare = text.rstrip(".,;:!? ")
    return bare + "." if text.endswith(".") and _ABBREVIATION.search(bare[-5:]) and not bare[-1].isdigit() else bare


def _in_message(kind: SlotType, surface: str, text: str, span: tuple[int, int] | None) -> tuple[str, str, str]:
    """The value, and the message on either side. A span that cuts a value short, as "2" of "2k", is widened."""
    if span is None:
        found = regex.search(rf"(?<![\w:.]){regex.escape(surface)}(?![0-9:])", text) if text and surface else None
        if not found:
            return surface, "", ""
        span = found.span()
    start, end = span
    fitting = (SlotType.NUMBER, SlotType.AMOUNT) if kind in (SlotType.NUMBER, SlotType.AMOUNT) else (kind,)
    for mention in find_mentions(text) if text[start:end].strip(" .,!?") == surface else ():
        reaches_back = mention.start <= start or text[start : mention.start] == "the "
        if mention.type in fitting and reaches_back and end <= mention.end:
            start, end, surface = mention.start, mention.end, text[mention.start : mention.end]
            break
    # The padding tells a message that is only "10:30" from a stored value.
    return surface, text[:start], text[end:] + " "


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
