"""One pass's scores, as arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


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


def softmax(logits: Floats, axis: int = -1) -> Floats:
    exponents = np.exp(logits - logits.max(axis, keepdims=True))
    probabilities: Floats = exponents / exponents.sum(axis, keepdims=True)
    return probabilities


def sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32)
