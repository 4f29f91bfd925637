"""A slot for each column."""

import re

from app.importing.tables.columns import NOTATIONS
from app.importing.tables.drafting.profiles import MAX_NAME_CHARS, Profile
from app.importing.tables.drafting.sheets import Kind, Sheet
from app.importing.tables.header import without_unit
from app.importing.tables.numbers import CURRENCY
from app.language import headings, requests
from app.language.english import capitalised
from app.language.phrasing.lexicon import is_noun
from app.language.values import TEXT_TYPES
from app.language.values.units import CURRENCIES, MEASURES
from cache_store.schema import Slot, SlotType

MAX_CATEGORIES = 6


def slot_for(column: Profile, sheet: Sheet) -> Slot:
    if column.is_boolean:
        about = headings.whether(column.words, sheet.noun)
        return Slot(name=column.name, description=about, is_categorical=True, possible_values=("True", "False"))
    kind, unit, values = column.kind, _unit(column), tuple(column.values.values())
    slot = Slot(
        name=column.name,
        description=_description(column, sheet),
        label=_label(column, sheet),
        question={sheet.date: requests.ASK_DATE, sheet.time: requests.ASK_TIME}.get(column),
        unit=unit,
        synonyms=_synonyms(column),
    )
    if _is_closed(column, sheet):
        return slot.model_copy(update={"is_categorical": True, "possible_values": values})
    # A declared number refuses a cell such as "Free", which an inferred one keeps.
    has_words = kind in NOTATIONS and any(not re.search(r"\d", value) for value in values)
    is_loose = has_words and kind in (SlotType.NUMBER, SlotType.AMOUNT)
    return slot.model_copy(update={"type": None if is_loose or not column.count else kind})


def _description(column: Profile, sheet: Sheet) -> str:
    noun, own = sheet.noun, column.label.removeprefix(f"{sheet.noun} ")
    if column is sheet.stock and sheet.kind is Kind.PRODUCTS:
        return "Number in stock"
    if column is sheet.places and sheet.kind is Kind.EVENTS:
        return f"Number of {place_noun(sheet)}s left"
    if column is sheet.staff:
        return f"Name of the {staff_noun(column)}"
    if column is sheet.group and sheet.kind is Kind.OPEN_TIMES and sheet.staff and own in headings.OF_STAFF:
        return f"{capitalised(own)} of the {staff_noun(sheet.staff)}"
    if own == "name" and sheet.kind is Kind.OPEN_TIMES:
        return f"Who the {noun} is with"
    if own in (noun, *headings.NAMING):
        return f"{'Name' if column.kind in TEXT_TYPES else 'Number'} of the {noun}"
    if column.words in headings.ENDS_OF_A_JOURNEY:
        return f"Where the {noun} goes {column.words}"
    if sheet.kind is Kind.OPEN_TIMES and sheet.subject is sheet.space and column.kind in (SlotType.DATE, SlotType.TIME):
        noun = "booking"
    if " of " in own or not (column.title.isupper() or is_noun(own.split()[-1])) or own.endswith("ed"):
        return capitalised(own)
    return f"{column.title if column.title.isupper() and len(own) < 5 else capitalised(own)} of the {noun}"


def _label(column: Profile, sheet: Sheet) -> str | None:
    """Only where the slot's name would read badly."""
    if column is sheet.places and sheet.kind is Kind.EVENTS:
        return f"number of {place_noun(sheet)}s left"
    return column.label if column.label != column.words or (column is sheet.space and column.is_count) else None


def staff_noun(column: Profile) -> str:
    return column.label.removesuffix(" name")


def place_noun(sheet: Sheet) -> str:
    named = sheet.places and headings.PLACE_NOUN.search(sheet.places.words)
    return named[1] if named else "place"


def _unit(column: Profile) -> str | None:
    if column.kind not in (SlotType.NUMBER, SlotType.AMOUNT):
        return None
    in_title = column.title.removeprefix(without_unit(column.title)).strip(" ()[]")
    in_cells = next((found[0] for cell in column.sample if (found := CURRENCY.search(cell))), "")
    units = CURRENCIES if column.kind is SlotType.AMOUNT else MEASURES
    unit = units.get(in_title.lower()) or units.get(in_cells.lower())
    return unit.name if unit else None


def _synonyms(column: Profile) -> dict[str, tuple[str, ...]]:
    if not column.says(headings.VARIANT):
        return {}
    others = {value: headings.OTHER_NAMES.get(key, ()) for key, value in column.values.items()}
    return {value: names for value, names in others.items() if names and names[0] not in column.values}


def _is_closed(column: Profile, sheet: Sheet) -> bool:
    """A list makes the next sheet's new value an error, so whatever a business adds to gets none."""
    values = column.values.values()
    if column in (*sheet.key, *sheet.statuses, sheet.staff, sheet.space) or column.says(headings.OPEN_ENDED):
        return False
    is_few = 1 < len(values) <= MAX_CATEGORIES and column.count >= 2 * len(values)
    return column.kind in TEXT_TYPES and is_few and max(map(len, values)) <= MAX_NAME_CHARS
