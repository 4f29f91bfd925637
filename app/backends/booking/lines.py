"""A booking as lines, each of which needs one row, and what each line holds of a capacity."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from app.dialog.calls import ApiCall, Row
from app.storage.bookings import Hold
from app.storage.rows import match_key, number_in
from cache_store.booking_rule import DAY_MINUTES, Rule
from cache_store.schema import DONTCARE, Intent, SlotType

MAX_NIGHTS = 366
SEPARATOR = "\x1f"

_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Line:
    values: Row
    item: int | None = None
    anything: frozenset[str] = frozenset()
    """Slots that the user has left to us."""
    is_whole: bool = True
    """It has all of its required values."""


def lines_of(rule: Rule, intent: Intent, call: ApiCall) -> list[Line]:
    """One for each item, for each value of a list that names rows, and for each night that has a row of its own."""
    defaults = {name: value for name, value in intent.optional_slots.items() if value not in ("", DONTCARE)}
    lines = []
    for at, item in enumerate(call.items or [{}]):
        given = {**defaults, **call.arguments, **item}
        anything = frozenset(name for name, value in given.items() if value == DONTCARE)
        values = {name: value for name, value in given.items() if isinstance(value, str) and name not in anything}
        listed = [
            (name, value) for name in rule.matched if isinstance(many := given.get(name), tuple) for value in many
        ]
        is_whole = given.keys() >= set(intent.required_slots)
        for one in [values | {name: value} for name, value in listed] or [values]:
            lines += [Line(night, at if call.items else None, anything, is_whole) for night in _nights(rule, one)]
    return lines


def count_of(rule: Rule, values: Row) -> float:
    return sum(number_in(values[name]) or 0 for name in rule.counts if name in values) or 1


def start_of(rule: Rule, values: Row) -> datetime | None:
    in_days = rule.period and rule.period.in_days
    return _moment(values.get(rule.date or ""), None if in_days else values.get(rule.time or ""))


def end_of(rule: Rule, values: Row) -> datetime | None:
    """Of a range, which stops short of it. One that ends on the day that it starts takes that day."""
    period, start = rule.period, start_of(rule, values)
    if not period or not start or not values.keys() >= {*period.slots, *(() if period.in_days else [rule.time])}:
        return None
    if period.length:
        minutes = (number_in(values[period.length]) or 0) * period.unit_minutes
        return start + timedelta(minutes=minutes) if abs(minutes) < 100 * 366 * DAY_MINUTES else start
    end = _moment(values[period.end_date or rule.date or ""], values.get(period.end_time or ""))
    return start + timedelta(days=1) if end == start and period.in_days else end


def window_of(rule: Rule, values: Row) -> tuple[str, str] | None:
    """A range's first and last minute. With no end, it is the moment that it starts."""
    start, end = start_of(rule, values), end_of(rule, values)
    return (_stamp(start), _stamp(max(start, end - _MINUTE) if end else start)) if start else None


def hold_of(rule: Rule, values: Row) -> Hold:
    pool = SEPARATOR.join([pool_prefix(rule), *(pool_part(values.get(name, "")) for name in rule.pool)])
    window = window_of(rule, values) if rule.overlaps else None
    return Hold(pool, *(window or ("", "")), amount=max(1, count_of(rule, values)))


def pool_prefix(rule: Rule) -> str:
    """Intents share a capacity when they count by the same slots."""
    return f"{zlib.crc32(repr((rule.pool, rule.overlaps)).encode()):x}"


def pool_part(value: str) -> str:
    return str(match_key(value, SlotType.TEXT))


def is_past(rule: Rule, values: Mapping[str, str], now: datetime) -> bool:
    start = _moment(values.get(rule.date or ""), values.get(rule.time or "") or "23:59")
    return start is not None and start < now.replace(second=0, microsecond=0)


def needed_values(rule: Rule, values: Row) -> Row:
    """What is stored of a line."""
    return {name: value for name, value in values.items() if name in rule.slots}


def _nights(rule: Rule, values: Row) -> list[Row]:
    start, end = start_of(rule, values), end_of(rule, values)
    if not (rule.is_nightly and rule.date and start and end and 0 < (end - start).days <= MAX_NIGHTS):
        return [values]
    return [values | {rule.date: (start + timedelta(days=n)).date().isoformat()} for n in range((end - start).days)]


def _moment(date: str | None, time: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(f"{date} {time or '00:00'}").replace(tzinfo=None)
    except ValueError:
        return None


def _stamp(moment: datetime) -> str:
    return moment.isoformat(" ", "minutes")
