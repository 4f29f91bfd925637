"""Sentences about all of a search's results: lists, counts and comparisons."""

from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.language.english import listing, sentence, sentences
from app.language.phrasing import lexicon
from app.language.phrasing.flags import said_of
from app.language.phrasing.roles import Role
from app.wording.filling import there_are
from app.wording.particulars import clause
from app.wording.results import no_answer
from app.wording.scene import Scene, truth


def list_values(scene: Scene, acts: Sequence[Act]) -> str:
    return " ".join(_values_of(scene, act) for act in acts)


def _values_of(scene: Scene, act: Act) -> str:
    label, values = scene.label(act.slot), scene.listed(act.slot, act.values)
    if not act.values:
        return no_answer(scene, [act])
    if scene.role(act.slot) is Role.BOOLEAN:
        if act.values[1:]:
            return sentence(f"in some cases {scene.flag(act.slot).yes}, and in others not")
        return sentence(clause(scene, act))
    if act.detail:
        return sentence(f"{there_are(act.detail, _kinds(scene, act.slot))}, including {values}")
    if act.values[1:]:
        return sentence(f"the {_kinds(scene, act.slot)} are {values}")
    is_picked = scene.role(act.slot) in (Role.TEXT, Role.CHOICE, Role.CITY, Role.PERSON) and label.be == "is"
    return sentence(f"the only {label.thing} I have is {values}" if is_picked else clause(scene, act))


def those_counted(scene: Scene, act: Act) -> str:
    opening = "they include" if act.detail else "they are" if act.values[1:] else "it's"
    return sentence(f"{opening} {scene.listed(act.slot, act.values)}")


def count_values(scene: Scene, acts: Sequence[Act]) -> str:
    counts = [(act.values[0], _kinds(scene, act.slot)) for act in acts if act.values]
    return sentences([there_are(n, kinds if n in ("0", "1") else f"different {kinds}") for n, kinds in counts])


def _kinds(scene: Scene, slot: str) -> str:
    label = scene.label(slot)
    thing = label.text if scene.role(slot) in (Role.CODE, Role.PHONE) else label.thing
    if thing in ("name", "title") and scene.task.finds:
        thing = scene.task.object
    many = lexicon.plural(lexicon.head(thing))
    if label.counted or not lexicon.is_plural(many):
        return f"options for {label.definite}"
    return lexicon.with_head(thing, many)


def in_stock(scene: Scene, acts: Sequence[Act]) -> str:
    return f"It's in stock in {scene.listed(acts[0].slot, acts[0].values)}."


def sold_out(scene: Scene, acts: Sequence[Act]) -> str:
    clauses = []
    for act in acts:
        role, values = scene.role(act.slot), scene.listed(act.slot, act.values)
        state = "fully booked" if role in (Role.DATE, Role.TIME, Role.PERSON) else "sold out"
        clauses.append(f"{values or 'it'} {'are' if act.values[1:] else 'is'} {state}")
    return f"At the moment, {listing(clauses)}."


def compare(scene: Scene, acts: Sequence[Act]) -> str:
    names = [scene.shown(acts[0].slot, value) for value in acts[0].values]
    if scene.role(acts[0].slot) in (Role.DATE, Role.TIME):
        names = [f"the one {'at' if scene.role(acts[0].slot) is Role.TIME else 'on'} {name}" for name in names]
    if not acts[1:]:
        return sentence(f"I can't see a difference between {listing(names)} in the details that I have")
    return " ".join(_difference(scene, act, names, scene.label(acts[0].slot).thing) for act in acts[1:])


def _difference(scene: Scene, act: Act, names: Sequence[str], thing: str) -> str:
    label, pairs = scene.label(act.slot), list(zip(names, act.values, strict=False))
    if scene.role(act.slot) is Role.BOOLEAN:
        flag = scene.flag(act.slot)
        said = {True: flag.yes, False: flag.no, None: f"I don't know whether {flag.yes}"}
        return " ".join(sentence(said_of(name, thing, said[truth(value)])) for name, value in pairs)
    if any(len(value.split()) > 5 for value in act.values):
        return " ".join(
            sentence(f'for {name}, {label.definite} {label.be} "{value}"') for name, value in pairs if value
        )
    each = [
        f"{scene.shown(act.slot, value, label.text) if value else 'not listed'} for {name}" for name, value in pairs
    ]
    return sentence(f"{label.definite} {label.be} {listing(each)}")


SAID_BY = {
    ActKind.LIST_VALUES: list_values,
    ActKind.COUNT_VALUES: count_values,
    ActKind.IN_STOCK: in_stock,
    ActKind.SOLD_OUT: sold_out,
    ActKind.COMPARE: compare,
}
