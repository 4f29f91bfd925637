"""A model-written dialogue in SGD's format."""

from cache_store.schema import Service
from tests.scripted import BIKES

SERVICE = Service.model_validate(BIKES)
SPOKE = {"shop": "Spoke & Bell", "town": "Alderwick", "kind": "road", "price": "14"}
FREEWHEEL = {"shop": "Freewheel", "town": "Alderwick", "kind": "cargo", "price": "9"}
RENTAL = {"shop": "Freewheel", "date": "2019-03-02"}


def act(name, slot="", said=None, canonical=None):
    values = [said] if said else []
    return {"act": name, "slot": slot, "values": values, "canonical_values": [canonical] if canonical else values}


def turn(speaker, text, actions, **more):
    said = [(a["slot"], v) for a in actions for v in a["values"] if a["slot"] != "kind" and v in text]
    spans = [{"slot": slot, "start": text.index(v), "exclusive_end": text.index(v) + len(v)} for slot, v in said]
    frame = {"service": "Bikes_1", "actions": list(actions), "slots": spans, **more}
    return {"speaker": speaker, "utterance": text, "frames": [frame]}


def user(text, intent, *actions, requested=(), **slots):
    values = {slot: [value] for slot, value in slots.items()}
    return turn(
        "USER",
        text,
        actions,
        state={"active_intent": intent, "requested_slots": list(requested), "slot_values": values},
    )


def system(text, *actions, call=None, results=()):
    made = (
        {"service_call": {"method": call[0], "parameters": call[1]}, "service_results": list(results)} if call else {}
    )
    return turn("SYSTEM", text, actions, **made)


DIALOGUE = {
    "dialogue_id": "bikes",
    "services": ["Bikes_1"],
    "turns": [
        user("Find me a bicycle to rent", "FindBike", act("INFORM_INTENT", "intent", "FindBike")),
        system("In which town?", act("REQUEST", "town")),
        user("In Alderwick, please", "FindBike", act("INFORM", "town", "Alderwick"), town="Alderwick"),
        system(
            "Try Spoke & Bell.",
            act("OFFER", "shop", "Spoke & Bell"),
            call=("FindBike", {"town": "Alderwick"}),
            results=[SPOKE, FREEWHEEL],
        ),
        user("Any other?", "FindBike", act("REQUEST_ALTS"), town="Alderwick"),
        system("There is Freewheel.", act("OFFER", "shop", "Freewheel")),
        user(
            "Rent one there for tomorrow",
            "RentBike",
            act("INFORM_INTENT", "intent", "RentBike"),
            act("INFORM", "date", "tomorrow", "2019-03-02"),
            town="Alderwick",
            shop="Freewheel",
            date="tomorrow",
        ),
        system(
            "Freewheel, tomorrow?",
            act("CONFIRM", "shop", "Freewheel"),
            act("CONFIRM", "date", "tomorrow", "2019-03-02"),
        ),
        user("Yes", "RentBike", act("AFFIRM"), town="Alderwick", shop="Freewheel", date="tomorrow"),
        system("Done.", act("NOTIFY_SUCCESS"), call=("RentBike", RENTAL), results=[RENTAL]),
    ],
}
