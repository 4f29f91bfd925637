"""What to say of a search's results, and which of them the user means."""

from collections.abc import Collection, Iterable

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall, Order, Row
from app.dialog.state import Exchange, Frame
from app.dialog.updates import is_catalogue
from app.language.values import TEXT_TYPES, LiveService, display, sort_key
from app.language.values.words import identifier_words
from cache_store.schema import DONTCARE, Intent, SlotType

OFFERED_SLOTS = 4
OFFERED_SLOTS_OF_ONE_RESULT = 5
ALSO_FOUND = 2
_COMPARISONS = {"<": ("under", "before"), "<=": ("up to", "up to"), ">": ("over", "after"), ">=": ("from", "from")}
_TITLES = frozenset({"name", "title"})
_ON_REQUEST = frozenset({"address", "phone", "email", "url", "website", "station", "airport"})


def next_intent(live: LiveService, intent: Intent) -> Intent | None:
    """The intent that a result of this search most plainly leads to."""

    def fit(other: Intent) -> tuple[float, bool]:
        needed = set(other.required_slots)
        given = needed & {*intent.result_slots, *intent.parameters}
        is_sequel = other.is_transactional or given - set(intent.parameters)
        return (len(given) - 0.01 * len(needed - given) if given and is_sequel else 0.0), other.is_transactional

    others = [other for other in live.schema.intents if other.name != intent.name and fit(other)[0] > 0]
    # Nobody who has just found something wants to be offered its cancellation.
    others = [other for other in others if not {"cancel", "delete", "remove"} & set(identifier_words(other.name))]
    return max(others, key=fit, default=None)


def offer(live: LiveService, intent: Intent, search: Exchange, asked: Collection[str], is_new: bool) -> list[Act]:
    row, total = visible(live, search.row), search.result.total
    shown = [name for name in _worth_saying(live, intent, search) if name not in asked]
    acts = [Act(ActKind.INFORM_COUNT, values=(str(total),))] if is_new and total > 1 else []
    acts += [Act(ActKind.OFFER, name, (row[name],)) for name in shown]
    acts += answers(live, asked, row)
    return acts + (_also_found(live, search, shown) if is_new else []) or [
        Act(ActKind.INFORM_COUNT, values=(str(total),))
    ]


def _worth_saying(live: LiveService, intent: Intent, search: Exchange) -> list[str]:
    """A few of the result's slots, its name first. The rest are told on request."""
    row, call, rows = visible(live, search.row), search.call, search.result.rows
    sequel = next_intent(live, intent)
    needed = sequel.required_slots if sequel else ()
    ranked_on = {limit.slot for limit in (*call.bounds, call.order) if limit}
    fresh = [name for name in intent.result_slots if name in row and name not in call.parameters]
    varying = {name for name in fresh if len(rows) == 1 or len({other.get(name) for other in rows}) > 1}
    details = {name for name in fresh if live.schema.slot[name].is_boolean or _ON_REQUEST & set(identifier_words(name))}
    details -= set(needed)
    names = [name for name in fresh if name in varying - details and _is_free_text(live, name)]
    title = min(names, key=lambda n: (n not in needed, _TITLES.isdisjoint(identifier_words(n))), default=None)

    def rank(name: str) -> tuple[bool, ...]:
        is_price = live.types[name] == SlotType.AMOUNT
        return (
            name != title,
            name not in ranked_on,
            name not in needed,
            not is_price,
            name in details,
            name not in intent.parameters,
            name not in varying,
        )

    chosen = sorted(fresh, key=rank)[: OFFERED_SLOTS if len(rows) > 1 else OFFERED_SLOTS_OF_ONE_RESULT]
    if len(rows) > 1:
        chosen = [name for name in chosen if name not in details] or chosen
    return sorted(chosen, key=lambda name: (name != title, fresh.index(name))) or list(row)[:OFFERED_SLOTS]


def _is_free_text(live: LiveService, name: str) -> bool:
    return live.types[name] in TEXT_TYPES and not live.schema.slot[name].is_categorical


def _also_found(live: LiveService, search: Exchange, shown: list[str]) -> list[Act]:
    """What tells the next results from the first, so that "the second one" means something."""
    rows = search.result.rows[: 1 + ALSO_FOUND] if search.cursor == 0 else ()
    for name in shown:
        is_telling = _is_free_text(live, name) or live.types[name] in (SlotType.TIME, SlotType.DATE, SlotType.CODE)
        if is_telling and len({row.get(name) for row in rows} - {None, ""}) == len(rows) > 1:
            return [Act(ActKind.ALSO_FOUND, name, tuple(row[name] for row in rows[1:]))]
    return []


def nothing_found(live: LiveService, call: ApiCall) -> list[Act]:
    """Says what was searched for, so that the user knows what to loosen."""
    terms = {name: [value] for name, value in call.parameters.items() if name in live.schema.settable}
    for bound in call.bounds:
        slot_type = live.types[bound.slot]
        comparison = _COMPARISONS[bound.operator][slot_type in (SlotType.DATE, SlotType.TIME)]
        terms.setdefault(bound.slot, []).append(f"{comparison} {display(slot_type, bound.value)}")
    return [Act(ActKind.NO_RESULTS, name, (" ".join(said),)) for name, said in terms.items()] or [
        Act(ActKind.NO_RESULTS)
    ]


def visible(live: LiveService, row: Row) -> Row:
    """A result may have been fetched before one of its slots was disabled."""
    return {name: value for name, value in row.items() if value and name in live.schema.slot}


def answers(live: LiveService, asked: Iterable[str], known: Row) -> list[Act]:
    return [
        Act(ActKind.INFORM, name, (known[name],))
        if known.get(name, DONTCARE) != DONTCARE
        else Act(ActKind.NO_ANSWER, name)
        for name in asked
        if name in live.schema.slot
    ]


def named_position(live: LiveService, frame: Frame, search: Exchange) -> int | None:
    """The result that has the names which the user gave, the one on offer for preference. None if no result has."""
    own = {name: value for name, value in frame.slots.items() if name not in frame.adopted and value != DONTCARE}
    names = {name: value for name, value in own.items() if name in live.checked}
    positions = [search.cursor, *range(len(search.result.rows))] if search.result.rows else []
    for wanted in (own, names):
        for position in positions:
            row = search.result.rows[position]
            if all(row.get(name, value).casefold() == value.casefold() for name, value in wanted.items()):
                return position
    return None


def extreme_position(live: LiveService, search: Exchange, order: Order) -> int | None:
    rows = enumerate(search.result.rows)
    keys = {
        position: sort_key(live.types[order.slot], row[order.slot]) for position, row in rows if row.get(order.slot)
    }
    return (max if order.descending else min)(keys, key=keys.__getitem__) if keys else None


def adoptable(live: LiveService, search: Exchange) -> Row:
    """The values that go with choosing this result. Of a record, only its key does: the rest is what would change."""
    intent, row = live.schema.intent.get(search.call.intent), visible(live, search.row)
    is_choice = intent is not None and is_catalogue(intent, live)
    return {name: value for name, value in row.items() if is_choice or live.types[name] == SlotType.CODE}
