"""Values that are given against something else: bounds, orders, adjustments and lengths, and descriptive words."""

from app.dialog.acts import Act, ActKind
from app.dialog.calls import Bound, Order, Row
from app.dialog.commands import Adjust, Clear, Command, Refine, Reject, Set
from app.dialog.results import title_of
from app.language.analysis import Span, overlaps
from app.language.values import (
    TEXT_TYPES,
    Refinements,
    adjust,
    adjustable,
    adjustments,
    find_length,
    refinements,
    resolve,
)
from app.language.values.naming import slots_named, vocabulary
from app.language.values.words import WORD, singular
from app.understanding.draft import MOMENTS, Draft
from cache_store.schema import SlotType
from models.types import UserAct

MAX_WORDS = 4


def refined(draft: Draft, values: list[Command]) -> list[Command]:
    """The commands, less the values that turn out to be something else, and with what those are."""
    values = _with_length(draft, _with_adjustments(draft, values))
    if not draft.intent.is_transactional:
        found = refinements(draft.live, draft.intent.name, draft.said.text, draft.scene.message.now)
        return _with_words(draft, _with_limits(draft, found, values))
    search = draft.scene.search_in(draft.live)
    if not (search and search.intent in draft.live.schema.intent):
        return values

    def order_in(text: str) -> Order | None:
        return refinements(draft.live, search.intent, text, draft.scene.message.now).order

    # "The cheapest" and "the second" are not the names of results.
    unknown = ((one, draft.said.only(one.span)) for one in values if one.span and _is_unknown_name(draft, one))
    pointing = [one for one, said in unknown if said.position is not None or order_in(said.text)]
    kept, order = [one for one in values if one not in pointing], order_in(draft.said.text)
    return [*kept, Refine(order=order, source="rule")] if order else kept


def _is_unknown_name(draft: Draft, command: Command) -> bool:
    live = draft.live
    if not (isinstance(command, Set) and command.span and live.types.get(command.slot) in TEXT_TYPES):
        return False
    is_listed = command.slot in live.checked or live.schema.slot[command.slot].is_categorical
    problem = resolve(live, command.slot, str(command.value), now=draft.scene.message.now).problem
    return is_listed and problem in ("invalid", "unknown_name")


def _outside(values: list[Command], *spans: Span) -> list[Command]:
    return [one for one in values if not (one.span and any(overlaps(one.span, span) for span in spans))]


def _other_than(values: list[Command], *slots: str) -> list[Command]:
    return [one for one in values if not (isinstance(one, Set | Clear) and one.slot in slots)]


def _refusal(draft: Draft, slot: str, span: Span, problem: str | None) -> Reject:
    said = draft.said.text[slice(*span)]
    return Reject(Act(ActKind.INVALID_VALUE, slot, (said,), detail=problem or ""), span=span, source="rule")


def _adjustable_values(draft: Draft) -> Row:
    task, intent = draft.task, draft.intent
    defaults = {slot: v for slot, v in intent.optional_slots.items() if intent.is_transactional and v[:1].isdigit()}
    held = {**defaults, **draft.held, **(task.form.items[-1] if task.form.items else {})} if task else {}
    # "The next day" answers a question about a date, and adjusts no other.
    asked = draft.live.types.get(draft.asked or "") if draft.asked not in held else None
    # Nor does "does it land the day after?", and "another flight" is no further passenger.
    if draft.said.is_question and draft.match.reading.requested and not draft.match.has(UserAct.INFORM):
        return {}
    counts = SlotType.NUMBER if not intent.is_transactional and draft.match.has(UserAct.REQUEST_ALTS) else None
    kinds = draft.live.types
    return {s: v for s, v in held.items() if isinstance(v, str) and kinds.get(s) not in (asked, counts, None)}


def _with_adjustments(draft: Draft, values: list[Command]) -> list[Command]:
    task, filled = draft.task, _adjustable_values(draft)
    for adjustment in adjustments(draft.said.text) if filled else ():
        span, slots = (adjustment.start, adjustment.end), adjustable(draft.live, adjustment, filled)
        sets = [one for one in values if isinstance(one, Set)]
        # An item that is named has its own line.
        if not (task and slots) or any(one.item is not None and one.span and one.slot not in slots for one in sets):
            continue
        slot = (slots_named(draft.live, slots, draft.said.words) or [s.slot for s in sets if s.slot in slots] or slots)[
            0
        ]
        found = adjust(draft.live, slot, adjustment, filled[slot])
        line = len(task.form.items) - 1 if task.form.items and slot in draft.intent.item_slots else None
        values = [one for one in _other_than(_outside(values, span), slot) if one.span or line is None]
        if found.value is None:
            values.append(_refusal(draft, slot, span, found.problem))
        else:
            unit = found.unit or task.form.units.get(slot, "")
            values.append(Adjust(slot, found.value, line, unit, span=span, source="rule"))
    return values


def _with_length(draft: Draft, values: list[Command]) -> list[Command]:
    """ "For three nights" is the end of a stay that has only a start and an end."""
    length = find_length(draft.live, draft.intent.name, draft.said.text)
    is_asking = draft.said.is_question and draft.match.has(UserAct.REQUEST)
    if length is None or is_asking or any(isinstance(one, Adjust) for one in values):
        return values
    kept = _outside(values, length.span)
    if any(isinstance(one, Set) and one.slot == length.end_slot and one.span for one in kept):
        return kept
    return [*kept, Set(length.end_slot, draft.said.text[slice(*length.span)], span=length.span, source="rule")]


def _with_limits(draft: Draft, found: Refinements, values: list[Command]) -> list[Command]:
    intent, live, row = draft.intent, draft.live, draft.task.row if draft.task else {}
    kept = _outside(values, *found.spans, *(refused.span for refused in found.refused))
    # A value that is said outright counts for more than a period in an aside.
    bounds = [b for b in found.bounds if not any(type(s) is Set and s.span and s.slot == b.slot for s in kept)]
    bounded, takers = {b.slot for b in bounds}, {s.slot for s in values if isinstance(s, Set) and s not in kept}
    # A back end needs a value for a required slot, and a slot such as `max_price` is a bound already.
    is_needed = bounded.intersection(intent.required_slots) and (intent.backend or not bounded <= live.columns)
    if is_needed or (bounds and (takers - bounded).intersection(intent.parameters)):
        bounds, kept = [], values
    relative = [] if any(isinstance(one, Adjust) for one in values) else found.relative
    against = [
        Bound(slot=than.slot, operator=than.operator, value=row[than.slot]) for than in relative if than.slot in row
    ]
    orders = (Order(slot=than.slot, descending=than.operator == ">") for than in relative if than.slot not in row)
    order, title = found.order or next(orders, None), title_of(live.profile, intent)
    kept = _other_than(kept, *(than.slot for than in relative), *found.any_of)
    if (
        title in draft.held
        and kept == _other_than(kept, title)
        and any(live.types[b.slot] not in MOMENTS for b in against)
    ):
        kept.append(Clear(title, source="rule"))  # Something cheaper is something else.
    kept += [Set(slot, value, source="rule") for slot, value in found.values.items()]
    kept += [Set(slot, day, source="rule") for slot, days in found.any_of.items() for day in days]
    kept += [_refusal(draft, refused.slot, refused.span, refused.problem) for refused in found.refused]
    limits = Refine((*bounds, *against), order, relative=bool(against), source="rule")
    return [*kept, limits] if limits.bounds or order else kept


def _with_words(draft: Draft, values: list[Command]) -> list[Command]:
    """Words that fill no slot, and that the rows' descriptions or tags have, are sought there."""
    live, said, match = draft.live, draft.said, draft.match
    is_of_one = match.has(UserAct.REQUEST) and not (values or match.has(UserAct.INFORM_INTENT, UserAct.REQUEST_ALTS))
    if is_of_one or match.has(UserAct.SELECT, UserAct.THANK_YOU, UserAct.GOODBYE):
        return values
    if not live.profile.is_catalogue(draft.intent):
        return values
    unknown = (one for one in values if _is_unknown_name(draft, one))
    misfits = [one for one in unknown if one.span and any(map(live.vocabulary.holds, said.only(one.span).describing))]
    kept = [one for one in values if one not in misfits]
    rest = said.without(*(one.span for one in kept if one.span), *((m.start, m.end) for m in draft.mentions))
    describing = said.describing.difference(*(vocabulary(live, intent) for intent in live.schema.intents))
    sought: list[str] = []
    for word in WORD.finditer(rest.lowered):
        if singular(word[0]) in describing and live.vocabulary.holds(word[0]):
            sought += ["not", word[0]] if said.is_ruled_out(word.start()) else [word[0]]
    return [*kept, Refine(words=tuple(sought[:MAX_WORDS]), source="rule")] if sought else values
