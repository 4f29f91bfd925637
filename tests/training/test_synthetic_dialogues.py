from itertools import islice
from random import Random

import pytest

from app.language.values import LiveService
from models.types import Source
from training.synthetic import dialogues
from training.synthetic.service import build_schema
from training.synthetic.specs import load_phrases, load_services
from training.tracker.passes import prepare
from training.tracker.rivals import Rivals
from training.tracker.targets import collate


@pytest.fixture(scope="module")
def generate():
    specs, phrases = load_services("train"), load_phrases("train")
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


def test_development_services_and_phrases_are_kept_apart():
    names = [{spec.name for spec in load_services(split)} for split in ("train", "dev")]
    assert len(names[0]) >= 240
    assert names[1]
    assert not names[0] & names[1]
