"""A turn with what the tracker should make of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from models.tracker.flags import Relevance, Step
from models.types import TrackerInput, Update, UserAct

# Acts that mean the same whichever service hears them.
GENERAL_ACTS = frozenset(
    {UserAct.GREET, UserAct.HELP, UserAct.REPEAT, UserAct.RESTART, UserAct.HANDOFF, UserAct.ASK_IDENTITY}
)
BOOKING_ACTS = frozenset({UserAct.LOOK_UP_BOOKING, UserAct.CHANGE_BOOKING, UserAct.CANCEL_BOOKING})


@dataclass(frozen=True, slots=True)
class ItemUpdate(Update):
    """A value of one of a basket's items."""

    step: Step = Step.SAME


@dataclass(frozen=True, slots=True)
class Example:
    turn: TrackerInput
    relevance: Relevance | None
    """None where any answer will do."""
    intent: str | None = None
    acts: frozenset[UserAct] = frozenset()
    requested: frozenset[str] = frozenset()
    updates: Mapping[str, Sequence[Update]] = field(default_factory=dict)
    """For each slot that changes, every right way to change it. With no way at all, the slot is not scored."""
    may_stay: frozenset[str] = frozenset()
    """Slots in `updates` for which no change is right too."""
    unscored_acts: frozenset[UserAct] = frozenset()
    together: frozenset[str] = frozenset()
    """Slots whose `updates` are all given, rather than ways to give one value."""
    scores_intent: bool = True
    scores_slots: bool = True


def unrelated(turn: TrackerInput, acts: frozenset[UserAct] = frozenset()) -> Example:
    """A turn that is not for this service. Only its general acts are scored."""
    return Example(
        turn,
        Relevance.NONE,
        turn.intent,
        acts,
        unscored_acts=frozenset(UserAct) - GENERAL_ACTS,
        scores_intent=turn.has_floor,
        scores_slots=turn.has_floor,
    )
