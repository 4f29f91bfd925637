"""Finds the characters of a message that look like typed values, with no clock and no schema."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache

from app.language.values import grammar, spoken
from app.language.values.context import Span
from app.language.values.dates import MAX_STEPS
from app.language.values.grammar import Match, compiled
from app.language.values.spelling import normalised
from cache_store.schema import SlotType
from models.types import Mention

CONTEXT_CHARS = 40
MIN_SPOKEN_DIGITS = 4

_PHONE_DIGITS = range(10, 13)
_HAS_DIGIT = compiled("[0-9]")
_SIDE = compiled(r"\b(?:before|after|following|prior|from|on|ago|week|fortnight)\b")
_MONEY_CUE = compiled(r"\b(?:send|pay|tip|transfer|donate|under|over|than|costs?) $")
_ARTICLE = compiled(r"a (?=quarter)|the (?=day|(?!(?:next|following) day)[\w-]+,? (?!first|second|third|\w+th\b)\w)")
_ALSO_WORDS = frozenset({"sat", "sun", "wed", "mon"})
_DAY_CUE = compiled(r"(?:^\W*|\b(?:on|for|by|until|till?|from|to|or|and|about|it|before|after|through) |-)$")
_DAY_SEQUEL = compiled(
    r"\W*$| ?[,.;!?-]| (?:at|for|from|to|until|till?|through|and|or|in|on|around|by|please|instead|then|would|will|is"
    r"|works?|morning|afternoon|evening|night|with|if|so|but|as|i|we|[0-9]+)\b"
)
_NOT_A_DAY_SEQUEL = compiled(
    r" (?:one|option|choice|result|floor|street|st|avenue|ave|class|time|row|place"
    r"|birthday|anniversary|grade|century)\b"
)
_ORDINAL_DAY_CUE = compiled(r"\b(?:on|until|till|from|by|before|after|through|to|for|starting|leaving|returning) $")
_PRONOUN_CUE = compiled(
    r"\b(?:that|this|the|which|another|other|any|no|each|every|some|a|good|different|new|next|last|first|second"
    r"|third|[0-9](?:st|nd|rd|th)|same|\w{3,}est|cheaper|better|find|find me) $"
)
_PRONOUN_SEQUEL = compiled(r"[\s-]way\b| (?:that|which|of (?:the|those|these|them|my)|more thing|moment|sec)\b")
_COUNTED = compiled(r" (?:person|ticket|seat|room|bed|bath|night|day|adult|guest|passenger|star)")
_CLOCK_CUE = compiled(r"(?:\bat|@) ?(?:about |around )?$")
_RANGE_TO_TIME = compiled(grammar.RANGE_LINK)
_PARTY_CUE = compiled(r"\b(?:for|of) $")
_MEASURE = compiled(
    r"[0-9]+(?:st|nd|rd|th|s|x|d|ish|-?(?:star|bed|bath|day|night|week|year|hour|hr|min|person|ppl)[a-z-]*)"
)
_GLUED_NUMBER = compiled(r"(?<![\w.:])[0-9]{1,3}(?=(?:ish|ppl|x|nights?|days?|beds?)\b)")
_PATTERNS = (
    (SlotType.DATE, grammar.DATE),
    (SlotType.TIME, grammar.TIME),
    (SlotType.AMOUNT, grammar.AMOUNT),
    (SlotType.NUMBER, grammar.NUMBER),
)


# A turn asks about its text five times or so.
@lru_cache(maxsize=128)
def find_mentions(text: str) -> tuple[Mention, ...]:
    """The mentions in order of position. None overlap: the longest wins, then the type that is tried first."""
    text = normalised(text)
    taken = bytearray(len(text))
    kept = []
    for mention in sorted(_candidates(text), key=lambda found: found.start - found.end):
        if not any(taken[mention.start : mention.end]):
            taken[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
            kept.append(mention)
    kept.sort(key=lambda found: found.start)
    return tuple(_retyped(text, kept, index) for index in range(len(kept)))


def mentions_at(text: str, span: Span, *kinds: SlotType) -> list[Mention]:
    """Those that overlap the span, and are of these types if any are given."""
    mentions = find_mentions(text)
    first = bisect_right(mentions, span[0], key=lambda found: found.end)
    last = bisect_left(mentions, span[1], key=lambda found: found.start)
    return [found for found in mentions[first:last] if not kinds or found.type in kinds]


def preceding(text: str, start: int) -> str:
    return text[max(0, start - CONTEXT_CHARS) : start]


def _candidates(text: str) -> Iterator[Mention]:
    if "@" in text:
        yield from (Mention(*match.span(), SlotType.EMAIL) for match in grammar.EMAIL.finditer(text))
    if " at " in text:
        yield from (Mention(*match.span(), SlotType.EMAIL) for match in spoken.EMAIL.finditer(text))
    for match in spoken.DIGITS.finditer(text):
        if (length := len(spoken.written(match[0]))) >= MIN_SPOKEN_DIGITS:
            yield Mention(*match.span(), SlotType.PHONE if length in _PHONE_DIGITS else SlotType.CODE)
    steps = {step.end(): step.start() for step in grammar.COUNTED_FROM.finditer(text)} if _SIDE.search(text) else {}
    for kind, pattern in _PATTERNS:
        for match in pattern.finditer(text):
            if _is_value(kind, match):
                start = match.start()
                for _ in range(MAX_STEPS if kind is SlotType.DATE else 0):
                    # "4 days from May 3" is more often a length and a date.
                    if not (match["day"] and text.endswith(" from ", 0, start)):
                        start = steps.get(start - 1, start)
                article = _ARTICLE.match(text, start, match.end())
                yield Mention(article.end() if article else start, match.end(), kind)
    if _HAS_DIGIT.search(text):
        yield from (Mention(*match.span(), SlotType.CODE) for match in grammar.SPACED_CODE.finditer(text))
        yield from (Mention(*match.span(), SlotType.PHONE) for match in grammar.PHONE.finditer(text))
        for match in grammar.CODE.finditer(text):
            if not _MEASURE.fullmatch(match[0]) and not _is_range(match[0]):
                yield Mention(*match.span(), SlotType.CODE)
        # The number in "7ish" or "2ppl" is not a whole word.
        yield from (Mention(*match.span(), SlotType.NUMBER) for match in _GLUED_NUMBER.finditer(text))


def _is_range(word: str) -> bool:
    """Whether "2-3pm" or "3rd-5th" only looks like a code."""
    return any(pattern.fullmatch(word.partition("-")[2]) for _, pattern in _PATTERNS[:3]) and word[0].isdigit()


def _is_value(kind: SlotType, match: Match) -> bool:
    text, word, end = match.string, match[0], match.end()
    before = preceding(text, match.start())
    if kind is SlotType.NUMBER:
        if word == "one":
            return bool(_COUNTED.match(text, end)) or not (
                _PRONOUN_CUE.search(before) or _PRONOUN_SEQUEL.match(text, end)
            )
        return word != "a" and not (word.isdigit() and len(word) > 5)
    if kind is SlotType.TIME and word[:-1].isdigit() and word[-1] == "p":
        return int(match["hour"]) <= 12 and not _MONEY_CUE.search(before)  # "50p" is money
    if kind is not SlotType.DATE:
        return True
    if word in grammar.HOLIDAYS:
        return before.endswith(("on ", "before ", "after ")) and bool(_DAY_SEQUEL.match(text, end))
    if word in _ALSO_WORDS:
        cued = _DAY_CUE.search(before) or (text.startswith((" at ", " night", " morning"), end) and word != "sat")
        return bool(cued and _DAY_SEQUEL.match(text, end))
    if match["lone"] is None:
        return word != "24/7"
    if _NOT_A_DAY_SEQUEL.match(text, end):
        return False
    if match["weekday"] or match["day"][0].isdigit() or match["day"] not in grammar.ORDINALS[:5]:
        return True
    return bool(_ORDINAL_DAY_CUE.search(before) and _DAY_SEQUEL.match(text, end))


def _retyped(text: str, mentions: list[Mention], index: int) -> Mention:
    """A bare number takes its type from "at", or from the other end of its range."""
    mention = mentions[index]
    if mention.type is not SlotType.NUMBER:
        return mention
    word, before = text[mention.start : mention.end], preceding(text, mention.start)
    ends_phrase = _DAY_SEQUEL.match(text, mention.end) or text.startswith((" to", " this", " next", "ish"), mention.end)
    if grammar.BARE_TIME.fullmatch(word) and _CLOCK_CUE.search(before) and ends_phrase:
        return Mention(mention.start, mention.end, SlotType.TIME)
    for other in mentions[max(0, index - 1) : index + 2]:
        gap = text[min(mention.end, other.end) : max(mention.start, other.start)]
        if other is mention or not _RANGE_TO_TIME.fullmatch(gap):
            continue
        follows = other.start < mention.start
        if follows and (not ends_phrase or ("and" in gap and "between" not in before)):
            continue
        if not follows and "and" in gap and "between" not in before:
            continue
        shape = {SlotType.TIME: grammar.BARE_TIME, SlotType.DATE: grammar.BARE_DAY}.get(other.type)
        if shape and shape.fullmatch(word) and (follows or "-" in gap or not _PARTY_CUE.search(before)):
            return Mention(mention.start, mention.end, other.type)
    return mention
