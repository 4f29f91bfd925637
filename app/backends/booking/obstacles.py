"""Says why a line cannot be had, and finds the nearest that can."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import combinations, islice
from typing import Any, Literal

from sqlalchemy import or_, tuple_

from app.backends.booking.candidates import Candidates, Condition
from app.backends.booking.lines import count_of, is_past
from app.dialog.calls import Obstacle, Row
from app.language.values.presentation import position
from cache_store.booking_rule import DAY_MINUTES, Rule
from cache_store.schema import SlotType

NEAREST = 3

_MAX_TRIES = 16
_BATCH_ROWS = 20
_STEPS = (1, -1, 2, -2, 3, -3, 4, 5, 6, 7)


def obstacle_for(rows: Candidates, values: Row) -> Obstacle:
    rule, stock = rows.stock.rule, rows.stock
    kind: Literal["no_row", "full", "past"] = "full"
    if is_past(rule, values, stock.now):
        kind = "past"
    elif not rows.exist(values, stock.is_ahead()):
        kind = "past" if rows.exist(values) else "no_row"
    if kind == "full" and rule.takes and count_of(rule, values) > (left := int(rows.most_left(values))) > 0:
        counts = tuple(name for name in rule.counts if name in values)
        return Obstacle(
            kind=kind, slots=counts, left=left, nearest=({counts[0]: str(left)},) if len(counts) == 1 else ()
        )
    given = [name for name in (*rule.matched, *rule.at_least) if name in values]
    when = [name for name in (rule.time, rule.date) if name and values.get(name)]
    if kind != "no_row" and (unlisted := [name for name in when if name not in rule.columns]):
        for name in unlisted if kind == "past" or rule.overlaps else [name for name in unlisted if name in rule.pool]:
            if nearest := tuple(islice(_other_times(rows, values, name), NEAREST)):
                return Obstacle(kind=kind, slots=(name,), nearest=nearest)
        if kind == "past":
            return Obstacle(kind=kind, slots=tuple(reversed(when)))
    for slots in islice(_changes(rule, given, kind), _MAX_TRIES):
        rest = {name: value for name, value in values.items() if name not in slots}
        if nearest := _nearest(rows, rest, {name: values[name] for name in slots}):
            return Obstacle(kind=kind, slots=slots, nearest=nearest)
    return Obstacle(kind=kind, slots=tuple(given or reversed(when)))


def _changes(rule: Rule, given: list[str], kind: str) -> Iterator[tuple[str, ...]]:
    """Another time is the least of a change, and what was named first is given up last."""
    when = tuple(name for name in (rule.date, rule.time) if name and name in given)
    yield from ((name,) for name in reversed(when))
    others = [name for name in reversed(given) if name not in when]
    # One product is no substitute for another that has sold out.
    if kind == "past" or (kind == "full" and not when):
        others = others[:-1] if kind == "full" else []
    yield from ((name,) for name in others[:-1])
    yield from [when] if len(when) > 1 else []
    yield from ((name,) for name in others[-1:])
    yield from ((*when, name) for name in others if when)
    yield from (pair[::-1] for pair in combinations(others, 2))


def _nearest(rows: Candidates, rest: Row, wanted: Row) -> tuple[Row, ...]:
    sql, rule = rows.stock.sql, rows.stock.rule
    assert sql
    conditions = [rows.free(rest), *(sql.values[name].is_not(None) for name in wanted)]
    scale = {name: kind for name in wanted if (kind := _scale(rows, name)) and position(kind, wanted[name]) is not None}
    if not scale:
        return tuple(islice(_walk(rows, rest, wanted, conditions, []), NEAREST))
    keys = [sql.keys[name] for name in scale]
    at, here = tuple_(*keys), tuple_(*(rows.key(name, wanted[name]) for name in scale))
    later = _walk(rows, rest, wanted, [*conditions, at >= here], keys)
    earlier = _walk(rows, rest, wanted, [*conditions, at < here], [key.desc() for key in keys])
    found = [*islice(later, NEAREST), *islice(earlier, NEAREST)]

    def place(row: Row) -> float:
        return sum(
            (position(kind, row[name]) or 0) * (DAY_MINUTES if name == rule.date else 1) for name, kind in scale.items()
        )

    return tuple(sorted(found, key=lambda row: abs(place(row) - place(wanted)))[:NEAREST])


def _walk(rows: Candidates, rest: Row, wanted: Row, conditions: list[Condition], order: list[Any]) -> Iterator[Row]:
    """Distinct values, a few rows at a time. Grouping would read every row that is free."""
    sql, seen = rows.stock.sql, list[Row]()
    assert sql
    while True:
        unseen = [or_(*(sql.values[name] != value for name, value in row.items())) for row in seen]
        batch = rows.fetch(rest, wanted, *conditions, *unseen, limit=_BATCH_ROWS, order=order)
        for row in batch:
            if row not in seen:
                seen.append(row)
                yield row
        if len(batch) < _BATCH_ROWS:
            return


def _scale(rows: Candidates, name: str) -> SlotType | None:
    timed = {rows.stock.rule.date: SlotType.DATE, rows.stock.rule.time: SlotType.TIME}
    return timed.get(name) or (SlotType.NUMBER if rows.stock.compared_as[name] is SlotType.NUMBER else None)


def _other_times(rows: Candidates, values: Row, name: str) -> Iterator[Row]:
    """Where the rows list no dates or times, those close by are tried. A range keeps its length."""
    rule = rows.stock.rule
    end = rule.period and (rule.period.end_date if name == rule.date else rule.period.end_time)
    for step in _STEPS:
        moved = {slot: _moved(values[slot], step, name == rule.date) for slot in (name, end) if slot in values}
        tried = values | moved
        if all(moved.values()) and not is_past(rule, tried, rows.stock.now) and rows.exist(tried, rows.free(tried)):
            yield moved


def _moved(value: str, step: int, is_date: bool) -> str:
    """By days or by hours. Empty if that leaves the day, or if the value is neither."""
    try:
        if is_date:
            return (date.fromisoformat(value) + timedelta(days=step)).isoformat()
        start = datetime.strptime(value, "%H:%M")
    except (ValueError, OverflowError):
        return ""
    return f"{start + timedelta(hours=step):%H:%M}" if 0 <= start.hour + step < 24 else ""
