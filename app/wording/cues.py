"""The cue for each act that a generator may word."""

from collections.abc import Sequence
from dataclasses import replace

from app.dialog.acts import Act, ActKind
from app.language.phrasing.cues import Cue, Purpose, Subject, subject
from app.language.phrasing.roles import Role
from app.wording.scene import Scene, truth
from cache_store.entries import spaced

MAX_MARKS = 5


def slot_cue(scene: Scene, act: Act) -> Cue:
    """For a REQUEST, or for an act that gives a slot's value."""
    if act.kind is ActKind.REQUEST:
        about = _subject(scene, act.slot, scene.intent.parameters if scene.intent else ())
        if about.role is Role.TEXT and is_picked(scene, act.slot):
            about = replace(about, role=Role.CHOICE)
        proposes = len(act.values) == 1 and about.role is not Role.BOOLEAN
        return Cue(Purpose.PROPOSE if proposes else Purpose.ASK, (about,), scene.own_task.phrase)
    about = _subject(scene, act.slot, _results(scene))
    if about.role is not Role.BOOLEAN:
        return Cue(Purpose.TELL, (about,))
    return Cue(Purpose.AFFIRM if truth(act.values[0]) else Purpose.DENY, (about,))


def offer_cue(scene: Scene, slots: Sequence[str], may_ask: bool) -> Cue:
    subjects = [_subject(scene, name, _results(scene)) for name in slots]
    if not scene.is_name(slots[0]):
        return Cue(Purpose.PRESENT if slots[1:] else Purpose.TELL, tuple(subjects))
    subjects[0] = Subject(Role.NAME, subjects[0].label)
    return Cue(Purpose.SUGGEST if may_ask else Purpose.PRESENT, tuple(subjects))


def task_cue(scene: Scene, purpose: Purpose) -> Cue:
    return Cue(purpose, (), scene.task.phrase, spaced(scene.intent.name) if scene.intent else "")


def is_picked(scene: Scene, slot: str) -> bool:
    """Whether the user picks the value from things that exist, as with a sauna and not an inscription."""
    task = scene.own_task
    return scene.is_found(slot) or (task.acquires and f" {scene.label(slot).thing} " in f"{task.phrase} ")


def _subject(scene: Scene, name: str, among: Sequence[str]) -> Subject:
    slot, field = scene.slot(name), scene.field(name)
    twins = [scene.field(other) for other in dict.fromkeys(among) if other != name and scene.role(other) is field.role]
    return subject(field, twins, () if slot.is_boolean else slot.possible_values)


def _results(scene: Scene) -> tuple[str, ...]:
    return (*scene.intent.result_slots, *scene.intent.parameters) if scene.intent else ()
