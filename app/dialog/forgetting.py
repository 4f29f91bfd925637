"""What a conversation lets go of: whatever has left the cache, and secrets that have served their purpose."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from app.dialog.calls import Item
from app.dialog.state import DialogState, Exchange, Form, Phase, Task
from app.dialog.world import Profile, World
from cache_store.schema import DONTCARE

V = TypeVar("V")


def without_withdrawn(before: DialogState, world: World) -> tuple[DialogState, bool]:
    """The state less what the cache no longer has, and whether that ended the task under way."""
    state, has_ended = before.model_copy(deep=True), False
    for task in list(state.tasks):
        profile = world.profile(task.service)
        if profile and task.intent in profile.schema.intent:
            for form in (task.form, *task.earlier):
                _keep_live(form, profile)
            _drop(task, {*task.reopened, *task.implied, *task.taken} - profile.schema.slot.keys())
            task.order = task.order if task.order and task.order.slot in profile.schema.slot else None
            continue
        if task is state.task:
            has_ended = not (task.has_run or task.phase is Phase.DECLINED)
            state.last_acts, state.read_back = (), None
        state.end(task)
    return state, has_ended


def _keep_live(form: Form, profile: Profile) -> None:
    def live(values: Item) -> Item:
        slots = ((profile.schema.slot.get(name), value) for name, value in values.items())
        return {
            slot.name: value
            for slot, value in slots
            if slot
            if not slot.is_categorical
            or {*slot.possible_values, DONTCARE}.issuperset([value] if isinstance(value, str) else value)
        }

    form.values, form.items = live(form.values), [live(item) for item in form.items]
    for slot in {*form.excluded, *(bound.slot for bound in form.bounds)} - profile.schema.slot.keys():
        form.drop(slot)


def forget_secrets(state: DialogState, world: World) -> None:
    """A sensitive value is kept only until its call has an outcome."""
    for task in state.tasks:
        profile = world.profile(task.service)
        if profile and profile.sensitive and task.found and not task.is_waiting and task.phase is not Phase.SENT:
            secret = profile.sensitive
            _drop(task, secret)
            for form in (task.form, *task.earlier):
                form.values, form.items = _less(form.values, secret), [_less(item, secret) for item in form.items]
            found = task.found
            call = found.call.model_copy(update={"parameters": _less(found.call.parameters, secret)})
            result = found.result.model_copy(update={"rows": tuple(_less(row, secret) for row in found.result.rows)})
            task.found = Exchange(call=call, result=result, cursor=found.cursor)
            task.searched = task.searched and task.searched.model_copy(update={"parameters": call.parameters})
            task.last_acts = tuple(replace(act, values=()) if act.slot in secret else act for act in task.last_acts)
            state.last_acts = task.last_acts if task is state.task else state.last_acts


def _drop(task: Task, slots: Collection[str]) -> None:
    task.reopened, task.implied = _less(task.reopened, slots), _less(task.implied, slots)
    task.taken -= set(slots)


def _less(values: dict[str, V], slots: Collection[str]) -> dict[str, V]:
    return {name: value for name, value in values.items() if name not in slots}
