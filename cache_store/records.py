"""One revision of a service, as SQL records it and the live cache holds it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from cache_store.edits import live_view
from cache_store.entries import answer_entries, job_entries
from cache_store.schema import Service, SlotType

Vectors = NDArray[np.float32]


class Embedder(Protocol):
    @property
    def fingerprint(self) -> str: ...

    def embed(self, texts: Sequence[str]) -> Vectors: ...


@dataclass(frozen=True, slots=True)
class Layout:
    """How a table of rows is made searchable."""

    columns: tuple[str, ...]
    keys: dict[str, SlotType]
    """The columns that are slots, and the type that each is compared as."""
    indexes: tuple[tuple[str | None, ...], ...]
    """None stands for the row's position."""
    worded: tuple[str, ...] = ()
    """The columns whose words are indexed."""
    tagged: tuple[str, ...] = ()
    """Those of them whose tags are indexed too."""


@dataclass(frozen=True, slots=True)
class RowSet:
    table: str
    count: int
    """Rows past this many were appended by a later revision."""
    layout: Layout
    origin: str | None = None
    """A label from whoever loaded the rows, which the next load clears."""


@dataclass(frozen=True, slots=True)
class ServiceRecord:
    schema: Service
    types: dict[str, SlotType]
    revision: str
    """Random, and new at each edit. It is the service's ETag."""
    rows: RowSet | None = None
    from_release: bool = True
    """The first version stored the schema, when a row could be booked any number of times. It wrote no such field."""

    @property
    def name(self) -> str:
        return self.schema.service_name

    def to_json(self) -> str:
        return _RECORD.dump_json(self).decode()

    @staticmethod
    def from_json(text: str | bytes) -> "ServiceRecord":
        return _RECORD.validate_json(text)


_RECORD = TypeAdapter(ServiceRecord)


@dataclass(frozen=True, slots=True, eq=False)
class Embeddings:
    """A vector for the text of each of a service's entries, disabled ones included."""

    fingerprint: str
    by_text: dict[str, Vectors]

    @classmethod
    def of(cls, service: Service, embedder: Embedder, earlier: "Embeddings | None" = None) -> Self:
        """Embeds only the texts that `earlier` lacks."""
        known = earlier.by_text if earlier and earlier.fingerprint == embedder.fingerprint else {}
        # An intent whose slots are all disabled has an entry that the whole schema lacks.
        views = filter(None, (service, live_view(service)))
        entries = [*(entry for view in views for entry in job_entries(view)), *answer_entries(service)]
        texts = list(dict.fromkeys(entry.text for entry in entries))
        if new := [text for text in texts if text not in known]:
            known = known | dict(zip(new, embedder.embed(new), strict=True))
        return cls(embedder.fingerprint, {text: known[text] for text in texts})

    def to_bytes(self) -> bytes:
        header = json.dumps([self.fingerprint, list(self.by_text)]).encode()
        return header + b"\n" + np.array(list(self.by_text.values()), "<f4").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        header, _, body = data.partition(b"\n")
        fingerprint, texts = json.loads(header)
        vectors = list(np.frombuffer(body, "<f4").reshape(len(texts), -1)) if texts else []
        return cls(fingerprint, dict(zip(texts, vectors, strict=True)))


@dataclass(frozen=True, slots=True)
class CachedService:
    record: ServiceRecord
    embeddings: Embeddings
