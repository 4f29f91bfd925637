"""Takes a turn's commands into the state."""

from collections.abc import Sequence

from app.dialog import filling, starting, talk
from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Agenda, Work
from app.dialog.commands import (
    Amend,
    Answer,
    Ask,
    Clarify,
    Clear,
    Command,
    Compare,
    Consent,
    Miss,
    Next,
    Refine,
    Reject,
    Select,
    Set,
    Start,
    Talk,
    Unavailable,
)
from app.dialog.outcomes import reconcile
from app.dialog.state import DialogState, Phase
from app.dialog.world import World

MAX_UNDO = 5


def apply(before: DialogState, commands: Sequence[Command], world: World) -> tuple[DialogState, Agenda]:
    state, agenda = before.model_copy(deep=True), Agenda()
    agenda.consent = next((command.call for command in commands if isinstance(command, Consent)), None)
    agenda.notices += reconcile(state, world, agenda.consent)
    first, own, state.transcript.undecided = None, agenda, ()
    for command in commands:
        if isinstance(command, Start) and command.queued:
            first, own = first or state.task, Agenda(notices=agenda.notices)
        _apply(command, state, own, world)
        if own is not agenda:
            # A value that a waiting task cannot use is mentioned now, and asked for when its turn comes.
            agenda.notices += [act for act in own.problems if act.kind is not ActKind.CLARIFY_VALUE]
            own.problems = []
    if first:
        # The stack is read from the top, so the last request goes deepest.
        for task in [*reversed(state.tasks[state.tasks.index(first) + 1 :]), first]:
            state.enter(task)
    _remember_changes(before, state)
    if _is_idle(before, state, agenda):
        talk.miss((), state, agenda, world)
    # Consent is to the last reply alone, so only a reply that reads back again arms it again.
    agenda.consent, state.read_back = agenda.consent if agenda.consent == before.read_back else None, None
    return state, agenda


def _apply(command: Command, state: DialogState, agenda: Agenda, world: World) -> None:
    match command:
        case Start():
            starting.start(command, state, agenda, world)
        case Amend():
            starting.amend(command, state, agenda)
        case Talk(move):
            talk.respond(move, state, agenda, world)
        case Answer(questions, answer):
            agenda.notices.append(Act(ActKind.ANSWER, values=(answer,)) if answer else _which(questions))
            agenda.then = agenda.then if answer else "rest"
        case Clarify(jobs, intents):
            state.transcript.undecided = intents
            agenda.notices.append(Act(ActKind.CLARIFY_INTENT, values=jobs))
            agenda.then, state.has_floor = "rest", False
        case Unavailable(job, slot):
            agenda.notices.append(Act(ActKind.UNAVAILABLE, slot, (job,) if job else ()))
            agenda.otherwise = [Act(ActKind.REQ_MORE) if job or slot else world.capabilities()]
        case Miss(nearest):
            talk.miss(nearest, state, agenda, world)
        case _ if state.task:
            _apply_to_task(command, Work.on(state.task, state, world, agenda))


def _apply_to_task(command: Command, work: Work) -> None:
    agenda = work.agenda
    agenda.then = "work"
    match command:
        case Set() | Clear() | Refine() | Reject():
            if open_work := starting.open_for(command, work):
                filling.fill(command, open_work)
        case Select() | Next():
            agenda.move = command
            work.task.taken |= set(command.slots) if isinstance(command, Select) and work.task.searched else set()
        case Ask() | Compare():
            agenda.asks.append(command)


def _which(questions: tuple[str, ...]) -> Act:
    return Act(ActKind.CLARIFY_QUESTION, values=questions)


def _is_idle(before: DialogState, state: DialogState, agenda: Agenda) -> bool:
    """Whether a message that seemed to be for the waiting task has left it just as it was."""
    has_more = (
        agenda.notices
        or agenda.problems
        or agenda.asks
        or agenda.move
        or agenda.order
        or agenda.consent
        or agenda.needs_yes
    )
    is_same = before.task and before.task.is_waiting and before.task == state.task and not agenda.is_asked_for
    return bool(is_same and agenda.then == "work" and not (has_more or agenda.given & state.tasks[-1].slots.keys()))


def _remember_changes(before: DialogState, state: DialogState) -> None:
    old = {task.id: task for task in before.tasks}
    for task in state.tasks:
        was = old.get(task.id)
        if was and was.form != task.form and len(was.earlier) <= len(task.earlier) and task.phase is not Phase.DONE:
            task.earlier = [*task.earlier[:1], *[*task.earlier[1:], was.form][-MAX_UNDO:]]
