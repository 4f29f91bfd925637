"""A small data set of invented services, in SGD's layout."""

import json


def slot(name, *values):
    return {"name": name, "description": name, "is_categorical": bool(values), "possible_values": values}


def intent(name, required, optional, results, is_transactional=False):
    return {
        "name": name,
        "description": name,
        "is_transactional": is_transactional,
        "required_slots": required,
        "optional_slots": optional,
        "result_slots": results,
    }


FERRIES = {
    "service_name": "Ferries_1",
    "description": "Ferry crossings",
    "slots": [*map(slot, ["port", "day", "boat", "berth"]), slot("seats", "1", "2"), slot("decks", "1", "2")],
    "intents": [
        intent("FindFerry", ["port"], {"day": "2019-03-01", "seats": "dontcare", "decks": "dontcare"},
               ["port", "day", "boat", "seats", "decks"]),
        intent("ListBoats", ["port"], {}, ["port", "boat"]),
        intent("BookFerry", ["boat", "seats"], {}, ["boat", "seats", "berth"], is_transactional=True),
    ],
}  # fmt: skip
TIDES = {
    "service_name": "Tides_1",
    "description": "Tide tables",
    "slots": [slot("port"), slot("time"), slot("height")],
    "intents": [intent("GetTide", ["port", "time"], {}, ["port", "time", "height"])],
}
PUFFIN = {"port": "Oban", "day": "2019-03-03", "boat": "Puffin", "decks": "2"}
SKUA = {"port": "Oban", "day": "2019-03-01", "boat": "Skua", "decks": "1"}


def dialogue(service, method, parameters, *results):
    frame = {
        "service": service,
        "service_call": {"method": method, "parameters": parameters},
        "service_results": results,
    }
    turns = [{"speaker": "USER", "frames": [{"service": service}]}, {"speaker": "SYSTEM", "frames": [frame]}]
    return {"dialogue_id": "1_00000", "services": [service], "turns": turns}


def write_sample(root):
    splits = {
        "train": ([FERRIES], [dialogue("Ferries_1", "FindFerry", {"port": "Oban"}, PUFFIN)]),
        "dev": ([FERRIES, TIDES], [dialogue("Ferries_1", "FindFerry", {"port": "Oban"}, SKUA, PUFFIN)]),
    }
    for split, (schemas, dialogues) in splits.items():
        (root / split).mkdir(parents=True)
        (root / split / "schema.json").write_text(json.dumps(schemas))
        (root / split / "dialogues_001.json").write_text(json.dumps(dialogues))
    return root
