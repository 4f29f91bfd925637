"""Nearest-neighbour search over the cache's entries.

FAISS shortlists intents by the mean of their entries' vectors, and the shortlist's entries are then scored exactly.
Services are spread over shards, so that an edit rebuilds one small shard and shares the rest with the last snapshot.
"""

import threading
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from cache_store.entries import Entry
from models.types import Retrieved

Vectors = NDArray[np.float32]
Embedded = tuple[Sequence[Entry], Vectors]
"""A service's entries, with a row of the matrix for each."""

_SHARDS = 16
SHORTLIST = 48
_READ_WHOLE = 2


@dataclass(frozen=True, slots=True)
class Group:
    """The entries of one intent, or of one answer."""

    entries: tuple[Entry, ...]
    vectors: Vectors
    centre: Vectors
    """Of unit length."""


class _Gpu:
    """A GPU's FAISS resources, which only one thread may use at a time."""

    def __init__(self, number: int) -> None:
        self.number = number
        # The collector may free a shard in a thread that already holds the lock.
        self.lock = threading.RLock()
        self.resources = faiss.StandardGpuResources()
        self.resources.setTempMemory(64 << 20)


class _Shard:
    def __init__(self, services: Mapping[str, tuple[Group, ...]], gpu: _Gpu | None) -> None:
        self._gpu = gpu
        self._copy: Any = None
        self.services = services
        self.groups = [group for groups in services.values() for group in groups]
        self._sizes = [len(groups) for groups in services.values()]
        centres = np.array([group.centre for group in self.groups])
        self._index = faiss.IndexScalarQuantizer(
            centres.shape[1], faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
        )
        self._index.add(centres)
        if gpu:
            flat = faiss.IndexFlatIP(centres.shape[1])
            flat.add(centres)
            with gpu.lock:
                self._copy = faiss.index_cpu_to_gpu(gpu.resources, gpu.number, flat)

    def __del__(self) -> None:
        # Freeing a GPU index uses the resources too.
        if self._gpu:
            with self._gpu.lock:
                self._copy = None

    def nearest(self, query: Vectors, count: int, allowed: Collection[str] | None) -> tuple[Vectors, NDArray[Any]]:
        """Scores, and places in `groups`, which are -1 past the last match."""
        if allowed is not None:
            # A GPU index ignores selectors, so a restricted search is always the CPU's.
            bits = np.packbits(np.repeat([name in allowed for name in self.services], self._sizes), bitorder="little")
            only = faiss.SearchParameters(sel=faiss.IDSelectorBitmap(bits))  # type: ignore[call-arg, arg-type]
            scores, places = self._index.search(query[None], count, params=only)
        elif self._gpu and count <= 2048:
            with self._gpu.lock:
                scores, places = self._copy.search(query[None], count)
        else:
            scores, places = self._index.search(query[None], count)
        return scores[0], places[0]


@dataclass(frozen=True, slots=True)
class EntryIndex:
    """An immutable snapshot, which any number of threads may search. An edit returns a new one."""

    _shards: Mapping[int, _Shard]
    _gpu: _Gpu | None

    @classmethod
    def empty(cls, device: str = "cpu") -> "EntryIndex":
        """It uses a GPU if `device` is not `cpu` and the installed FAISS has found one."""
        on_gpu = device != "cpu" and faiss.get_num_gpus() > 0
        return cls({}, _Gpu(int(device.partition(":")[2] or 0)) if on_gpu else None)

    @property
    def device(self) -> str:
        return f"cuda:{self._gpu.number}" if self._gpu else "cpu"

    def __len__(self) -> int:
        return sum(len(group.entries) for shard in self._shards.values() for group in shard.groups)

    def updated(self, put: Mapping[str, Embedded], remove: Iterable[str] = ()) -> "EntryIndex":
        """Adds or replaces the services in `put`, and drops those in `remove`."""
        changes = dict.fromkeys(remove, ()) | {name: _grouped(*embedded) for name, embedded in put.items()}
        edited: dict[int, dict[str, tuple[Group, ...]]] = {}
        for name, groups in changes.items():
            number = shard_number(name)
            if number not in edited:
                edited[number] = dict(self._shards[number].services) if number in self._shards else {}
            edited[number][name] = groups
        shards = {number: shard for number, shard in self._shards.items() if number not in edited}
        for number, services in edited.items():
            if kept := {name: services[name] for name in sorted(services) if services[name]}:
                shards[number] = _Shard(kept, self._gpu)
        return EntryIndex(dict(sorted(shards.items())), self._gpu)

    def search(
        self, query: Vectors, top_n: int, services: Collection[str] | None = None, per_service: int | None = None
    ) -> list[Retrieved]:
        """The best entries first. `per_service` keeps one service's many slots from crowding out the other services."""
        return best_entries(self.shortlist(query, max(SHORTLIST, top_n), services), query, top_n, per_service)

    def groups(self, service: str) -> tuple[Group, ...]:
        shard = self._shards.get(shard_number(service))
        return shard.services.get(service, ()) if shard else ()

    def shortlist(self, query: Vectors, count: int, services: Collection[str] | None) -> list[Group]:
        """The `count` nearest groups, or all of them where they are few."""
        if services is not None and len(services) <= count:
            own = [self.groups(name) for name in sorted(set(services))]
            if sum(map(len, own)) <= count * _READ_WHOLE:
                return [group for groups in own for group in groups]
        shards = list(self._shards.values())
        if sum(len(shard.groups) for shard in shards) <= count and services is None:
            return [group for shard in shards for group in shard.groups]
        allowed = None if services is None else frozenset(services)
        found = [shard.nearest(query, count, allowed) for shard in shards]
        if not found:
            return []
        scores, places = (np.concatenate(column) for column in zip(*found, strict=True))
        best = np.argsort(-scores, kind="stable")[:count].tolist()
        return [shards[rank // count].groups[places[rank]] for rank in best if places[rank] >= 0]


def best_entries(
    groups: Sequence[Group], query: Vectors, top_n: int, per_service: int | None = None
) -> list[Retrieved]:
    if not groups or top_n < 1:
        return []
    entries = [entry for group in groups for entry in group.entries]
    scores = np.concatenate([group.vectors for group in groups]) @ query
    found: list[Retrieved] = []
    taken: Counter[str] = Counter()
    for place in np.argsort(-scores, kind="stable").tolist():
        entry = entries[place]
        taken[entry.service] += 1
        if per_service is None or taken[entry.service] <= per_service:
            found.append(Retrieved(entry.service, entry.intent, entry.slot, entry.text, float(scores[place])))
            if len(found) == top_n:
                break
    return found


def shard_number(service: str) -> int:
    return zlib.crc32(service.encode()) % _SHARDS


def _grouped(entries: Sequence[Entry], vectors: Vectors) -> tuple[Group, ...]:
    rows: dict[str, list[int]] = {}
    for row, entry in enumerate(entries):
        rows.setdefault(entry.intent, []).append(row)
    return tuple(_group(tuple(entries[row] for row in members), vectors[members]) for members in rows.values())


def _group(entries: tuple[Entry, ...], vectors: Vectors) -> Group:
    total = vectors.sum(axis=0)
    return Group(entries, vectors, total / np.sqrt(total @ total))
