"""Tagged values as a basket's items, and windows as one reading. No network runs."""

import random

import numpy as np
import pytest

from cache_store.schema import Service, SlotType
from models.tracker.baskets import items
from models.tracker.flags import Step
from models.tracker.splitting import merge
from models.tracker.tagging import Tagged
from models.types import Reading, Source, TrackerInput, Update, UserAct

TYPES = {"kite": SlotType.TEXT, "count": SlotType.NUMBER, "colour": SlotType.TEXT, "note": SlotType.PROSE}
ORDER = {"name": "Order", "required_slots": list(TYPES), "item_slots": ["kite", "count", "colour"]}
KITES = Service.model_validate({"service_name": "Kites", "slots": [{"name": n} for n in TYPES], "intents": [ORDER]})
SLOT_OF = {"delta": "kite", "box": "kite", "red": "colour", "blue": "colour"}


def basket(text):
    """Each word is a value, and one with a slash takes the step after it. Other words have a tilde."""
    values, at = [], 0
    for token in text.split():
        word, _, step = token.partition("/")
        if not word.startswith("~"):
            update = Update(SLOT_OF.get(word, "count"), Source.SPAN, word, (at, at + len(token)))
            values.append(Tagged(update, np.eye(len(Step), dtype=np.float32)[Step[step.upper() or "SAME"]]))
        at += len(token) + 1
    made = {}
    for update in items(TrackerInput(KITES, TYPES, text), KITES.intents[0], values):
        made.setdefault(update.item, {})[update.slot] = update.value
    return [" ".join(item[slot] for slot in ("count", "colour", "kite") if slot in item) for item in made.values()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("two/new red delta ~and ~a blue/new ~one", ["two red delta", "blue delta"]),
        ("three/new delta one/part ~of ~them red", ["2 delta", "1 red delta"]),
        ("4/new box one/part red ~the ~rest blue/part", ["1 red box", "3 blue box"]),
        ("two/new box one/new red one/new blue", ["1 red box", "1 blue box"]),
        ("one/new red box ~and one/part blue", ["one red box", "one blue box"]),
        ("delta/new ~and box/new ~both red/every", ["red delta", "red box"]),
        ("delta/new ~and box/new ~make ~the delta/earlier blue", ["blue delta", "box"]),
        ("two/new ~things delta/new ~and box/new", ["delta", "box"]),
        ("red/new ~ripstop box/new", ["red box"]),
        ("box/new red ~and ~the ~other blue/part", ["red box", "blue box"]),
        ("red/new", ["red"]),
    ],
)
def test_each_item_holds_all_that_was_said_of_it(text, expected):
    assert basket(text) == expected


def test_parts_never_change_how_many_there_are():
    rng = random.Random(0)
    for _ in range(200):
        total = rng.randint(2, 30)
        first = rng.randint(1, total - 1)
        rest = rng.choice(["", "~and blue/part", f"~and {rng.randint(1, total - first)}/part blue"])
        made = basket(f"{total}/new box {first}/part red {rest}")
        assert sum(int(item.split()[0]) for item in made) == total


def test_items_and_prose_add_up_over_windows():
    turn = TrackerInput(KITES, TYPES, "box, it tore. delta, and frayed")

    def window(kite, note, start):
        updates = [Update("kite", Source.SPAN, kite, (0, len(kite)), item=0)]
        updates.append(Update("note", Source.SPAN, note, (start, start + len(note))))
        return Reading("Kites", 1.0, 1.0, {"Order": 1.0}, dict.fromkeys(UserAct, 0.0), tuple(updates))

    updates = merge(turn, [(0, window("box", "it tore", 5)), (14, window("delta", "and frayed", 7))]).updates
    assert [(u.value, u.item) for u in updates] == [("box", 0), ("delta", 1), ("it tore. delta, and frayed", None)]
    assert all(turn.text[slice(*update.span)] == update.value for update in updates)
