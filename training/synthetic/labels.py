"""A simulated user's move, typed out, as a tracker example."""

from app.dialog.acts import ActKind
from models.tracker.flags import Relevance
from models.types import Source, Update, UserAct
from training.memory import Lookup, Memory, tracker_input
from training.synthetic.moves import Move, alike
from training.synthetic.user import User
from training.synthetic.utterance import type_out
from training.tracker.example import Example, ItemUpdate

A = UserAct

# Where two acts overlap, the one that was not drawn is not counted against the tracker.
_OVERLAPS = {
    A.SELECT: {A.AFFIRM, A.INFORM_INTENT},
    A.AFFIRM_INTENT: {A.AFFIRM, A.INFORM_INTENT},
    A.INFORM_INTENT: {A.GREET, A.RESUME, A.CANCEL, A.REQUEST_ALTS},
}


def labelled(move: Move, user: User, state: Memory, lookup: Lookup) -> Example:
    text, updates = type_out(user.rng, move.text)
    spoken = {A.INFORM} if any(update.span or update.source == Source.DONTCARE for update in updates) else set()
    acts = move.acts | spoken
    unscored = alike(acts) | move.unscored | {A.THANK_YOU} | {other for act in acts for other in _OVERLAPS.get(act, ())}
    if spoken and not state.last(ActKind.CONFIRM):
        unscored |= {A.REQUEST_ALTS, A.NEGATE, A.AFFIRM}
    if spoken and state.last(ActKind.NOTIFY_SUCCESS) and A.INFORM_INTENT not in acts:
        unscored |= {A.CHANGE_BOOKING}
    turn = tracker_input(state, user.service.live, text, lookup)
    ways: dict[str, list[Update]] = {}
    for update in updates:
        ways.setdefault(update.slot, []).append(update)
    together = frozenset(name for name, given in ways.items() if _are_together(given))
    for name in move.may_stay - ways.keys():
        ways[name] = [Update(name, Source.CARRIED, carried.value) for carried in turn.carried]
    ways |= {name: [] for name in move.unsure - ways.keys()}
    repeated = {u.slot for u in updates if user.frame.slots.get(u.slot, "").lower() == u.value.lower() != ""}
    return Example(
        turn,
        Relevance.FOCUS,
        move.intent or user.frame.intent,
        frozenset(acts),
        frozenset(move.requested),
        ways,
        frozenset((move.may_stay | repeated) - together),
        frozenset(unscored - acts),
        together,
        scores_slots=move.scores_slots,
    )


def _are_together(given: list[Update]) -> bool:
    if any(isinstance(update, ItemUpdate) for update in given):
        return len(given) > 1 or given[0].excluded
    return len({update.value for update in given if update.span}) > 1 or any(update.excluded for update in given)
