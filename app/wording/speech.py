"""What is to be said, and how it was said."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.dialog.acts import Act
from app.language.values import LiveService


@dataclass(frozen=True, slots=True)
class Speech:
    """Acts to be worded, with values in canonical form."""

    acts: tuple[Act, ...]
    service: LiveService | None = None
    intent: str | None = None
    values: Mapping[str, str] = field(default_factory=dict)
    """What an operator's own sentence may name: the slots and the result in hand."""
    history: tuple[str, ...] = ()
    """The latest utterances, ending with the one that this answers."""
    units: Mapping[str, str] = field(default_factory=dict)
    """The currency that the user named, for each slot that has no unit of its own."""


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    plain: bool
    """Whether a plain sentence stood in for one that the generator could have written."""
