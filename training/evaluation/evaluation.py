"""One evaluation command's data, subject and output."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import typer

from app.importing.sgd import Dialogue, Sgd, open_sgd
from app.understanding.engines import POINTER
from cache_store.errors import SlotwiseError
from training.evaluation.corpus import Item, World, sampled, seen_services
from training.evaluation.harness import BATCHED_LANES, Opener, run
from training.evaluation.options import Options
from training.evaluation.scores import Outcome, Report, as_dump, as_table, summarise
from training.evaluation.subject import Subject


@dataclass(frozen=True)
class Evaluation:
    options: Options
    sgd: Sgd

    @staticmethod
    @contextmanager
    def open(options: Options) -> Iterator["Evaluation"]:
        if options.errors and not options.errors.parent.is_dir():
            raise SlotwiseError(f"--errors: there is no folder {options.errors.parent}")
        with open_sgd(options.sgd) as sgd:
            yield Evaluation(options, sgd)

    @cached_property
    def dialogues(self) -> list[Dialogue]:
        return list(self.sgd.dialogues(self.options.split))

    @property
    def subject(self) -> Subject:
        given = self.options
        return Subject(given.engine, given.weights, given.device, given.exact, given.constrained)

    def world(self, with_rows: bool = True) -> World:
        """The rows come from the whole split, whatever the sample."""
        return World.of(self.sgd.services(self.options.split), self.dialogues if with_rows else ())

    def run(self, opener: Opener[Item], items: Sequence[Item]) -> Outcome:
        lanes = 1 if self.options.engine == POINTER else BATCHED_LANES
        return run(opener, sampled(items, self.options.sample), self.options.workers, lanes)

    def summarise(self, protocol: str, outcome: Outcome) -> Report:
        return summarise(protocol, self.options.split, outcome, seen_services(self.sgd))

    def publish(self, report: Report, outcome: Outcome) -> None:
        typer.echo(report.model_dump_json(indent=2) if self.options.json else as_table(report))
        if self.options.errors:
            self.options.errors.write_text(as_dump(outcome.mistakes), encoding="utf-8")

    def score(self, protocol: str, opener: Opener[Item], items: Sequence[Item]) -> None:
        outcome = self.run(opener, items)
        self.publish(self.summarise(protocol, outcome), outcome)
