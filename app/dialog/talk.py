"""Moves that carry no value: yes and no, going back, cancelling, and talk about the conversation itself."""

from app.dialog import outcomes, starting
from app.dialog.acts import Act, ActKind
from app.dialog.agenda import Agenda, Work
from app.dialog.commands import Amend, Move, Select, Start
from app.dialog.state import DialogState, Form, Phase
from app.dialog.world import World
from cache_store.schema import DONTCARE

K = ActKind

_OUTCOMES = (K.NOTIFY_SUCCESS, K.NOTIFY_FAILURE, K.NOTIFY_UNKNOWN, K.WENT_THROUGH, K.INFORM, K.OFFER, K.ANSWER)
_NEWS = (K.WENT_THROUGH, K.DID_NOT_GO_THROUGH, K.NOTIFY_UNKNOWN)


def respond(move: Move, state: DialogState, agenda: Agenda, world: World) -> None:
    work = Work.on(state.task, state, world, agenda) if state.task else None
    agenda.otherwise = [Act(K.REQ_MORE)]
    has_news = any(act.kind in _NEWS for act in agenda.notices)
    match move:
        case Move.AFFIRM | Move.DENY | Move.POSTPONE | Move.ASK_OUTCOME if has_news:
            pass
        case Move.AFFIRM:
            _affirm(work, state, agenda, world)
        case Move.DENY | Move.POSTPONE:
            _decline(work, state, agenda, is_for_now=move is Move.POSTPONE)
        case Move.CANCEL:
            _cancel(work, state, agenda, world)
        case Move.RESUME:
            state.has_floor, agenda.otherwise = state.has_floor and not state.waiting(), [Act(K.NOTHING_PENDING)]
        case Move.REFRAIN:
            agenda.say(K.CANCELLED)
        case Move.UNDO:
            _undo(work, state, agenda, world)
        case Move.SKIP if work and work.task.is_waiting and work.task.question:
            _skip(work, work.task.question)
        case Move.ASK_OUTCOME | Move.RETRY:
            _outcome(state, agenda, world, retry=move is Move.RETRY)
        case Move.RESTART:
            opening = Act(K.RESTARTED if state.last_acts else K.GREET)
            state.tasks, state.has_floor, agenda.otherwise = [], False, [world.capabilities()]
            agenda.notices += [opening, *_unsettled(world)]
        case Move.HANDOFF:
            agenda.say(K.HANDOFF, then="rest")
        case Move.GOODBYE if not any(task.queued for task in state.tasks):
            agenda.say(K.GOODBYE, then="rest")
        case Move.THANK:
            agenda.say(K.WELCOME)
        case Move.HELP:
            agenda.notices, agenda.otherwise = [*agenda.notices, world.capabilities()], []
        case Move.GREET | Move.ASK_IDENTITY:
            agenda.say(K.GREET if move is Move.GREET else K.IDENTITY)
            agenda.otherwise = [world.capabilities()]
        case Move.REPEAT:
            agenda.otherwise = _last_words(work, state) or [world.capabilities()]


def miss(nearest: tuple[str, ...], state: DialogState, agenda: Agenda, world: World) -> None:
    if state.task and state.task.is_waiting:
        agenda.say(K.NOT_UNDERSTOOD)
        agenda.needs_yes = True
        return
    able = Act(K.CAPABILITIES, values=nearest) if nearest else world.capabilities()
    is_empty = not (able.values or able.detail)
    agenda.notices, agenda.then = [*agenda.notices, *[Act(K.OUT_OF_SCOPE)] * (not is_empty), able], "rest"


def _affirm(work: Work | None, state: DialogState, agenda: Agenda, world: World) -> None:
    if work and (offered := state.last(K.OFFER_INTENT)) and offered[0].values[0] in work.profile.schema.intent:
        starting.start(Start(work.task.service, offered[0].values[0]), state, agenda, world)
    elif work and (relaxed := state.last(K.RELAX)):
        work.task.form.drop(relaxed[0].slot)
        work.task.form.words, agenda.then = work.task.form.words if relaxed[0].slot else (), "work"
    elif work and state.last(K.NEAREST):
        agenda.move, agenda.then = Select(0), "work"
    elif state.last(K.NEXT_UP):
        state.has_floor = False
    elif work and work.task.phase is Phase.BROWSING and work.task.row and not state.last(K.REQ_MORE):
        agenda.move, agenda.then = Select(), "work"
    elif work and work.task.phase is Phase.CONFIRMING:
        agenda.needs_yes = True
    elif work and work.task.phase is Phase.SENT:
        agenda.say(K.NOTIFY_UNKNOWN)
    elif state.last(K.REQ_MORE, K.GREET):
        agenda.otherwise = [world.capabilities()]
    elif not state.last(*_OUTCOMES):
        agenda.otherwise = [Act(K.NOTHING_PENDING)]


def _decline(work: Work | None, state: DialogState, agenda: Agenda, is_for_now: bool) -> None:
    task = work and work.task
    if state.last(K.NEXT_UP) and (waiting := state.waiting()):
        state.end(waiting)
        agenda.say(K.CANCELLED)
    elif work and task and task.is_waiting and task.phase is Phase.COLLECTING and not is_for_now:
        _drop(work)
    elif work and task and task.is_waiting:
        task.phase = Phase.DECLINED
        if task.action == "cancel":
            state.end(task)
            agenda.say(K.STANDS)
        else:
            last = K.POSTPONED if is_for_now else K.DECLINED
            agenda.say(*[K.STANDS] * task.follows, *[K.NOTIFY_UNKNOWN] * _is_resend(work), then="rest")
            agenda.say(*[last] * (not _is_resend(work)))
    elif task and task.phase is Phase.SENT and not state.last(K.REQ_MORE):
        agenda.say(K.NOTIFY_UNKNOWN)
    elif state.last(K.REQ_MORE) and not is_for_now:
        agenda.otherwise = [Act(K.GOODBYE)]
    if work and task and _is_resend(work) and not task.is_waiting:
        task.phase = Phase.SENT


def _is_resend(work: Work) -> bool:
    return bool(work.task.found and work.task.found.result.status == "unknown")


def _cancel(work: Work | None, state: DialogState, agenda: Agenda, world: World) -> None:
    if work is None:
        agenda.notices += _unsettled(world)
        agenda.otherwise = agenda.otherwise if agenda.notices else [Act(K.NOTHING_PENDING)]
    elif _is_resend(work):
        work.task.phase = Phase.SENT
        agenda.notices += [] if Act(K.NOTIFY_UNKNOWN) in agenda.notices else [Act(K.NOTIFY_UNKNOWN)]
    elif work.task.phase is not Phase.DONE:
        _drop(work)
    elif work.task.reference and work.task.action != "cancel":
        task = work.task
        starting.amend(Amend(task.service, task.intent, "cancel", task.reference, task.booking), state, agenda)
    else:
        agenda.say(K.CANNOT_UNDO, then="rest")


def _drop(work: Work) -> None:
    work.state.end(work.task)
    stands = work.task.follows or any(
        t.phase is Phase.DONE and not t.searched for t in work.state.of(work.task.service)
    )
    work.agenda.notices += [Act(K.CANCELLED), *[Act(K.STANDS)] * stands, *_unsettled(work.world)]


def _undo(work: Work | None, state: DialogState, agenda: Agenda, world: World) -> None:
    if work and work.task.has_run:
        _cancel(work, state, agenda, world)
    elif work and (work.task.earlier or work.task.form != Form()):
        task = work.task
        task.form, task.reopened = task.earlier.pop() if task.earlier else Form(), {}
        task.phase = Phase.COLLECTING if task.phase is Phase.DECLINED else task.phase
        agenda.say(K.UNDONE, then="work")
    else:
        agenda.say(K.NOTHING_TO_UNDO)


def _skip(work: Work, question: Act) -> None:
    task, slot = work.task, question.slot
    old = task.reopened.pop(slot, "")
    if slot in work.intent.optional_slots and not question.values and question.item is None:
        task.form.values[slot] = DONTCARE
    elif old:
        task.form.values[slot] = old
    else:
        work.agenda.notices.append(Act(K.REQUIRED, slot))


def _outcome(state: DialogState, agenda: Agenda, world: World, retry: bool) -> None:
    task = next((task for task in reversed(state.tasks) if task.found and not task.searched), None)
    if state.task and state.task.is_waiting and state.task is not task and not state.task.follows:
        agenda.notices += _unsettled(world) or [Act(K.NOTHING_SENT)] * (not retry and task is None)
        agenda.notices += outcomes.told(world, task.found.call, task.found.result) if task and task.found else []
    elif retry and state.task and state.task is not task and not state.task.has_run:
        agenda.then, agenda.is_asked_for = "work", True
    elif task is None or task.found is None:
        agenda.notices += _unsettled(world) or [Act(K.NOTHING_SENT)]
    elif retry and task.phase is not Phase.DONE:
        state.enter(task).phase, agenda.then = Phase.COLLECTING, "work"
    else:
        state.enter(task)
        agenda.notices += outcomes.told(world, task.found.call, task.found.result)


def _unsettled(world: World) -> list[Act]:
    calls = (sent.call for sent in world.sent if sent.result.status == "unknown" and not sent.elsewhere)
    return [Act(K.UNSETTLED, values=(job,)) for job in {world.title(c.service, c.intent): None for c in calls}]


def _last_words(work: Work | None, state: DialogState) -> list[Act]:
    """Less whatever has been disabled since."""
    slots, intents = (work.profile.schema.slot, work.profile.schema.intent) if work else ({}, {})
    return [
        act
        for act in state.last_acts
        if (not act.slot or act.slot in slots) and act.kind not in (K.CAPABILITIES, K.CLARIFY_INTENT, K.CONFIRM)
        if act.kind != K.OFFER_INTENT or act.values[0] in intents
    ]
