"""An example as one pass of the network: for one job, over a schema that is shuffled and thinned."""

import re
from dataclasses import dataclass, replace
from random import Random

from cache_store.schema import Service
from models.tracker.features import Features, featurise
from models.tracker.splitting import INTENTS_PER_PASS, slots_read
from models.tracker.wordpieces import Wordpieces
from models.types import Source, UserAct
from training.tracker.example import BOOKING_ACTS, Example, ItemUpdate

_WITHHELD = 0.16
_LACKING = 0.06
_ON_A_BOOKING = re.compile(
    r"cancel|chang|modif|amend|resched|mov(?:e|ing)|rebook|updat|edit|exten|status|track|look ?_?up|check|view|"
    r"return|refund|withdraw|remov|delet|stop|skip|postpon|swap|confirm|existing|list|show|upcoming",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Prepared:
    example: Example
    features: Features


def _withholding(example: Example, rng: Random) -> Example:
    """At times takes a value that was said outright off its slot's list. The tracker must then point at the words,
    rather than settle for the nearest value that is left."""
    turn = example.turn
    for name, (way, *others) in (item for item in example.updates.items() if item[1]):
        slot = turn.service.slot[name]
        is_literal = way.span and turn.text[slice(*way.span)].lower() == way.value.lower() and not others
        is_one_of_many = way.source == Source.CATEGORY and len(slot.possible_values) > 2
        if is_one_of_many and is_literal and rng.random() < _WITHHELD:
            shorter = slot.model_copy(
                update={"possible_values": tuple(v for v in slot.possible_values if v != way.value)}
            )
            slots = tuple(shorter if other is slot else other for other in turn.service.slots)
            service = Service.model_construct(
                **{**{f: getattr(turn.service, f) for f in Service.model_fields}, "slots": slots}
            )
            mentions = tuple(mention for mention in turn.mentions if name not in mention.slots)
            updates = {**example.updates, name: [replace(way, source=Source.SPAN)]}
            return replace(example, turn=replace(turn, service=service, mentions=mentions), updates=updates)
    return example


def with_job(example: Example, rng: Random) -> Example:
    """The job that a first or a second pass might read. It is not always the right one."""
    turn, gold = example.turn, example.intent
    if turn.job:
        return example
    first = turn.intent if turn.has_floor and turn.intent else rng.choice(turn.service.intents).name
    job = gold if gold and rng.random() < 0.55 else first
    if gold and gold != job:
        meant = turn.service.intent[gold]
        strange = turn.service.slot.keys() - {*meant.parameters, *meant.result_slots}
        strange |= {*meant.item_slots} ^ {*turn.service.intent[job].item_slots}
        example = replace(
            example, updates={**example.updates, **dict.fromkeys(strange, ())}, may_stay=example.may_stay - strange
        )
    return replace(example, turn=replace(turn, job=job))


def _sparing_booking_acts(example: Example) -> Example:
    """A request for a service's own way to change or cancel something may be heard as a booking's act too."""
    intent = example.turn.service.intent.get(example.intent or "")
    if intent and UserAct.INFORM_INTENT in example.acts and _ON_A_BOOKING.search(intent.name + intent.description):
        return replace(example, unscored_acts=example.unscored_acts | BOOKING_ACTS - example.acts)
    return example


def prepare(example: Example, words: Wordpieces, rng: Random) -> Prepared:
    """Shuffles the schema and leaves out some idle slots, which makes passes shorter and more varied."""
    example = _sparing_booking_acts(_withholding(example, rng))
    turn = example.turn
    changed = {name for name, ways in example.updates.items() if ways}
    needed = {*changed, *example.requested, *(act.slot for act in turn.last_acts)}
    # The words for a slot that the schema lacks must go to no other.
    unasked = sorted(changed - {act.slot for act in turn.last_acts})
    lacks = (
        rng.choice(unasked) if unasked and (len(changed) > 1 or not turn.has_floor) and rng.random() < _LACKING else ""
    )
    lacks = "" if any(isinstance(way, ItemUpdate) for way in example.updates.get(lacks, ())) else lacks
    thinning = rng.choice([0.0, 0.5, 1.0, 1.0])
    # A turn that names no slot teaches as much beside a few of them as beside all.
    settable_thinning = 0.12 if changed or example.requested else 0.6
    slots = [
        slot
        for slot in slots_read(turn)
        if slot.name != lacks
        if slot.name in needed
        or rng.random() >= thinning * (settable_thinning if slot.name in turn.service.settable else 0.8)
    ]
    kept = (example.intent, turn.intent, turn.job)
    is_choice = example.scores_intent and example.intent != turn.intent
    intents = [i for i in turn.service.intents if is_choice or i.name in kept or rng.random() >= 0.7 * thinning]
    intents = sorted(intents, key=lambda intent: intent.name not in kept)[:INTENTS_PER_PASS]
    rng.shuffle(intents)
    if rng.random() < 0.6:
        rng.shuffle(slots)
    return Prepared(example, featurise(turn, words, intents, slots))
