"""A trained paper model, which reads turns and writes replies."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Self

import torch
from torch import Tensor

from models.papers.decoding import Cursor
from models.papers.fid_tod import Embed, FidTod
from models.papers.network import Network, padded
from models.papers.notes import FOR_THIS, VERDICTS, read_note
from models.papers.prompts import Design, Outcome, Passage, Prompt
from models.papers.replies import Reply, act_fields, placeholders, read_reply
from models.papers.schema_tod import SchemaTod
from models.papers.setup import Model, Setup
from models.retriever import Retriever
from models.runner import resolve_device
from models.types import Act, Reading, TrackerInput
from models.weights import Weights

_REMEMBERED_SLOTS = 16_384
_REMEMBERED_PASSAGES = 64


def design_of(setup: Setup, device: str = "auto", embed: Embed | None = None) -> Design:
    if setup.model is Model.SCHEMATOD:
        return SchemaTod(setup)
    return FidTod(setup, embed or Retriever.load(device).embed)


class PaperGenerator:
    def __init__(self, setup: Setup, design: Design, network: Network, constrained: bool = True) -> None:
        self.setup, self.design, self.network, self.constrained = setup, design, network.eval(), constrained
        # A slot is embedded once for each wording, so an edit to the cache costs only the slots that it changed.
        self._summary = lru_cache(_REMEMBERED_SLOTS)(lambda passage: self._encode(passage)[-1:].clone())
        self._states = lru_cache(_REMEMBERED_PASSAGES)(self._encode)

    @classmethod
    def load(cls, weights: Path, device: str = "auto", constrained: bool = True, embed: Embed | None = None) -> Self:
        trained, setup = Weights.open(weights), Setup.beside(weights)
        design = design_of(setup, device, embed)
        network = Network(trained.base_model, design.decoders)
        trained.apply(network)
        return cls(setup, design, network.to(resolve_device(device)), constrained)

    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]:
        return [self.read(turn) for turn in turns]

    @torch.inference_mode()
    def focus(self, turn: TrackerInput) -> float:
        """The chance that the turn is for this service, without the rest of the reading."""
        return self._cursor(self.design.focus(turn) or self.design.note(turn)).weigh(VERDICTS)[0]

    @torch.inference_mode()
    def read(self, turn: TrackerInput, is_given: bool = False) -> Reading:
        """`is_given` says that the turn is known to be for this service."""
        cursor, focus = self._cursor(self.design.note(turn)), self.design.focus(turn)
        judge = self._cursor(focus) if focus else cursor
        if is_given:
            judge.give([FOR_THIS])
        chances = [1.0, 0.0, 0.0] if is_given else judge.weigh(VERDICTS)
        verdicts = dict(zip(VERDICTS, chances, strict=True))
        if focus:
            cursor.give([max(verdicts, key=verdicts.__getitem__)])
        return read_note(cursor, turn, verdicts, self.setup.whole_call)

    @torch.inference_mode()
    def reply(self, turn: TrackerInput, outcome: Outcome, acts: Sequence[Act] = ()) -> Reply:
        """FiD-TOD writes values. SchemaTOD writes `[slot]` in their place, after `acts` or else after its own."""
        cursor = self._cursor(self.design.reply(turn, outcome))
        if self.setup.model is not Model.SCHEMATOD:
            return Reply(cursor.write(()))
        cursor.give(act_fields(acts) if acts else ())
        return read_reply(cursor.write(list(placeholders(turn.service))), turn.service, has_acts=not acts)

    def _cursor(self, prompt: Prompt) -> Cursor:
        memory = torch.cat([*map(self._summary, prompt.summaries), *map(self._states, prompt.passages)])
        cursor = Cursor(self.network, prompt.decoder, memory, self.constrained)
        cursor.give(prompt.opening)
        return cursor

    def _encode(self, passage: Passage) -> Tensor:
        ids = padded([self.network.passage_ids(passage, self.setup.max_tokens)])
        return self.network.encode(ids.to(self.network.head.weight.device))[0]
