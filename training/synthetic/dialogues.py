"""Seeded dialogues with the model-written services, as tracker examples."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from app.dialog.acts import Act, ActKind
from app.language.values import LiveService
from cache_store.schema import SlotType
from models.types import Source, UserAct
from training.memory import Frame, Memory, tracker_input
from training.synthetic import asides, sidesteps
from training.synthetic.assistant import given, next_intent, respond
from training.synthetic.labels import labelled
from training.synthetic.moves import Move, general_example, general_move
from training.synthetic.service import Instance
from training.synthetic.specs import Phrases, ServiceSpec
from training.synthetic.user import User
from training.synthetic.utterance import join, plain, unlabelled
from training.synthetic.variations import hard_service, varied, without_basket
from training.tracker.example import BOOKING_ACTS, Example, unrelated
from training.tracker.rivals import Rivals

A = UserAct

_GENERAL_RATE = 0.28
_SIDESTEP_RATE = 0.08
_DOUBLE_RATE = 0.07
_READ_BACK_SHARE = 0.7  # Most dialogues linger at one.
_UNCLEAR_AFTER: dict[str | None, tuple[UserAct | None, ...]] = {"prose": (None,), "bool": (A.POSTPONE,)}
_ASKING_WEIGHTS: dict[str | None, int] = {"prose": 5, "bool": 10, "place": 5, None: 2}
_RIVAL_RATE = {True: 0.3, False: 0.05}  # by whether the turn opens a task


class Dialogue:
    def __init__(self, rng: Random, specs: list[ServiceSpec], phrases: Phrases, rivals: Rivals) -> None:
        self.rng, self.phrases, self.rivals = rng, phrases, rivals
        first = varied(hard_service(specs, rng), phrases, rng)
        others = rng.choices([spec for spec in specs if spec.topic != first.topic], k=2)
        second = max(others, key=lambda spec: len(_kinds(spec) & _kinds(first)))
        slots = [slot for spec in rng.sample(specs, 12) for slot in spec.slots.values() if slot.kind != "prose"]
        strangers = [value for slot in slots for value in slot.values] or phrases["streets"]
        self.services = [Instance(without_basket(spec), phrases, rng, strangers) for spec in (first, second)]
        self.state = Memory()

    def lookup(self, name: str) -> LiveService | None:
        return next((service.live for service in self.services if service.spec.name == name), None)

    def __iter__(self) -> Iterator[Example]:
        first, second = self.services
        visits = self.rng.choices([[first], [first, second], [first, second, first]], [40, 35, 25])[0]
        yield from self.questions(first)
        yield from self.complaints(first)
        self.state = Memory()
        for service in visits:
            yield from self.visit(service, self.rng.choice([0, 1, 1, 2, 2, 3, 4]))

    def questions(self, service: Instance) -> Iterator[Example]:
        """Answers to single questions, mostly for the slots whose values have no telling shape."""
        rng, slots = self.rng, service.spec.slots
        asked = [(key, name) for key, intent in service.spec.intents.items() for name in intent.required]
        starts = {first for first, _ in service.ranges(list(slots))}
        weights = [_ASKING_WEIGHTS.get(slots[name].kind, 1) + 4 * (name in starts) for _, name in asked]
        for intent, name in rng.choices(asked, weights, k=min(len(asked), rng.choice([1, 2, 2]))) if asked else ():
            self.state = Memory()
            user = User(service, self.state.enter(service.spec.name), rng)
            user.frame.intent = intent
            known = [other for other in user.parameters if other != name and rng.random() < 0.5]
            user.frame.slots = {other: given(user, other) for other in known}
            self.state.say(service.spec.name, [Act(ActKind.REQUEST, name)])
            move = (rng.random() < 0.15 and user.answer_and_correct(name)) or user.answer(name)
            asides.surround(user, move, self.state.last_acts)
            example = self.example(user, move)
            yield example
            if slots[name].kind != "prose" and rng.random() < 0.15:
                # The other service has slots of the same kinds, and was asked for nothing.
                other = unrelated(tracker_input(self.state, self.services[1].live, example.turn.text, self.lookup))
                yield replace(other, unscored_acts=other.unscored_acts - {A.INFORM_INTENT})

    def complaints(self, service: Instance) -> Iterator[Example]:
        """Opening messages that may hold prose."""
        for key, intent in service.spec.intents.items():
            if any(service.spec.slots[name].kind == "prose" for name in intent.parameters):
                for _ in range(2):
                    self.state = Memory()
                    user = User(service, Frame(), self.rng)
                    move = user.request(key)
                    asides.surround(user, move, ())
                    yield self.example(user, move)

    def visit(self, service: Instance, turns: int) -> Iterator[Example]:
        if not self.state.last_acts and self.rng.random() < 0.25:
            yield self.general(service)
            self.state.say(None, [Act(ActKind.GREET)])
        if self.rng.random() < 0.12:
            yield asides.before_the_request(service, self.state.model_copy(deep=True), self.lookup)
        if self.rng.random() < 0.09:
            yield sidesteps.negated_request(service, self.state.model_copy(deep=True), self.lookup)
        user = User(service, self.state.enter(service.spec.name), self.rng)
        move = self.opening(user)
        for turn in range(turns + 1):
            yield from self.play(user, move, opens=turn == 0)
            self.state.say(service.spec.name, respond(user, move, self.state.last_acts))
            if self.rng.random() < _GENERAL_RATE * (1.6 if self.state.last(ActKind.CONFIRM) else 1):
                yield self.general(service)
            if self.rng.random() < _SIDESTEP_RATE * (3 if self.state.last(ActKind.OFFER) else 1):
                yield self.example(user, sidesteps.sidestep(user, self.state.last_acts[-1].kind))
            move = self.next_move(user)

    def general(self, service: Instance) -> Example:
        asked = [service.spec.slots.get(act.slot) for act in self.state.last(ActKind.REQUEST)]
        # Small talk could be prose, and "not yet" could be a no.
        unclear = {kind for slot in asked if slot for kind in _UNCLEAR_AFTER.get(slot.kind, ())}
        text, act = general_move(self.rng, self.phrases, [act.kind for act in self.state.last_acts])
        while act in unclear:
            text, act = general_move(self.rng, self.phrases, [act.kind for act in self.state.last_acts])
        return general_example(tracker_input(self.state.model_copy(deep=True), service.live, text, self.lookup), act)

    def opening(self, user: User) -> Move:
        rng, service = self.rng, user.service
        if user.frame.intent and rng.random() < 0.75:
            task = plain(rng.choice([service.spec.topic, service.spec.intents[user.frame.intent].about.lower()]))
            back = Move(user.say("resume_task", task=task), {A.RESUME})
            more = user.volunteer() or user.correct()
            if more is None or rng.random() < 0.4:
                return back
            lead = rng.choice([[*back.text, *plain(", ")], plain("ok "), plain("anyway, "), []])
            return Move(lead + more.text, {A.RESUME} if len(lead) > 1 else set())
        if not user.frame.intent and rng.random() < 0.2 and (question := sidesteps.opening_question(user)):
            return question
        carried = tracker_input(self.state, service.live, "", self.lookup).carried
        move = user.request(user.frame.intent or rng.choice(list(service.spec.intents)), carried)
        if self.state.service and rng.random() < 0.6:
            move.text = user.say(rng.choice(["switch", "switch", "drop_and_switch"]), request=move.text)
        return move

    def next_move(self, user: User) -> Move:
        act = self.state.last_acts[-1]
        if act.kind == ActKind.REQUEST:
            return user.pick(
                (66, lambda: user.answer(act.slot)),
                (8, lambda: user.answer_and_correct(act.slot)),
                (14, lambda: user.volunteer(besides=act.slot)),
                (10, user.correct),
                (4, lambda: user.rule_out(act.slot)),
                (3, lambda: user.dontcare(act.slot, asked=True)),
                (4, user.ask),
                (9, user.another_intent),
                (1, user.take_back),
            )
        if act.kind == ActKind.CONFIRM:
            return user.pick(
                (20, user.agree),
                (14, lambda: Move(user.say("no"), {A.NEGATE})),
                (42, lambda: user.correct(at_read_back=True)),
                (8, lambda: user.take_back(at_read_back=True)),
                (7, user.volunteer),
                (14, user.ask_at_read_back),
                (6, user.another_intent),
            )
        if act.kind == ActKind.OFFER:
            return user.pick(
                (22, user.select),
                (30, lambda: user.book(next_intent(user))),
                (25, user.ask),
                (20, user.narrow),
                (6, user.relax),
                (3, user.take_back),
                (5, user.another_intent),
            )
        if act.kind == ActKind.OFFER_INTENT:
            decline = Move(user.say("decline_offer"), {A.NEGATE_INTENT})
            return user.pick(
                (60, lambda: user.accept_offer(act.values[0])), (20, lambda: decline), (12, user.ask), (8, user.select)
            )
        again = lambda: user.request(user.frame.intent or "")  # noqa: E731
        if act.kind == ActKind.DECLINED:
            anew = Move(user.say("book_it"), {A.INFORM_INTENT})
            return user.pick(
                (55, user.correct), (15, user.take_back), (25, user.name_fault), (15, again), (15, lambda: anew)
            )
        if act.kind == ActKind.NO_RESULTS:
            return user.pick((60, user.narrow), (20, user.correct), (25, user.relax), (10, again))
        return user.pick((30, again), (35, user.another_intent), (25, user.ask), (10, user.correct))

    def example(self, user: User, move: Move) -> Example:
        return labelled(move, user, self.state.model_copy(deep=True), self.lookup)

    def beside_another_request(self, user: User, move: Move) -> Move:
        """The other service's values are none of this one's."""
        other = next(service for service in self.services if service is not user.service)
        request = User(other, Frame(), self.rng).request(self.rng.choice(list(other.spec.intents)))
        both = self.rng.sample([move.text, unlabelled(request.text)], 2)
        return replace(move, text=join(both, self.phrases["and_also"], self.rng), unscored=move.unscored | BOOKING_ACTS)

    def play(self, user: User, move: Move, opens: bool) -> Iterator[Example]:
        asides.surround(user, move, self.state.last_acts)
        is_double = opens and A.INFORM_INTENT in move.acts and self.rng.random() < _DOUBLE_RATE
        example = self.example(user, self.beside_another_request(user, move) if is_double else move)
        if not self.state.last(ActKind.CONFIRM) or opens or self.rng.random() < _READ_BACK_SHARE:
            yield example
        if not is_double:
            yield from self.rival_examples(user.service, self.state.model_copy(deep=True), example.turn.text, opens)
        user.frame.intent = example.intent
        for update in (piece.update for piece in move.text if piece.update):
            if update.source == Source.CLEARED or update.excluded:
                user.frame.slots.pop(update.slot, None)
            else:
                user.frame.slots[update.slot] = update.value

    def rival_examples(self, service: Instance, state: Memory, text: str, opens: bool) -> Iterator[Example]:
        others = [other.live for other in self.services if other is not service and other.spec.name in state.frames]
        if others and self.rng.random() < (0.45 if opens else 0.07):
            turn = tracker_input(state, others[0], text, self.lookup)
            # Anything at all may answer a question for prose.
            if not (turn.has_floor and any(turn.types.get(act.slot) == SlotType.PROSE for act in turn.last_acts)):
                yield unrelated(turn)
        if self.rng.random() < _RIVAL_RATE[opens]:
            rival = self.rivals.draw(self.rng, text, {other.spec.topic for other in self.services})
            yield unrelated(tracker_input(state, rival, text, self.lookup))


def _kinds(spec: ServiceSpec) -> set[str]:
    kinds = (spec.slots[name].kind for intent in spec.intents.values() for name in intent.parameters)
    return {kind for kind in kinds if kind and kind != "bool"}


def examples(rng: Random, specs: list[ServiceSpec], phrases: Phrases, rivals: Rivals) -> Iterator[Example]:
    """An endless stream."""
    while True:
        yield from Dialogue(rng, specs, phrases, rivals)
