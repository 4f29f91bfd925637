"""Moves the conversation on: the next question, the read-back, or the call."""

from dataclasses import dataclass, field

from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Agenda, Work
from app.dialog.searching import search
from app.dialog.state import DialogState, Phase, Task
from app.dialog.transacting import transact
from app.dialog.world import Steps, World

MISSES_BEFORE_HANDOFF = 3
_MISSES = frozenset({ActKind.NOT_UNDERSTOOD, ActKind.OUT_OF_SCOPE, ActKind.INVALID_VALUE, ActKind.REQUIRED})


@dataclass
class Passage:
    """The part of a reply that is spoken for one task."""

    task: Task | None
    acts: list[Act] = field(default_factory=list)


def advance(state: DialogState, agenda: Agenda, world: World) -> Steps[list[Passage]]:
    """It changes `state`, which `apply` has made for it."""
    reply = [Passage(state.task, list(agenda.notices))]
    task, acts = state.task, list[Act]()
    if task and (agenda.then == "work" or (agenda.then == "follow" and task.is_waiting)):
        acts = yield from _work(Work.on(task, state, world, agenda))
        reply.append(Passage(state.task, acts))
    is_free = not (state.task and state.task.is_waiting) and agenda.then != "rest"
    has_ended = bool(agenda.consent and task and task.phase is Phase.DONE)
    if (
        task
        and task.searched
        and agenda.is_asked_for
        and agenda.asks
        and not task.offered & {act.slot for act in acts if act.kind is ActKind.OFFER}
    ):
        # A question that broke into a transaction has had its answer.
        has_ended = any(other.is_waiting and not other.searched for other in state.of(task.service))
    if is_free and (has_ended or acts in ([], [Act(ActKind.REQ_MORE)])) and (waiting := state.waiting()):
        reply[-1].acts = [act for act in reply[-1].acts if act.kind is not ActKind.REQ_MORE]
        reply.append((yield from _resume(waiting, state, world, may_call=not agenda.consent)))
    elif not acts and agenda.then != "rest":
        reply[-1].acts += agenda.otherwise or [Act(ActKind.NOT_UNDERSTOOD)] * (not agenda.notices)
    if agenda.is_asked_for and (queued := [task for task in reversed(state.tasks) if task.queued]):
        # A reply that asks something ends with its question.
        reply[0 if state.task and state.task.is_waiting else -1].acts.append(
            Act(ActKind.QUEUED, values=tuple(world.title(t.service, t.intent) for t in queued))
        )
    return _said(state, [passage for passage in reply if passage.acts])


def _work(work: Work) -> Steps[list[Act]]:
    return transact(work) if work.intent.is_transactional else search(work)


def _resume(task: Task, state: DialogState, world: World, may_call: bool) -> Steps[Passage]:
    work = Work.on(task, state, world, Agenda())
    if not (may_call or work.intent.is_transactional or work.missing()):
        # The turn's one call was a transaction, which the reply has to show.
        return Passage(state.task, [Act(ActKind.NEXT_UP, values=(world.title(task.service, task.intent),))])
    resumed = Act(ActKind.RESUMED, detail="next" if task.queued else "")
    state.enter(task).queued = False
    return Passage(task, [resumed, *(yield from _work(work))])


def _said(state: DialogState, reply: list[Passage]) -> list[Passage]:
    state.misses = state.misses + 1 if any(act.kind in _MISSES for part in reply for act in part.acts) else 0
    if state.misses == MISSES_BEFORE_HANDOFF and state.task and state.task.is_waiting:
        reply.insert(1 if len(reply) > 1 else 0, Passage(state.task, [Act(ActKind.STUCK)]))
    if len(reply) > 1 and reply[0].task is reply[1].task:
        reply[:2] = [Passage(reply[0].task, reply[0].acts + reply[1].acts)]
    state.last_acts = tuple(act for part in reply if part.task in (None, state.task) for act in part.acts)
    for part in reply:
        if part.task:
            part.task.last_acts = state.last_acts if part.task is state.task else tuple(part.acts)
    return reply
