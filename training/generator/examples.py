"""Prompts and target sentences for the generator: the crowd's most typical sentence, where one passes the checks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from app.dialog.acts import ActKind
from app.importing.sgd import VARIANTS, Reworded, Sgd
from app.language.values import LiveService
from app.wording.cues import Cue, Purpose, offer_cue, slot_cue, task_cue
from app.wording.scene import Scene
from training.generator.references import Occasion, collect, typical

_TASK_PURPOSES = {
    ActKind.INFORM_COUNT: Purpose.COUNT,
    ActKind.NOTIFY_SUCCESS: Purpose.SUCCEED,
    ActKind.NOTIFY_FAILURE: Purpose.FAIL,
}


@dataclass(frozen=True, slots=True)
class Example:
    prompt: str
    sentence: str


def sgd_examples(sgd: Sgd, split: str) -> list[Example]:
    pools = collect(sgd.dialogues(split))
    examples: dict[str, Example] = {}
    for variant in (0, *VARIANTS):
        forms = sgd.reworded(split, variant)
        lives = {name: LiveService.build(form.service) for name, form in forms.items()}
        for occasion, pool in pools.items():
            for cue, slots in _cues(occasion, forms[occasion.service], lives[occasion.service]):
                if cue.prompt not in examples and (crowd := typical(cue, pool, slots)):
                    examples[cue.prompt] = Example(cue.prompt, crowd[0])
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
            yield offer_cue(scene, [form.slots[slot] for slot in slots], may_ask), slots
    elif act.slot:
        yield slot_cue(scene, replace(act, slot=form.slots[act.slot])), [act.slot]
    elif act.kind in (ActKind.REQ_MORE, ActKind.GOODBYE):
        yield Cue(Purpose.MORE if act.kind is ActKind.REQ_MORE else Purpose.FAREWELL), []
    else:
        yield task_cue(scene, _TASK_PURPOSES.get(act.kind, Purpose.INVITE)), ["count"]
