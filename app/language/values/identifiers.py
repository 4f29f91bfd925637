"""Reads codes, secrets, phone numbers and e-mail addresses, which are right only if they are whole."""

import regex

from app.language.values import grammar, spoken
from app.language.values.context import REACH_CHARS, Span
from app.language.values.limits import fits_pattern
from app.language.values.mentions import mentions_at, preceding
from app.language.values.service import LiveService
from app.language.values.words import FUNCTION_WORDS
from cache_store.schema import Slot, SlotType

IDENTIFIER_TYPES = (SlotType.CODE, SlotType.EMAIL, SlotType.PHONE)
MAX_GROUPS = 8

_CODE = regex.compile(r"\w[\w#/.+-]*|(?=.*[0-9])[\w/.-]+(?: (?![a-z]{4})[\w/.-]+){1,8}")
_LABEL = regex.compile(
    r"^(?:(?:(?:my|the) )?(?:[a-z-]+ ){1,2}is:? |(?:number|no\.?|code|id|pin|e-?mail|it['\u2019]?s|it is):? |# ?)",
    regex.I,
)
_PHONE = grammar.compiled(rf"\+?\(?[0-9](?:[\s.()-]{{0,2}}[0-9]){{6,14}}{grammar.EXTENSION}?")
_SEAM = regex.compile(r"(?<=\p{L})(?=[0-9])|(?<=[0-9])(?=\p{L})")
_PREFIX = regex.compile(r"(?<!\S)\p{L}{1,4} $")
_LABELS = FUNCTION_WORDS | {"id", "pin", "sku", "ref", "zip", "code", "cvv", "cvc", "vin", "iban", "isbn", "pnr", "otp"}
_GROUP_BEHIND = regex.compile(r"(?<![^\s(])\+?[0-9]{2,6} $")
_GROUP_AHEAD = regex.compile(r" [0-9]{2,6}(?![\w:/]|[.,][0-9])(?: (?P<next>\p{L}+))?")


def whole_identifier(live: LiveService, slot: Slot, text: str, span: Span) -> Span:
    """The span with the rest of the code or number that it is a part of."""
    start, end = span
    mentions = mentions_at(text, (start - REACH_CHARS, end + REACH_CHARS))
    for mention in mentions:
        if mention.type in IDENTIFIER_TYPES and mention.start < end and start < mention.end:
            start, end = min(start, mention.start), max(end, mention.end)
    if live.types[slot.name] is SlotType.EMAIL or _is_recognised(live, slot, text[start:end]):
        return start, end
    claimed = {at for other in mentions if other.type is not SlotType.NUMBER for at in range(other.start, other.end)}
    # Digits next to a number that is complete in itself are something else, as a card's security code is.
    for _ in range(0 if start in claimed and " " in text[start:end] else MAX_GROUPS):
        if (behind := _GROUP_BEHIND.search(preceding(text, start))) and start - 2 not in claimed:
            start -= len(behind[0])
        elif (ahead := _GROUP_AHEAD.match(text, end)) and end + 1 not in claimed:
            if ahead["next"] and ahead["next"].lower() not in FUNCTION_WORDS:
                break
            end = ahead.start("next") - 1 if ahead["next"] else ahead.end()
    if live.types[slot.name] is SlotType.CODE and (prefix := _PREFIX.search(preceding(text, start))):
        is_marked = prefix[0].isupper() and not text.isupper() and prefix[0].lower().strip() not in _LABELS
        if is_marked or _is_recognised(live, slot, prefix[0] + text[start:end]):
            start -= len(prefix[0])
    return start, end


def read_identifier(live: LiveService, slot: Slot, typed: str) -> list[str]:
    kind = live.types[slot.name]
    if kind is SlotType.EMAIL:
        address = spoken.written_email(_LABEL.sub("", typed).rstrip(".").strip("<>"))
        return [address] if grammar.EMAIL.fullmatch(address) else []
    bare = _LABEL.sub("", typed)
    code = spoken.written(bare)
    if kind is SlotType.PHONE:
        return [code] if _PHONE.fullmatch(code.lower()) else []
    if known := _known(live, slot, typed, bare, code):
        return known
    if slot.pattern:
        return _fitting(slot, typed, bare, code)
    is_code = _CODE.fullmatch(code) and (code == bare or any(map(str.isdigit, code)) or len(bare.split()[0]) == 1)
    return [code] if is_code else []


def _is_recognised(live: LiveService, slot: Slot, typed: str) -> bool:
    code = spoken.written(typed)
    return bool(_known(live, slot, typed, code) or (slot.pattern and _fitting(slot, typed, code)))


def _known(live: LiveService, slot: Slot, *forms: str) -> list[str]:
    """The rows' spelling of the code, whatever its case, spaces and hyphens."""
    for form in dict.fromkeys(forms):
        known = live.names.match(slot.name, form, loose=False)
        if same := [name for name in known if _letters(name) == _letters(form)]:
            return same
    return []


def _letters(code: str) -> str:
    return regex.sub(r"[\s#-]", "", code).casefold()


def _fitting(slot: Slot, *forms: str) -> list[str]:
    """An operator's pattern usually wants capitals and its own separators, and people type neither."""
    code = forms[-1].upper()
    joined = regex.sub(r"[\s-]", "", code)
    respelled = [code, f"#{forms[-1]}", joined, code.replace(" ", "-"), _SEAM.sub("-", joined, count=1)]
    respelled += (_SEAM.sub("-", joined), _SEAM.sub(" ", joined, count=1), f"{joined[:-3]} {joined[-3:]}")
    return next(([form] for form in dict.fromkeys((*forms[::-1], *respelled)) if fits_pattern(slot, form)), [])
