"""A trained paper model, which reads turns and writes replies. Concurrent callers share its passes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Generic, Self

import torch
from torch import Tensor

from cache_store.schema import Service
from models.batching import Batcher
from models.papers.decoding import Cursor, Result, Writing
from models.papers.fid_tod import Embed, FidTod
from models.papers.lockstep import write_together
from models.papers.network import Network, padded
from models.papers.notes import FOR_THIS, VERDICTS, read_note
from models.papers.prompts import Design, Outcome, Passage, Prompt
from models.papers.replies import Reply, act_fields, placeholders, read_reply, unanswered
from models.papers.schema_tod import SchemaTod
from models.papers.setup import Model, Setup
from models.retriever import Retriever
from models.runner import has_bfloat16, resolve_device
from models.types import Reading, Spoken, SystemAct, TrackerInput
from models.weights import Weights

TOKEN_BUDGET = 16_384
_CHARACTERS_A_TOKEN = 4
_REMEMBERED_SERVICES = 8192

Verdicts = dict[str, float]
_GIVEN = dict.fromkeys(VERDICTS, 0.0) | {FOR_THIS: 1.0}


def design_of(setup: Setup, device: str = "auto", embed: Embed | None = None) -> Design:
    if setup.model is Model.SCHEMATOD:
        return SchemaTod(setup)
    return FidTod(setup, embed or Retriever.load(device).embed)


@dataclass(frozen=True, slots=True)
class Job(Generic[Result]):
    prompt: Prompt
    write: Callable[[Cursor], Writing[Result]]

    @property
    def tokens(self) -> int:
        characters = sum(len(text) for passage in self.prompt.passages for text in passage)
        return len(self.prompt.summaries) + characters // _CHARACTERS_A_TOKEN


class PaperGenerator:
    def __init__(self, setup: Setup, design: Design, network: Network, constrained: bool = True) -> None:
        self.setup, self.design, self.network, self.constrained = setup, design, network.eval(), constrained
        self._summarised = lru_cache(_REMEMBERED_SERVICES)(self._summarise)
        self._batchers = [
            Batcher[Job[Any], Any](self._run_batch, lambda job: job.tokens, TOKEN_BUDGET) for _ in network.decoders
        ]

    @classmethod
    def load(cls, weights: Path, device: str = "auto", constrained: bool = True, embed: Embed | None = None) -> Self:
        trained, setup, device = Weights.open(weights), Setup.beside(weights), resolve_device(device)
        design = design_of(setup, device, embed)
        network = Network(trained.base_model, design.decoders)
        trained.apply(network)
        network.to(device, torch.bfloat16 if has_bfloat16(device) else torch.float32)
        return cls(setup, design, network, constrained)

    def prepare(self, service: Service) -> None:
        """Embeds the service's slots, so that no turn has to."""
        self._summarised(self.design.summaries(service))

    def focus(self, turns: Sequence[TrackerInput]) -> list[Verdicts]:
        """The chances of each verdict on each turn, without the rest of the reading."""
        prompts = (self.design.focus(turn) or self.design.note(turn) for turn in turns)
        return self.run([Job(prompt, lambda cursor: cursor.weigh(VERDICTS)) for prompt in prompts])

    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]:
        has_judge = any(map(self.design.focus, turns))
        verdicts = self.focus(turns) if has_judge else [None] * len(turns)
        return self.run([self._note(turn, judged) for turn, judged in zip(turns, verdicts, strict=True)])

    def read_own(self, turn: TrackerInput) -> Reading:
        """Of a turn that is known to be for its service."""
        return self.run([self._note(turn, _GIVEN)])[0]

    def reply(self, turn: TrackerInput, outcome: Outcome, acts: Sequence[Spoken] = ()) -> Reply:
        """FiD-TOD writes values. SchemaTOD writes `[slot]` in their place, after `acts` or else after its own."""
        prompt = self.design.reply(turn, outcome)
        if self.setup.model is not Model.SCHEMATOD:
            return Reply(self.run([Job(prompt, partial(Cursor.write, placeholders=()))])[0])
        prompt = replace(prompt, opening=(*prompt.opening, *(act_fields(acts) if acts else ())))
        (text,) = self.run([Job(prompt, partial(Cursor.write, placeholders=list(placeholders(turn.service))))])
        reply = read_reply(text, turn.service, has_acts=not acts)
        if acts or not (left := unanswered(reply, turn.service, outcome.asked)):
            return reply
        # A small decoder often answers only one of two questions.
        answers = tuple(Spoken(SystemAct.INFORM, name) for name in left)
        more = self.reply(turn, Outcome(asked=left), answers)
        return Reply(f"{reply.text} {more.text}", (*reply.acts, *(act for act in answers if act not in reply.acts)))

    def run(self, jobs: Sequence[Job[Result]]) -> list[Result]:
        """The jobs are all for one decoder."""
        return self._batchers[jobs[0].prompt.decoder](jobs) if jobs else []

    def _note(self, turn: TrackerInput, verdicts: Verdicts | None) -> Job[Reading]:
        def write(cursor: Cursor) -> Writing[Reading]:
            if verdicts:
                cursor.give([max(verdicts, key=verdicts.__getitem__)])
            judged = verdicts or (yield from cursor.weigh(VERDICTS))
            return (yield from read_note(cursor, turn, judged, self.setup.whole_call))

        return Job(self.design.note(turn), write)

    @torch.inference_mode()
    def _run_batch(self, jobs: Sequence[Job[Any]]) -> list[Any]:
        prompts = [job.prompt for job in jobs]
        passages = list(dict.fromkeys(passage for prompt in prompts for passage in prompt.passages))
        states = dict(zip(passages, self._encode(passages), strict=True))
        memories = [torch.cat([self._summarised(p.summaries), *map(states.__getitem__, p.passages)]) for p in prompts]
        writings = [job.write(Cursor(self.network, job.prompt.opening, self.constrained)) for job in jobs]
        return write_together(self.network, prompts[0].decoder, memories, writings)

    @torch.inference_mode()
    def _summarise(self, passages: Sequence[Passage]) -> Tensor:
        if not passages:
            return self.network.head.weight[:0]
        return torch.stack([states[-1] for states in self._encode(passages)])

    def _encode(self, passages: Sequence[Passage]) -> list[Tensor]:
        rows = [self.network.passage_ids(passage, self.setup.max_tokens) for passage in passages]
        states = self.network.encode(padded(rows).to(self.network.head.weight.device))
        return [own[: len(row)] for own, row in zip(states, rows, strict=True)]
