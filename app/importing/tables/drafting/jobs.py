"""The intents of a draft: one search, and a booking or an order where the sheet allows one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from app.importing.tables.drafting.examples import examples_for, one
from app.importing.tables.drafting.profiles import Profile, distinct_rows
from app.importing.tables.drafting.sheets import Kind, Sheet
from app.importing.tables.drafting.slots import place_noun
from app.language import headings, requests
from app.language.english import listing
from app.language.values.booking_cues import closing_values
from cache_store.schema import DONTCARE, Booking, Intent, Slot, SlotType

MAX_FILTERS = 12

_CUSTOMER = Slot(
    name="customer_name", description="Name of the customer", type=SlotType.PERSON, question=requests.ASK_NAME
)
_DATE = Slot(name="date", description="Date of the booking", type=SlotType.DATE, question=requests.ASK_DATE)
_TIME = Slot(name="time", description="Time of the booking", type=SlotType.TIME, question=requests.ASK_TIME)


@dataclass(frozen=True, slots=True)
class Transaction:
    intent: Intent
    added: Sequence[Slot]
    """Its slots that are not columns."""


def search(sheet: Sheet) -> Intent:
    noun, filters = sheet.noun, _filters(sheet)
    ways = [column.label for column in filters if column is not sheet.subject and not column.is_boolean][:3]
    by = f" by {listing(ways, 'or')}" if ways else ""
    name, description, examples = {
        Kind.OPEN_TIMES: (noun, f"Find an available {noun}", requests.FIND_TIME),
        Kind.EVENTS: (noun, f"Find {one(noun)}{by}", requests.FIND_EVENT),
        Kind.PRODUCTS: (noun, f"Find {one(noun)}{by}", requests.FIND_GOODS),
        Kind.PRICES: (f"{noun} price", f"Find {one(noun)} and its price", requests.FIND_PRICE),
        Kind.LISTING: (noun, f"Find {one(noun)}{by}", requests.FIND_ROW),
    }[sheet.kind]
    lead = [sheet.subject, sheet.price] if sheet.kind is Kind.PRICES else [sheet.subject, sheet.date, sheet.time]
    # A reply leads with a result's first slots, and nobody asks for a stock code first.
    rest = sorted(sheet.columns, key=lambda column: column.kind is SlotType.CODE)
    return Intent(
        name=f"Find{camel(name)}",
        description=description,
        optional_slots=_open(sheet, filters),
        result_slots=_names([*lead, *rest]),
        examples=examples_for(sheet, examples),
    )


def transaction(sheet: Sheet) -> Transaction:
    if sheet.kind is Kind.PRODUCTS or (sheet.subject and sheet.subject.says(headings.GOODS) and not sheet.date):
        return _order(sheet)
    return _appointment(sheet) if sheet.kind in (Kind.OPEN_TIMES, Kind.PRICES) else _places(sheet)


def camel(phrase: str) -> str:
    return "".join(word.capitalize() for word in phrase.split())[:100]


def _appointment(sheet: Sheet) -> Transaction:
    """One customer has the time to themselves, so nobody is counted."""
    if sheet.kind is Kind.PRICES:
        added = [_DATE, _TIME, _CUSTOMER]
        return _booked(sheet, _names([sheet.subject]), added, {}, requests.BOOK_ROW, None)
    # Someone who offers two treatments at one time can still give only one.
    holder = sheet.staff or sheet.space
    sites = [column for column in sheet.key if column.says(headings.SITE) and not sheet.staff]
    others = [column for column in sheet.key if not column.says(headings.WORK)]
    per = _names([holder, *sites, sheet.date, sheet.time] if holder else others)
    choices = [column for column in (*sheet.key, holder, sheet.group) if column not in (sheet.date, sheet.time)]
    required, booking = _names([sheet.date, sheet.time]), Booking(per=per, capacity=1)
    return _booked(sheet, required, [_CUSTOMER], _open(sheet, choices), requests.BOOK_TIME, booking)


def _places(sheet: Sheet) -> Transaction:
    counted = f"{place_noun(sheet)}s" if sheet.places and sheet.places.says(headings.PLACE_NOUN) else "people"
    count = _count(sheet, f"number_of_{counted}", f"Number of {counted} to book" + " for" * (counted == "people"))
    added = [*([] if sheet.date or sheet.weekday else [_DATE]), count, _CUSTOMER]
    # Whichever of these the chosen row settles is not asked for.
    required = [sheet.subject] if sheet.subject else [sheet.date, sheet.time]
    if sheet.subject and sheet.date and distinct_rows([sheet.subject, sheet.date]) > distinct_rows([sheet.subject]):
        required += [it for it in sheet.key if it.words in headings.ENDS_OF_A_JOURNEY] + [sheet.date]
    choices = [column for column in (*sheet.key, sheet.weekday) if column not in required]
    per = (*_names(sheet.key), *([] if sheet.date else [_DATE.name]))
    has_capacity = sheet.places and (sheet.date or not sheet.weekday)
    booking = Booking(per=per, capacity=sheet.places.name, takes=count.name) if sheet.places and has_capacity else None
    return _booked(sheet, _names(required), added, _open(sheet, choices), requests.BOOK_EVENT, booking)


def _booked(
    sheet: Sheet,
    columns: Sequence[str],
    added: Sequence[Slot],
    optional: dict[str, str],
    examples: Sequence[str],
    booking: Booking | None,
) -> Transaction:
    required = tuple(dict.fromkeys([*columns, *(slot.name for slot in added)]))
    optional = {name: value for name, value in optional.items() if name not in required}
    intent = Intent(
        name=f"Book{camel(sheet.noun)}",
        description=f"Book {one(sheet.noun)}",
        is_transactional=True,
        required_slots=required,
        optional_slots=optional,
        result_slots=tuple(dict.fromkeys([*_names([sheet.subject]), *required, *optional, *_names([sheet.price])])),
        examples=examples_for(sheet, examples),
        booking=booking,
    )
    return Transaction(intent, added)


def _order(sheet: Sheet) -> Transaction:
    """A variant is optional, since it is asked for only where the product has several."""
    count, key = _count(sheet, "quantity", "Number of items to order"), _names(sheet.key)
    intent = Intent(
        name=f"Order{camel(sheet.noun)}",
        description="Place an order",
        is_transactional=True,
        required_slots=(key[0], _CUSTOMER.name),
        optional_slots=_open(sheet, sheet.key[1:]) | {count.name: "1"},
        item_slots=(*key, count.name),
        result_slots=(*key, count.name, *_names([sheet.price]), _CUSTOMER.name),
        examples=examples_for(sheet, requests.ORDER_GOODS),
        booking=Booking(per=key, capacity=sheet.stock.name, takes=count.name) if sheet.stock else None,
    )
    return Transaction(intent, [count, _CUSTOMER])


def _count(sheet: Sheet, name: str, description: str) -> Slot:
    """A column of that name is what there is, not what the customer wants."""
    is_taken = any(column.name == name for column in sheet.profiles)
    return Slot(name=f"{name}_wanted" if is_taken else name, description=description, type=SlotType.NUMBER, minimum=1)


def _filters(sheet: Sheet) -> list[Profile]:
    """Numbers are left to bounds such as "under 20", which work on any result slot."""
    moments = (SlotType.DATE, SlotType.TIME)
    apt = (it for it in sheet.columns if it.is_name or it.is_boolean or it in sheet.key or it.kind in moments)
    filters = [it for it in apt if it.count and it not in sheet.statuses and not it.says(headings.END)]
    filters = [it for it in filters if it.is_boolean or not it.says(headings.STOCKING)]
    return sorted(filters, key=lambda column: column.kind is SlotType.CODE)[:MAX_FILTERS]


def _open(sheet: Sheet, columns: Iterable[Profile | None]) -> dict[str, str]:
    return dict.fromkeys(_names(columns), DONTCARE) | {column.name: value for column, value in free_values(sheet)}


def free_values(sheet: Sheet) -> Iterator[tuple[Profile, str]]:
    """Bookings know what `Booked` means. Where a status has words of the owner's own, only its free rows will do."""
    for column in sheet.statuses if sheet.kind is not Kind.LISTING else ():
        free = [value for key, value in column.values.items() if key in headings.FREE]
        if len(free) == 1 and column.values.keys() - {*headings.FREE, *closing_values(Slot(name=column.name))}:
            yield column, free[0]


def _names(columns: Iterable[Profile | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(column.name for column in columns if column))
