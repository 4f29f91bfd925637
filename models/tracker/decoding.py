"""The network's scores as a reading of the turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cache_store.schema import DONTCARE, SlotType
from models.tracker.features import Features, SlotOptions
from models.tracker.flags import IMPLIED_COUNTS, Relevance, Special
from models.types import Reading, Source, SystemAct, TrackerInput, Update, UserAct

Floats = NDArray[np.float32]

MAX_SPAN_PIECES = 40
_FORBIDDEN = -1e4
_WHEN_ASKING = -1.0  # Once something is surely being asked, one answer too many is better than one too few.
_SURE_OF_A_PARAPHRASE = 0.85
_ACTS_SAY = 0.75
_INSIDE_WEIGHT = 0.5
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


class Scores(NamedTuple):
    """One pass's row of `network.Scores`."""

    relevance: Floats
    acts: Floats
    intents: Floats
    requested: Floats
    specials: Floats
    links: Floats
    starts: Floats
    ends: Floats
    insides: Floats
    tags: Floats
    steps: Floats


def softmax(logits: Floats) -> Floats:
    exponents = np.exp(logits - logits.max())
    probabilities: Floats = exponents / exponents.sum()
    return probabilities


def _sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32)


@dataclass(slots=True)
class _Belief:
    """How likely each thing is to happen to one slot."""

    slot: str
    features: Features
    unchanged: float
    chosen: list[Update]
    starts: Floats
    ends: Floats
    inside: Floats
    """For each piece, the log-odds that it is part of this slot's value."""

    def best(self, text: str, taken: Sequence[tuple[int, int]] = ()) -> Update | None:
        update = max([*self.chosen, *self._span(text, taken)], key=lambda option: option.confidence)
        if update.confidence <= self.unchanged:
            return None
        options = self.features.slots[self.slot]
        is_guess = update.value in options.listed.values() and update.value not in options.quoted
        if update.source == Source.CATEGORY and is_guess and update.confidence < _SURE_OF_A_PARAPHRASE:
            # The nearest listed value is not what the user asked for. Their own words let the policy say so.
            return self._tagged(text, update.confidence) or update
        return update

    def _tagged(self, text: str, confidence: float) -> Update | None:
        if self.inside.max(initial=-1.0) <= 0:
            return None
        first = last = int(self.inside.argmax())
        while first > 0 and (self.inside[first - 1] > 0 or not self.features.can_start[first]):
            first -= 1
        while last + 1 < len(self.inside) and (self.inside[last + 1] > 0 or not self.features.can_end[last]):
            last += 1
        return self._update(text, first, last, confidence)

    def _update(self, text: str, first: int, last: int, confidence: float) -> Update:
        start, end = self.features.offsets[first][0], self.features.offsets[last][1]
        return Update(self.slot, Source.SPAN, text[start:end], (start, end), confidence)

    def _span(self, text: str, taken: Sequence[tuple[int, int]]) -> list[Update]:
        if not self.starts.size:
            return []
        blocked = np.zeros(len(self.starts), bool)
        for span in taken:
            blocked[self.features.pieces(*span)] = True
        blocked_so_far = np.cumsum(blocked)
        clear = (blocked_so_far[:, None] == blocked_so_far) & ~blocked[:, None]
        through = np.cumsum(self.inside)
        covered = np.exp(np.clip(_INSIDE_WEIGHT * (through - (through - self.inside)[:, None]), -30, 30))
        pairs = np.tril(np.triu(np.outer(self.starts, self.ends) * covered * clear), MAX_SPAN_PIECES)
        first, last = divmod(int(pairs.argmax()), len(pairs))
        return [self._update(text, first, last, float(self.starts[~blocked].sum()))]


def _special(turn: TrackerInput, name: str, special: Special) -> tuple[Source, str]:
    match special:
        case Special.DONTCARE:
            return Source.DONTCARE, DONTCARE
        case Special.SYSTEM:
            return Source.SYSTEM, turn.system_values[name]
        case Special.TAGGED:
            return Source.SPAN, ""
        case Special.CLEARED:
            return Source.CLEARED, ""
        case Special.TRUE | Special.FALSE:
            return Source.CATEGORY, next(
                v for v in turn.service.slot[name].possible_values if v.upper() == special.name
            )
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
) -> _Belief | None:
    element, pieces = options.element, slice(1, len(features.offsets) + 1 if options.takes_span else 1)
    can_start = features.can_start.copy()
    for mention in turn.mentions:
        if not mention.slots and mention.type in _NEVER.get(turn.types[name], ()):
            can_start[features.pieces(mention.start, mention.end)] = False
    starts = np.where(can_start[: pieces.stop - 1], scores.starts[element, pieces], _FORBIDDEN)
    linked = [*options.listed, *options.carried]
    chances = softmax(
        np.concatenate([scores.specials[element, options.specials], scores.links[element, linked], starts])
    )
    if Special.SYSTEM in options.specials and (acceptance := _acceptance(turn, name, acts)) is not None:
        # The acts are learned from far more turns than any one slot is, so they have the greater say.
        system = options.specials.index(Special.SYSTEM)
        either = chances[0] + chances[system]
        chances[system] = (1 - _ACTS_SAY) * chances[system] + _ACTS_SAY * acceptance * either
        chances[0] = either - chances[system]
    if chances[0] > 0.5:
        return None
    outcomes = [
        *(_special(turn, name, special) for special in options.specials[1:]),
        *((Source.CATEGORY, value) for value in options.listed.values()),
        *((Source.CARRIED, carried.value) for carried in options.carried.values()),
    ]
    # Options that give the same value are one outcome.
    by_value: dict[str, list[tuple[float, Source]]] = {}
    for (source, value), chance in zip(outcomes, chances[1:].tolist(), strict=False):
        by_value.setdefault(value, []).append((chance, source))
    chosen = [Update(name, max(ways)[1], value, None, sum(p for p, _ in ways)) for value, ways in by_value.items()]
    ends = softmax(np.where(features.can_end, scores.ends[element, pieces], _FORBIDDEN)) if starts.size else starts
    rivals = [0, *(other.element for other in features.slots.values() if other.specials and other is not options)]
    inside = scores.insides[element, pieces] - np.logaddexp.reduce(scores.insides[rivals, pieces])
    return _Belief(name, features, float(chances[0]), chosen, chances[1 + len(outcomes) :], ends, inside.clip(-6, 3))


def _updates(text: str, beliefs: list[_Belief]) -> tuple[Update, ...]:
    """The surest slots choose their words first."""
    updates: list[Update] = []
    for belief in sorted(beliefs, key=lambda belief: -float(belief.starts.max(initial=0.0))):
        wish = belief.best(text)
        update = belief.best(text, [update.span for update in updates if update.span])
        if update is None and wish and wish.confidence >= _SHARED_SPAN_CONFIDENCE and len(beliefs) == 2:
            update = wish if " and " in text else None
        if update:
            updates.append(update)
    return tuple(updates)


def decode(turn: TrackerInput, passes: Sequence[tuple[Features, Scores]]) -> Reading:
    """The passes read the same text with different parts of the schema."""
    relevance = max((softmax(scores.relevance) for _, scores in passes), key=lambda p: float(p[Relevance.FOCUS]))
    intents: dict[str | None, float] = {None: 0.0}
    acts = dict(zip(UserAct, _sigmoid(np.max([scores.acts for _, scores in passes], axis=0)).tolist(), strict=True))
    requested, beliefs = [], []
    for features, scores in passes:
        for name, element in features.intents.items():
            intents.setdefault(name, float(scores.intents[element] - scores.intents[0]))
        for name, options in features.slots.items():
            if scores.requested[options.element] > (_WHEN_ASKING if acts[UserAct.REQUEST] > 0.5 else 0.0):
                requested.append(name)
            if options.specials and (belief := _belief(turn, name, options, features, scores, acts)):
                beliefs.append(belief)
    return Reading(
        service=turn.service.service_name,
        focus=float(relevance[Relevance.FOCUS]),
        involved=1.0 - float(relevance[Relevance.NONE]),
        intents=dict(zip(intents, softmax(np.array(list(intents.values()))).tolist(), strict=True)),
        acts=acts,
        updates=_updates(turn.text, beliefs),
        requested=tuple(requested),
    )
