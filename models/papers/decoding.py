"""The constrained decoder. Output is a run of fields, each picked from what the live schema allows at that point.

A cursor computes nothing. It yields what it needs to know and is handed the answer, so that many share each step.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from models.papers.network import Network

END = ""
"""The field that ends the output."""
OPEN = "["

_MAX_FIELD_TOKENS = 24
_MAX_TEXT_TOKENS = 96


@dataclass(frozen=True, slots=True)
class Question:
    """What follows `fed`, the tokens written since the last question? With none `allowed`, any token may."""

    fed: list[int]
    allowed: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Guess:
    token: int
    chances: Sequence[float] = ()
    """Of the allowed tokens."""


Result = TypeVar("Result")
Writing = Generator[Question, Guess, Result]


def field_ids(network: Network, fields: Sequence[str]) -> list[list[int]]:
    return [ids if field else [network.end] for field, ids in zip(fields, network.ids(fields), strict=True)]


@dataclass(frozen=True, slots=True)
class Pick:
    field: str
    chance: float


class Cursor:
    """Greedy decoding. Tokens that leave no choice are fed together with the next that does."""

    def __init__(self, network: Network, opening: Sequence[str] = (), constrained: bool = True) -> None:
        self._network, self._constrained = network, constrained
        self._pending = [network.start]
        self.give(opening)

    def give(self, fields: Sequence[str]) -> None:
        self._pending += [token for ids in field_ids(self._network, fields) for token in ids]

    def weigh(self, fields: Sequence[str]) -> Writing[dict[str, float]]:
        """The chances of fields whose first tokens differ. The likeliest is written."""
        firsts = [ids[0] for ids in field_ids(self._network, fields)]
        guess = yield from self._ask(firsts)
        self.give([fields[firsts.index(guess.token)]])
        return dict(zip(fields, guess.chances, strict=True))

    def pick(self, fields: Sequence[str]) -> Writing[Pick]:
        """Each field ends in a mark. Without the constraint, the answer is whatever comes before one of those marks."""
        if not self._constrained:
            return Pick((yield from self._freely(tuple({field[-1] for field in fields if field}))), 1.0)
        left, chance, depth = list(zip(fields, field_ids(self._network, fields), strict=True)), 1.0, 0
        while (done := next((field for field, ids in left if len(ids) == depth), None)) is None:
            token, *others = allowed = sorted({ids[depth] for _, ids in left})
            if others:
                guess = yield from self._ask(allowed)
                token, chance = guess.token, chance * max(guess.chances)
            self._pending.append(token)
            left = [(field, ids) for field, ids in left if ids[depth] == token]
            depth += 1
        return Pick(done, chance)

    def write(self, placeholders: Sequence[str]) -> Writing[str]:
        """Free text, in which a bracket can open only one of `placeholders`."""
        text, run = "", list[int]()
        for _ in range(_MAX_TEXT_TOKENS):
            if (token := (yield from self._likeliest())) == self._network.end:
                break
            run.append(token)
            if placeholders and OPEN in self._text([token]):
                pick = yield from self.pick([f"{name}]" for name in placeholders])
                text, run = f"{text} {self._text(run)}{pick.field}", []
        return f"{text} {self._text(run)}".strip()

    def _freely(self, marks: tuple[str, ...]) -> Writing[str]:
        run: list[int] = []
        while len(run) < _MAX_FIELD_TOKENS and not self._text(run).endswith(marks):
            if (token := (yield from self._likeliest())) == self._network.end:
                return END
            run.append(token)
        return self._text(run)

    def _text(self, ids: list[int]) -> str:
        return str(self._network.tokenizer.decode(ids)).strip()

    def _likeliest(self) -> Writing[int]:
        token = (yield from self._ask(())).token
        self._pending.append(token)
        return token

    def _ask(self, allowed: Sequence[int]) -> Writing[Guess]:
        fed, self._pending = self._pending, []
        return (yield Question(fed, allowed))
