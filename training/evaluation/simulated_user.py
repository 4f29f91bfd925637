"""A user who has a goal, and answers what the assistant really asks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from app.dialog.acts import Act, ActKind
from app.importing.sgd import Dialogue
from app.language.values import display, infer_type
from app.service.messages import TurnReply
from cache_store.schema import DONTCARE, Service
from training.evaluation.goals import Goal
from training.evaluation.phrasebook import Move, Phrasebook, Purpose, plain_wording


def acts_of(reply: TurnReply | None, *kinds: ActKind) -> list[Act]:
    return [act for act in reply.acts if act.kind in kinds] if reply else []


def next_move(goal: Goal, wanted: Mapping[str, str], reply: TurnReply | None) -> Move:
    """The service and intent in the reply's state stand for what its words are about."""
    service, request = goal.service, Move(Purpose.REQUEST, goal.service, goal.intent)
    if reply is None or reply.state.service != service:
        return request
    if Act(ActKind.OFFER_INTENT, values=(goal.intent,)) in reply.acts:
        return Move(Purpose.ACCEPT_INTENT, service, goal.intent)
    if reply.state.intent != goal.intent:
        return request
    for question in acts_of(reply, ActKind.REQUEST, ActKind.CLARIFY_VALUE):
        return Move(Purpose.ANSWER, service, question.slot, wanted.get(question.slot, DONTCARE))
    if read_back := acts_of(reply, ActKind.CONFIRM):
        slot = _first_difference(wanted, {act.slot: act.values[0] for act in read_back if act.slot})
        return (
            Move(Purpose.CORRECT, service, slot, wanted.get(slot, DONTCARE)) if slot else Move(Purpose.CONSENT, service)
        )
    held = {slot: value for slot, value in reply.state.slots.items() if slot in wanted}
    if slot := _first_difference(wanted, reply.api_call.parameters if reply.api_call else held):
        return Move(Purpose.CHANGE, service, slot, wanted.get(slot, DONTCARE))
    return request


def _first_difference(wanted: Mapping[str, str], given: Mapping[str, object]) -> str | None:
    return next((slot for slot in (*wanted, *given) if wanted.get(slot) != given.get(slot)), None)


def result_on_offer(reply: TurnReply) -> dict[str, str]:
    offered = {act.slot: act.values[0] for act in acts_of(reply, ActKind.OFFER)}
    rows = reply.api_result.rows if reply.api_result and offered else ()
    return next((row for row in rows if offered.items() <= row.items()), offered)


@dataclass
class Speaker:
    """Words one dialogue's moves, using no wording of the split twice. A dialogue always gets the same choices."""

    phrasebook: Phrasebook
    services: Mapping[str, Service]
    dialogue: Dialogue
    borrowed: list[bool] = field(default_factory=list)
    """For each move so far, whether its wording came from the split."""

    def __post_init__(self) -> None:
        self._rng, self._said = Random(self.dialogue["dialogue_id"]), Counter[tuple[str, str, str]]()
        self._used, turns = set[str](), self.dialogue["turns"]
        actions = (a for turn in (*turns[1::2], *turns[::2]) for frame in turn["frames"] for a in frame["actions"])
        self._surfaces = {v: said for a in actions for v, said in zip(a["canonical_values"], a["values"], strict=False)}

    def word(self, move: Move) -> str:
        surface = self._surface(move)
        wordings = [text for text in self.phrasebook.wordings(move, surface) if text not in self._used]
        self.borrowed.append(bool(wordings))
        text = self._rng.choice(wordings) if wordings else plain_wording(move, surface)
        self._used.add(text)
        return text

    def _surface(self, move: Move) -> str:
        """A value is first said as it was in the dialogue, and then spelled out."""
        if not move.value:
            return ""
        key, slot = (move.service, move.topic, move.value), self.services[move.service].slot[move.topic]
        self._said[key] += 1
        own = self._surfaces.get(move.value) if self._said[key] == 1 else None
        return own or display(infer_type(slot, [move.value]), move.value)
