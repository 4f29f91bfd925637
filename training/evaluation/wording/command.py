"""`slotwise-train evaluate wording`."""

import csv
import sys
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from app.importing.sgd import open_sgd
from app.wording.scribe import GENERATED, Scribe
from app.wording.speech import Speech, Wording
from app.wording.wordsmith import word
from cache_store.embedded import EmbeddedCache
from models.generator import WEIGHTS, Generator
from training.evaluation.wording.judging import as_served, distinct, scores, side_by_side
from training.evaluation.wording.speeches import SERVICES, schema_speeches, sgd_speeches, written_speeches
from training.options import Split

_LEARNED = ("ask what", "ask otherwise", "ask when", "ask whether", "tell", "affirm", "deny", "succeed")


def evaluate_wording(
    sgd_path: Annotated[
        Path | None, typer.Option("--sgd", help="Use SGD's unseen services: a folder or an archive.")
    ] = None,
    split: Split = "dev",
    variant: Annotated[int, typer.Option(min=0, max=5, help="Use this SGD-X rewording of the schemas.")] = 0,
    services: Annotated[Path, typer.Option(exists=True, help="Without --sgd: schemas, each with rows.")] = SERVICES,
    sample: Annotated[int, typer.Option(min=1, help="How many replies, or pairs of each kind.")] = 200,
    seed: int = 0,
    plain: Annotated[bool, typer.Option(help="Leave out the generator.")] = False,
    compare: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, help="Conversation files: mix plain and generated sentences for their services."),
    ] = None,
    labels: Annotated[Path | None, typer.Option(exists=True, help="Score this labelled sheet.")] = None,
    weights: Path = WEIGHTS,
    device: str = "auto",
) -> None:
    """Print a CSV sheet of replies to label as good, awkward or untrue, or score one that has been labelled."""
    if compare:
        speeches = distinct(schema_speeches(compare))
    elif sgd_path:
        with open_sgd(sgd_path) as sgd:
            speeches = distinct(sgd_speeches(sgd, split, variant))
    else:
        speeches = distinct(written_speeches(services, Random(seed)))
    scribe = (
        None if plain else Scribe(Generator.load(device, weights), EmbeddedCache(), _LEARNED if compare else GENERATED)
    )

    def speak(speech: Speech) -> Wording:
        return scribe.word_when_written(speech) if scribe else word(speech)

    replies = (side_by_side if compare else as_served)(speeches, speak, sample, Random(seed))
    if labels:
        typer.echo("\n".join(scores(replies, labels)))
    else:
        rows = ((reply.id, "", reply.text, reply.meaning) for reply in replies)
        csv.writer(sys.stdout, lineterminator="\n").writerows([("id", "label", "reply", "meaning"), *rows])
