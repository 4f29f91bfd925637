"""`slotwise check`."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from app.cli.terminal import say


def check(
    device: Annotated[str | None, Option(help="auto, cpu, cuda or cuda:N.", show_default="auto")] = None,
    data_dir: Annotated[Path | None, Option(help="The server's data folder.", show_default=False)] = None,
) -> None:
    """Prove that this host can serve: reach the stores, run the models, and compare a GPU's answers with the CPU's.

    It reads the same SLOTWISE_* variables as the server, and leaves the stored data alone.
    """
    from app.service.checkup import findings
    from app.service.settings import Settings

    passed = True
    for finding in findings(Settings.load(device=device, data_dir=data_dir)):
        say(f"{'ok' if finding.passed else 'FAIL':<6}{finding.part:<11}{finding.detail}")
        passed &= finding.passed
    if not passed:
        raise Exit(1)
