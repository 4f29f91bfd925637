"""`slotwise-train evaluate answers`: people's questions, put to an FAQ through the index that serving uses."""

import csv
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Annotated, Literal

import numpy as np
import typer
import yaml

from cache_store.entries import answer_entries, spaced
from cache_store.errors import SlotwiseError
from cache_store.records import Embedder
from cache_store.schema import Answer, Service
from models.answers import AnswerIndex
from models.found import Query
from models.retriever import WEIGHTS, Retriever
from training.options import ClincPath, PeoplePath
from training.tracker.clinc import read_clinc

Part = Literal["dev", "test"]

_EXAMPLES = 10
_ASKED_EACH = 25
_NOT_ASKING = frozenset({"deny", "thank", "handoff", "end_call"})
_MIN_WORDS = 4


@dataclass(frozen=True, slots=True)
class Faq:
    service: Service
    asked: Sequence[tuple[str, str]]
    """Each text, with the question of the entry that answers it."""


@dataclass(frozen=True, slots=True)
class AnswerScores:
    """Percentages."""

    questions: int
    right: float
    wrong: float
    reached: float
    """Right, or among the questions offered."""
    unrelated_answered: float
    unrelated_offered: float

    def __str__(self) -> str:
        return (
            f"right {self.right:.1f}, wrong {self.wrong:.1f}, right or offered {self.reached:.1f}, of "
            f"{self.questions:,}; unrelated text answered {self.unrelated_answered:.1f}, "
            f"offered questions {self.unrelated_offered:.1f}"
        )


def banking77(polyai: Path, part: Part, seed: int = 0, examples: int = _EXAMPLES) -> Faq:
    """An entry for each class, named after it. The two parts share no text, as an example or as a question."""
    by_class: dict[str, list[str]] = {}
    with (polyai / "banking_data" / "train.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            by_class.setdefault(spaced(row["category"]), []).append(row["text"].strip())
    rng, answers, asked = Random(seed), [], []
    for name, texts in sorted(by_class.items()):
        own = rng.sample(texts, len(texts))[part == "test" :: 2]
        answers.append(Answer(question=name, answer=f"See the page on {name}.", examples=tuple(own[:examples])))
        asked += [(text, name) for text in own[_EXAMPLES : _EXAMPLES + _ASKED_EACH]]
    return Faq(Service(service_name="Bank", answers=tuple(answers)), asked)


def nlupp(polyai: Path, part: Part) -> Faq:
    """The messages of ten of the twenty folds that have the label of exactly one entry, and ask something."""
    written = yaml.safe_load((Path(__file__).parent / "bank_faq.yaml").read_text(encoding="utf-8"))
    answers = {label: Answer(**entry) for label, entry in written.items()}
    asked = []
    for fold in range(10) if part == "dev" else range(10, 20):
        for message in json.loads((polyai / "nlupp" / "data" / "banking" / f"fold{fold}.json").read_bytes()):
            labels = set(message.get("intents", ()))
            topics = labels & answers.keys()
            if len(topics) == 1 and not labels & _NOT_ASKING and len(message["text"].split()) >= _MIN_WORDS:
                asked.append((message["text"], answers[topics.pop()].question))
    return Faq(Service(service_name="Bank", answers=tuple(answers.values())), asked)


def unrelated(clinc: Path, part: Part) -> list[str]:
    parts = ("train", "val") if part == "dev" else ("test",)
    return [text for name in parts for text, label in read_clinc(clinc, name) if label == "oos"]


def score_answers(embedder: Embedder, faq: Faq, others: Sequence[str]) -> AnswerScores:
    entries = answer_entries(faq.service)
    embedded = entries, embedder.embed([entry.text for entry in entries])
    index = AnswerIndex.empty().updated({faq.service.service_name: (faq.service, embedded)})

    def outcomes() -> Iterator[tuple[bool, bool, bool]]:
        for text, gold in faq.asked:
            verdict = index.verdict(Query(text, embedder))
            right = verdict.sure is not None and verdict.sure.question == gold
            yield right, bool(verdict.sure) and not right, right or gold in [one.question for one in verdict.unsure]

    strays = [index.verdict(Query(text, embedder)) for text in others]
    let_in = np.mean([(bool(verdict.sure), bool(verdict.unsure)) for verdict in strays], axis=0)
    return AnswerScores(len(faq.asked), *(100 * np.mean(list(outcomes()), axis=0)).tolist(), *(100 * let_in).tolist())


def evaluate_answers(
    people: PeoplePath,
    clinc: ClincPath,
    part: Annotated[Part, typer.Option(help="Choose on dev, and report on test.")] = "dev",
    seed: int = 0,
    weights: Path = WEIGHTS,
    device: str = "auto",
) -> None:
    """Score the FAQ on people's own questions, with examples and without."""
    polyai = people / "polyai"
    try:
        faqs = {"77 entries with ten examples": banking77(polyai, part, seed), "12 with none": nlupp(polyai, part)}
        others = unrelated(clinc, part)
    except (OSError, ValueError, KeyError) as error:
        raise SlotwiseError(f"The data cannot be read: {error}") from error
    retriever = Retriever.load(device, weights)
    for name, faq in faqs.items():
        typer.echo(f"{name}: {score_answers(retriever, faq, others)}")
