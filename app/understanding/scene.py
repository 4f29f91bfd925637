"""A message in its conversation, with the models that can read it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from app.dialog.acts import Act, ActKind
from app.dialog.state import DialogState, Phase, Task
from app.language.analysis import Analysis
from app.language.values import LiveService
from app.understanding.context import Context, Recalled
from app.understanding.ports import Backend, Catalog, Engine, Message
from app.understanding.stopwatch import Stopwatch
from cache_store.schema import Intent
from models.found import Jobs, Query
from models.types import Reading, Retrieved, UserAct

TOP_JOBS = 12
_PUTS_FORWARD = (ActKind.OFFER, ActKind.CONFIRM, ActKind.REQUEST)


@dataclass(frozen=True, slots=True)
class Match:
    """What the engine made of the message when it read it for one job."""

    live: LiveService
    intent: Intent
    reading: Reading
    score: float = 0.0

    def has(self, *acts: UserAct) -> bool:
        return self.reading.has(*acts)

    def chance(self, act: UserAct) -> float:
        return self.reading.acts.get(act, 0.0)

    def is_for(self, task: Task | None) -> bool:
        return task is not None and (task.service, task.intent) == (self.live.name, self.intent.name)


@dataclass(frozen=True)
class Scene:
    state: DialogState
    message: Message
    said: Analysis
    catalog: Catalog
    engine: Engine
    backend: Backend
    watch: Stopwatch = field(default_factory=Stopwatch)
    retrieved: list[Retrieved] = field(default_factory=list)

    def about(self, said: Analysis) -> "Scene":
        return replace(self, said=said)

    def live(self, name: str) -> LiveService | None:
        allowed = self.message.services
        return self.catalog.get(name) if allowed is None or name in allowed else None

    def whole(self, name: str) -> LiveService | None:
        """With what is disabled, so that a request for that is recognised and not taken for the next best thing."""
        live = self.live(name)
        if live is None or (record := self.catalog.record(name)).schema is live.schema:
            return live
        return replace(live, schema=record.schema, types={**record.types, **live.types})

    @cached_property
    def query(self) -> Query:
        return self.catalog.query(self.said.text.strip())

    @cached_property
    def jobs(self) -> Jobs:
        with self.watch.stage("retrieve"):
            jobs = self.catalog.jobs(self.query, self.message.services, TOP_JOBS)
        self.retrieved[:] = self.retrieved or jobs.entries
        return jobs

    def similarities(self, live: LiveService) -> dict[str, float]:
        """Of each live intent of one service."""
        found = [job for job in self.jobs.best if job.service == live.name]
        if len(found) < len(live.schema.intents):
            found = list(self.catalog.jobs(self.query, [live.name], len(live.schema.intents)).best)
        return {job.intent: job.score for job in found}

    @cached_property
    def context(self) -> Context:
        state, names = self.state, dict.fromkeys(task.service for task in reversed(self.state.tasks) if not task.queued)
        services = [_recalled(live, list(state.of(name))) for name in names if (live := self.live(name))]
        acts = [replace(act, values=()) if act.kind is ActKind.NEAREST else act for act in state.last_acts]
        return Context(services, state.task.service if state.task else None, acts, state.transcript.history)

    def read(self, jobs: Sequence[tuple[LiveService, str]], context: Context | None = None) -> list[Match]:
        turns = [(context or self.context).tracker_input(live, self.said.readable, job) for live, job in jobs]
        with self.watch.stage("track"):
            readings = self.engine.track(turns) if turns else []
        return [Match(live, live.schema.intent[job], one) for (live, job), one in zip(jobs, readings, strict=True)]

    def task_for(self, match: Match) -> Task | None:
        """The open task that a request for this job would return to, or else the one in hand."""
        own = (task for task in self.state.of(match.live.name) if match.is_for(task))
        return next((task for task in own if task is self.state.task or not task.has_run), None)

    def search_in(self, live: LiveService) -> Task | None:
        return next((task for task in self.state.of(live.name) if task.searched and not task.has_run), None)


def _recalled(live: LiveService, tasks: list[Task]) -> Recalled:
    """The tracker knows one frame a service: its latest task, over the searches that led to it."""
    latest, filled, given, kinds = tasks[0], dict[str, str](), dict[str, str](), dict[str, ActKind]()
    for task in reversed([latest, *(task for task in tasks[1:] if task.searched)]):
        slots = task.slots | (task.form.items[-1] if task.form.items else {})
        filled |= {name: value if isinstance(value, str) else ", ".join(value) for name, value in slots.items()}
        offered = task.row if task.searched or task.phase is Phase.DONE else {}
        given |= {name: value for name, value in offered.items() if name in live.schema.slot}
        kinds |= dict.fromkeys(task.offered & given.keys(), ActKind.OFFER)
    proposed: list[Act] = [a for a in latest.last_acts if a.kind in _PUTS_FORWARD and a.slot and len(a.values) == 1]
    given |= {act.slot: act.values[0] for act in proposed}
    return Recalled(live, latest.intent, filled, given, kinds | {act.slot: act.kind for act in proposed})
