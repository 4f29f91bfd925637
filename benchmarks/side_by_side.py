"""The same conversations against Slotwise and then Rasa."""

import statistics
import time
from collections.abc import Callable, Sequence
from itertools import islice

from benchmarks import rasa
from benchmarks.load import NOW, Channel, Conversation, RestChannel, Run, TurnChannel, play
from benchmarks.plan import BenchmarkError, Plan, Sizes
from benchmarks.rasa_project import FALLBACK
from benchmarks.results import Served, SideBySide
from benchmarks.servers import Server, Slotwise, scratch_folder, slotwise
from benchmarks.workload import SERVICES, UNSEEN, Workload

_RASA_WARM_UP = 8
"""It caches no wording, and needs only to trace its graphs."""
_MAX_OPENINGS = 10


def measure(plan: Plan, workload: Workload) -> SideBySide:
    trained, sizes, conversations = rasa.train(plan), plan.sizes, workload.conversations(SERVICES)
    warm_up, measured = conversations[: sizes.warm_up], conversations[sizes.warm_up :]
    with scratch_folder() as folder, slotwise(folder, plan.device) as ours:
        for name in SERVICES:
            ours.add(workload.services[name], workload.rows[name])
        play(ours.server.port, TurnChannel, warm_up)
        own = _served(ours.server, _under_load(ours.server, TurnChannel, measured, sizes))
        first_answer_ms = [_first_answer_ms(ours, workload, name) for name in UNSEEN[: sizes.added_services]]
    with rasa.serve(trained) as server:
        play(server.port, RestChannel, warm_up[:_RASA_WARM_UP])
        runs = _under_load(server, RestChannel, measured, sizes)
        theirs = _served(server, runs)
    fell_back = [all(message["text"] == FALLBACK for message in turn.reply) for run in runs for turn in run.turns]
    return SideBySide(
        slotwise=own,
        rasa=theirs,
        first_answer_ms=first_answer_ms,
        rasa_examples=trained.examples,
        rasa_train_s=trained.train_s,
        rasa_start_s=server.start_s,
        rasa_fallback_share=statistics.mean(fell_back),
        rasa_reused=trained.reused,
    )


def _under_load(
    server: Server, channel: Callable[[], Channel], conversations: Sequence[Conversation], sizes: Sizes
) -> list[Run]:
    """No conversation is played twice."""
    if len(conversations) < sum(count for _, count in sizes.loads):
        raise BenchmarkError(f"SGD dev has too few conversations about {', '.join(SERVICES)}")
    unused = iter(conversations)
    return [play(server.port, channel, list(islice(unused, count)), clients) for clients, count in sizes.loads]


def _served(server: Server, runs: Sequence[Run]) -> Served:
    return Served(loads=[run.summary() for run in runs], resident_mb=server.resident_mb())


def _first_answer_ms(ours: Slotwise, workload: Workload, name: str) -> float | None:
    """The clock runs on through wrong answers. The service is then deleted, so that each meets the same cache."""
    openings, elapsed_ms = workload.openings(name)[:_MAX_OPENINGS], None
    started = time.perf_counter()
    ours.add(workload.services[name], workload.rows[name])
    for opening in openings:
        right = {"service": name, "intent": opening.call["method"], "parameters": opening.call["parameters"]}
        if ours.admin.post("/turn", json={"text": opening.text, "now": NOW}).json()["api_call"] == right:
            elapsed_ms = (time.perf_counter() - started) * 1000
            break
    ours.admin.delete(f"/cache/services/{name}")
    return elapsed_ms
