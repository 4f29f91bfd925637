"""The policy for searches: when to search, and how the user moves among the results and takes one."""

from app.dialog import results
from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall
from app.dialog.state import Exchange, Frame
from app.dialog.task import Steps, Task
from app.language.values import ordinal
from cache_store.schema import DONTCARE
from models.types import Reading, Source, UserAct

_SURE = 0.9
_MAX_DETAILS = 8


def search(task: Task) -> Steps:
    frame, reading = task.frame, task.reading
    frame.order = task.refined.order or frame.order
    if question := task.question():
        frame.asked = tuple(dict.fromkeys((*frame.asked, *reading.requested)))
        return question
    last = frame.search if frame.search and frame.search.call.intent == task.intent.name else None
    is_about_results = reading.requested or reading.has(UserAct.SELECT, UserAct.REQUEST_ALTS) or not task.is_asked_for
    if last and not task.is_new and not _is_stale(task) and is_about_results:
        return _browse(task, last)
    if last:
        _release(task, last)
    frame.adopted, frame.system_values, call = set(), {}, task.call
    result = yield call
    if result.status not in ("ok", "empty"):
        frame.search = None
        return [Act(ActKind.NOT_CONNECTED if result.reason else ActKind.NOTIFY_FAILURE)]
    frame.search = found = Exchange(call=call, result=result)
    if not result.rows:
        return results.nothing_found(task.live, call)
    found.cursor = results.named_position(task.live, frame, found) or 0
    return _show(task, found, is_new=True)


def _browse(task: Task, found: Exchange) -> list[Act]:
    reading = task.reading
    if answers := task.answers():
        return answers
    if found.row and task.changes.values and not reading.has(UserAct.SELECT):
        return _show(task, found, is_new=False)
    if found.row and reading.has(UserAct.REQUEST):
        # A question that points at no slot gets all that is known.
        row = results.visible(task.live, found.row)
        return results.answers(
            task.live, [name for name in row if name not in found.call.parameters][:_MAX_DETAILS], row
        )
    if found.row and reading.has(UserAct.SELECT, UserAct.AFFIRM):
        return _invitation(task) or [Act(ActKind.REQ_MORE)]
    if reading.has(UserAct.NEGATE, UserAct.NEGATE_INTENT, UserAct.POSTPONE, UserAct.AFFIRM, UserAct.SELECT):
        return [Act(ActKind.REQ_MORE)]
    return [Act(ActKind.NO_MORE_RESULTS)] if reading.has(UserAct.REQUEST_ALTS) else []


def choose_result(task: Task) -> Steps:
    """Follows a reference to a result, fetching it if it lies beyond the page in hand."""
    found, order = task.frame.search, task.refined.order
    if not found or not found.row or found.call.intent not in task.live.schema.intent or _is_stale(task):
        return []
    # Another search needs this turn's one call for itself.
    may_fetch = task.intent.is_transactional or task.intent.name == found.call.intent
    position = _position(task, found)
    if position is None and order and found.result.total > len(found.result.rows) and may_fetch:
        return (yield from _fetch(task, found.call.model_copy(update={"order": order, "offset": 0})))
    if position is None and order:
        position = results.extreme_position(task.live, found, order)
    if position is None:
        return []
    if 0 <= position < len(found.result.rows):
        found.cursor = position
        return _show(task, found, is_new=False)
    offset = found.call.offset + position
    if not 0 <= offset < found.result.total or not may_fetch:
        return [Act(ActKind.NO_MORE_RESULTS)]
    return (yield from _fetch(task, found.call.model_copy(update={"offset": offset})))


def _position(task: Task, found: Exchange) -> int | None:
    """Counted from the first row in hand."""
    reading = task.reading
    # "The second", given as the answer to a question, is a date.
    place = None if task.frame.waiting and task.changes.values else ordinal(task.message.text)
    if place is not None:
        return (place + found.result.total if place < 0 else place) - found.call.offset
    if task.refined.order:
        return None
    wants_next = reading.acts.get(UserAct.REQUEST_ALTS, 0.0) >= (_SURE if reading.requested else 0.5)
    if wants_next and not (task.is_new or task.is_altered or task.changes.values or task.intent.is_transactional):
        return found.cursor + 1
    named = results.named_position(task.live, task.frame, found)
    return None if named == found.cursor else named


def _is_stale(task: Task) -> bool:
    """Whether this turn calls for a new search, which makes the results in hand beside the point."""
    found, adopted = task.frame.search, task.frame.adopted
    if task.intent.is_transactional or found is None:
        return False
    if found.call.intent != task.intent.name:
        return not task.is_new
    call = task.call
    own = {name: v for name, v in call.parameters.items() if name not in adopted or name in found.call.parameters}
    return own != found.call.parameters or call.bounds != found.call.bounds


def _fetch(task: Task, call: ApiCall) -> Steps:
    result = yield call
    if not result.rows:
        return [Act(ActKind.NO_MORE_RESULTS if result.status == "empty" else ActKind.NOTIFY_FAILURE)]
    task.frame.search = Exchange(call=call, result=result)
    return _show(task, task.frame.search, is_new=False)


def _release(task: Task, found: Exchange) -> None:
    """Empties the slots that were filled from a result."""
    for name in task.frame.adopted - found.call.parameters.keys():
        task.frame.slots.pop(name, None)
    task.frame.adopted = set()


def _show(task: Task, found: Exchange, is_new: bool) -> list[Act]:
    """Puts the result under the cursor on offer, in place of the one before it."""
    frame, row = task.frame, results.visible(task.live, found.row)
    _release(task, found)
    frame.system_values = dict(row)
    if found.call.intent != task.intent.name:
        task.is_altered, frame.settled = True, False
        return []
    asked, frame.asked = [name for name in dict.fromkeys((*frame.asked, *task.reading.requested)) if name in row], ()
    is_chosen = task.reading.has(UserAct.SELECT) and not is_new and not asked
    return results.offer(task.live, task.intent, found, asked, is_new) + (_invitation(task) if is_chosen else [])


def _invitation(task: Task) -> list[Act]:
    sequel = results.next_intent(task.live, task.intent)
    return [Act(ActKind.OFFER_INTENT, values=(sequel.name,))] if sequel else []


def adopt(task: Task) -> None:
    """Fills slots from the result that the user has taken, and from a value that the assistant proposed."""
    frame, found, changes = task.frame, task.frame.search, task.changes
    proposed = {
        act.slot: act.values[0] for act in frame.last_acts if act.kind == ActKind.REQUEST and len(act.values) == 1
    }
    frame.slots |= {name: proposed[name] for name in changes.accepted if name in proposed}
    if not found or results.named_position(task.live, frame, found) != found.cursor:
        return
    # A yes to a read-back is to its values, and takes nothing more from the result.
    wanted = [name for name in changes.accepted if frame.put_forward.get(name) == ActKind.OFFER and not frame.waiting]
    if found.call.intent != task.intent.name and (task.is_asked_for or (task.is_altered and not frame.adopted)):
        wanted += task.intent.required_slots
    troubled = {*changes.cleared, *(problem.slot for problem in changes.problems)}
    row = results.adoptable(task.live, found)
    for name in task.live.schema.settable.intersection(wanted, row) - troubled:
        if frame.slots.get(name, DONTCARE) == DONTCARE:
            frame.slots[name] = row[name]
            frame.adopted.add(name)


def take_in_passing(frame: Frame, reading: Reading) -> None:
    """ "That one will do. Now find me a hotel" takes the result on offer, although the turn goes elsewhere."""
    for update in reading.updates if not frame.waiting else ():
        is_offered = update.source == Source.SYSTEM and frame.put_forward.get(update.slot) == ActKind.OFFER
        if is_offered and update.slot not in frame.slots:
            frame.slots[update.slot] = update.value
            frame.adopted.add(update.slot)
