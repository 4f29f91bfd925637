"""Stretches of days and of the day: "next week", "in March", "in the morning"."""

from calendar import SATURDAY
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from app.language.values import grammar
from app.language.values.context import Span
from app.language.values.dates import month_after, month_number, shifted
from app.language.values.grammar import Match, compiled
from app.language.values.measures import whole_measure
from app.language.values.mentions import mentions_at

_SHIFTS = {"last": -1, "next": 1, "after next": 2}
_PERIOD = compiled(
    r"\b(?:(?:the )?(?P<unit>week|weekend) (?P<which>after next)"
    r"|(?:(?P<part>early|late|later) )?(?<!the )(?P<which>this(?: coming)?|next|last) (?P<unit>weekend|week|month|year)"
    r"|(?<=\b(?:at|on|over|for|during) )the (?P<unit>weekend)"
    rf"|(?:(?P<part>early|mid|late)[\s-]|(?P<which>this|next|last) "
    rf"|(?<=\b(?:in|during|for|before|after|by|until|since|from|throughout) )){grammar.MONTH}"
    r"(?: (?P<year>(?:19|20)[0-9]{2}))?"
    r"|(?:the (?P<ahead>next|coming|last|past)|(?P<ahead>within)(?! the))"
    r" (?P<length>(?:(?:[0-9]{1,3}|a couple of|[a-z]+) )?(?:day|week|fortnight|month|year)s?))\b"
)
_THIRDS = {"early": (1, 10), "mid": (11, 20), "late": (21, 31), "later": (1, 31)}
_HOURS = {
    "morning": ("04:00", "11:59"),
    "lunchtime": ("11:30", "14:30"),
    "afternoon": ("12:00", "17:59"),
    **dict.fromkeys(("evening", "tonight", "night"), ("17:00", "23:59")),
}
_PART_OF_DAY = compiled(
    r"(?<!good |not (?:in |at )?(?:the )?)\b(?!^morning(?:\W*$|[,.!]| i\b))"
    r"(?:(?P<part>morning|afternoon|evening|lunchtime|tonight)s?|(?<=\b(?:at|[a-z]+day|tomorrow) )(?P<part>night))\b"
)


@dataclass(frozen=True, slots=True)
class Period:
    span: Span
    first: date
    last: date


def find_periods(text: str, today: date, *, is_past: bool) -> Iterator[Period]:
    """`text` is normalised. Unless `is_past`, a period that has begun starts today."""
    for match in _PERIOD.finditer(text):
        # "Tuesday next week" and "in March 3" are dates.
        if any(found.start < match.start() or found.end > match.end() for found in mentions_at(text, match.span())):
            continue
        try:
            days = _stretch(match, today) if match["ahead"] else _days(match, today, is_past)
        except (OverflowError, ValueError):  # beyond either end of the calendar
            continue
        if days:
            yield Period(
                match.span(),
                today if days[0] < today <= days[1] and not is_past and not match["ahead"] else days[0],
                days[1],
            )


def part_of_day(text: str) -> tuple[str, str] | None:
    """The first and last time of the one part that is named."""
    windows = {_HOURS[match["part"]] for match in _PART_OF_DAY.finditer(text)}
    return windows.pop() if len(windows) == 1 else None


def _stretch(match: Match, today: date) -> tuple[date, date] | None:
    length = whole_measure(match["length"]) or whole_measure(f"1 {match['length']}")
    other = shifted(today, length, -1 if match["ahead"] in ("last", "past") else 1) if length else None
    return (min(today, other), max(today, other)) if other and match["length"] != "day" else None


def _days(match: Match, today: date, is_past: bool) -> tuple[date, date]:
    shift, unit = _SHIFTS.get(" ".join((match["which"] or "").split()), 0), match["unit"]
    if unit in ("week", "weekend"):
        monday = today + timedelta(7 * shift - today.weekday())
        first, last = {"early": (0, 2), "late": (3, 6)}.get(match["part"], (SATURDAY if unit == "weekend" else 0, 6))
        return monday + timedelta(first), monday + timedelta(last)
    if unit == "year":
        return date(today.year + shift, 1, 1), date(today.year + shift, 12, 31)
    if match["month"]:
        ahead = (month_number(match["month"]) - today.month) % 12
        shift = ahead - 12 if shift < 0 or (is_past and ahead and not shift) else ahead or 12 * shift
    start = date(*month_after(today, shift), 1)
    start = start.replace(year=int(match["year"])) if match["year"] else start
    end = date(*month_after(start, 1), 1) - timedelta(1)
    first, last = _THIRDS.get(match["part"], (1, 31))
    return start.replace(day=first), end.replace(day=min(last, end.day))
