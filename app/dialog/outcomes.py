"""What became of the transactions that were sent. The ledger is the judge, and the user is told whatever is news."""

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall, ApiResult, Sent
from app.dialog.state import REFERENCE, DialogState, Exchange, Form, Phase, Task
from app.dialog.world import World

_PHASES = {"ok": Phase.DONE, "unknown": Phase.SENT}
_TOLD_AS = {"ok": ActKind.WENT_THROUGH, "unknown": ActKind.NOTIFY_UNKNOWN}


def settle(state: DialogState, task: Task, call: ApiCall, result: ApiResult) -> None:
    task.found, task.phase = Exchange(call=call, result=result), _PHASES.get(result.status, Phase.DECLINED)
    if not task.has_run:
        return
    task.earlier, task.reference = [], result.reference or task.reference
    if task.action != "cancel":
        task.form.values |= {slot: value for slot, value in call.arguments.items() if slot != REFERENCE}
    for other in list(state.of(task.service)):
        if other.searched:
            # A search passes its values to one transaction.
            other.phase = Phase.DONE
        elif other is not task and task.action and other.reference == task.reference:
            state.end(other)


def reconcile(state: DialogState, world: World, consent: ApiCall | None) -> list[Act]:
    """Takes in what the ledger knows and the conversation does not: a turn that was lost, or a later settlement."""
    news = []
    for sent in world.sent:
        task = _holder(state, sent)
        if sent.lost and sent.call != consent:
            task = task or _sender(state, world, sent)
        elif not (task and task.phase is Phase.SENT and sent.result.status != "unknown"):
            continue
        if task:
            settle(state, task, task.found.call if task.found else sent.call, sent.result)
        news += told(world, sent.call, sent.result)
    return news


def told(world: World, call: ApiCall, result: ApiResult) -> list[Act]:
    outcome = Act(_TOLD_AS.get(result.status, ActKind.DID_NOT_GO_THROUGH))
    if outcome.kind is not ActKind.NOTIFY_UNKNOWN:
        outcome = Act(outcome.kind, values=(world.title(call.service, call.intent),))
    return [outcome, *reason(result)]


def reason(result: ApiResult) -> list[Act]:
    return [Act(ActKind.REASON, values=(result.message,))] if result.message else []


def is_unsettled(world: World, call: ApiCall) -> bool:
    """Whether this call could repeat one whose outcome is not known."""
    open_calls = [sent for sent in world.sent if sent.result.status == "unknown"]
    same_job = (sent for sent in open_calls if (sent.call.service, sent.call.intent) == (call.service, call.intent))
    return any(not sent.elsewhere or sent.call.parameters == call.parameters for sent in same_job)


def _holder(state: DialogState, sent: Sent) -> Task | None:
    return next((task for task in state.tasks if task.found and task.found.result.key == sent.key), None)


def _sender(state: DialogState, world: World, sent: Sent) -> Task | None:
    """The task that was read back when the turn was lost."""
    call, task, profile = sent.call, state.task, world.profile(sent.call.service)
    if task and (task.service, task.job) == (call.service, call.intent) and not task.has_run:
        task.found = None
        return task
    if profile is None or call.intent not in profile.schema.intent:
        return None
    task = state.start(call.service, call.intent)
    task.form = Form.of(call)
    return task
