"""People's requests and orders through `POST /turn`: understood with nothing repeated, and baskets exact."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from functools import partial
from typing import Any

from app.dialog.acts import ActKind
from app.service.messages import TurnReply
from cache_store.schema import DONTCARE, Intent, Service
from training.evaluation.chat import Chat, Post, open_post
from training.evaluation.corpus import World
from training.evaluation.harness import Judge
from training.evaluation.scores import Mark, Mistake, Outcome
from training.evaluation.subject import Subject
from training.people.star import Case

NOW = datetime(2027, 5, 1, 0, 30)
MAX_CHOICES = 2

_SMALL_WORDS = frozenset(
    {"the", "a", "an", "my", "at", "of", "on", "in", "and", "to", "i", "is", "for", "corner", "here"}
)
_SPARE_WORDS = {"name": 1, "place": 2}  # Agents drop a surname, or the word "street".


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+", text.lower())) - _SMALL_WORDS


def matches(kind: str, gold: str, got: str) -> bool:
    """`gold` is what a human agent put in the form."""
    match kind:
        case "weekday":
            return gold == f"{date.fromisoformat(got):%A}"
        case "day_of_month":
            return gold == str(date.fromisoformat(got).day)
        case "number":
            return gold == re.sub(r"\D", "", got)
        case "name" | "place":
            return _words(gold) <= _words(got) and len(_words(got) - _words(gold)) <= _SPARE_WORDS[kind]
        case "prose":
            return not {word[:4] for word in _words(gold)}.isdisjoint(word[:4] for word in _words(got))
        case _:
            return gold == got


def _fault(case: Case, reply: TurnReply) -> str | None:
    slots = reply.state.slots
    if (reply.state.service, reply.state.intent) != (case["service"], case["intent"]):
        return "wrong job"
    if any(name in slots and not matches(kind, gold, str(slots[name])) for name, (kind, gold) in case["gold"].items()):
        return "wrong value"
    return "missed value" if case["gold"].keys() - slots.keys() else None


def _choice(case: Case, job: Intent, reply: TurnReply) -> str | None:
    """What the person would pick, if the reply offers it."""
    for act in reply.acts:
        if act.kind == ActKind.CLARIFY_INTENT and job.description in act.values:
            return job.description
        if act.kind == ActKind.CLARIFY_VALUE and act.slot in case["gold"]:
            kind, gold = case["gold"][act.slot]
            return next((value for value in act.values if matches(kind, gold, value)), None)
    return None


def judge_request(post: Post, world: World, case: Case) -> Outcome:
    """The messages go in order, except that a question gets the person's own answer to it first."""
    chat, unsent, choices = Chat(post, now=NOW), list(case["messages"]), 0
    reply = chat.say(unsent.pop(0)["text"])
    while fault := _fault(case, reply):
        if choices < MAX_CHOICES and (
            choice := _choice(case, world.services[case["service"]].intent[case["intent"]], reply)
        ):
            reply, choices = chat.say(choice), choices + 1
        elif unsent:
            asked = [act.slot for act in reply.acts if act.kind == ActKind.REQUEST][-1:]
            reply = chat.say(unsent.pop(next((i for i, m in enumerate(unsent) if m["answers"] in asked), 0))["text"])
        else:
            break
    gold = {name: value for name, (_, value) in case["gold"].items()}
    verdict = f"  gold: {case['intent']} {gold}\n  made: {reply.state.intent} {reply.state.slots}"
    account = f"{case['id']}\n{chat.transcript()}\n{verdict}"
    return Outcome([Mark("Understood", (case["service"],), not fault)], [Mistake(fault, account)] if fault else [])


def _multiplied_out(intent: Intent, items: Sequence[Mapping[str, Any]]) -> Counter[frozenset[tuple[str, str]]]:
    counts: Counter[frozenset[tuple[str, str]]] = Counter()
    for item in items:
        whole = {name: str(value) for name, value in {**intent.optional_slots, **item}.items() if value != DONTCARE}
        count = whole.pop("quantity")
        counts[frozenset(whole.items())] += int(count) if count.isdecimal() else 0
    return counts


def judge_order(post: Post, world: World, case: Case) -> Outcome:
    ((intent,),) = (service.intents for service in world.services.values())
    made = Chat(post, now=NOW).say(case["text"]).state.items
    is_right = _multiplied_out(intent, made) == _multiplied_out(intent, case["items"])
    size = "several items" if len(case["items"]) > 1 else "one item"
    mistakes = [] if is_right else [Mistake(size, f"{case['text']}\n  gold: {case['items']}\n  made: {list(made)}")]
    return Outcome([Mark("Exact", (size,), is_right)], mistakes)


@contextmanager
def open_replay(subject: Subject, schemas: Sequence[Case], of_orders: bool) -> Iterator[Judge[Case]]:
    services = [Service.model_validate(schema) for schema in schemas]
    world = World({service.service_name: service for service in services}, {})
    with open_post(subject, world, "plain") as post:
        yield partial(judge_order if of_orders else judge_request, post, world)
