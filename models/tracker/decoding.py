"""The network's scores as a reading of the turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from cache_store.schema import DONTCARE, SlotType
from models.tracker.baskets import items
from models.tracker.belief import Belief
from models.tracker.features import Features, SlotOptions
from models.tracker.flags import IMPLIED_COUNTS, Relevance, Special
from models.tracker.scores import Scores, sigmoid, softmax
from models.tracker.tagging import Tagged, tagged_values, truth
from models.types import Reading, Source, SystemAct, TrackerInput, Update, UserAct

_FORBIDDEN = -1e4
_WHEN_ASKING = -1.0  # Once something is surely being asked, one answer too many is better than one too few.
_READINESS = 0.7
_ACTS_SAY = 0.75
# The types of value that a slot of each type cannot take. Digits alone could be almost anything.
_NEVER = {
    SlotType.DATE: {SlotType.TIME, SlotType.AMOUNT, SlotType.EMAIL, SlotType.PHONE},
    SlotType.TIME: {SlotType.DATE, SlotType.AMOUNT, SlotType.EMAIL, SlotType.PHONE},
    SlotType.NUMBER: {SlotType.DATE, SlotType.TIME, SlotType.EMAIL},
    SlotType.AMOUNT: {SlotType.DATE, SlotType.TIME, SlotType.EMAIL, SlotType.PHONE},
    SlotType.EMAIL: set(SlotType) - {SlotType.EMAIL},
    SlotType.PHONE: {SlotType.DATE, SlotType.TIME, SlotType.AMOUNT, SlotType.EMAIL},
    SlotType.CODE: {SlotType.TIME, SlotType.EMAIL},
}
_SHARED_SPAN_CONFIDENCE = 0.97  # Two slots seldom take the same words: "pick up and return on Monday".


def _special(turn: TrackerInput, name: str, special: Special) -> tuple[Source, str]:
    match special:
        case Special.DONTCARE:
            return Source.DONTCARE, DONTCARE
        case Special.SYSTEM:
            return Source.SYSTEM, turn.system_values[name]
        case Special.CLEARED:
            return Source.CLEARED, ""
        case Special.TRUE | Special.FALSE:
            return Source.CATEGORY, truth(turn, name, special == Special.TRUE)
        case _:
            return Source.CATEGORY, IMPLIED_COUNTS[special]


def _acceptance(turn: TrackerInput, name: str, acts: Mapping[UserAct, float]) -> float | None:
    """How likely the user's acts make it that the assistant's value is taken. None where they do not tell."""
    kind, last = turn.put_forward.get(name), {act.kind for act in turn.last_acts if turn.has_floor}
    if kind is None:
        return 0.0
    if kind == SystemAct.CONFIRM or (kind == SystemAct.OFFER and SystemAct.NOTIFY_FAILURE in last):
        is_current = name not in turn.filled or any(act.slot == name for act in turn.last_acts)
        return acts[UserAct.AFFIRM] if is_current and last & {SystemAct.CONFIRM, SystemAct.NOTIFY_FAILURE} else None
    is_needed = any(name in intent.required_slots for intent in turn.service.intents)
    return acts[UserAct.SELECT] if kind == SystemAct.OFFER and is_needed and name not in turn.filled else None


def _belief(
    turn: TrackerInput,
    name: str,
    options: SlotOptions,
    features: Features,
    scores: Scores,
    acts: Mapping[UserAct, float],
    tagged: Sequence[Tagged],
) -> Belief | None:
    element, pieces = options.element, slice(1, len(features.offsets) + 1 if options.takes_span else 1)
    can_start = features.can_start.copy()
    for mention in turn.mentions:
        if not mention.slots and mention.type in _NEVER.get(turn.types[name], ()):
            can_start[features.pieces(mention.start, mention.end)] = False
    starts = np.where(can_start[: pieces.stop - 1], scores.starts[element, pieces], _FORBIDDEN)
    linked = [*options.listed, *options.carried]
    logits = np.concatenate([scores.specials[element, options.specials], scores.links[element, linked], starts])
    if name not in turn.filled:
        # Training's labels miss more values than they invent, so the network is slow to take one from the text.
        logits[len(options.specials) : len(options.specials) + len(options.listed)] += _READINESS
        logits[len(options.specials) + len(linked) :] += _READINESS
    chances = softmax(logits)
    if Special.SYSTEM in options.specials and (acceptance := _acceptance(turn, name, acts)) is not None:
        # The acts are learned from far more turns than any one slot is, so they have the greater say.
        system = options.specials.index(Special.SYSTEM)
        either = chances[0] + chances[system]
        chances[system] = (1 - _ACTS_SAY) * chances[system] + _ACTS_SAY * acceptance * either
        chances[0] = either - chances[system]
    if chances[0] > 0.5:
        return None
    outcomes = [
        *(_special(turn, name, special) for special in options.specials[2:]),
        *((Source.CATEGORY, value) for value in options.listed.values()),
        *((Source.CARRIED, carried.value) for carried in options.carried.values()),
    ]
    # Options that give the same value are one outcome.
    by_value: dict[str, list[tuple[float, Source]]] = {}
    for (source, value), chance in zip(outcomes, chances[2:].tolist(), strict=False):
        by_value.setdefault(value, []).append((chance, source))
    chosen = [Update(name, max(ways)[1], value, None, sum(p for p, _ in ways)) for value, ways in by_value.items()]
    ends = softmax(np.where(features.can_end, scores.ends[element, pieces], _FORBIDDEN)) if starts.size else starts
    rivals = [0, *(other.element for other in features.slots.values() if other.specials and other is not options)]
    inside = scores.insides[element, pieces] - np.logaddexp.reduce(scores.insides[rivals, pieces])
    own = [value.update for value in tagged if value.update.slot == name]
    starts = chances[2 + len(outcomes) :]
    return Belief(
        name,
        features,
        float(chances[0]),
        chosen,
        starts,
        ends,
        inside.clip(-6, 3),
        float(chances[1]),
        own,
        turn.types[name] == SlotType.PROSE,
    )


def _updates(text: str, beliefs: list[Belief], basket: Sequence[Update]) -> tuple[Update, ...]:
    """The surest slots choose their words first."""
    updates = list(basket)
    for belief in sorted(beliefs, key=Belief.claim, reverse=True):
        found = belief.best(text, updates)
        if not found and len(beliefs) == 2 and " and " in text:
            found = [wish for wish in belief.best(text) if wish.confidence >= _SHARED_SPAN_CONFIDENCE]
        # An item's value that has no words of its own, such as the one on offer, is the first item's.
        updates += [replace(u, item=0) for u in found] if belief.features.slots[belief.slot].of_item else found
    return tuple(updates)


def decode(turn: TrackerInput, passes: Sequence[tuple[Features, Scores]]) -> Reading:
    """The passes read the same text with different parts of the schema."""
    relevance = max((softmax(scores.relevance) for _, scores in passes), key=lambda p: float(p[Relevance.FOCUS]))
    intents: dict[str | None, float] = {None: 0.0}
    acts = dict(zip(UserAct, sigmoid(np.max([scores.acts for _, scores in passes], axis=0)).tolist(), strict=True))
    requested, beliefs, of_items = [], [], list[Tagged]()
    for features, scores in passes:
        tagged = tagged_values(turn, features, scores)
        of_items += [value for value in tagged if features.slots[value.update.slot].of_item]
        for name, element in features.intents.items():
            intents.setdefault(name, float(scores.intents[element] - scores.intents[0]))
        for name, options in features.slots.items():
            if scores.requested[options.element] > (_WHEN_ASKING if acts[UserAct.REQUEST] > 0.5 else 0.0):
                requested.append(name)
            is_open = options.specials and not (options.of_item and of_items)
            if is_open and (belief := _belief(turn, name, options, features, scores, acts, tagged)):
                beliefs.append(belief)
    job = turn.service.intent.get(turn.job or turn.intent or "")
    basket = items(turn, job, sorted(of_items, key=lambda value: value.update.span or ())) if job and of_items else []
    return Reading(
        service=turn.service.service_name,
        focus=float(relevance[Relevance.FOCUS]),
        involved=1.0 - float(relevance[Relevance.NONE]),
        intents=dict(zip(intents, softmax(np.array(list(intents.values()))).tolist(), strict=True)),
        acts=acts,
        updates=_updates(turn.text, beliefs, basket),
        requested=tuple(requested),
    )
