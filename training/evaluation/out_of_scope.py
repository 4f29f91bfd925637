"""How often text that no live service covers starts a task."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from app.dialog.state import DialogState
from training.evaluation.corpus import World
from training.evaluation.harness import Judge
from training.evaluation.scores import Mark, Mistake, Outcome
from training.evaluation.subject import Stepper, Subject
from training.papers.corpus import domain
from training.tracker.clinc import BANKS, COVERED_BY

Labelled = tuple[str, str]
"""A text and its CLINC150 class."""


def uncovered(texts: Iterable[Labelled], services: Iterable[str]) -> list[Labelled]:
    covered = {label for service in services for label in COVERED_BY.get(domain(service), ())}
    return [(text, label) for text, label in texts if label not in covered]


def judge_scope(step: Stepper, item: Labelled) -> Outcome:
    """To ask which of two jobs was meant is to start one."""
    text, label = item
    turn = step(DialogState(), text)
    has_started = bool(turn.intent or turn.call or turn.state.transcript.undecided)
    kind = "small talk" if label in BANKS else "oos class" if label == "oos" else "other classes"
    task = f"{turn.service}.{turn.intent}" if turn.intent else "asked which job"
    mistakes = [Mistake(label, f"{text}\n  ours: {task}")] if has_started else []
    return Outcome([Mark("Starts a task", (kind,), has_started)], mistakes)


@contextmanager
def open_out_of_scope(subject: Subject, world: World) -> Iterator[Judge[Labelled]]:
    with subject.open(world, "none") as runtime:
        yield partial(judge_scope, Stepper(runtime))
