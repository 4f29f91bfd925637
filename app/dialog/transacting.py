"""A transaction: collect its values, check them against the rows, read it back, and run it on consent."""

from collections.abc import Iterable
from dataclasses import replace

from app.dialog import outcomes, questions, results
from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Work
from app.dialog.calls import ApiCall, ApiResult, Item, Obstacle, Quote, Tally
from app.dialog.choosing import adopt
from app.dialog.commands import Select
from app.dialog.state import REFERENCE, Exchange, Phase
from app.dialog.world import Check, Steps, Survey
from cache_store.schema import DONTCARE

MAX_OPTIONS = 8
MAX_NEWS = 3
"""How many of the values that a transaction returns are told unasked."""
_OUTCOMES = {"ok": ActKind.NOTIFY_SUCCESS, "unknown": ActKind.NOTIFY_UNKNOWN}
_OBSTACLES = {"no_row": ActKind.NO_ROW, "full": ActKind.FULL, "past": ActKind.PAST_DATE}


def transact(work: Work) -> Steps[list[Act]]:
    task, agenda = work.task, work.agenda
    if task.phase is Phase.CONFIRMING and agenda.consent == work.call and not (agenda.problems or task.reopened):
        return (yield from _run(work))
    if not task.is_waiting:
        return (yield from questions.about_transaction(work))
    was_read_back, task.phase = task.phase is Phase.CONFIRMING and not agenda.given, Phase.COLLECTING
    if task.action and (acts := (yield from _about_a_booking(work))):
        return acts
    if lacking := work.lacking_context():
        work.state.end(task)
        return lacking
    _take_alternative(work)
    if task.action != "cancel" and (acts := (yield from adopt(work))):
        return acts + work.missing()
    answers = yield from questions.about_transaction(work)
    agenda.problems += _unbookable(work)
    problem = work.problem()
    # A correction that cannot be used leaves the old values whole, so they are read back again.
    if problem and not (was_read_back and problem[-1].kind is ActKind.REQUEST and not work.missing()):
        return answers + problem
    task.implied = {}
    quote: Quote = Quote() if task.action == "cancel" else (yield Check(_with_open_choices(work)))
    if quote.obstacle and quote.obstacle.kind != "undecided":
        return answers + _obstructed(work, quote.obstacle)
    task.implied = {slot: value for slot, value in quote.implied.items() if slot not in task.reopened}
    if question := work.missing():
        return [*answers, (yield from _with_options(work, question[0]))]
    if undecided := quote.obstacle:
        slot = undecided.slots[0]
        return [
            *answers,
            work.request(slot, tuple(row[slot] for row in undecided.nearest if slot in row), undecided.item),
        ]
    return answers + problem[:-1] + [Act(ActKind.NEEDS_YES)] * agenda.needs_yes + _read_back(work, quote)


def _about_a_booking(work: Work) -> Steps[list[Act]]:
    """What comes before the read-back of a change or a cancellation, and all of a look-up."""
    task = work.task
    if task.action == "look_up" and (task.reference or task.follows):
        call = work.call
        result: ApiResult = yield call
        task.found, task.phase = Exchange(call=call, result=result), Phase.DONE
        if [row.get("status") for row in result.rows] != ["confirmed"]:
            work.state.end(task)
        told = ((number, slot, value) for number, row in enumerate(result.rows) for slot, value in row.items())
        acts = [Act(ActKind.BOOKING, slot, (value,), number) for number, slot, value in told]
        return acts + _slots(ActKind.LINE, enumerate(task.form.items)) if acts else [Act(ActKind.NO_BOOKING, REFERENCE)]
    if not task.reference:
        return work.problem() or [Act(ActKind.REQUEST, REFERENCE)]
    is_unchanged = task.earlier[:1] in ([], [task.form]) and not (task.reopened or work.agenda.problems)
    return [Act(ActKind.WHAT_TO_CHANGE)] if task.action == "change" and is_unchanged and not work.agenda.move else []


def _unbookable(work: Work) -> list[Act]:
    """Drops a date that was good enough to search with, but not to commit to."""
    values, today = work.task.form.values, work.world.now.date().isoformat()
    dates = () if work.task.action == "cancel" else work.profile.ahead.get(work.task.intent, ())
    past = [name for name in dates if isinstance(day := values.get(name), str) and day[:1].isdigit() and day < today]
    return [Act(ActKind.PAST_DATE, name, (str(values.pop(name)),)) for name in past]


def _line(work: Work, item: int | None) -> Item:
    items = work.task.form.items
    return items[item] if item is not None and item < len(items) else work.task.form.values


def _obstructed(work: Work, obstacle: Obstacle) -> list[Act]:
    """The values stay, so that the user has to give only what is different."""
    if obstacle.kind == "no_booking":
        work.state.end(work.task)
        return [Act(ActKind.NO_BOOKING, REFERENCE)]
    call, line, kind = work.call, obstacle.item, _OBSTACLES[obstacle.kind]
    held = {**call.parameters, **(call.items[line] if line is not None else {})}
    detail = str(obstacle.left or "")
    acts = [Act(kind, slot, (str(held[slot]),), line, detail) for slot in obstacle.slots if slot in held]
    free = ((number, slot, value) for number, row in enumerate(obstacle.nearest) for slot, value in row.items())
    nearest = [Act(ActKind.NEAREST, slot, (value,), item=number) for number, slot, value in free]
    asked = [Act(ActKind.REQUEST, slot, item=line) for slot in obstacle.slots if slot in work.profile.schema.settable]
    return (acts or [Act(kind)]) + (nearest or asked[-1:])


def _take_alternative(work: Work) -> None:
    acts, move = work.task.last_acts, work.agenda.move
    nearest = [act for act in acts if act.kind is ActKind.NEAREST]
    if not nearest or not isinstance(move, Select):
        return
    work.agenda.move, count = None, (nearest[-1].item or 0) + 1
    line = work.task.line
    for act in nearest:
        if act.item == (move.position or 0) % count and act.slot not in work.agenda.given:
            _line(work, line if act.slot in work.intent.item_slots else None)[act.slot] = act.values[0]


def _with_open_choices(work: Work) -> ApiCall:
    """Where the user does not mind, the rows may choose."""
    call, values = work.call, work.task.form.values
    free = {name: DONTCARE for name in work.profile.columns if values.get(name) == DONTCARE}
    return (
        call.model_copy(update={"parameters": free | call.parameters})
        if work.task.intent in work.profile.bookings
        else call
    )


def _with_options(work: Work, question: Act) -> Steps[Act]:
    """A question names what is free, if that is only a few things."""
    search = work.profile.catalogue(question.slot) if work.task.intent in work.profile.bookings else None
    if search is None or work.profile.schema.slot[question.slot].is_boolean:
        return question
    held = work.task.form.values | _line(work, question.item)
    known = {
        n: (v,)
        for n, v in held.items()
        if n in search.result_slots and n in work.profile.columns and isinstance(v, str)
    }
    any_of: dict[str, tuple[str, ...]] = {n: v for n, v in known.items() if v != (DONTCARE,) and n != question.slot}
    tally: Tally = yield Survey(
        ApiCall(service=work.task.service, intent=search.name, parameters={}, any_of=any_of), question.slot
    )
    options = sorted(
        set(tally.values) - set(tally.sold_out),
        key=lambda v: (work.profile.rank(question.slot, v)[0], tally.values.index(v)),
    )
    return replace(question, values=tuple(options)) if len(options) > 1 and tally.total <= MAX_OPTIONS else question


def _read_back(work: Work, quote: Quote) -> list[Act]:
    task, call = work.task, work.call
    task.phase, work.state.read_back = Phase.CONFIRMING, call
    shown = task.booking if task.action == "cancel" else call
    lines: list[tuple[int | None, Item]] = [*enumerate(shown.items), (None, call.arguments | shown.arguments)]
    unsaid = task.adopted | task.implied.keys()
    acts = [replace(act, detail="implied" * (act.slot in unsaid)) for act in _slots(ActKind.CONFIRM, lines)]
    priced: list[tuple[int | None, str]] = [*enumerate(quote.prices if call.items else ()), (None, quote.total)]
    prices = [Act(ActKind.PRICE, quote.price_slot, (price,), number) for number, price in priced if price]
    return _warnings(work, call) + (acts or [Act(ActKind.CONFIRM)]) + prices


def _slots(kind: ActKind, lines: Iterable[tuple[int | None, Item]]) -> list[Act]:
    held = ((number, slot, value) for number, line in lines for slot, value in line.items() if value != DONTCARE)
    return [Act(kind, slot, (value,) if isinstance(value, str) else value, number) for number, slot, value in held]


def _warnings(work: Work, call: ApiCall) -> list[Act]:
    if outcomes.is_unsettled(work.world, call):
        return [Act(ActKind.UNSETTLED, values=(work.world.title(call.service, call.intent),))]
    done = (task.found.call for task in work.state.tasks if task.phase is Phase.DONE and task.found)
    return [Act(ActKind.ALREADY_DONE)] if call in done else []


def _run(work: Work) -> Steps[list[Act]]:
    task, call = work.task, work.call
    result: ApiResult = yield call
    outcomes.settle(work.state, task, call, result)
    if result.reason:
        return [Act(ActKind.NOT_CONNECTED)]
    outcome = [Act(_OUTCOMES.get(result.status, ActKind.NOTIFY_FAILURE)), *outcomes.reason(result)]
    if result.obstacle:
        task.phase = Phase.COLLECTING
        return outcome + [Act(ActKind.STANDS)] * task.follows + _obstructed(work, result.obstacle)
    row = results.visible(work.profile, task.row) if result.status == "ok" and not task.action else {}
    known = {*call.arguments, *work.profile.columns, *questions.asked_slots(work)}
    news = results.answers(work.profile, [name for name in row if name not in known][:MAX_NEWS], row)
    reference = [Act(ActKind.REFERENCE, values=(result.reference,))] if result.reference and not task.action else []
    return [*outcome, *reference, *news, *(yield from questions.about_transaction(work))]
