"""Task success: a simulated user pursues a dialogue's goals through `/turn`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from app.dialog.acts import ActKind
from app.importing.sgd import Dialogue, ServiceCall
from app.service.messages import CallView, TurnReply
from training.evaluation.causes import gold_call_text
from training.evaluation.chat import Chat, Post, Remote, open_post
from training.evaluation.corpus import World
from training.evaluation.goals import Goal, goals_of
from training.evaluation.grounding import Auditor
from training.evaluation.harness import Judge
from training.evaluation.metrics import same_call
from training.evaluation.phrasebook import Phrasebook, Purpose
from training.evaluation.scores import Mark, Mistake, Outcome
from training.evaluation.simulated_user import Speaker, acts_of, next_move, result_on_offer
from training.evaluation.subject import Subject, Voice
from training.tracker.sgd_examples import topic

TURNS_PER_GOAL = 15
_STUCK_ON = {
    Purpose.REQUEST: "routing",
    Purpose.ACCEPT_INTENT: "offered intent",
    Purpose.CONSENT: "consent",
    Purpose.ANSWER: "answer",
    Purpose.CORRECT: "correction",
    Purpose.CHANGE: "changed search",
}


@dataclass(frozen=True, slots=True)
class Simulation:
    post: Post
    world: World
    phrasebook: Phrasebook
    auditor: Auditor
    with_twins: bool

    def __call__(self, dialogue: Dialogue) -> Outcome:
        if not (goals := goals_of(dialogue)):
            return Outcome()
        chat = Chat(self.post, services=None if self.with_twins else self._without_twins(dialogue))
        speaker, outcome = Speaker(self.phrasebook, self.world.services, dialogue), Outcome()
        for goal in goals:
            wanted = ServiceCall(method=goal.intent, parameters=goal.given(_latest_offer(chat, goal.service)))
            cause = self._pursue(goal, wanted, chat, speaker)
            outcome.marks.append(Mark("Goals met", (goal.service,), cause is None))
            if cause:
                account = (
                    f"{dialogue['dialogue_id']}\n{chat.transcript()}\n  goal: {gold_call_text(goal.service, wanted)}"
                )
                outcome.mistakes.append(Mistake(cause, account))
                break
        services = tuple(goal.service for goal in goals)
        outcome.marks.insert(0, Mark("Success", services, not outcome.mistakes))
        outcome.marks += [Mark("Split's wording", services, is_borrowed) for is_borrowed in speaker.borrowed]
        return Outcome.joined([outcome, self.auditor.audit(dialogue["dialogue_id"], chat)])

    def _without_twins(self, dialogue: Dialogue) -> list[str]:
        """Nothing that a user says tells two hotel services apart, and only one of them has the goal's slots."""
        topics = set(map(topic, dialogue["services"]))
        return [name for name in self.world.services if name in dialogue["services"] or topic(name) not in topics]

    def _pursue(self, goal: Goal, wanted: ServiceCall, chat: Chat, speaker: Speaker) -> str | None:
        """Returns what went wrong, if anything."""
        purposes = Counter[Purpose]()
        for number in range(TURNS_PER_GOAL):
            last = chat.turns[-1][1] if chat.turns else None
            move = next_move(goal, wanted["parameters"], last)
            purposes[move.purpose] += 1
            opening = goal.request if number == 0 and move.purpose is Purpose.REQUEST else None
            call = chat.say(opening or self._named_job(goal, last) or speaker.word(move)).api_call
            if same_call(wanted, call):
                return None
            if call and self._is_transaction(call):
                return "other transaction"
        return _STUCK_ON[purposes.most_common(1)[0][0]]

    def _named_job(self, goal: Goal, reply: TurnReply | None) -> str | None:
        """The answer to "which did you mean?"."""
        job = self.world.services[goal.service].intent[goal.intent].description
        return job if any(job in act.values for act in acts_of(reply, ActKind.CLARIFY_INTENT)) else None

    def _is_transaction(self, call: CallView) -> bool:
        return self.world.services[call.service].intent[call.intent].is_transactional


def _latest_offer(chat: Chat, service: str) -> dict[str, str]:
    offers = (result_on_offer(reply) for _, reply in reversed(chat.turns) if reply.state.service == service)
    return next(filter(None, offers), {})


@contextmanager
def open_simulation(
    target: Subject | Remote, world: World, phrasebook: Phrasebook, voice: Voice, with_twins: bool
) -> Iterator[Judge[Dialogue]]:
    with open_post(target, world, voice) as post:
        yield Simulation(post, world, phrasebook, Auditor(world), with_twins)
