"""A Rasa project made from SGD train: a form for each intent of the services, and a response to each other turn."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from app.importing.sgd import Dialogue, Utterance, exchanges
from cache_store.schema import Intent, Service, Slot

EXAMPLES_PER_INTENT = 40
INFORM_EXAMPLES = 200
STORIES = 25
FALLBACK = "Sorry, I did not understand."

_INFORM = "inform"
_REPLIES = ("affirm_intent", "negate_intent", "request_alts", "request", "select", "affirm")
_ACTS = (*_REPLIES, _INFORM, "negate", "goodbye", "thank_you")
"""A turn with several acts is named after the first of these."""


@dataclass(frozen=True, slots=True)
class _Form:
    service: Service
    intent: Intent

    @property
    def task(self) -> str:
        return f"{self.service.service_name}_{self.intent.name}"

    @property
    def name(self) -> str:
        return f"{self.task}_form"

    @property
    def slots(self) -> dict[str, Slot]:
        return {f"{self.task}_{name}": self.service.slot[name] for name in self.intent.required_slots}

    @property
    def opening(self) -> list[dict[str, Any]]:
        return [{"intent": self.task}, {"action": self.name}, {"active_loop": self.name}]

    @property
    def closing(self) -> list[dict[str, Any]]:
        emptied: list[dict[str, Any]] = [{"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]
        return [{"action": self.name}, *emptied, {"action": f"utter_{self.task}"}]


def write_project(folder: Path, services: Sequence[Service], dialogues: Sequence[Dialogue]) -> int:
    """Returns the number of NLU examples. The caller adds config.yml."""
    listed = (_Form(service, intent) for service in services for intent in service.intents)
    forms, examples = {form.task: form for form in listed}, _examples(dialogues)
    nlu = [{"intent": label, "examples": "".join(f"- {t}\n" for t in texts)} for label, texts in examples.items()]
    stories = [{"story": one["dialogue_id"], "steps": list(_steps(one, forms))} for one in dialogues[:STORIES]]
    files = {
        "domain.yml": _domain(list(forms.values())),
        "data/nlu.yml": {"nlu": nlu},
        "data/rules.yml": {"rules": list(_rules(list(forms.values())))},
        "data/stories.yml": {"stories": stories},
    }
    (folder / "data").mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_text(yaml.dump({"version": "3.1", **content}, Dumper=_Dumper, sort_keys=False))
    (folder / "credentials.yml").write_text("rest:\n")
    return sum(map(len, examples.values()))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        # Rasa tells a file's kind by looking at its lines, so examples stay in blocks.
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _label(user: Utterance) -> str:
    frame = user["frames"][0]
    acts = {action["act"].lower(): action for action in frame["actions"]}
    if request := acts.get("inform_intent"):
        return f"{frame['service']}_{request['values'][0]}"
    return next(act for act in _ACTS if act in acts)


def _annotated(user: Utterance) -> str:
    text = user["utterance"]
    for span in sorted(user["frames"][0]["slots"], key=lambda span: -span["start"]):
        start, end = span["start"], span["exclusive_end"]
        text = f"{text[:start]}[{text[start:end]}]({span['slot']}){text[end:]}"
    return text


def _examples(dialogues: Sequence[Dialogue]) -> dict[str, list[str]]:
    labels = {_annotated(user): _label(user) for dialogue in dialogues for user, _ in exchanges(dialogue)}
    examples = defaultdict[str, list[str]](list)
    for text, label in labels.items():
        if len(examples[label]) < (INFORM_EXAMPLES if label == _INFORM else EXAMPLES_PER_INTENT):
            examples[label].append(text)
    return examples


def _steps(dialogue: Dialogue, forms: Mapping[str, _Form]) -> Iterator[dict[str, Any]]:
    in_form = False
    for label in (_label(user) for user, _ in exchanges(dialogue)):
        if form := forms.get(label):
            yield from (*form.opening, *form.closing[1:])
        elif not (in_form and label == _INFORM):
            yield from ({"intent": label}, {"action": f"utter_{label}"})
        in_form = form is not None or (in_form and label == _INFORM)


def _rules(forms: Sequence[_Form]) -> Iterator[dict[str, Any]]:
    for form in forms:
        yield {"rule": f"start {form.name}", "steps": form.opening}
        yield {"rule": f"submit {form.name}", "condition": [{"active_loop": form.name}], "steps": form.closing}


def _domain(forms: Sequence[_Form]) -> dict[str, Any]:
    responses = {f"utter_{label}": f"This answers {label}." for label in _ACTS} | {"utter_default": FALLBACK}
    slots = {}
    for form in forms:
        responses[f"utter_{form.task}"] = f"{form.intent.description}: {', '.join(f'{{{s}}}' for s in form.slots)}"
        for name, slot in form.slots.items():
            responses[f"utter_ask_{name}"] = f"{slot.description}?"
            # SGD marks no span for a categorical value, so the answer to its question is taken whole.
            asked = {"type": "from_text", "conditions": [{"active_loop": form.name, "requested_slot": name}]}
            mapping = asked if slot.is_categorical else {"type": "from_entity", "entity": slot.name}
            slots[name] = {"type": "text", "influence_conversation": False, "mappings": [mapping]}
    return {
        "intents": [*(form.task for form in forms), *_ACTS],
        "entities": sorted({slot.name for form in forms for slot in form.service.slots if not slot.is_categorical}),
        "slots": slots,
        "forms": {form.name: {"required_slots": list(form.slots)} for form in forms},
        "responses": {name: [{"text": text}] for name, text in responses.items()},
    }
