"""The shipped models, through HTTP."""

import socket
import threading

import pytest
import uvicorn
from typer.testing import CliRunner

from app.api import create_app
from app.cli import app
from tests.scripted import BIKE_ROWS, BIKES
from tests.servers import wait_until

URL = "/cache/services/Bikes_1"


@pytest.fixture
def talk(client):
    client.put(URL, json=BIKES)
    client.put(f"{URL}/rows", json=BIKE_ROWS)
    session = {"now": "2031-04-28T10:00"}

    def say(text):
        reply = client.post("/turn", json={"text": text, **session}).json()
        session["session_id"] = reply["session_id"]
        return reply

    return say


def test_a_service_that_was_just_added_is_searched_and_booked(client, talk):
    found = talk("Find me a bicycle to rent in Bramford")
    assert found["api_call"] == {"service": "Bikes_1", "intent": "FindBike", "parameters": {"town": "Bramford"}}
    assert "Chain Lane" in found["response"]
    assert talk("Rent a bicycle from Chain Lane on May 2nd")["api_call"] is None
    assert talk("Yes, please")["api_result"]["status"] == "ok"
    [entry] = client.get("/transactions").json()["items"]
    assert entry["parameters"] == {"shop": "Chain Lane", "date": "2031-05-02"}


def test_an_intent_disabled_after_its_read_back_does_not_run(client, talk):
    assert "confirm" in {act["kind"] for act in talk("Rent a bicycle from Chain Lane on May 2nd")["acts"]}
    client.patch(f"{URL}/intents/RentBike", json={"enabled": False})
    assert talk("Yes, please")["api_call"] is None
    assert client.get("/transactions").json()["items"] == []


def test_the_end_of_a_long_message_is_heard(client, talk):
    talk("Rent a bicycle from Chain Lane on May 2nd")
    text = "Yes, that is right. " + "We are very much looking forward to the ride along the river. " * 30
    assert talk(text + "But my sister may be ill, so don't book yet")["api_call"] is None
    assert client.get("/transactions").json()["items"] == []


def test_a_schema_too_large_for_one_pass_still_works(client, talk):
    extras = [{"name": f"extra_{number}", "description": f"Extra option {number}"} for number in range(100)]
    towns = [f"Hamlet {number}" for number in range(498)] + ["Alderwick", "Bramford"]
    (town, *slots), (find, rent) = BIKES["slots"], BIKES["intents"]
    find = find | {"optional_slots": {extra["name"]: "dontcare" for extra in extras}}
    slots = [*extras, *slots, town | {"is_categorical": True, "possible_values": towns}]
    assert client.put(URL, json=BIKES | {"slots": slots, "intents": [find, rent]}).status_code == 200
    assert talk("Find me a bicycle to rent in Bramford")["state"]["slots"]["town"] == "Bramford"


def test_a_pattern_that_backtracks_without_end_does_not_hang_a_turn(client, talk):
    client.put(f"{URL}/slots/town", json=BIKES["slots"][0] | {"pattern": "(?i)(a|aa)+b"})
    assert talk(f"Find me a bicycle to rent in {'A' * 70}")["api_call"] is None


def test_chat_holds_a_conversation_and_outlasts_a_refused_line(runtime, talk):
    server = uvicorn.Server(uvicorn.Config(create_app(runtime), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_until(lambda: server.started)
            typed = f"{'x' * 2001}\n\nFind me a bicycle to rent in Bramford\n"
            result = CliRunner().invoke(app, ["chat", "--url", url], input=typed)
        finally:
            server.should_exit = True
            thread.join()
    assert (result.exit_code, "2000 characters" in result.stderr, "Chain Lane" in result.stdout) == (0, True, True)
    assert "is `slotwise serve` running?" in CliRunner().invoke(app, ["chat", "--url", url]).stderr
