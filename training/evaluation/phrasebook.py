"""How a split's users worded each move, so that a simulated user can say it with other values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from app.importing.sgd import Dialogue, Frame
from cache_store.entries import spaced
from cache_store.schema import DONTCARE

_HOLE = "\0"
_SHORTEST_NAME = 4


class Purpose(Enum):
    REQUEST = auto()
    ACCEPT_INTENT = auto()
    CONSENT = auto()
    ANSWER = auto()
    CORRECT = auto()
    CHANGE = auto()


@dataclass(frozen=True, slots=True)
class Move:
    purpose: Purpose
    service: str
    topic: str = ""
    """An intent or a slot."""
    value: str = ""


class Phrasebook:
    def __init__(self, dialogues: Iterable[Dialogue]) -> None:
        self._phrases: dict[Move, list[str]] = defaultdict(list)
        for dialogue in dialogues:
            for move, phrase in _phrases(dialogue):
                self._phrases[move].append(phrase)

    def wordings(self, move: Move, surface: str) -> list[str]:
        """`surface` is how to say the move's value. Empty if no user of the split made such a move on its own."""
        refillable = Move(move.purpose, move.service, move.topic, _HOLE)
        found = self._phrases.get(move) or (self._phrases.get(refillable, []) if move.value != DONTCARE else [])
        return [phrase.replace(_HOLE, surface) for phrase in found]


def plain_wording(move: Move, surface: str) -> str:
    if move.purpose is Purpose.REQUEST:
        return f"I want to {spaced(move.topic)}."
    if move.purpose in (Purpose.ACCEPT_INTENT, Purpose.CONSENT):
        return "Yes."
    opening, label = "No, the" if move.purpose is Purpose.CORRECT else "The", spaced(move.topic)
    return f"{opening} {label} doesn't matter." if move.value == DONTCARE else f"{opening} {label} should be {surface}."


def _phrases(dialogue: Dialogue) -> Iterator[tuple[Move, str]]:
    turns, names = dialogue["turns"], set[str]()
    for position in range(0, len(turns), 2):
        before = turns[position - 1]["frames"][0]["actions"] if position else []
        names |= {v.casefold() for action in before if action["slot"] != "intent" for v in action["values"]}
        asked = {action["act"]: action["values"] for action in before}
        user = turns[position]
        if len(user["frames"]) == 1 and (found := _phrase(user["frames"][0], user["utterance"], asked)):
            # Words that repeat what the system said, such as a restaurant's name, fit no other conversation.
            own = found[0].value.casefold()
            if not any(len(name) >= _SHORTEST_NAME and name in found[1].casefold() for name in names - {own}):
                yield found


def _phrase(frame: Frame, text: str, asked: dict[str, list[str]]) -> tuple[Move, str] | None:
    service = frame["service"]
    actions = [action for action in frame["actions"] if action["act"] not in ("NEGATE", "REQUEST_ALTS")]
    if len(actions) != 1:
        return None
    action = actions[0]
    match action["act"]:
        case "INFORM_INTENT" if len(frame["actions"]) == 1:
            return Move(Purpose.REQUEST, service, action["values"][0]), text
        case "AFFIRM_INTENT" if "OFFER_INTENT" in asked:
            return Move(Purpose.ACCEPT_INTENT, service, asked["OFFER_INTENT"][0]), text
        case "AFFIRM" if "CONFIRM" in asked:
            return Move(Purpose.CONSENT, service), text
        case "INFORM":
            purpose = (
                Purpose.ANSWER if "REQUEST" in asked else Purpose.CORRECT if "CONFIRM" in asked else Purpose.CHANGE
            )
            for span in frame["slots"]:
                hollow = text[: span["start"]] + _HOLE + text[span["exclusive_end"] :]
                return Move(purpose, service, action["slot"], _HOLE), hollow
            return Move(purpose, service, action["slot"], action["canonical_values"][0]), text
    return None
