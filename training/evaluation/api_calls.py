"""The API-call protocol of FiD-TOD: after each user turn of a gold history, the next call or none."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from app.dialog.commands import Set
from app.dialog.state import DialogState
from app.importing.sgd import Dialogue, exchanges
from training.evaluation.causes import Understood, call_cause, excerpt, gold_call_text, understood_text
from training.evaluation.corpus import World
from training.evaluation.forcing import force
from training.evaluation.harness import Judge
from training.evaluation.metrics import same_call
from training.evaluation.scores import Mark, Mistake, Outcome
from training.evaluation.subject import Stepper, Subject


def judge_calls(step: Stepper, dialogue: Dialogue) -> Outcome:
    state, outcome, heard, lives = DialogState(), Outcome(), dict[str, str](), step.catalog.live
    for number, (user, system) in enumerate(exchanges(dialogue)):
        turn, reply = step(state, user["utterance"]), system["frames"][0]
        name, gold = reply["service"], reply.get("service_call")
        is_right = same_call(gold, turn.call)
        outcome.marks += [Mark(m, (name,), is_right) for m in ("JGA", "Non-Empty JGA" if gold else "Empty JGA")]
        heard |= {c.slot: user["utterance"][slice(*c.span)] for c in turn.commands if isinstance(c, Set) and c.span}
        if not is_right:
            ours = Understood(turn.service, turn.intent, turn.slots, turn.call, heard)
            cause = call_cause(dialogue["turns"][: 2 * number + 1], reply, lives[name].schema, ours)
            account = [
                excerpt(dialogue, 2 * number + 1, turns=4),
                f"  gold: {gold_call_text(name, gold)}",
                f"  ours: {understood_text(ours)}",
                f"  read: {', '.join(map(str, turn.commands))}",
                f"  acts: {', '.join(f'{act.kind} {act.slot}'.strip() for act in turn.acts)}",
            ]
            outcome.mistakes.append(Mistake(cause, "\n".join(account)))
        state = force(state, turn.state, user["utterance"], system, lives[name])
    return outcome


@contextmanager
def open_api_calls(subject: Subject, world: World) -> Iterator[Judge[Dialogue]]:
    with subject.open(world, "none") as runtime:
        yield partial(judge_calls, Stepper(runtime))
