"""`make bench`."""

import gc
import time
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from app.importing.sgd import open_sgd
from benchmarks import engines, interfaces, papers, report, scaling, side_by_side
from benchmarks.plan import TOY, BenchmarkError, Plan, Sizes, workspace
from benchmarks.results import Results, Section
from benchmarks.workload import Workload
from cache_store.errors import SlotwiseError

_RESULTS = Path(__file__).with_name("results.json")
_PAGE = Path(__file__).parent.parent / "docs" / "performance.md"


class Part(StrEnum):
    RASA = auto()
    SERVICES = auto()
    ROWS = auto()
    ENGINES = auto()
    INTERFACES = auto()
    PAPERS = auto()


_MEASURES: dict[Part, Callable[[Plan, Workload], Section]] = {
    Part.RASA: side_by_side.measure,
    Part.SERVICES: scaling.measure_services,
    Part.ROWS: scaling.measure_rows,
    Part.ENGINES: engines.measure,
    Part.INTERFACES: interfaces.measure,
    Part.PAPERS: papers.measure,
}


def main(
    sgd: Annotated[Path | None, Option(help="SGD's folder or archive.")] = None,
    only: Annotated[list[Part] | None, Option(help="It can be repeated.", show_default="all")] = None,
    render: Annotated[bool, Option("--render", help="Write the results so far into --page.")] = False,
    results: Annotated[
        Path | None, Option(help="Where results gather.", show_default="benchmarks/results.json")
    ] = None,
    page: Annotated[Path, Option(show_default="docs/performance.md")] = _PAGE,
    device: Annotated[str, Option(help="For Slotwise and the papers' shape: cpu, cuda or cuda:N.")] = "cpu",
    rasa_python: Annotated[Path | None, Option(help="Python 3.10.", show_default="python3.10 on PATH")] = None,
    reuse_rasa: Annotated[bool, Option("--reuse-rasa", help="Keep the last model and its training time.")] = False,
    toy: Annotated[bool, Option("--toy", help="Tiny sizes, to see that it runs. Results go to the cache.")] = False,
) -> None:
    """Time Slotwise beside Rasa, at scale, and beside the papers' model shape."""
    results = results or (workspace() / "toy-results.json" if toy else _RESULTS)
    try:
        if sgd:
            with open_sgd(sgd) as data:
                _measure(Plan(data, TOY if toy else Sizes(), device, rasa_python, reuse_rasa), only or [*Part], results)
        elif not render:
            raise BenchmarkError("give --sgd PATH to measure, or --render to write the page")
        if render:
            report.update_page(page, Results.read(results))
    except SlotwiseError as error:
        raise SystemExit(f"Error: {error}") from error
    typer.echo(report.markdown(Results.read(results)))


def _measure(plan: Plan, parts: Sequence[Part], path: Path) -> None:
    workload = Workload.read(plan.sgd)
    # A collection that walked the dialogues would be timed as part of some turn.
    gc.freeze()
    for part in parts:
        typer.echo(f"Measuring: {part}", err=True)
        started = time.perf_counter()
        section = _MEASURES[part](plan, workload)
        section.device, section.is_toy = plan.device, plan.sizes is TOY
        Results.read(path).model_copy(update={part.value: section}).write(path)
        typer.echo(f"Took {time.perf_counter() - started:.0f} s", err=True)


if __name__ == "__main__":
    typer.run(main)
