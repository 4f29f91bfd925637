"""Things that people say in any service, whatever its schema."""

from dataclasses import dataclass, field
from random import Random

from app.dialog.acts import ActKind
from models.tracker.flags import Relevance
from models.types import TrackerInput, UserAct
from training.synthetic.specs import Phrases
from training.synthetic.utterance import Text, plain, type_out
from training.tracker.example import Example

A = UserAct

_ANYWHERE = {
    **{"cancel": A.CANCEL, "restart": A.RESTART, "repeat": A.REPEAT, "help": A.HELP, "handoff": A.HANDOFF},
    **{"identity": A.ASK_IDENTITY, "greet": A.GREET, "thanks": A.THANK_YOU, "goodbye": A.GOODBYE, "resume": A.RESUME},
    **{"filler": None, "chatter": None},
}
_IN_ANSWER: dict[ActKind, list[tuple[str, UserAct | None]]] = {
    ActKind.CONFIRM: [
        *[("yes", A.AFFIRM), ("no", A.NEGATE)] * 3,
        *[("hedge", A.HEDGE), ("postpone", A.POSTPONE), ("side_question", None), ("cancel", A.CANCEL)] * 2,
        ("dont_know", A.HEDGE),
    ],
    ActKind.REQUEST: [("dont_know", A.HEDGE), ("postpone", A.POSTPONE), ("cancel", A.CANCEL)],
    ActKind.OFFER: [*[("alternatives", A.REQUEST_ALTS)] * 5, ("postpone", A.POSTPONE)],
    ActKind.REQ_MORE: [("nothing_else", A.NEGATE)],
    ActKind.DECLINED: [("yes", A.AFFIRM), ("no", A.NEGATE)],
}
# Acts that people's words do not tell apart, and that the policy treats alike.
_ALIKE = [
    {A.NEGATE, A.NEGATE_INTENT},
    {A.THANK_YOU, A.GOODBYE},
]


@dataclass(slots=True)
class Move:
    text: Text
    acts: set[UserAct] = field(default_factory=set)
    intent: str | None = None
    """The intent that it turns to, if any."""
    requested: set[str] = field(default_factory=set)
    may_stay: set[str] = field(default_factory=set)


def alike(acts: set[UserAct]) -> frozenset[UserAct]:
    others = {act for group in _ALIKE if group & acts for act in group}
    others |= {A.NEGATE} if acts & {A.CANCEL, A.POSTPONE, A.RESTART} else set()
    return frozenset(others - acts)


def general_move(rng: Random, phrases: Phrases, last: list[ActKind]) -> tuple[str, UserAct | None]:
    """The words and the act of a turn that changes no slot, after the assistant's acts `last`."""
    answers = [answer for kind in last for answer in _IN_ANSWER.get(kind, [])]
    share = 0.8 if ActKind.CONFIRM in last else 0.4
    bank, act = rng.choice(answers if answers and rng.random() < share else list(_ANYWHERE.items()))
    text = rng.choice(phrases[bank])
    if bank not in ("yes", "filler", "greet", "chatter") and rng.random() < 0.2:
        text = (
            rng.choice(["ok ", "ok, ", "okay so ", "yeah ", "actually ", "hmm, ", "right, ", "sorry, ", "oh "]) + text
        )
    return type_out(rng, plain(text))[0], act


def general_example(turn: TrackerInput, act: UserAct | None) -> Example:
    acts = {act} if act else set()
    if not turn.has_floor:
        return Example(turn, Relevance.NONE, turn.intent, frozenset(acts), unscored_acts=alike(acts))
    relevance = Relevance.FOCUS if act else Relevance.NONE
    return Example(
        turn, relevance, turn.intent, frozenset(acts), unscored_acts=alike(acts) | (set() if act else {A.REQUEST})
    )
