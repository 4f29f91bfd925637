"""What is worth saying of a search's results, and which of them the user means."""

from collections.abc import Iterable

from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Work
from app.dialog.calls import ApiCall, Order, Row
from app.dialog.state import Exchange
from app.dialog.world import Profile
from cache_store.schema import DONTCARE, Intent, SlotType

OFFERED_SLOTS = 4
OFFERED_SLOTS_OF_ONE_RESULT = 5
ALSO_FOUND = 2
MEASURES = (SlotType.NUMBER, SlotType.AMOUNT, SlotType.CODE)
_MOMENTS = (SlotType.DATE, SlotType.TIME)


def title_of(profile: Profile, intent: Intent) -> str:
    """The slot that names a result, if one does."""
    sequel = profile.sequel(intent)
    needed = sequel.required_slots if sequel else ()
    names = [name for name in intent.result_slots if _is_name(profile, name) and name not in intent.required_slots]
    names = [name for name in names if name not in profile.details or name in needed]
    return min(names, key=lambda name: (name not in needed, name not in profile.titles), default="")


def variants(profile: Profile, intent: Intent, search: Exchange) -> tuple[str, list[str]]:
    """The title, and the slots in which the rows with the title on offer differ. A diary's rows are no variants."""
    title = title_of(profile, intent)
    rows = [row for row in search.result.rows if title in row and row[title] == search.row.get(title)]
    varying = [name for name in visible(profile, search.row) if len({row.get(name) for row in rows}) > 1]
    is_product = not intent.required_slots or bool(profile.stock)
    return title, varying if is_product and not any(profile.types[name] in _MOMENTS for name in varying) else []


def worth_saying(profile: Profile, intent: Intent, search: Exchange) -> list[str]:
    """A few of the result's slots, its name first. The rest are told on request."""
    row, call, rows = visible(profile, search.row), search.call, search.result.rows
    sequel = profile.sequel(intent)
    needed = sequel.required_slots if sequel else ()
    ranked_on = {limit.slot for limit in (*call.bounds, call.order) if limit} | {*call.any_of, *call.none_of}
    fresh = [name for name in intent.result_slots if name in row and name not in call.parameters]
    fresh = [name for name in fresh if not profile.schema.slot[name].trusted]
    varying = {name for name in fresh if len(rows) == 1 or len({other.get(name) for other in rows}) > 1}
    details = profile.details - set(needed)
    names = [name for name in fresh if name in varying - details and _is_name(profile, name)]
    title = min(names, key=lambda name: (name not in needed, name not in profile.titles), default=None)

    def rank(name: str) -> tuple[bool, ...]:
        is_price = profile.types[name] == SlotType.AMOUNT
        first = (name != title, name not in ranked_on, name not in needed, not is_price)
        return *first, name in details, name not in intent.parameters, name not in varying

    chosen = sorted(fresh, key=rank)[: OFFERED_SLOTS if len(rows) > 1 else OFFERED_SLOTS_OF_ONE_RESULT]
    if len(rows) > 1:
        chosen = [name for name in chosen if name not in details] or chosen
    return sorted(chosen, key=lambda name: (name != title, fresh.index(name))) or list(row)[:OFFERED_SLOTS]


def _is_name(profile: Profile, name: str) -> bool:
    slot = profile.schema.slot[name]
    is_listed = slot.is_categorical and name not in profile.titles
    return profile.types[name] in (SlotType.TEXT, SlotType.PERSON, SlotType.ADDRESS) and not (is_listed or slot.trusted)


def also_found(profile: Profile, search: Exchange, shown: list[str]) -> list[Act]:
    """What tells the next results from the first, so that "the second one" means something.

    A time is named only if the next results share the rest of what was said of the first.
    """
    rows = search.result.rows[: 1 + ALSO_FOUND] if search.cursor == 0 else ()
    for name in shown:
        is_telling = _is_name(profile, name) or profile.types[name] in (*_MOMENTS, SlotType.CODE)
        if is_telling and len({row.get(name) for row in rows} - {None, ""}) == len(rows) > 1:
            anchors = [n for n in shown if n != name and (_is_name(profile, n) or profile.types[n] is SlotType.DATE)]
            anchors *= profile.types[name] in _MOMENTS
            others = tuple(row[name] for row in rows[1:] if all(row.get(n) == rows[0].get(n) for n in anchors))
            return [Act(ActKind.ALSO_FOUND, name, others)] * (
                others == tuple(r[name] for r in rows[1:][: len(others)]) != ()
            )
    return []


def constrained(call: ApiCall) -> list[str]:
    """The slots that a search constrains. The empty name stands for its words."""
    bounded = (bound.slot for bound in call.bounds)
    return list(dict.fromkeys([*[""] * bool(call.words), *bounded, *call.none_of, *call.any_of, *call.arguments]))


def without(call: ApiCall, slot: str) -> ApiCall:
    kept = {part: {n: v for n, v in getattr(call, part).items() if n != slot} for part in _BY_SLOT}
    bounds = tuple(bound for bound in call.bounds if bound.slot != slot)
    return call.model_copy(update={**kept, "bounds": bounds, "words": call.words if slot else (), "offset": 0})


_BY_SLOT = ("parameters", "lists", "any_of", "none_of")


def narrowed(call: ApiCall, slot: str, value: str) -> ApiCall:
    return without(call, slot).model_copy(update={"any_of": {**call.any_of, slot: (value,)}})


def nothing_found(profile: Profile, call: ApiCall) -> list[Act]:
    """Says what was searched for, so that the user knows what to loosen."""
    wanted = {name: (value,) for name, value in call.parameters.items() if name in profile.schema.settable}
    acts = [Act(ActKind.NO_RESULTS, name, values) for name, values in (wanted | call.lists | call.any_of).items()]
    acts += [Act(ActKind.NO_RESULTS, name, values, detail="not") for name, values in call.none_of.items()]
    acts += [Act(ActKind.NO_RESULTS, bound.slot, (bound.value,), detail=bound.operator) for bound in call.bounds]
    acts += [Act(ActKind.NO_RESULTS, values=call.words, detail="words")] * bool(call.words)
    return acts or [Act(ActKind.NO_RESULTS)]


def visible(profile: Profile, row: Row) -> Row:
    """A result may have been fetched before one of its slots was disabled."""
    return {name: value for name, value in row.items() if value and name in profile.schema.slot}


def answers(profile: Profile, asked: Iterable[str], known: Row) -> list[Act]:
    return [
        Act(ActKind.INFORM, name, (known[name],))
        if known.get(name, DONTCARE) != DONTCARE
        else Act(ActKind.NO_ANSWER, name)
        for name in asked
        if name in profile.schema.slot
    ]


def names_a_result(work: Work, slot: str, value: str) -> bool:
    """Whether a value picks one of the results in hand, as opposed to changing the search."""
    task = work.task
    if not (task.found and task.searched) or slot in work.intent.parameters:
        return False
    is_listed = task.listed is not None and task.listed.slot == slot and value in task.listed.values
    return is_listed or sum(row.get(slot) == value for row in task.found.result.rows) == 1


def position_of(search: Exchange, values: Row, names: Row) -> int | None:
    """The result that has all the values, or else the names, the one on offer for preference."""
    positions = [search.cursor, *range(len(search.result.rows))] if search.result.rows else []
    for wanted in (values, names):
        for position in positions:
            row = search.result.rows[position]
            if all(row.get(name, value).casefold() == value.casefold() for name, value in wanted.items()):
                return position
    return None


def extreme_position(profile: Profile, search: Exchange, order: Order) -> int:
    rows = enumerate(search.result.rows)
    keys = {position: profile.rank(order.slot, row[order.slot]) for position, row in rows if row.get(order.slot)}
    return (max if order.descending else min)(keys, key=keys.__getitem__, default=search.cursor)
