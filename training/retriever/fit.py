"""Fits the retriever's adapters."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch

from app.importing.sgd import Sgd
from models.retriever import Vectors, encode, load_tokenizer
from models.runner import has_bfloat16
from models.text_encoder import TextEncoder
from models.weights import save_adapters
from training.adapters import add_adapters
from training.loop import Batch, Progress, Recipe, train
from training.people.examples import People
from training.retriever.batches import Corpus

_LAYERS = ("query", "key", "value", "dense")
_RANK = 16
_TEMPERATURE = 0.05
_FLOOR = 0.35
"""Right entries are pulled over this cosine and unrelated ones under it, which keeps the scores on one scale."""
_FLOOR_WEIGHT = 0.25


class _Objective(torch.nn.Module):
    def __init__(self, base_model: str) -> None:
        super().__init__()
        self.encoder = TextEncoder(base_model)
        add_adapters(self.encoder, _LAYERS, _RANK)
        for module in self.modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = 0.0

    def embed(self, ids: torch.Tensor, batches: int = 2) -> torch.Tensor:
        """Short texts go apart from long ones, to spare the padding."""
        lengths, order = (ids != 0).sum(1).sort()
        parts = (
            ids[rows, : int(own.max())] for own, rows in zip(lengths.chunk(batches), order.chunk(batches), strict=True)
        )
        return torch.cat([self.encoder(part, part != 0) for part in parts])[order.argsort()]

    def forward(
        self,
        queries: torch.Tensor,
        entries: torch.Tensor,
        right: torch.Tensor,
        wrong: torch.Tensor,
        unrelated: torch.Tensor,
    ) -> torch.Tensor:
        asked, offered = self.embed(queries), self.embed(entries, 1)
        # bfloat16 has too few digits for a cosine that is about to be multiplied by twenty.
        with torch.autocast(queries.device.type, enabled=False):
            scores = (asked @ offered.T - _FLOOR) / _TEMPERATURE

        def pooled(mask: torch.Tensor) -> torch.Tensor:
            return scores.masked_fill(~mask, -1e4).logsumexp(1)

        found = (torch.nn.functional.softplus(pooled(right | wrong)) - pooled(right))[right.any(1)]
        return found.mean() + _FLOOR_WEIGHT * torch.nn.functional.softplus(pooled(unrelated)).mean()


def fit(sgd: Sgd, people: People | None, base_model: str, recipe: Recipe, out: Path) -> Progress:
    torch.manual_seed(recipe.seed)
    model, tokenizer = _Objective(base_model), load_tokenizer(base_model)
    corpus = Corpus(sgd, people, Random(recipe.seed))

    def ids(texts: Sequence[str]) -> torch.Tensor:
        return torch.from_numpy(encode(tokenizer, texts)["ids"])

    @torch.no_grad()
    def embed(texts: Sequence[str]) -> Vectors:
        device = next(model.parameters()).device
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(str(device))):
            return np.asarray(model.embed(ids(texts).to(device), len(texts) // 32 + 1).cpu().numpy())

    def batches(seed: int) -> Iterator[Batch]:
        for contrast in corpus.contrasts(Random(seed), embed):
            masks = {name: torch.from_numpy(getattr(contrast, name)) for name in ("right", "wrong", "unrelated")}
            yield {"queries": ids(contrast.queries), "entries": ids(contrast.entries), **masks}

    progress = train(model, batches, recipe)
    save_adapters(out, model.encoder, base_model)
    return progress
