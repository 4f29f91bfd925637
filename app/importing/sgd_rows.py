"""Rebuilds each SGD service's table from what its searches returned in the dialogues."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from app.dialog.calls import Row
from app.importing.sgd import Dialogue
from cache_store.schema import DONTCARE, Intent, Service

SGD_TODAY = date(2019, 3, 1)

_DATE = re.compile(r"2019-[01][0-9]-[0-3][0-9]")
_TIME = re.compile(r"[0-9]{2}:[0-9]{2}")
_NEGATIVE_TIME = re.compile(r"-[0-9]+:[0-9]+")

Cells = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class _Search:
    intent: Intent
    parameters: Mapping[str, str]
    """With the defaults."""
    results: list[Row]


def build_rows(services: Mapping[str, Service], dialogues: Iterable[Dialogue]) -> dict[str, list[Row]]:
    """Each service's distinct rows, in order of first appearance. A service that is never searched has none."""
    searches: dict[str, list[_Search]] = defaultdict(list)
    frames = (frame for dialogue in dialogues for turn in dialogue["turns"] for frame in turn["frames"])
    for frame in frames:
        call, service = frame.get("service_call"), services.get(frame["service"])
        intent = service.intent.get(call["method"]) if call and service else None
        if call and intent:
            parameters = intent.optional_slots | call["parameters"]
            searches[frame["service"]].append(_Search(intent, parameters, frame.get("service_results", [])))
    return {name: _rows(service, searches[name]) for name, service in services.items()}


def _rows(service: Service, calls: list[_Search]) -> list[Row]:
    searches = [call for call in calls if not call.intent.is_transactional]
    dropped = _party_sizes(service) | _loose_times(searches)
    listing = {search.intent.name for search in searches if len(search.results) > 1}
    answered: set[tuple[str, Cells]] = set()
    rows: dict[Cells, None] = {}
    for search in searches:
        # Each dialogue invents its own balance or forecast. Such a question keeps its first answer.
        question = (search.intent.name, tuple(sorted(search.parameters.items())))
        if not search.results or (search.intent.name not in listing and question in answered):
            continue
        answered.add(question)
        columns = [name for name in service.slot if name in search.intent.result_slots and name not in dropped]
        for result in search.results:
            if cells := tuple((name, result[name]) for name in columns if _is_value(result.get(name, ""))):
                rows[cells] = None
    # What a dialogue books without searching for it exists all the same, so a search could have returned it.
    listed = [
        [name for name in service.slot if name in service.intent[search].result_slots and name not in dropped]
        for search in sorted(listing)
    ]
    for result in (result for call in calls if call.intent.is_transactional for result in call.results):
        for columns in listed:
            if columns and all(name in result for name in columns):
                rows[tuple((name, result[name]) for name in columns if _is_value(result[name]))] = None
    return _fullest(rows)


def _is_value(cell: str) -> bool:
    """A few of SGD's flights arrive at a negative time, such as -8:17."""
    return cell not in ("", DONTCARE) and not _NEGATIVE_TIME.fullmatch(cell)


def _fullest(rows: Collection[Cells]) -> list[Row]:
    """Leaves out a row that another search returned with more columns."""
    shapes = {frozenset(dict(cells)) for cells in rows}
    parts = {
        tuple(cell for cell in cells if cell[0] in shape)
        for cells in rows
        for shape in shapes
        if shape < dict(cells).keys()
    }
    return [dict(cells) for cells in rows if cells not in parts]


def _party_sizes(service: Service) -> set[str]:
    """Counts, such as passengers or rooms, that a result only echoes. As columns they would hide most rows."""
    booked = {name for intent in service.intents if intent.is_transactional for name in intent.parameters}
    return {
        name
        for intent in service.intents
        if not intent.is_transactional
        for name, default in intent.optional_slots.items()
        if (name in booked or default != DONTCARE)
        and service.slot[name].is_categorical
        and all(value.isdigit() for value in service.slot[name].possible_values)
    }


def _loose_times(searches: list[_Search]) -> set[str]:
    """Times that a search answers with a nearby one. As columns they would have to match to the minute."""
    return {
        name
        for search in searches
        for name, value in search.parameters.items()
        if _TIME.fullmatch(value) and any(result.get(name, value) != value for result in search.results)
    }


def moved_values(values: Mapping[str, str], today: date) -> dict[str, str]:
    """With each date as far from `today` as it was from the day on which SGD's dialogues are set."""
    return {
        name: (date.fromisoformat(value) + (today - SGD_TODAY)).isoformat() if _DATE.fullmatch(value) else value
        for name, value in values.items()
    }


def moved_service(service: Service, today: date) -> Service:
    schema = service.model_dump()
    for intent in schema["intents"]:
        intent["optional_slots"] = moved_values(intent["optional_slots"], today)
    return Service.model_validate(schema)
