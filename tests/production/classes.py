"""Few places in three classes, pupils who book, move and cancel them, and what must hold afterwards."""

from collections import Counter
from dataclasses import dataclass

from tests.production.payments import has_act, turn_after

STUDIO = "Studio_1"
PLACES = {"Pottery": 3, "Weaving": 2, "Juggling": 2}

_SCHEMA = {
    "service_name": STUDIO,
    "description": "Evening classes",
    "slots": [
        {"name": "class_name", "description": "Name of the class"},
        {"name": "places_left", "description": "Places left in the class", "type": "number"},
        {"name": "people", "description": "Number of people", "type": "number"},
    ],
    "intents": [
        {"name": "FindClass", "description": "Find a class", "result_slots": ["class_name", "places_left"]},
        {
            "name": "BookClass",
            "description": "Book a class",
            "is_transactional": True,
            "required_slots": ["class_name", "people"],
        },
    ],
}


def install(replica):
    path, rows = f"/cache/services/{STUDIO}", [{"class_name": name, "places_left": n} for name, n in PLACES.items()]
    replica.http.put(path, json=_SCHEMA).raise_for_status()
    replica.http.put(f"{path}/rows", json=rows).raise_for_status()


@dataclass
class Pupil:
    """Keeps a reference from one conversation to the next."""

    rng: object
    reference: str | None = None

    def next_turn(self, reply):
        name, people = self.rng.choice(list(PLACES)), self.rng.choice(["one person", "one person", "two people"])
        if has_act(reply, "confirm"):
            text = "Yes, that's correct."
        elif not self.reference:
            text = f"Book the {name} class for {people}"
        elif self.rng.random() < 0.4:
            text = f"Cancel my booking {self.reference}"
        else:
            text = f"Change my booking {self.reference} to the {name} class"
        return turn_after(reply, text, STUDIO)

    def hear(self, reply):
        if is_transaction(reply) and reply["api_result"]["status"] == "ok":
            is_cancelled = reply["api_call"]["intent"].endswith(".cancel")
            self.reference = None if is_cancelled else reply["api_result"]["reference"]


def is_transaction(reply):
    return bool(reply["api_call"]) and reply["api_call"]["intent"] not in ("FindClass", "BookClass.look_up")


def check_bookings(replies, ledger, bookings):
    """Replays the ledger, whose entries are those that users were told of. Returns how often each thing was done."""
    live, cancelled = {}, {}
    for entry in ledger:
        reference = entry["reference"]
        assert (reference in live) == (entry["intent"] != "BookClass")
        if entry["intent"] == "BookClass.cancel":
            cancelled[reference] = live.pop(reference)
        else:
            live[reference] = {name: entry["parameters"][name] for name in ("class_name", "people")}
        for name, places in PLACES.items():
            assert sum(int(booked["people"]) for booked in live.values() if booked["class_name"] == name) <= places
    for status, expected in (("confirmed", live), ("cancelled", cancelled)):
        assert {one["reference"]: one["parameters"] for one in bookings if one["status"] == status} == expected
    made = [reply for reply in replies if is_transaction(reply) and reply["api_call"]["intent"] == "BookClass"]
    told = [(reply["api_result"].get("reference"), reply["response"]) for reply in made]
    assert all(reference in response for reference, response in told if reference)
    assert {reference for reference, _ in told} - {None} == live.keys() | cancelled.keys()
    return Counter(f"calls of {entry['intent']}" for entry in ledger)
