"""Everything but /turn, at a usual size and at ten times that."""

import csv
import io
import json
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks import made_up
from benchmarks.load import RestChannel, play
from benchmarks.plan import Plan
from benchmarks.results import Interfaces, Timing
from benchmarks.scaling import import_services
from benchmarks.servers import SLOTWISE, Slotwise, run, scratch_folder, slotwise
from benchmarks.workload import SERVICES, Workload

_SHOPS = f"/cache/services/{made_up.SHOPS.service_name}"


@dataclass(frozen=True, slots=True)
class _Timed:
    what: str
    size: str
    elapsed_ms: float


def measure(plan: Plan, workload: Workload) -> Interfaces:
    pairs = zip(list(_at(plan, workload, 1)), list(_at(plan, workload, 10)), strict=True)
    timings = [
        Timing(what=usual.what, size=usual.size, usual_ms=usual.elapsed_ms, tenfold_ms=tenfold.elapsed_ms)
        for usual, tenfold in pairs
    ]
    return Interfaces(timings=timings)


def _at(plan: Plan, workload: Workload, factor: int) -> Iterator[_Timed]:
    count = plan.sizes.usual_services * factor
    live = f"{count} services live"
    with scratch_folder() as folder:
        with slotwise(folder, plan.device) as ours:
            import_s = import_services(ours, islice(made_up.services(), count))
            yield _Timed("`POST /cache/import`", f"{count} services", import_s * 1000)
        with slotwise(folder, plan.device) as ours:
            yield _Timed("Start-up, to ready", live, ours.server.start_s * 1000)
            for repeats in zip(*[list(_edits(ours, live)) for _ in range(plan.sizes.repeats)], strict=True):
                yield _Timed(repeats[0].what, live, statistics.median(one.elapsed_ms for one in repeats))
            yield from _row_loads(ours, plan.sizes.usual_rows * factor)
            yield _import_sgd(plan, ours, folder / "sgd", plan.sizes.usual_sgd_files * factor)
            yield _adapter(ours, workload, live, plan.sizes.adapter_conversations)
    yield _evaluation(plan, plan.sizes.usual_evaluated * factor)


def _request(ours: Slotwise, what: str, size: str, method: str, path: str, **content: Any) -> _Timed:
    started = time.perf_counter()
    ours.admin.request(method, path, **content)
    return _Timed(what, size, (time.perf_counter() - started) * 1000)


def _edits(ours: Slotwise, live: str) -> Iterator[_Timed]:
    """They leave the cache as they found it."""
    slot = {"name": "street", "description": "Street that the shop is on"}
    intent = {"name": "FindOnStreet", "description": "Find shops on a street", "required_slots": ["city", "street"]}
    parts = [
        ("a service", _SHOPS, made_up.SHOPS.model_dump(mode="json")),
        ("a slot", f"{_SHOPS}/slots/street", slot),
        ("an intent", f"{_SHOPS}/intents/FindOnStreet", intent),
    ]
    for part, path, body in parts:
        yield _request(ours, f"Add {part}", live, "PUT", path, json=body)
    for part, path, _ in parts:
        yield _request(ours, f"Disable {part}", live, "PATCH", path, json={"enabled": False})
        yield _request(ours, f"Enable {part}", live, "PATCH", path, json={"enabled": True})
    for part, path, _ in reversed(parts):
        yield _request(ours, f"Delete {part}", live, "DELETE", path)
    yield _request(ours, "`GET /cache`", live, "GET", "/cache")
    yield _request(ours, "`GET /cache/search`", live, "GET", "/cache/search", params={"q": "I need a plumber"})


def _row_loads(ours: Slotwise, count: int) -> Iterator[_Timed]:
    rows, table, size, path = made_up.shops(count), io.StringIO(), f"{count:,} rows", f"{_SHOPS}/rows"
    csv.writer(table).writerows([rows[0].keys(), *(row.values() for row in rows)])
    ours.add(made_up.SHOPS, [])
    for form, kind, body in (("JSON", "application/json", json.dumps(rows)), ("CSV", "text/csv", table.getvalue())):
        yield _request(ours, f"Replace rows, {form}", size, "PUT", path, content=body, headers={"Content-Type": kind})
    yield _request(ours, "Append a row", size, "POST", path, json=rows[:1])
    yield _request(
        ours, "Disable a slot that has rows", size, "PATCH", f"{_SHOPS}/slots/trade", json={"enabled": False}
    )


def _import_sgd(plan: Plan, ours: Slotwise, folder: Path, count: int) -> _Timed:
    (folder / "dev").mkdir(parents=True)
    for path in (plan.sgd.root / "dev" / "schema.json", *plan.sgd.files("dev")[:count]):
        (folder / "dev" / path.name).symlink_to(path.resolve())
    command = (SLOTWISE, "import-sgd", folder, "--url", str(ours.admin.base_url))
    elapsed_s = run(command, {"SLOTWISE_ADMIN_TOKEN": ours.token})
    return _Timed("`slotwise import-sgd`", f"{count} files of dialogues", elapsed_s * 1000)


def _evaluation(plan: Plan, count: int) -> _Timed:
    command = (SLOTWISE.with_name("slotwise-train"), "evaluate", "api-calls", "--sgd", plan.sgd.root)
    elapsed_s = run((*command, "--sample", str(count), "--device", plan.device), {})
    return _Timed("`slotwise-train evaluate api-calls`", f"{count} dialogues", elapsed_s * 1000)


def _adapter(ours: Slotwise, workload: Workload, live: str, count: int) -> _Timed:
    turns = play(ours.server.port, RestChannel, workload.conversations(SERVICES)[:count])
    return _Timed("Median turn through the Rasa channel", live, turns.summary().median_ms)
