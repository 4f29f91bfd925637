import re
from itertools import islice
from random import Random

import pytest

from app.language.values import LiveService
from models.tracker.flags import Step
from models.types import Source
from training.synthetic import dialogues, neighbours, orders
from training.synthetic.service import build_schema
from training.synthetic.specs import load_phrases, load_services
from training.tracker.passes import prepare, with_job
from training.tracker.rivals import Rivals
from training.tracker.targets import collate


@pytest.fixture(scope="module")
def specs():
    return load_services("train")


@pytest.fixture(scope="module")
def phrases():
    return load_phrases("train")


@pytest.fixture(scope="module")
def generate(specs, phrases):
    rivals = Rivals([(spec.topic, LiveService.build(build_schema(spec, Random(0)))) for spec in specs])
    return lambda seed, count: list(islice(dialogues.examples(Random(seed), specs, phrases, rivals), count))


def test_a_seed_fixes_the_dialogues(generate):
    first, again, other = ([example.turn.text for example in generate(seed, 80)] for seed in (1, 1, 2))
    assert first == again != other


def test_every_label_is_something_that_the_tracker_can_say(generate, engine):
    for example in generate(3, 400):
        prepared = prepare(example, engine.tracker._words, Random(0))
        batch = collate([prepared])
        can_be_right = (batch["options_right"] & batch["options_allowed"]).any(-1)[0]
        for slot, ways in example.updates.items():
            if slot not in example.turn.service.settable or slot not in prepared.features.slots:
                continue
            if any(way.source != Source.SPAN or example.turn.text[way.span[0] - 1] == " " for way in ways):
                assert can_be_right[prepared.features.slots[slot].element], (example.turn.text, slot)


def test_every_value_of_an_order_is_tagged_with_its_step(engine, specs, phrases):
    shops = [spec for spec in specs if any(intent.items for intent in spec.intents.values())]
    steps = set()
    for example in islice(orders.examples(Random(0), shops, phrases), 150):
        batch = collate([prepare(with_job(example, Random(0)), engine.tracker._words, Random(0))])
        stepped = batch["step"] >= 0
        assert (batch["owner"][stepped] > 0).all()
        steps |= set(batch["step"][stepped].tolist())
    assert steps == set(Step)


def test_a_neighbour_is_read_whether_or_not_it_is_the_job(phrases):
    examples = list(islice(neighbours.examples(Random(0), phrases), 200))
    assert {example.intent == example.turn.job for example in examples} == {True, False}
    assert any(example.intent is None for example in examples)


def test_no_coffee_is_on_a_menu(specs):
    """People's coffee orders measure baskets in a shop that the tracker has never seen."""
    menus = " ".join(spec.model_dump_json() for spec in specs).lower()
    assert not re.search(r"\b(latte|cappuccino|mocha|americano|cortado|macchiato)", menus)


def test_development_services_and_phrases_are_kept_apart(specs):
    names = [{spec.name for spec in some} for some in (specs, load_services("dev"))]
    assert len(names[0]) >= 240
    assert len(names[0]) == len(specs)
    assert names[1]
    assert not names[0] & names[1]
