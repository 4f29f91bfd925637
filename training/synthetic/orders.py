"""Seeded orders from the model-written shops, and changes to them, as tracker examples."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from app.dialog.acts import Act, ActKind
from models.tracker.flags import Step
from models.types import UserAct
from training.memory import Memory
from training.synthetic.asides import with_aside
from training.synthetic.baskets import Basket
from training.synthetic.labels import labelled
from training.synthetic.moves import Move
from training.synthetic.service import Instance
from training.synthetic.specs import Phrases, ServiceSpec, SlotSpec
from training.synthetic.user import User
from training.synthetic.utterance import Text, excluded, join
from training.tracker.example import Example

A = UserAct


def _with_noun(slot: SlotSpec, rng: Random) -> SlotSpec:
    """Lists "Thin" as "Thin Crust", and at times adds a value that is a figure."""
    noun = rng.choice(slot.noun or ["kind"]).split()[-1].title()
    figure = f"{rng.randint(1, 12)}{rng.choice(['%', '%', ' oz', 'x', '-ply'])}"
    choices: dict[str, list[str]] = slot.choices | ({figure: []} if rng.random() < 0.4 else {})
    named = {
        value if noun.lower() in value.lower() else f"{value} {noun}": [value, *said] for value, said in choices.items()
    }
    return slot.model_copy(update={"choices": named, "say": []})


def _varied(spec: ServiceSpec, job: str, shops: list[ServiceSpec], rng: Random) -> ServiceSpec:
    """With another shop's options, and at times a product that is not listed."""
    intent, donor = spec.intents[job], rng.choice(shops)
    offered = [name for other in donor.intents.values() for name in other.items[1:] if donor.slots[name].choices]
    borrowed = [name for name in dict.fromkeys(offered) if name not in spec.slots and rng.random() < 0.35]
    slots = spec.slots | {name: donor.slots[name] for name in borrowed}
    for name in (name for name in (*intent.items[1:], *borrowed) if slots[name].choices and rng.random() < 0.3):
        slots[name] = _with_noun(slots[name], rng)
    product = slots[intent.items[0]]
    if product.choices and rng.random() < 0.2:
        slots[intent.items[0]] = product.model_copy(update={"choices": {}, "values": list(product.choices)})
    wider = intent.model_copy(update={"items": intent.items + borrowed, "optional": intent.optional + borrowed})
    return spec.model_copy(update={"slots": slots, "intents": spec.intents | {job: wider}})


def _without(spec: ServiceSpec, hidden: frozenset[str]) -> ServiceSpec:
    parts = ("required", "optional", "results", "items")
    intents = {
        name: intent.model_copy(update={p: [s for s in getattr(intent, p) if s not in hidden] for p in parts})
        for name, intent in spec.intents.items()
    }
    slots = {name: slot for name, slot in spec.slots.items() if name not in hidden}
    return spec.model_copy(update={"slots": slots, "intents": intents})


def _mention(basket: Basket) -> Text:
    """An item of the basket, as it is named to pick it out."""
    before = [basket.value(name)[:1] for name in basket.some_options(75, 25) if basket.service.spec.slots[name].choices]
    return join([*before, basket.name(plural=basket.rng.random() < 0.2)], [" "], basket.rng)


def _edit(basket: Basket, user: User) -> Move:
    new, old = basket.marked(basket.item(most=2)[0], Step.NEW), basket.marked(excluded(_mention(basket)), Step.NEW)
    name = basket.rng.choice([n for n in basket.intent.items if n != basket.product and n not in basket.hidden])
    value = basket.count(basket.rng.randint(1, 6)) if name == basket.quantity else basket.value(name)
    changed = basket.marked(user.say("change_item", item=basket.name(), new=value), Step.NEW)
    added = basket.listed() if basket.rng.random() < 0.15 else new
    return user.pick(
        (30, lambda: Move(user.say("add_item", item=added), {A.ADD}, unscored={A.INFORM_INTENT, A.NEGATE})),
        (25, lambda: Move(user.say("remove_item", item=old), {A.REMOVE}, unscored={A.NEGATE})),
        (20, lambda: Move(changed, unscored={A.NEGATE})),
        (10, lambda: Move(basket.marked(user.say("correct", new=value), Step.NEW), unscored={A.NEGATE})),
        (15, lambda: Move(user.say("replace_item", item=old, new=new), {A.ADD, A.REMOVE}, unscored={A.NEGATE})),
    )


def _visit(rng: Random, shops: list[ServiceSpec], phrases: Phrases) -> Iterator[Example]:
    spec = rng.choice(shops)
    job = rng.choice([name for name, intent in spec.intents.items() if intent.items])
    spec = _varied(spec, job, shops, rng)
    intent, state = spec.intents[job], Memory()
    basket = Basket(Instance(spec, phrases, rng, phrases["last_names"]), intent)
    basket = replace(basket, hidden=frozenset(name for name in basket.options if rng.random() < 0.25))
    shown = Instance(_without(spec, basket.hidden), phrases, rng, phrases["last_names"])
    user = User(shown, state.enter(spec.name), rng)

    def example(move: Move) -> Example:
        if rng.random() < 0.08:
            move.text = with_aside(rng, phrases, move.text)
        return labelled(move, user, state.model_copy(deep=True), lambda _: shown.live)

    others = [name for name in intent.parameters if name not in intent.items]
    for _ in range(3):
        text = user.say("order_items", items=basket.order())
        text = join([text, *user.phrases(user.some(others, 80, 15, 5))], [" ", ", ", ". "], rng)
        text = user.say("opener") + text if rng.random() < 0.2 else text
        yield example(Move(text, {A.INFORM_INTENT}, job, unscored={A.ADD}))
    user.frame.intent = job
    asked = rng.choice([name for name in intent.parameters if name not in basket.hidden] + [basket.product])
    state.say(spec.name, [Act(ActKind.REQUEST, asked)])
    if asked == basket.product:
        yield example(Move(user.say("order_items", items=basket.order()), unscored={A.ADD, A.INFORM_INTENT}))
    elif asked in intent.items and rng.random() < 0.6:
        yield example(Move(basket.marked(shown.bare(asked), Step.NEW), unscored={A.ADD}))
    if rng.random() < 0.6:
        state.say(spec.name, [Act(ActKind.CONFIRM, name) for name in others] or [Act(ActKind.CONFIRM)])
    yield example(_edit(basket, user))


def examples(rng: Random, shops: list[ServiceSpec], phrases: Phrases) -> Iterator[Example]:
    """An endless stream."""
    while True:
        yield from _visit(rng, shops, phrases)
