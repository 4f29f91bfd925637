"""Requests about a booking that has been made: to look it up, change it or cancel it."""

from dataclasses import replace
from typing import cast

from app.dialog.calls import ApiCall
from app.dialog.commands import Action, Amend, Clear, Command, Move, Set, Talk, Unavailable
from app.dialog.state import Form, Phase, Task
from app.language.analysis import Analysis
from app.language.phrases import Cue
from app.language.references import find_references
from app.language.values import LiveService, display
from app.language.values.booking_cues import is_reference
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


def identified(scene: Scene) -> list[Command]:
    """The answer to "which booking?"."""
    task, said = scene.state.task, scene.said
    action = _pending(scene, task) if task and task.is_waiting and not task.reference else None
    if not (task and action):
        return []
    references, offered = find_references(said.text), task.question.values if task.question else ()
    given = references[0].canonical if references else ""
    if task.action and not given and (chosen := _meant(scene, {r: scene.backend.booking(r) for r in offered})):
        given = chosen[0] if len(chosen) == 1 else ""
    if task.action and not (given or offered) and said.is_short and any(map(str.isdigit, said.text)):
        given = said.text[slice(*said.core)]
    return _amend(scene, action, (task.service, task.intent), given, is_answer=True) if given else []


def requested(scene: Scene, heard: Match | None, chosen: Match | None) -> list[Command]:
    """`chosen` is the job that routing took the message for, and `heard` any reading that tells its acts."""
    task, references = scene.state.task, find_references(scene.said.text)
    alias = _aliased(chosen.live, chosen.intent.name) if chosen and not chosen.is_for(task) else None
    action = _action(scene, heard) or alias or ("look_up" if references else None)
    is_about_it = task and task.is_waiting and (task.action == action or not (task.action or task.follows))
    if action is None or (task and is_about_it and not references and not alias):
        # "Cancel my booking", in the middle of making one, is about that one.
        is_own = task and action == "cancel" and not _pending(scene, task)
        return [Talk(Move.CANCEL, source="rule")] if is_own else []
    is_misheard = chosen is None or makes_something(chosen.intent) or chosen.live.profile.is_catalogue(chosen.intent)
    if chosen and not (alias or references or (is_misheard and (chosen.live.bookings or action != "look_up"))):
        return []
    if commands := _amend(scene, action, _likeliest(scene, chosen), references[0].canonical if references else ""):
        return commands
    # With no booking to change, the words must still never make a new one.
    if not (chosen and makes_something(chosen.intent) and scene.said.has(_ACTIONS[action][0])):
        return []
    if task and task.has_run:
        return [Talk(Move.CANCEL, source="rule")] if action == "cancel" else []
    return [Unavailable(f"{action.replace('_', ' ').capitalize()} a booking", source="rule")]


def _amend(
    scene: Scene, action: Action, job: tuple[str, str] | None, given: str, is_answer: bool = False
) -> list[Command]:
    own = {given: scene.backend.booking(given)} if given else _own_bookings(scene)
    meant = [given] if given else _meant(scene, own)
    latest = scene.state.task.reference if scene.state.task and action != "look_up" else ""
    meant = [latest] if latest in meant else meant
    booking = own[meant[0]] if len(meant) == 1 else None
    job = (booking.service, booking.intent) if booking else job
    live = scene.live(job[0]) if job else None
    if not (job and live):
        return []
    name = f"{job[1]}.{action}"
    alias = next(
        (live.schema.intent[one] for one, meaning in live.booking_aliases.items() if name in (meaning, one)), None
    )
    if alias and (alias.backend or not meant):
        return [] if is_answer else _with_own_intent(scene, scene.read([(live, alias.name)])[0], meant)
    intent = live.booking_aliases.get(job[1], name).rpartition(".")[0]
    amend = Amend(
        job[0], intent, action, meant[0] if len(meant) == 1 else "", booking, tuple(meant) if meant[1:] else ()
    )
    return [amend, *(_changes(scene, live, booking, is_answer) if action == "change" and booking else ())]


def _aliased(live: LiveService, intent: str) -> Action | None:
    return cast(Action, live.booking_aliases.get(intent, "").rpartition(".")[2]) or None


def _pending(scene: Scene, task: Task) -> Action | None:
    live = scene.live(task.service)
    is_local = live is not None and not live.schema.intent[task.intent].backend
    return task.action or (_aliased(live, task.intent) if live and is_local else None)


def _action(scene: Scene, heard: Match | None) -> Action | None:
    if scene.said.prohibition:
        return None
    cued = (action for action, (cue, _) in _ACTIONS.items() if scene.said.has(cue))
    # The model alone is believed only of something that the user calls their own, or has just booked.
    is_theirs = scene.said.has(Cue.THEIRS) or any(task.reference for task in scene.state.tasks[-1:])
    sensed = (name for name, (_, act) in _ACTIONS.items() if heard and is_theirs and heard.has(act))
    return next(cued, None) or next(sensed, None)


def _own_bookings(scene: Scene) -> dict[str, ApiCall | None]:
    """The user's, and those whose reference they have given."""
    own: dict[str, ApiCall | None] = dict(scene.backend.bookings())
    known = {task.reference for task in scene.state.tasks if task.reference} - own.keys()
    return own | {reference: booking for reference in sorted(known) if (booking := scene.backend.booking(reference))}


def _meant(scene: Scene, bookings: dict[str, ApiCall | None]) -> list[str]:
    """The references of those that the message describes best."""
    position, task = scene.said.position, scene.state.task
    if position is not None and task and task.action and -len(bookings) <= position < len(bookings):
        return [list(bookings)[position]]
    fits = {reference: _fit(scene, booking) for reference, booking in bookings.items() if booking}
    return [reference for reference, fit in fits.items() if fit == max(fits.values())]


def _fit(scene: Scene, booking: ApiCall) -> int:
    live = scene.live(booking.service)
    values = (pair for line in (booking.arguments, *booking.items) for pair in line.items())
    told = (display(live.types.get(slot, SlotType.TEXT), str(value)) for slot, value in values if live)
    return len({*words(" ".join(told)), *words(booking.service)}.intersection(scene.said.words) - FUNCTION_WORDS)


def _likeliest(scene: Scene, chosen: Match | None) -> tuple[str, str] | None:
    """The job whose bookings are most likely meant. A reference settles it."""
    task = scene.state.task
    names = [chosen.live.name] if chosen else [*([task.service] if task else []), *(j.service for j in scene.jobs.best)]
    own = chosen.live.booking_aliases.get(chosen.intent.name, chosen.intent.name).partition(".")[0] if chosen else ""
    jobs = [(live.name, intent) for live in filter(None, map(scene.live, names)) for intent in live.bookings]
    return min(jobs, key=lambda job: job[1] != own, default=None)


def _changes(scene: Scene, live: LiveService, booking: ApiCall, is_answer: bool) -> list[Command]:
    """The message, read as a change to a task that holds the booking's values."""
    said = scene.said.without(*((found.start, found.end) for found in find_references(scene.said.text)))
    state, unread = scene.state.model_copy(deep=True), scene.state.transcript.unread
    task = state.start(booking.service, booking.intent)
    task.form, task.action, state.last_acts = Form.of(booking), "change", ()
    # What was to change may have been said before the booking was known.
    for text in [said, *([Analysis(unread[-1][0])] if is_answer and unread else [])]:
        within = replace(scene, state=state, said=text)
        found = commands_for(within, within.read([(live, booking.intent)])[0], is_request=False)
        if changes := [command for command in found if isinstance(command, Set | Clear)]:
            return [command if text is said else replace(command, span=None) for command in changes]
    return []


def _with_own_intent(scene: Scene, match: Match, references: list[str]) -> list[Command]:
    """The service's own intent takes over, with the reference that the conversation holds."""
    live, found = match.live, commands_for(scene, match, is_request=True)
    keys = [name for name in match.intent.required_slots if is_reference(live.schema.slot[name])]
    made = [task.reference for task in scene.state.of(live.name) if task.reference and task.phase is Phase.DONE]
    held = references[:1] if len(references) == 1 else made[:1]
    return found + [Set(key, reference, recalled=True, source="rule") for key in keys[:1] for reference in held]
