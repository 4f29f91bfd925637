"""Orders on a search, "the cheapest", and comparisons with the result on offer, "anything cheaper?"."""

from dataclasses import dataclass
from itertools import islice
from typing import Literal

from app.dialog.calls import Order
from app.language.negation import NEGATOR
from app.language.values.changes import adjustments
from app.language.values.grammar import compiled
from app.language.values.mentions import preceding
from app.language.values.service import LiveService
from app.language.values.topics import TOPIC, named_slot, result_slots
from app.language.values.typed import ORDERED_TYPES
from app.language.values.words import singular, words
from cache_store.schema import Intent, Slot, SlotType

MAX_TRIES = 4
DATE, TIME, NUMBER, AMOUNT = ORDERED_TYPES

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
_NOT_THE = compiled(rf"\b(?!no\b){NEGATOR} (?:want |need |have to be )?(?:necessarily )?(?:the )?$")

_COMPARISONS = (
    (
        r"cheaper|less (?:expensive|pricey|costly)|more affordable|(?:lower|better)[\s-](?:price|cost|fare)d?"
        r"|(?:for|costs?) less|too (?:expensive|pricey|costly|dear|much)"
        r"|(?:out of|over|above) my (?:budget|price range)",
        *((AMOUNT,), "", False),
    ),
    (r"more expensive|pricier|dearer|too cheap", (AMOUNT,), "", True),
    (r"(?:earlier|sooner) (?:date|day|in the (?:week|month))s?", (DATE,), "", False),
    (r"later (?:date|day|in the (?:week|month))s?|too soon", (DATE,), "", True),
    (r"earlier|sooner|too late|before that", (TIME, DATE), "", False),
    (r"later|too early|(?<=(?:thing|one|any) )after that", (TIME, DATE), "", True),
    (r"newer|more recent|too old", (DATE, NUMBER), "date year", True),
    (r"older", (DATE, NUMBER), "date year", False),
    (r"(?:better|higher)[\s-](?:rated|reviewed|ratings?|reviews)|(?<=thing )better", (NUMBER,), "rating", True),
    (r"bigger|larger|roomier|more (?:spacious|space|room)|too small", (NUMBER,), "size bed people", True),
    (r"smaller|too (?:big|large)", (NUMBER,), "size bed people", False),
    (r"faster|quicker|shorter|too (?:long|slow)", (NUMBER,), "duration", False),
    (r"(?<!no )longer|too short", (NUMBER,), "duration", True),
    (r"closer|nearer|too far", (NUMBER,), "distance", False),
    (r"lighter|too heavy", (NUMBER,), "weight", False),
    (r"(?:more|higher|too few) (?P<topic>[a-z]+)", (NUMBER,), "", True),
    (r"(?:fewer|less|lower|too many) (?P<topic>[a-z]+)", (NUMBER, AMOUNT), "", False),
)
_COMPARATIVES = [(compiled(rf"\b(?:{words})\b"), kinds, topics, up) for words, kinds, topics, up in _COMPARISONS]
_NO_COMPARISON = compiled(
    rf"\b(?!no |nothing (?!too)){NEGATOR}(?: (?:be|want|need|anything|any|it))* $"
    r"|\b(?:if|unless) (?:it|that)(?:'s| is) $"
    r"|[0-9a-z] (?:or|and) (?<=(?:[0-9]|[ap]m|day|noon|dollars|pounds|euros|stars) (?:or|and) )$"
)
# "I'll book it later" and "as I said earlier" are about the conversation.
_OF_THE_TALK = compiled(
    r"\b(?:maybe|perhaps|you|back|again|said|mentioned|showed|shown|told|saw|asked|found|from|for|until|till|decide"
    r"|talk|call|pay|know|(?:do|book|buy|order|try|check)(?: (?:it|that|this|one|them))?) $"
)
_OTHER_SENSE = compiled(
    r" (?:than|to) (?!that|this|it\b|the (?:one|first|last))| (?:today|tonight|this|on\W*$)| (?:info|detail)"
)


@dataclass(frozen=True, slots=True)
class Comparative:
    """The slot's value is to be below or above that of the result on offer."""

    slot: str
    operator: Literal["<", ">"]


def find_order(live: LiveService, intent: Intent, text: str) -> Order | None:
    for pattern, kinds, about, descending in _SUPERLATIVES:
        match = pattern.search(text)
        if not match or _NOT_THE.search(preceding(text, match.start())):
            continue
        if slot := _compared(live, intent, text, kinds, match.groupdict().get("topic") or about):
            return Order(slot=slot.name, descending=descending)
    return None


def find_comparatives(live: LiveService, intent: Intent, text: str) -> tuple[Comparative, ...]:
    found: dict[str, Comparative] = {}
    taken = [(adjustment.start, adjustment.end) for adjustment in adjustments(text)]
    for pattern, kinds, about, is_up in _COMPARATIVES:
        for match in islice(pattern.finditer(text), MAX_TRIES):
            before, topic = preceding(text, match.start()), match.groupdict().get("topic")
            is_taken = any(start < match.end() and match.start() < end for start, end in taken)
            is_talk = TIME in kinds and not match[0].startswith("too") and _OF_THE_TALK.search(before)
            if is_taken or is_talk or _NO_COMPARISON.search(before) or _OTHER_SENSE.match(text, match.end()):
                continue
            # "More hotels" asks for more results, though the description of the rating mentions hotels.
            described = not topic or singular(topic) in TOPIC
            if slot := _compared(live, intent, text, kinds, topic or about, described=described):
                found.setdefault(slot.name, Comparative(slot.name, ">" if is_up else "<"))
                taken.append(match.span())
    return tuple(found.values())


def _compared(
    live: LiveService, intent: Intent, text: str, kinds: tuple[SlotType, ...], about: str, *, described: bool = True
) -> Slot | None:
    if about:
        return named_slot(result_slots(live, intent, kinds), about.split(), described=described)
    slots = [slot for kind in kinds for slot in result_slots(live, intent, (kind,))]
    # The rows share the values that were searched on, so those order nothing.
    free = [slot for slot in slots if slot.name not in intent.required_slots] or slots
    free.sort(key=lambda slot: slot.name in intent.parameters)
    return named_slot(free, [word for word in words(text) if singular(word) in TOPIC]) or next(iter(free), None)
