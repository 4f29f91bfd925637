"""Values that are given against something else: bounds, orders, adjustments and lengths, and descriptive words."""

from app.dialog.acts import Act, ActKind
from app.dialog.calls import Bound, Order
from app.dialog.commands import Adjust, Clear, Command, Refine, Reject, Set
from app.dialog.results import title_of
from app.dialog.state import Task
from app.language.analysis import Span, overlaps
from app.language.values import TEXT_TYPES, adjust, adjustable, adjustments, find_length, refinements, resolve
from app.language.values.naming import slots_named, vocabulary
from app.language.values.words import WORD, singular
from app.understanding.scene import Match, Scene
from cache_store.schema import SlotType
from models.types import UserAct

MAX_WORDS = 4


def refined(scene: Scene, match: Match, task: Task | None, values: list[Command]) -> list[Command]:
    """The commands, less the values that turn out to be something else, and with what those are."""
    values = _with_length(scene, match, _with_adjustments(scene, match, task, values))
    if not match.intent.is_transactional:
        return _with_words(scene, match, _with_limits(scene, match, task, values))
    search = scene.search_in(match.live)
    if not (search and search.intent in match.live.schema.intent):
        return values
    order = refinements(match.live, search.intent, scene.said.text, scene.message.now).order
    # "The cheapest" and "the second" are not the names of results.
    points = order or scene.said.position is not None
    kept = [
        one
        for one in values
        if not (points and _is_unknown_name(scene, match, one) and _points(scene, match, one, search))
    ]
    return kept + [Refine(order=order, source="rule")] * bool(order)


def _points(scene: Scene, match: Match, command: Command, search: Task) -> bool:
    part = scene.said.only(command.span or (0, 0))
    return part.position is not None or bool(refinements(match.live, search.intent, part.text, scene.message.now).order)


def _is_unknown_name(scene: Scene, match: Match, command: Command) -> bool:
    live = match.live
    if not (isinstance(command, Set) and command.span and live.types.get(command.slot) in TEXT_TYPES):
        return False
    is_listed = command.slot in live.checked or live.schema.slot[command.slot].is_categorical
    return is_listed and resolve(live, command.slot, str(command.value), now=scene.message.now).problem in (
        "invalid",
        "unknown_name",
    )


def _outside(values: list[Command], *spans: Span) -> list[Command]:
    return [one for one in values if not (one.span and any(overlaps(one.span, span) for span in spans))]


def _with_adjustments(scene: Scene, match: Match, task: Task | None, values: list[Command]) -> list[Command]:
    live, filled = match.live, dict(task.form.row) if task else {}
    if task and match.intent.is_transactional:
        defaults = {slot: value for slot, value in match.intent.optional_slots.items() if value[:1].isdigit()}
        line = task.form.items[-1] if task.form.items else {}
        filled = (
            defaults | task.implied | filled | {slot: value for slot, value in line.items() if isinstance(value, str)}
        )
    for adjustment in adjustments(scene.said.text) if task and filled else ():
        span, slots = (adjustment.start, adjustment.end), adjustable(live, adjustment, filled)
        if task and task.is_waiting and task.question and task.question.slot not in filled:
            # "The next day" answers a question about a date, and adjusts no other.
            slots = tuple(slot for slot in slots if live.types[slot] is not live.types.get(task.question.slot))
        heard = [one.slot for one in values if isinstance(one, Set) and one.slot in slots]
        slots = tuple(slots_named(live, slots, scene.said.words) or heard or slots)[:1]
        if not slots or any(
            isinstance(one, Set) and one.item is not None and one.span and one.slot not in slots for one in values
        ):
            continue
        found, item = adjust(live, slots[0], adjustment, filled[slots[0]]), None
        item = len(task.form.items) - 1 if task and task.form.items and slots[0] in match.intent.item_slots else None
        unit = found.unit or (task.form.units.get(slots[0], "") if task else "")
        refusal = Reject(
            Act(ActKind.INVALID_VALUE, slots[0], (scene.said.text[slice(*span)],), detail=found.problem or ""),
            span=span,
        )
        values = [
            one
            for one in _outside(values, span)
            if getattr(one, "slot", None) != slots[0] and (one.span or item is None)
        ]
        values.append(Adjust(slots[0], found.value, item, unit, span=span, source="rule") if found.value else refusal)
    return values


def _with_length(scene: Scene, match: Match, values: list[Command]) -> list[Command]:
    """ "For three nights" is the end of a stay that has only a start and an end."""
    length = find_length(match.live, match.intent.name, scene.said.text)
    if (
        length is None
        or (scene.said.is_question and match.has(UserAct.REQUEST))
        or any(isinstance(one, Adjust) for one in values)
    ):
        return values
    kept = _outside(values, length.span)
    if any(isinstance(one, Set) and one.slot == length.end_slot and one.span for one in kept):
        return kept
    return [*kept, Set(length.end_slot, scene.said.text[slice(*length.span)], span=length.span, source="rule")]


def _with_limits(scene: Scene, match: Match, task: Task | None, values: list[Command]) -> list[Command]:
    intent, said = match.intent, scene.said
    found = refinements(match.live, intent.name, said.text, scene.message.now)
    kept = _outside(values, *found.spans, *(refused.span for refused in found.refused))
    # A value that is said outright counts for more than a period in an aside.
    outright = {one.slot for one in kept if type(one) is Set and one.span}
    bounded = {bound.slot for bound in found.bounds} - outright
    takers = {one.slot for one in values if isinstance(one, Set) and one not in kept}
    bounds, order, row = [b for b in found.bounds if b.slot in bounded], found.order, task.row if task else {}
    # A back end needs a value for a required slot, and a slot such as `max_price` is a bound already.
    is_needed = bounded.intersection(intent.required_slots) and (intent.backend or not bounded <= match.live.columns)
    if is_needed or (bounds and (takers - bounded).intersection(intent.parameters)):
        bounds, kept = [], values
    for than in found.relative if not any(isinstance(one, Adjust) for one in values) else ():
        bounds += [Bound(slot=than.slot, operator=than.operator, value=row[than.slot])] if than.slot in row else []
        order = order or (None if than.slot in row else Order(slot=than.slot, descending=than.operator == ">"))
    decided = {*(than.slot for than in found.relative if bounds or order), *found.any_of}
    kept = [one for one in kept if getattr(one, "slot", None) not in decided]
    title = title_of(match.live.profile, intent)
    is_relative = any(
        than.slot in row and match.live.types[than.slot] not in (SlotType.DATE, SlotType.TIME)
        for than in found.relative
    )
    if (
        is_relative
        and task
        and title in task.form.values
        and not any(getattr(one, "slot", None) == title for one in kept)
    ):
        kept.append(Clear(title, source="rule"))  # Something cheaper is something else.
    kept += [Set(slot, value, source="rule") for slot, value in found.values.items()]
    kept += [Set(slot, value, source="rule") for slot, days in found.any_of.items() for value in days]
    refusals = (
        Act(ActKind.INVALID_VALUE, r.slot, (said.text[slice(*r.span)],), detail=r.problem) for r in found.refused
    )
    kept += [Reject(refusal, source="rule") for refusal in refusals]
    return kept + [Refine(tuple(bounds), order, relative=bool(found.relative and row), source="rule")] * bool(
        bounds or order
    )


def _with_words(scene: Scene, match: Match, values: list[Command]) -> list[Command]:
    """Words that fill no slot, and that the rows' descriptions or tags have, are sought there."""
    live, said = match.live, scene.said
    if not live.profile.is_catalogue(match.intent) or match.has(UserAct.SELECT, UserAct.THANK_YOU, UserAct.GOODBYE):
        return values
    misfits = [one for one in values if _is_unknown_name(scene, match, one) and _is_described(scene, match, one)]
    kept = [one for one in values if one not in misfits]
    spent = [*(one.span for one in kept if one.span), *((m.start, m.end) for m in live.mentions(said.text))]
    own = vocabulary(live, match.intent).union(*(vocabulary(live, intent) for intent in live.schema.intents))
    is_asked_of_one = match.has(UserAct.REQUEST) and not (
        values or match.has(UserAct.INFORM_INTENT, UserAct.REQUEST_ALTS)
    )
    sought: list[str] = []
    for word in () if is_asked_of_one else WORD.finditer(said.without(*spent).lowered):
        if singular(word[0]) in said.describing - own and live.vocabulary.holds(word[0]):
            sought += ["not", word[0]] if said.is_ruled_out(word.start()) else [word[0]]
    return [*kept, Refine(words=tuple(sought[:MAX_WORDS]), source="rule")] if sought else values


def _is_described(scene: Scene, match: Match, command: Command) -> bool:
    return any(map(match.live.vocabulary.holds, scene.said.only(command.span or (0, 0)).describing))
