import pytest

from cache_store import edits
from cache_store.schema import Service
from tests.scripted import BIKE_ROWS, BIKES, WordEmbedder

HELP = {
    "service_name": "Help",
    "answers": [
        {"question": "Do you lend helmets?", "answer": "A helmet comes with each bicycle."},
        {"question": "Is there a deposit / bond?", "answer": "We hold 50.", "examples": ["must I leave money"]},
    ],
}
ANSWERS = "/cache/services/Help/answers"


def answer(runtime, text, services=None):
    snapshot = runtime.catalog.current()
    verdict = snapshot.answers(snapshot.query(text), services)
    return verdict.sure and verdict.sure.answer


def jobs(runtime, text, services=None, top_n=2):
    snapshot = runtime.catalog.current()
    return snapshot.jobs(snapshot.query(text), services, top_n)


def add_shop(runtime, name, rows, schema=BIKES):
    runtime.editor.put_service(Service(**schema | {"service_name": name}))
    runtime.editor.replace_rows(name, rows)


def test_each_edit_of_an_answer_holds_on_the_next_search(scripted_runtime, scripted_client):
    runtime, client, bond = scripted_runtime, scripted_client, {"question": "is there a deposit / bond"}
    assert client.put("/cache/services/Help", json=HELP).json()["live_answers"] == 2
    assert answer(runtime, "must I leave money") == "We hold 50."
    assert answer(runtime, "must I leave money", ["Other"]) is None
    shown = client.get("/cache/search", params={"q": "must I leave money"}).json()
    assert (shown["jobs"], shown["answers"]["sure"]["answer"]) == ([], "We hold 50.")
    client.patch(ANSWERS, params=bond, json={"enabled": False})
    assert answer(runtime, "must I leave money") is None
    client.put(ANSWERS, params=bond, json={"question": "Must I leave money?", "answer": "No."})
    client.put(ANSWERS, json={"question": "do you lend helmets", "answer": "Not any more."})
    assert [answer(runtime, text) for text in ("must I leave money", "Do you lend helmets?")] == [
        "No.",
        "Not any more.",
    ]
    assert client.delete(ANSWERS, params=bond).status_code == 404
    assert client.delete(ANSWERS, params={"question": "Must I leave money?"}).json()["live_answers"] == 1
    assert answer(runtime, "must I leave money") is None


def test_rewording_cannot_overwrite_another_answer(scripted_client):
    scripted_client.put("/cache/services/Help", json=HELP)
    reworded = {"question": "Do you lend helmets?", "answer": "We hold 50."}
    refused = scripted_client.put(ANSWERS, params={"question": "Is there a deposit / bond?"}, json=reworded)
    assert (refused.status_code, "more than once" in refused.text) == (422, True)


def test_an_edit_embeds_only_what_is_new_and_a_query_is_embedded_once(open_runtime):
    embedder = WordEmbedder()
    runtime = open_runtime(retriever=embedder)
    runtime.editor.put_service(Service(**BIKES, answers=HELP["answers"]))
    embedder.embedded.clear()
    rent = Service(**BIKES).intent["RentBike"].model_copy(update={"examples": ("grab two wheels",)})
    runtime.editor.edit("Bikes_1", lambda old: edits.put_intent(old, rent))
    snapshot = runtime.catalog.current()
    query = snapshot.query("can I grab two wheels")
    assert snapshot.jobs(query, None, 2).best[0].intent == "RentBike"
    assert snapshot.answers(query).sure is None
    assert embedder.embedded == ["grab two wheels", "can I grab two wheels"]


def test_a_name_reaches_the_only_service_that_holds_it(scripted_runtime):
    for number in range(30):
        add_shop(scripted_runtime, f"Shop{number}", [*BIKE_ROWS, {"shop": f"The Tin Pedal {number}", "town": "Us"}])
    found = jobs(scripted_runtime, "rent us one from tin pedal 23 in Alderwick", top_n=1)
    assert [(name.service, name.text, name.slots, name.holders) for name in found.names] == [
        ("Shop23", "tin pedal 23", {"shop"}, 1)
    ]
    assert {job.intent for job in found.best if job.service == "Shop23"} == {"FindBike", "RentBike"}
    assert [name.text for name in jobs(scripted_runtime, "us at Freewheel, tin pedal 23", ["Shop4"]).names] == [
        "freewheel"
    ]
    scripted_runtime.editor.edit("Shop23", lambda old: edits.switch_service(old, False))
    assert jobs(scripted_runtime, "tin pedal 23").names == ()


@pytest.mark.parametrize("trusted", [True, False])
def test_names_in_personal_rows_are_no_evidence(scripted_runtime, trusted):
    schema = BIKES | {"slots": [*BIKES["slots"], {"name": "member", "trusted": trusted}]}
    add_shop(scripted_runtime, "Shop", [row | {"member": "m1"} for row in BIKE_ROWS], schema)
    assert bool(jobs(scripted_runtime, "Chain Lane, please").names) is not trusted


def test_listed_values_are_evidence_where_they_are_written_as_names(scripted_runtime):
    kind = {"name": "kind", "is_categorical": True, "possible_values": ["road", "Brompton", "long john"]}
    slots = [kind | {"synonyms": {"road": ["racer", "drop bar"]}} if s["name"] == "kind" else s for s in BIKES["slots"]]
    scripted_runtime.editor.put_service(Service(**BIKES | {"slots": slots}))
    found = jobs(scripted_runtime, "a brompton, a long john, a drop bar or a racer for the road")
    assert [name.text for name in found.names] == ["brompton", "long john", "drop bar"]


def test_a_name_made_of_the_words_of_asking_is_no_evidence(scripted_runtime):
    add_shop(scripted_runtime, "Shop", [*BIKE_ROWS, {"shop": "I Want It", "town": "Us"}])
    assert jobs(scripted_runtime, "I Want It by noon").names == ()
