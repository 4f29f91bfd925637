"""Requests to services whose intents differ only in what they do to one thing, so that the description decides."""

import re
from collections.abc import Iterator
from random import Random

from app.language.values import LiveService
from cache_store.schema import Intent, Service, Slot
from models.tracker.flags import Relevance
from models.types import UserAct
from training.memory import Memory, tracker_input
from training.synthetic.asides import with_aside
from training.synthetic.specs import Family, FamilyIntent, Phrases, load_families
from training.synthetic.utterance import plain, type_out
from training.tracker.example import BOOKING_ACTS, Example

A = UserAct

_READS = re.compile(r"See|Show|List|Check (?!in)|Search|Find|Look|Read|Track")
_NOT_OFFERED = 0.08
_UNSCORED = BOOKING_ACTS | {A.ASK_GENERAL, A.ASK_OUTCOME, A.REQUEST, A.LIST, A.COUNT, A.INFORM, A.GREET, A.THANK_YOU}


def _intent(rng: Random, words: FamilyIntent, thing: str, slots: tuple[str, ...]) -> Intent:
    name = rng.choice(words.names).format(t=thing.replace(" ", "_"), T=thing.title().replace(" ", ""))
    about = rng.choice(words.abouts).format(t=thing)
    return Intent(name=name, description=about, is_transactional=not _READS.match(about), required_slots=slots)


def _example(rng: Random, family: Family, phrases: Phrases) -> Example:
    thing, (meant,) = rng.choice(family.things), rng.choices(family.intents, [len(one.say) for one in family.intents])
    is_offered = rng.random() > _NOT_OFFERED
    # The first two of a family are the closest.
    rivals = [
        one for at, one in enumerate(family.intents) if one is not meant and rng.random() < (0.9 if at < 2 else 0.5)
    ]
    slot = Slot(name=rng.choice(["reference", "id", "number", "account_no"]), description=f"Number of the {thing}")
    own, *others = (_intent(rng, one, thing, (slot.name,) * (rng.random() < 0.7)) for one in (meant, *rivals))
    intents = [own, *others] if is_offered or not others else others
    service = Service(service_name=f"{thing.title()} desk", slots=(slot,), intents=tuple(intents))
    said = plain(rng.choice(phrases["opener"]) * (rng.random() < 0.2) + rng.choice(meant.say).format(t=thing))
    text = type_out(rng, with_aside(rng, phrases, said) if rng.random() < 0.15 else said)[0]
    turn = tracker_input(Memory(), LiveService.build(service), text, lambda _: None, rng.choice(intents).name)
    if own not in intents:
        return Example(turn, None, unscored_acts=frozenset(A))
    return Example(turn, Relevance.FOCUS, own.name, frozenset({A.INFORM_INTENT}), unscored_acts=_UNSCORED)


def examples(rng: Random, phrases: Phrases) -> Iterator[Example]:
    """An endless stream."""
    families = load_families()
    weights = [sum(len(intent.say) for intent in family.intents) for family in families]
    while True:
        yield _example(rng, rng.choices(families, weights)[0], phrases)
