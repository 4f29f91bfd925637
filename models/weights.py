"""Saves and loads only what training changed in a base model. Importing this loads no model library.

A file holds, for a parameter NAME: `NAME:delta` and `NAME:scale` (an int8 difference, scaled by row), or `NAME:up` and
`NAME:down` (a low-rank difference), or `NAME:new` (a tensor that the base model lacks).
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from models.files import ModelError, pinned, replacing

if TYPE_CHECKING:
    import torch

FORMAT_VERSION = "1"


@dataclass(frozen=True, slots=True)
class Weights:
    path: Path
    base_model: str
    fingerprint: str
    """Changes whenever the weights do."""

    @classmethod
    def open(cls, path: Path) -> "Weights":
        try:
            with safe_open(path, "numpy") as file:
                metadata = file.metadata() or {}
        except (OSError, SafetensorError) as error:
            raise ModelError(f"{path} cannot be read as weights: {error}") from error
        if (found := metadata.get("format_version")) != FORMAT_VERSION:
            raise ModelError(f"{path} has weights format {found}, and this Slotwise reads format {FORMAT_VERSION}")
        return cls(path, metadata["base_model"], hashlib.sha256(path.read_bytes()).hexdigest()[:16])

    def apply(self, module: "torch.nn.Module") -> None:
        """Turns a module that was just built from the base model into the trained one."""
        import torch

        state = module.state_dict()
        saved = {key: torch.from_numpy(array).float() for key, array in load_file(self.path).items()}
        for key, tensor in saved.items():
            name, part = key.rsplit(":", 1)
            if part in ("scale", "down"):
                continue
            if part == "delta":
                tensor = tensor * saved[f"{name}:scale"]
            elif part == "up":
                tensor = tensor @ saved[f"{name}:down"]
            if name not in state or state[name].shape != tensor.shape:
                raise ModelError(f"{self.path} does not fit this model: it has no {name} of {tuple(tensor.shape)}")
            state[name].copy_(tensor if part == "new" else state[name] + tensor.to(state[name].device))


def save_differences(
    path: Path, module: "torch.nn.Module", base: Mapping[str, "torch.Tensor"], base_model: str
) -> None:
    """`base` holds the base model's own tensors, by the names that they have in `module`."""
    arrays: dict[str, NDArray[Any]] = {}
    for name, parameter in module.named_parameters():
        if name not in base:
            arrays[f"{name}:new"] = _array(parameter).astype(np.float16)
        elif (difference := _array(parameter) - _array(base[name])).any():
            scale = np.maximum(np.abs(difference).max(axis=-1, keepdims=True) / 127, np.float32(1e-12))
            arrays[f"{name}:delta"] = np.rint(difference / scale).astype(np.int8)
            arrays[f"{name}:scale"] = scale
    _write(path, arrays, base_model)


def save_adapters(path: Path, module: "torch.nn.Module", base_model: str) -> None:
    """Saves the LoRA layers that `peft.inject_adapter_in_model` put in `module`, and whatever else it trains."""
    from peft.tuners.lora import LoraLayer

    arrays = {
        f"{name}:new": _array(parameter)
        for name, parameter in module.named_parameters()
        if parameter.requires_grad and ".lora_" not in name
    }
    for name, layer in module.named_modules():
        if isinstance(layer, LoraLayer):
            arrays[f"{name}.weight:up"] = (
                _array(layer.lora_B.get_parameter("default.weight")) * layer.scaling["default"]
            )
            arrays[f"{name}.weight:down"] = _array(layer.lora_A.get_parameter("default.weight"))
    _write(path, {key: array.astype(np.float16) for key, array in arrays.items()}, base_model)


def _array(tensor: "torch.Tensor") -> NDArray[np.float32]:
    return tensor.detach().float().cpu().numpy()


def _write(path: Path, arrays: dict[str, NDArray[Any]], base_model: str) -> None:
    with replacing(path) as draft:
        draft.write_bytes(save(arrays, {"format_version": FORMAT_VERSION, "base_model": pinned(base_model)}))
