"""Contrastive batches: queries, entries, and which entries are right and wrong for each query."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from app.importing.sgd import Reworded, Sgd
from cache_store.entries import DEFAULT_TEMPLATE, Entry, Template, entry_text
from models.retriever import Vectors
from training.people.examples import People
from training.retriever.queries import Query, chatty
from training.retriever.sources import Job, Pool, peoples_source, sgd_sources, written_source
from training.synthetic.specs import load_phrases

Embed = Callable[[Sequence[str]], Vectors]

_ROUNDS_BETWEEN_MININGS = 80
_MINED = 6
_SAME_JOB = 0.72
"""Two services' jobs whose entries have a greater cosine may well be one job, whatever their topics."""
_IDLE_BANKS = ("greet", "thanks", "goodbye", "aside", "filler")


@dataclass(frozen=True, slots=True)
class Contrast:
    queries: list[str]
    entries: list[str]
    right: NDArray[np.bool_]
    """A query that asks for nothing has no right entry."""
    wrong: NDArray[np.bool_]
    """Neither is set for another service that may well do the job."""
    unrelated: NDArray[np.bool_]
    """The wrong entries of other services, which should score too low to start a task."""


class Corpus:
    def __init__(self, sgd: Sgd, people: People | None, rng: Random) -> None:
        self._phrases = load_phrases("train")
        self._calls, requests = sgd_sources(sgd)
        self._sources = [(requests, 1), (written_source(rng, self._phrases), 5)]
        self._sources += [(peoples_source(people, rng), 3)] if people else []
        self._forms = {name: forms for source, _ in self._sources for name, forms in source.forms.items()}
        self._topics = {name: topic for source, _ in self._sources for name, topic in source.topics.items()}
        self._idle = [text for bank in _IDLE_BANKS for text in self._phrases[bank] if "{" not in text]
        self._vectors: dict[Job, Vectors] = {}

    def contrasts(self, rng: Random, embed: Embed) -> Iterator[Contrast]:
        """Negatives are mined first, with the model as it now is."""
        calls, pools = self._calls.draw(rng), [source.draw(rng) for source, _ in self._sources]
        requests = {job: queries for pool in pools for job, queries in pool.items()}
        jobs = [(service, intent) for service, forms in self._forms.items() for intent in forms[0].intents]
        texts = [self._entry(job, "", self._forms[job[0]][0], DEFAULT_TEMPLATE).text for job in jobs]
        self._vectors = dict(zip(jobs, embed(texts), strict=True))
        mined, mined_for_calls = self._mine(requests, rng, embed), self._mine(calls, rng, embed)

        def chosen_requests() -> list[Job]:
            chosen = [rng.choice(list(pool)) for pool in rng.choices(pools, [share for _, share in self._sources], k=5)]
            for job in list(chosen):
                siblings = [(job[0], key) for key in self._forms[job[0]][0].intents if key != job[1]]
                siblings = sorted(requests.keys() & siblings, key=lambda other: -self._cosine(job, other))[:4]
                chosen += rng.sample(siblings, min(2, len(siblings))) + rng.sample(mined[job], min(1, len(mined[job])))
            return list(dict.fromkeys(chosen))

        for _ in range(_ROUNDS_BETWEEN_MININGS):
            chosen = rng.sample(list(calls), min(6, len(calls)))
            chosen += [rng.choice(mined_for_calls[job]) for job in chosen if mined_for_calls[job]]
            yield self._of_calls(calls, list(dict.fromkeys(chosen)), rng)
            for _ in range(5):
                yield self._of_requests(requests, chosen_requests(), rng)
            yield self._of_examples(requests, chosen_requests(), rng)

    def _mine(self, queries: Pool, rng: Random, embed: Embed) -> dict[Job, list[Job]]:
        """The paper's second way: for each job, the wrong jobs that its queries rank highest."""
        jobs = list(queries)
        entries = np.array([self._vectors[job] for job in jobs])
        scores = embed([rng.choice(queries[job]).text for job in jobs]) @ entries.T
        return {
            job: [jobs[place] for place in np.argsort(-row)[:40] if self._is_rival(job, jobs[place])][:_MINED]
            for job, row in zip(jobs, scores, strict=True)
        }

    def _cosine(self, job: Job, other: Job) -> float:
        return float(self._vectors[job] @ self._vectors[other])

    def _is_rival(self, job: Job, other: Job) -> bool:
        if job[0] == other[0]:
            return job != other
        return self._topics[job[0]] != self._topics[other[0]] and self._cosine(job, other) < _SAME_JOB

    def _of_calls(self, pool: Pool, jobs: Sequence[Job], rng: Random) -> Contrast:
        template = DEFAULT_TEMPLATE if rng.random() < 0.8 else rng.choice(list(Template))
        queries: list[Query] = []
        entries: list[Entry] = []
        for job in jobs:
            asked = rng.sample(pool[job], min(2, len(pool[job])))
            queries += asked
            entries += self._entries(job, asked, rng.choice(self._forms[job[0]]), template, rng)
        return self._contrast(queries, list(dict.fromkeys(entries)))

    def _of_requests(self, pool: Pool, jobs: Sequence[Job], rng: Random) -> Contrast:
        """Routing needs only the job, so one entry stands for each. Siblings share a wording, as they do when live."""
        forms = {service: rng.choice(self._forms[service]) for service, _ in jobs}
        queries, entries = [], []
        for job in jobs:
            form = forms[job[0]]
            entries.append(self._entry(job, rng.choice(_parameters(form, job[1]) or [""]), form, DEFAULT_TEMPLATE))
            queries += [self._request(query, rng) for query in rng.sample(pool[job], min(2, len(pool[job])))]
        return self._contrast([*queries, Query(chatty(rng.choice(self._idle), self._phrases, rng), "", "")], entries)

    def _of_examples(self, pool: Pool, jobs: Sequence[Job], rng: Random) -> Contrast:
        """Requests against other requests, which is what examples and an FAQ's questions are."""
        pairs = [rng.sample(pool[job], 2) for job in jobs if len(pool[job]) > 1]
        entries = [Entry(example.service, example.intent, "", example.text) for _, example in pairs]
        return self._contrast([self._request(query, rng) for query, _ in pairs], entries)

    def _request(self, query: Query, rng: Random) -> Query:
        return replace(query, text=chatty(query.text, self._phrases, rng), slots=frozenset())

    def _contrast(self, queries: Sequence[Query], entries: Sequence[Entry]) -> Contrast:
        def is_rival(query: Query, entry: Entry) -> bool:
            return not query.service or self._is_rival((query.service, query.intent), (entry.service, entry.intent))

        right = np.array([[query.is_answered_by(entry) for entry in entries] for query in queries])
        own = np.array([[query.service == entry.service for entry in entries] for query in queries])
        unrelated = np.array([[is_rival(query, entry) for entry in entries] for query in queries]) & ~own
        texts = [query.text for query in queries], [entry.text for entry in entries]
        return Contrast(*texts, right, unrelated | (own & ~right), unrelated)

    def _entries(
        self, job: Job, asked: Sequence[Query], form: Reworded, template: Template, rng: Random
    ) -> list[Entry]:
        """A right entry for each query, and now and then the paper's two kinds of built hard negative."""
        parameters = _parameters(form, job[1])
        slots: list[str] = []
        for query in asked:
            if not slots or (query.slots and query.slots.isdisjoint(slots)):
                slots.append(rng.choice(sorted(query.slots.intersection(parameters)) or parameters or [""]))
        entries = [self._entry(job, slot, form, template) for slot in slots]
        inactive = [slot for slot in parameters if all(query.slots and slot not in query.slots for query in asked)]
        if inactive and rng.random() < 0.25:
            entries.append(self._entry(job, rng.choice(inactive), form, template))
        siblings = [intent for intent in form.intents if intent != job[1]]
        if siblings and rng.random() < 0.4:
            entries.append(self._entry((job[0], rng.choice(siblings)), slots[0], form, template))
        return entries

    def _entry(self, job: Job, slot: str, form: Reworded, template: Template) -> Entry:
        """Named as in the original schema, and worded as in `form`."""
        reworded = form.service.slot[form.slots[slot]] if slot else None
        text = entry_text(form.service, form.service.intent[form.intents[job[1]]], reworded, template)
        return Entry(*job, "" if template is Template.API else slot, text)


def _parameters(form: Reworded, intent: str) -> list[str]:
    """By their original names."""
    taken = form.service.intent[form.intents[intent]].parameters
    return [key for key, name in form.slots.items() if name in taken]
