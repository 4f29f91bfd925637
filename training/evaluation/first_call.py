"""First call exact: a dialogue's user turns go to `/turn`, up to its first call. Nothing gold is given."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from app.importing.sgd import Dialogue, exchanges
from training.evaluation.causes import Understood, call_cause, gold_call_text, understood_text
from training.evaluation.chat import Chat, Post, Remote, open_post
from training.evaluation.corpus import World
from training.evaluation.harness import Judge
from training.evaluation.metrics import same_call
from training.evaluation.scores import Mark, Mistake, Outcome
from training.evaluation.subject import Subject


def judge_first_call(post: Post, world: World, dialogue: Dialogue) -> Outcome:
    chat, latest, heard = Chat(post), None, dict[str, str]()
    for user, system in exchanges(dialogue):
        reply, gold = chat.say(user["utterance"]), system["frames"][0]
        latest = reply.api_call or latest
        heard |= {span.slot: user["utterance"][span.start : span.end] for span in reply.spans}
        if "service_call" not in gold:
            continue
        name, is_right = gold["service"], same_call(gold["service_call"], latest)
        outcome = Outcome([Mark("First call exact", (name,), is_right)])
        if not is_right:
            ours = Understood(reply.state.service, reply.state.intent, reply.state.slots, latest, heard)
            cause = call_cause(dialogue["turns"][: 2 * len(chat.turns) - 1], gold, world.services[name], ours)
            verdict = f"  gold: {gold_call_text(name, gold['service_call'])}\n  made: {understood_text(ours)}"
            outcome.mistakes.append(Mistake(cause, f"{dialogue['dialogue_id']}\n{chat.transcript()}\n{verdict}"))
        return outcome
    return Outcome()


@contextmanager
def open_first_call(target: Subject | Remote, world: World) -> Iterator[Judge[Dialogue]]:
    with open_post(target, world, "plain") as post:
        yield partial(judge_first_call, post, world)
