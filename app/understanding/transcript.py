"""Keeps the words that a later turn may have to read, less their secrets."""

from collections.abc import Sequence

from app.dialog.commands import Amend, Answer, Command, Consent, Move, Reject, Set, Start, Talk
from app.dialog.state import MAX_HISTORY, Transcript
from app.language.secrets import MASK, without_cards
from app.understanding.scene import Scene

MAX_UNREAD = 3
MIN_WORDS = 2


def secret_spans(scene: Scene, commands: Sequence[Command]) -> list[tuple[int, int]]:
    """Where the message gave, or tried to give, a sensitive value."""
    services = {
        *(c.service for c in commands if isinstance(c, Start)),
        *(task.service for task in scene.state.tasks[-1:]),
    }
    sensitive = {slot for live in map(scene.live, services) if live for slot in live.sensitive}
    given = (
        (c.problem.slot if isinstance(c, Reject) else c.slot, c.span) for c in commands if isinstance(c, Set | Reject)
    )
    spans = [span for slot, span in given if span and slot in sensitive]
    asked = scene.state.task and scene.state.task.is_waiting and scene.state.task.question
    # An answer that was not understood may be the secret all the same.
    is_lost = (
        asked and asked.slot in sensitive and not any(isinstance(c, Set | Start | Talk | Answer) for c in commands)
    )
    return spans or [scene.said.core] * bool(is_lost)


def noted(transcript: Transcript, scene: Scene, commands: Sequence[Command], response: str) -> Transcript:
    text, unread = without_cards(scene.said.text), transcript.unread
    for start, end in secret_spans(scene, commands):
        text = text[:start] + MASK * (end - start) + text[end:]
    starts = [command.service for command in commands if isinstance(command, Start | Amend)]
    moves = {command.move for command in commands if isinstance(command, Talk)}
    if moves & {Move.CANCEL, Move.RESTART, Move.REFRAIN} or starts[1:] or any(isinstance(c, Consent) for c in commands):
        unread = ()
    elif starts:
        unread = (
            *((old, service or starts[0]) for old, service in unread if service in ("", starts[0])),
            (text, starts[0]),
        )
    elif not (scene.state.task and scene.state.task.is_waiting) and len(scene.said.words) >= MIN_WORDS:
        is_taken = any(isinstance(command, Set) for command in commands) and scene.state.task
        unread = (*unread, (text, is_taken.service if is_taken else ""))
    history = (*transcript.history, text, response)[-MAX_HISTORY:]
    return transcript.model_copy(update={"history": history, "unread": unread[-MAX_UNREAD:]})
