"""`slotwise-train evaluate`, for the protocols that score dialogues."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from app.importing.sgd import VARIANTS
from training.evaluation.options import ApiKey, Options, Url, WithGenerator, with_options

protocols = typer.Typer()


def _track_state(options: Options, protocol: str, variants: Sequence[int]) -> None:
    from training.evaluation.dstc8 import open_dstc8
    from training.evaluation.evaluation import Evaluation

    with Evaluation.open(options) as run:
        originals, *reworded = (run.sgd.reworded(options.split, variant) for variant in (0, *variants))
        run.score(protocol, partial(open_dstc8, run.subject, originals, reworded), run.dialogues)


@protocols.command()
@with_options
def dstc8(
    options: Options, variant: Annotated[int, typer.Option(min=0, max=5, help="An SGD-X rewording, or 0.")] = 0
) -> None:
    """State tracking, with the service and the gold system acts given."""
    _track_state(options, f"DSTC8, SGD-X v{variant}" if variant else "DSTC8", [variant])


@protocols.command()
@with_options
def sgdx(options: Options) -> None:
    """State tracking under the five SGD-X rewordings, and their mean."""
    _track_state(options, "SGD-X", VARIANTS)


@protocols.command()
@with_options
def api_calls(options: Options, rows: Annotated[bool, typer.Option(help="Resolve names against rows.")] = True) -> None:
    """The next call after each turn of a gold history, with the service not given."""
    from training.evaluation.api_calls import open_api_calls
    from training.evaluation.evaluation import Evaluation

    with Evaluation.open(options) as run:
        protocol = "API calls" if rows else "API calls without rows"
        run.score(protocol, partial(open_api_calls, run.subject, run.world(rows)), run.dialogues)


@protocols.command()
@with_options
def first_call(options: Options, url: Url = None, api_key: ApiKey = None) -> None:
    """Each dialogue's first call through HTTP, with nothing gold given."""
    from training.evaluation.chat import Remote
    from training.evaluation.evaluation import Evaluation
    from training.evaluation.first_call import open_first_call

    with Evaluation.open(options) as run:
        target = Remote(url, api_key) if url else run.subject
        run.score("First call", partial(open_first_call, target, run.world()), run.dialogues)


@protocols.command()
@with_options
def simulate(
    options: Options,
    twins: Annotated[bool, typer.Option(help="Also allow the services that do the same job as a goal's.")] = False,
    generator: WithGenerator = True,
    url: Url = None,
    api_key: ApiKey = None,
) -> None:
    """Task success through HTTP, with a simulated user who has a dialogue's goals."""
    from training.evaluation.chat import Remote
    from training.evaluation.evaluation import Evaluation
    from training.evaluation.phrasebook import Phrasebook
    from training.evaluation.simulation import open_simulation

    with Evaluation.open(options) as run:
        target, phrasebook = Remote(url, api_key) if url else run.subject, Phrasebook(run.dialogues)
        opener = partial(open_simulation, target, run.world(), phrasebook, "generated" if generator else "plain", twins)
        run.score("Simulated users", opener, run.dialogues)


@protocols.command()
@with_options
def grounding(options: Options, url: Url = None, api_key: ApiKey = None) -> None:
    """Calls outside the schema and ungrounded values, over every user turn."""
    from training.evaluation.chat import Remote
    from training.evaluation.evaluation import Evaluation
    from training.evaluation.grounding import open_grounding

    with Evaluation.open(options) as run:
        target = Remote(url, api_key) if url else run.subject
        run.score("Grounding", partial(open_grounding, target, run.world()), run.dialogues)


@protocols.command()
@with_options
def end_to_end(options: Options, generator: WithGenerator = True) -> None:
    """SchemaTOD's protocol for any engine, under the dialog policy that serves."""
    from training.evaluation.evaluation import Evaluation
    from training.evaluation.served_rollout import open_served_rollout
    from training.papers.end_to_end import pool_database, report_on

    with Evaluation.open(options) as run:
        database = pool_database(dialogue for split in run.sgd.splits for dialogue in run.sgd.dialogues(split))
        names = run.sgd.reworded(options.split, 0)
        opener = partial(
            open_served_rollout, run.subject, run.world(), names, database, "generated" if generator else "plain"
        )
        outcome = run.run(opener, run.dialogues)
        run.publish(report_on(outcome, options.split), outcome)


@protocols.command()
@with_options
def consent(
    options: Options,
    replies: Annotated[Path | None, typer.Option(help="YAML, with the lists consent and not_consent.")] = None,
    read_backs: Annotated[int, typer.Option(min=1, help="Services at which each listed reply is tried.")] = 3,
) -> None:
    """The share of SGD's confirmations that are accepted, and transactions run on replies that are not consent."""
    from training.evaluation import harness
    from training.evaluation.consent import Replies, listed_replies, open_consent, read_replies, real_confirmations
    from training.evaluation.corpus import sampled
    from training.evaluation.evaluation import Evaluation

    listed = read_replies(replies) if replies else Replies()
    with Evaluation.open(options) as run:
        world = run.world()
        real = list(real_confirmations(world.services, sampled(run.dialogues, options.sample)))
        probes = [*real, *listed_replies(listed, real, read_backs)]
        outcome = harness.run(partial(open_consent, run.subject, world), probes, options.workers)
        run.publish(run.summarise("Consent", outcome), outcome)


@protocols.command()
@with_options
def out_of_scope(
    options: Options,
    clinc: Annotated[Path, typer.Option(exists=True, dir_okay=False, help="CLINC150's data_full.json.")],
    part: Literal["val", "test"] = "val",
) -> None:
    """The share of CLINC150's texts that start a task, with the split's services live."""
    from training.evaluation.evaluation import Evaluation
    from training.evaluation.out_of_scope import open_out_of_scope, uncovered
    from training.evaluation.scores import summarise
    from training.tracker.clinc import read_clinc

    with Evaluation.open(options) as run:
        world = run.world()
        texts = uncovered(read_clinc(clinc, part), world.services)
        outcome = run.run(partial(open_out_of_scope, run.subject, world), texts)
        run.publish(summarise(f"CLINC150 {part}", options.split, outcome, seen=()), outcome)
