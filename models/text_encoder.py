"""The retriever's network: a sentence encoder, mean-pooled to a unit vector."""

import torch
from transformers import AutoModel

from models.files import base_folder


class TextEncoder(torch.nn.Module):
    def __init__(self, base_model: str) -> None:
        super().__init__()
        # Eager attention is the faster on a CPU, and the only kind that traces with a mask of any size.
        self.bert = AutoModel.from_pretrained(base_folder(base_model), attn_implementation="eager")
        self.bert.pooler = None

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        hidden = self.bert.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        bias = (1 - mask[:, None, None, :].to(hidden.dtype)) * -1e4
        hidden = self.bert.encoder(hidden, attention_mask=bias).last_hidden_state
        return torch.nn.functional.normalize((hidden.float() * mask[:, :, None]).sum(1), dim=-1)
