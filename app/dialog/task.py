"""One turn's work on one intent: what the user changed, and what still has to be asked."""

import re
from collections.abc import Generator
from dataclasses import dataclass, field

from app.dialog import results
from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall, ApiResult
from app.dialog.consent import says_yes
from app.dialog.ports import Message
from app.dialog.spans import overlaps, overlooked, repaired
from app.dialog.state import DialogState, Frame
from app.dialog.updates import Changes, must_exist, resolve_updates
from app.language.values import LiveService, Refinements, ordinal, refinements, resolve
from app.language.values.words import identifier_words, words
from cache_store.schema import DONTCARE, Intent, SlotType
from models.types import Reading, Source, Update, UserAct

Steps = Generator[ApiCall, ApiResult, list[Act]]
"""Yields at most one call, is sent its result, and returns the reply's acts."""

_AS_BEFORE = re.compile(r"\b(?:same|again)\b", re.IGNORECASE)
_ACTIONS = frozenset({"book", "send", "order", "reserve", "buy", "pay"})
_BOOKING = frozenset({"book", "reserve", "schedule", "reschedule"})
_BIRTH = frozenset({"birth", "birthday", "birthdate", "dob", "born"})


def proposed_call(live: LiveService, intent: Intent, frame: Frame, message: Message) -> ApiCall:
    """A search carries only what the user set. A transaction also carries its defaults."""
    parameters = {}
    for name in intent.parameters:
        given = (message.context if live.schema.slot[name].trusted else frame.slots).get(name, DONTCARE)
        default = intent.optional_slots.get(name, "") if intent.is_transactional else ""
        value = default if given == DONTCARE else given
        if value not in ("", DONTCARE):
            parameters[name] = value
    if intent.is_transactional:
        return ApiCall(service=live.name, intent=intent.name, parameters=parameters)
    return ApiCall(service=live.name, intent=intent.name, parameters=parameters, bounds=frame.bounds, order=frame.order)


@dataclass
class Task:
    state: DialogState
    live: LiveService
    intent: Intent
    reading: Reading
    message: Message
    changes: Changes = field(default_factory=Changes)
    refined: Refinements = field(default_factory=Refinements)
    is_altered: bool = False

    def __post_init__(self) -> None:
        self.frame = self.state.enter(self.live.name)
        self.is_new = self.intent.name != self.frame.intent
        self.has_run_before = self.frame.has_run and not self.is_new
        self.is_asked_for = self.is_new or (self.reading.has(UserAct.INFORM_INTENT) and not self._is_bare_yes())

    def _is_bare_yes(self) -> bool:
        """A yes that names no action is not a new request, whatever the model makes of it."""
        actions = _ACTIONS.union(identifier_words(self.intent.name))
        return says_yes(self.message.text) and actions.isdisjoint(words(self.message.text))

    @property
    def call(self) -> ApiCall:
        return proposed_call(self.live, self.intent, self.frame, self.message)

    def absorb(self) -> None:
        """Takes the turn's intent and values into the frame."""
        frame = self.frame
        if self.is_new:
            frame.intent, frame.bounds, frame.order, frame.asked = self.intent.name, (), None, ()
        self._forget_last_transaction()
        self.changes = changes = resolve_updates(self.live, frame, self.intent, self._updates(), self.message)
        bounded = {bound.slot for bound in self.refined.bounds}
        self.is_altered = changes.alters(frame) or bool(bounded)
        for name in (*changes.cleared, *bounded):
            frame.slots.pop(name, None)
        frame.slots |= changes.values
        frame.adopted -= changes.values.keys()
        lifted = {*bounded, *changes.values, *changes.cleared}
        frame.bounds = (*(bound for bound in frame.bounds if bound.slot not in lifted), *self.refined.bounds)
        if self.is_altered or self.is_asked_for:
            frame.settled = False

    def _forget_last_transaction(self) -> None:
        """The last payment's amount is no default for the next one."""
        frame, done = self.frame, self.frame.transaction
        starts_another = self.intent.is_transactional and frame.settled and self.is_asked_for
        if not (done and done.result.status == "ok" and starts_another) or _AS_BEFORE.search(self.message.text):
            return
        searched = frame.search.call.parameters if frame.search else {}
        for name, value in done.call.parameters.items():
            if name not in searched and self.live.types.get(name) != SlotType.CODE and frame.slots.get(name) == value:
                del frame.slots[name]

    def _updates(self) -> list[Update]:
        """The reading's updates, less the values that turn out to be bounds, which go to `refined`."""
        live, intent, text = self.live, self.intent, self.message.text
        updates = [u for u in self.reading.updates if u.source != Source.CARRIED or u.slot in intent.parameters]
        updates = repaired(live, intent, self.frame, updates, text)
        gives_values = self.reading.has(UserAct.INFORM) or any(update.span for update in self.reading.updates)
        if gives_values and not self.reading.requested:
            extra = overlooked(live, intent, self.frame, updates, text)
            updates = [update for update in updates if update.slot not in {one.slot for one in extra}] + extra
        if intent.is_transactional:
            searched = self.frame.search.call.intent if self.frame.search else None
            if searched in live.schema.intent:
                self.refined = Refinements(order=refinements(live, searched, text, self.message.now).order)
                return [update for update in updates if not self._points_at_a_result(searched, update)]
            return updates
        found = refinements(live, intent.name, text, self.message.now)
        bounded = {bound.slot for bound in found.bounds}
        takers = {u.slot for u in updates if u.span and any(overlaps(u.span, span) for span in found.spans)}
        # A required slot needs a value, and one such as `max_price` is a bound already.
        if bounded.intersection(intent.required_slots) or (takers - bounded).intersection(intent.parameters):
            self.refined = Refinements(order=found.order)
            return updates
        self.refined = found
        return [update for update in updates if update.slot not in takers]

    def _points_at_a_result(self, search: str, update: Update) -> bool:
        """ "The cheapest" is not the name of one."""
        live, said = self.live, update.value
        if not update.span or update.slot not in live.checked or live.names.match(update.slot, said, loose=False):
            return False
        return ordinal(said) is not None or refinements(live, search, said, self.message.now).order is not None

    def question(self) -> list[Act]:
        """What has to be asked before a call can be made, if anything."""
        intent, slots, settable = self.intent, self.frame.slots, self.live.schema.settable
        if lacking := [name for name in intent.parameters if name not in settable and name not in self.message.context]:
            return [Act(ActKind.NEEDS_CONTEXT, name) for name in lacking]
        problems = [problem for problem in self.changes.problems if problem.slot in intent.parameters]
        if problem := next(iter(problems), None) or self._unbookable():
            return [problem] if problem.kind == ActKind.CLARIFY_VALUE else [problem, Act(ActKind.REQUEST, problem.slot)]
        reopened = [name for name in self.changes.cleared if name in intent.parameters and intent.is_transactional]
        missing = [name for name in intent.required_slots if name in settable and slots.get(name, DONTCARE) == DONTCARE]
        return [Act(ActKind.REQUEST, name) for name in (reopened + missing)[:1]]

    def _unbookable(self) -> Act | None:
        """Drops a value that was good enough to search with, but not to commit to."""
        live, slots, now = self.live, self.frame.slots, self.message.now
        is_booking = not _BOOKING.isdisjoint(identifier_words(self.intent.name))
        for name in self.intent.parameters if self.intent.is_transactional else ():
            value = slots.get(name, DONTCARE)
            if value == DONTCARE:
                continue
            if must_exist(live, name) and resolve(live, name, value, now=now).problem == "unknown_name":
                return Act(ActKind.UNKNOWN_NAME, name, (slots.pop(name),))
            is_occasion = live.types[name] == SlotType.DATE and _BIRTH.isdisjoint(identifier_words(name))
            if is_booking and is_occasion and value < now.date().isoformat():
                return Act(ActKind.PAST_DATE, name, (slots.pop(name),))
        return None

    def answers(self) -> list[Act]:
        """The answers to the turn's questions about slots."""
        frame, known = self.frame, dict(self.frame.slots)
        if frame.search and results.named_position(self.live, frame, frame.search) == frame.search.cursor:
            known |= frame.search.row
        if self.intent.is_transactional:
            known |= self.call.parameters
        if frame.transaction and frame.settled and frame.transaction.result.status == "ok":
            known |= frame.transaction.row
        asked = [name for name in self.reading.requested if name not in self.changes.values]
        return results.answers(self.live, asked, known)
