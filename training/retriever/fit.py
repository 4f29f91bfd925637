"""Fits the retriever's adapters, and keeps those that do best on services that training never saw."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from tqdm import tqdm

from app.importing.sgd import Sgd
from models.retriever import Vectors, encode, load_tokenizer
from models.text_encoder import TextEncoder
from models.weights import save_adapters
from training.adapters import add_adapters
from training.evaluation.retrieval import score
from training.loop import Batch, Progress, Recipe, train
from training.retriever.batches import Corpus
from training.retriever.queries import call_queries, request_queries

_LAYERS = ("query", "key", "value", "dense")
_RANK = 16
_TEMPERATURE = 0.05
_SELECTION_QUERIES = 400


class _Objective(torch.nn.Module):
    def __init__(self, base_model: str) -> None:
        super().__init__()
        self.encoder = TextEncoder(base_model)
        add_adapters(self.encoder, _LAYERS, _RANK)
        for module in self.modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = 0.0

    def forward(
        self, queries: torch.Tensor, entries: torch.Tensor, right: torch.Tensor, wrong: torch.Tensor
    ) -> torch.Tensor:
        asked, offered = self.encoder(queries, queries != 0), self.encoder(entries, entries != 0)
        # bfloat16 has too few digits for a cosine that is about to be multiplied by twenty.
        with torch.autocast(queries.device.type, enabled=False):
            scores = asked @ offered.T / _TEMPERATURE
        compared = scores.masked_fill(~(right | wrong), -torch.inf).logsumexp(1)
        loss: torch.Tensor = (compared - scores.masked_fill(~right, -torch.inf).logsumexp(1)).mean()
        return loss


def fit(sgd: Sgd, base_model: str, recipe: Recipe, out: Path) -> Progress:
    torch.manual_seed(recipe.seed)
    rng = Random(recipe.seed)
    model, tokenizer, corpus = _Objective(base_model), load_tokenizer(base_model), Corpus(sgd, rng)
    services, seen = sgd.services("dev"), sgd.services("train")
    samples = []
    for queries in (call_queries, request_queries):
        unseen = [query for query in queries(sgd.dialogues("dev")) if query.service not in seen]
        samples.append(rng.sample(unseen, min(_SELECTION_QUERIES, len(unseen))))

    def ids(texts: Sequence[str]) -> torch.Tensor:
        return torch.from_numpy(encode(tokenizer, texts)["ids"])

    @torch.no_grad()
    def embed(texts: Sequence[str]) -> Vectors:
        device = next(model.parameters()).device
        batches = (ids(texts[start : start + 32]).to(device) for start in range(0, len(texts), 32))
        return np.concatenate([model.encoder(batch, batch != 0).cpu().numpy() for batch in batches])

    def batches(seed: int) -> Iterator[Batch]:
        for contrast in corpus.contrasts(Random(seed), embed):
            masks = {"right": torch.from_numpy(contrast.right), "wrong": torch.from_numpy(contrast.wrong)}
            yield {"queries": ids(contrast.queries), "entries": ids(contrast.entries), **masks}

    def keep_if_best(progress: Progress) -> None:
        calls, requests = (score(embed, services.values(), sample) for sample in samples)
        tqdm.write(f"Step {progress.steps}, unseen dev services. Calls: {calls}. Requests: {requests}")
        merit, record = calls.top_1 + calls.top_5 + requests.service_in_3, out.with_suffix(".json")
        if not record.exists() or merit >= json.loads(record.read_text())["merit"]:
            save_adapters(out, model.encoder, base_model)
            record.write_text(json.dumps({"merit": merit, "steps": progress.steps}))

    return train(model, batches, recipe, keep_if_best)
