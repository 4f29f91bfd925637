"""Options that the training commands share."""

from pathlib import Path
from typing import Annotated

import typer

SgdPath = Annotated[
    Path, typer.Option("--sgd", envvar="SLOTWISE_SGD", help="The SGD data set: a folder or an archive.")
]
PeoplePath = Annotated[Path, typer.Option(help="The folder of STAR, PolyAI's sets, MultiDoGO and SNIPS.")]
ClincPath = Annotated[Path, typer.Option(help="CLINC150's data_full.json, plain or as .xz.")]
RunDir = Annotated[Path, typer.Option(help="Where checkpoints and weights go. A checkpoint that is there is resumed.")]
Steps = Annotated[int, typer.Option(help="Steps in all, resumed runs included.")]
Minutes = Annotated[
    float | None, typer.Option(help="Finish in this much training time, if the steps would take longer.")
]
BaseModel = Annotated[str, typer.Option(help="A Hugging Face name or a folder.")]
Split = Annotated[str, typer.Option(help="train, dev or test. Keep test for weights that are about to ship.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Score a seeded sample of this size.")]
