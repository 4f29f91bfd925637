import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.conftest import CONTEXT_KEY
from tests.scripted import BIKE_ROWS, BIKES, RENT, call, scripted_turn
from tests.servers import wait_until


@pytest.fixture
def api(open_runtime, stores, serve):
    client = serve(open_runtime(**stores))
    assert client.put("/cache/services/Bikes_1", json=BIKES).status_code == 201
    assert client.put("/cache/services/Bikes_1/rows", json=BIKE_ROWS).status_code == 200
    return client


def say(client, text, **fields):
    return client.post("/turn", json={"text": text, **fields})


def test_a_turn_returns_the_call_and_its_rows(api):
    response = say(api, call("FindBike", town="Bramford"), now="2027-03-10T19:30:00-08:00")
    reply = response.json()
    assert reply["api_call"] == {"service": "Bikes_1", "intent": "FindBike", "parameters": {"town": "Bramford"}}
    assert reply["api_result"] == {
        "status": "ok",
        "total": 1,
        "rows": [{"shop": "Chain Lane", "town": "Bramford", "kind": "road", "price": "120"}],
    }
    assert (reply["turn"], reply["cache_version"], reply["handoff"]) == (1, 2, False)
    assert json.loads(reply["response"])["now"] == "2027-03-10T19:30:00"
    stages = [part.partition(";")[0] for part in response.headers["server-timing"].split(", ")]
    assert stages == ["queue", "script", "load", "store", "total"]


def test_a_repeated_turn_id_gets_the_same_bytes_and_runs_nothing(api):
    session_id = say(api, "hello").json()["session_id"]
    first = say(api, RENT, session_id=session_id, turn_id="a")
    say(api, "more", session_id=session_id)
    assert say(api, RENT, session_id=session_id, turn_id="a").content == first.content
    assert say(api, "other text", session_id=session_id, turn_id="a").status_code == 409
    [entry] = api.get("/transactions", params={"service": "Bikes_1"}).json()["items"]
    assert (entry["intent"], entry["status"], entry["turn"]) == ("RentBike", "ok", 2)
    assert entry["parameters"] == {"shop": "Freewheel", "date": "2031-05-02"}
    assert api.get("/transactions", params={"service": "Other"}).json() == {"items": [], "next": None}


def test_a_transcript_is_paged_and_can_be_erased(api):
    texts = ["an emoji 🚲", "two", RENT]
    session_id = None
    for text in texts:
        session_id = say(api, text, session_id=session_id).json()["session_id"]
    first = api.get(f"/sessions/{session_id}", params={"limit": 2}).json()
    rest = api.get(f"/sessions/{session_id}", params={"cursor": first["next"]}).json()
    assert [turn["text"] for turn in first["items"] + rest["items"]] == texts
    assert first["items"][1]["spans"] == [{"slot": "town", "start": 0, "end": 1, "value": "t"}]
    assert (rest["next"], first["turns"], first["state"]["intent"]) == (None, 3, "RentBike")

    assert api.delete(f"/sessions/{session_id}").status_code == 204
    assert api.get(f"/sessions/{session_id}").status_code == 404
    assert say(api, "yes", session_id=session_id).status_code == 404
    assert len(api.get("/transactions").json()["items"]) == 1


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        ({}, 422, "text"),
        ({"text": " \n"}, 422, "text: must not be blank"),
        ({"text": "x" * 2001}, 422, "2000"),
        ({"text": 5}, 422, "text"),
        ({"text": "hi", "now": "soon"}, 422, "now"),
        ({"text": "hi", "now": 1800000000}, 422, "now"),
        ({"text": "hi", "now": "9999-12-31T23:00"}, 422, "now"),
        ({"text": "hi", "services": ["Nope"]}, 422, "Nope"),
        ({"text": "hi", "sesion_id": "x"}, 422, "sesion_id"),
        ({"text": "hi", "turn_id": "\0"}, 422, "turn_id"),
        ({"text": "hi", "session_id": "made-up"}, 404, "session_id"),
        ({"text": "x" * 300_000}, 413, "limit"),
        (b'{"text": "\\ud800"}', 422, "JSON"),
        (b'{"text": ', 422, "JSON"),
        (b"[" * 5000, 422, "recursion"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_turn_is_refused_by_name(scripted_client, body, status, named):
    content = body if isinstance(body, bytes) else json.dumps(body)
    response = scripted_client.post("/turn", content=content, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert named in response.json()["detail"]


def test_a_body_of_undeclared_length_is_limited_too(scripted_client):
    chunks = (b" " * 100_000 for _ in range(4))
    assert (
        scripted_client.post("/turn", content=chunks, headers={"Content-Type": "application/json"}).status_code == 413
    )


def test_a_form_post_is_told_to_send_json(scripted_client):
    assert scripted_client.post("/turn", data={"text": "hi"}).status_code == 415


def test_context_needs_its_own_key_and_is_fixed(scripted_client):
    def vouch(key, **fields):
        return scripted_client.post("/turn", json={"text": "hi", **fields}, headers={"X-Context-Key": key})

    assert say(scripted_client, "hi", context={"account": "1"}).status_code == 403
    assert vouch("wrong", context={"account": "1"}).status_code == 403
    session_id = vouch(CONTEXT_KEY, context={"account": "1"}).json()["session_id"]
    assert say(scripted_client, "hi", session_id=session_id).json()["state"]["slots"] == {"account": "1"}
    assert vouch(CONTEXT_KEY, session_id=session_id, context={"account": "1"}).status_code == 200
    assert vouch(CONTEXT_KEY, session_id=session_id, context={"account": "2"}).status_code == 409


def test_context_is_refused_by_a_server_with_no_context_key(open_runtime, serve):
    client = serve(open_runtime(context_key=None))
    assert (
        client.post("/turn", json={"text": "hi", "context": {"a": "1"}}, headers={"X-Context-Key": ""}).status_code
        == 403
    )


def test_a_full_queue_refuses_at_once_and_then_recovers(open_runtime, serve):
    release, entered = threading.Event(), []

    def slow_turn(*arguments):
        entered.append(True)
        release.wait(30)
        return scripted_turn(*arguments)

    client = serve(open_runtime(max_queue=2, turn_function=slow_turn))
    with ThreadPoolExecutor() as pool:
        running = [pool.submit(say, client, "hi") for _ in range(2)]
        wait_until(lambda: len(entered) == 2)
        refused = say(client, "hi")
        release.set()
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
    assert [turn.result().status_code for turn in running] + [say(client, "hi").status_code] == [200] * 3
