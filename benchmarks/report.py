"""The results as Markdown."""

import math
import statistics
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from benchmarks.plan import BenchmarkError
from benchmarks.results import Engines, Interfaces, Papers, Results, Scaling, Section, SideBySide

PLOT = "latency-against-load.svg"
START, END = "<!-- results: written by `make bench ARGS=--render` -->", "<!-- end of results -->"


def update_page(page: Path, results: Results) -> None:
    """Replaces what stands between the page's marks, and draws the plot beside it."""
    before, _, rest = page.read_text(encoding="utf-8").partition(START)
    if END not in rest:
        raise BenchmarkError(f"{page} lacks the lines {START} and {END}")
    page.write_text(f"{before}{START}\n\n{markdown(results)}\n\n{END}{rest.partition(END)[2]}", encoding="utf-8")
    if results.rasa:
        from benchmarks.plot import draw

        draw(results.rasa, page.with_name(PLOT))


def markdown(results: Results) -> str:
    blocks = [
        *(_side_by_side(results.rasa) if results.rasa else ()),
        *(_scaling(results.services, "Services", "On the right service", (1.3, 2)) if results.services else ()),
        *(_scaling(results.rows, "Rows", "Name found", (2,)) if results.rows else ()),
        *(_engines(results.engines) if results.engines else ()),
        *(_papers(results.papers, results.rasa) if results.papers else ()),
        *(_interfaces(results.interfaces) if results.interfaces else ()),
    ]
    return "\n\n".join(blocks) or "Nothing has been measured yet."


def _side_by_side(run: SideBySide) -> Iterator[str]:
    (own, *_, own_busy), (their, *_, their_busy) = run.slotwise.loads, run.rasa.loads
    first_ms = statistics.median(math.inf if ms is None else ms for ms in run.first_answer_ms)
    retrain_ms = (run.rasa_train_s + run.rasa_start_s) * 1000
    rates, memory = (own_busy.turns_per_s, their_busy.turns_per_s), (run.slotwise.resident_mb, run.rasa.resident_mb)

    def times(what: str, own_ms: float, their_ms: float, most: float) -> list[str]:
        return [what, _time(own_ms), _time(their_ms), *_at_most(own_ms / their_ms, most)]

    yield from _heading("Beside Rasa", run)
    yield _table(
        ["Measure", "Slotwise", "Rasa", "Ratio", "Goal", "Met"],
        [
            times("Median turn, one client", own.median_ms, their.median_ms, 0.5),
            times("p95 turn, one client", own.p95_ms, their.p95_ms, 1),
            [
                f"Turns a second, {own_busy.clients} clients",
                *(f"{rate:.0f}" for rate in rates),
                *_at_least(rates[0] / rates[1], 3),
            ],
            [
                "From a new service to its first right answer (times sooner)",
                *(_time(first_ms), _time(retrain_ms)),
                *_at_least(retrain_ms / first_ms, 1000),
            ],
            ["Resident memory", *(f"{mb:,.0f} MB" for mb in memory), *_at_most(memory[0] / memory[1], 1)],
        ],
    )
    each = ", ".join(_time(math.inf if ms is None else ms) for ms in run.first_answer_ms)
    reused = " in an earlier run, whose model was reused," if run.rasa_reused else ""
    yield (
        f"Rasa trained on {run.rasa_examples:,} examples in {_time(run.rasa_train_s * 1000)}{reused} and started in "
        f"{_time(run.rasa_start_s * 1000)}. It fell back on {run.rasa_fallback_share:.0%} of turns. "
        f"The new services took: {each}."
    )
    yield f"![Median and p95 latency against turns a second, for Slotwise and Rasa]({PLOT})"
    yield _table(
        ["Server", "Clients", "Turns", "Median", "p95", "Turns a second"],
        (
            [name, one.clients, one.turns, _time(one.median_ms), _time(one.p95_ms), f"{one.turns_per_s:.0f}"]
            for name, served in (("Slotwise", run.slotwise), ("Rasa", run.rasa))
            for one in served.loads
        ),
    )


def _scaling(run: Scaling, what: str, right: str, goals: Sequence[float]) -> Iterator[str]:
    smallest, *larger = run.sizes
    verdicts = [_at_most(one.median_ms / smallest.median_ms, goal) for one, goal in zip(larger, goals, strict=True)]
    yield from _heading(f"Many {what.lower()}", run)
    yield _table(
        [what, "Median turn", "Ratio", "Goal", "Met", "p95", right, "Time to load", "Resident memory"],
        (
            [
                *(f"{one.size:,}", _time(one.median_ms), *verdict, _time(one.p95_ms), f"{one.right_share:.0%}"),
                *(_time(one.setup_s * 1000) if one.setup_s >= 0.001 else "", f"{one.resident_mb:,.0f} MB"),
            ]
            for one, verdict in zip(run.sizes, [["", "", ""], *verdicts], strict=True)
        ),
    )


def _engines(run: Engines) -> Iterator[str]:
    loads = [f"Median turn, {run.services} services", f"With {10 * run.services}"]
    busy = f"Turns a second, {run.runs[0].busy.clients} clients"
    yield from _heading("Each engine", run)
    yield _table(
        ["Engine", *loads, busy, "Add a service", "Start-up", "Resident memory"],
        (
            [
                *(f"`{one.engine}`", _time(one.usual.median_ms), _time(one.tenfold.median_ms)),
                *(f"{one.busy.turns_per_s:.1f}", _time(one.add_service_ms), _time(one.start_s * 1000)),
                f"{one.resident_mb:,.0f} MB",
            ]
            for one in run.runs
        ),
    )


def _papers(run: Papers, compared: SideBySide | None) -> Iterator[str]:
    ratio = f", {run.median_ms / compared.slotwise.loads[0].median_ms:,.0f} times Slotwise's" if compared else ""
    yield from _heading("The papers' shape", run)
    yield f"The median of {run.turns} turns in plain transformers is {_time(run.median_ms)}{ratio}."


def _interfaces(run: Interfaces) -> Iterator[str]:
    yield from _heading("Other interfaces", run)
    yield _table(
        ["Operation", "Usual size", "Time", "At ten times the size"],
        ([one.what, one.size, _time(one.usual_ms), _time(one.tenfold_ms)] for one in run.timings),
    )


def _heading(title: str, run: Section) -> Iterator[str]:
    yield f"### {title}"
    warning = " **These are toy sizes, which show only that the benchmark runs.**" if run.is_toy else ""
    yield f"Measured on {run.day}, on {run.machine}, with `--device {run.device}`.{warning}"


def _at_most(ratio: float, goal: float) -> list[str]:
    return [f"{ratio:.2f}", f"≤ {goal:g}", "yes" if ratio <= goal else "**no**"]


def _at_least(ratio: float, goal: float) -> list[str]:
    return [f"{ratio:,.{2 if ratio < 100 else 0}f}", f"≥ {goal:,g}", "yes" if ratio >= goal else "**no**"]


def _time(ms: float) -> str:
    if math.isinf(ms):
        return "never"
    return f"{ms:.1f} ms" if ms < 100 else f"{ms:.0f} ms" if ms < 1000 else f"{ms / 1000:.1f} s"


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows))
