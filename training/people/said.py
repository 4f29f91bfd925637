"""One message of a public data set, with what is known of its meaning."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from models.types import Source, Update
from training.synthetic.utterance import Piece, Text

Span = tuple[int, int, str]
"""A start, an end and a slot's key."""


class Moment(Enum):
    BEFORE = auto()  # the request
    REQUEST = auto()
    LATER = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Said:
    """Services, intents and slots go by their keys in `Wordings`."""

    service: str
    intent: str
    moment: Moment
    text: Text
    asked: str | None = None
    filled: Mapping[str, str] = field(default_factory=dict)
    unsure: frozenset[str] = frozenset()
    """Slots for which the labels cannot be trusted."""


def marked(text: str, spans: Iterable[Span]) -> Text:
    """Of spans that overlap, the first is kept."""
    pieces, at = [], 0
    for start, end, slot in sorted(spans):
        if start >= at and end > start:
            pieces += [Piece(text[at:start]), Piece(text[start:end], Update(slot, Source.SPAN, text[start:end]), True)]
            at = end
    return [*pieces, Piece(text[at:])]
