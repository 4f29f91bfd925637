"""Puts a gold system turn in the place of the assistant's own. It reads no annotation of a user turn."""

from collections.abc import Mapping

from app.dialog.acts import ActKind
from app.dialog.agenda import Agenda, Work
from app.dialog.calls import ApiCall, ApiResult
from app.dialog.commands import Start
from app.dialog.outcomes import settle
from app.dialog.starting import start
from app.dialog.state import MAX_HISTORY, DialogState, Exchange, Form, Phase, Task
from app.dialog.world import World
from app.importing.sgd import Frame, Reworded, Utterance
from app.language.values import LiveService
from cache_store.schema import DONTCARE, Intent
from training.evaluation.corpus import NOW
from training.gold import system_acts


def force(before: DialogState, after: DialogState, text: str, system: Utterance, live: LiveService) -> DialogState:
    """`after` is the state that the assistant's own turn left. Only what it understood of `text` is kept."""
    state, gold, schema = _unsaid(before, after, live.name), system["frames"][0], live.schema
    acts = system_acts(gold, Reworded(schema, {n: n for n in schema.slot}, {n: n for n in schema.intent}), True)
    offered, confirmed = (
        {act.slot: act.values[0] for act in acts if act.kind == kind and act.values}
        for kind in (ActKind.OFFER, ActKind.CONFIRM)
    )
    has_failed = any(act.kind == ActKind.NOTIFY_FAILURE for act in acts)
    asked = {act.slot for act in acts if act.kind == ActKind.REQUEST}
    if latest := next(state.of(live.name), None):
        state.enter(latest)
    if "service_call" in gold:
        _record_call(_work(state, live, gold["service_call"]["method"]), gold, has_failed)
    if confirmed or (offered and has_failed):
        _read_back(state, live, confirmed or offered)
    elif offered and (search := next((task for task in state.of(live.name) if task.searched), None)):
        _offer(state.enter(search), offered, is_first="service_call" in gold)
    elif asked:
        _work(state, live, _likeliest(state, live, asked, schema.intents)).task.phase = Phase.COLLECTING
    state.has_floor, state.last_acts = any(state.of(live.name)), tuple(acts)
    if state.task:
        state.task.last_acts = state.last_acts
    state.transcript.history = (*before.transcript.history, text, system["utterance"])[-MAX_HISTORY:]
    return state


def _unsaid(before: DialogState, after: DialogState, service: str) -> DialogState:
    state, old = after.model_copy(deep=True), {task.id: task for task in before.model_copy(deep=True).tasks}
    state.read_back, state.misses, state.transcript.undecided = None, 0, ()
    # With its call forgotten, a search that began in the wrong service would come back as unfinished business.
    state.tasks = [task for task in state.tasks if task.id in old or task.service == service or not task.searched]
    for task in state.tasks:
        was = old.get(task.id) or Task(id=task.id, service=task.service, intent=task.intent)
        task.searched, task.found, task.last_acts, task.offered = was.searched, was.found, was.last_acts, was.offered
        task.phase = Phase.COLLECTING if was.phase is Phase.CONFIRMING else was.phase
        task.listed = None
    return state


def _work(state: DialogState, live: LiveService, intent: str) -> Work:
    world, agenda = World({live.name: live.profile}.get, NOW), Agenda()
    state.has_floor = any(state.of(live.name))
    start(Start(live.name, intent), state, agenda, world)
    return Work.on(state.tasks[-1], state, world, agenda)


def _likeliest(state: DialogState, live: LiveService, slots: set[str], intents: tuple[Intent, ...]) -> str:
    own = next((task.intent for task in state.of(live.name)), None)
    return max(intents, key=lambda intent: (len(slots.intersection(intent.parameters)), intent.name == own)).name


def _record_call(work: Work, gold: Frame, has_failed: bool) -> None:
    task, parameters = work.task, gold["service_call"]["parameters"]
    kept = {slot: v for slot, v in task.form.values.items() if slot not in work.intent.parameters or v == DONTCARE}
    task.form = Form(values={**{s: v for s, v in kept.items() if not work.can_filter(s)}, **parameters})
    call = ApiCall(service=task.service, intent=task.intent, parameters=parameters)
    rows = tuple(gold.get("service_results", [])[:1])
    task.order, task.asked, task.reopened, task.taken = None, (), {}, set()
    if work.intent.is_transactional:
        settle(work.state, task, call, ApiResult(status="failed" if has_failed else "ok", total=len(rows), rows=rows))
    else:
        result = ApiResult(status="ok" if rows else "empty", total=len(rows), rows=rows)
        task.searched, task.found, task.phase = work.call, Exchange(call=call, result=result), Phase.BROWSING


def _offer(search: Task, offered: dict[str, str], is_first: bool) -> None:
    """Of any result but the first, only what was said aloud is known."""
    assert search.found is not None
    row = (search.row if is_first else {}) | offered
    search.found = Exchange(call=search.found.call, result=ApiResult(status="ok", total=1, rows=(row,)))
    search.offered, search.taken, search.phase = set(offered), set(), Phase.BROWSING


def _read_back(state: DialogState, live: LiveService, values: Mapping[str, str]) -> None:
    if transactions := tuple(intent for intent in live.schema.intents if intent.is_transactional):
        work = _work(state, live, _likeliest(state, live, set(values), transactions))
        work.task.form.values |= {slot: value for slot, value in values.items() if slot in work.intent.parameters}
        work.task.phase, work.task.reopened, state.read_back = Phase.CONFIRMING, {}, work.call
