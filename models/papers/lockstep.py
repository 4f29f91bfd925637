"""Runs many writings through one decoder at once, since a step costs little more for thirty than for one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache, EncoderDecoderCache

from models.papers.decoding import Guess, Writing
from models.papers.network import Network

_LEAST_BUSY = 0.6
"""Dropping finished rows copies the cache, so it waits until no more than this share is still writing."""


@dataclass(slots=True)
class _Row:
    writing: Writing[Any]
    unfed: list[int] = field(default_factory=list)
    """Empty once the writing is over."""
    allowed: Sequence[int] = ()
    result: Any = None

    def resume(self, guess: Guess | None) -> None:
        try:
            question = next(self.writing) if guess is None else self.writing.send(guess)
        except StopIteration as finished:
            self.result = finished.value
        else:
            self.unfed, self.allowed = question.fed, question.allowed


def write_together(
    network: Network, decoder: int, memories: Sequence[Tensor], writings: Sequence[Writing[Any]]
) -> list[Any]:
    """What each writing returns, when its decoder attends to the memory in the same place."""
    everyone = rows = [_Row(writing) for writing in writings]
    for row in rows:
        row.resume(None)
    memory = pad_sequence(list(memories), batch_first=True)
    mask = pad_sequence([one.new_ones(len(one), dtype=torch.bool) for one in memories], batch_first=True)
    cache = EncoderDecoderCache(DynamicCache(), DynamicCache())
    while busy := [place for place, row in enumerate(rows) if row.unfed]:
        if len(busy) <= _LEAST_BUSY * len(rows):
            kept = torch.tensor(busy, device=memory.device)
            cache.batch_select_indices(kept)
            rows, memory, mask = [rows[place] for place in busy], memory[kept], mask[kept]
            continue
        count = min(len(rows[place].unfed) for place in busy)
        ids = torch.tensor([row.unfed[:count] or [network.end] * count for row in rows], device=memory.device)
        states = network.decode(decoder, ids, memory, mask, cache)[:, -1]
        for row in rows:
            del row.unfed[:count]
        asking = [place for place in busy if not rows[place].unfed]
        guesses = _guesses(network, states[asking], [rows[place].allowed for place in asking])
        for place, guess in zip(asking, guesses, strict=True):
            rows[place].resume(guess)
    return [row.result for row in everyone]


def _guesses(network: Network, states: Tensor, allowed: Sequence[Sequence[int]]) -> list[Guess]:
    """The whole vocabulary is scored only where any token may follow."""
    free = [place for place, tokens in enumerate(allowed) if not tokens]
    likeliest = iter(network.head(states[free]).argmax(1).tolist())

    def among(tokens: Sequence[int], state: Tensor) -> Guess:
        chances = (network.head.weight[list(tokens)].float() @ state.float()).softmax(0)
        return Guess(tokens[int(chances.argmax())], chances.tolist())

    return [among(t, state) if t else Guess(next(likeliest)) for t, state in zip(allowed, states, strict=True)]
