"""What applying a turn's commands leaves for its reply to do, and one task as that reply works on it."""

from dataclasses import dataclass, field
from typing import Literal

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall, Item, Order, Row
from app.dialog.commands import Ask, Compare, Next, Select
from app.dialog.state import REFERENCE, DialogState, Task
from app.dialog.world import Profile, World
from cache_store.schema import DONTCARE, Intent


@dataclass
class Agenda:
    notices: list[Act] = field(default_factory=list)
    """Said first."""
    then: Literal["work", "follow", "rest"] = "follow"
    """Work on the task in hand; or take up whatever question is open; or say no more."""
    otherwise: list[Act] = field(default_factory=list)
    """Said if no question is open."""
    is_asked_for: bool = False
    given: set[str] = field(default_factory=set)
    """The slots that the turn spoke of."""
    problems: list[Act] = field(default_factory=list)
    needs_yes: bool = False
    """A read-back has to be answered in so many words."""
    consent: ApiCall | None = None
    move: Select | Next | None = None
    order: Order | None = None
    is_relative: bool = False
    named: Row = field(default_factory=dict)
    """What the user called one of the results."""
    asks: list[Ask | Compare] = field(default_factory=list)

    def say(self, *kinds: ActKind, then: Literal["work", "follow", "rest"] | None = None) -> None:
        self.notices += map(Act, kinds)
        self.then = then or self.then


@dataclass
class Work:
    state: DialogState
    task: Task
    profile: Profile
    world: World
    agenda: Agenda

    @classmethod
    def on(cls, task: Task, state: DialogState, world: World, agenda: Agenda) -> "Work":
        profile = world.profile(task.service)
        assert profile is not None, "the tasks of a service that is gone are dropped first"
        return cls(state, task, profile, world, agenda)

    @property
    def intent(self) -> Intent:
        return self.profile.schema.intent[self.task.intent]

    @property
    def search(self) -> Task | None:
        """The service's latest other search that has a result in hand."""
        tasks = (task for task in self.state.of(self.task.service) if task is not self.task and task.searched)
        return next((task for task in tasks if task.row and not task.has_run), None)

    @property
    def call(self) -> ApiCall:
        """A search carries only what the user set. A transaction also carries its defaults."""
        task, intent, slots = self.task, self.intent, self.profile.schema.slot
        trusted = {name: self.world.context.get(name, "") for name in intent.parameters if slots[name].trusted}
        own = {REFERENCE: task.reference} if task.reference else {}
        if task.action in ("look_up", "cancel"):
            return ApiCall(service=task.service, intent=task.job, parameters=own)
        whole = [name for name in intent.parameters if name not in intent.item_slots]
        values = self._filled(whole, {**task.form.values, **task.implied, **trusted})
        call = ApiCall(
            service=task.service,
            intent=task.job,
            parameters=own | {name: v for name, v in values.items() if isinstance(v, str)},
            lists={name: v for name, v in values.items() if isinstance(v, tuple) and slots[name].multiple},
            items=tuple(self._filled(list(intent.item_slots), item) for item in task.form.items),
        )
        if intent.is_transactional:
            return call
        filters = {name: v for name, v in task.form.values.items() if name not in call.arguments and v != DONTCARE}
        any_of = {name: (v,) if isinstance(v, str) else v for name, v in filters.items() if self.can_filter(name)}
        form = task.form
        limits = {"any_of": any_of, "none_of": dict(form.excluded), "words": form.words, "bounds": form.bounds}
        return call.model_copy(update=limits)

    def can_filter(self, slot: str) -> bool:
        """A search keeps other values too, for the transaction that may follow it."""
        intent = self.intent
        return slot in intent.parameters or (slot in intent.result_slots and slot in self.profile.columns)

    def _filled(self, names: list[str], values: Item) -> Item:
        defaults = self.intent.optional_slots if self.intent.is_transactional else {}
        given = {
            name: defaults.get(name, "") if values.get(name, DONTCARE) == DONTCARE else values[name] for name in names
        }
        return {name: value for name, value in given.items() if value and value != DONTCARE}

    def lacking_context(self) -> list[Act]:
        return [
            Act(ActKind.NEEDS_CONTEXT, name) for name in self.world.missing_context(self.task.service, self.task.intent)
        ]

    def problem(self) -> list[Act]:
        """Each value that was turned down, and the question that settles the first."""
        problems = self.agenda.problems
        if not problems:
            return []
        told = [act for act in problems if act.kind is not ActKind.CLARIFY_VALUE]
        choice = next((act for act in problems if act not in told), None)
        return [*told, choice or Act(ActKind.REQUEST, told[0].slot, item=told[0].item)]

    def missing(self) -> list[Act]:
        """The question for the next value that the call cannot do without."""
        task, intent, form = self.task, self.intent, self.task.form
        required = [name for name in intent.required_slots if name in self.profile.schema.settable]
        # Only loaded rows can be searched by a range in place of a value.
        bounded = set() if intent.backend else {bound.slot for bound in form.bounds}
        gaps: list[tuple[str, int | None]] = [(name, None) for name in task.reopened]
        for number, item in enumerate(form.items or [{}]):
            gaps += [(n, number) for n in required if n in intent.item_slots and item.get(n, DONTCARE) == DONTCARE]
        held = task.slots
        whole = (name for name in required if name not in (*intent.item_slots, *bounded))
        gaps += [(name, None) for name in whole if held.get(name, DONTCARE) == DONTCARE]
        if intent.item_slots and not form.items:
            gaps.append((intent.item_slots[0], 0))
        return [self.request(name, item=item) for name, item in gaps[:1]]

    def request(self, slot: str, options: tuple[str, ...] = (), item: int | None = None) -> Act:
        """In a basket of several lines, it says which is meant."""
        items = self.task.form.items
        product = items[item].get(self.profile.product(self.intent), "") if item is not None and items[1:] else ""
        return Act(ActKind.REQUEST, slot, options, item, str(product))
