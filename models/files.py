"""Where models' files live: shipped weights, base models, and what is derived from the two."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub import snapshot_download, try_to_load_from_cache
from platformdirs import user_cache_path

from cache_store.errors import SlotwiseError

SHIPPED = Path(__file__).parent / "shipped"

_NEEDED = ("config.json", "tokenizer.json", "model.safetensors")
_OPTIONAL = ("tokenizer_config.json", "special_tokens_map.json", "generation_config.json")


class ModelError(SlotwiseError):
    """A model cannot be loaded."""


def base_folder(base_model: str) -> Path:
    """The files of a base model, given its folder or its Hugging Face name. Only the first use needs the network."""
    if Path(base_model).is_dir():
        return Path(base_model)
    try:
        cached = [try_to_load_from_cache(base_model, name) for name in _NEEDED]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parent
        return Path(snapshot_download(base_model, allow_patterns=[*_NEEDED, *_OPTIONAL]))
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


def derived(name: str, make: Callable[[Path], None]) -> Path:
    """A file or folder in the user's cache, which one process makes the first time that any needs it."""
    path = user_cache_path("slotwise") / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not path.exists():
                with replacing(path) as draft:
                    make(draft)
    return path
