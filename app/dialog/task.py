"""The policy for a turn that moves a task on: ask for what is missing, search, read back, or run."""

import re
from collections.abc import Generator
from dataclasses import dataclass, field

from app.dialog import results
from app.dialog.calls import ApiCall, ApiResult
from app.dialog.consent import Verdict, judge, says_yes
from app.dialog.ports import Message
from app.dialog.state import DialogState, Exchange, Frame
from app.dialog.updates import Changes, must_exist, resolve_updates
from app.dialog.values import LiveService, Refinements, display, ordinal, refinements, resolve
from app.dialog.values.words import identifier_words, name_key
from cache_store.schema import DONTCARE, Intent, SlotType
from models.types import Act, ActKind, Reading, Source, UserAct

Steps = Generator[ApiCall, ApiResult, list[Act]]
"""Yields at most one call, is sent its result, and returns the reply's acts."""

_AS_BEFORE = re.compile(r"\b(?:same|again)\b", re.IGNORECASE)
_BOOKING = frozenset({"book", "reserve", "schedule", "reschedule"})
_OUTCOMES = {"ok": ActKind.NOTIFY_SUCCESS, "unknown": ActKind.NOTIFY_UNKNOWN}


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
    read_back: ApiCall | None = None
    """What the last reply read back, if it was for this service."""
    changes: Changes = field(default_factory=Changes)
    refined: Refinements = field(default_factory=Refinements)

    def __post_init__(self) -> None:
        self.frame = self.state.enter(self.live.name)
        self.is_new = self.intent.name != self.frame.intent
        self.is_asked_for = self.is_new or (self.reading.has(UserAct.INFORM_INTENT) and not self._is_bare_yes())
        self.is_altered = False

    def _is_bare_yes(self) -> bool:
        """A yes that names no action is not a new request, whatever the model makes of it."""
        verbs = {"book", "send", "order", "reserve", "buy", "pay", *identifier_words(self.intent.name)}
        return says_yes(self.message.text) and not verbs.intersection(name_key(self.message.text).split())

    def run(self) -> Steps:
        self._begin()
        self._take_values()
        acts = yield from self._choose_result()
        self._adopt()
        if self.intent.is_transactional:
            return acts + (yield from self._transact(may_call=not acts))
        return acts or (yield from self._search())

    def _begin(self) -> None:
        frame, done = self.frame, self.frame.transaction
        if self.is_new:
            frame.intent, frame.bounds, frame.order, frame.asked = self.intent.name, (), None, ()
        starts_another = done and done.result.status == "ok" and frame.settled and self.is_asked_for
        if done and starts_another and self.intent.is_transactional and not _AS_BEFORE.search(self.message.text):
            # The last payment's amount is no default for the next one.
            searched = frame.search.call.parameters if frame.search else {}
            for name, value in done.call.parameters.items():
                if (
                    name not in searched
                    and self.live.types.get(name) != SlotType.CODE
                    and frame.slots.get(name) == value
                ):
                    del frame.slots[name]

    def _take_values(self) -> None:
        frame, text = self.frame, self.message.text
        searched = self.live.schema.intent.get(frame.search.call.intent) if frame.search else None
        search = searched if self.intent.is_transactional else self.intent
        if search:
            self.refined = refinements(self.live, search.name, text, self.message.now)
        if self.intent.is_transactional or any(b.slot in self.intent.required_slots for b in self.refined.bounds):
            self.refined = Refinements(order=self.refined.order if self.is_new else None)
        bounded = {bound.slot for bound in self.refined.bounds}
        updates = [
            update
            for update in self.reading.updates
            if not (
                update.span and update.slot in bounded and any(_overlap(update.span, s) for s in self.refined.spans)
            )
            if update.source != Source.CARRIED or update.slot in self.intent.parameters
        ]
        # A slot such as `max_price` takes the value itself, and then no bound is needed.
        if any(
            u.span and _overlap(u.span, span)
            for u in updates
            for span in self.refined.spans
            if u.slot in self.intent.parameters
        ):
            self.refined, bounded = Refinements(order=self.refined.order), set()
        self.changes = changes = resolve_updates(self.live, frame, self.intent, updates, self.message)
        self.is_altered = changes.alters(frame) or bool(bounded)
        for name in (*changes.cleared, *bounded):
            frame.slots.pop(name, None)
        frame.slots |= changes.values
        frame.adopted -= changes.values.keys()
        kept = (b for b in frame.bounds if b.slot not in bounded and b.slot not in changes.values)
        frame.bounds = (*kept, *self.refined.bounds)
        if self.is_altered or self.is_asked_for:
            frame.settled = False

    def _choose_result(self) -> Steps:
        """Follows a reference to a result, fetching it if it lies beyond the page in hand."""
        search, order = self.frame.search, self.refined.order
        is_browsing = bool(self.frame.last_acts) and not self.frame.waiting
        if (
            not search
            or not search.result.rows
            or search.call.intent not in self.live.schema.intent
            or self._is_stale()
        ):
            return []
        position = ordinal(self.message.text) if is_browsing or not self.changes.values else None
        if position is not None:
            position %= search.result.total if position < 0 else position + 1
        elif order and search.result.total > len(search.result.rows):
            return (yield from self._fetch(search.call.model_copy(update={"order": order, "offset": 0})))
        elif order:
            position = results.extreme_position(self.live, search, order)
        elif self.reading.has(UserAct.REQUEST_ALTS) and not (
            self.is_new or self.is_altered or self.intent.is_transactional
        ):
            position = search.call.offset + search.cursor + 1
        elif (named := results.named_position(self.live, self.frame, search)) not in (None, search.cursor):
            position = search.call.offset + (named or 0)
        if position is None:
            return []
        if position >= search.result.total:
            return [Act(ActKind.NO_MORE_RESULTS)]
        if not 0 <= position - search.call.offset < len(search.result.rows):
            return (yield from self._fetch(search.call.model_copy(update={"offset": position})))
        search.cursor = position - search.call.offset
        return self._show(search, is_new=False)

    def _is_stale(self) -> bool:
        """Whether this turn calls for a new search, which makes the results in hand beside the point."""
        search = self.frame.search
        if self.intent.is_transactional or search is None:
            return False
        if search.call.intent != self.intent.name:
            return not self.is_new
        call = proposed_call(self.live, self.intent, self.frame, self.message)
        own = {k: v for k, v in call.parameters.items() if k not in self.frame.adopted or k in search.call.parameters}
        return own != search.call.parameters or call.bounds != search.call.bounds

    def _fetch(self, call: ApiCall) -> Steps:
        result = yield call
        if not result.rows:
            return [Act(ActKind.NO_MORE_RESULTS if result.status == "empty" else ActKind.NOTIFY_FAILURE)]
        self.frame.search = Exchange(call=call, result=result)
        return self._show(self.frame.search, is_new=False)

    def _show(self, search: Exchange, is_new: bool) -> list[Act]:
        """Puts the result under the cursor on offer, in place of the one before it."""
        frame, row = self.frame, results.visible(self.live, search.row)
        for name in frame.adopted - search.call.parameters.keys():
            frame.slots.pop(name, None)
        frame.adopted = set()
        frame.system_values = dict(row)
        if search.call.intent != self.intent.name:
            self.is_altered = True
            return []
        asked, frame.asked = dict.fromkeys((*frame.asked, *self.reading.requested)), ()
        acts = results.offer(self.live, self.intent, search, [name for name in asked if name in row], is_new)
        if self.reading.has(UserAct.SELECT) and not is_new and not asked:
            acts += self._invite()[:1] if results.next_intent(self.live, self.intent) else []
        return acts

    def _adopt(self) -> None:
        frame, search = self.frame, self.frame.search
        proposed = {act.slot for act in frame.last_acts if act.kind == ActKind.REQUEST and len(act.values) == 1}
        for name in proposed.intersection(self.changes.accepted):
            frame.slots[name] = frame.system_values[name]
        if not search or results.named_position(self.live, frame, search) != search.cursor:
            return
        row = results.adoptable(self.live, search)
        wanted = list(self.changes.accepted)
        if search.call.intent != self.intent.name and (self.is_new or self.is_altered):
            troubled = {*self.changes.cleared, *(problem.slot for problem in self.changes.problems)}
            wanted += [
                name
                for name in self.intent.required_slots
                if name not in troubled and (self.is_new or not frame.adopted)
            ]
        for name in wanted:
            if name in row and name in self.live.schema.settable and frame.slots.get(name, DONTCARE) == DONTCARE:
                frame.slots[name] = row[name]
                frame.adopted.add(name)

    def _invite(self) -> list[Act]:
        sequel = results.next_intent(self.live, self.intent)
        return [Act(ActKind.OFFER_INTENT, values=(sequel.name,)) if sequel else Act(ActKind.REQ_MORE)]

    def _answers(self) -> list[Act]:
        frame, known = self.frame, {}
        if frame.search and results.named_position(self.live, frame, frame.search) == frame.search.cursor:
            known = dict(frame.search.row)
        if self.intent.is_transactional:
            known |= proposed_call(self.live, self.intent, frame, self.message).parameters
        if frame.transaction and frame.settled and frame.transaction.result.status == "ok":
            known |= frame.transaction.row
        asked = [name for name in self.reading.requested if name not in self.changes.values]
        return results.answers(self.live, asked, frame.slots | known)

    def question(self) -> list[Act]:
        """What has to be asked before a call can be made, if anything."""
        slots, schema = self.frame.slots, self.live.schema
        lacking = [n for n in self.intent.parameters if schema.slot[n].trusted and n not in self.message.context]
        if lacking:
            return [Act(ActKind.NEEDS_CONTEXT, name) for name in lacking]
        for problem in self.changes.problems or self._unbookable():
            return [problem] if problem.kind == ActKind.CLARIFY_VALUE else [problem, Act(ActKind.REQUEST, problem.slot)]
        missing = [
            n for n in self.intent.required_slots if not schema.slot[n].trusted and slots.get(n, DONTCARE) == DONTCARE
        ]
        reopened = [
            name for name in self.changes.cleared if name in self.intent.parameters and self.intent.is_transactional
        ]
        return [Act(ActKind.REQUEST, name) for name in (reopened + missing)[:1]]

    def _unbookable(self) -> list[Act]:
        """Drops a value that was good enough to search with, but not to commit to."""
        slots, now = self.frame.slots, self.message.now
        is_booking = bool(_BOOKING.intersection(identifier_words(self.intent.name)))
        for name in self.intent.parameters if self.intent.is_transactional else ():
            value = slots.get(name, DONTCARE)
            if value == DONTCARE:
                continue
            if must_exist(self.live, name) and resolve(self.live, name, value, now=now).problem == "unknown_name":
                return [Act(ActKind.UNKNOWN_NAME, name, (slots.pop(name),))]
            is_occasion = self.live.types[name] == SlotType.DATE and not {"birth", "dob", "born", "birthday"} & set(
                identifier_words(name)
            )
            if is_booking and is_occasion and value < now.date().isoformat():
                return [Act(ActKind.PAST_DATE, name, (slots.pop(name),))]
        return []

    def _search(self) -> Steps:
        frame = self.frame
        if question := self.question():
            frame.asked = tuple(dict.fromkeys((*frame.asked, *self.reading.requested)))
            frame.order = self.refined.order or frame.order
            return question
        is_done = frame.search is not None and frame.search.call.intent == self.intent.name and not self._is_stale()
        is_browsing = self.reading.requested or self.reading.has(UserAct.SELECT, UserAct.REQUEST_ALTS)
        if is_done and not self.is_new and (is_browsing or not self.is_asked_for):
            return self._browse()
        if frame.search and frame.search.call.intent == self.intent.name:
            for name in frame.adopted - frame.search.call.parameters.keys():
                frame.slots.pop(name, None)
        frame.adopted, frame.order = set(), self.refined.order or frame.order
        call = proposed_call(self.live, self.intent, frame, self.message)
        result = yield call
        frame.search = search = Exchange(call=call, result=result)
        if result.rows:
            search.cursor = results.named_position(self.live, frame, search) or 0
            return self._show(search, is_new=True)
        frame.system_values = {}
        if result.status in ("ok", "empty"):
            own = [(name, value) for name, value in call.parameters.items() if name in self.live.schema.settable]
            return [Act(ActKind.NO_RESULTS, name, (value,)) for name, value in own] or [Act(ActKind.NO_RESULTS)]
        frame.search = None
        return [Act(ActKind.NOT_CONNECTED if result.reason else ActKind.NOTIFY_FAILURE)]

    def _browse(self) -> list[Act]:
        """A turn about results that are already in hand."""
        has_rows = bool(self.frame.search and self.frame.search.result.rows)
        if answers := self._answers():
            return answers
        if has_rows and self.reading.has(UserAct.SELECT, UserAct.AFFIRM):
            return self._invite()
        if self.reading.has(UserAct.NEGATE, UserAct.NEGATE_INTENT, UserAct.POSTPONE, UserAct.AFFIRM, UserAct.SELECT):
            return [Act(ActKind.REQ_MORE)]
        if self.reading.has(UserAct.REQUEST_ALTS):
            return [Act(ActKind.NO_MORE_RESULTS)]
        return (
            self._show(self.frame.search, is_new=False)
            if has_rows and self.frame.search and self.changes.values
            else []
        )

    def _transact(self, may_call: bool) -> Steps:
        frame = self.frame
        call = proposed_call(self.live, self.intent, frame, self.message)
        # A value that only repeats a default changes nothing.
        is_as_read = call == self.read_back and not self.changes.problems and not self.changes.cleared
        if is_as_read and may_call:
            match self._verdict(call):
                case Verdict.CONSENT:
                    return (yield from self._commit(call))
                case Verdict.REFUSAL:
                    frame.settled = True
                    return [*self._answers(), Act(ActKind.DECLINED)]
                case Verdict.POSTPONEMENT:
                    frame.settled = True
                    return [Act(ActKind.POSTPONED)]
        if frame.settled:
            return self._answers()
        if (
            self.reading.has(UserAct.POSTPONE)
            and not self.is_altered
            and not self.is_asked_for
            and not self.reading.requested
        ):
            frame.settled = True
            return [Act(ActKind.POSTPONED)]
        answers = [act for act in self._answers() if act.kind == ActKind.INFORM or not self.is_new]
        question = self.question()
        is_bad_correction = (
            call == self.read_back and question and question[0].kind in (ActKind.INVALID_VALUE, ActKind.UNKNOWN_NAME)
        )
        if question and not (is_bad_correction and self.changes.problems):
            return answers + question
        return answers + question[:1] + self.ask_consent()

    def ask_consent(self) -> list[Act]:
        self.state.read_back = call = proposed_call(self.live, self.intent, self.frame, self.message)
        done = self.frame.transaction
        warning = [Act(ActKind.ALREADY_DONE)] if done and done.call == call and done.result.status == "ok" else []
        confirmations = [Act(ActKind.CONFIRM, name, (value,)) for name, value in call.parameters.items()]
        return warning + (confirmations or [Act(ActKind.CONFIRM)])

    def _verdict(self, call: ApiCall) -> Verdict:
        spoken = [display(self.live.types[name], value) for name, value in call.parameters.items()]
        # The user may repeat a value in their own words, where the tracker has checked that it is the same one.
        repeated = [update.value for update in self.reading.updates if update.span]
        names = [name for name in call.parameters if not self.live.schema.slot[name].is_boolean]
        harmless = [word for word in name_key(" ".join(spoken)).split() if word.isalpha()]
        task = " ".join(word for name in (self.intent.name, *names) for word in identifier_words(name))
        return judge(self.message.text, self.reading, [*harmless, *repeated, task])

    def _commit(self, call: ApiCall) -> Steps:
        self.frame.settled = True
        result = yield call
        self.frame.transaction = Exchange(call=call, result=result)
        if result.reason:
            return [Act(ActKind.NOT_CONNECTED)]
        outcome = Act(_OUTCOMES.get(result.status, ActKind.NOTIFY_FAILURE))
        return [outcome, *self._answers()]


def _overlap(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return first[0] < second[1] and second[0] < first[1]
