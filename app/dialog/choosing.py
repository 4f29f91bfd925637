"""How the user moves among a search's results, and what taking one passes on."""

from dataclasses import replace

from app.dialog import questions, results
from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Work
from app.dialog.calls import ApiCall, ApiResult, Tally
from app.dialog.commands import Next, Select
from app.dialog.state import Exchange, Task
from app.dialog.world import Peek, Steps, Survey
from cache_store.schema import DONTCARE, SlotType

ALSO_FOUND = 2
MAX_PRICES = 3


def show(work: Work, is_new: bool) -> Steps[list[Act]]:
    """Puts the result under the cursor on offer. The variants of one thing count as one result."""
    task, profile, found = work.task, work.profile, work.task.found
    assert found is not None
    asked = questions.asked_slots(work)
    title, variants = results.variants(profile, work.intent, found)
    shown = [name for name in results.worth_saying(profile, work.intent, found) if name not in (*asked, *variants)]
    shown = [title, *shown] if variants and title not in shown else shown
    task.offered = set(shown)
    if asked and (title in found.call.parameters or len(found.call.any_of.get(title, ())) == 1):
        # The user has named the thing, and wants only the answer.
        return (yield from questions.about_result(work))
    total, others = found.result.total, results.also_found(profile, found, shown) if is_new else []
    if variants and is_new:
        tally: Tally = yield Survey(found.call, title)
        rest = tuple(name for name in tally.values if name != found.row[title])
        task.listed, total = Act(ActKind.LIST_VALUES, title, (found.row[title], *rest)), tally.total
        others = [Act(ActKind.ALSO_FOUND, title, rest[:ALSO_FOUND])] if rest else []
    for price in (name for name in variants if profile.types[name] is SlotType.AMOUNT and name not in asked):
        tally = yield Survey(results.narrowed(found.call, title, found.row[title]), price)
        others = [Act(ActKind.LIST_VALUES, price, tally.values)] * (0 < tally.total <= MAX_PRICES) + others
    count = [Act(ActKind.INFORM_COUNT, values=(str(total),))]
    acts = [Act(ActKind.OFFER, name, (found.row[name],)) for name in shown] + (yield from questions.about_result(work))
    return count * (is_new and total > 1) + acts + others or count


def move(work: Work, search: Task) -> Steps[list[Act]]:
    """Follows a reference to a result, fetching it if need be. Returns what to say if there is no such result."""
    agenda, found, listed = work.agenda, search.found, search.listed
    assert found is not None and search.searched is not None
    wanted, before = agenda.move, found.row
    position = wanted.position if isinstance(wanted, Select) else None
    refusal: list[Act] = []
    if listed and (position is not None or isinstance(wanted, Next) or agenda.named.get(listed.slot)):
        names, now = listed.values, before.get(listed.slot, "")
        place = (names.index(now) + 1 if now in names else 0) if position is None else position
        name = agenda.named.get(listed.slot) or (names[place] if -len(names) <= place < len(names) else None)
        narrowed = results.narrowed(search.searched, listed.slot, name or "")
        refusal = (yield from _fetch(work, search, narrowed)) if name else [Act(ActKind.NO_MORE_RESULTS)]
    elif position is not None:
        refusal = yield from _go_to(work, search, position + found.result.total * (position < 0))
    elif agenda.order and found.result.total > len(found.result.rows):
        refusal = yield from _fetch(work, search, found.call.model_copy(update={"order": agenda.order, "offset": 0}))
    elif agenda.order:
        found.cursor = results.extreme_position(work.profile, found, agenda.order)
    elif isinstance(wanted, Next):
        refusal = yield from _go_to(work, search, found.call.offset + found.cursor + 1)
    else:
        found.cursor = results.position_of(found, agenda.named, agenda.named) or found.cursor * (not agenda.named)
    search.taken = search.taken if search.row == before else set()
    search.taken |= set(wanted.slots) if isinstance(wanted, Select) else set()
    return refusal


def _go_to(work: Work, search: Task, offset: int) -> Steps[list[Act]]:
    found = search.found
    assert found is not None
    if not 0 <= offset < found.result.total:
        return [Act(ActKind.NO_MORE_RESULTS)]
    if not 0 <= offset - found.call.offset < len(found.result.rows):
        return (yield from _fetch(work, search, found.call.model_copy(update={"offset": offset})))
    found.cursor = offset - found.call.offset
    return []


def _fetch(work: Work, search: Task, call: ApiCall) -> Steps[list[Act]]:
    # A task that has yet to make its own search keeps the turn's call for that.
    is_reported = work.intent.is_transactional or (search is work.task and not work.missing())
    result: ApiResult = yield call if is_reported else Peek(call)
    if not result.rows:
        return [Act(ActKind.NO_MORE_RESULTS if result.status == "empty" else ActKind.NOTIFY_FAILURE)]
    search.found = Exchange(call=call, result=result)
    return []


def adopt(work: Work) -> Steps[list[Act]]:
    """Fills a task's gaps from the result that another search of its service has in hand."""
    task, agenda, search = work.task, work.agenda, work.search
    points = bool(agenda.order or (isinstance(agenda.move, Select) and agenda.move.position is not None))
    if search is None or not (agenda.is_asked_for or points or (agenda.given and task.adopted)):
        return []
    own_agenda = agenda if points or not isinstance(agenda.move, Next) else replace(agenda, move=None)
    if refusal := (yield from move(replace(work, agenda=own_agenda), search)):
        return refusal
    found, intent, form = search.found, work.intent, task.form
    assert found is not None
    if intent.item_slots and (not form.items or (agenda.is_asked_for and not agenda.given & set(intent.item_slots))):
        form.items += [{}] * (not form.items or search is work.state.tasks[-2])
    line = form.items[-1] if intent.item_slots else {}
    released = (
        task.adopted - agenda.given if points or agenda.is_asked_for or agenda.given & work.profile.checked else ()
    )
    own = {n: v for n, v in (form.values | line).items() if isinstance(v, str) and v != DONTCARE and n not in released}
    names = {name: value for name, value in own.items() if name in work.profile.checked}
    position = found.cursor if points else results.position_of(found, own, names)
    for name in released:
        form.values.pop(name, None)
    task.adopted -= set(released)
    if position is not None:
        found.cursor = position
        _take(work, search, overwrites=points)
    return []


def _take(work: Work, search: Task, overwrites: bool) -> None:
    """Of a record, only its key is taken: the rest is what would change. Nor is a variant that was never shown."""
    task, profile, intent = work.task, work.profile, work.intent
    assert search.found is not None
    source = profile.schema.intent[search.intent]
    _, variants = results.variants(profile, source, search.found)
    troubled = {*task.reopened, *variants, *work.agenda.given, *(problem.slot for problem in work.agenda.problems)}
    wanted = {
        *intent.required_slots,
        *search.taken,
        *(search.offered - set(intent.item_slots) if intent.name in profile.bookings else ()),
        *(name for name in intent.item_slots if name in search.form.values),
    }
    for name, value in results.visible(profile, search.row).items():
        is_passed = profile.is_catalogue(source) or profile.types[name] == SlotType.CODE
        held = task.form.items[-1] if name in intent.item_slots else task.form.values
        is_open = held.get(name, DONTCARE) == DONTCARE or (overwrites and name in profile.columns)
        if is_passed and is_open and name in wanted.intersection(intent.parameters, profile.schema.settable) - troubled:
            held[name] = value
            task.adopted |= {name} - set(intent.item_slots)
