"""What the cache finds for a text. Importing this loads no model library."""

from dataclasses import dataclass
from functools import cached_property

from cache_store.records import Embedder, Vectors
from models.types import Retrieved


@dataclass(frozen=True)
class Query:
    """A text that is embedded when first needed, and only once."""

    text: str
    embedder: Embedder

    @cached_property
    def vector(self) -> Vectors:
        vector: Vectors = self.embedder.embed([self.text])[0]
        return vector


@dataclass(frozen=True, slots=True)
class JobScore:
    service: str
    intent: str
    score: float
    """On the scale of a cosine. It does not depend on which other services are live."""


@dataclass(frozen=True, slots=True)
class KnownName:
    """Words of the text, in lower case, that are a name in a service's rows or among a slot's values."""

    service: str
    text: str
    slots: frozenset[str]
    holders: int
    """How many of the services searched hold it."""


@dataclass(frozen=True, slots=True)
class Jobs:
    best: tuple[JobScore, ...] = ()
    """Best first. It has all the jobs of the services in `names`, however they score."""
    names: tuple[KnownName, ...] = ()
    entries: tuple[Retrieved, ...] = ()


@dataclass(frozen=True, slots=True)
class Answered:
    service: str
    question: str
    answer: str
    score: float


@dataclass(frozen=True, slots=True)
class Verdict:
    """One answer to give, or a few questions to offer, or neither."""

    sure: Answered | None = None
    unsure: tuple[Answered, ...] = ()

    @property
    def score(self) -> float:
        """On the scale of the jobs' scores."""
        return self.sure.score if self.sure else max((offered.score for offered in self.unsure), default=0.0)
