"""Low-rank adapters, which keep shipped weights small."""

from collections.abc import Sequence

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from transformers.models.t5.modeling_t5 import T5LayerNorm


def add_adapters(module: torch.nn.Module, layers: Sequence[str], rank: int) -> None:
    """Freezes the module, and adds trainable adapters to each linear layer whose name ends in one of `layers`."""
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=list(layers)), module)


def round_frozen_layers(module: torch.nn.Module) -> None:
    """Casts frozen layers to bfloat16 once, which mixed precision would otherwise do on every use."""
    for layer in module.modules():
        if isinstance(layer, torch.nn.Linear) and not layer.weight.requires_grad:
            layer.weight = torch.nn.Parameter(layer.weight.bfloat16(), requires_grad=False)
        elif isinstance(layer, T5LayerNorm) and not layer.weight.requires_grad:
            layer.bfloat16()  # It then casts its output once, for all the layers that read it.
        elif isinstance(layer, LoraLayer):
            layer.cast_input_dtype_enabled = False
