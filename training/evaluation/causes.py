"""Sorts errors by their likely cause. It reads the gold user annotations, and has no part in any score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from app.importing.sgd import Action, Dialogue, Frame, ServiceCall, Utterance
from cache_store.schema import DONTCARE, Service
from training.evaluation.metrics import Call, slot_score


class Cause(StrEnum):
    ROUTING = "routing"
    INTENT = "intent"
    SPAN = "span"
    CATEGORY = "categorical value"
    INDIFFERENCE = "dontcare"
    CARRY_OVER = "carry-over"
    SYSTEM_VALUE = "system value"
    RESOLUTION = "resolution"
    CONSENT = "consent"
    TIMING = "timing"


@dataclass(frozen=True, slots=True)
class Understood:
    """Where the system stood after a user turn."""

    service: str | None
    intent: str | None
    slots: Mapping[str, object]
    call: Call | None
    heard: Mapping[str, str]
    """The words that it last pointed at for each slot."""


def _actions(turns: Sequence[Utterance], service: str, slot: str) -> list[Action]:
    frames = (frame for turn in turns for frame in turn["frames"] if frame["service"] == service)
    return [action for frame in frames for action in frame["actions"] if action["slot"] == slot]


def _forms(actions: Sequence[Action]) -> set[str]:
    return {value for action in actions for value in (*action["values"], *action["canonical_values"])}


def value_cause(history: Sequence[Utterance], service: Service, slot: str, values: Sequence[str]) -> Cause:
    """By where a value came from, be it one that was missed or one that was wrongly taken."""
    own = Cause.CATEGORY if slot in service.slot and service.slot[slot].is_categorical else Cause.SPAN
    if DONTCARE in values:
        return Cause.INDIFFERENCE
    if _forms(_actions(history[::2], service.service_name, slot)).intersection(values):
        return own
    if _forms(_actions(history[1::2], service.service_name, slot)).intersection(values):
        return Cause.SYSTEM_VALUE
    others = (frame for turn in history for frame in turn["frames"] if frame["service"] != service.service_name)
    return Cause.CARRY_OVER if any(_forms(frame["actions"]).intersection(values) for frame in others) else own


def call_cause(history: Sequence[Utterance], reply: Frame, service: Service, ours: Understood) -> Cause:
    """`history` ends with the user's turn, and `reply` is the gold answer to it."""
    gold, made = reply.get("service_call"), ours.call
    if (made.service if made else ours.service) != reply["service"]:
        return Cause.ROUTING
    if gold is None:
        states = (frame["state"] for frame in history[-1]["frames"] if frame["service"] == reply["service"])
        return Cause.TIMING if any(state["active_intent"] == ours.intent for state in states) else Cause.INTENT
    if (made.intent if made else ours.intent) != gold["method"]:
        return Cause.INTENT
    intent = service.intent[gold["method"]]
    defaults = intent.optional_slots if intent.is_transactional else {}
    held = made.parameters if made else {**defaults, **ours.slots}
    for slot in intent.parameters:
        wanted, value = gold["parameters"].get(slot, DONTCARE), held.get(slot) or DONTCARE
        if wanted == value:
            continue
        said = [v for action in _actions(history[::2], reply["service"], slot)[-1:] for v in action["values"]]
        if wanted != DONTCARE and said and slot_score(False, said, ours.heard.get(slot)) == 1:
            return Cause.RESOLUTION
        return value_cause(history, service, slot, [str(value) if wanted == DONTCARE else wanted])
    return Cause.CONSENT if intent.is_transactional else Cause.TIMING


def excerpt(dialogue: Dialogue, position: int, turns: int = 3) -> str:
    """The turns that end at `position`."""
    shown = dialogue["turns"][max(0, position + 1 - turns) : position + 1]
    lines = (f"  {turn['speaker'].lower()}: {turn['utterance']}" for turn in shown)
    return "\n".join([f"{dialogue['dialogue_id']}, turn {position}", *lines])


def gold_call_text(service: str, call: ServiceCall | None) -> str:
    return _call_text(service, call["method"], call["parameters"]) if call else f"{service}, no call"


def call_text(call: Call | None) -> str:
    return _call_text(call.service, call.intent, call.parameters) if call else "no call"


def understood_text(ours: Understood) -> str:
    if ours.call:
        return call_text(ours.call)
    return f"no call; holds {_call_text(ours.service, ours.intent, ours.slots)}"


def _call_text(service: str | None, intent: str | None, parameters: Mapping[str, object]) -> str:
    return f"{service}.{intent}({', '.join(f'{name}={value!r}' for name, value in sorted(parameters.items()))})"
