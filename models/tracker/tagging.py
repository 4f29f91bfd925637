"""The values that the tokens' tags mark. They tell what one pointer cannot: several values, or an unwanted one."""

from dataclasses import dataclass

import numpy as np

from models.tracker.features import Features
from models.tracker.flags import Tag
from models.tracker.scores import Floats, Scores, sigmoid, softmax
from models.types import Source, TrackerInput, Update

_SURE_OF_A_VALUE = 0.6  # Below it the user's own words are kept, so that the policy can ask.


@dataclass(frozen=True, slots=True)
class Tagged:
    update: Update
    steps: Floats
    """The log-odds of each `Step`."""


def truth(turn: TrackerInput, slot: str, value: bool) -> str:
    """A yes or a no, as the slot spells it."""
    return next(listed for listed in turn.service.slot[slot].possible_values if listed.lower() == str(value).lower())


def tagged_values(turn: TrackerInput, features: Features, scores: Scores) -> list[Tagged]:
    """In the order in which they were said. Each word belongs to one slot at most."""
    names = ["", *(name for name, options in features.slots.items() if options.specials)]
    elements = [0, *(features.slots[name].element for name in names[1:])]
    chances = softmax(scores.insides[elements, 1 : len(features.offsets) + 1], axis=0)
    firsts = np.flatnonzero(features.can_start).tolist()
    runs: list[tuple[int, list[int]]] = []
    for first, after in zip(firsts, [*firsts[1:], len(features.offsets)], strict=False):
        owner = int(chances[:, first:after].mean(1).argmax())
        last = runs[-1][0] if runs else None
        is_quoted = last and first in features.slots[names[last]].within
        if is_quoted or (last == owner and (not owner or scores.tags[first + 1, Tag.BEGINS] <= 0)):
            runs[-1][1].extend(range(first, after))
        else:
            runs.append((owner, list(range(first, after))))
    return [
        Tagged(
            _update(turn, features, scores, names[owner], pieces, float(chances[owner, pieces].mean())),
            scores.steps[pieces[0] + 1],
        )
        for owner, pieces in runs
        if owner
    ]


def _update(
    turn: TrackerInput, features: Features, scores: Scores, slot: str, pieces: list[int], confidence: float
) -> Update:
    tokens = slice(pieces[0] + 1, pieces[-1] + 2)
    span = (features.offsets[pieces[0]][0], features.offsets[pieces[-1]][1])
    tags, listed, said = scores.tags[tokens].mean(0), features.slots[slot].listed, turn.text[slice(*span)]
    excluded = bool(tags[Tag.EXCLUDED] > 0)
    if turn.service.slot[slot].is_boolean:
        return Update(slot, Source.CATEGORY, truth(turn, slot, not excluded), span, confidence)
    value = next((value for value in listed.values() if value.lower() == said.lower()), None)
    if value is None and listed:
        chances = softmax(scores.insides[list(listed), tokens].mean(1)) * sigmoid(-tags)[Tag.UNLISTED]
        value = list(listed.values())[int(chances.argmax())] if chances.max() >= _SURE_OF_A_VALUE else None
    return Update(slot, Source.CATEGORY if value else Source.SPAN, value or said, span, confidence, excluded)
