"""A scripted turn whose acts follow its text, for tests of what is made of finished conversations."""

from dataclasses import replace

from app.dialog.acts import Act, ActKind
from app.service.messages import TurnRequest
from tests.scripted import scripted_turn

_CUES = {"?": ActKind.OUT_OF_SCOPE, "blah": ActKind.NOT_UNDERSTOOD, "person": ActKind.HANDOFF, "bye": ActKind.GOODBYE}


def acting_turn(state, message, *parts):
    turn = scripted_turn(state, message, *parts)
    kinds = [kind for cue, kind in _CUES.items() if cue in message.text]
    if turn.call and turn.result.status == "ok" and turn.result.key:
        kinds = [ActKind.NOTIFY_SUCCESS]
    return replace(turn, acts=tuple(map(Act, kinds)) or turn.acts, handoff=ActKind.HANDOFF in kinds)


def converse(runtime, *texts):
    session_id = None
    for text in texts:
        session_id = runtime.turns.take(TurnRequest(text=text, session_id=session_id)).reply.session_id
    return session_id
