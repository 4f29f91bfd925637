"""Limits and orders on a search: "under $50", "the earliest"."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from app.dialog.calls import Bound, Order
from app.language.values import grammar
from app.language.values.context import Context
from app.language.values.grammar import compiled
from app.language.values.mentions import CONTEXT_CHARS, find_mentions, preceding
from app.language.values.service import LiveService
from app.language.values.typed import ORDERED_TYPES, read_typed
from app.language.values.words import FUNCTION_WORDS, singular, slot_words, words
from cache_store.schema import Intent, Slot, SlotType
from models.types import Mention

Operator = Literal["<", "<=", ">", ">="]

MAX_BOUNDS = 8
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
_NEGATED = compiled(r"(?:\b(?:no|not|nothing|never|dont|cant)|n't)(?: (?!i\b)[a-z]+){0,4} $")
_BETWEEN = compiled(r"\bbetween (?:the )?$")
_AND = compiled(r" ?(?:and|to|-) ?(?:the )?")
_NOUN = compiled(r"\+?[\s-]?([a-z]+)")
_AGE = compiled(r"\b(?:kids?|child|children|aged?|i'm|i am|we're|we are) (?:\w+ ){0,2}$")

_RELATED = (
    "rating rated star score review reviewed",
    "price cost fare rent fee cheap cheaper budget spend pay expensive",
    "departure depart departing leave leaving start starting begin",
    "arrival arrive arriving land landing end ending",
    "return returning inbound back",
    "duration minute min hour long length",
    "distance mile km away",
    "bed bedroom",
    "bath bathroom",
    "stop layover",
    "people person guest seat capacity passenger sleep",
    "size sqft square area feet",
)
_TOPIC = {word: group.split()[0] for group in _RELATED for word in group.split()}
_ORDERS = (
    (r"cheapest|least expensive|most affordable|(?:lowest|best)[\s-](?:price|cost|fare)d?", (AMOUNT,), "", False),
    (r"most expensive|priciest|dearest|highest[\s-]priced?", (AMOUNT,), "", True),
    (r"(?<!at the )(?:earliest|soonest)|first available", (DATE, TIME), "", False),
    (r"(?<!at the )latest", (DATE, TIME), "", True),
    (r"newest|most recent", (DATE, NUMBER), "date year", True),
    (r"oldest", (DATE, NUMBER), "date year", False),
    (r"(?:best|top|highest)[\s-](?:rated|reviewed|ratings?|reviews)|best one", (NUMBER,), "rating", True),
    (r"(?:worst|lowest)[\s-]rated", (NUMBER,), "rating", False),
    (r"biggest|largest|most spacious|roomiest", (NUMBER,), "size bed people", True),
    (r"smallest", (NUMBER,), "size bed people", False),
    (r"fastest|quickest|shortest", (NUMBER,), "duration", False),
    (r"longest", (NUMBER,), "duration", True),
    (r"closest|nearest", (NUMBER,), "distance", False),
    (r"(?<!at )(?:highest|most) (?P<topic>[a-z]+)", (NUMBER, AMOUNT), "", True),
    (r"(?<!at )(?:lowest|least|fewest) (?P<topic>[a-z]+)", (NUMBER, AMOUNT), "", False),
)
_SUPERLATIVES = [(compiled(rf"\b(?:{words})\b"), kinds, topics, down) for words, kinds, topics, down in _ORDERS]
_HOURS = {"morning": ("04:00", "11:59"), "afternoon": ("12:00", "17:59"), "evening": ("17:00", "23:59")}
_PART_OF_DAY = compiled(r"(?<!good |not (?:in )?the |^)\b(morning|afternoon|evening)\b")
_NOT_THE = compiled(r"(?:\bnot|n't (?:want|need|have to be)) (?:necessarily )?(?:the )?$")


@dataclass(frozen=True, slots=True)
class Refinements:
    bounds: tuple[Bound, ...] = ()
    order: Order | None = None
    spans: tuple[tuple[int, int], ...] = ()
    """Where each bound's value stands in the text, so that no slot takes it as well."""


@dataclass(frozen=True, slots=True)
class _Limit:
    operator: Operator
    mention: Mention
    kinds: tuple[SlotType, ...]
    phrase: tuple[int, int]
    """From the first value to the last, when there are two."""


def refinements(live: LiveService, intent_name: str, text: str, now: datetime) -> Refinements:
    intent, text = live.schema.intent[intent_name], grammar.lowered(text)
    bounds, spans = [], []
    for limit in list(_limits(text))[:MAX_BOUNDS]:
        start, end = limit.mention.start, limit.mention.end
        slot = _limited_slot(live, intent, text, limit)
        values = read_typed(live, slot, text[start:end], Context(now, text[:start], text[end:])) if slot else []
        if len(values) > 1 and slot and live.types[slot.name] is TIME:
            values = [value for value in values if "08:00" <= value < "20:00"]
        if slot and len(values) == 1:
            bounds.append(Bound(slot=slot.name, operator=limit.operator, value=values[0]))
            spans.append((start, end))
    has_time = any(live.types[bound.slot] is TIME for bound in bounds)
    bounds += [] if has_time else _part_of_day(live, intent, text)
    return Refinements(tuple(bounds), _order(live, intent, text), tuple(spans))


def _part_of_day(live: LiveService, intent: Intent, text: str) -> list[Bound]:
    """ "Friday morning" limits a timetable, whose times are listed and not searched on."""
    parts = _PART_OF_DAY.findall(text)
    slots = [slot for slot in _slots(live, intent, (TIME,)) if slot.name in live.columns]
    is_timetable = slots and not any(live.types[name] is TIME for name in intent.parameters)
    if len(parts) != 1 or not is_timetable or any(found.type is TIME for found in find_mentions(text)):
        return []
    start, end = _HOURS[parts[0]]
    return [Bound(slot=slots[0].name, operator=">=", value=start), Bound(slot=slots[0].name, operator="<=", value=end)]


def _limits(text: str) -> Iterator[_Limit]:
    mentions = [mention for mention in find_mentions(text) if mention.type in ORDERED_TYPES]
    for mention, following in zip(mentions, [*mentions[1:], None], strict=False):
        before = preceding(text, mention.start)
        if following and _BETWEEN.search(before) and _AND.fullmatch(text[mention.end : following.start]):
            typed = tuple({mention.type, following.type} - {NUMBER})[:1] or (NUMBER, AMOUNT)
            yield _Limit(">=", mention, typed, (mention.start, following.end))
            yield _Limit("<=", following, typed, (mention.start, following.end))
        elif comparison := _comparison(before, text, mention.end):
            operator, is_moment = comparison
            kinds = (mention.type,) if mention.type is not NUMBER else (TIME,) if is_moment else (NUMBER, AMOUNT)
            if is_moment or kinds[0] is not DATE:  # "over Friday" limits nothing
                yield _Limit(operator, mention, kinds, (mention.start, mention.end))


def _comparison(before: str, text: str, end: int) -> tuple[Operator, bool] | None:
    """The operator, and whether its wording is that of dates and times."""
    found = [(match.start(), sign, timely) for sign, timely, pattern in _BEHIND if (match := pattern.search(before))]
    if found:
        start, operator, is_moment = min(found)
        is_negated = "=" not in operator and _NEGATED.search(before[:start])
        return (_OPPOSITE[operator] if is_negated else operator), is_moment
    ahead = _AHEAD.match(text, end)
    return (">=" if ahead["up"] else "<=", bool(ahead["moment"])) if ahead else None


def _limited_slot(live: LiveService, intent: Intent, text: str, limit: _Limit) -> Slot | None:
    slots = _slots(live, intent, limit.kinds)
    start, end = limit.phrase
    lead = [word for word in words(preceding(text, start)) if word not in FUNCTION_WORDS][-4:]
    noun = _NOUN.match(text, end)
    unit = noun[1] if noun and noun[1] not in FUNCTION_WORDS | {"per", "each", "max", "tops", "near"} else ""
    if limit.mention.type is not NUMBER or len(limit.kinds) == 1:
        nearby = [*words(text[end : end + CONTEXT_CHARS])[:2], *reversed(lead)]
        counts_something = limit.kinds == (TIME,) and limit.mention.type is NUMBER and unit.endswith("s")
        return None if counts_something else _best(slots, nearby) or next(iter(slots), None)
    if unit:
        return _best([slot for slot in slots if live.types[slot.name] is NUMBER], [unit])
    if _AGE.search(preceding(text, start)):
        return _best(slots, ["age"])
    # "Hotels under 50" is about money, although the description of the rating mentions hotels too.
    amounts = _slots(live, intent, (AMOUNT,))
    named = _best(slots, lead[::-1], described=False) or _best(slots, [word for word in lead if word in _TOPIC])
    return named or (amounts[0] if amounts else slots[0] if len(slots) == 1 else None)


def _order(live: LiveService, intent: Intent, text: str) -> Order | None:
    for pattern, kinds, topics, descending in _SUPERLATIVES:
        match = pattern.search(text)
        if not match or _NOT_THE.search(preceding(text, match.start())):
            continue
        slots = _slots(live, intent, kinds)
        if wanted := match.groupdict().get("topic") or topics:
            slot = _best(slots, wanted.split())
        else:
            # The rows share the values that were searched on, so those order nothing.
            free = [slot for slot in slots if slot.name not in intent.required_slots] or slots
            free.sort(key=lambda slot: (slot.name in intent.parameters, kinds.index(live.types[slot.name])))
            slot = _best(free, [word for word in words(text) if singular(word) in _TOPIC]) or next(iter(free), None)
        if slot:
            return Order(slot=slot.name, descending=descending)
    return None


def _slots(live: LiveService, intent: Intent, kinds: Collection[SlotType]) -> list[Slot]:
    """The result slots of these types. With rows, only columns. Departures come before arrivals."""
    slots = [live.schema.slot[name] for name in intent.result_slots if live.types[name] in kinds]
    slots = [slot for slot in slots if slot.enabled and (slot.name in live.columns or not live.columns)]
    return sorted(slots, key=lambda slot: bool(_topics(slot_words(slot, described=False)) & {"arrival", "return"}))


def _best(slots: list[Slot], nearby: list[str], *, described: bool = True) -> Slot | None:
    """The slot that the first telling word names. A slot's name counts before its description."""
    for word in nearby:
        for in_description in (False, described):
            for slot in slots:
                if word not in FUNCTION_WORDS and _topics([word]) & _topics(slot_words(slot, described=in_description)):
                    return slot
    return None


def _topics(some: Collection[str]) -> set[str]:
    return {_TOPIC.get(singular(word), singular(word)) for word in some}
