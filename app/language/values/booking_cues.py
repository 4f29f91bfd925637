"""The words by which a schema says that something is booked, counted, timed or priced."""

from itertools import pairwise

from app.language.values.words import identifier_words, singular, words
from cache_store.booking_rule import CANCEL, CHANGE, DAY_MINUTES, LOOK_UP
from cache_store.schema import Intent, Slot


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


BUYS = _set("order buy purchase preorder")
BOOKS = BUYS | _set("book reserve rent hire enrol enroll")
BOOKED = _set("booking reservation order appointment purchase rental")
_MAKES = _set("make place create schedule request add new submit arrange")
_ACTIONS = {
    CANCEL: _set("cancel delete withdraw unbook"),
    CHANGE: _set("change move reschedule modify amend update edit rebook postpone"),
    LOOK_UP: _set("get find look lookup check show view retrieve list track status"),
}
_NOT_BOOKING = _set("pay payment transfer refund donate donation") | _ACTIONS[CANCEL] | _ACTIONS[CHANGE]

_STOCK = _set("stock inventory stocked")
_LEFT = _set("left remaining available availability free open spare")
_PLACES = _set("seat place space spot ticket slot vacancy quantity qty")
_PEOPLE = _set("people person guest passenger traveler traveller attendee diner party pax rider participant")
_PEOPLE |= _set("player visitor student headcount cover group")
_AGE_GROUPS = _set("adult child children kid senior junior teen")
_PEOPLE |= _AGE_GROUPS
_UNITS = _set("room table pitch cabin court lane vehicle car bike unit desk")
_THINGS = _PLACES | _UNITS | _set("item count copy piece portion")
_MEASURES = _set("age id year rating weight price cost floor bedroom minimum maximum min max")
_LENGTHS = {"night": DAY_MINUTES, "day": DAY_MINUTES, "week": 7 * DAY_MINUTES, "hour": 60, "minute": 1, "min": 1}

_NOT_THE_EVENT = _set("birth dob birthday birthdate expiry expiration created updated added released release issued")
_THE_EVENT = _set("date day time start starts starting event departure departs session class travel show appointment")
_PRICES = _set("price cost fare fee rate charge")
_NOT_CHARGED = _set("average avg typical minimum min maximum max from deposit old was rrp wholesale supplier range")

_OPEN_FLAGS = _set("available availability open free bookable stock")
_TAKEN_FLAGS = _set("booked taken reserved full sold unavailable cancelled canceled closed discontinued")
_YES, _NO = ("true", "yes", "y"), ("false", "no", "n")
_GONE = (*sorted(_TAKEN_FLAGS), "sold out", "out of stock", "fully booked", "not available")


def named(slot: Slot | Intent) -> frozenset[str]:
    return frozenset(map(singular, identifier_words(slot.name)))


def told(slot: Slot) -> frozenset[str]:
    return named(slot) | frozenset(map(singular, words(slot.description)))


def booking_verb(intent: Intent) -> str | None:
    """The word that makes the intent a booking. The name decides, and the description if the name says nothing."""
    for said in (identifier_words(intent.name), words(intent.description)):
        phrase = list(map(singular, said))
        for at, word in enumerate(phrase):
            rest = phrase[at + 1 :]
            if word in _NOT_BOOKING:
                return None
            # In "order_cancel" it is a noun.
            is_verb = (not at or phrase[at - 1] == "to") and not (
                len(rest) == 1 and rest[0] in _NOT_BOOKING - {"transfer"}
            )
            if word in BOOKS and is_verb:
                return word
            if word in _MAKES and _NOT_BOOKING.isdisjoint(rest[:3]) and (nouns := BOOKED.intersection(rest[:3])):
                return "order" if nouns & BUYS else "book"
    return None


def action_of(intent: Intent) -> str | None:
    """What the intent would do to a booking, if that is what it is about."""
    verbs = named(intent) | frozenset(words(intent.description)[:1])
    wanted = (CANCEL, CHANGE) if intent.is_transactional else (LOOK_UP,)
    return next((action for action in wanted if verbs & _ACTIONS[action]), None)


def is_reference(slot: Slot) -> bool:
    said = named(slot)
    return bool(said & _set("reference ref confirmation") or (said & BOOKED and said & _set("id number no code")))


def is_stock(slot: Slot) -> bool:
    return bool(named(slot) & _STOCK or {"on", "hand"} <= named(slot))


def counts_what_is_left(slot: Slot, is_dated: bool) -> bool:
    """Plain "places" are an event's to sell, and a room's size."""
    said = named(slot)
    if said & (_MEASURES | _set("reorder sold booked taken")) or said & _LENGTHS.keys():
        return False
    stated = {"stock", "left", "remaining"} & told(slot) and said & (_THINGS | {"capacity"})
    plain = is_dated and bool(said) and said <= _PLACES | _set("number of no total")
    return bool(is_stock(slot) or said & _LEFT or said <= {"quantity", "qty"} or stated or plain)


def is_count(slot: Slot) -> bool:
    said = named(slot)
    if said & _MEASURES or said & _LENGTHS.keys() or identifier_words(slot.name)[-1:] in (["number"], ["no"]):
        return False
    plural = identifier_words(slot.name) != list(map(singular, identifier_words(slot.name)))
    asks = words(slot.description)[:2] in (["how", "many"], ["number", "of"]) and not told(slot) & _LENGTHS.keys()
    counted = said & (_PEOPLE | _set("quantity qty count")) or (said & _THINGS and (plural or len(said) > 1))
    return bool(counted or (asks and "the" not in words(slot.description)[2:3]))


def counts_people(slot: Slot) -> bool:
    return bool(named(slot) & _PEOPLE)


def counts_an_age_group(slot: Slot) -> bool:
    return bool(named(slot) & _AGE_GROUPS)


def counts_units(slot: Slot) -> bool:
    """Rooms or tables, one of which holds several people."""
    return bool(named(slot) & _UNITS)


def unit_minutes(slot: Slot) -> int | None:
    """For a length of time."""
    said = told(slot) | {singular(slot.unit or "")} if named(slot) & _set("duration length stay") else named(slot)
    return next((minutes for unit, minutes in _LENGTHS.items() if unit in said), None)


def is_when(slot: Slot, is_asked: bool) -> bool:
    """Whether a date or time may be the booking's own. A column that nobody is asked for has to say so plainly."""
    return not told(slot) & _NOT_THE_EVENT and (is_asked or named(slot) <= _THE_EVENT)


def is_price(slot: Slot) -> bool:
    return bool(named(slot) & _PRICES) and not named(slot) & _NOT_CHARGED


def priced_per(slot: Slot) -> tuple[int | None, bool]:
    """The minutes that one price pays for, if it goes by time, and whether each person pays it."""
    phrase = [*identifier_words(slot.name), *words(slot.description)]
    each = {singular(after) for word, after in pairwise(phrase) if word in ("per", "a", "an")}
    each |= {unit for word, unit in (("nightly", "night"), ("daily", "day"), ("hourly", "hour")) if word in phrase}
    minutes = next((minutes for unit, minutes in _LENGTHS.items() if unit in each), None)
    return minutes, bool(each & _PEOPLE) or not (minutes or each & _UNITS)


def closing_values(slot: Slot) -> tuple[str, ...]:
    """What this column says of a row that is not to be had."""
    said = named(slot) - {"is", "in", "out", "fully", "of"}
    if said == {"stock"} and "out" in named(slot):
        return _YES
    if said and said <= _OPEN_FLAGS:
        return (*_NO, *_GONE)
    return _YES if said and said <= _TAKEN_FLAGS else _GONE if said == {"status"} else ()
