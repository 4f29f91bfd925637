"""Sentences about what a search found, or did not find."""

from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.language.english import listing, sentence, sentences
from app.language.phrasing.roles import Role, are_people, is_general, is_stock
from app.wording.filling import count_of, there_are
from app.wording.particulars import clause, without_task
from app.wording.scene import Scene, truth
from cache_store.schema import DONTCARE

_ATTACHED = {Role.ADDRESS: "at", Role.CITY: "in", Role.DATE: "on", Role.TIME: "at"}
_BOUNDS = {"<": "under {}", "<=": "at most {}", ">": "over {}", ">=": "at least {}", "not": "not {}"}
_BOUNDS_IN_TIME = _BOUNDS | {"<": "before {}", "<=": "{} or earlier", ">": "after {}", ">=": "{} or later"}
_WORDS = "words"


def offer(scene: Scene, slots: Sequence[str], opening: str) -> str:
    """With `{n}` for the n-th slot's value. `opening` has `{}` for the name, if the first slot is one."""
    marked = {slot: f"{{{place}}}" for place, slot in enumerate(slots)}
    if not scene.is_name(slots[0]):
        return sentences([fact(scene, slot, mark) for slot, mark in marked.items()])
    named = [marked.pop(slots[0])]
    for role, preposition in _ATTACHED.items():
        alike = [slot for slot in slots if scene.role(slot) is role]
        if len(alike) == 1 and _needs_no_label(scene, alike[0]):
            named.append(f"{preposition} {marked.pop(alike[0])}")
    facts = sentences([fact(scene, slot, mark, "it has") for slot, mark in marked.items()])
    return f"{opening.replace('{}', ' '.join(named))} {facts}".strip()


def _needs_no_label(scene: Scene, slot: str) -> bool:
    field = scene.field(slot)
    return is_general(field, scene.task) or field.label.text in ("address", "street address", "location")


def fact(scene: Scene, slot: str, mark: str = "{0}", has: str = "there are") -> str:
    label = scene.label(slot)
    if is_stock(scene.field(slot)):
        return f"there are {mark} in stock"
    if (
        label.counted
        and (about := scene.field(slot).about).startswith(f"{label.counted} ")
        and " " not in label.counted
    ):
        return f"the number of {about} is {mark}"
    if not label.counted or scene.unit(slot):
        return f"{label.definite} {label.be} {mark}"
    is_asked_for = scene.intent is not None and slot in scene.intent.parameters and are_people(label.counted)
    is_asked_for |= scene.intent is not None and scene.intent.is_transactional and slot in scene.intent.parameters
    opening = "it's for" if is_asked_for else "there are" if " " in label.counted else has
    return f"{opening} {mark} {label.counted}"


def instead(scene: Scene, acts: Sequence[Act]) -> str:
    found = without_task(scene, acts)
    opening = f"I can offer one {found.phrase} instead." if found.phrase else "I can offer this instead."
    return f"{opening} {sentences([clause(scene, act) for act in found.rest])}".strip()


def also_found(scene: Scene, acts: Sequence[Act]) -> str:
    slot = acts[0].slot
    others = [scene.shown(act.slot, value) for act in acts for value in act.values]
    if scene.is_name(slot) or scene.role(slot) is Role.TEXT:
        return sentence(f"I also found {listing(others)}")
    if scene.role(slot) in (Role.DATE, Role.TIME) and is_general(scene.field(slot), scene.task):
        return sentence(f"I also have {listing(others)}")
    label = scene.label(slot)
    return sentence(
        f"for {'the others' if others[1:] else 'another'}, {label.definite} {label.be} {listing(others, 'or')}"
    )


def no_results(scene: Scene, acts: Sequence[Act]) -> str:
    return sentence(f"Sorry, I couldn't find anything {conditions(scene, acts)}".strip())


def conditions(scene: Scene, acts: Sequence[Act]) -> str:
    """ "in Ely where the price is under $20"."""
    words = [f'"{word}"' for act in acts if act.detail == _WORDS for word in act.values]
    given = [act for act in acts if act.slot and act.detail != _WORDS and any(act.values) and act.values != (DONTCARE,)]
    given = [act for act in given if not scene.slot(act.slot).trusted]
    found = without_task(scene, [act for act in given if act.detail not in _BOUNDS])
    clauses = [_condition(scene, act) for act in given if act in found.rest or act.detail in _BOUNDS]
    parts = [found.phrase, words and f"that mentions {listing(words)}", clauses and f"where {listing(clauses)}"]
    return " ".join(part for part in parts if isinstance(part, str) and part)


def _condition(scene: Scene, act: Act) -> str:
    role, label = scene.role(act.slot), scene.label(act.slot)
    if role is Role.BOOLEAN and (true := truth(act.values[0])) is not None:
        return scene.flag(act.slot).said(true != (act.detail == "not"))
    bound = (_BOUNDS_IN_TIME if role in (Role.DATE, Role.TIME) else _BOUNDS).get(act.detail, "{}")
    return f"{label.definite} {label.be} {bound.format(scene.listed(act.slot, act.values, 'or', label.text))}"


def relax(scene: Scene, acts: Sequence[Act]) -> str:
    count = next(iter(acts[0].values), "some")
    dropped = topic(scene, acts[0].slot) if acts[0].slot else "those words"
    verb = "ignore" if acts[0].slot and scene.role(acts[0].slot) is Role.BOOLEAN else "leave out"
    them = "it" if count == "1" else "them"
    return f"If I {verb} {dropped}, {there_are(count, 'matches')}. Would you like to see {them}?"


def topic(scene: Scene, slot: str) -> str:
    """What can follow "I don't know"."""
    return f"whether {scene.flag(slot).yes}" if scene.role(slot) is Role.BOOLEAN else scene.label(slot).definite


def no_answer(scene: Scene, acts: Sequence[Act]) -> str:
    unknown = listing([topic(scene, act.slot) for act in acts if act.slot], "or")
    return f"Sorry, I don't know {unknown}." if unknown else "Sorry, I don't have that information."


def not_checked(scene: Scene, acts: Sequence[Act]) -> str:
    words = listing([f'"{word}"' for act in acts if not act.slot for word in act.values], "or")
    topics = [topic(scene, act.slot) if act.slot else f"for {words}" if words else "for those words" for act in acts]
    return sentence(f"I wasn't able to check {listing(list(dict.fromkeys(topics)), 'or')}")


def count(scene: Scene) -> str:
    """It names no thing, as a row may be a size of a jacket or an hour of a dentist."""
    return f"I found {count_of('{0}', 'options' if scene.task.searches else 'results')}."


SAID_BY = {
    ActKind.ALSO_FOUND: also_found,
    ActKind.NO_RESULTS: no_results,
    ActKind.RELAX: relax,
    ActKind.NO_ANSWER: no_answer,
    ActKind.NOT_CHECKED: not_checked,
}
