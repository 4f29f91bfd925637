"""Drafts a service from a table. It should work untouched, and it says what it inferred so that it can be corrected."""

from dataclasses import dataclass
from pathlib import Path

from app.importing.tables.answer_sheet import AnswerSheet
from app.importing.tables.drafting import jobs, notes
from app.importing.tables.drafting.profiles import profiles_of
from app.importing.tables.drafting.sheets import Kind, Sheet
from app.importing.tables.drafting.slots import slot_for
from app.importing.tables.options import TableOptions
from app.importing.tables.table import Table
from app.language.english import listing
from app.language.phrasing.lexicon import plural
from cache_store.entries import spaced
from cache_store.errors import InvalidError
from cache_store.schema import Service

MAX_NAMED_GROUPS = 12


@dataclass(frozen=True, slots=True)
class Draft:
    service: Service
    notes: list[str]
    """What was inferred, in plain words."""


def service_name(stem: str) -> str:
    """`guided-walks` as `GuidedWalks`."""
    return jobs.camel(spaced(stem)) or "Table"


def draft_from(path: Path, options: TableOptions, name: str, booking: bool | None = None) -> Draft:
    """With `booking` left open, rows can be booked if they are times, events or products."""
    table = Table.open(path, options)
    if answer_sheet := AnswerSheet.of(table):
        answers = tuple(answer_sheet.answers())
        service = Service(service_name=name, description="Answers to common questions", answers=answers)
        return Draft(service, notes.of_answers(answers))

    sheet = Sheet(name, profiles_of(table))
    if booking and not (sheet.subject or (sheet.date and sheet.time)):
        raise InvalidError("No column names what would be booked. Add one, or write the booking intent by hand.")
    objection = notes.objection(sheet)
    is_booked = booking or (booking is None and sheet.kind not in (Kind.PRICES, Kind.LISTING) and not objection)
    transaction = jobs.transaction(sheet) if is_booked else None
    slots = {column.name: slot_for(column, sheet) for column in sheet.columns}
    slots |= {slot.name: slot for slot in (transaction.added if transaction else ()) if slot.name not in slots}
    service = Service(
        service_name=name,
        description=_description(sheet, transaction),
        slots=tuple(slots.values()),
        intents=(jobs.search(sheet), *([transaction.intent] if transaction else [])),
    )
    return Draft(service, list(notes.of_rows(sheet, service)))


def _description(sheet: Sheet, transaction: jobs.Transaction | None) -> str:
    """It names the sheet's own categories, which is how a request for one of them finds this service."""
    does = "Prices of" if sheet.kind is Kind.PRICES else "Search and look up"
    if transaction:
        does = "Find and order" if transaction.intent.item_slots else "Find and book"
    groups = list(sheet.group.values)[:MAX_NAMED_GROUPS] if sheet.group else []
    return f"{does} {plural(sheet.noun)}" + (f": {listing(groups)}" if groups else "")
