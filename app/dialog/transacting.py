"""A transaction: collect its values, check them against the rows, read it back, and run it on consent."""

from app.dialog import outcomes, questions, results
from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Work
from app.dialog.calls import ApiCall, ApiResult, Item, Obstacle, Quote
from app.dialog.choosing import adopt
from app.dialog.commands import Select
from app.dialog.state import REFERENCE, Phase
from app.dialog.world import Check, Steps
from cache_store.schema import DONTCARE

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
    quote: Quote = Quote() if task.action == "cancel" else (yield Check(work.call))
    if quote.obstacle and quote.obstacle.kind != "undecided":
        return answers + _obstructed(work, quote.obstacle)
    task.implied = {slot: value for slot, value in quote.implied.items() if slot not in task.reopened}
    if question := work.missing() or _undecided(quote.obstacle):
        return answers + question
    return answers + problem[:-1] + _read_back(work, quote)


def _about_a_booking(work: Work) -> Steps[list[Act]]:
    """What comes before the read-back of a change or a cancellation, and all of a look-up."""
    task = work.task
    if task.action == "look_up" and not work.agenda.problems:
        call = work.call
        result: ApiResult = yield call
        if result.rows:
            task.phase = Phase.DONE
            if not task.reference or result.rows[0].get("status") != "confirmed":
                work.state.end(task)
            told = ((number, slot, value) for number, row in enumerate(result.rows) for slot, value in row.items())
            outcomes.settle(work.state, task, call, result)
            return [Act(ActKind.BOOKING, slot, (value,), item=number) for number, slot, value in told]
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
    line = next((act.item for act in acts if act.kind in _OBSTACLES.values()), None)
    for act in nearest:
        if act.item == (move.position or 0) % count and act.slot not in work.agenda.given:
            _line(work, line if act.slot in work.intent.item_slots else None)[act.slot] = act.values[0]


def _undecided(obstacle: Obstacle | None) -> list[Act]:
    if obstacle is None:
        return []
    slot = obstacle.slots[0]
    return [Act(ActKind.REQUEST, slot, tuple(row[slot] for row in obstacle.nearest if slot in row), obstacle.item)]


def _read_back(work: Work, quote: Quote) -> list[Act]:
    task, call = work.task, work.call
    task.phase, work.state.read_back = Phase.CONFIRMING, call
    shown = task.booking if task.action == "cancel" else call
    lines: list[tuple[int | None, Item]] = [*enumerate(shown.items), (None, call.arguments | shown.arguments)]
    acts = [
        Act(ActKind.CONFIRM, slot, (value,) if isinstance(value, str) else value, number)
        for number, line in lines
        for slot, value in line.items()
        if value != DONTCARE
    ]
    priced: list[tuple[int | None, str]] = [*enumerate(quote.prices if call.items else ()), (None, quote.total)]
    prices = [Act(ActKind.PRICE, quote.price_slot, (price,), number) for number, price in priced if price]
    return _warnings(work, call) + (acts or [Act(ActKind.CONFIRM)]) + prices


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
    row = results.visible(work.profile, task.row) if result.status == "ok" else {}
    known = {*call.arguments, *work.profile.columns, *questions.asked_slots(work)}
    news = results.answers(work.profile, [name for name in row if name not in known][:MAX_NEWS], row)
    reference = [Act(ActKind.REFERENCE, values=(result.reference,))] if result.reference and not task.action else []
    return [*outcome, *reference, *news, *(yield from questions.about_transaction(work))]
