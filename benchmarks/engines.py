"""Each engine that ships with weights, through /turn."""

import time
from itertools import islice

from app.understanding.engines import POINTER
from benchmarks import made_up
from benchmarks.load import TurnChannel, play
from benchmarks.plan import Plan
from benchmarks.results import EngineRun, Engines
from benchmarks.scaling import import_services
from benchmarks.servers import scratch_folder, slotwise
from benchmarks.workload import SERVICES, Workload
from models.papers.setup import Model

_ENGINES = (POINTER, Model.STACKED, Model.FID, Model.SCHEMATOD)
_CLIENTS = 16


def measure(plan: Plan, workload: Workload) -> Engines:
    return Engines(services=len(SERVICES), runs=[_run(plan, workload, engine) for engine in _ENGINES])


def _run(plan: Plan, workload: Workload, engine: str) -> EngineRun:
    conversations, count = workload.conversations(SERVICES), plan.sizes.engine_conversations
    alone, shared = conversations[:count], conversations[count : 2 * count + _CLIENTS]
    with scratch_folder() as folder, slotwise(folder, plan.device, engine) as ours:
        for name in SERVICES:
            ours.add(workload.services[name], workload.rows[name])
        port = ours.server.port
        # Only the default engine caches its wording, which takes all the conversations to warm.
        play(port, TurnChannel, [*alone, *shared] if engine == POINTER else alone[:1])
        usual, busy = play(port, TurnChannel, alone), play(port, TurnChannel, shared, _CLIENTS)
        import_services(ours, islice(made_up.services(), 9 * len(SERVICES)))
        tenfold, started = play(port, TurnChannel, alone), time.perf_counter()
        ours.add(made_up.SHOPS, [])
        return EngineRun(
            engine=engine,
            start_s=ours.server.start_s,
            add_service_ms=(time.perf_counter() - started) * 1000,
            usual=usual.summary(),
            tenfold=tenfold.summary(),
            busy=busy.summary(),
            resident_mb=ours.server.resident_mb(),
        )
