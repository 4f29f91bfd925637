"""Canonical values as people read them and as rows are ordered by them."""

import math
from datetime import datetime

from app.language.values.context import Context
from app.language.values.dates import iso_date
from app.language.values.grammar import MONTHS, WEEKDAYS, compiled
from app.language.values.times import HOUR, clock_minutes, read_times
from app.language.values.units import Unit, unit_named
from app.language.values.words import singular
from cache_store.schema import SlotType

_NUMBER = compiled(r"-?[0-9]+(?:\.[0-9]+)?")
_SINGULARS = {"pence": "penny", "feet": "foot"}


def display(kind: SlotType, canonical: str, unit: str | None = None) -> str:
    """Dates and times are spelled out in English, whatever the locale, and a number is given its unit."""
    if unit and kind in (SlotType.NUMBER, SlotType.AMOUNT) and _NUMBER.fullmatch(canonical):
        return _with_unit(canonical, unit_named(unit, is_money=kind is SlotType.AMOUNT))
    if kind is SlotType.DATE and (day := iso_date(canonical)):
        return f"{WEEKDAYS[day.weekday()].title()}, {MONTHS[day.month - 1].title()} {day.day}, {day.year}"
    if kind is SlotType.TIME and (minutes := clock_minutes(canonical)) is not None:
        hour, minute = divmod(minutes, HOUR)
        return f"{hour % 12 or 12}:{minute:02} {'AM' if hour < 12 else 'PM'}"
    return canonical


def _with_unit(number: str, unit: Unit) -> str:
    if unit.sign:
        return f"{'-' * number.startswith('-')}{unit.sign}{number.lstrip('-')}"
    if unit.name == "percent":
        return f"{number}%"
    is_singular = number == "1" and unit.name.islower()
    return f"{number} {_SINGULARS.get(unit.name, singular(unit.name)) if is_singular else unit.name}"


def sort_key(kind: SlotType, canonical: str) -> tuple[float, str]:
    """Keys of one type compare with each other. The first member is infinite for text and for what does not parse."""
    at = position(kind, canonical.strip())
    return (at, "") if at is not None and math.isfinite(at) else (math.inf, canonical.casefold())


def position(kind: SlotType, text: str) -> float | None:
    """Where a stored date, time, number or amount lies on its scale."""
    if kind is SlotType.DATE:
        day = iso_date(text)
        return day.toordinal() if day else None
    if kind is SlotType.TIME:
        minutes = clock_minutes(text)
        if minutes is None and text[:1].isdigit():
            return next(iter(read_times(text.lower(), Context(datetime.min))), None)
        return minutes
    try:
        return float(text.strip("$€£%").replace(",", "")) if kind in (SlotType.NUMBER, SlotType.AMOUNT) else None
    except ValueError:
        return None
