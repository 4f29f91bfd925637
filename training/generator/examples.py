"""Prompts and target sentences for the generator.

A target is the crowd's most typical sentence where one passes the checks. Elsewhere, and for the model-written
services, it is built by rule, with the noun that the service's file gives for the slot.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from app.dialog.acts import Act, ActKind
from app.importing.sgd import VARIANTS, Reworded, Sgd
from app.language.english import participle, stems
from app.language.labels import verb_phrase
from app.language.values import LiveService
from app.language.values.words import singular
from app.wording.checks import fault
from app.wording.cues import MAX_MARKS, Cue, Purpose, Role, Scene
from app.wording.plain import plain_sentence
from training.generator.references import Occasion, collect, typical
from training.synthetic.service import build_schema
from training.synthetic.specs import ServiceSpec

_TASK_PURPOSES = {
    ActKind.INFORM_COUNT: Purpose.COUNT,
    ActKind.NOTIFY_SUCCESS: Purpose.SUCCEED,
    ActKind.NOTIFY_FAILURE: Purpose.FAIL,
}
_OBJECT = re.compile(
    r"(\w+) (?:for |up )?(?:an? |the |your )?((?:[a-z-]+ ){0,2}?[a-z-]+)"
    r"(?:$|,| (?:in|at|for|to|on|by|from|with|that|near|nearby|between)\b)"
)


@dataclass(frozen=True, slots=True)
class Example:
    prompt: str
    sentence: str
    from_crowd: bool


def sgd_examples(sgd: Sgd, split: str) -> list[Example]:
    pools = collect(sgd.dialogues(split))
    examples: dict[str, Example] = {}
    for variant in (0, *VARIANTS):
        forms = sgd.reworded(split, variant)
        lives = {name: LiveService.build(form.service) for name, form in forms.items()}
        for occasion, pool in pools.items():
            for cue, slots in _cues(occasion, forms[occasion.service], lives[occasion.service]):
                known = examples.get(cue.prompt)
                if known and known.from_crowd:
                    continue
                if crowd := typical(cue, pool, slots):
                    examples[cue.prompt] = Example(cue.prompt, crowd[0], True)
                elif built := _built(cue):
                    examples[cue.prompt] = built
    return list(examples.values())


def _cues(occasion: Occasion, form: Reworded, live: LiveService) -> Iterator[tuple[Cue, Sequence[str]]]:
    """Cues in the reworded schema, each with the original slot for each of its marks."""
    act = occasion.acts[0]
    intent = act.values[0] if act.kind is ActKind.OFFER_INTENT else occasion.intent
    scene = Scene(live, form.service.intent[form.intents[intent]])
    if act.kind is ActKind.OFFER:
        slots = [act.slot for act in occasion.acts if not scene.slot(form.slots[act.slot]).is_boolean]
        slots.sort(key=lambda slot: not scene.is_name(form.slots[slot]))
        for may_ask in (True, False):
            yield scene.offer_cue([form.slots[slot] for slot in slots], may_ask), slots
    elif act.slot:
        yield scene.slot_cue(replace(act, slot=form.slots[act.slot])), [act.slot]
    elif act.kind in (ActKind.REQ_MORE, ActKind.GOODBYE):
        yield Cue(Purpose.MORE if act.kind is ActKind.REQ_MORE else Purpose.FAREWELL), []
    else:
        yield scene.task_cue(_TASK_PURPOSES.get(act.kind, Purpose.INVITE)), ["count"]


def synthetic_examples(specs: Sequence[ServiceSpec], rng: Random) -> list[Example]:
    examples: dict[str, Example] = {}
    for spec in specs:
        live = LiveService.build(build_schema(spec, rng))
        scenes = [Scene(live, intent) for intent in live.schema.intents]
        nouns = {scenes[0].label(name): slot.noun for name, slot in spec.slots.items()}
        for scene in scenes:
            for cue in _synthetic_cues(scene, spec, rng):
                if built := _built(cue, nouns):
                    examples[cue.prompt] = built
    return list(examples.values())


def _synthetic_cues(scene: Scene, spec: ServiceSpec, rng: Random) -> Iterator[Cue]:
    assert scene.intent
    intent = spec.intents[scene.intent.name]
    for slot in intent.parameters:
        if slot in intent.required or rng.random() < 0.4:
            yield scene.slot_cue(Act(ActKind.REQUEST, slot))
        if rng.random() < 0.12:
            yield scene.slot_cue(Act(ActKind.REQUEST, slot, ("",)))
    for slot in intent.results + intent.parameters:
        if scene.slot(slot).is_boolean or rng.random() < (0.4 if slot in intent.results else 0.08):
            for value in ("True", "False"):
                yield scene.slot_cue(Act(ActKind.INFORM, slot, (value,)))
    results = [slot for slot in intent.results if not scene.slot(slot).is_boolean]
    for _ in range(3 if results else 0):
        slots = [results[0], *rng.sample(results[1:], rng.randrange(min(len(results), MAX_MARKS)))]
        yield scene.offer_cue(sorted(slots, key=lambda slot: not scene.is_name(slot)), rng.random() < 0.6)
    purposes = [Purpose.SUCCEED, rng.choice([Purpose.INVITE, Purpose.FAIL])] if intent.commits else [Purpose.COUNT]
    yield from map(scene.task_cue, purposes)


def _built(cue: Cue, nouns: Mapping[str, Sequence[str]] | None = None) -> Example | None:
    renamed = cue
    for place, subject in enumerate(cue.subjects):
        if subject.role is Role.BOOLEAN or subject.label.startswith("number of"):
            continue
        for noun in (nouns or {}).get(subject.label, ())[:1]:
            if stems(noun) < stems(subject.label) and len(subject.label.split()) <= 3:
                continue
            subjects = (
                *renamed.subjects[:place],
                replace(subject, label=noun, clause=""),
                *renamed.subjects[place + 1 :],
            )
            if not fault(cue, plain_sentence(replace(cue, subjects=subjects))):
                renamed = replace(cue, subjects=subjects)
    candidates = [*_about_the_object(cue), plain_sentence(renamed)]
    return next((Example(cue.prompt, sentence, False) for sentence in candidates if not fault(cue, sentence)), None)


def _about_the_object(cue: Cue) -> Iterator[str]:
    """ "Your permit has been renewed." for "renew a permit"."""
    for phrase in (verb_phrase(cue.task), verb_phrase(cue.title)):
        found = _OBJECT.match(phrase or "")
        if not found or re.search(r"\b(?:an?|the|and|or|of|in|out|on|off|up|what|how|you|\w+ing \w+)\b", found[2]):
            continue
        verb, thing = found[1], found[2].removeprefix("existing ")
        is_plural = singular(thing) != thing
        if cue.purpose is Purpose.SUCCEED and verb not in ("get", "go", "ask", "look", "apply", "sign", "top", "check"):
            owner = "The" if " the " in found[0] else "Your"
            yield f"{owner} {thing} {'have' if is_plural else 'has'} been {participle(verb)}."
        elif cue.purpose is Purpose.COUNT and (is_plural or verb in ("find", "search", "discover")):
            plural = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", thing)) + "s"
            yield f"I found {{0}} {thing if is_plural else plural}."
