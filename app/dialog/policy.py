"""Decides what a turn is: a step in a task, or talk about the conversation itself."""

from dataclasses import replace

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall
from app.dialog.clarifying import which_job
from app.dialog.consent import Verdict, objection, says_yes
from app.dialog.context import carried_values
from app.dialog.floor import META_ACTS, Floor
from app.dialog.intents import ASKING, intent_meant
from app.dialog.references import with_references
from app.dialog.routing import Heard, Route
from app.dialog.searching import adopt, choose_result, search, take_in_passing
from app.dialog.state import Frame
from app.dialog.task import Steps, Task
from app.dialog.transacting import transact
from app.language.values import ordinal, refinements
from app.language.values.words import identifier_words
from models.types import Reading, Source, UserAct

MISSES_BEFORE_HANDOFF = 3
_MISSES = frozenset({ActKind.NOT_UNDERSTOOD, ActKind.OUT_OF_SCOPE, ActKind.INVALID_VALUE})


def decide(floor: Floor, route: Route, task_ended: bool) -> Steps:
    """`task_ended` says that the task under way was disabled since the last turn."""
    state = floor.state
    # Consent is to the last reply alone, so only a reply that reads back again arms it again.
    read_back, state.read_back = state.read_back, None
    may_ask_which, state.undecided = state.undecided is None, None
    if task_ended and not (route.chosen and route.chosen.reading.has(UserAct.INFORM_INTENT)):
        acts = [Act(ActKind.UNAVAILABLE), floor.capabilities()]
    else:
        acts = yield from _respond(floor, route, read_back, may_ask_which)
    state.misses = state.misses + 1 if any(act.kind in _MISSES for act in acts) else 0
    state.say(floor.speaker, acts)
    return acts


def _respond(floor: Floor, route: Route, read_back: ApiCall | None, may_ask_which: bool) -> Steps:
    state, text, fallback = floor.state, floor.message.text, route.fallback
    if fallback is None:
        return [floor.capabilities()]
    heard = _addressee(floor, route.chosen, fallback)
    reading = (heard or fallback).reading
    if fallback.live.name == state.service and (
        heard is None or heard.live is not fallback.live or reading.has(UserAct.GOODBYE, UserAct.THANK_YOU)
    ):
        take_in_passing(state.frames[fallback.live.name], fallback.reading)
    is_step = heard is not None and _is_step(floor, heard)
    if (not is_step or reading.has(UserAct.HANDOFF)) and not _answers(read_back, text, reading):
        is_engaged = state.last(ActKind.REQUEST, ActKind.CONFIRM) or reading.has(UserAct.SELECT)
        is_courtesy = not is_engaged or reading.has(UserAct.GOODBYE)
        if acts := floor.converse(reading) or (floor.courtesy(reading) if is_courtesy else []):
            return acts
    if read_back and (heard is None or heard.live.name != read_back.service):
        if not is_step:
            heard = replace(fallback, reading=replace(fallback.reading, updates=(), intents={None: 1.0}))
        elif objection(text, fallback.reading) != Verdict.UNCLEAR:
            # "No, forget that. Find me a hotel" must not come back later as unfinished business.
            state.frames[read_back.service].settled, state.frames[read_back.service].waiting = True, False
    if heard is None or (not is_step and heard.live.name != state.service):
        return floor.unclaimed(reading)
    if may_ask_which and (question := which_job(state, text, heard, route.rival)):
        floor.speaker = None
        return question
    return (yield from _work_on(floor, heard, read_back, is_step))


def _addressee(floor: Floor, heard: Heard | None, fallback: Heard) -> Heard | None:
    state = floor.state
    # A value that no other service wants is for the one that has the floor.
    if heard is None and fallback.live.name == state.service and fallback.reading.has(UserAct.INFORM):
        heard = fallback
    if heard is None:
        return None
    frame = state.frames.get(heard.live.name) or Frame()
    carried = carried_values(state, heard.live.name, floor.lookup)
    return replace(heard, reading=with_references(heard.live, frame, heard.reading, floor.message.text, carried))


def _answers(read_back: ApiCall | None, text: str, reading: Reading) -> bool:
    """Whether the words are a yes or a no to the read-back, whatever else the model heard in them."""
    if read_back is None:
        return False
    if says_yes(text, frozenset(identifier_words(read_back.intent))):
        return True
    ends_it = reading.has(UserAct.CANCEL, UserAct.RESTART, UserAct.HANDOFF)
    return not ends_it and objection(text, reading) != Verdict.UNCLEAR


def _work_on(floor: Floor, heard: Heard, read_back: ApiCall | None, is_step: bool) -> Steps:
    state, floor.speaker = floor.state, heard.live.name
    task = Task(state, heard.live, intent_meant(floor.state, heard, floor.message.text), heard.reading, floor.message)
    task.absorb()
    results_before = task.frame.search
    acts = yield from choose_result(task)
    adopt(task)
    if task.intent.is_transactional:
        has_called = task.frame.search is not results_before or bool(acts)
        acts += yield from transact(task, None if has_called else read_back)
    elif not acts:
        acts = yield from search(task)
    if acts and acts[-1].kind == ActKind.REQ_MORE:
        return acts[:-1] + (floor.resume() or acts[-1:])
    if not is_step and len(acts) == 1 and acts[0] in state.last(ActKind.REQUEST):
        return floor.unclaimed(heard.reading)
    return acts or floor.unclaimed(heard.reading)


def _is_step(floor: Floor, heard: Heard) -> bool:
    """Whether the turn gives a task something to work with."""
    reading, message, intent = heard.reading, floor.message, intent_meant(floor.state, heard, floor.message.text)
    frame = floor.state.frames.get(heard.live.name) or Frame()
    if reading.has(*ASKING):
        return True
    if reading.has(UserAct.CANCEL, UserAct.RESTART):
        return False
    gives = any(update.source not in (Source.SYSTEM, Source.CARRIED) for update in reading.updates)
    turns = intent.name != frame.intent and not reading.has(*META_ACTS, UserAct.THANK_YOU, UserAct.GOODBYE)
    if gives or turns or reading.requested or reading.has(UserAct.REQUEST_ALTS, UserAct.INFORM):
        return True
    if frame.search is None or intent.is_transactional:
        return False
    refined = refinements(heard.live, intent.name, message.text, message.now)
    return bool(refined.bounds or refined.order) or ordinal(message.text) is not None
