"""Scores a text against groups of entries, each of which stands for one job or one answer."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from models.index import Group, Vectors

_SHARPNESS = 2.0
_RIDGE = 0.1
_NEAREST_ENTRIES = 16


def similarity(group: Group, query: Vectors) -> float:
    """A blend of cosines. The nearest entry's and the centre's favour a large group, and the mean does not."""
    cosines = group.vectors @ query
    return float(2 * cosines.max() + group.centre @ query + cosines.mean()) / 4


def outnumbers(group: Group, rival: Group, query: Vectors) -> bool:
    """Whether the group may lead only for having many more entries, since the rival's are nearer on average."""
    is_larger = len(group.vectors) >= 2 * len(rival.vectors)
    return is_larger and bool((rival.vectors @ query).mean() > (group.vectors @ query).mean())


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
