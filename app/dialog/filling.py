"""Changes a task's values."""

from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Work
from app.dialog.calls import Item
from app.dialog.commands import Add, Clear, Refine, Reject, Remove, Set
from app.dialog.results import names_a_result
from app.dialog.state import Phase
from cache_store.schema import DONTCARE

MAX_ITEMS = 50
MAX_LISTED = 50


def fill(command: Set | Clear | Refine | Reject, work: Work) -> None:
    task, agenda = work.task, work.agenda
    before = task.form.model_copy(deep=True)
    match command:
        case Reject(problem):
            agenda.problems.append(problem)
        case Clear(slot) if work.intent.is_transactional or slot in work.intent.required_slots:
            task.reopened[slot] = task.form.values.pop(slot, "")
        case Clear(slot):
            task.form.drop(slot)
        case Refine():
            _refine(command, work)
        case Set(item=int(line)):
            _set_in_basket(command, line, work)
        case Set(slot, str(name)) if type(command) is Set and names_a_result(work, slot, name):
            agenda.named[slot] = name
        case Set():
            _set(command, work)
    if task.phase is Phase.DECLINED and (task.form != before or not isinstance(command, Set)):
        task.phase = Phase.COLLECTING


def _refine(command: Refine, work: Work) -> None:
    form, bounded = work.task.form, {bound.slot for bound in command.bounds}
    work.agenda.order = command.order or work.agenda.order
    work.agenda.is_relative |= command.relative
    if work.intent.is_transactional:
        return
    for slot in bounded:
        form.drop(slot)
    form.bounds, form.words = (*form.bounds, *command.bounds), command.words or form.words
    work.agenda.given |= bounded | ({""} if command.words else set())


def _set(command: Set, work: Work) -> None:
    task, slot, form = work.task, command.slot, work.task.form
    if command.recalled and (slot in form.values or slot in work.agenda.given):
        return
    held = _many(form.values.get(slot, ()))
    if isinstance(command, Remove) and not work.profile.schema.slot[slot].multiple:
        _rule_out(command, work)
    elif isinstance(command, Add | Remove):
        _edit_list(command, form.values, held)
    else:
        form.drop(slot)
        form.values[slot] = command.value
        form.units |= {slot: command.unit} if command.unit else {}
        task.reopened.pop(slot, None)
    task.adopted.discard(slot)
    work.agenda.given |= set() if command.recalled else {slot}


def _rule_out(command: Remove, work: Work) -> None:
    form, slot, unwanted = work.task.form, command.slot, _many(command.value)
    held = _many(form.values.get(slot, ()))
    if work.intent.is_transactional:
        if set(held) & set(unwanted):
            work.task.reopened[slot] = form.values.pop(slot)
        return
    _edit_list(command, form.values, held)
    if len(kept := _many(form.values.get(slot, ()))) == 1:
        form.values[slot] = kept[0]
    if not kept:
        form.excluded[slot] = tuple(dict.fromkeys((*form.excluded.get(slot, ()), *unwanted)))[-MAX_LISTED:]


def _edit_list(command: Set, values: Item, held: tuple[str, ...]) -> None:
    said = _many(command.value)
    kept = [value for value in held if value not in said] if isinstance(command, Remove) else [*held, *said]
    values[command.slot] = tuple(dict.fromkeys(kept))[-MAX_LISTED:]
    if not kept:
        del values[command.slot]


def _set_in_basket(command: Set, line: int, work: Work) -> None:
    items = work.task.form.items
    if isinstance(command, Remove) and not command.slot:
        del items[line : line + 1]
        return
    if line >= MAX_ITEMS:
        work.agenda.problems.append(Act(ActKind.INVALID_VALUE, command.slot, _many(command.value), detail="too_many"))
        return
    items += [{} for _ in range(line + 1 - len(items))]
    item = items[line]
    if isinstance(command, Add | Remove) and work.profile.schema.slot[command.slot].multiple:
        _edit_list(command, item, _many(item.get(command.slot, ())))
    elif isinstance(command, Remove):
        items[line] = {slot: value for slot, value in item.items() if (slot, value) != (command.slot, command.value)}
    else:
        item[command.slot] = command.value
    work.task.reopened.pop(command.slot, None)
    work.agenda.given.add(command.slot)


def _many(value: str | tuple[str, ...]) -> tuple[str, ...]:
    return value if isinstance(value, tuple) else () if value == DONTCARE else (value,)
