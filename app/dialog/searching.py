"""A search: when to run it, what to say of its results, and what to do when it has none."""

from app.dialog import choosing, outcomes, questions, results
from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Work
from app.dialog.calls import ApiCall, ApiResult
from app.dialog.commands import Select
from app.dialog.state import REFERENCE, Exchange, Phase
from app.dialog.world import Peek, Steps

MAX_PROBES = 3


def search(work: Work) -> Steps[list[Act]]:
    task, agenda = work.task, work.agenda
    if lacking := work.lacking_context():
        work.state.end(task)
        return lacking
    if task.found is None:
        yield from choosing.adopt(work)
    is_current = task.found is not None and work.call == task.searched and not task.reopened
    is_about_results = agenda.move or agenda.asks or agenda.order or agenda.named or not agenda.is_asked_for
    if is_current and is_about_results and not agenda.problems:
        task.phase = Phase.BROWSING
        return (yield from _browse(work))
    task.order = agenda.order or task.order
    if question := work.problem() or ([] if questions.needs_no_values(work) else work.missing()):
        task.asked, task.phase = tuple(dict.fromkeys((*task.asked, *questions.asked_slots(work)))), Phase.COLLECTING
        return question
    return (yield from _run(work, is_current))


def _run(work: Work, is_repeat: bool) -> Steps[list[Act]]:
    task, held = work.task, work.task.found if is_repeat else None
    call = held.call if held else work.call.model_copy(update={"order": task.order})
    # Without its required values, it is a look at the rows and no call of the intent.
    result: ApiResult = yield Peek(call) if work.missing() else call
    if result.status == "empty" and not work.missing() and _drop_old_filters(work):
        call = work.call.model_copy(update={"order": task.order})
        result = yield call
    if result.status not in ("ok", "empty"):
        task.found, task.phase = None, Phase.DECLINED
        cause = ActKind.NO_BOOKING if result.obstacle else ActKind.NOTIFY_FAILURE
        return [
            Act(ActKind.NOT_CONNECTED if result.reason else cause, REFERENCE * bool(result.obstacle)),
            *outcomes.reason(result),
        ]
    if not result.rows and work.agenda.is_relative and task.row and task.earlier:
        task.form = task.earlier.pop()
        return results.nothing_found(work.profile, call)
    # A search that is asked for again comes back at the result that the user had reached.
    cursor = result.rows.index(held.row) if held and held.row in result.rows else 0
    task.searched, task.found, task.phase = work.call, Exchange(call=call, result=result, cursor=cursor), Phase.BROWSING
    task.listed, task.taken = task.listed if held else None, task.taken if cursor else set()
    if not result.rows:
        return results.nothing_found(work.profile, call) + (yield from _relaxation(work, call))
    unchecked = [Act(ActKind.NOT_CHECKED, slot) for slot in result.unchecked]
    unchecked += [Act(ActKind.NOT_CHECKED, values=result.unchecked_words)] * bool(result.unchecked_words)
    if summary := (yield from questions.about_all(work)):
        return unchecked + summary
    acts = yield from choosing.show(work, is_new=not cursor)
    return unchecked + acts + (_invitation(work) if result.total == 1 and _booking_waits(work) else [])


def _drop_old_filters(work: Work) -> bool:
    """A new request does not fail for what was wanted of the last one."""
    form, agenda = work.task.form, work.agenda
    old = {*form.values, *form.excluded, *(bound.slot for bound in form.bounds), *[""] * bool(form.words)}
    old -= {*agenda.given, *work.intent.required_slots}
    if not (old and agenda.is_asked_for and agenda.given and work.task.searched):
        return False
    for slot in old:
        form.drop(slot)
    form.words = () if "" in old else form.words
    return True


def _relaxation(work: Work, call: ApiCall) -> Steps[list[Act]]:
    """The constraint whose loss would find something. Those that the turn did not speak of go first."""
    loose = [slot for slot in results.constrained(call) if slot not in work.intent.required_slots]
    loose = [slot for slot in loose if not (slot and work.profile.schema.slot[slot].trusted)]
    for slot in sorted(loose, key=work.agenda.given.__contains__)[:MAX_PROBES]:
        result: ApiResult = yield Peek(results.without(call, slot))
        if result.rows:
            return [Act(ActKind.RELAX, slot, (str(result.total),))]
    return []


def _browse(work: Work) -> Steps[list[Act]]:
    task, agenda = work.task, work.agenda
    if not task.row:
        return [Act(ActKind.NO_MORE_RESULTS if agenda.move else ActKind.NO_ANSWER)]
    if summary := (yield from questions.about_all(work)):
        return summary
    before = task.row
    if refusal := (yield from choosing.move(work, task)):
        return refusal
    has_moved, is_chosen = task.row != before, isinstance(agenda.move, Select) and not agenda.asks
    if agenda.asks and not has_moved and (answers := (yield from questions.about_result(work))):
        return answers
    if is_chosen and (invitation := _invitation(work)):
        return ((yield from choosing.show(work, is_new=False)) if has_moved else []) + invitation
    if is_chosen and not has_moved:
        return [Act(ActKind.REQ_MORE)]
    return (yield from choosing.show(work, is_new=False))


def _booking_waits(work: Work) -> bool:
    return any(task.is_waiting and task is not work.task for task in work.state.of(work.task.service))


def _invitation(work: Work) -> list[Act]:
    sequel = work.profile.sequel(work.intent)
    return [Act(ActKind.OFFER_INTENT, values=(sequel.name,))] if sequel else []
