"""The network's scores as a reading of the turn."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from cache_store.schema import DONTCARE, SlotType
from models.tracker.baskets import items
from models.tracker.features import Features, SlotOptions
from models.tracker.flags import IMPLIED_COUNTS, Relevance, Special
from models.tracker.padding import is_padded
from models.tracker.scores import Floats, Scores, sigmoid, softmax
from models.tracker.tagging import Tagged, tagged_values, truth
from models.types import Reading, Source, SystemAct, TrackerInput, Update, UserAct

_FORBIDDEN = -1e4
_WHEN_ASKING = -1.0  # Once something is surely being asked, one answer too many is better than one too few.
_SURE_OF_A_PARAPHRASE = 0.85
_SURE_OF_AN_EDGE = 0.7
_CLAUSE_END = re.compile(r"[.,;:!?]+(?:\s|$)")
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
    several: float
    """How likely it is that the tags have to tell."""
    tagged: list[Update]
    is_prose: bool

    def claim(self) -> float:
        """Prose takes the words that the other slots leave."""
        return -self.is_prose + max(
            [float(self.starts.max(initial=0.0)), *(update.confidence for update in self.tagged)]
        )

    def best(self, text: str, taken: Sequence[Update] = ()) -> list[Update]:
        spans = [update.span for update in taken if update.span]
        tagged = [update for update in self.tagged if not any(_overlap(update.span, span) for span in spans)]
        # One mention of a city is not both ends of a journey.
        used = {update.value for update in taken if update.source == Source.CATEGORY and update.span}
        chosen = [u for u in self.chosen if u.value not in used or any(t.value == u.value for t in tagged)]
        update = max([*chosen, *self._span(text, spans)], key=lambda option: option.confidence)
        if tagged and self.several > max(update.confidence, self.unchanged):
            if self.is_prose and tagged[0].span and tagged[-1].span:
                start, end = tagged[0].span[0], tagged[-1].span[1]
                return [Update(self.slot, Source.SPAN, text[start:end], (start, end), self.several)]
            return list({(one.value.lower(), one.excluded): one for one in tagged}.values())
        if update.confidence + self.several * bool(tagged) <= self.unchanged:
            return []
        if update.source != Source.CATEGORY or not tagged:
            return [update]
        words = max(tagged, key=lambda one: (one.value == update.value, one.confidence))
        options = self.features.slots[self.slot]
        if {update.value, words.value} <= options.quoted and not words.excluded:
            # Of two values in the text, the tags tell better which has this slot's role.
            return [replace(update, value=words.value, span=words.span)]
        is_guess = update.value in options.listed.values() and update.value not in options.quoted
        if is_guess and update.confidence < _SURE_OF_A_PARAPHRASE and words.span:
            # The nearest listed value is not what the user asked for. Their own words let the policy say so.
            return [replace(update, source=Source.SPAN, value=text[slice(*words.span)], span=words.span)]
        return [replace(update, span=words.span)]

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
        covered = np.exp(np.clip(_INSIDE_WEIGHT * (through - (through - self.inside)[:, None]), -200, 200), dtype=float)
        pairs = np.triu(np.outer(self.starts, self.ends) * covered * clear)
        first, last = divmod(int(pairs.argmax()), len(pairs))
        if self.is_prose:
            first, last = self._whole_clauses(text, first, last, blocked)
        return [self._update(text, first, last, float(self.starts[~blocked].sum()))]

    def _whole_clauses(self, text: str, first: int, last: int, blocked: NDArray[np.bool_]) -> tuple[int, int]:
        """Prose is better long than cut, so an edge in doubt moves to its clause's, if no other value is there."""
        stops = [
            i
            for i, (start, end) in enumerate(self.features.offsets)
            if _CLAUSE_END.match(text, start) and end - start == 1
        ]
        start = max((stop + 1 for stop in stops if stop < first), default=0)
        end = min((stop for stop in stops if stop > last), default=len(blocked))
        is_cut_before = self.starts[first] < _SURE_OF_AN_EDGE * self.starts.sum() and not blocked[start:first].any()
        is_cut_after = self.ends[last] < _SURE_OF_AN_EDGE and not blocked[last:end].any()
        return start if is_cut_before else first, end - 1 if is_cut_after else last


def _overlap(one: tuple[int, int] | None, other: tuple[int, int]) -> bool:
    return one is not None and one[0] < other[1] and other[0] < one[1]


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
    return _Belief(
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


def _updates(text: str, beliefs: list[_Belief], basket: Sequence[Update]) -> tuple[Update, ...]:
    """The surest slots choose their words first."""
    updates = list(basket)
    for belief in sorted(beliefs, key=_Belief.claim, reverse=True):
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
    updates = _updates(turn.text, beliefs, basket)
    if is_padded(passes[0][1]):
        updates = tuple(replace(u, span=None) if u.source == Source.CATEGORY else u for u in updates)
    return Reading(
        service=turn.service.service_name,
        focus=float(relevance[Relevance.FOCUS]),
        involved=1.0 - float(relevance[Relevance.NONE]),
        intents=dict(zip(intents, softmax(np.array(list(intents.values()))).tolist(), strict=True)),
        acts=acts,
        updates=updates,
        requested=tuple(requested),
    )
