"""Turns the user's words for a slot into the canonical value, or says why it cannot."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import regex

from app.language.values import grammar
from app.language.values.context import Context
from app.language.values.kinds import kinds_of
from app.language.values.mentions import find_mentions
from app.language.values.names import is_typo
from app.language.values.numbers import number_text, read_number
from app.language.values.service import LiveService, spelling_key
from app.language.values.typed import ORDERED_TYPES, read_typed
from app.language.values.words import name_key, slot_words, words
from cache_store.schema import DONTCARE, Slot, SlotType

MAX_OPTIONS = 5
MAX_PARSED_CHARS = 256
PATTERN_TIMEOUT_S = 0.05

_TRUTH = dict.fromkeys(("true", "yes", "y", "yeah", "yep"), "true") | dict.fromkeys(
    ("false", "no", "n", "nope"), "false"
)
_PREPOSITION = regex.compile(r"^(?:at|in|to|from|for|on|near|with|by|is) ")
_ABBREVIATION = regex.compile(r"(?:\.\w|\b(?:inc|jr|sr|co|ltd|st|ave))$", regex.IGNORECASE)
_CODE = regex.compile(r"\w[\w#/.+-]*|(?=.*[0-9])[\w/.-]+(?: (?![a-z]{4})[\w/.-]+){1,8}")
_CODE_LABEL = regex.compile(r"^(?:(?:number|no\.?|code|id) |# ?)", regex.IGNORECASE)
_PHONE = regex.compile(r"\+?\(?[0-9](?:[ .()-]{0,2}[0-9]){6,14}")
_KINDS = frozenset({"the", "a", "an", "my", "restaurant", "food", "cuisine", "movie", "film", "music", "class", "area"})


@dataclass(frozen=True, slots=True)
class Resolution:
    value: str | None
    """The canonical value, or an unknown name as it was typed."""
    problem: Literal["invalid", "unknown_name", "ambiguous"] | None = None
    options: tuple[str, ...] = ()
    """The canonical values that an ambiguous text may mean."""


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
    slot, kind, typed = live.schema.slot[slot_name], live.types[slot_name], _trimmed(surface)
    if surface == DONTCARE or (slot.is_categorical and surface in slot.possible_values and span is None):
        return Resolution(surface)
    if slot.is_boolean:
        truth = _TRUTH.get(typed.lower())
        values = [value for value in slot.possible_values if value.lower() == truth] or _synonyms(live, slot, typed)
    elif kind is SlotType.TEXT:
        values = list(_names(live, slot, surface.strip(), typed))
    elif len(typed) > MAX_PARSED_CHARS:
        values = []
    elif kind in ORDERED_TYPES:
        whole, head, tail = _in_message(kind, grammar.lowered(typed), grammar.lowered(text), span)
        values = _synonyms(live, slot, typed) or read_typed(live, slot, whole, Context(now, head, tail, after, near))
    else:
        values = _synonyms(live, slot, typed) or _identifiers(live, slot, _PREPOSITION.sub("", typed))
    spellings = live.spellings.get(slot_name, {})
    values = [spellings.get(spelling_key(kind, value), value) for value in values]
    if kind is SlotType.TEXT and not values and not _is_closed(slot) and any(map(str.isalnum, typed)):
        values = [_PREPOSITION.sub("", typed) if not typed.islower() else typed]
    return _verdict(live, slot, [value for value in values if _is_allowed(slot, kind, value)])


def _verdict(live: LiveService, slot: Slot, values: list[str]) -> Resolution:
    if not values:
        return Resolution(None, "invalid")
    if len(values) > 1:
        return Resolution(None, "ambiguous", tuple(values[:MAX_OPTIONS]))
    is_checked = slot.name in live.checked and not _is_closed(slot)
    is_known = not is_checked or values[0] in live.names.match(slot.name, values[0], loose=False)
    return Resolution(values[0], None if is_known else "unknown_name")


def _trimmed(surface: str) -> str:
    text = " ".join(surface.split()).strip('"\u201c\u201d').rstrip(",;:!? ")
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


def _is_closed(slot: Slot) -> bool:
    return slot.is_categorical and bool(slot.possible_values)


def _synonyms(live: LiveService, slot: Slot, typed: str) -> list[str]:
    names = live.names.match(slot.name, typed, loose=False) if slot.synonyms else ()
    return [name for name in names if name_key(name) != name_key(typed)]


def _names(live: LiveService, slot: Slot, surface: str, typed: str) -> Sequence[str]:
    is_loose = slot.name in live.checked or _is_closed(slot)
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


def _identifiers(live: LiveService, slot: Slot, typed: str) -> list[str]:
    kind = live.types[slot.name]
    if kind is SlotType.EMAIL:
        address = typed.rstrip(".").strip("<>")
        return [address] if grammar.EMAIL.fullmatch(address) else []
    if kind is SlotType.PHONE:
        return [typed] if _PHONE.fullmatch(typed) else []
    code = _CODE_LABEL.sub("", typed)
    forms = (typed, code, f"#{code}")
    known = live.names.match(slot.name, code, loose=False)
    if same := [name for name in known if name.casefold() in map(str.casefold, forms)]:
        return same
    # An operator's pattern usually spells a code in capitals, and people type it in lower case.
    fitting = [form for form in (code, code.upper(), typed, f"#{code}") if _fits_pattern(slot, form)]
    return fitting[:1] if slot.pattern or _CODE.fullmatch(code) else []


def _is_allowed(slot: Slot, kind: SlotType, value: str) -> bool:
    if _is_closed(slot):
        return value in slot.possible_values
    if kind in (SlotType.NUMBER, SlotType.AMOUNT) and (slot.minimum, slot.maximum) != (None, None):
        try:
            number = float(value)
        except ValueError:  # a synonym of something that is no number
            return False
        if (slot.minimum is not None and number < slot.minimum) or (slot.maximum is not None and number > slot.maximum):
            return False
    return _fits_pattern(slot, value)


def _fits_pattern(slot: Slot, value: str) -> bool:
    try:
        return not slot.pattern or bool(regex.fullmatch(slot.pattern, value, timeout=PATTERN_TIMEOUT_S))
    except TimeoutError:
        return False
