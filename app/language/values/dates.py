"""Reads dates against the user's clock. Weeks start on Monday."""

from calendar import monthrange
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, timedelta

from app.language.values import grammar
from app.language.values.context import Context
from app.language.values.grammar import Match, compiled
from app.language.values.measures import Measure
from app.language.values.numbers import count, ordinal_value, read_year
from app.language.values.units import MEASURES, converted

RECENT = timedelta(days=30)
"""A date with no year that went by this recently is a slip or a look back, not a plan for next year."""

_MONTHS = [month[:3] for month in grammar.MONTHS]
_WEEKDAYS = [weekday[:3] for weekday in grammar.WEEKDAYS]
_SHIFTS = {"last": -1, "this": 0, "the": 0, "next": 1, "after next": 2}
_NEIGHBOUR = compiled(r"(?:the )?(?:(?P<unit>day|night|week) (?P<side>before|after)|(?P<side>previous) (?P<unit>day))")
MAX_STEPS = 3


def read_dates(text: str, context: Context, steps: int = MAX_STEPS) -> list[date]:
    """The dates that `text` may mean: none if it is no date, two if it is ambiguous."""
    try:
        if match := grammar.DATE.fullmatch(text):
            return sorted(set(_dates(match, context))) if match["year"] or not _lacks_year(match, context) else []
        if match := grammar.BARE_DAY.fullmatch(text):
            return [] if context.needs_year else _day_of_month(ordinal_value(match["day"]), context)
        if (step := _NEIGHBOUR.fullmatch(text)) and (day := iso_date(context.after) or iso_date(context.near)):
            return [_stepped(day, step)]
        if steps and (step := grammar.COUNTED_FROM.match(text)) and step["unit"] != "weekend":
            # "A week ago Friday" counts from the Friday that has gone.
            anchor = replace(context, is_past=context.is_past or step["side"] == "ago")
            return [_stepped(day, step) for day in read_dates(text[step.end() :].lstrip(), anchor, steps - 1)]
    except (OverflowError, ValueError):  # beyond either end of the calendar
        pass
    return []


def is_days(length: Measure) -> bool:
    return bool(length.unit.scales & {"stay", "calendar"})


def shifted(day: date, length: Measure, sign: int = 1) -> date | None:
    """None unless the length is of whole days or months, and the day is on the calendar."""
    is_months = "calendar" in length.unit.scales
    number = converted(length.number, length.unit, MEASURES["months" if is_months else "days"])
    try:
        return None if number is None or number % 1 else _plus(day, sign * int(number), "month" if is_months else "day")
    except (OverflowError, ValueError):
        return None


def month_after(day: date, months: int) -> tuple[int, int]:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return year, month + 1


def month_number(word: str) -> int:
    return int(word) if word.isdigit() else _MONTHS.index(word[:3]) + 1


def iso_date(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text) if text and len(text) == len("2027-03-12") and "W" not in text else None
    except ValueError:
        return None


def _lacks_year(match: Match, context: Context) -> bool:
    return context.needs_year and bool(match["day"] or match["left"])


def _dates(match: Match, context: Context) -> list[date]:
    if match["nth"]:
        return _nth(match, context)
    if match["weekly"]:
        today, weekday = context.now.date(), grammar.WEEKDAYS.index(match["weekly"])
        return [today + timedelta((weekday - today.weekday() - 1) % 7 + 7 * int(count(match["weeks"])) - 6)]
    if match["holiday"]:
        days = _in_year(None, *grammar.HOLIDAYS[" ".join(match["holiday"].split())], context, timedelta(0))
        return [day - timedelta(bool(match["eve"])) for day in days]
    if not (match["day"] or match["left"]):
        return [_relative(match, context)]
    days = _calendar(match, context)
    if not match["weekday"]:
        return days
    weekday = _WEEKDAYS.index(match["weekday"][:3])
    if agreeing := [day for day in days if day.weekday() == weekday]:
        return agreeing
    # "Friday the 13th" when the 13th is a Saturday: either half may be the slip.
    return [*days[:1], *(day + timedelta((weekday - day.weekday() + 3) % 7 - 3) for day in days[:1])]


def _calendar(match: Match, context: Context) -> list[date]:
    today = context.now.date()
    if match["left"]:
        left, right = int(match["left"]), int(match["right"])
        return _in_year(match["year"], left, right, context) + _in_year(match["year"], right, left, context)
    day, month = ordinal_value(match["day"]), match["month"]
    if month:
        return _in_year(match["year"], month_number(month), day, context)
    if match["month_shift"] in ("this", "next", "last"):
        return _existing([(*month_after(today, _SHIFTS[match["month_shift"]]), day)])
    return _day_of_month(day, context)


def _in_year(year: str | None, month: int, day: int, context: Context, recent: timedelta = RECENT) -> list[date]:
    today = context.now.date()
    if year:
        latest = today.year + (0 if context.is_past else 20)
        return _existing(
            [(today.year + _SHIFTS[year] if year in _SHIFTS else read_year(year, latest) or 0, month, day)]
        )
    if context.is_past and not context.after:
        return [found for found in _existing((today.year - back, month, day) for back in (0, 1)) if found <= today][:1]
    earliest = (iso_date(context.after) or today) - recent
    days = _existing((earliest.year + ahead, month, day) for ahead in (0, 1))
    return [found for found in days if earliest <= found <= earliest + timedelta(366)][:1]


def _nth(match: Match, context: Context) -> list[date]:
    """ "The first Monday in May", "the last day of next month"."""
    today = context.now.date()
    if match["month"]:
        # The month is still to come for as long as any of it is.
        month = month_number(match["month"])
        anchors = _in_year(match["year"], month, 1, context, timedelta(today.day - 1))
    else:
        anchors = [date(*month_after(today, _SHIFTS[match["month_shift"]]), 1)]
    days = [first + timedelta(at) for first in anchors for at in range(monthrange(first.year, first.month)[1])]
    days = [day for day in days if not match["weekday"] or _WEEKDAYS[day.weekday()] == match["weekday"][:3]]
    return days[-1:] if match["nth"] in ("last", "final", "end") else days[ordinal_value(match["nth"]) - 1 :][:1]


def _day_of_month(day: int, context: Context) -> list[date]:
    alone = replace(context, head="", tail="", near=None)
    end = context.range_end(grammar.DATE)
    if end and end["month"] and (ends := _dates(end, alone)):
        days = _existing((*month_after(ends[0], -back), day) for back in (0, 1))
        return [found for found in days if found <= ends[0]][:1]
    start = context.range_start(grammar.DATE)
    starts = _dates(start, replace(alone, after=None)) if start else []
    earliest = starts[0] if starts else iso_date(context.after) or context.now.date()
    if context.is_past and not (starts or context.after):
        gone = _existing((*month_after(earliest, -back), day) for back in range(3))
        return [found for found in gone if found <= earliest][:1]
    upcoming = _existing((*month_after(earliest, ahead), day) for ahead in range(3))
    days = [found for found in upcoming if found >= earliest][:1]
    if days and not starts and (near := iso_date(context.near)):
        days += [found for found in _existing([(near.year, near.month, day)]) if found >= earliest]
        return [min(days, key=lambda found: abs(found - near))]
    return days


def _relative(match: Match, context: Context) -> date:
    day = context.now.date()
    if match["weekday"]:
        day = _weekday(match, context)
    elif match["later"]:
        day = iso_date(context.after) or iso_date(context.near) or day
        day += timedelta(0 if match["unit"] else 1)
    else:
        day += timedelta(2 if match["overmorrow"] else 1 if match["tomorrow"] else -1 if match["yesterday"] else 0)
    return _counted(day, match.groupdict(), -1 if match["ago"] else 1) if match["unit"] else day


def _stepped(day: date, step: Match) -> date:
    parts = step.groupdict()
    sign = -1 if parts["side"].startswith(("before", "prior", "previous", "ago")) else 1
    if weekday := parts.get("weekday"):
        return day + sign * timedelta((sign * (_WEEKDAYS.index(weekday[:3]) - day.weekday()) - 1) % 7 + 1)
    return _counted(day, parts, sign)


def _counted(day: date, period: Mapping[str, str], sign: int) -> date:
    day = _plus(day, sign * int(count(period.get("count") or "1")), period["unit"])
    return day + sign * timedelta(int(count(period.get("odd_days") or "0")))


def _plus(day: date, number: int, unit: str) -> date:
    if unit not in ("month", "year"):
        return day + timedelta(number * int(MEASURES[unit].size / MEASURES["day"].size))
    year, month = month_after(day, number * int(MEASURES[unit].size))
    return date(year, month, min(day.day, monthrange(year, month)[1]))


def _weekday(match: Match, context: Context) -> date:
    today, weekday, which = context.now.date(), _WEEKDAYS.index(match["weekday"][:3]), match["which"]
    if match["week"] == "before last":
        return today - timedelta((today.weekday() - weekday - 1) % 7 + 8)
    if week := match["week"] or (which == "next" and which):
        return today + timedelta(weekday - today.weekday() + 7 * _SHIFTS[" ".join(week.split())])
    if which == "this" and context.is_past:
        return today - timedelta((today.weekday() - weekday) % 7)
    if which == "this":
        return today + timedelta((weekday - today.weekday()) % 7)
    start = context.range_start(grammar.DATE)
    is_range = start and "or" not in context.head[-5:].split()
    starts = _dates(start, Context(context.now, is_past=context.is_past)) if start and is_range else []
    if which == "last" or (context.is_past and not (which or starts or context.after)):
        return today - timedelta((today.weekday() - weekday - 1) % 7 + 1)
    since = starts[0] if starts else iso_date(context.after) or today
    return since + timedelta((weekday - since.weekday() - 1) % 7 + 1)


def _existing(triples: Iterable[tuple[int, int, int]]) -> list[date]:
    return [found for year, month, day in triples if (found := iso_date(f"{year:04}-{month:02}-{day:02}"))]
