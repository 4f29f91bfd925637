"""Talk about the conversation itself: greetings, help, repeating, cancelling and going back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.dialog.acts import Act, ActKind
from app.dialog.consent import Verdict, objection, says_yes
from app.dialog.context import Lookup
from app.dialog.ports import Message
from app.dialog.state import DialogState
from app.dialog.task import Task
from app.dialog.transacting import ask_consent
from models.types import Reading, UserAct

META_ACTS = (
    *(UserAct.HANDOFF, UserAct.RESTART, UserAct.CANCEL, UserAct.REPEAT),
    *(UserAct.ASK_IDENTITY, UserAct.HELP, UserAct.RESUME, UserAct.GREET),
)
MIN_META_ACT = 0.3
_OUTCOMES = (ActKind.NOTIFY_SUCCESS, ActKind.NOTIFY_FAILURE, ActKind.NOTIFY_UNKNOWN, ActKind.INFORM, ActKind.OFFER)


@dataclass
class Floor:
    state: DialogState
    message: Message
    lookup: Lookup
    jobs: Callable[[], Sequence[str]]
    speaker: str | None
    """The service that the reply will be spoken for."""

    def converse(self, reading: Reading) -> list[Act]:
        act = max(META_ACTS, key=lambda act: reading.acts[act])
        # Each of these acts is rare, so the model is seldom sure of it. Only a hand-off is costly when wrong.
        needed = 0.5 if act == UserAct.HANDOFF else max(MIN_META_ACT, max(reading.acts.values()) / 2)
        if reading.acts[act] < needed:
            return []
        match act:
            case UserAct.HANDOFF:
                return [Act(ActKind.HANDOFF)]
            case UserAct.RESTART:
                self.state.frames, self.speaker = {}, None
                return [Act(ActKind.RESTARTED)]
            case UserAct.CANCEL:
                return self._cancel()
            case UserAct.REPEAT:
                return self.pending_question() or self._last_words() or [self.capabilities()]
            case UserAct.RESUME:
                return self.resume() or self.pending_question() or [Act(ActKind.NOTHING_PENDING)]
            case UserAct.ASK_IDENTITY:
                return [Act(ActKind.IDENTITY), *(self.pending_question() or [self.capabilities()])]
            case UserAct.HELP:
                return [self.capabilities(), *self.pending_question()]
            case _:
                return [Act(ActKind.GREET), *(self.pending_question() or [self.capabilities()])]

    def courtesy(self, reading: Reading) -> list[Act]:
        """The answer to thanks or a farewell."""
        if self.state.last(ActKind.REQ_MORE) and reading.has(UserAct.NEGATE):
            return self.resume() or [Act(ActKind.GOODBYE)]
        if reading.has(UserAct.GOODBYE):
            return [Act(ActKind.GOODBYE)]
        if reading.has(UserAct.THANK_YOU):
            return [Act(ActKind.WELCOME), *(self.pending_question() or self.resume() or [Act(ActKind.REQ_MORE)])]
        return []

    def unclaimed(self, reading: Reading) -> list[Act]:
        """The answer to a turn that no task has a use for."""
        if acts := self.courtesy(reading):
            return acts
        if self.state.last(ActKind.REQUEST) and objection(self.message.text, reading) == Verdict.REFUSAL:
            return self._cancel()
        if question := self.pending_question():
            return [Act(ActKind.NOT_UNDERSTOOD), *question]
        is_yes = says_yes(self.message.text)
        if is_yes and self.state.last(ActKind.REQ_MORE, ActKind.GREET):
            return self.resume() or [self.capabilities()]
        if is_yes and not self.state.last(*_OUTCOMES):
            return self.resume() or [Act(ActKind.NOTHING_PENDING)]
        if is_yes or reading.has(UserAct.NEGATE, UserAct.POSTPONE, UserAct.AFFIRM, UserAct.HEDGE):
            return self.resume() or [Act(ActKind.REQ_MORE)]
        return [Act(ActKind.OUT_OF_SCOPE), self.capabilities()]

    def pending_question(self) -> list[Act]:
        """The question that the task under way is waiting on, worked out afresh from the live schema."""
        live, frame = self.lookup(self.speaker or ""), self.state.frames.get(self.speaker or "")
        if live is None or frame is None or frame.intent is None or not frame.waiting:
            return []
        silence = Reading(live.name, 1.0, 1.0, {frame.intent: 1.0}, {})
        task = Task(self.state, live, live.schema.intent[frame.intent], silence, self.message)
        return task.question() or (ask_consent(task) if task.intent.is_transactional else [])

    def resume(self) -> list[Act]:
        if (left := self.state.interrupted()) is None:
            return []
        self.speaker = left
        return [Act(ActKind.RESUMED), *self.pending_question()]

    def capabilities(self) -> Act:
        return Act(ActKind.CAPABILITIES, values=tuple(self.jobs()))

    def _cancel(self) -> list[Act]:
        frame = self.state.frames.get(self.speaker or "")
        if frame is None or self.speaker is None:
            return [Act(ActKind.NOTHING_PENDING)]
        if frame.has_run and not self.state.last(ActKind.DECLINED, ActKind.POSTPONED):
            return [Act(ActKind.CANNOT_UNDO)]
        del self.state.frames[self.speaker]
        self.speaker = None
        return [Act(ActKind.CANCELLED), *(self.resume() or [Act(ActKind.REQ_MORE)])]

    def _last_words(self) -> list[Act]:
        """Less whatever has been disabled since."""
        live = self.lookup(self.speaker or "")
        slots, intents = (live.schema.slot, live.schema.intent) if live else ({}, {})
        return [
            act
            for act in self.state.last_acts
            if (not act.slot or act.slot in slots) and act.kind not in (ActKind.CAPABILITIES, ActKind.CLARIFY_INTENT)
            if act.kind != ActKind.OFFER_INTENT or act.values[0] in intents
        ]
