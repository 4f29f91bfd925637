"""`slotwise-train evaluate people` and `orders`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from training.options import Limit

Weights = Annotated[Path | None, typer.Option(help="Another tracker file.")]
Errors = Annotated[typer.FileTextWrite | None, typer.Option(encoding="utf-8", help="Write the errors here, by cause.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]


def evaluate_people(
    data: Annotated[Path, typer.Option(exists=True, dir_okay=False, help="STAR's requests: star.json.xz.")],
    part: Literal["train", "dev"] = "dev",
    sample: Limit = None,
    weights: Weights = None,
    json: AsJson = False,
    errors: Errors = None,
) -> None:
    """The share of people's own requests that are understood with nothing repeated."""
    from training.people.star import HELD_OUT, read_pack

    pack = read_pack(data, "services")
    cases = [case for case in pack["cases"] if case["part"] == part]
    seen = {case["service"] for case in cases} - HELD_OUT
    _score(("STAR", part), pack["services"], cases, seen, sample, weights, json, errors)


def evaluate_orders(
    data: Annotated[Path, typer.Option(exists=True, dir_okay=False, help="Taskmaster-4's orders: orders.json.xz.")],
    sample: Limit = None,
    weights: Weights = None,
    json: AsJson = False,
    errors: Errors = None,
) -> None:
    """The share of people's own orders after which the basket is exact."""
    from training.people.star import read_pack

    pack = read_pack(data, "service")
    _score(("Taskmaster-4", "orders"), [pack["service"]], pack["cases"], set(), sample, weights, json, errors)


def _score(
    title: tuple[str, str],
    schemas: list[Any],
    cases: list[Any],
    seen: set[str],
    sample: int | None,
    weights: Path | None,
    as_json: bool,
    errors: typer.FileTextWrite | None,
) -> None:
    from app.understanding.engines import POINTER
    from training.evaluation.corpus import sampled
    from training.evaluation.harness import run
    from training.evaluation.scores import as_dump, as_table, summarise
    from training.evaluation.subject import Subject
    from training.people.replaying import open_replay

    subject = Subject(POINTER, weights, "auto", exact=False, constrained=True)
    outcome = run(partial(open_replay, subject, schemas, title[1] == "orders"), sampled(cases, sample), workers=1)
    report = summarise(*title, outcome, seen)
    typer.echo(report.model_dump_json(indent=2) if as_json else as_table(report))
    if errors:
        errors.write(as_dump(outcome.mistakes))
