"""Fits the weights of the network without tags to this one, with the heads that they lack silent."""

from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from models.files import derived
from models.tracker.flags import Flag, Relevance, Special, Step, Tag
from models.tracker.scores import Scores
from models.types import UserAct
from models.weights import Weights

_SILENT = -20.0


def is_padded(scores: Scores) -> bool:
    return bool((scores.tags == _SILENT).all())


def padded(path: Path) -> Path:
    fingerprint = Weights.open(path).fingerprint
    with safe_open(path, "numpy") as file:
        metadata, names = file.metadata(), file.keys()
    if "token_head.0.bias:new" in names or "flag_vectors:new" not in names:
        return path

    def pad(target: Path) -> None:
        arrays = load_file(path)
        old, text = arrays["flag_vectors:new"], Flag.MULTIPLE + 7
        rows = [old[: Flag.MULTIPLE], 0 * old[:2], old[Flag.MULTIPLE : text], old[[text] * 4], old[text + 1 :]]
        arrays["flag_vectors:new"] = np.concatenate(rows)
        width = old.shape[1]
        arrays["token_head.0.weight:new"] = np.eye(width, dtype=np.float16)
        arrays["token_head.0.bias:new"] = np.zeros(width, np.float16)
        arrays["token_head.2.weight:new"] = np.zeros((0, width), np.float16)
        arrays["token_head.2.bias:new"] = np.zeros(0, np.float16)
        sizes = {"turn": len(Relevance) + len(UserAct), "element": 2 + len(Special), "token": len(Tag) + len(Step)}
        for head, size in sizes.items():
            weight, bias = f"{head}_head.2.weight:new", f"{head}_head.2.bias:new"
            more = size - len(arrays[bias])
            arrays[weight] = np.pad(arrays[weight], ((0, more), (0, 0)))
            arrays[bias] = np.pad(arrays[bias], (0, more), constant_values=_SILENT)
        save_file(arrays, target, metadata)

    return derived(f"tracker-{fingerprint}-padded.safetensors", pad)
