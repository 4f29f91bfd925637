"""What the back ends that reach other systems share."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, time
from decimal import Decimal
from typing import Any

from app.dialog.calls import Row
from app.importing.tables.numbers import as_money
from app.language.values import infer_type
from cache_store.errors import InvalidError
from cache_store.schema import Service, Slot, SlotType

MAX_VALUE_CHARS = 2000
_STAMP = re.compile(r"(?:(?P<date>\d{4}-\d\d-\d\d)[T ])?(?P<time>\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(?:Z|[+-][\d:]{2,5})?")

COMPARE: Mapping[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def variable(environment: Mapping[str, str], name: str, field: str) -> str:
    if value := environment.get(name, "").strip():
        return value
    raise InvalidError(f"{name} is not set in the server's environment", field)


def as_row(service: Service, values: Iterable[tuple[str, object]]) -> Row:
    """Another system's values in canonical form, leaving out those that are empty or have no slot."""
    texts = ((name, _canonical(service.slot[name], value)) for name, value in values if name in service.slot)
    return {name: text[:MAX_VALUE_CHARS] for name, text in texts if text}


def _canonical(slot: Slot, value: object) -> str:
    match value:
        case None | dict() | bytes() | memoryview():
            return ""
        case list():
            return ", ".join(filter(None, (_canonical(slot, item) for item in value if not isinstance(item, list))))
        case _ if slot.is_boolean and str(value).lower() in ("true", "1", "false", "0"):
            truth = str(str(value).lower() in ("true", "1")).lower()
            return next(spelled for spelled in slot.possible_values if spelled.lower() == truth)
        case float() | Decimal():
            number = Decimal(str(value))
            if not number.is_finite() or abs(number.adjusted()) > 100:
                return ""
            text = f"{number.normalize():f}"
            return as_money(text) if slot.type is SlotType.AMOUNT else text
        case datetime() if slot.type is SlotType.TIME:
            return f"{value:%H:%M}"
        case datetime():
            is_day = slot.type is SlotType.DATE or value.time() == time()
            return value.date().isoformat() if is_day else f"{value:%Y-%m-%d %H:%M}"
        case time():
            return f"{value:%H:%M}"
    text = str(value).replace("\0", "").encode(errors="replace").decode().strip()
    if (stamp := _STAMP.fullmatch(text)) and (kind := infer_type(slot)) in (SlotType.DATE, SlotType.TIME):
        return stamp[kind] or text
    return text
