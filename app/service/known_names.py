"""Which services' rows or lists hold a name that a text mentions, found without reading every service."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from app.language.analysis import Analysis
from app.language.values import LiveService
from app.language.values.words import name_key, words
from models.found import KnownName
from models.index import shard_number

MAX_HOLDERS = 4
"""A name that more services hold, as a town's may be, says nothing of which is meant."""
_MAX_NAME_WORDS = 8

Hashes = NDArray[np.int64]


class _Shard:
    def __init__(self, services: Mapping[str, Hashes]) -> None:
        self.services = services
        hashes = np.concatenate(list(services.values()))
        # Each service's hashes are in order already, which a stable sort makes use of.
        order = np.argsort(hashes, kind="stable")
        self._hashes = hashes[order]
        self._owners = np.repeat(np.arange(len(services), dtype=np.int32), list(map(len, services.values())))[order]
        self._names = list(services)

    def holders(self, sought: Hashes) -> Iterator[tuple[int, str]]:
        """Places in `sought`, each with a service that has it."""
        starts, ends = self._hashes.searchsorted(sought), self._hashes.searchsorted(sought, "right")
        for place in np.flatnonzero(ends > starts).tolist():
            yield from ((place, self._names[owner]) for owner in self._owners[starts[place] : ends[place]].tolist())


@dataclass(frozen=True, slots=True)
class NameIndex:
    """An immutable snapshot, with a hash for each name. A live service lacks the names of personal rows."""

    _shards: Mapping[int, _Shard] = field(default_factory=dict)

    def updated(self, put: Mapping[str, LiveService], remove: Iterable[str] = ()) -> "NameIndex":
        shards = dict(self._shards)
        changed = {*put, *remove}
        for number in set(map(shard_number, changed)):
            old = shards.pop(number).services if number in shards else {}
            kept = {name: hashes for name, hashes in old.items() if name not in changed}
            kept |= {name: _hashes(service) for name, service in put.items() if shard_number(name) == number}
            if kept := {name: hashes for name, hashes in kept.items() if len(hashes)}:
                shards[number] = _Shard(kept)
        return NameIndex(shards)

    def find(self, text: str, live: Mapping[str, LiveService], allowed: Collection[str] | None) -> list[KnownName]:
        said = words(text)
        spans = [
            (at, end) for at in range(len(said)) for end in range(at + 1, min(at + _MAX_NAME_WORDS, len(said)) + 1)
        ]
        keys = [" ".join(said[at:end]) for at, end in spans]
        sought = np.array([hash(key) for key in keys], np.int64)
        held: dict[int, list[str]] = {}
        for shard in self._shards.values():
            for place, service in shard.holders(sought):
                if allowed is None or service in allowed:
                    held.setdefault(place, []).append(service)
        found: list[KnownName] = []
        for place, services in sorted(held.items()):
            at, end = spans[place]
            is_part = any(other != place and spans[other][0] <= at and end <= spans[other][1] for other in held)
            if not is_part and len(services) <= MAX_HOLDERS:
                known = (_known(live[name], text, keys[place], len(services)) for name in sorted(services))
                found += filter(None, known)
        return list(dict.fromkeys(found))


def _names(service: LiveService) -> dict[str, Collection[str]]:
    """Each slot's keys: all those of its rows, or those that it lists if they are written as names."""
    names: dict[str, Collection[str]] = {}
    for slot in service.schema.slots:
        keys = service.names.keys(slot.name)
        if service.distinct.get(slot.name):
            names[slot.name] = keys
        elif keys and slot.name not in service.weekdays:
            listed = (*slot.possible_values, *chain.from_iterable(slot.synonyms.values()))
            named = {name_key(value) for value in listed if " " in value or value[:1].isupper()}
            names[slot.name] = {key for key in named if key in keys}
    return names


def _bare(key: str) -> str:
    return key.removeprefix("the ")


def _hashes(service: LiveService) -> Hashes:
    keys = chain.from_iterable(_names(service).values())
    return np.unique(np.fromiter(map(hash, map(_bare, keys)), np.int64))


def _known(service: LiveService, text: str, key: str, holders: int) -> KnownName | None:
    """A lone word may be an everyday one, so it has to be written as a name, and fill a parameter."""
    if not Analysis(key).describing:
        return None  # A song may be called "I Would Like".
    if " " not in key and all(_bare(name_key(text[one.start : one.end])) != key for one in service.names.find(text)):
        return None
    slots = [slot for slot, keys in _names(service).items() if key in keys or f"the {key}" in keys]
    slots = [slot for slot in slots if " " in key or slot in service.schema.settable]
    return KnownName(service.name, key, frozenset(slots), holders) if slots else None
