"""Top-N accuracy of the retriever, through the index that serving uses."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from tqdm import tqdm

from cache_store.entries import DEFAULT_TEMPLATE, Template, render
from cache_store.errors import SlotwiseError
from cache_store.schema import Service
from models.index import EntryIndex
from models.retriever import Vectors
from training.retriever.queries import Query

_CHUNK = 32


@dataclass(frozen=True, slots=True)
class RetrievalScores:
    """Percentages. A gold entry has the call's service, its intent and one of its parameters."""

    queries: int
    top_1: float
    top_5: float
    top_5_spread: float
    """With at most two entries from any one service."""
    service_in_1: float
    service_in_3: float
    """The gold service is among the first three distinct services."""

    def __str__(self) -> str:
        return (
            f"Top-1 {self.top_1:.1f}, Top-5 {self.top_5:.1f} ({self.top_5_spread:.1f} at two entries a service), "
            f"service first {self.service_in_1:.1f}, in three {self.service_in_3:.1f}, of {self.queries:,}"
        )


def score(
    embed: Callable[[Sequence[str]], Vectors],
    services: Iterable[Service],
    queries: Sequence[Query],
    template: Template = DEFAULT_TEMPLATE,
    progress: bool = False,
) -> RetrievalScores:
    if not queries:
        raise SlotwiseError("There are no queries to score")
    rendered = {service.service_name: render(service, template) for service in services}
    index = EntryIndex.empty().updated({name: (es, embed([e.text for e in es])) for name, es in rendered.items()})
    starts = tqdm(range(0, len(queries), _CHUNK), disable=not progress, leave=False, unit_scale=_CHUNK)
    vectors = chain.from_iterable(embed([query.text for query in queries[start : start + _CHUNK]]) for start in starts)
    hits = []
    for query, vector in zip(queries, vectors, strict=True):
        gold = [query.is_answered_by(found) for found in index.search(vector, 5)]
        spread = any(map(query.is_answered_by, index.search(vector, 5, per_service=2)))
        owners = [found.service for found in index.search(vector, 3, per_service=1)]
        hits.append((gold[0], any(gold), spread, owners[0] == query.service, query.service in owners))
    return RetrievalScores(len(queries), *(100 * np.mean(hits, axis=0)).tolist())
