"""The read-back, to which the user consents. No generator has a part in it."""

from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.language.english import listing, sentence, sentences
from app.language.phrasing.roles import Role, is_internal_id, is_quantity
from app.wording.particulars import briefly, clause, told, with_task, without_task
from app.wording.scene import REFERENCE, Scene
from cache_store.schema import DONTCARE

QUESTION = "Shall I go ahead?"

_IMPLIED = "implied"
_NAMING = (Role.TEXT, Role.CHOICE, Role.PERSON)


def read_back(scene: Scene, acts: Sequence[Act]) -> str:
    """`acts` are the CONFIRM and PRICE acts."""
    values = [act for act in said(scene, acts) if act.item is None]
    if scene.action:
        told_so = _of_a_booking(scene, values)
    else:
        found = with_task(scene, values)
        opening = "I'm ready to" if scene.task.is_delegated else "You'd like to"
        phrase = found.phrase
        if scene.booking == "order" and any(act.item is not None for act in acts):  # The basket says what of.
            opening, phrase = "I'm ready to", phrase.replace(scene.task.phrase, "place your order", 1)
        told_so = [sentence(f"{opening} {phrase}"), sentences([clause(scene, act) for act in found.rest])]
    parts = [told_so[0], basket(scene, acts), *told_so[1:], _total(scene, acts), QUESTION]
    return " ".join(filter(None, parts))


def beside(scene: Scene, acts: Sequence[Act], named: set[str]) -> str:
    """All that the operator's own read-back leaves out, given the slots that it names."""
    omitted = [clause(scene, act) for act in said(scene, acts) if act.item is None and act.slot not in named]
    return " ".join(filter(None, [basket(scene, acts), sentences(omitted), _total(scene, acts)]))


def said(scene: Scene, acts: Sequence[Act]) -> list[Act]:
    """Leaves out the caller's context, and an id that the user never saw where the thing's name is said."""
    given = [act for act in acts if act.slot and act.kind is not ActKind.PRICE and not scene.slot(act.slot).trusted]
    named = {act.item for act in given if scene.role(act.slot) in _NAMING and not is_internal_id(scene.slot(act.slot))}
    return [
        act
        for act in given
        if not (act.detail == _IMPLIED and act.item in named and is_internal_id(scene.slot(act.slot)))
    ]


def basket(scene: Scene, acts: Sequence[Act]) -> str:
    values = [act for act in said(scene, acts) if act.item is not None]
    prices = {act.item: told(scene, act) for act in acts if act.kind is ActKind.PRICE and act.values}
    lines = [
        _line(scene, [act for act in values if act.item == item]) + (f" for {prices[item]}" if item in prices else "")
        for item in dict.fromkeys(act.item for act in values)
    ]
    opening = "That will be" if scene.action == "change" else "That's"
    return sentence(f"{opening} {listing(lines)}") if lines else ""


def _line(scene: Scene, acts: list[Act]) -> str:
    """ "2 x Latte (Large, milk Oat)"."""
    order = scene.intent.item_slots if scene.intent else ()
    acts = sorted(acts, key=lambda act: order.index(act.slot) if act.slot in order else len(order))
    single = [act for act in acts if len(act.values) == 1 and act.values != (DONTCARE,)]
    count = next((act for act in single if is_quantity(scene.field(act.slot))), None)
    names = [act for act in single if scene.role(act.slot) in _NAMING] or [act for act in single if act is not count]
    name = next(iter(names), None)
    options = ", ".join(briefly(scene, act) for act in acts if act not in (count, name))
    start = " x ".join(told(scene, act) for act in (count, name) if act) or "one item"
    return f"{start} ({options})" if options else start


def _total(scene: Scene, acts: Sequence[Act]) -> str:
    totals = [act for act in acts if act.kind is ActKind.PRICE and act.item is None and act.values]
    return sentence(f"the total is {told(scene, totals[0])}") if totals else ""


def _of_a_booking(scene: Scene, values: Sequence[Act]) -> list[str]:
    references = [told(scene, act) for act in values if act.slot == REFERENCE]
    found = without_task(scene, [act for act in values if act.slot != REFERENCE])
    opening = " ".join([f"I'm ready to {scene.task.phrase}", *references])
    if scene.action != "change":
        return [sentence(f"{opening} {found.phrase}".strip()), sentences([clause(scene, act) for act in found.rest])]
    changed = sentences([clause(scene, act, "will be") for act in found.rest])
    return [sentence(opening), found.phrase and sentence(f"it will be {found.phrase}"), changed]
