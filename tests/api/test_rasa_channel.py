import json
from dataclasses import replace

import pytest

from cache_store.schema import Service
from tests.scripted import scripted_turn
from tests.understanding.stage import BOATS

WEBHOOK = "/webhooks/rest/webhook"


def say(client, sender, message, **extras):
    response = client.post(WEBHOOK, json={"sender": sender, "message": message, **extras})
    assert response.status_code == 200, response.text
    (reply,) = response.json()
    return reply


def earlier_message(reply):
    return json.loads(reply["text"])["before"]


def test_each_sender_has_a_conversation(scripted_client):
    say(scripted_client, "ada", "from ada")
    assert earlier_message(say(scripted_client, 42, "from 42")) is None
    reply = say(scripted_client, "ada", "again")
    assert (reply.keys(), reply["recipient_id"], earlier_message(reply)) == (
        {"recipient_id", "text"},
        "ada",
        "from ada",
    )


def test_a_sender_can_neither_join_a_session_nor_vouch_for_a_slot(open_runtime, serve):
    contexts = []

    def watched(state, message, *parts):
        contexts.append(dict(message.context))
        return scripted_turn(state, message, *parts)

    client = serve(open_runtime(turn_function=watched))
    session_id = client.post("/turn", json={"text": "private"}).json()["session_id"]
    claimed = {"account": "7"}
    reply = say(client, session_id, "hello", session_id=session_id, context=claimed, metadata=claimed)
    assert earlier_message(reply) is None
    assert contexts == [{}, {}]


def test_suggestions_become_buttons_and_a_handoff_is_flagged(open_runtime, serve):
    def suggesting(*parts):
        return replace(scripted_turn(*parts), suggestions=("Yes", "No"), handoff=True)

    reply = say(serve(open_runtime(turn_function=suggesting)), "ada", "hello")
    assert reply["buttons"] == [{"title": "Yes", "payload": "Yes"}, {"title": "No", "payload": "No"}]
    assert reply["custom"] == {"handoff": True}


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"message": "hello"}, "sender"),
        ({"sender": None, "message": "hello"}, "sender"),
        ({"sender": " ", "message": "hello"}, "sender"),
        ({"sender": "ada"}, "message"),
        ({"sender": "ada", "message": " "}, "message"),
        ({"sender": "ada", "message": "x" * 2001}, "message"),
    ],
)
def test_a_bad_message_names_its_field(scripted_client, body, field):
    response = scripted_client.post(WEBHOOK, json=body)
    assert response.status_code == 422
    assert field in response.json()["detail"]


def test_the_api_key_and_the_allowed_origins_apply(open_runtime, serve):
    client = serve(open_runtime(api_key="widget-key", allowed_origins=("https://shop.example",)))

    def post(key, origin):
        headers = {"Authorization": f"Bearer {key}", "Origin": origin}
        return client.post(WEBHOOK, json={"sender": "ada", "message": "hello"}, headers=headers)

    assert post("widget-key", "https://shop.example").headers["access-control-allow-origin"] == "https://shop.example"
    assert post("widget-key", "https://shop.example").status_code == 200
    assert post("wrong", "https://shop.example").status_code == 401
    assert post("widget-key", "https://other.example").status_code == 403


def test_the_stand_in_sender_is_refused(scripted_client):
    response = scripted_client.post(WEBHOOK, json={"sender": "default", "message": "hello"})
    assert (response.status_code, "random id" in response.text) == (422, True)


def test_a_widget_finds_the_health_route(scripted_client):
    assert scripted_client.get("/webhooks/rest/").json() == {"status": "ok"}


def test_payloads_are_commands(runtime, serve):
    runtime.editor.put_service(Service.model_validate(BOATS))
    client, request = serve(runtime), "book the boat Heron on Friday from 2pm to 4pm"
    assert say(client, "ada", "/session_start")["text"].startswith("Hello")
    for opening, answer, made in [
        (request, "/deny", 0),
        (request, "/restart", 0),
        ("hi", "/affirm", 0),
        (request, "/affirm", 1),
    ]:
        say(client, "ada", opening), say(client, "ada", answer)
        assert len(client.get("/transactions").json()["items"]) == made
