"""A small service, and a data set in SGD's layout made from it."""

import json

import pytest

from app.language.values import LiveService
from cache_store.schema import Service

LAUNDRY = {
    "service_name": "Laundry",
    "description": "Washing, collected from your door",
    "slots": [
        {"name": "laundrette", "description": "Name of the laundrette"},
        {"name": "town", "description": "Town to search in"},
        {"name": "pickup_date", "description": "Day the washing is collected", "type": "date"},
        {"name": "return_date", "description": "Day the washing comes back", "type": "date"},
        {"name": "time", "description": "Time of collection", "type": "time"},
        {"name": "n_bags", "description": "How many bags", "type": "number", "minimum": 1, "maximum": 9},
        {"name": "wash", "is_categorical": True, "possible_values": ["Cold", "Warm", "Delicate"]},
        {
            "name": "ironing",
            "description": "Whether ironing is included",
            "is_categorical": True,
            "possible_values": ["True", "False"],
        },
        {"name": "price", "description": "Price of one load", "type": "amount"},
        {"name": "turnaround", "description": "Turnaround in hours", "type": "number"},
        {"name": "note", "description": "Note for the driver"},
    ],
    "intents": [
        {
            "name": "FindLaundrette",
            "description": "Find laundrettes in a given town",
            "required_slots": ["town"],
            "result_slots": ["laundrette", "town", "price", "turnaround", "ironing"],
        },
        {
            "name": "BookPickup",
            "description": "Books a laundry pickup for the user.",
            "is_transactional": True,
            "required_slots": ["laundrette", "pickup_date", "return_date", "time", "n_bags", "wash"],
            "optional_slots": {"ironing": "False", "note": "dontcare"},
        },
        {"name": "CancelBooking", "description": "Cancel a booking", "is_transactional": True},
    ],
}


@pytest.fixture(scope="session")
def laundry():
    return LiveService.build(Service.model_validate(LAUNDRY))


def action(act, slot="", *values):
    return {"act": act, "slot": slot, "values": list(values), "canonical_values": list(values)}


def dialogue(number, service):
    def user(text, *actions):
        state = {"active_intent": "FindLaundrette", "requested_slots": [], "slot_values": {}}
        frame = {"service": service, "actions": list(actions), "slots": [], "state": state}
        return {"speaker": "USER", "utterance": text, "frames": [frame]}

    def system(text, *actions, **more):
        frame = {"service": service, "actions": list(actions), "slots": [], **more}
        return {"speaker": "SYSTEM", "utterance": text, "frames": [frame]}

    turns = [
        user("I need my shirts washed", action("INFORM_INTENT", "intent", "FindLaundrette")),
        system("Which town?" if number else "Which town is the restaurant in?", action("REQUEST", "town")),
        user("Ely", action("INFORM", "town", "Ely")),
        system(
            "Okay. How about Suds in Ely?",
            action("OFFER", "laundrette", "Suds"),
            action("OFFER", "town", "Ely"),
            service_call={"method": "FindLaundrette", "parameters": {"town": "Ely"}},
            service_results=[{"laundrette": "Suds", "town": "Ely"}],
        ),
    ]
    return {"dialogue_id": str(number), "services": [service], "turns": turns}


@pytest.fixture(scope="session")
def tiny_sgd(tmp_path_factory):
    """A data set in SGD's layout, whose dev service is not in train."""
    root = tmp_path_factory.mktemp("data") / "sgd"
    for split, name in (("train", "Laundry_1"), ("dev", "Laundry_2")):
        schema = json.dumps([LAUNDRY | {"service_name": name}])
        files = {
            root / split / "schema.json": schema,
            root / split / "dialogues_001.json": json.dumps([dialogue(number, name) for number in range(6)]),
        }
        for variant in range(1, 6):
            files[root / f"sgd_x/data/v{variant}" / split / "schema.json"] = schema.replace('"town"', '"home_town"')
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
    return root
