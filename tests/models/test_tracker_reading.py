"""The shipped tracker, on schemas and wording that it has not seen."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from safetensors.numpy import save_file

from app.language.values import LiveService
from cache_store.schema import Service
from models.batching import Batcher
from models.files import ModelError
from models.tracker.tracker import Tracker
from models.types import Source, UserAct
from models.weights import FORMAT_VERSION
from training.memory import Memory, tracker_input

SLOTS = [
    {"name": "locker_code", "description": "Code printed on the locker"},
    {"name": "date", "description": "Day on which the rental ends"},
]


def lockers(extra_slots=()):
    intent = {
        "name": "ExtendLocker",
        "description": "Keep a locker for longer",
        "is_transactional": True,
        "required_slots": ["locker_code", "date"],
        "optional_slots": {slot["name"]: "dontcare" for slot in extra_slots},
    }
    schema = {"service_name": "Lockers", "slots": [*SLOTS, *extra_slots], "intents": [intent]}
    return LiveService.build(Service.model_validate(schema))


def values(tracker, live, text):
    (reading,) = tracker.track([tracker_input(Memory(), live, text, lambda _: None)])
    assert all(text[slice(*update.span)] == update.value for update in reading.updates if update.source == Source.SPAN)
    return {update.slot: update.value for update in reading.updates}


@pytest.fixture(scope="module")
def tracker(engine):
    return engine.tracker


def test_a_code_is_taken_whole(tracker):
    found = values(tracker, lockers(), "can i keep locker LK-90215 until June 3")
    assert found == {"locker_code": "LK-90215", "date": "June 3"}


def test_the_end_of_a_long_message_is_read(tracker):
    ramble = "It has been a long week and my cousin is staying over, so the flat is full of boxes. " * 18
    found = values(tracker, lockers(), ramble + "Please extend locker LK-90215 until June 3.")
    assert (found["locker_code"], found["date"]) == ("LK-90215", "June 3")


def test_a_hundred_slots_and_five_hundred_values(tracker):
    bays = [f"Bay {number}" for number in range(499)] + ["Harbourside"]
    extra = [{"name": f"survey_answer_{number}", "type": "email"} for number in range(97)]
    extra.append({"name": "site", "description": "Site of the locker", "is_categorical": True, "possible_values": bays})
    found = values(tracker, lockers(extra), "extend locker LK-90215 at the Harbourside site until June 3")
    assert found == {"locker_code": "LK-90215", "date": "June 3", "site": "Harbourside"}


def test_the_quantised_and_batched_paths_agree_with_torch(tracker):
    exact = Tracker.load("cpu", exact=True)
    batched = Tracker(exact._words, exact._runner, token_budget=4096)
    texts = ["extend LK-1 to Friday", "I'd like to hang on to my locker, number LK-4471, until the 9th of May please"]
    turns = [tracker_input(Memory(), lockers(), text, lambda _: None) for text in texts]
    results = [[{u.slot: u.value for u in r.updates} for r in one.track(turns)] for one in (exact, batched, tracker)]
    assert results[0] == results[1] == results[2]
    assert results[0][0] == {"locker_code": "LK-1", "date": "Friday"}


def stall():
    slots = [
        {"name": "plant", "is_categorical": True, "possible_values": ["Fern", "Snake Plant", "Spider Plant"]},
        {"name": "pot", "description": "Kind of pot", "is_categorical": True, "possible_values": ["Clay", "Glazed"]},
        {"name": "count", "description": "How many", "type": "number"},
    ]
    names = [slot["name"] for slot in slots]
    order = {"name": "OrderPlants", "is_transactional": True, "required_slots": names, "item_slots": names}
    search = {"name": "FindPlants", "optional_slots": dict.fromkeys(names[:2], "dontcare"), "result_slots": names[:2]}
    return LiveService.build(
        Service.model_validate({"service_name": "Stall", "slots": slots, "intents": [order, search]})
    )


def read(tracker, live, job, text):
    return tracker.track([tracker_input(Memory(), live, text, lambda _: None, job)])[0]


def test_items_keep_their_own_options(tracker):
    text = "I'd like three ferns, one of them in a glazed pot, and a snake plant in clay"
    updates = read(tracker, stall(), "OrderPlants", text).updates
    made = [{u.value for u in updates if u.item == item} for item in range(updates[-1].item + 1)]
    assert made == [{"2", "Fern"}, {"1", "Fern", "Glazed"}, {"Snake Plant", "Clay"}]


def test_alternatives_and_an_unwanted_value(tracker):
    text = "show me a fern or a spider plant, anything but glazed"
    updates = read(tracker, stall(), "FindPlants", text).updates
    found = {(u.value, text[slice(*u.span)], u.excluded) for u in updates}
    assert found == {("Fern", "fern", False), ("Spider Plant", "spider plant", False), ("Glazed", "glazed", True)}


def test_a_name_is_read_from_a_message_that_asks_for_nothing(tracker):
    slot = {"name": "renter", "description": "Name of the customer"}
    reading = read(tracker, lockers([slot]), "ExtendLocker", "Hello, I'm Ottilie. My brother Ravi sent me")
    assert [(update.slot, update.value) for update in reading.updates] == [("renter", "Ottilie")]
    assert not reading.has(UserAct.INFORM_INTENT)


def test_weights_of_the_older_network_are_refused(tmp_path):
    path = tmp_path / "old.safetensors"
    save_file({"flag_vectors:new": np.zeros(1)}, path, {"format_version": FORMAT_VERSION, "base_model": "any"})
    with pytest.raises(ModelError, match=r"older network.*slotwise-train tracker"):
        Tracker.load("cpu", path)


def test_work_that_arrives_meanwhile_leaves_together_within_the_budget():
    batches, is_busy, may_finish = [], threading.Event(), threading.Event()

    def run(items):
        batches.append(list(items))
        is_busy.set()
        may_finish.wait()
        return [item * 10 for item in items]

    batcher = Batcher(run, tokens=lambda item: item, token_budget=9)
    with ThreadPoolExecutor(2) as pool:
        lone = pool.submit(batcher, [5])
        is_busy.wait()
        several = pool.submit(batcher, [1, 2, 3, 4, 20])
        may_finish.set()
        assert (lone.result(), several.result()) == ([50], [10, 20, 30, 40, 200])
    assert batches == [[5], [1, 2, 3], [4], [20]]


def test_a_failed_batch_reaches_its_caller():
    with pytest.raises(ZeroDivisionError):
        Batcher(lambda items: [1 / item for item in items], tokens=lambda _: 1, token_budget=4)([1, 0])
