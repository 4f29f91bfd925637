"""Contrastive batches: queries, entries, and which entries are right and wrong for each query."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from app.importing.sgd import VARIANTS, Reworded, Sgd
from cache_store.entries import DEFAULT_TEMPLATE, Entry, Template, entry_text
from models.retriever import Vectors
from training.retriever.queries import Query, call_queries, request_queries, synthetic_queries
from training.synthetic.service import build_schema
from training.synthetic.specs import load_phrases, load_services

Embed = Callable[[Sequence[str]], Vectors]
Job = tuple[str, str]
"""A service and one of its intents."""

_BATCHES_BETWEEN_MININGS = 120
_MINED = 4


@dataclass(frozen=True, slots=True)
class Contrast:
    queries: list[str]
    entries: list[str]
    right: NDArray[np.bool_]
    wrong: NDArray[np.bool_]
    """Neither is set for another service of the same topic, which may well do the job."""


class Corpus:
    def __init__(self, sgd: Sgd, rng: Random) -> None:
        self._specs, self._phrases = load_services("train"), load_phrases("train")
        self._forms: dict[str, list[Reworded]] = {}
        for variant in (0, *VARIANTS):
            for name, form in sgd.reworded("train", variant).items():
                self._forms.setdefault(name, []).append(form)
        # SGD's "Services" domain is a catch-all for dentists, doctors and salons.
        self._topics = {name: name if name.startswith("Services") else name.split("_")[0] for name in self._forms}
        for spec in self._specs:
            same = {name: name for name in (*spec.slots, *spec.intents)}
            self._forms[spec.name] = [Reworded(build_schema(spec, rng), same, same) for _ in range(3)]
            self._topics[spec.name] = spec.topic
        self._calls: dict[Job, list[Query]] = {}
        self._requests: dict[Job, list[Query]] = {}
        for dialogue in sgd.dialogues("train"):
            _file(self._calls, call_queries([dialogue]))
            _file(self._requests, request_queries([dialogue]))

    def contrasts(self, rng: Random, embed: Embed) -> Iterator[Contrast]:
        """Alternates SGD's call turns with lone requests. Negatives are mined first, with the model as it now is."""
        requests = dict(self._requests)
        _file(requests, synthetic_queries(self._specs, self._phrases, rng))
        mined, mined_for_calls = self._mine(requests, rng, embed), self._mine(self._calls, rng, embed)
        for _ in range(_BATCHES_BETWEEN_MININGS // 2):
            yield self._contrast(self._calls, mined_for_calls, rng, jobs=6, queries_each=2)
            yield self._contrast(requests, mined, rng, jobs=6, queries_each=3)

    def _mine(self, queries: Mapping[Job, list[Query]], rng: Random, embed: Embed) -> dict[Job, list[Job]]:
        """The paper's second way: for each job, the wrong jobs that its queries rank highest."""
        jobs = list(queries)
        entries = embed([self._entry(job, "", self._forms[job[0]][0], DEFAULT_TEMPLATE).text for job in jobs])
        scores = embed([rng.choice(queries[job]).text for job in jobs]) @ entries.T
        return {
            job: [jobs[place] for place in np.argsort(-row)[:40] if self._is_rival(job, jobs[place])][:_MINED]
            for job, row in zip(jobs, scores, strict=True)
        }

    def _is_rival(self, job: Job, other: Job) -> bool:
        return job != other and (job[0] == other[0] or self._topics[job[0]] != self._topics[other[0]])

    def _contrast(
        self, pool: Mapping[Job, list[Query]], mined: Mapping[Job, list[Job]], rng: Random, jobs: int, queries_each: int
    ) -> Contrast:
        template = DEFAULT_TEMPLATE if rng.random() < 0.8 else rng.choice(list(Template))
        chosen = rng.sample(list(pool), min(jobs, len(pool)))
        chosen += [rng.choice(mined[job]) for job in chosen if mined[job]]
        queries: list[Query] = []
        entries: list[Entry] = []
        for job in dict.fromkeys(chosen):
            form = rng.choice(self._forms[job[0]])
            asked = rng.sample(pool[job], min(queries_each, len(pool[job])))
            queries += asked
            entries += self._entries(job, asked, form, template, rng)
        entries = list(dict.fromkeys(entries))
        right = np.array([[query.is_answered_by(entry) for entry in entries] for query in queries])
        comparable = np.array(
            [
                [q.service == e.service or self._topics[q.service] != self._topics[e.service] for e in entries]
                for q in queries
            ]
        )
        return Contrast([q.text for q in queries], [e.text for e in entries], right, comparable & ~right)

    def _entries(
        self, job: Job, asked: Sequence[Query], form: Reworded, template: Template, rng: Random
    ) -> list[Entry]:
        """A right entry for each query, and now and then the paper's two kinds of built hard negative."""
        service = self._forms[job[0]][0].service
        parameters = service.intent[job[1]].parameters
        slots: list[str] = []
        for query in asked:
            if not slots or (query.slots and query.slots.isdisjoint(slots)):
                slots.append(rng.choice(sorted(query.slots.intersection(parameters)) or parameters or [""]))
        entries = [self._entry(job, slot, form, template) for slot in slots]
        inactive = [slot for slot in parameters if all(query.slots and slot not in query.slots for query in asked)]
        if inactive and rng.random() < 0.25:
            entries.append(self._entry(job, rng.choice(inactive), form, template))
        siblings = [intent for intent in service.intent if intent != job[1]]
        if siblings and rng.random() < 0.4:
            entries.append(self._entry((job[0], rng.choice(siblings)), slots[0], form, template))
        return entries

    def _entry(self, job: Job, slot: str, form: Reworded, template: Template) -> Entry:
        """Named as in the original schema, and worded as in `form`."""
        reworded = form.service.slot[form.slots[slot]] if slot else None
        text = entry_text(form.service, form.service.intent[form.intents[job[1]]], reworded, template)
        return Entry(*job, "" if template is Template.API else slot, text)


def _file(by_job: dict[Job, list[Query]], queries: Iterator[Query]) -> None:
    for query in queries:
        by_job.setdefault((query.service, query.intent), []).append(query)
