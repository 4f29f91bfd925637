"""Reads the Schema-Guided Dialogue data set in its official layout."""

import json
import shutil
import tarfile
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NotRequired, TypedDict

from cache_store.errors import SlotwiseError
from cache_store.schema import Service

SPLITS = ("train", "dev", "test")
VARIANTS = (1, 2, 3, 4, 5)


class SgdError(SlotwiseError):
    """The path does not hold the data set, or the part of it that was asked for."""


# The records are typed views of the parsed JSON: there are millions, and building objects would triple the time.
class Action(TypedDict):
    act: str
    slot: str
    values: list[str]
    canonical_values: list[str]


class Span(TypedDict):
    slot: str
    start: int
    exclusive_end: int


class State(TypedDict):
    active_intent: str
    requested_slots: list[str]
    slot_values: dict[str, list[str]]


class ServiceCall(TypedDict):
    method: str
    parameters: dict[str, str]


class Frame(TypedDict):
    service: str
    actions: list[Action]
    slots: list[Span]
    state: NotRequired[State]
    service_call: NotRequired[ServiceCall]
    service_results: NotRequired[list[dict[str, str]]]


class Utterance(TypedDict):
    speaker: Literal["USER", "SYSTEM"]
    utterance: str
    frames: list[Frame]


class Dialogue(TypedDict):
    dialogue_id: str
    services: list[str]
    turns: list[Utterance]


@dataclass(frozen=True, slots=True)
class Reworded:
    """An SGD-X form of a service, and what it calls each of the original's slots and intents."""

    service: Service
    slots: Mapping[str, str]
    intents: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Sgd:
    root: Path

    @property
    def splits(self) -> tuple[str, ...]:
        return tuple(split for split in SPLITS if (self.root / split / "schema.json").is_file())

    def services(self, split: str) -> dict[str, Service]:
        return {service.service_name: service for service in _schemas(self.root / split)}

    def reworded(self, split: str, variant: int) -> dict[str, Reworded]:
        """By original service name. Variant 0 is the original, and 1 to 5 stray ever further from it."""
        originals = _schemas(self.root / split)
        variants = _schemas(self.root / "sgd_x" / "data" / f"v{variant}" / split) if variant else originals
        return {
            old.service_name: Reworded(
                new, dict(zip(old.slot, new.slot, strict=True)), dict(zip(old.intent, new.intent, strict=True))
            )
            for old, new in zip(originals, variants, strict=True)
        }

    def files(self, split: str) -> list[Path]:
        files = sorted((self.root / split).glob("dialogues_*.json"))
        if not files:
            raise SgdError(f"{self.root / split} holds no dialogues_*.json")
        return files

    def dialogues(self, split: str) -> Iterator[Dialogue]:
        for path in self.files(split):
            yield from read_dialogues(path)


def read_dialogues(path: Path) -> list[Dialogue]:
    return _read_list(path)


def exchanges(dialogue: Dialogue) -> Iterator[tuple[Utterance, Utterance]]:
    """Each user turn with the system turn that answers it."""
    return zip(dialogue["turns"][::2], dialogue["turns"][1::2], strict=False)


@contextmanager
def open_sgd(path: Path) -> Iterator[Sgd]:
    """Opens a folder, or a tar or zip archive, which stays unpacked in a temporary folder while it is open."""
    if path.is_dir():
        yield _locate(path, path)
        return
    if not path.exists():
        raise SgdError(f"{path} does not exist")
    with tempfile.TemporaryDirectory(prefix="slotwise-sgd-") as folder:
        try:
            if tarfile.is_tarfile(path):
                with tarfile.open(path) as archive:
                    archive.extractall(folder, filter="data")
            else:
                shutil.unpack_archive(path, folder, "zip")
        except (OSError, EOFError, tarfile.TarError) as error:
            raise SgdError(f"{path} cannot be unpacked as a tar or zip archive: {error}") from error
        yield _locate(Path(folder), path)


def _locate(folder: Path, given: Path) -> Sgd:
    for root in (folder, *sorted(folder.iterdir())):
        if Sgd(root).splits:
            return Sgd(root)
    raise SgdError(f"{given} holds no train, dev or test folder with a schema.json")


def _schemas(folder: Path) -> list[Service]:
    return [_unlimited(Service.model_validate(service)) for service in _read_list(folder / "schema.json")]


def _unlimited(service: Service) -> Service:
    """SGD's rows are only those that some dialogue saw, so a booking cannot be held to them."""
    intents = (it.model_copy(update={"booking": False}) if it.is_transactional else it for it in service.intents)
    return service.model_copy(update={"intents": tuple(intents)})


def _read_list(path: Path) -> list[Any]:
    try:
        records = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise SgdError(f"{path} cannot be read: {error}") from error
    if not isinstance(records, list):
        raise SgdError(f"{path} does not hold a JSON list")
    return records
