"""Where models' files live: shipped weights, base models, and what is derived from the two."""

import atexit
import hashlib
import json
import logging
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub import snapshot_download, try_to_load_from_cache
from platformdirs import user_cache_path
from safetensors import SafetensorError, safe_open

from cache_store.errors import SlotwiseError

log = logging.getLogger(__name__)

SHIPPED = Path(__file__).parent / "shipped"
REVISIONS = {
    "google/flan-t5-small": "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-MiniLM-L12-v2": "a50ef00143b4d5391434df20ae11632588ac25be",
}
"""Weights are differences from exactly these files, so a name's revision can never change."""

_NEEDED = ("config.json", "tokenizer.json", "model.safetensors")
_OPTIONAL = ("tokenizer_config.json", "special_tokens_map.json", "generation_config.json")
_CONVERTERS = ("ctranslate2", "onnxruntime", "torch", "transformers")


class ModelError(SlotwiseError):
    """A model cannot be loaded."""


def base_folder(base_model: str) -> Path:
    """The files of a base model, given its folder or its Hugging Face name, which may end in `@REVISION`.

    Only the first use needs the network.
    """
    folder = Path(base_model) if Path(base_model).is_dir() else _downloaded(base_model)
    for path in filter(Path.exists, (folder / name for name in (*_NEEDED, *_OPTIONAL))):
        try:
            json.loads(path.read_bytes()) if path.suffix == ".json" else safe_open(path, "numpy")
        except (OSError, ValueError, SafetensorError) as error:
            cure = "Replace it" if folder == Path(base_model) else f"Delete {folder.parents[1]} to download it again"
            raise ModelError(f"{path} is damaged ({error}). {cure}") from error
    return folder


def pinned(base_model: str) -> str:
    """A name that will always give the files that `base_model` gave here."""
    if base_model in REVISIONS or "@" in base_model or Path(base_model).is_dir():
        return base_model
    cached = try_to_load_from_cache(base_model, _NEEDED[0])
    return f"{base_model}@{Path(cached).parent.name}" if isinstance(cached, str) else base_model


def _downloaded(base_model: str) -> Path:
    name, _, asked = base_model.partition("@")
    revision = asked or REVISIONS.get(name)
    try:
        cached = [try_to_load_from_cache(name, file, revision=revision) for file in _NEEDED]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parent
        return Path(snapshot_download(name, revision=revision, allow_patterns=[*_NEEDED, *_OPTIONAL]))
    except (OSError, ValueError) as error:
        raise ModelError(f"The base model {base_model} is not a folder and cannot be downloaded: {error}") from error


def load_seq2seq(folder: Path, **options: Any) -> Any:
    from transformers import AutoModelForSeq2SeqLM, logging

    # Loading flan-t5 warns of a mismatch in its config that is no concern of whoever starts the server.
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    return AutoModelForSeq2SeqLM.from_pretrained(folder, **options)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a path to write to, in a folder of its own, which takes the place of `path` whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
        draft = Path(folder) / path.name
        yield draft
        draft.replace(path)


def derived(name: str, make: Callable[[Path], None], code: str = "") -> Path:
    """A file or folder in the user's cache, which one process makes the first time that any needs it.

    It is made again if it is damaged, or if `code` or a library that converts models has changed.
    """
    recipe = hashlib.sha256(" ".join([code, *map(version, _CONVERTERS)]).encode()).hexdigest()[:8]
    path = user_cache_path("slotwise") / f"{recipe}-{name}"
    try:
        return _made(path, make)
    except OSError as error:
        log.warning("%s cannot be written (%s), so it is made again at each start", path, error.strerror)
    try:
        return _made(_scratch_folder() / path.name, make)
    except OSError as error:
        raise ModelError(f"{path} cannot be written: {error}. Set XDG_CACHE_HOME to a folder that can") from error


@cache
def _scratch_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="slotwise-models-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _made(path: Path, make: Callable[[Path], None]) -> Path:
    seal = path.with_name(f"{path.name}.crc")

    def is_sound() -> bool:
        return seal.exists() and seal.read_bytes() == _checksum(path)

    if not is_sound():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not is_sound():
                shutil.rmtree(path, ignore_errors=True)
                with replacing(path) as draft:
                    make(draft)
                seal.write_bytes(_checksum(path))
    return path


def _checksum(path: Path) -> bytes:
    files = filter(Path.is_file, [path, *sorted(path.rglob("*"))])
    return str([zlib.crc32(file.read_bytes()) for file in files]).encode()
