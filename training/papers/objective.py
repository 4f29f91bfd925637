"""Batches of prompts with what should be written after each, and the teacher-forced loss on them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

import torch
from torch import Tensor, nn

from models.papers.decoding import field_ids
from models.papers.network import PADDING, Network, padded, trimmed
from models.papers.prompts import Passage, Prompt
from training.loop import Batch

_MAX_TARGET_TOKENS = 192


@dataclass(frozen=True, slots=True)
class Task:
    prompt: Prompt
    fields: tuple[str, ...]


def collate(tasks: Sequence[Task], network: Network, max_tokens: int) -> Batch:
    """A text that several tasks read is encoded once. `memory` gives each task's states by their place among all."""
    passages = {p: network.passage_ids(p, max_tokens) for task in tasks for p in task.prompt.passages}
    summaries = {s: network.passage_ids(s, max_tokens) for task in tasks for s in task.prompt.summaries}
    width = max(map(len, passages.values()))
    places: dict[Passage, range] = {p: range(i * width, i * width + len(passages[p])) for i, p in enumerate(passages)}
    ends = {summary: len(passages) * width + i for i, summary in enumerate(summaries)}
    memory, inputs, labels = [], [], []
    for task in tasks:
        prompt = task.prompt
        memory.append([*map(ends.__getitem__, prompt.summaries), *chain(*map(places.__getitem__, prompt.passages))])
        given, written = (list(chain(*field_ids(network, fields))) for fields in (prompt.opening, task.fields))
        inputs.append([network.start, *given, *written[:-1]][:_MAX_TARGET_TOKENS])
        labels.append([*[PADDING] * len(given), *written][:_MAX_TARGET_TOKENS])
    return {
        "passages": padded(list(passages.values())),
        "summaries": padded(list(summaries.values())) if summaries else torch.empty(0),
        "memory": padded(memory),
        "decoders": torch.tensor([task.prompt.decoder for task in tasks]),
        "inputs": padded(inputs),
        "labels": padded(labels),
    }


@dataclass(frozen=True, slots=True)
class Scored:
    """One decoder's scores at each token that it should have written."""

    decoder: int
    logits: Tensor
    labels: Tensor
    tasks: Tensor

    @property
    def loss(self) -> Tensor:
        return nn.functional.cross_entropy(self.logits.float(), self.labels)


class Objective(nn.Module):
    def __init__(self, network: Network, dropout: bool = False, weights: Mapping[int, float] | None = None) -> None:
        super().__init__()
        self.network, self._dropout, self._weights = network, dropout, weights or {}

    def train(self, mode: bool = True) -> Self:
        return super().train(mode and self._dropout)

    def forward(self, **batch: Tensor) -> Tensor:
        """The weighted sum over the decoders, which is SchemaTOD's joint loss."""
        return torch.stack([self._weights.get(one.decoder, 1.0) * one.loss for one in self.scores(batch)]).sum()

    def scores(self, batch: Batch) -> Iterator[Scored]:
        states = self.network.encode(batch["passages"]).flatten(0, 1)
        if len(summaries := batch["summaries"]):
            last = (summaries != PADDING).sum(1) - 1
            states = torch.cat([states, self.network.encode(summaries)[torch.arange(len(last)), last]])
        for decoder in sorted(set(batch["decoders"].tolist())):
            tasks = (batch["decoders"] == decoder).nonzero()[:, 0]
            memory, inputs = (trimmed(batch[name][tasks]) for name in ("memory", "inputs"))
            labels = batch["labels"][tasks, : inputs.shape[1]]
            fused = nn.functional.embedding(memory.clamp(min=0), states)
            written = self.network.decode(decoder, inputs, fused, memory != PADDING)
            wanted = labels != PADDING
            yield Scored(decoder, self.network.head(written[wanted]), labels[wanted], tasks[wanted.nonzero()[:, 0]])
