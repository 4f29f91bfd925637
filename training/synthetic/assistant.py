"""The assistant that a simulated user talks to."""

from collections.abc import Sequence
from dataclasses import replace

from app.dialog.acts import Act, ActKind
from cache_store.schema import DONTCARE
from models.types import UserAct
from training.synthetic.moves import Move
from training.synthetic.user import User

A = UserAct


def next_intent(user: User) -> str | None:
    committing = [name for name, intent in user.service.spec.intents.items() if intent.commits]
    return committing[0] if len(committing) == 1 else None


def respond(user: User, move: Move, last: Sequence[Act]) -> list[Act]:
    """Roughly what the assistant would do next. It has only to be plausible."""
    rng, frame, service = user.rng, user.frame, user.service
    spec = service.spec.intents[frame.intent or ""]
    answers = [Act(ActKind.INFORM, name, (given(user, name),)) for name in sorted(move.requested)]
    changed = any(piece.update for piece in move.text)
    if A.AFFIRM in move.acts:
        return [*answers, Act(ActKind.NOTIFY_SUCCESS), *[Act(ActKind.REQ_MORE)] * rng.randint(0, 1)]
    if move.acts & {A.NEGATE, A.NEGATE_INTENT} and not changed:
        return [Act(ActKind.DECLINED if A.NEGATE in move.acts else ActKind.REQ_MORE)]
    if missing := [name for name in spec.required if frame.slots.get(name, DONTCARE) == DONTCARE]:
        # Free text is the hardest answer to tell from talk about something else.
        slots = service.spec.slots
        name = rng.choice(missing[:2] + [name for name in missing if slots[name].values or slots[name].yes])
        return [*answers, Act(ActKind.REQUEST, name)]
    if spec.commits:
        known = [name for name in spec.parameters if name in frame.slots]
        return answers + (
            [Act(ActKind.CONFIRM, name, (frame.slots[name],)) for name in known] or [Act(ActKind.CONFIRM)]
        )
    if answers and last:
        return [*answers, *(replace(act, values=()) for act in last[-1:] if act.kind == ActKind.OFFER)]
    if A.SELECT in move.acts:
        intent = next_intent(user)
        return [Act(ActKind.OFFER_INTENT, values=(intent,)) if intent else Act(ActKind.REQ_MORE)]
    if rng.random() < 0.12 or not spec.results:
        return [Act(ActKind.NO_RESULTS)]
    shown = [name for name in spec.results if name not in frame.slots][: rng.randint(1, 4)] or spec.results[:1]
    return [Act(ActKind.OFFER, name, (given(user, name),)) for name in shown]


def given(user: User, name: str) -> str:
    update = user.service.value(name, allowed_only=True).update
    return user.frame.slots.get(name) or (update.value if update else "")
