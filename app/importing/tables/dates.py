"""Dates and times as they are spelled in cells. Nothing here is relative to today."""

import re
from datetime import date

from app.language.values.grammar import MONTHS

_MIDNIGHT = re.compile(r"[ t,]+(?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? ?am) ?(?:z|utc|[+-]00:?00)?$")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_NUMERIC = re.compile(r"([0-9]{1,4})([-/.]) ?([0-9]{1,2})\2 ?([0-9]{1,4})\.?")
_COMPACT = re.compile(r"((?:19|20)[0-9]{2})([0-9]{2})([0-9]{2})")
_DAY, _MONTH, _YEAR = r"(?P<d>[0-9]{1,2})(?:st|nd|rd|th)?", r"(?P<m>[a-z]{3,9})", r"(?P<y>[0-9]{4}|[0-9]{2})"
_GAP = r"(?:[-/., ]+| of )"
_NAMED = tuple(
    re.compile(pattern)
    for pattern in (
        f"{_DAY}{_GAP}?{_MONTH}{_GAP}?{_YEAR}",
        f"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}",
        f"(?P<y>[0-9]{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}",
    )
)
_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2})(?::00(?:\.0+)?)?)? ?(?:([ap])\.? ?m?\.?|(h|hrs|uhr))?")
_CENTURY_PIVOT = 50


def date_readings(cell: str) -> dict[str, str]:
    """The date that the cell spells under each order. The key is empty where the order is not in question."""
    text = _WEEKDAY.sub("", _MIDNIGHT.sub("", " ".join(cell.lower().split())))
    candidates: dict[str, tuple[str, str, str]] = {}
    if found := _NUMERIC.fullmatch(text):
        first, _, second, third = found.groups()
        if len(first) == 4:
            candidates = {"": (first, second, third)}
        else:
            candidates = {"dmy": (third, second, first), "mdy": (third, first, second), "ymd": (first, second, third)}
    elif found := _COMPACT.fullmatch(text):
        candidates = {"": (found[1], found[2], found[3])}
    elif found := next(filter(None, (pattern.fullmatch(text) for pattern in _NAMED)), None):
        month = next((at for at, name in enumerate(MONTHS, 1) if name.startswith(found["m"])), 0)
        candidates = {"": (found["y"], str(month), found["d"])}
    return {order: day for order, parts in candidates.items() if (day := _iso(*parts))}


def _iso(year: str, month: str, day: str) -> str | None:
    if len(year) not in (2, 4):
        return None
    century = 0 if len(year) == 4 else 2000 if int(year) < _CENTURY_PIVOT else 1900
    try:
        return date(century + int(year), int(month), int(day)).isoformat()
    except ValueError:
        return None


def time_readings(cell: str) -> dict[str, str]:
    text = " ".join(cell.lower().split())
    found = _CLOCK.fullmatch({"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(text, text))
    if not found or not any(found.groups()[1:]):
        return {}
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if minute > 59 or hour > (12 if half else 23 if minute else 24):
        return {}
    return {"": f"{hour % 12 + 12 * (half == 'p') if half else hour % 24:02}:{minute:02}"}
