"""Fetches SGD, and turns it into services with rows."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import httpx
from rich.progress import Progress

from app.dialog.calls import Row
from app.importing.sgd import Sgd, SgdError, open_sgd, read_dialogues
from app.importing.sgd_rows import build_rows, moved_service, moved_values
from cache_store.schema import Service

_DOWNLOAD_TIMEOUT_S = 30


@dataclass(frozen=True, slots=True)
class Imported:
    service: Service
    rows: list[Row]


def read_services(source: str, splits: Sequence[str], today: date | None, progress: Progress) -> list[Imported]:
    """`source` is a folder, an archive or an archive's URL. No `splits` means all; no `today`, 2019 dates."""
    with _fetched(source, progress) as path:
        opening = progress.add_task("Opening", total=None)
        with open_sgd(path) as sgd:
            progress.update(opening, total=1, completed=1)
            try:
                imported = _read(sgd, splits or sgd.splits, progress)
            except (KeyError, TypeError, AttributeError, ValueError) as error:
                raise SgdError(f"{source} is not in SGD's format: {type(error).__name__}: {error}") from error
    if today is None:
        return imported
    return [
        Imported(moved_service(one.service, today), [moved_values(row, today) for row in one.rows]) for one in imported
    ]


def _read(sgd: Sgd, splits: Sequence[str], progress: Progress) -> list[Imported]:
    if missing := [split for split in splits if split not in sgd.splits]:
        raise SgdError(f"there is no {missing[0]!r} split here, only {', '.join(sgd.splits)}")
    chosen = [split for split in sgd.splits if split in splits]
    services = {name: service for split in chosen for name, service in sgd.services(split).items()}
    files = progress.track([path for split in chosen for path in sgd.files(split)], description="Reading dialogues")
    rows = build_rows(services, (dialogue for path in files for dialogue in read_dialogues(path)))
    return [Imported(service, rows[name]) for name, service in services.items()]


@contextmanager
def _fetched(source: str, progress: Progress) -> Iterator[Path]:
    if not source.startswith(("http://", "https://")):
        yield Path(source)
        return
    with tempfile.TemporaryDirectory(prefix="slotwise-sgd-") as folder:
        archive = Path(folder) / "download"
        try:
            _download(source, archive, progress)
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            cause = str(error).partition("\n")[0]
            raise SgdError(
                f"{source} cannot be downloaded ({cause}); fetch it another way and give its path"
            ) from error
        yield archive


def _download(url: str, archive: Path, progress: Progress) -> None:
    with httpx.stream("GET", url, follow_redirects=True, timeout=_DOWNLOAD_TIMEOUT_S) as response:
        response.raise_for_status()
        task = progress.add_task("Downloading", total=int(response.headers.get("Content-Length", 0)) or None)
        with archive.open("wb") as file:
            for chunk in response.iter_bytes():
                file.write(chunk)
                progress.update(task, completed=response.num_bytes_downloaded)
        progress.update(task, total=1, completed=1)
