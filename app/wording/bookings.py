"""Sentences about bookings, and about why one cannot be made."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.dialog.acts import Act, ActKind
from app.language.english import listing, sentence, sentences
from app.language.phrasing.roles import Role, is_quantity
from app.wording.filling import count_of
from app.wording.particulars import briefly, clause, told, without_task
from app.wording.readback import basket, said
from app.wording.results import conditions, no_results
from app.wording.scene import REFERENCE, Scene

_STATUS = "status"


def reference(scene: Scene, acts: Sequence[Act]) -> str:
    return sentence(f"your reference is {listing([value for act in acts for value in act.values])}")


def full(scene: Scene, acts: Sequence[Act]) -> str:
    """The number that was asked for is left out: the reply is about what there is."""
    left = acts[0].detail if acts[0].detail != "0" else ""
    given = [replace(act, detail="") for act in acts if act.values and not _is_count(scene, act)]
    things = [act for act in given if scene.role(act.slot) in (Role.TEXT, Role.CHOICE)]
    named = " in ".join(told(scene, act) for act in things)
    rest = conditions(scene, [act for act in given if act not in things])
    if left:
        state = f"there {'is' if left == '1' else 'are'} only {left} left{named and f' for {named}'}"
    elif any(scene.role(act.slot) in (Role.DATE, Role.TIME, Role.PERSON) for act in given):
        state = f"{named} is fully booked" if named else "nothing is free"
    else:
        state = f"{named or 'that'} is sold out"
    return sentence(f"Sorry, {state} {rest}".strip())


def _is_count(scene: Scene, act: Act) -> bool:
    field = scene.field(act.slot)
    return is_quantity(field) or bool(field.label.counted)


def nearest(scene: Scene, acts: Sequence[Act]) -> str:
    options = [_alternative(scene, group) for group in _by_item(acts)]
    offered = listing(options, "or") if len(options) != 2 or "," not in options[0] else ", or ".join(options)
    return f"{sentence(f'I can offer {offered}')} {'Which would you like?' if options[1:] else 'Would that suit you?'}"


def _alternative(scene: Scene, acts: Sequence[Act]) -> str:
    if not acts[1:] and _is_count(scene, acts[0]):
        return count_of(told(scene, acts[0]), scene.label(acts[0].slot).counted).strip()
    when = [told(scene, act) for role in (Role.DATE, Role.TIME) for act in acts if scene.role(act.slot) is role]
    others = [act for act in acts if scene.role(act.slot) not in (Role.DATE, Role.TIME)]
    if len(when) > 1 and len({scene.role(act.slot) for act in acts if act not in others}) < len(when):
        return ", ".join(f"{scene.label(act.slot).text} {told(scene, act)}" for act in acts)
    if not when and others and scene.role(others[0].slot) in (Role.TEXT, Role.PERSON, Role.CHOICE, Role.CITY):
        when, others = [told(scene, others[0])], others[1:]
    found = without_task(scene, others)
    start = " ".join(filter(None, [" at ".join(when), found.phrase]))
    options = ", ".join(briefly(scene, act) for act in found.rest)
    return f"{start} ({options})" if start and options else start or options


def booking(scene: Scene, acts: Sequence[Act]) -> str:
    return " ".join(_booking(scene, group) for group in _by_item(said(scene, acts)))


def _booking(scene: Scene, acts: Sequence[Act]) -> str:
    own = {act.slot: act.values[0] for act in acts if act.slot in (REFERENCE, _STATUS) and act.values}
    found = without_task(scene, [act for act in acts if act.slot not in own])
    name = " ".join(filter(None, [f"your {scene.booking}", own.get(REFERENCE)]))
    if _STATUS in own:
        opening = " ".join(filter(None, [name, found.phrase, f"is {own[_STATUS]}"]))
    else:
        opening = f"{name} is {found.phrase}" if found.phrase else f"I found {name}"
    return f"{sentence(opening)} {sentences([clause(scene, act) for act in found.rest])}".strip()


def no_booking(scene: Scene, acts: Sequence[Act]) -> str:
    which = "with that reference" if any(act.values or act.slot for act in acts) else "for you"
    return f"Sorry, I couldn't find {'an order' if scene.booking == 'order' else 'a booking'} {which}."


def _by_item(acts: Sequence[Act]) -> Iterator[list[Act]]:
    for item in dict.fromkeys(act.item for act in acts):
        yield [act for act in acts if act.item == item]


SAID_BY = {
    ActKind.REFERENCE: reference,
    ActKind.NO_ROW: no_results,
    ActKind.FULL: full,
    ActKind.NEAREST: nearest,
    ActKind.BOOKING: booking,
    ActKind.LINE: basket,
    ActKind.NO_BOOKING: no_booking,
}
