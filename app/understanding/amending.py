"""Requests about a booking that has been made: to look it up, change it or cancel it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from app.dialog.calls import ApiCall
from app.dialog.commands import Action, Amend, Command, Move, Set, Start, Talk, Unavailable
from app.dialog.state import Form, Phase, Task
from app.language.phrases import Cue
from app.language.references import find_references
from app.language.values import LiveService, display
from app.language.values.traits import makes_something
from app.language.values.words import FUNCTION_WORDS, words
from app.understanding.requests import commands_for
from app.understanding.scene import Match, Scene
from cache_store.schema import SlotType
from models.types import UserAct

_ACTIONS: dict[Action, tuple[Cue, UserAct]] = {
    "cancel": (Cue.CANCEL_BOOKING, UserAct.CANCEL_BOOKING),
    "change": (Cue.CHANGE_BOOKING, UserAct.CHANGE_BOOKING),
    "look_up": (Cue.LOOK_UP_BOOKING, UserAct.LOOK_UP_BOOKING),
}


def commands(scene: Scene, heard: Match | None, chosen: Match | None) -> list[Command]:
    """`chosen` is the job that routing took the message for, and `heard` any reading that tells its acts."""
    task, references = scene.state.task, find_references(scene.said.text)
    asked = task if task and task.action and task.is_waiting and not task.reference else None
    alias = chosen.live.booking_aliases.get(chosen.intent.name, "") if chosen else ""
    action = _action(scene, heard) or cast(Action, alias.rpartition(".")[2]) or (asked and asked.action)
    if references:
        action = action or (task.action if task and task.is_waiting else None) or "look_up"
    elif task and task.is_waiting and (task.action == action or not (task.action or task.follows)) and not asked:
        # "Cancel my booking", in the middle of making one, is about that one.
        return [Talk(Move.CANCEL, source="rule")] if action == "cancel" and not task.action and not alias else []
    if not action or (chosen and not (alias or references or makes_something(chosen.intent) or chosen.live.bookings)):
        return []
    if chosen and chosen.intent.backend and not makes_something(chosen.intent):
        return _with_own_intent(scene, chosen, action) if alias else []
    reference, booking, choices = _which(scene, action, references[0].canonical if references else "")
    if asked and not (references or booking or _action(scene, heard)):
        return []
    job = (booking.service, booking.intent) if booking else _likeliest(scene, chosen)
    live = scene.live(job[0]) if job else None
    if not (job and live):
        # With nothing to change, the words must still never make a new booking.
        is_new = (
            chosen and makes_something(chosen.intent) and action != "look_up" and scene.said.has(_ACTIONS[action][0])
        )
        has_run = task is not None and task.has_run
        return [
            Talk(Move.CANCEL, source="rule") if has_run and action == "cancel" else Unavailable(_job(action))
        ] * bool(is_new and not (has_run and action == "change"))
    rest = scene.about(scene.said.without(*((found.start, found.end) for found in references)))
    own = (name for name, meaning in live.booking_aliases.items() if meaning == f"{job[1]}.{action}")
    if remote := next((name for name in own if live.schema.intent[name].backend), None):
        return _with_own_intent(scene, scene.read([(live, remote)])[0], action)
    amend = Amend(*job, action, reference, booking, choices)
    return [amend, *(_changes(rest, live, booking) if action == "change" and booking else ())]


def _job(action: Action) -> str:
    return f"{action.capitalize()} a booking"


def _action(scene: Scene, heard: Match | None) -> Action | None:
    if scene.said.prohibition:
        return None
    cued = (action for action, (cue, _) in _ACTIONS.items() if scene.said.has(cue))
    return next(cued, None) or next((action for action, (_, act) in _ACTIONS.items() if heard and heard.has(act)), None)


def _which(scene: Scene, action: Action, given: str) -> tuple[str, ApiCall | None, tuple[str, ...]]:
    """The reference that is meant and its booking, or else the references to choose among."""
    if given:
        return given, scene.backend.booking(given), ()
    done = (task for task in reversed(scene.state.tasks) if task.reference and task.action != "cancel")
    own: dict[str, ApiCall] = dict(scene.backend.bookings())
    latest = next(done, None)
    if latest and latest.reference not in own and (found := scene.backend.booking(latest.reference)):
        own[latest.reference] = found
    fits = {reference: _fit(scene, booking) for reference, booking in own.items()}
    meant = [reference for reference, fit in fits.items() if fit == max(fits.values())]
    if scene.said.position is not None and scene.state.task and scene.state.task.question:
        meant = meant[scene.said.position :][:1]
    elif latest and latest is scene.state.task and latest.reference in meant and action != "look_up":
        meant = [latest.reference]
    return (meant[0], own[meant[0]], ()) if len(meant) == 1 else ("", None, tuple(meant))


def _fit(scene: Scene, booking: ApiCall) -> int:
    live = scene.live(booking.service)
    types: Mapping[str, SlotType] = live.types if live else {}
    values = (pair for line in (booking.arguments, *booking.items) for pair in line.items())
    told = words(" ".join(display(types.get(slot, SlotType.TEXT), str(value)) for slot, value in values))
    return len({*told, *words(booking.service)}.intersection(scene.said.words) - FUNCTION_WORDS)


def _likeliest(scene: Scene, chosen: Match | None) -> tuple[str, str] | None:
    """The job whose bookings are most likely meant. The reference settles it."""
    task = scene.state.task
    names = [
        *([chosen.live.name] if chosen else []),
        *([task.service] if task else []),
        *(j.service for j in scene.jobs.best),
    ]
    lives = filter(None, map(scene.live, names[:1] if chosen and makes_something(chosen.intent) else names))
    return next(((live.name, intent) for live in lives for intent in live.bookings), None)


def _changes(scene: Scene, live: LiveService, booking: ApiCall) -> list[Command]:
    """The message, read as a change to a task that holds the booking's values."""
    state = scene.state.model_copy(deep=True)
    task = state.start(booking.service, booking.intent)
    task.form, task.action, state.last_acts = Form.of(booking), "change", ()
    within = replace(scene, state=state)
    found = commands_for(within, within.read([(live, booking.intent)])[0], is_request=False)
    # "Move my Friday booking" names it, and changes nothing.
    return [command for command in found if not isinstance(command, Start)]


def _with_own_intent(scene: Scene, match: Match, action: Action) -> list[Command]:
    """The service's own intent takes over, with the reference that the conversation holds."""
    live, found = match.live, commands_for(scene, match, is_request=True)
    keys = [
        name
        for name in match.intent.required_slots
        if live.types[name] is SlotType.CODE and name in live.schema.settable
    ]
    made: Task | None = next((t for t in scene.state.of(live.name) if t.reference and t.phase is Phase.DONE), None)
    return found + [Set(key, made.reference, recalled=True, source="rule") for key in keys[:1] if made]
