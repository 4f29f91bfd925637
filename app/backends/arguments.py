"""A call's values as another system expects them: typed, and each in its place."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from app.dialog.calls import ApiCall, Item, Value
from app.language.parameters import is_upper_limit
from app.language.phrasing.labels import slot_label
from app.language.values import LiveService
from cache_store.backend_spec import EACH, PLACEHOLDER, Place, WebBackend, joined, steps
from cache_store.errors import InvalidError
from cache_store.schema import Intent, SlotType

BASKET = "items"


class IncompleteError(InvalidError):
    """Its message is for the user, who can give what is missing."""


@dataclass(slots=True)
class Arguments:
    body: Any = None
    query: list[tuple[str, str]] = field(default_factory=list)
    headers: dict[str, str] = field(default_factory=dict)


def arguments(service: LiveService, intent: Intent, spec: WebBackend, call: ApiCall, usual_part: str) -> Arguments:
    in_url = PLACEHOLDER.findall(spec.url)
    names = [name for name in intent.parameters if name in intent.sends or name not in in_url]
    places = {name: intent.sends.get(name) or _usual_place(intent, name, usual_part) for name in names}
    baskets = tuple(places[name].at.partition(EACH)[0] + EACH for name in intent.item_slots)
    repeated = {name: place for name, place in places.items() if place.at.startswith(baskets)}
    single = {name: place for name, place in places.items() if name not in repeated}
    lines: Sequence[Item] = call.items or ([{}] if repeated.keys() & call.arguments.keys() else [])

    found = Arguments()
    for place, value in _values(service, intent, spec, single, call.arguments):
        match place.part or usual_part:
            case "body":
                found.body = _put(found.body, steps(place.at), value, 0)
            case "query" if value is not None:
                found.query += [(place.at, _text(it)) for it in (value if isinstance(value, list) else [value])]
            case "header" if value is not None:
                found.headers[place.at] = ",".join(map(_text, value)) if isinstance(value, list) else _text(value)
    for index, line in enumerate(lines):
        for place, value in _values(service, intent, spec, repeated, call.arguments | line):
            found.body = _put(found.body, steps(place.at), value, index)
    return found


def local(moment: datetime, spec: WebBackend) -> datetime:
    zone = ZoneInfo(spec.time_zone) if spec.time_zone else None
    return moment.replace(tzinfo=zone) if zone and not moment.tzinfo else moment.astimezone(zone)


def _usual_place(intent: Intent, name: str, part: str) -> Place:
    if name in intent.item_slots:
        return Place(at=joined([BASKET, EACH, name]))
    return Place(at=joined([name]) if part == "body" else name)


def _values(
    service: LiveService, intent: Intent, spec: WebBackend, places: dict[str, Place], given: Item
) -> list[tuple[Place, Any]]:
    sharing = defaultdict(list)
    for name, place in places.items():
        sharing[place].append(name)
    values: list[tuple[Place, Any]] = []
    for place, names in sharing.items():
        known = {name: given[name] for name in names if name in given}
        if known and place.type == "date-time":
            values.append((place, _moment(service, intent, spec, names, known, place)))
        elif known:
            values += [(place, _typed(service, name, place, value)) for name, value in known.items()]
        elif place.nullable:
            values.append((place, None))
    return values


def _moment(service: LiveService, intent: Intent, spec: WebBackend, names: list[str], known: Item, place: Place) -> str:
    halves = {service.types[name]: value for name, value in known.items()}
    if not intent.is_transactional:
        halves.setdefault(SlotType.TIME, "23:59:59" if is_upper_limit(place.at) else "00:00")
    try:
        return local(datetime.fromisoformat(f"{halves[SlotType.DATE]}T{halves[SlotType.TIME]}"), spec).isoformat()
    except (KeyError, ValueError, OverflowError):
        needed = " and the ".join(slot_label(service.schema.slot[name], service.types[name]).text for name in names)
        raise IncompleteError(f"It needs the {needed}.") from None


def _typed(service: LiveService, name: str, place: Place, value: Value) -> Any:
    """Numbers and booleans travel as JSON's own, as a tool's definition would have them."""
    if not isinstance(value, str):
        values = [_typed(service, name, place, it) for it in value]
        return place.separator.join(map(_text, values)) if place.separator else values
    slot = service.schema.slot[name]
    if slot.is_boolean:
        return value.lower() == "true"
    kind = place.type or (slot.type if slot.trusted else service.types[name])
    if kind in (SlotType.NUMBER, SlotType.AMOUNT):
        try:
            number = json.loads(value, parse_constant=str)
        except ValueError:
            return value
        return number if isinstance(number, int | float) else value
    return value


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _put(container: Any, path: list[str], value: Any, index: int) -> Any:
    """`index` is for the first list on the path. Any list within that one has a single element."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if step == EACH and isinstance(container, list | None):
        elements = container or []
        elements += [None] * (index + 1 - len(elements))
        elements[index] = _put(elements[index], rest, value, 0)
        return elements
    if step != EACH and isinstance(container, dict | None):
        fields = container or {}
        return fields | {step: _put(fields.get(step), rest, value, index)}
    raise InvalidError(f"two slots are sent to places that overlap at {step!r}", "sends")
