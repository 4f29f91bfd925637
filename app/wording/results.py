"""Sentences about what a search found, or did not find."""

from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.language.english import listing, sentence, sentences
from app.language.phrasing import lexicon
from app.language.phrasing.roles import Role, is_general
from app.wording.filling import count_of, there_are
from app.wording.particulars import clause, without_task
from app.wording.scene import Scene, truth
from cache_store.schema import DONTCARE

_ATTACHED = {Role.CITY: "in", Role.ADDRESS: "at", Role.DATE: "on", Role.TIME: "at"}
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
    facts = sentences([fact(scene, slot, mark) for slot, mark in marked.items()])
    return f"{opening.replace('{}', ' '.join(named))} {facts}".strip()


def _needs_no_label(scene: Scene, slot: str) -> bool:
    field = scene.field(slot)
    return is_general(field, scene.task) or field.label.text in ("address", "street address", "location")


def fact(scene: Scene, slot: str, mark: str = "{0}") -> str:
    label = scene.label(slot)
    if not label.counted:
        return f"{label.definite} {label.be} {mark}"
    is_asked_for = scene.intent is not None and scene.intent.is_transactional and slot in scene.intent.parameters
    return f"{'it is for' if is_asked_for else 'there are'} {mark} {label.counted}"


def also_found(scene: Scene, acts: Sequence[Act]) -> str:
    slot = acts[0].slot
    others = [scene.shown(act.slot, value) for act in acts for value in act.values]
    if scene.is_name(slot) or scene.role(slot) is Role.TEXT:
        return sentence(f"I also found {listing(others)}")
    if scene.role(slot) in (Role.DATE, Role.TIME) and is_general(scene.field(slot), scene.task):
        return sentence(f"there's also {listing(others)}")
    label = scene.label(slot)
    return sentence(
        f"for {'the others' if others[1:] else 'another'}, {label.definite} {label.be} {listing(others, 'or')}"
    )


def no_results(scene: Scene, acts: Sequence[Act]) -> str:
    return sentence(f"Sorry, I couldn't find anything {conditions(scene, acts)}".strip())


def conditions(scene: Scene, acts: Sequence[Act]) -> str:
    """ "in Ely where the price is under $20"."""
    words = [f'"{word}"' for act in acts if act.detail == _WORDS for word in act.values]
    given = [act for act in acts if act.slot and act.detail != _WORDS and act.values not in ((), (DONTCARE,))]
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


def count_values(scene: Scene, acts: Sequence[Act]) -> str:
    counts = [(act.values[0], _kinds(scene, act.slot)) for act in acts if act.values]
    return sentences([there_are(n, kinds if n in "01" else f"different {kinds}") for n, kinds in counts])


def _kinds(scene: Scene, slot: str) -> str:
    label = scene.label(slot)
    thing = label.text if scene.role(slot) in (Role.CODE, Role.PHONE) else label.thing
    if thing in ("name", "title") and scene.task.finds:
        thing = scene.task.object
    many = lexicon.plural(lexicon.head(thing))
    if label.counted or not lexicon.is_plural(many):
        return f"options for {label.definite}"
    return lexicon.with_head(thing, many).replace(" of the ", " of ")


def sold_out(scene: Scene, acts: Sequence[Act]) -> str:
    clauses = []
    for act in acts:
        role, values = scene.role(act.slot), scene.listed(act.slot, act.values)
        state = "fully booked" if role in (Role.DATE, Role.TIME, Role.PERSON) else "sold out"
        clauses.append(f"{values or 'it'} {'are' if act.values[1:] else 'is'} {state}")
    return f"At the moment, {listing(clauses)}."


def compare(scene: Scene, acts: Sequence[Act]) -> str:
    names = [scene.shown(acts[0].slot, value) for value in acts[0].values]
    if not acts[1:]:
        return sentence(f"I can't see a difference between {listing(names)} in the details that I have")
    return " ".join(_difference(scene, act, names) for act in acts[1:])


def _difference(scene: Scene, act: Act, names: Sequence[str]) -> str:
    label, pairs = scene.label(act.slot), list(zip(names, act.values, strict=False))
    if scene.role(act.slot) is Role.BOOLEAN:
        flag = scene.flag(act.slot)
        said = {True: flag.yes, False: flag.no, None: f"I don't know whether {flag.yes}"}
        return " ".join(sentence(f"for {name}, {said[truth(value)]}") for name, value in pairs)
    if any(len(value.split()) > 5 for value in act.values):
        return " ".join(
            sentence(f'for {name}, {label.definite} {label.be} "{value}"') for name, value in pairs if value
        )
    each = [
        f"{scene.shown(act.slot, value, label.text) if value else 'not listed'} for {name}" for name, value in pairs
    ]
    return sentence(f"{label.definite} {label.be} {listing(each)}")


def count(scene: Scene) -> str:
    """It names no thing, as a row may be a size of a jacket or an hour of a dentist."""
    return f"I found {count_of('{0}', 'options' if scene.task.finds else 'results')}."


SAID_BY = {
    ActKind.ALSO_FOUND: also_found,
    ActKind.NO_RESULTS: no_results,
    ActKind.RELAX: relax,
    ActKind.NO_ANSWER: no_answer,
    ActKind.NOT_CHECKED: not_checked,
    ActKind.LIST_VALUES: list_values,
    ActKind.COUNT_VALUES: count_values,
    ActKind.SOLD_OUT: sold_out,
    ActKind.COMPARE: compare,
}
