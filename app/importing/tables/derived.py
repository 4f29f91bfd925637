"""Columns that a sheet implies and does not have, such as the time in `2027-03-04 09:00`."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from app.importing.tables.dates import date_readings, time_readings
from app.importing.tables.header import header_key
from app.language import headings
from cache_store.entries import spaced

_DATED = re.compile(r"(.+?[0-9])(?:T|,? (?:at )?)([0-9]{1,2}(?:[:.][0-9]{2}(?::00)?(?: ?[ap]m)?| ?[ap]m))", re.I)
_RANGE = re.compile(r"(.+?) ?(?:[-\u2013\u2014]| to ) ?(.+)")
_MAX_CHARS = 60

Cells = Sequence[str]
Halve = Callable[[str], tuple[str, str] | None]


@dataclass(frozen=True, slots=True)
class Derived:
    title: str
    value: Callable[[Cells], str]
    replaces: int | None = None


def derive(header: Cells, sample: Sequence[Cells], expected: Collection[str]) -> list[Derived]:
    """Where columns are `expected`, only those are derived."""
    rows = [[*cells, *[""] * (len(header) - len(cells))] for cells in sample]
    found: list[Derived] = []
    for columns in (*_splits(header, rows), *_bookings(header, rows, is_drafting=not expected)):
        keys = {header_key(column.title) for column in columns}
        kept = [title for at, title in enumerate(header) if at != columns[0].replaces]
        is_new = keys.isdisjoint(map(header_key, [*kept, *(column.title for column in found)]))
        if is_new and (not expected or keys <= set(expected)):
            found += columns
    return found


def extended(cells: Cells, derived: Sequence[Derived], values: Cells) -> list[str]:
    """A header or a line with one of `values` for each derived column."""
    result = list(cells)
    for column, value in zip(derived, values, strict=True):
        if column.replaces is None:
            result.append(value)
        else:
            result[column.replaces] = value
    return result


def _splits(header: Cells, rows: Sequence[Cells]) -> Iterator[list[Derived]]:
    for at, title in enumerate(header):
        cells = [row[at] for row in rows if title and row[at]]
        own = " ".join(headings.MOMENT.sub("", spaced(title)).split())
        dated = [f"{own} {part}".strip().capitalize() for part in ("date", "time")]
        for halve, (first, second) in ((_date_and_time, dated), (_start_and_end, (title, "End time"))):
            halves = list(filter(None, map(halve, cells)))
            # Some programs write every date with a time of midnight.
            if 2 * len(halves) > len(cells) and any(time_readings(time) != {"": "00:00"} for _, time in halves):
                yield [Derived(first, partial(_half, halve, at, 0), at), Derived(second, partial(_half, halve, at, 1))]


def _half(halve: Halve, at: int, which: int, cells: Cells) -> str:
    """A cell that does not split stays whole, for its column to judge."""
    return (halve(cells[at]) or (cells[at], ""))[which]


def _date_and_time(cell: str) -> tuple[str, str] | None:
    found = _DATED.fullmatch(cell) if len(cell) < _MAX_CHARS else None
    return (found[1], found[2]) if found and date_readings(found[1]) and time_readings(found[2]) else None


def _start_and_end(cell: str) -> tuple[str, str] | None:
    """In `2:00-3:00pm` the start borrows the end's half of the day, unless that would put it after the end."""
    found = _RANGE.fullmatch(cell) if len(cell) < _MAX_CHARS and re.search("[:m]", cell, re.IGNORECASE) else None
    if not found or not (end := time_readings(found[2]).get("")):
        return None
    halves = [" pm", " am"] if found[2][-1] in "mM" and found[1][-1] not in "mM" else [""]
    starts = (time_readings(found[1] + half).get("") for half in halves)
    start = next((start for start in starts if start and (start < end or halves == [""])), None)
    return (start, end) if start else None


def _bookings(header: Cells, rows: Sequence[Cells], is_drafting: bool) -> Iterator[list[Derived]]:
    """What the owner has already booked, as a diary and a register show it."""

    def find(pattern: re.Pattern[str]) -> int | None:
        return next((at for at, title in enumerate(header) if pattern.fullmatch(spaced(title))), None)

    customer, places, taken = find(headings.CUSTOMER), find(headings.PLACES), find(headings.TAKEN_PLACES)
    if customer is not None:
        is_diary = any(not row[customer] and any(time_readings(it) or _halves(it) for it in row if it) for row in rows)
        if is_diary or not is_drafting:
            yield [Derived("Booked", lambda cells: "no" if cells[customer] in ("", "-") else "yes")]
    if places is not None and taken is not None and not any(headings.LEFT.search(spaced(title)) for title in header):
        yield [Derived("Places left", lambda cells: _left(cells[places], cells[taken] or "0"))]


def _halves(cell: str) -> tuple[str, str] | None:
    return _date_and_time(cell) or _start_and_end(cell)


def _left(places: str, taken: str) -> str:
    """No limit stays no limit, and a word such as `Full` leaves none."""
    are_counts = all(re.fullmatch("[0-9]{1,9}", cell) for cell in (places, taken))
    return str(max(0, int(places) - int(taken))) if are_counts else places and "0"
