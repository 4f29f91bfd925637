"""Slots that hold a day of the week, which people also name as "today" or by its date."""

from collections.abc import Sequence

from app.language.values.grammar import WEEKDAYS
from app.language.values.words import identifier_words, name_key, words
from cache_store.schema import Slot

_MAX_SPELLINGS = 3 * len(WEEKDAYS)


def weekday_names(slot: Slot, values: Sequence[str]) -> tuple[str, ...]:
    """How the slot spells Monday to Sunday, or nothing if it holds something else."""
    if len(values) > _MAX_SPELLINGS:
        return ()
    days = [_weekday(value) for value in values]
    about = " ".join([*identifier_words(slot.name), *words(slot.description)]).replace("of the week", "of week")
    # One odd cell, such as "Daily", leaves it a column of weekdays.
    is_weekly = 2 * days.count(None) < len(days) if days else "day of week" in about or slot.name.lower() == "weekday"
    spelled = dict(zip(reversed(days), reversed(values), strict=True))
    return tuple(spelled.get(day, name.title()) for day, name in enumerate(WEEKDAYS)) if is_weekly else ()


def _weekday(value: str) -> int | None:
    key = name_key(value)
    named = (day for day, name in enumerate(WEEKDAYS) if len(key) >= 3 and f"{name}s".startswith(key))
    return next(named, 2 if key == "weds" else None)
