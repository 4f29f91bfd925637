"""`slotwise-train evaluate routing`: opening messages to jobs that the retriever was not trained on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Annotated

import numpy as np
import typer

from cache_store.entries import job_entries
from cache_store.records import Embedder
from cache_store.schema import Service
from models.found import Query
from models.index import EntryIndex
from models.jobs import rank_jobs
from models.retriever import WEIGHTS, Retriever
from training.evaluation.answers import unrelated
from training.options import ClincPath, PeoplePath
from training.people.examples import People
from training.people.star import Case, read_pack
from training.retriever.sources import Job, Source, peoples_source, written_source
from training.synthetic.specs import load_phrases
from training.tracker.clinc import read_clinc

_ASKED_EACH = 15
_MAX_EXAMPLES = 3
_LET_IN = 0.04


@dataclass(frozen=True, slots=True)
class Openings:
    services: Sequence[Service]
    asked: Sequence[tuple[str, Job]]
    is_service_given: bool = False
    """Where several services do the same jobs, a message cannot say which it means."""


@dataclass(frozen=True, slots=True)
class RoutingScores:
    jobs: int
    messages: int
    first: float
    in_three: float
    floor: float
    """The score that 4% of unrelated texts reach."""
    first_over_floor: float

    def __str__(self) -> str:
        return (
            f"{self.messages:,} messages, {self.jobs} jobs: first {self.first:.1f}, in three {self.in_three:.1f}, "
            f"first and over a floor of {self.floor:.2f} {self.first_over_floor:.1f}"
        )


def held_out_openings(folder: Path, people: People, examples: int = 0) -> Iterator[tuple[str, Openings]]:
    """With `examples`, each of CLINC's and the model-written jobs gets that many of its other requests."""
    pack = read_pack(folder / "star.json.xz", "services")
    asked = [(_opening(case), (case["service"], case["intent"])) for case in pack["cases"] if case["part"] == "dev"]
    yield "STAR dev", Openings([Service.model_validate(schema) for schema in pack["services"]], asked)
    yield "CLINC's work and car", _openings(peoples_source(people, Random(0), held_out=True), examples)
    written = _openings(written_source(Random(0), load_phrases("train"), held_out=True), examples)
    yield "Model-written, with the service given", replace(written, is_service_given=True)


def _opening(case: Case) -> str:
    """Many people greet first, and ask in their second message."""
    first, *others = case["messages"][:2]
    return str(max([first["text"], *(other["text"] for other in others if not other["answers"])], key=len))


def _openings(source: Source, examples: int) -> Openings:
    rng = Random(0)
    texts = {job: [query.text for query in rng.sample(some, len(some))] for job, some in source.draw(rng).items()}
    services, asked = [], []
    for name, (form, *_) in source.forms.items():
        intents = []
        for key, worded in form.intents.items():
            if own := texts.get((name, key)):
                intents.append(form.service.intent[worded].model_copy(update={"examples": tuple(own[:examples])}))
                asked += [(text, (form.service.service_name, worded)) for text in own[_MAX_EXAMPLES:][:_ASKED_EACH]]
        services.append(form.service.model_copy(update={"intents": tuple(intents)}))
    return Openings(services, asked)


def score_routing(embedder: Embedder, openings: Openings, others: Sequence[str]) -> RoutingScores:
    entries = {service.service_name: job_entries(service) for service in openings.services}
    embedded = {name: (own, embedder.embed([entry.text for entry in own])) for name, own in entries.items()}
    index = EntryIndex.empty().updated(embedded)
    strays = [rank_jobs(index, Query(text, embedder), None, 1).best[0].score for text in others]
    floor, hits = float(np.quantile(strays, 1 - _LET_IN)), []
    for text, gold in openings.asked:
        best = rank_jobs(index, Query(text, embedder), [gold[0]] if openings.is_service_given else None, 3).best[:3]
        found = [(job.service, job.intent) for job in best]
        hits.append((found[0] == gold, gold in found, found[0] == gold and best[0].score > floor))
    first, in_three, over = (100 * np.mean(hits, axis=0)).tolist()
    return RoutingScores(sum(len(one.intents) for one in openings.services), len(hits), first, in_three, floor, over)


def evaluate_routing(
    people: PeoplePath,
    clinc: ClincPath,
    examples: Annotated[int, typer.Option(min=0, max=_MAX_EXAMPLES, help="Give each job this many examples.")] = 0,
    weights: Path = WEIGHTS,
    device: str = "auto",
) -> None:
    """Score the choice of a job from an opening message, on services kept out of the retriever's training."""
    retriever, others = Retriever.load(device, weights), unrelated(clinc, "dev")
    for name, openings in held_out_openings(people, People.load(people, read_clinc(clinc, "train")), examples):
        typer.echo(f"{name}: {score_routing(retriever, openings, others)}")
