"""How a turn's time depends on the number of services, and of rows."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from benchmarks import made_up
from benchmarks.load import Run, Taken, TurnChannel, play
from benchmarks.plan import Plan
from benchmarks.results import AtSize, Scaling
from benchmarks.servers import Slotwise, scratch_folder, slotwise
from benchmarks.workload import SERVICES, Workload
from cache_store.schema import Service

_SERVICES_PER_IMPORT = 100
_UPLOADERS = 2
_WARM_UP_SEARCHES = 12


def measure_services(plan: Plan, workload: Workload) -> Scaling:
    real, others = SERVICES[: plan.sizes.services[0]], made_up.services()
    conversations = workload.conversations(real)[: plan.sizes.conversations_per_size]
    sizes, live = [], len(real)
    with scratch_folder() as folder, slotwise(folder, plan.device) as ours:
        for name in real:
            ours.add(workload.services[name], workload.rows[name])
        for size in plan.sizes.services:
            setup_s, live = import_services(ours, islice(others, size - live)), size
            # Played once beforehand, so that no size pays for wording that the next one finds cached.
            play(ours.server.port, TurnChannel, conversations)
            run = play(ours.server.port, TurnChannel, conversations)
            sizes.append(_at_size(ours, size, setup_s, run, _is_on_service))
    return Scaling(sizes=sizes)


def measure_rows(plan: Plan, workload: Workload) -> Scaling:
    sizes = []
    with scratch_folder() as folder, slotwise(folder, plan.device) as ours:
        for size in plan.sizes.rows:
            rows = made_up.shops(size)
            searches = made_up.searches(rows, _WARM_UP_SEARCHES + plan.sizes.searches)
            started = time.perf_counter()
            ours.add(made_up.SHOPS, rows)
            setup_s = time.perf_counter() - started
            del rows
            play(ours.server.port, TurnChannel, searches[:_WARM_UP_SEARCHES])
            run = play(ours.server.port, TurnChannel, searches[_WARM_UP_SEARCHES:])
            sizes.append(_at_size(ours, size, setup_s, run, _found_name))
    return Scaling(sizes=sizes)


def import_services(ours: Slotwise, services: Iterable[Service]) -> float:
    """The seconds that it took."""
    bodies = [service.model_dump(mode="json") for service in services]
    batches = [bodies[start : start + _SERVICES_PER_IMPORT] for start in range(0, len(bodies), _SERVICES_PER_IMPORT)]
    started = time.perf_counter()
    with ThreadPoolExecutor(_UPLOADERS) as uploaders:
        list(uploaders.map(lambda batch: ours.admin.post("/cache/import", json=batch), batches))
    return time.perf_counter() - started


def _is_on_service(turn: Taken) -> bool:
    return bool(turn.reply["state"]["service"] == turn.conversation.about)


def _found_name(turn: Taken) -> bool:
    call, result = turn.reply["api_call"], turn.reply["api_result"]
    return bool(call and turn.conversation.about in call["parameters"].values() and result["status"] == "ok")


def _at_size(ours: Slotwise, size: int, setup_s: float, run: Run, is_right: Callable[[Taken], bool]) -> AtSize:
    load = run.summary()
    return AtSize(
        size=size,
        median_ms=load.median_ms,
        p95_ms=load.p95_ms,
        right_share=sum(map(is_right, run.turns)) / len(run.turns),
        setup_s=setup_s,
        resident_mb=ours.server.resident_mb(),
    )
