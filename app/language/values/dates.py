"""Reads dates against the user's clock. Weeks start on Monday."""

from calendar import monthrange
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta

from app.language.values import grammar
from app.language.values.context import Context
from app.language.values.grammar import Match
from app.language.values.numbers import count, ordinal_value

RECENT = timedelta(days=30)
"""A date with no year that went by this recently is a slip or a look back, not a plan for next year."""

_MONTHS = [month[:3] for month in grammar.MONTHS]
_WEEKDAYS = [weekday[:3] for weekday in grammar.WEEKDAYS]
_SHIFTS = {"last": -1, "this": 0, "the": 0, "next": 1, "after next": 2}
_UNIT_DAYS = {"day": 1, "night": 1, "week": 7, "fortnight": 14}


def read_dates(text: str, context: Context) -> list[date]:
    """The dates that `text` may mean: none if it is no date, two if it is ambiguous."""
    try:
        if match := grammar.DATE.fullmatch(text):
            return sorted(set(_dates(match, context)))
        if match := grammar.BARE_DAY.fullmatch(text):
            return _day_of_month(ordinal_value(match["day"]), context)
    except (OverflowError, ValueError):  # beyond either end of the calendar
        pass
    return []


def iso_date(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text) if text and len(text) == len("2027-03-12") and "W" not in text else None
    except ValueError:
        return None


def _dates(match: Match, context: Context) -> list[date]:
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
        return _in_year(match, left, right, context) + _in_year(match, right, left, context)
    day, month = ordinal_value(match["day"]), match["month"]
    if month:
        return _in_year(match, int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1, day, context)
    if match["month_shift"] in ("this", "next"):
        return _existing([(*_month_after(today, _SHIFTS[match["month_shift"]]), day)])
    return _day_of_month(day, context)


def _in_year(match: Match, month: int, day: int, context: Context) -> list[date]:
    today, year = context.now.date(), match["year"]
    if year in _SHIFTS:
        return _existing([(today.year + _SHIFTS[year], month, day)])
    if year and len(year) == 2:
        latest = today.year + 20
        return _existing([(latest - (latest - int(year)) % 100, month, day)])
    if year:
        return _existing([(int(year), month, day)])
    earliest = (iso_date(context.after) or today) - RECENT
    days = _existing((earliest.year + ahead, month, day) for ahead in (0, 1))
    return [found for found in days if earliest <= found <= earliest + timedelta(366)][:1]


def _day_of_month(day: int, context: Context) -> list[date]:
    alone = replace(context, head="", tail="", near=None)
    end = context.range_end(grammar.DATE)
    if end and end["month"] and (ends := _dates(end, alone)):
        days = _existing((*_month_after(ends[0], -back), day) for back in (0, 1))
        return [found for found in days if found <= ends[0]][:1]
    start = context.range_start(grammar.DATE)
    starts = _dates(start, replace(alone, after=None)) if start else []
    earliest = starts[0] if starts else iso_date(context.after) or context.now.date()
    upcoming = _existing((*_month_after(earliest, ahead), day) for ahead in range(3))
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
    if not match["unit"]:
        return day
    periods = int(count(match["count"]))
    if match["unit"] != "month":
        return day + timedelta(periods * _UNIT_DAYS[match["unit"]])
    year, month = _month_after(day, periods)
    return date(year, month, min(day.day, monthrange(year, month)[1]))


def _weekday(match: Match, context: Context) -> date:
    today, weekday, which = context.now.date(), _WEEKDAYS.index(match["weekday"][:3]), match["which"]
    if week := match["week"] or (which == "next" and which):
        return today + timedelta(weekday - today.weekday() + 7 * _SHIFTS[" ".join(week.split())])
    if which == "last":
        return today - timedelta((today.weekday() - weekday - 1) % 7 + 1)
    if which == "this":
        return today + timedelta((weekday - today.weekday()) % 7)
    start = context.range_start(grammar.DATE)
    is_range = start and "or" not in context.head[-5:].split()
    starts = _dates(start, Context(context.now)) if start and is_range else []
    since = starts[0] if starts else iso_date(context.after) or today
    return since + timedelta((weekday - since.weekday() - 1) % 7 + 1)


def _month_after(day: date, months: int) -> tuple[int, int]:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return year, month + 1


def _existing(triples: Iterable[tuple[int, int, int]]) -> list[date]:
    return [found for year, month, day in triples if (found := iso_date(f"{year:04}-{month:02}-{day:02}"))]
