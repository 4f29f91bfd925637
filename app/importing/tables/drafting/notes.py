"""What a draft inferred, in the owner's words."""

from collections.abc import Iterable, Iterator, Sequence

from app.importing.tables.drafting.jobs import free_values
from app.importing.tables.drafting.profiles import distinct_rows
from app.importing.tables.drafting.sheets import Kind, Sheet
from app.language import headings
from app.language.english import article, listing, uncapitalised
from app.language.phrasing.lexicon import plural
from cache_store.entries import spaced
from cache_store.schema import DONTCARE, Answer, Intent, Service, SlotType

_KINDS = {
    Kind.OPEN_TIMES: "open times for {}",
    Kind.EVENTS: "a programme of {}",
    Kind.PRODUCTS: "{} for sale",
    Kind.PRICES: "a price list of {}",
    Kind.LISTING: "a list of {}",
}


def of_answers(answers: Sequence[Answer]) -> list[str]:
    return [
        f"This looks like questions and their answers, {len(answers):,} in all.",
        "Customers can ask in their own words, and get your answer word for word.",
    ]


def of_rows(sheet: Sheet, service: Service) -> Iterator[str]:
    search, *transactions = service.intents
    yield f"This looks like {_KINDS[sheet.kind].format(plural(sheet.noun))}."
    ways = [name for name, default in search.optional_slots.items() if default == DONTCARE]
    yield (
        "Customers can "
        + (f"search by {listing(_labels(service, ways), 'or')}, and " if ways else "")
        + "ask about any column."
    )
    free = dict(free_values(sheet))
    for column in sheet.statuses if transactions else ():
        rule = f"is not {free[column]}" if column in free else "says that it has gone"
        yield f"A row cannot be had if its {column.title} column {rule}."
    for intent in transactions:
        yield from _of_transaction(sheet, service, intent)
    if not transactions and (why := objection(sheet)):
        yield f"Nothing can be booked. {why}"
    elif not transactions:
        yield "Nothing can be booked or ordered."
    for column in sheet.columns:
        if headings.CUSTOMER.fullmatch(column.words) and column.count:
            yield f"Anyone can look up any {column.title}. To keep each customer to their own rows, make it trusted."
        elif column.kind is SlotType.AMOUNT and column.count and not service.slot[column.name].unit:
            yield f"{column.title} shows no currency, so none is said. To give one, head it {column.title} (GBP)."
    if sheet.withheld:
        yield f"Left out, as not for customers to see: {listing([column.title for column in sheet.withheld])}."


def objection(sheet: Sheet) -> str | None:
    """Why bookings on this sheet would go wrong."""
    if sheet.kind in (Kind.PRICES, Kind.LISTING):
        return None
    for column in sheet.columns:
        if headings.CUSTOMER.fullmatch(column.words) and column.count:
            return f"The rows have {article(column.title)} {column.title}, so they look like bookings already made."
    if sheet.weekday and not sheet.date and sheet.kind is not Kind.PRODUCTS:
        return "The rows have weekdays and no dates. Give each date its own row, with a Date column."
    return None


def _of_transaction(sheet: Sheet, service: Service, intent: Intent) -> Iterator[str]:
    asked = [f"the {label}" for label in _labels(service, intent.required_slots[:-1])]
    several = ", several at a time" if intent.item_slots else ""
    yield f"They can {uncapitalised(intent.description)}{several}, giving {listing([*asked, 'their name'])}."
    chosen = [it.name for it in sheet.key if intent.optional_slots.get(it.name) == DONTCARE]
    if chosen and distinct_rows(sheet.key) > distinct_rows([it for it in sheet.key if it.name not in chosen]):
        yield f"They are asked for the {listing(_labels(service, chosen))} where there is a choice."
    capacity = intent.booking.capacity if intent.booking else None
    column = next((column for column in sheet.columns if column.name == capacity), None)
    if column:
        yield f"Each {'order' if intent.item_slots else 'booking'} takes from {column.title}, until none is left."
    elif capacity:
        yield "Each time can be booked once, and is then no longer offered."
    else:
        yield f"There is no limit, since no column gives the {'stock' if intent.item_slots else 'places left'}."
    yield "They get a reference, with which they can change or cancel."


def _labels(service: Service, names: Iterable[str]) -> list[str]:
    return [service.slot[name].label or spaced(name) for name in names]
