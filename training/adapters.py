"""Low-rank adapters, which keep shipped weights small."""

from collections.abc import Sequence

import torch
from peft import LoraConfig, inject_adapter_in_model


def add_adapters(module: torch.nn.Module, layers: Sequence[str], rank: int) -> None:
    """Freezes the module, and adds trainable adapters to each linear layer whose name ends in one of `layers`."""
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=list(layers)), module)
