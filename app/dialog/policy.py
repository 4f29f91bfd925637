"""Decides what a turn is: a step in a task, or talk about the conversation itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from app.dialog.consent import says_yes
from app.dialog.context import Lookup
from app.dialog.ports import Message
from app.dialog.routing import Heard, Route
from app.dialog.state import DialogState, Frame, Undecided
from app.dialog.task import Steps, Task
from app.dialog.updates import direct_answer
from app.dialog.values import LiveService, ordinal, refinements
from cache_store.schema import DONTCARE, Intent
from models.types import Act, ActKind, Reading, Source, UserAct

MISSES_BEFORE_HANDOFF = 3
CLOSE_INTENTS = 0.15
_MISSES = frozenset({ActKind.NOT_UNDERSTOOD, ActKind.OUT_OF_SCOPE, ActKind.INVALID_VALUE})
_OUTCOMES = frozenset({ActKind.NOTIFY_SUCCESS, ActKind.NOTIFY_FAILURE, ActKind.NOTIFY_UNKNOWN})
_ABOUT_THE_CONVERSATION = (
    *(UserAct.HANDOFF, UserAct.RESTART, UserAct.CANCEL, UserAct.REPEAT),
    *(UserAct.ASK_IDENTITY, UserAct.HELP, UserAct.RESUME, UserAct.GREET),
)


def forget_withdrawn(state: DialogState, lookup: Lookup) -> bool:
    """Drops whatever the cache no longer has. Returns whether that ended the task under way."""
    ended = False
    for name, frame in list(state.frames.items()):
        live = lookup(name)
        if live is None or (frame.intent and frame.intent not in live.schema.intent):
            ended |= name == state.service and not frame.settled
            frame.intent, frame.waiting, frame.last_acts = None, False, ()
            if name == state.service:
                state.service, state.last_acts, state.read_back = None, (), None
        if live is None:
            del state.frames[name]
            continue
        frame.slots = {slot: value for slot, value in frame.slots.items() if _is_live(live, slot, value)}
        frame.system_values = {slot: v for slot, v in frame.system_values.items() if slot in live.schema.slot}
        if any(limit.slot not in live.schema.slot for limit in (*frame.bounds, *filter(None, [frame.order]))):
            frame.bounds, frame.order, frame.search = (), None, None
    return ended


def _is_live(live: LiveService, name: str, value: str) -> bool:
    slot = live.schema.slot.get(name)
    is_withdrawn = (
        slot and slot.is_categorical and slot.possible_values and value not in (*slot.possible_values, DONTCARE)
    )
    return name in live.schema.settable and not is_withdrawn


@dataclass
class Policy:
    state: DialogState
    message: Message
    lookup: Lookup
    capabilities: Callable[[], Sequence[str]]
    task_ended: bool = False
    """The task under way was disabled since the last turn."""

    def __post_init__(self) -> None:
        # Consent is to the last reply alone, so only a reply that reads back again arms it again.
        self.read_back, self.state.read_back = self.state.read_back, None
        self.speaker = self.state.service

    def decide(self, route: Route) -> Steps:
        acts = yield from self._respond(route)
        missed = any(act.kind in _MISSES for act in acts)
        self.state.misses = self.state.misses + 1 if missed else 0
        self.state.say(self.speaker, acts)
        return acts

    def _respond(self, route: Route) -> Steps:
        heard = self._with_direct_answer(route)
        if self.task_ended and not (heard and heard.reading.has(UserAct.INFORM_INTENT)):
            return [Act(ActKind.UNAVAILABLE), self._capabilities()]
        anyone = heard or route.fallback
        if anyone is None:
            return [self._capabilities()]
        is_step = heard is not None and self._is_step(heard)
        if (not is_step or anyone.reading.has(UserAct.HANDOFF)) and (acts := self._converse(anyone.reading)):
            return acts
        if heard is None and self.read_back and anyone.live.name == self.speaker:
            heard = replace(anyone, reading=replace(anyone.reading, updates=(), intents={self.read_back.intent: 1.0}))
        if heard is None:
            return self._small_talk(anyone.reading) or self._missed()
        if question := self._which_job(heard, route.rival):
            return question
        is_opening = heard.live.name not in self.state.frames
        if (
            not is_step
            and (is_opening or not self.state.frames[heard.live.name].waiting)
            and (acts := self._small_talk(heard.reading, is_opening))
        ):
            return acts
        if not is_step and self.state.last(ActKind.REQUEST, ActKind.CONFIRM) and heard.reading.has(UserAct.GOODBYE):
            if not self.read_back or not says_yes(self.message.text):
                return self._small_talk(heard.reading)
        return (yield from self._work_on(heard, is_step))

    def _work_on(self, heard: Heard, is_step: bool) -> Steps:
        before, self.speaker = self.state.last_acts, heard.live.name
        read_back = self.read_back if self.state.service == self.speaker else None
        task = Task(self.state, heard.live, self._intent(heard), heard.reading, self.message, read_back)
        acts = yield from task.run()
        if acts and acts[-1].kind == ActKind.REQ_MORE:
            return acts[:-1] + (self._resume() or acts[-1:])
        if not is_step and acts == list(before[-1:]) and acts[0].kind == ActKind.REQUEST:
            return [Act(ActKind.NOT_UNDERSTOOD), *acts]
        return acts or self._small_talk(heard.reading, is_final=True) or self._missed()

    def _with_direct_answer(self, route: Route) -> Heard | None:
        floor = route.fallback
        if floor is None or floor.live.name != self.state.service:
            return route.chosen
        answer = direct_answer(floor.live, self.state.last_acts, self.message)
        if answer is None:
            return route.chosen
        intents = {self.state.frames[floor.live.name].intent: 1.0}
        acts = dict.fromkeys(UserAct, 0.0) | {UserAct.INFORM: 1.0}
        return replace(floor, reading=Reading(floor.live.name, 1.0, 1.0, intents, acts, (answer,)))

    def _intent(self, heard: Heard) -> Intent:
        frame = self.state.frames.get(heard.live.name) or Frame()
        offered = [act.values[0] for act in frame.last_acts if act.kind == ActKind.OFFER_INTENT]
        takes_offer = offered and heard.reading.has(UserAct.AFFIRM_INTENT) and offered[0] in heard.live.schema.intent
        name = offered[0] if takes_offer else heard.reading.intent or frame.intent or heard.best_intent
        return heard.live.schema.intent[name]

    def _is_step(self, heard: Heard) -> bool:
        """Whether the turn gives the task something to work with."""
        reading, frame = heard.reading, self.state.frames.get(heard.live.name) or Frame()
        intent = self._intent(heard)
        gives = any(update.source not in (Source.SYSTEM, Source.CARRIED) for update in reading.updates)
        asks = reading.has(UserAct.INFORM_INTENT, UserAct.AFFIRM_INTENT)
        turns = intent.name != frame.intent and (
            asks or not reading.has(*_ABOUT_THE_CONVERSATION, UserAct.THANK_YOU, UserAct.GOODBYE)
        )
        if reading.has(UserAct.CANCEL, UserAct.RESTART) and not turns and not asks:
            return False
        if gives or turns or asks or reading.requested or reading.has(UserAct.REQUEST_ALTS):
            return True
        if frame.search is None or intent.is_transactional:
            return False
        refined = refinements(heard.live, intent.name, self.message.text, self.message.now)
        return bool(refined.bounds or refined.order) or ordinal(self.message.text) is not None

    def _which_job(self, heard: Heard, rival: Heard | None) -> list[Act]:
        """Asks which was meant when a new request fits two different jobs about equally."""
        asked_already, self.state.undecided = self.state.undecided, None
        if asked_already or heard.live.name in self.state.frames:
            return []
        jobs = [(heard.live, heard.best_intent)]
        chances = heard.reading.intents
        if rival:
            jobs.append((rival.live, rival.best_intent))
        elif heard.live.schema.intent[heard.best_intent].is_transactional:
            close = (
                i for i in heard.live.schema.intents if chances[heard.best_intent] - chances[i.name] < CLOSE_INTENTS
            )
            jobs += [(heard.live, i.name) for i in close if i.is_transactional and i.name != heard.best_intent][:1]
        if len(jobs) == 1:
            return []
        self.speaker = None
        self.state.undecided = Undecided(text=self.message.text, jobs=tuple((live.name, name) for live, name in jobs))
        return [
            Act(
                ActKind.CLARIFY_INTENT,
                values=tuple(live.schema.intent[name].description or name for live, name in jobs),
            )
        ]

    def _converse(self, reading: Reading) -> list[Act]:
        act = max(_ABOUT_THE_CONVERSATION, key=lambda act: reading.acts[act])
        if not reading.has(act) or (
            self.read_back
            and says_yes(self.message.text, frozenset({"cancel"} if "cancel" in self.read_back.intent.lower() else ()))
        ):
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
                return self._pending_question() or self._last_words() or [self._capabilities()]
            case UserAct.RESUME:
                return self._resume() or self._pending_question() or [Act(ActKind.NOTHING_PENDING)]
            case UserAct.ASK_IDENTITY:
                return [Act(ActKind.IDENTITY), *(self._pending_question() or [self._capabilities()])]
            case UserAct.HELP:
                return [self._capabilities(), *self._pending_question()]
            case _:
                return [Act(ActKind.GREET), *(self._pending_question() or [self._capabilities()])]

    def _small_talk(self, reading: Reading, is_final: bool = False) -> list[Act]:
        """`is_final` says that no task has a use for the turn, so that even a yes or a no has to be answered here."""
        wants_nothing_more = self.state.last(ActKind.REQ_MORE, ActKind.WELCOME) and reading.has(UserAct.NEGATE)
        if reading.has(UserAct.GOODBYE) or wants_nothing_more:
            return (self._resume() if wants_nothing_more else []) or [Act(ActKind.GOODBYE)]
        if reading.has(UserAct.THANK_YOU):
            return [Act(ActKind.WELCOME), *(self._pending_question() or self._resume() or [Act(ActKind.REQ_MORE)])]
        is_yes = says_yes(self.message.text)
        if not is_final and self.speaker is not None:
            return []
        if is_yes and self.state.last(ActKind.REQ_MORE, ActKind.GREET):
            return [self._capabilities()]
        if is_yes and not self.state.last(*_OUTCOMES):
            return self._resume() or [Act(ActKind.NOTHING_PENDING)]
        is_reaction = is_yes or reading.has(UserAct.NEGATE, UserAct.POSTPONE, UserAct.AFFIRM, UserAct.HEDGE)
        return self._resume() or [Act(ActKind.REQ_MORE)] if is_reaction else []

    def _missed(self) -> list[Act]:
        if question := self._pending_question():
            return [Act(ActKind.NOT_UNDERSTOOD), *question]
        return [Act(ActKind.OUT_OF_SCOPE), self._capabilities()]

    def _cancel(self) -> list[Act]:
        frame = self.state.frames.get(self.speaker or "")
        if frame is None or self.speaker is None:
            return [Act(ActKind.NOTHING_PENDING)]
        has_run = frame.transaction and frame.transaction.result.status in ("ok", "unknown")
        if has_run and frame.settled and not self.state.last(ActKind.DECLINED, ActKind.POSTPONED):
            return [Act(ActKind.CANNOT_UNDO)]
        del self.state.frames[self.speaker]
        self.speaker = None
        return [Act(ActKind.CANCELLED), *(self._resume() or [Act(ActKind.REQ_MORE)])]

    def _pending_question(self) -> list[Act]:
        """The question that the task under way is waiting on, worked out afresh from the live schema."""
        live, frame = self.lookup(self.speaker or ""), self.state.frames.get(self.speaker or "")
        if live is None or frame is None or frame.intent is None or not frame.waiting:
            return []
        silence = Reading(live.name, 1.0, 1.0, {frame.intent: 1.0}, {})
        task = Task(self.state, live, live.schema.intent[frame.intent], silence, self.message)
        return task.question() or (task.ask_consent() if task.intent.is_transactional else [])

    def _last_words(self) -> list[Act]:
        live = self.lookup(self.speaker or "")
        known = {"", *(live.schema.slot if live else ())}
        is_withdrawn = any(a.values[0] not in live.schema.intent for a in self.state.last(ActKind.OFFER_INTENT) if live)
        return (
            []
            if is_withdrawn
            else [a for a in self.state.last_acts if a.slot in known and a.kind != ActKind.CAPABILITIES]
        )

    def _resume(self) -> list[Act]:
        if (left := self.state.interrupted()) is None:
            return []
        self.speaker = left
        return [Act(ActKind.RESUMED), *self._pending_question()]

    def _capabilities(self) -> Act:
        return Act(ActKind.CAPABILITIES, values=tuple(self.capabilities()))
