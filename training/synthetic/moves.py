"""Things that people say in any service, whatever its schema."""

import calendar
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from app.dialog.acts import ActKind
from cache_store.schema import SlotType
from models.tracker.flags import Relevance
from models.types import TrackerInput, UserAct
from training.synthetic import values
from training.synthetic.specs import Phrases
from training.synthetic.utterance import Text, fill, placeholders, plain, type_out
from training.tracker.example import BOOKING_ACTS, Example

A = UserAct

_ANYWHERE = {
    **{"cancel": A.CANCEL, "restart": A.RESTART, "repeat": A.REPEAT, "help": A.HELP, "handoff": A.HANDOFF},
    **{"identity": A.ASK_IDENTITY, "greet": A.GREET, "thanks": A.THANK_YOU, "goodbye": A.GOODBYE, "resume": A.RESUME},
    **{"filler": None, "chatter": None, "aside": None, "undo": A.UNDO, "ask_outcome": A.ASK_OUTCOME, "retry": A.RETRY},
}
_ABOUT_THE_BUSINESS = {
    **{"look_up_booking": A.LOOK_UP_BOOKING, "change_booking": A.CHANGE_BOOKING, "cancel_booking": A.CANCEL_BOOKING},
    **{"look_up_reference": A.LOOK_UP_BOOKING, "change_reference": A.CHANGE_BOOKING},
    **{"cancel_reference": A.CANCEL_BOOKING},
}
_IN_ANSWER: dict[ActKind, list[tuple[str, UserAct | None]]] = {
    ActKind.CONFIRM: [
        *[("yes", A.AFFIRM), ("no", A.NEGATE)] * 3,
        *[("hedge", A.HEDGE), ("postpone", A.POSTPONE), ("side_question", None), ("cancel", A.CANCEL)] * 2,
        ("dont_know", A.HEDGE),
        *[("refusal_with_reason", A.NEGATE)] * 7,
    ],
    ActKind.REQUEST: [("dont_know", A.HEDGE), ("postpone", A.POSTPONE), ("cancel", A.CANCEL), *[("skip", A.SKIP)] * 2],
    ActKind.OFFER: [*[("alternatives", A.REQUEST_ALTS)] * 5, ("postpone", A.POSTPONE), ("compare_these", A.COMPARE)],
    ActKind.NOTIFY_SUCCESS: [("ask_outcome", A.ASK_OUTCOME), ("undo", A.UNDO), *_ABOUT_THE_BUSINESS.items()],
    ActKind.REQ_MORE: [("nothing_else", A.NEGATE)],
    ActKind.DECLINED: [("yes", A.AFFIRM), ("no", A.NEGATE)],
}
# Acts that people's words do not tell apart, and that the policy treats alike.
_ALIKE = [
    {A.NEGATE, A.NEGATE_INTENT},
    {A.THANK_YOU, A.GOODBYE},
]
# Acts that the words for another may also be taken for.
_SHADES: dict[UserAct | None, set[UserAct]] = {
    None: {A.REQUEST, A.ASK_GENERAL},
    A.HELP: {A.GREET},
    A.CANCEL: {A.NEGATE},
    A.POSTPONE: {A.NEGATE},
    A.RESTART: {A.NEGATE},
    A.UNDO: {A.NEGATE},
    A.ASK_GENERAL: {A.REQUEST},
    A.ASK_OUTCOME: {A.REQUEST, A.LOOK_UP_BOOKING},
    A.COMPARE: {A.REQUEST},
    A.LIST: {A.REQUEST, A.INFORM_INTENT, A.REQUEST_ALTS},
    A.COUNT: {A.REQUEST, A.INFORM_INTENT},
    A.LOOK_UP_BOOKING: {A.REQUEST, A.INFORM_INTENT, A.ASK_OUTCOME, A.INFORM},
    A.CHANGE_BOOKING: {A.INFORM_INTENT, A.NEGATE, A.INFORM},
    A.CANCEL_BOOKING: {A.INFORM_INTENT, A.NEGATE, A.CANCEL, A.INFORM},
}


@dataclass(slots=True)
class Move:
    text: Text
    acts: set[UserAct] = field(default_factory=set)
    intent: str | None = None
    """The intent that it turns to, if any."""
    requested: set[str] = field(default_factory=set)
    may_stay: set[str] = field(default_factory=set)
    unscored: set[UserAct] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)
    """Slots that its words may or may not fill."""
    scores_slots: bool = True


def alike(acts: set[UserAct]) -> frozenset[UserAct]:
    others = {act for group in _ALIKE if group & acts for act in group}
    return frozenset(others.union(*(_SHADES.get(act, ()) for act in acts)) - acts)


def filled_at_random(rng: Random, phrases: Phrases, template: str) -> Text:
    """A phrase whose names, numbers and days are no slot's value."""
    makers: dict[str, Callable[[], str]] = {
        "name": lambda: rng.choice(phrases["first_names"]),
        "city": lambda: rng.choice(phrases["cities"]),
        "number": lambda: values.spell_number(rng, rng.choice([rng.randint(2, 9), rng.randint(2, 60)])),
        "day": lambda: rng.choice(list(calendar.day_name)),
        "reference": lambda: values.code(rng, rng.choice(["A1B2-C3DE-4FG5", "A1BC2D3EF45G", "1AB2 CD34 E5FG"])),
    }
    return fill(template, {name: plain(makers[name]()) for name in placeholders(template)})


def general_move(rng: Random, phrases: Phrases, last: list[ActKind]) -> tuple[str, UserAct | None]:
    """The words and the act of a turn that changes no slot, after the assistant's acts `last`."""
    answers = [answer for kind in last for answer in _IN_ANSWER.get(kind, [])]
    share = 0.8 if ActKind.CONFIRM in last else 0.4
    anywhere = [*_ANYWHERE.items(), *_ABOUT_THE_BUSINESS.items(), *[("general_question", A.ASK_GENERAL)] * 4]
    bank, act = rng.choice(answers if answers and rng.random() < share else anywhere)
    text = rng.choice(phrases[bank])
    if act in BOOKING_ACTS or bank in ("refusal_with_reason", "aside"):
        text = "".join(piece.text for piece in filled_at_random(rng, phrases, text))
    if bank not in ("yes", "filler", "greet", "chatter", "aside") and rng.random() < 0.2:
        text = (
            rng.choice(["ok ", "ok, ", "okay so ", "yeah ", "actually ", "hmm, ", "right, ", "sorry, ", "oh "]) + text
        )
    return type_out(rng, plain(text))[0], act


def general_example(turn: TrackerInput, act: UserAct | None) -> Example:
    acts = {act} if act else set()
    unscored = alike(acts) if act else frozenset(_SHADES[None])
    if act in BOOKING_ACTS:
        # The service may have an intent of its own for this, and a slot for the reference.
        codes = {name: () for name, kind in turn.types.items() if kind == SlotType.CODE}
        return Example(turn, None, None, frozenset(acts), updates=codes, unscored_acts=unscored, scores_intent=False)
    relevance = Relevance.FOCUS if turn.has_floor and act not in (None, A.ASK_GENERAL) else Relevance.NONE
    return Example(turn, relevance, turn.intent, frozenset(acts), unscored_acts=unscored)
