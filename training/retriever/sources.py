"""Services in several wordings, with requests for each of their jobs."""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from app.importing.sgd import VARIANTS, Reworded, Sgd
from training.people.examples import People
from training.people.said import Moment
from training.retriever.queries import Query, call_queries, request_queries, synthetic_queries
from training.synthetic.service import build_schema
from training.synthetic.specs import Phrases, ServiceSpec, load_services

Job = tuple[str, str]
"""A service and one of its intents."""
Pool = Mapping[Job, Sequence[Query]]

_WORDINGS = 4
_HELD_OUT_CLINC = frozenset({"work", "car"})
_ONE_TOPIC_IN = 12
# STAR judges routing and NLU++ the FAQ, so neither is trained on.
_PEOPLES_SETS = ("multidogo", "snips", "clinc")


@dataclass(frozen=True, slots=True)
class Source:
    forms: Mapping[str, Sequence[Reworded]]
    """Each service's wordings, by the name that its queries use."""
    topics: Mapping[str, str]
    draw: Callable[[Random], Pool]


def _pool(queries: Iterable[Query]) -> Pool:
    by_job: dict[Job, list[Query]] = {}
    for query in queries:
        by_job.setdefault((query.service, query.intent), []).append(query)
    return by_job


def sgd_sources(sgd: Sgd) -> tuple[Source, Source]:
    """Call turns with their history, and first requests alone."""
    forms: dict[str, list[Reworded]] = {}
    for variant in (0, *VARIANTS):
        for name, form in sgd.reworded("train", variant).items():
            forms.setdefault(name, []).append(form)
    # SGD's "Services" domain is a catch-all for dentists, doctors and salons.
    topics = {name: name if name.startswith("Services") else name.split("_")[0] for name in forms}
    calls, requests = _pool(call_queries(sgd.dialogues("train"))), _pool(request_queries(sgd.dialogues("train")))
    return Source(forms, topics, lambda _: calls), Source(forms, topics, lambda _: requests)


def written_source(rng: Random, phrases: Phrases, held_out: bool = False) -> Source:
    """The model-written services. Whole topics are held out."""

    def wordings(spec: ServiceSpec) -> list[Reworded]:
        slots, intents = ({name: name for name in names} for names in (spec.slots, spec.intents))
        return [Reworded(build_schema(spec, rng), slots, intents) for _ in range(_WORDINGS)]

    specs = [one for one in load_services("train") if (zlib.crc32(one.topic.encode()) % _ONE_TOPIC_IN == 0) == held_out]
    forms, topics = {spec.name: wordings(spec) for spec in specs}, {spec.name: spec.topic for spec in specs}
    return Source(forms, topics, lambda rng: _pool(synthetic_queries(specs, phrases, rng)))


def peoples_source(people: People, rng: Random, held_out: bool = False) -> Source:
    def wording(key: str) -> Reworded:
        drawn = people.wordings.draw(rng, key, people.wordings.services[key].intents, {})
        return Reworded(drawn.service, drawn.slots, drawn.intents)

    requests = [
        said
        for name in _PEOPLES_SETS
        for said in people.sets[name]
        if said.moment is Moment.REQUEST and (said.service in _HELD_OUT_CLINC) == held_out
    ]
    # Their keys may be the names of model-written services too.
    pool = _pool(Query("".join(p.text for p in said.text), f"people/{said.service}", said.intent) for said in requests)
    keys = sorted({said.service for said in requests})
    forms = {f"people/{key}": [wording(key) for _ in range(2 * _WORDINGS)] for key in keys}
    return Source(forms, {name: name for name in forms}, lambda _: pool)
