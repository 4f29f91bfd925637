"""Limits on a search: "under $50", "before 4pm", "between 10 and 20"."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from app.language.negation import NEGATOR
from app.language.values.grammar import compiled
from app.language.values.measures import Measure, find_measures
from app.language.values.mentions import CONTEXT_CHARS, find_mentions, mentions_at, preceding
from app.language.values.quantities import slot_unit
from app.language.values.service import LiveService
from app.language.values.topics import TOPIC, named_slot, result_slots
from app.language.values.typed import ORDERED_TYPES
from app.language.values.words import FUNCTION_WORDS, words
from cache_store.schema import Intent, Slot, SlotType
from models.types import Mention

Operator = Literal["<", "<=", ">", ">="]

DATE, TIME, NUMBER, AMOUNT = ORDERED_TYPES

_OPPOSITE: dict[Operator, Operator] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_QUANTITY_BEFORE: dict[Operator, str] = {
    "<": "under|below|(?:less|fewer|lower|cheaper|shorter|smaller) than|<",
    "<=": "at most|up to|within|max(?:imum)?(?: of| is)?|budget(?: of| is)?|<=",
    ">": "over|above|exceed(?:ing)?|(?:more|greater|higher|better|longer|bigger|larger) than|>",
    ">=": "at least|min(?:imum)?(?: of| is)?|>=",
}
_MOMENT_BEFORE: dict[Operator, str] = {
    "<": "before|(?:earlier|sooner) than|prior to",
    "<=": "by|on or before|at or before",
    ">": "after|later than",
    ">=": "since|on or after|at or after",
}
_BEHIND = [
    (operator, is_moment, compiled(rf"(?<![a-z])(?:{phrases}) ?(?:the |about |around )?$"))
    for is_moment, table in ((False, _QUANTITY_BEFORE), (True, _MOMENT_BEFORE))
    for operator, phrases in table.items()
]
_AHEAD = compiled(
    r"(?P<up>\+)|(?: [a-z]+)? (?:(?:or|and) (?:(?P<up>more|higher|better|above|over|up|(?P<moment>later|after))"
    r"|less|fewer|lower|under|below|cheaper|(?P<moment>earlier|sooner|before))|max|tops|at most"
    r"|(?P<up>minimum|(?P<moment>at the earliest))|(?P<moment>at the latest))\b(?! than| [0-9$])"
)
_NEGATED = compiled(rf"\b{NEGATOR}(?: (?!i\b)[a-z]+){{0,4}} $")
_BETWEEN = compiled(r"\bbetween (?:the )?$")
_AND = compiled(r" ?(?:and|to|-) ?(?:the )?")
_NOUN = compiled(r"\+?[\s-]?([a-z]+)")
_SCALE_TOPICS = {"time": "duration", "length": "distance", "mass": "weight"}
_AGE = compiled(r"\b(?:kids?|child|children|aged?|i'm|i am|we're|we are) (?:\w+ ){0,2}$")


@dataclass(frozen=True, slots=True)
class Limit:
    operator: Operator
    mention: Mention
    kinds: tuple[SlotType, ...]
    phrase: tuple[int, int]
    """From the first value to the last, when there are two."""


def find_limits(text: str) -> Iterator[Limit]:
    mentions = _values(text)
    for mention, following in zip(mentions, [*mentions[1:], None], strict=False):
        before = preceding(text, mention.start)
        if following and _BETWEEN.search(before) and _AND.fullmatch(text[mention.end : following.start]):
            typed = tuple({mention.type, following.type} - {NUMBER})[:1] or (NUMBER, AMOUNT)
            yield Limit(">=", mention, typed, (mention.start, following.end))
            yield Limit("<=", following, typed, (mention.start, following.end))
        elif comparison := _comparison(before, text, mention.end):
            operator, is_moment = comparison
            kinds = (mention.type,) if mention.type is not NUMBER else (TIME,) if is_moment else (NUMBER, AMOUNT)
            if is_moment or kinds[0] is not DATE:  # "over Friday" limits nothing
                yield Limit(operator, mention, kinds, (mention.start, mention.end))


def _values(text: str) -> list[Mention]:
    """A measure stands for the numbers in it, as "an hour and a half" has none."""
    values = {found.start: found for found in find_mentions(text) if found.type in ORDERED_TYPES}
    for measure in find_measures(text):
        inner = mentions_at(text, (measure.start, measure.end))
        if all(found.type is NUMBER for found in inner) and not mentions_at(
            text, (measure.start - 2, measure.start), AMOUNT
        ):
            for found in inner:
                values.pop(found.start, None)
            values[measure.start] = Mention(measure.start, measure.end, NUMBER)
    return [values[start] for start in sorted(values)]


def _comparison(before: str, text: str, end: int) -> tuple[Operator, bool] | None:
    """The operator, and whether its wording is that of dates and times."""
    found = [(match.start(), sign, timely) for sign, timely, pattern in _BEHIND if (match := pattern.search(before))]
    if found:
        start, operator, is_moment = min(found)
        is_negated = "=" not in operator and _NEGATED.search(before[:start])
        return (_OPPOSITE[operator] if is_negated else operator), is_moment
    ahead = _AHEAD.match(text, end)
    return (">=" if ahead["up"] else "<=", bool(ahead["moment"])) if ahead else None


def limit_measure(text: str, limit: Limit) -> Measure | None:
    """In "between 1 and 2 hours", both numbers have the unit of the last."""
    return next((found for found in find_measures(text) if found.end == limit.phrase[1]), None)


def limited_slot(live: LiveService, intent: Intent, text: str, limit: Limit) -> Slot | None:
    slots = result_slots(live, intent, limit.kinds)
    start, end = limit.phrase
    lead = [word for word in words(preceding(text, start)) if word not in FUNCTION_WORDS][-4:]
    if limit.kinds != (DATE,) and (measure := limit_measure(text, limit)):
        measured = [slot for slot in result_slots(live, intent, (NUMBER,)) if slot_unit(live, slot)]
        alike = [slot for slot in measured if (own := slot_unit(live, slot)) and own.scales & measure.unit.scales]
        if alike or limit.kinds != (AMOUNT,):
            about = [measure.unit.name, *(_SCALE_TOPICS.get(scale, "") for scale in measure.unit.scales)]
            numbers = result_slots(live, intent, (NUMBER,))
            return named_slot(alike, lead[::-1]) or next(iter(alike), None) or named_slot(numbers, about)
    noun = _NOUN.match(text, end)
    unit = noun[1] if noun and noun[1] not in FUNCTION_WORDS | {"per", "each", "max", "tops", "near"} else ""
    if limit.mention.type is not NUMBER or len(limit.kinds) == 1:
        nearby = [*words(text[end : end + CONTEXT_CHARS])[:2], *reversed(lead)]
        counts_something = limit.kinds == (TIME,) and limit.mention.type is NUMBER and unit.endswith("s")
        return None if counts_something else named_slot(slots, nearby) or next(iter(slots), None)
    if unit:
        return named_slot([slot for slot in slots if live.types[slot.name] is NUMBER], [unit])
    if _AGE.search(preceding(text, start)):
        return named_slot(slots, ["age"])
    # "Hotels under 50" is about money, although the description of the rating mentions hotels too.
    amounts = result_slots(live, intent, (AMOUNT,))
    named = named_slot(slots, lead[::-1], described=False) or named_slot(
        slots, [word for word in lead if word in TOPIC]
    )
    return named or (amounts[0] if amounts else slots[0] if len(slots) == 1 else None)
