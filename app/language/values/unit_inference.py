"""Infers a slot's unit, only where the schema or the rows name one."""

from collections.abc import Mapping, Sequence

import regex

from app.language.values.units import CURRENCIES, MEASURES, Unit
from app.language.values.words import identifier_words
from cache_store.schema import Service, Slot, SlotType

MAX_SAMPLES = 200

_NAMED = r"(?P<unit>[\p{L}\p{Sc}%°]+(?: \p{L}+){0,2})"
_DESCRIBED = regex.compile(rf"(?:\bin (?:whole )?|\(|\b(?:number of|how many) |, )(?={_NAMED})")
_ONE_OF_SEVERAL = regex.compile(r"\S+(?: \S+)?(?: or|,) (\S+)")
_AFFIX = regex.compile(r"(?P<unit>[^0-9]{1,4}?) ?[0-9][0-9,.]*|[0-9][0-9,.]* ?(?P<unit>[^0-9]{1,12})")
_ALSO_WORDS = frozenset(
    {"min", "second", "won", "p", "m", "l", "g", "h", "mi", "day", "night", "week", "month", "year"}
)
_ALSO_WORDS |= {"hour", "minute", "foot", "yard", "php", "rand"}


def infer_unit(slot: Slot, kind: SlotType, service: Service, rows: Mapping[str, Sequence[str]]) -> str | None:
    if slot.unit or kind not in (SlotType.NUMBER, SlotType.AMOUNT):
        return slot.unit
    table = CURRENCIES if kind is SlotType.AMOUNT else MEASURES
    unit = (
        _in_name(slot.name, table)
        or described_unit(slot.description, table)
        or _in_cells(rows.get(slot.name, ()), table)
    )
    if not unit and kind is SlotType.NUMBER:
        # An imported integer may be a price in cents.
        unit = _in_name(slot.name, CURRENCIES) or described_unit(slot.description, CURRENCIES)
    if not unit and kind is SlotType.AMOUNT and "currency" not in service.settable:
        column = [cell for name, cells in rows.items() if name.lower() == "currency" for cell in cells[:2]]
        unit = table.get(column[0].lower()) if len(column) == 1 else described_unit(service.description, table)
    return unit.name if unit else None


def _in_name(name: str, table: Mapping[str, Unit]) -> Unit | None:
    """`price_pence`, `weight_in_kg`, `nights`, but not `price_per_kg`, `min_guests` or `birth_year`."""
    parts = identifier_words(name)
    parts = parts[: parts.index("per")] if "per" in parts else parts
    found = [table[part] for part in parts if part in table and part not in _ALSO_WORDS]
    # `amount_usd_cents` is in cents.
    return min(found, key=lambda unit: unit.size, default=None)


def described_unit(description: str, table: Mapping[str, Unit]) -> Unit | None:
    text, found = description.lower(), set[Unit]()
    for match in _DESCRIBED.finditer(text):
        parts = match["unit"].split()
        phrases = (" ".join(parts[:length]) for length in (3, 2, 1))
        if unit := next((table[phrase] for phrase in phrases if phrase in table and phrase not in _ALSO_WORDS), None):
            if table is MEASURES and "per" in parts[1:2]:
                continue  # "miles per hour"
            other = _ONE_OF_SEVERAL.match(text, match.end())
            found |= {unit, table.get(other[1].strip(".,)"), unit) if other else unit}
    return found.pop() if len(found) == 1 else None


def _in_cells(cells: Sequence[str], table: Mapping[str, Unit]) -> Unit | None:
    found = {table.get(match["unit"].lower()) for cell in cells[:MAX_SAMPLES] if (match := _AFFIX.fullmatch(cell))}
    return found.pop() if len(found) == 1 else None
