"""Which task a request is for, and which values it begins with."""

from dataclasses import replace

from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Agenda, Work
from app.dialog.commands import Amend, Command, Set, Start
from app.dialog.state import REFERENCE, DialogState, Form, Phase, Task
from app.dialog.world import Profile, World
from cache_store.schema import SlotType


def start(command: Start, state: DialogState, agenda: Agenda, world: World) -> None:
    left = state.task
    # A search that was made for a change leads back to that change, and not to a new booking.
    jobs = [command.intent, *[f"{command.intent}.change"] * bool(left and left.searched)]
    same = (task for task in reversed(state.tasks) if task.service == command.service and task.job in jobs)
    task = None if command.queued else next((task for task in same if not task.has_run), None)
    work = Work.on(state.enter(task) if task else state.start(command.service, command.intent), state, world, agenda)
    agenda.then, agenda.is_asked_for, agenda.move = "work", True, None
    if work.task.phase is Phase.DECLINED:
        work.task.phase = Phase.COLLECTING
    if task is None or (left and left.searched and left is not task):
        _inherit(work, command, is_new=task is None)
    work.task.queued = command.queued
    if (
        left
        and left is not work.task
        and not command.queued
        and _is_replaced(Work.on(left, state, world, agenda), work)
    ):
        state.end(left)


def _inherit(work: Work, command: Start, is_new: bool) -> None:
    """A finished transaction's values die with it, except those that identify the user."""
    task, profile, takes = work.task, work.profile, work.intent.parameters
    earlier = [other for other in work.state.of(task.service) if other is not task]
    model = next((one for one in earlier if command.again and one.has_run and not one.searched), None)
    if model and model.job == task.job:
        task.form = model.form.model_copy(deep=True)
    for other in earlier if is_new else earlier[:1]:
        if other is model or not (other.has_run or command.queued):
            passed = set(other.slots) - (set() if work.intent.is_transactional else _in_question(other, profile))
        elif other.searched and not work.intent.is_transactional:
            passed = set(work.intent.required_slots)
        else:
            passed = set(profile.identifying)
        for name in passed & other.slots.keys() & set(takes) - (set(task.form.values) if is_new else set()):
            value = other.slots[name]
            if isinstance(value, tuple) and work.intent.is_transactional and not profile.schema.slot[name].multiple:
                continue
            if name in work.intent.item_slots and name not in profile.identifying:
                continue  # A line takes them from the result, once it is known which line that is.
            task.form.values[name] = value
            task.reopened.pop(name, None)
            task.adopted |= {name} - other.form.values.keys()


def _in_question(task: Task, profile: Profile) -> set[str]:
    """The values that a search made on a transaction's behalf is meant to replace."""
    booked = task.earlier[0].values if task.action and task.earlier else {}
    moments = {name for name in booked if profile.types.get(name) in (SlotType.DATE, SlotType.TIME)}
    taken = {act.slot for act in task.last_acts if act.kind is ActKind.NEAREST}
    return {*taken, *task.implied, *(name for name in moments if booked[name] == task.form.values.get(name))}


def _is_replaced(left: Work, work: Work) -> bool:
    """A user who turns to another job of the same kind in the same service has corrected the first."""
    is_alike = left.intent.is_transactional == work.intent.is_transactional and left.task.service == work.task.service
    return is_alike and not left.task.has_run and left.task.phase is not Phase.BROWSING


def amend(command: Amend, state: DialogState, agenda: Agenda) -> None:
    left = state.task
    # The service's own intent for this has been asking for the reference.
    is_alias = left and left.is_waiting and left.service == command.service and left.intent != command.intent
    if left and not left.has_run and (left.action or is_alias):
        state.end(left)
    task = state.start(command.service, command.intent)
    task.action, agenda.then, agenda.is_asked_for = command.action, "work", True
    if command.booking:
        task.reference, task.follows = command.reference, True
        task.form = Form.of(command.booking)
        task.earlier = [task.form.model_copy(deep=True)]
    elif command.action == "look_up":
        task.reference, task.follows = command.reference, bool(command.choices)
    elif command.reference:
        agenda.problems.append(Act(ActKind.NO_BOOKING, REFERENCE))
    elif command.choices:
        agenda.problems.append(Act(ActKind.CLARIFY_VALUE, REFERENCE, command.choices))


def open_for(command: Command, work: Work) -> Work | None:
    """The task that takes a change of values. What has run is never edited: a change to it is a task of its own."""
    task, state, agenda = work.task, work.state, work.agenda
    if task.has_run and type(command) is Set and (command.recalled or task.slots.get(command.slot) == command.value):
        return None
    if task.phase is Phase.SENT:
        agenda.notices += [] if Act(ActKind.NOTIFY_UNKNOWN) in agenda.notices else [Act(ActKind.NOTIFY_UNKNOWN)]
        return None
    if task.phase is not Phase.DONE or task.found is None:
        return work
    if task.reference and task.action != "cancel":
        amend(Amend(task.service, task.intent, "change", task.reference, task.booking), state, agenda)
    else:
        another = state.start(task.service, task.intent)
        another.form, another.follows = task.form.model_copy(deep=True), task.action is None
        agenda.notices += [Act(ActKind.WOULD_BE_ANOTHER)] * another.follows
    return replace(work, task=state.tasks[-1])
