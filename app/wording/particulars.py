"""The values of a task or a booking: as phrases where a preposition makes them plain, and else under their labels."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from app.dialog.acts import Act
from app.language.english import listing
from app.language.phrasing.naming import Naming, naming, without_anyone
from app.language.phrasing.roles import Part, Role, part_played
from app.wording.filling import count_of
from app.wording.scene import Scene, truth
from cache_store.schema import DONTCARE

_PREPOSITIONS = {
    Part.PROFESSIONAL: "with", Part.CITY: "in", Part.ORIGIN: "from", Part.DESTINATION: "to", Part.RECIPIENT: "to",
    Part.DAY: "on", Part.FIRST_DAY: "from", Part.LAST_DAY: "until", Part.TIME: "at",
    Part.START: "from", Part.END: "until", Part.DELIVERY: "for delivery to", Part.CUSTOMER: "under the name",
}  # fmt: skip
_NEEDS = {
    Part.ORIGIN: {Part.DESTINATION},
    Part.DESTINATION: {Part.ORIGIN},
    Part.LAST_DAY: {Part.FIRST_DAY},
    Part.END: {Part.START},
}
_COULD_END_A_SENTENCE = re.compile(r'[;?!\n"]|: |\w{4}\. |^$')


@dataclass(frozen=True, slots=True)
class Particulars:
    phrase: str
    rest: Sequence[Act]
    """Those that the phrase leaves out."""


def with_task(scene: Scene, acts: Sequence[Act]) -> Particulars:
    """ "book a table at Luigi's for 2 guests"."""
    phrase, named = scene.own_task.phrase, _namings(scene, acts)
    for found in sorted(named.values(), key=lambda found: -found.start):
        phrase = phrase[: found.start] + found.text + phrase[found.end :]
    others = [act for act in acts if act not in named]
    parts = _parts(scene, others) if scene.own_task.is_simple else {}
    if Part.RECIPIENT in parts.values():
        phrase = without_anyone(phrase)
    # "move a parcel to another depot to Ely" would say it twice.
    said = {word for word in ("from", "to") if f" {word} " in phrase}
    if said:
        parts = {
            act: part for act, part in parts.items() if part not in (Part.ORIGIN, Part.DESTINATION, Part.RECIPIENT)
        }
    return Particulars(" ".join([phrase, *_phrases(scene, parts)]), [act for act in others if act not in parts])


def without_task(scene: Scene, acts: Sequence[Act]) -> Particulars:
    """ "at Luigi's for 2 guests"."""
    named = {act: f"{it.preposition} {it.text}" for act, it in _namings(scene, acts).items() if it.preposition}
    parts = _parts(scene, [act for act in acts if act not in named])
    rest = [act for act in acts if act not in named and act not in parts]
    return Particulars(" ".join([*named.values(), *_phrases(scene, parts)]), rest)


def clause(scene: Scene, act: Act, be: str = "") -> str:
    """ "the return date is Friday". `be` takes the place of "is"."""
    field = scene.field(act.slot)
    if field.role is Role.BOOLEAN and act.values and (true := truth(act.values[0])) is not None:
        return scene.flag(act.slot).said(true)
    if act.values == (DONTCARE,):
        return f"any {field.label.text} will do"
    return f"{field.label.definite} {be or field.label.be} {told(scene, act, field.label.text) or 'left blank'}"


def told(scene: Scene, act: Act, beside: str = "") -> str:
    """Quotes the user's own words, and any value whose punctuation could pass for the reply's."""
    is_prose = scene.role(act.slot) is Role.PROSE and not scene.is_sensitive(act.slot)
    values = [scene.shown(act.slot, value, beside) for value in act.values]
    return listing([f'"{value}"' if is_prose or _COULD_END_A_SENTENCE.search(value) else value for value in values])


def briefly(scene: Scene, act: Act) -> str:
    """As one of an item's options: "Large", "with Olives and Bacon", "size 10"."""
    field = scene.field(act.slot)
    value = told(scene, act, field.label.counted)
    if field.role is Role.BOOLEAN or act.values in ((), (DONTCARE,)):
        return clause(scene, act)
    if field.label.counted:
        return count_of(value, field.label.counted)
    is_plain = field.role is Role.CHOICE and all(sum(map(str.isalpha, it)) > 4 for it in act.values)
    is_only_one = is_plain and not scene.slot(act.slot).multiple
    return value if is_only_one or field.role in (Role.DATE, Role.TIME) else f"{field.label.thing} {value}"


def _is_single(act: Act) -> bool:
    return len(act.values) == 1 and act.values[0] != DONTCARE


def _namings(scene: Scene, acts: Sequence[Act]) -> dict[Act, Naming]:
    found: dict[Act, Naming] = {}
    for act in filter(_is_single, acts):
        field = scene.field(act.slot)
        it = naming(scene.own_task, field, told(scene, act, field.label.counted))
        if it and all(it.end < other.start or other.end < it.start for other in found.values()):
            found[act] = it
    return found


def _parts(scene: Scene, acts: Sequence[Act]) -> dict[Act, Part]:
    played = {act: part_played(scene.slot(act.slot), scene.field(act.slot), scene.own_task) for act in acts}
    uses = Counter(part for act, part in played.items() if _is_single(act))
    clear = {part for part, count in uses.items() if count == 1 or part is Part.COUNT}
    return {
        act: part
        for act, part in played.items()
        if part and _is_single(act) and part in clear and _NEEDS.get(part, set()) <= clear
    }


def _phrases(scene: Scene, parts: dict[Act, Part]) -> list[str]:
    things = {act: scene.label(act.slot).counted or "people" for act, part in parts.items() if part is Part.COUNT}
    counts = listing([count_of(told(scene, act, counted), counted) for act, counted in things.items()])
    is_awaited = scene.own_task.verb in ("order", "schedule", "arrange")
    prepositions = _PREPOSITIONS | ({Part.DAY: "for"} if is_awaited and not things else {})
    if Part.END not in parts.values():
        prepositions[Part.START] = "at"
    if Part.DAY not in parts.values() and is_awaited:
        prepositions[Part.TIME] = "for"
    phrases = {
        part: f"for {counts}" if part is Part.COUNT else f"{prepositions[part]} {told(scene, act)}"
        for act, part in parts.items()
    }
    return [phrases[part] for part in sorted(phrases)]
