"""The constrained decoder. Output is a run of fields, each picked from what the live schema allows at that point."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from transformers import DynamicCache, EncoderDecoderCache

from models.papers.network import Network

END = ""
"""The field that ends the output."""
OPEN = "["

_MAX_FIELD_TOKENS = 24
_MAX_TEXT_TOKENS = 96


def field_ids(network: Network, fields: Sequence[str]) -> list[list[int]]:
    return [ids if field else [network.end] for field, ids in zip(fields, network.ids(fields), strict=True)]


@dataclass(frozen=True, slots=True)
class Pick:
    field: str
    chance: float


class Cursor:
    """Greedy decoding against one memory. Tokens that leave no choice are fed together with the next that does."""

    def __init__(self, network: Network, decoder: int, memory: Tensor, constrained: bool = True) -> None:
        self._network, self._decoder, self._memory, self._constrained = network, decoder, memory[None], constrained
        self._cache = EncoderDecoderCache(DynamicCache(), DynamicCache())
        self._pending = [network.start]

    def give(self, fields: Sequence[str]) -> None:
        self._pending += [token for ids in field_ids(self._network, fields) for token in ids]

    def weigh(self, fields: Sequence[str]) -> list[float]:
        """The chances of fields whose first tokens differ. The likeliest is written."""
        firsts = [ids[0] for ids in field_ids(self._network, fields)]
        chances = self._chances(firsts)
        self.give([fields[int(chances.argmax())]])
        return chances.tolist()

    def pick(self, fields: Sequence[str]) -> Pick:
        """Each field ends in a mark. Without the constraint, the answer is whatever comes before one of those marks."""
        if not self._constrained:
            return Pick(self._freely(tuple({field[-1] for field in fields if field})), 1.0)
        left, chance, depth = list(zip(fields, field_ids(self._network, fields), strict=True)), 1.0, 0
        while (done := next((field for field, ids in left if len(ids) == depth), None)) is None:
            token, *others = allowed = sorted({ids[depth] for _, ids in left})
            if others:
                best, place = self._chances(allowed).max(0)
                token, chance = allowed[int(place)], chance * float(best)
            self._pending.append(token)
            left = [(field, ids) for field, ids in left if ids[depth] == token]
            depth += 1
        return Pick(done, chance)

    def write(self, placeholders: Sequence[str]) -> str:
        """Free text, in which a bracket can open only one of `placeholders`."""
        text, run = "", list[int]()
        for _ in range(_MAX_TEXT_TOKENS):
            if (token := self._likeliest()) == self._network.end:
                break
            run.append(token)
            if placeholders and OPEN in self._text([token]):
                text, run = f"{text} {self._text(run)}{self.pick([f'{name}]' for name in placeholders]).field}", []
        return f"{text} {self._text(run)}".strip()

    def _freely(self, marks: tuple[str, ...]) -> str:
        run: list[int] = []
        while len(run) < _MAX_FIELD_TOKENS and not self._text(run).endswith(marks):
            if (token := self._likeliest()) == self._network.end:
                return END
            run.append(token)
        return self._text(run)

    def _text(self, ids: list[int]) -> str:
        return str(self._network.tokenizer.decode(ids)).strip()

    def _likeliest(self) -> int:
        token = int(self._network.head(self._state()).argmax())
        self._pending.append(token)
        return token

    def _chances(self, tokens: list[int]) -> Tensor:
        return (self._network.head.weight[tokens] @ self._state()).float().softmax(0)

    def _state(self) -> Tensor:
        ids, self._pending = torch.tensor([self._pending], device=self._memory.device), []
        return self._network.decode(self._decoder, ids, self._memory, None, self._cache)[0, -1]
