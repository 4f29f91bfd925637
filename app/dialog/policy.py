"""Decides what a turn is: a step in a task, or talk about the conversation itself."""

from dataclasses import replace

from app.dialog.calls import ApiCall
from app.dialog.clarifying import which_job
from app.dialog.consent import Verdict, objection, says_yes
from app.dialog.context import carried_values
from app.dialog.floor import META_ACTS, Floor
from app.dialog.intents import ASKING, intent_meant
from app.dialog.references import with_references
from app.dialog.routing import Heard, Route
from app.dialog.searching import adopt, choose_result, search
from app.dialog.state import Frame
from app.dialog.task import Steps, Task
from app.dialog.transacting import transact
from app.dialog.values import ordinal, refinements
from app.dialog.values.words import identifier_words
from models.types import Act, ActKind, Source, UserAct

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
    heard, state = route.chosen, floor.state
    if route.fallback is None:
        return [floor.capabilities()]
    if heard is None and route.fallback.live.name == state.service and route.fallback.reading.has(UserAct.INFORM):
        heard = route.fallback  # A value that no other service wants is for the one that has the floor.
    if heard is not None:
        frame, carried = (
            state.frames.get(heard.live.name) or Frame(),
            carried_values(state, heard.live.name, floor.lookup),
        )
        heard = replace(heard, reading=with_references(heard.live, frame, heard.reading, floor.message.text, carried))
    reading = (heard or route.fallback).reading
    is_step = heard is not None and _is_step(floor, heard)
    may_consent = read_back and says_yes(floor.message.text, frozenset(identifier_words(read_back.intent)))
    puts_off = (
        read_back
        and not reading.has(UserAct.CANCEL, UserAct.RESTART, UserAct.HANDOFF)
        and objection(floor.message.text, reading) != Verdict.UNCLEAR
    )
    if (not is_step or reading.has(UserAct.HANDOFF)) and not may_consent and not puts_off:
        is_engaged = state.last(ActKind.REQUEST, ActKind.CONFIRM) or reading.has(UserAct.SELECT)
        is_courtesy = not is_engaged or reading.has(UserAct.GOODBYE)
        if acts := floor.converse(reading) or (floor.courtesy(reading) if is_courtesy else []):
            return acts
    if read_back and (heard is None or (not is_step and heard.live.name != read_back.service)):
        # Whatever it was, it was said in answer to a read-back, and may be a refusal.
        heard = replace(route.fallback, reading=replace(route.fallback.reading, updates=(), intents={None: 1.0}))
    if heard is None or (not is_step and heard.live.name != state.service):
        return floor.unclaimed(reading)
    if may_ask_which and (question := which_job(state, floor.message.text, heard, route.rival)):
        floor.speaker = None
        return question
    return (yield from _work_on(floor, heard, read_back, is_step))


def _work_on(floor: Floor, heard: Heard, read_back: ApiCall | None, is_step: bool) -> Steps:
    state, floor.speaker = floor.state, heard.live.name
    task = Task(state, heard.live, intent_meant(floor.state, heard), heard.reading, floor.message)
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
    reading, message, intent = heard.reading, floor.message, intent_meant(floor.state, heard)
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
