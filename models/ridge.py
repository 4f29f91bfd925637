"""Scores a text against groups of entries, each of which stands for one job or one answer."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from models.index import Group, Vectors

_SHARPNESS = 2.0
_RIDGE = 0.1
_NEAREST_ENTRIES = 16


def similarity(group: Group, query: Vectors) -> float:
    """The mean of two cosines: with the group's nearest entry, and with its centre."""
    return float((group.vectors @ query).max() + group.centre @ query) / 2


def votes(groups: Sequence[Group], query: Vectors) -> NDArray[np.float64]:
    """Kernel ridge regression of each group's membership: near 1 on its own entries, and near 0 on the others'.

    It discounts what the groups share, and so tells close ones apart better than a cosine does. It is fitted for each
    query to the few entries nearest to it, so that an edit has nothing to train.
    """
    near = [group.vectors[np.argsort(-(group.vectors @ query))[:_NEAREST_ENTRIES]] for group in groups]
    vectors = np.concatenate(near)
    kernel = np.exp(_SHARPNESS * (vectors @ vectors.T - 1)) + _RIDGE * np.eye(len(vectors))
    weights = np.linalg.solve(kernel, np.exp(_SHARPNESS * (vectors @ query - 1)))
    return np.bincount(np.repeat(np.arange(len(near)), list(map(len, near))), weights).astype(np.float64)
