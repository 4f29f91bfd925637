"""What is known around a value that is being read."""

from dataclasses import dataclass
from datetime import datetime

from app.language.values.grammar import RANGE_LINK, Match, Pattern, compiled

Span = tuple[int, int]

_LINK_AHEAD = compiled(RANGE_LINK)
_LINK_BEHIND = compiled(rf"(?<!\s){RANGE_LINK}$")
_RANGE_CHARS = 60


@dataclass(frozen=True, slots=True)
class Context:
    now: datetime
    head: str = ""
    """The message before the value, in lower case."""
    tail: str = ""
    """The message after it."""
    after: str | None = None
    near: str | None = None

    def range_end(self, pattern: Pattern) -> Match | None:
        """The value that follows this one across "to", "or" or a dash."""
        link = _LINK_AHEAD.match(self.tail)
        return pattern.match(self.tail, link.end()) if link else None

    def range_start(self, pattern: Pattern) -> Match | None:
        head = self.head[-_RANGE_CHARS:]
        link = _LINK_BEHIND.search(head)
        return next((match for match in pattern.finditer(head) if match.end() == link.start()), None) if link else None
