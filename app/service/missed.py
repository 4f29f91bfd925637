"""Groups the messages that were missed by what they mean."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel, Field

from app.service.catalog import Snapshot
from app.storage.reviews import Reason
from app.storage.sessions import Missed
from cache_store.records import Embedder, Vectors
from models.found import Query

MAX_WORDINGS = 500
MIN_LIKENESS = 0.5
MIN_NEARNESS = 0.3


class Nearest(BaseModel):
    """A live intent with its description, or the question of a live answer."""

    service: str
    intent: str | None = None
    description: str | None = None
    question: str | None = None


class Group(BaseModel):
    count: int
    messages: list[Missed] = Field(description="The most frequent first.")
    nearest: Nearest | None = Field(description="What the first message is most like.")


@dataclass(frozen=True, slots=True)
class _Remembering:
    """The list is read again after each thing that is taught, and nearly all of it is the same."""

    embedder: Embedder

    @property
    def fingerprint(self) -> str:
        return self.embedder.fingerprint

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array([self._vector(text) for text in texts])

    def _vector(self, text: str) -> Vectors:
        # By digest, so that the words of an erased conversation do not stay in memory.
        key = hashlib.sha256(f"{self.fingerprint} {text}".encode()).digest()
        if (vector := _vectors.get(key)) is None:
            if len(_vectors) >= 4 * MAX_WORDINGS:
                _vectors.clear()
            vector = _vectors[key] = self.embedder.embed([text])[0]
        return vector


_vectors: dict[bytes, Vectors] = {}


def groups_of(missed: Sequence[Missed], catalog: Snapshot, limit: int) -> list[Group]:
    """`missed` has the most frequent first, so each group forms around its commonest wording."""
    queries = [Query(message.text, _Remembering(catalog.embedder)) for message in missed]
    members: list[list[int]] = []
    for at, query in enumerate(queries):
        leaders: Vectors = np.array([queries[group[0]].vector for group in members])
        likeness = leaders @ query.vector if members else np.zeros(1)
        if likeness.max() >= MIN_LIKENESS:
            members[likeness.argmax()].append(at)
        else:
            members.append([at])
    counted = sorted(((sum(missed[at].count for at in group), group) for group in members), key=lambda it: -it[0])
    return [
        Group(
            count=count,
            messages=[missed[at] for at in group],
            nearest=_nearest(catalog, missed[group[0]], queries[group[0]]),
        )
        for count, group in counted[:limit]
    ]


def _nearest(catalog: Snapshot, message: Missed, query: Query) -> Nearest | None:
    if message.reason is Reason.HANDED_OFF:
        return None
    verdict = catalog.answers(query)
    answer = verdict.sure or next(iter(verdict.unsure), None)
    job = next(iter(catalog.jobs(query, None, 1).best), None)
    if answer and (job is None or answer.score >= job.score):
        return Nearest(service=answer.service, question=answer.question)
    if job is None or job.score < MIN_NEARNESS:
        return None
    description = catalog.record(job.service).schema.intent[job.intent].description
    return Nearest(service=job.service, intent=job.intent, description=description)
