"""Values that come from earlier in the conversation: words said before the job was known, or pointed back to."""

from app.dialog.commands import Command, Set
from app.language.analysis import Analysis
from app.language.phrases import Cue
from app.understanding.context import Context
from app.understanding.draft import Draft
from app.understanding.scene import Match, Scene
from cache_store.schema import SlotType
from models.tracker.roles import Role, slot_role
from models.types import Source

SURE = 0.9
_SAME = {
    SlotType.DATE: Cue.SAME_DATE,
    SlotType.TIME: Cue.SAME_TIME,
    SlotType.EMAIL: Cue.SAME_EMAIL,
    SlotType.PHONE: Cue.SAME_PHONE,
}
_ABOUT_THE_USER = (SlotType.PERSON, SlotType.EMAIL, SlotType.PHONE, SlotType.CODE)


def earlier_values(scene: Scene, match: Match, given: list[Command]) -> list[Set]:
    """Reads again, for a job that has just become known, the messages that had no job or another in its service."""
    live, transcript = match.live, scene.state.transcript
    held = {command.slot for command in given if isinstance(command, Set)}
    held |= {name for task in scene.state.of(live.name) if not task.has_run for name in task.slots}
    gaps = set(match.intent.parameters) - held - set(match.intent.item_slots)
    known = _identity(scene, match, gaps)
    gaps -= {command.slot for command in known}
    texts = [text for text, service in transcript.unread if service in ("", live.name)]
    if not (gaps and texts):
        return known
    earlier = scene.about(Analysis(" ".join(text if text[-1] in ".!?" else f"{text}." for text in texts)))
    (again,) = earlier.read([(live, match.intent.name)], Context())
    return known + [
        Set(update.slot, update.value, recalled=True)
        for update in again.reading.updates
        if update.slot in gaps and update.source in (Source.SPAN, Source.CATEGORY) and not update.excluded
        if live.types[update.slot] is not SlotType.PROSE
        if update.confidence >= SURE or live.types[update.slot] in _ABOUT_THE_USER
    ]


def _identity(scene: Scene, match: Match, gaps: set[str]) -> list[Set]:
    """The user's name and contact details are the same in every service."""
    told: dict[SlotType, str] = {}
    for task in scene.state.tasks:
        live = scene.live(task.service)
        own = live.profile.identifying & task.form.row.keys() - task.adopted if live else set()
        told |= {live.types[name]: task.form.row[name] for name in own if live and name not in live.sensitive}
    types, wanted = match.live.types, gaps & match.live.profile.identifying & set(match.intent.required_slots)
    return [
        Set(name, told[types[name]], recalled=True, source="rule")
        for name in sorted(wanted)
        if types[name] in told and types[name] is not SlotType.CODE
    ]


def pointed_back(draft: Draft, sets: list[Set]) -> list[Set]:
    """ "The same day" and "there", for the slots that the tracker left open."""
    live, said, given = draft.live, draft.said, {one.slot for one in sets}
    if not said.has(*_SAME.values(), Cue.THERE):
        return []
    # A new task may also point back to its own service's last one.
    earlier, found = list(draft.scene.context.carried(live.name if draft.task else "")), []
    for kind, cue in _SAME.items():
        slots = [name for name in draft.slots_of(kind) if name in live.schema.settable]
        source = next((value for value in earlier if value.type == kind), None)
        if slots and source and said.has(cue) and slots[0] not in given:
            found.append(Set(slots[0], source.value, recalled=draft.task is None, source="rule"))
    # The place that was last gone to, for the one required slot whose rows know it.
    places = [one.value for one in earlier if one.from_user and slot_role(one.slot, one.description) != Role.START]
    gaps = [name for name in draft.intent.required_slots if name in live.checked - given - draft.held.keys()]
    gaps = [name for name in gaps if slot_role(name, live.schema.slot[name].description) != Role.START] or gaps
    known = [(name, place) for place in places for name in gaps if live.names.match(name, place, loose=False)]
    return found + [Set(name, place, recalled=True, source="rule") for name, place in known[:1] if said.has(Cue.THERE)]
