"""The moves that carry no value, from the tracker's acts and the analysis."""

from app.dialog.acts import ActKind
from app.dialog.commands import Move, Talk
from app.language.assent import Assent, assent
from app.language.phrases import Cue
from app.language.values.naming import vocabulary
from app.language.values.traits import undoes
from app.understanding.scene import Match, Scene
from cache_store.schema import SlotType
from models.types import UserAct

A = UserAct

MIN_RARE_ACT = 0.3
_GENERAL = {
    **{A.HANDOFF: Move.HANDOFF, A.RESTART: Move.RESTART, A.CANCEL: Move.CANCEL, A.REPEAT: Move.REPEAT},
    **{A.ASK_IDENTITY: Move.ASK_IDENTITY, A.HELP: Move.HELP, A.GREET: Move.GREET, A.UNDO: Move.UNDO},
    **{A.SKIP: Move.SKIP, A.ASK_OUTCOME: Move.ASK_OUTCOME, A.RETRY: Move.RETRY, A.RESUME: Move.RESUME},
}
_AGAINST = {A.NEGATE: Move.DENY, A.CANCEL: Move.CANCEL, A.POSTPONE: Move.POSTPONE, A.HEDGE: Move.AFFIRM}


def general_move(match: Match) -> Move | None:
    """Each of these acts is rare, so the model is seldom sure of it. Only a hand-off is costly when wrong."""
    act = max(_GENERAL, key=match.chance)
    needed = 0.5 if act is A.HANDOFF else max(MIN_RARE_ACT, max(match.reading.acts.values()) / 2)
    return _GENERAL[act] if match.chance(act) >= needed else None


def move_of(scene: Scene, match: Match) -> Talk | None:
    """For a message that gives no task anything to work with."""
    task, said = scene.state.task, scene.said
    is_asked = bool(task and task.is_waiting)
    if scene.state.read_back and (talk := stance(scene, match)):
        return talk
    is_yes, move = assent(said.text) is Assent.PLAIN, general_move(match)
    if move is Move.CANCEL and said.prohibition and not is_asked:
        return Talk(Move.REFRAIN)
    if move and not (is_yes and move is Move.GREET):
        return Talk(move) if move is not Move.SKIP or is_asked else None
    if match.has(A.NEGATE) and scene.state.last(ActKind.REQ_MORE, ActKind.NEXT_UP):
        return Talk(Move.DENY)
    if match.has(A.GOODBYE):
        return Talk(Move.GOODBYE)
    if match.has(A.THANK_YOU) and not (
        is_yes and scene.state.last(ActKind.OFFER_INTENT, ActKind.RELAX, ActKind.NEAREST)
    ):
        return Talk(Move.THANK)
    if (
        is_asked
        and said.is_short
        and (talk := stance(scene, match))
        and (talk.move is Move.POSTPONE or talk.source == "rule")
    ):
        return talk
    if is_asked and match.has(A.HEDGE):
        return Talk(Move.SKIP)
    if is_yes or match.has(A.AFFIRM, A.AFFIRM_INTENT):
        return Talk(Move.AFFIRM, source="rule" if is_yes else "model")
    if is_asked:
        return None
    if match.has(A.NEGATE, A.NEGATE_INTENT, A.POSTPONE, A.HEDGE):
        return Talk(Move.DENY)
    # Someone who only says who they are has yet to ask for anything.
    names = [u.span for u in match.reading.updates if u.span and match.live.types.get(u.slot) is SlotType.PERSON]
    return Talk(Move.GREET, source="rule") if names and not said.without(*names).describing else None


def stance(scene: Scene, match: Match) -> Talk | None:
    """For or against what was read back. The guard decides whether a yes is consent, and whether a no corrects."""
    said, cancels = scene.said, undoes(match.intent) or bool(scene.state.task and scene.state.task.action == "cancel")
    if match.has(A.RESTART, A.HANDOFF, A.UNDO):
        return None
    # "Yes, cancel it" agrees to a task that cancels something.
    alike = (A.CANCEL, A.CANCEL_BOOKING, *[A.NEGATE] * (not said.denies)) if cancels else ()
    against = {act: move for act, move in _AGAINST.items() if match.has(act) and act not in alike}
    chance = 0.0 if against else max(map(match.chance, (A.AFFIRM, *alike)))
    if assent(said.text, vocabulary(match.live, match.intent) | {"cancel"} if cancels else frozenset()) is Assent.PLAIN:
        return Talk(Move.AFFIRM, chance)
    move = against[max(against, key=match.chance)] if against else None
    if not said.is_question and (move is Move.POSTPONE or said.has(Cue.POSTPONEMENT)):
        return Talk(Move.POSTPONE, source="model" if move is Move.POSTPONE else "rule")
    if move is Move.CANCEL:
        return Talk(Move.CANCEL)
    if said.has(Cue.REFUSAL) or move is Move.DENY:
        return Talk(Move.DENY, source="rule" if said.has(Cue.REFUSAL) else "model")
    return Talk(Move.AFFIRM, chance) if move is Move.AFFIRM or chance >= MIN_RARE_ACT else None
