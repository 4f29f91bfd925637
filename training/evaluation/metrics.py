"""The scores of the DSTC8 and API-call protocols, as pure functions."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from rapidfuzz import fuzz, utils

from app.importing.sgd import ServiceCall
from cache_store.schema import Service

GoldSlots = Mapping[str, Sequence[str]]


class Call(Protocol):
    @property
    def service(self) -> str: ...

    @property
    def intent(self) -> str: ...

    @property
    def parameters(self) -> Mapping[str, object]: ...


def slot_score(is_categorical: bool, variants: Sequence[str] | None, predicted: str | None) -> float:
    if not variants or predicted is None:
        return float(not variants and predicted is None)
    if is_categorical:
        return float(predicted == variants[0])
    # The challenge's scorer rounds to whole percentages.
    return max(round(fuzz.token_sort_ratio(v, predicted, processor=utils.default_process)) for v in variants) / 100


def frame_jga(service: Service, gold: GoldSlots, predicted: Mapping[str, str]) -> float:
    return math.prod(slot_score(s.is_categorical, gold.get(s.name), predicted.get(s.name)) for s in service.slots)


def set_f1(gold: Collection[str], predicted: Collection[str]) -> float:
    wanted, given = set(gold), set(predicted)
    return 2 * len(wanted & given) / (len(wanted) + len(given)) if wanted or given else 1.0


def same_call(gold: ServiceCall | None, made: Call | None) -> bool:
    """The service's name is not scored."""
    if gold is None or made is None:
        return gold is None and made is None
    return (gold["method"], gold["parameters"]) == (made.intent, made.parameters)
