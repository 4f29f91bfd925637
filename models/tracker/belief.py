"""What may happen to one slot, and the likeliest of it once other slots have taken their words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from models.tracker.features import Features
from models.tracker.scores import Floats
from models.types import Source, Update

_SURE_OF_A_PARAPHRASE = 0.85
_SURE_OF_AN_EDGE = 0.7
_CLAUSE_END = re.compile(r"[.,;:!?]+(?:\s|$)")
_INSIDE_WEIGHT = 0.5


@dataclass(slots=True)
class Belief:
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
