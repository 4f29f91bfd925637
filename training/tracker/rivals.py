"""Services that a turn is not meant for, chosen as a retriever might wrongly choose them."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from random import Random

from app.language.values import LiveService

_WORD = re.compile(r"[A-Z]?[a-z]{3,}")
_STEM_LETTERS = 5
_CLOSEST = 6
_CLOSE_SHARE = 0.6


def _stems(text: str) -> set[str]:
    return {word.lower()[:_STEM_LETTERS] for word in _WORD.findall(text)}


class Rivals:
    def __init__(self, services: Sequence[tuple[str, LiveService]]) -> None:
        """Each service comes with its topic."""
        self._services = services
        self._holders: dict[str, list[int]] = defaultdict(list)
        for index, (_, live) in enumerate(services):
            schema = live.schema
            parts = [f"{intent.name} {intent.description}" for intent in schema.intents]
            parts += [f"{slot.name} {slot.description}" for slot in schema.slots]
            for stem in sorted(_stems(" ".join([schema.description, *parts]))):
                self._holders[stem].append(index)

    def draw(self, rng: Random, text: str, other_than: Collection[str]) -> LiveService:
        """A service on none of the given topics, more often than not one that shares rare words with the text."""
        allowed = {index for index, (topic, _) in enumerate(self._services) if topic not in other_than}
        overlap: Counter[int] = Counter()
        for stem in sorted(_stems(text) & self._holders.keys()):
            weight = round(100 * math.log(len(self._services) / len(self._holders[stem])))
            overlap.update({index: weight for index in self._holders[stem] if index in allowed})
        close = [index for index, _ in overlap.most_common(_CLOSEST)]
        return self._services[rng.choice(close if close and rng.random() < _CLOSE_SHARE else sorted(allowed))][1]
