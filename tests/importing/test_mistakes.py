import pytest

from app.importing.schema_file import read_services
from cache_store.errors import InvalidError

TOWN, FIND = {"name": "town"}, {"name": "FindBike"}
MISTAKES = [
    ("slots", TOWN | {"questoin": "Where?"}, "slot 'town': questoin is not a known field; did you mean question?"),
    ("slots", TOWN | {"possible_values": "a, b"}, "slot 'town': possible_values must be a list, such as [first"),
    ("slots", TOWN | {"type": "place"}, "slot 'town': type must be one of 'date', 'time'"),
    ("slots", TOWN | {"pattern": "("}, "slot 'town': pattern: not a regular expression"),
    ("slots", {"label": "town"}, "slot number 1: name is missing; add it"),
    ("slots", "town", "slot number 1: must be a mapping"),
    ("intents", FIND | {"optional_slots": ["town"]}, "intent 'FindBike': optional_slots must be a mapping"),
    ("intents", FIND | {"backend": {"kind": "rest"}}, "intent 'FindBike': backend has an unknown kind; use one of"),
    ("intents", FIND | {"backend": {"kind": "http"}}, "intent 'FindBike': backend.url is missing; add it"),
]


@pytest.mark.parametrize(("part", "entry", "words"), MISTAKES)
def test_a_file_with_a_mistake_is_told_where_and_what_to_do(part, entry, words):
    with pytest.raises(InvalidError) as refused:
        read_services({"service_name": "Bikes", part: [entry]}, "bikes.yaml")
    assert words in str(refused.value)


def test_the_api_says_the_same_and_keeps_the_path_for_programs(scripted_client):
    for part, entry, words in MISTAKES:
        service = {"service_name": "Bikes", part: [entry]}
        [cause] = scripted_client.put("/cache/services/Bikes", json=service).json()["errors"]
        assert (words in cause["cause"], cause["field"].startswith(f"{part}.0")) == (True, True)
        imported = scripted_client.post("/cache/import", json=[service]).json()["detail"]
        assert words.replace(": ", " of service 'Bikes': ", 1) in imported
    _, slot, words = MISTAKES[0]
    assert scripted_client.put("/cache/services/Bikes/slots/town", json=slot).json()["detail"] == words
