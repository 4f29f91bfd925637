"""Which of two dates or times starts a range, and which ends it."""

from collections.abc import Sequence

from cache_store.schema import Service
from models.tracker.roles import Role, slot_role


def start_and_end(schema: Service, names: Sequence[str]) -> tuple[str, str] | None:
    """None unless the slots are exactly those two."""
    ends = [name for name in names if slot_role(name, schema.slot[name].description) == Role.END]
    if len(names) != 2 or len(ends) != 1:
        return None
    start, end = next(name for name in names if name != ends[0]), ends[0]
    # A car is picked up and then dropped off, and a dog the other way round. A train departs and then arrives, and a
    # guest the other way round. The schema lists them in their order.
    order = list(schema.slot)
    is_reversed = any(cue in end.lower() for cue in ("drop", "arriv")) and order.index(end) < order.index(start)
    return (end, start) if is_reversed else (start, end)
