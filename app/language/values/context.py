"""What is known around a value that is being read."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple, Self

from app.language.values.grammar import RANGE_LINK, Match, Pattern, compiled

Span = tuple[int, int]
Problem = Literal["invalid", "unknown_name", "ambiguous", "wrong_unit", "not_whole", "time_zone"]

REACH_CHARS = 300
"""How far on either side of a value its message is read."""

_LINK_AHEAD = compiled(RANGE_LINK)
_LINK_BEHIND = compiled(rf"(?<!\s){RANGE_LINK}$")
_RANGE_CHARS = 60


class Read(NamedTuple):
    """The canonical values that some words may mean."""

    values: list[str]
    unit: str | None = None
    problem: Problem | None = None


@dataclass(frozen=True, slots=True)
class Context:
    now: datetime
    head: str = ""
    """The message before the value, in lower case."""
    tail: str = ""
    """The message after it."""
    after: str | None = None
    near: str | None = None
    is_past: bool = False
    needs_year: bool = False

    @classmethod
    def around(cls, now: datetime, text: str, span: Span, after: str | None = None, near: str | None = None) -> Self:
        start, end = span
        # The padding tells a message that is only "10:30" from a stored value.
        return cls(now, text[max(0, start - REACH_CHARS) : start], text[end : end + REACH_CHARS] + " ", after, near)

    def range_end(self, pattern: Pattern) -> Match | None:
        """The value that follows this one across "to", "or" or a dash."""
        link = _LINK_AHEAD.match(self.tail)
        return pattern.match(self.tail, link.end()) if link else None

    def range_start(self, pattern: Pattern) -> Match | None:
        head = self.head[-_RANGE_CHARS:]
        link = _LINK_BEHIND.search(head)
        return next((match for match in pattern.finditer(head) if match.end() == link.start()), None) if link else None
