import json

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import event, text

from cache_store.schema import Service
from tests.acting import acting_turn, converse
from tests.scripted import BIKE_ROWS, BIKES, RENT, call

FIND = call("FindBike", town="Alderwick")
ENDINGS = [
    (["hello", RENT, "another one", "bye"], "completed"),
    (["blah", FIND, "bye"], "answered"),
    ([FIND, "now book one"], "unfinished"),
    (["bye"], "unfinished"),
    ([FIND, "is it raining?"], "missed"),
    ([call("FindBike", colour="red")], "failed"),
    ([RENT, "get me a person", FIND], "handed_off"),
]


@pytest.fixture
def runtime(open_runtime, stores):
    runtime = open_runtime(turn_function=acting_turn, **stores)
    runtime.editor.put_service(Service.model_validate(BIKES))
    runtime.editor.replace_rows("Bikes_1", BIKE_ROWS)
    return runtime


def listed(client, path="/sessions", **query):
    reply = client.get(path, params=query)
    assert reply.status_code == 200, reply.text
    return reply.json()["items"]


def test_conversations_are_listed_filtered_and_counted(runtime, client):
    ids = [converse(runtime, *texts) for texts, _ in ENDINGS]
    sessions = listed(client)[::-1]
    assert [(it["session_id"], it["outcome"]) for it in sessions] == [
        (key, outcome) for key, (_, outcome) in zip(ids, ENDINGS, strict=True)
    ]
    assert (sessions[0]["opening"], sessions[0]["turns"], sessions[0]["services"]) == ("hello", 4, ["Bikes_1"])

    def found(**query):
        return [ids.index(it["session_id"]) for it in listed(client, **query)]

    assert found(outcome="unfinished") == [3, 2]
    assert found(service="Bikes_1", outcome="completed") == [6, 0]
    assert found(cursor=client.get("/sessions?limit=5").json()["next"]) == [1, 0]
    assert found(since="2000-01-01", until="2999-01-01T00:00+02:00") == [6, 5, 4, 3, 2, 1, 0]
    assert found(since="2999-01-01") == found(until="2000-01-01") == found(service="Boats") == []
    assert client.get("/sessions?outcome=happy").status_code == 422

    whole, bikes = listed(client, "/rates")
    assert (whole["conversations"], whole["completion_rate"], whole["handoff_rate"]) == (7, 2 / 7, 1 / 7)
    assert (whole["service"], bikes["service"], bikes["conversations"]) == (None, "Bikes_1", 6)
    for path in ("/sessions", "/rates", "/misses"):
        assert client.get(path, headers={"Authorization": "Bearer guess"}).status_code == 401


def test_misses_are_grouped_taught_dismissed_and_erased(runtime, client):
    tandems = ["can I rent a tandem bicycle?", "Can I rent a  TANDEM bicycle?", "can I rent a tandem bicycle today?"]
    for message in ["blahblah", *tandems, "a person please", "is 4111 1111 1111 1111 valid?"]:
        last = converse(runtime, message)
    first, *others = listed(client, "/misses")
    assert (first["count"], [(it["text"], it["count"]) for it in first["messages"]]) == (
        3,
        [(tandems[1], 2), (tandems[2], 1)],
    )
    assert first["nearest"]["service"] == "Bikes_1"
    assert [group["messages"][0]["reason"] for group in others] == ["refused", "handed_off", "not_understood"]
    assert len(listed(client, "/misses", reason="handed_off")) == 1

    lesson = {"examples": tandems, "intent": "RentBike"}
    for _ in range(2):
        assert client.post("/cache/services/Bikes_1/examples", json=lesson).status_code == 200
    assert len(runtime.editor.get("Bikes_1").schema.intent["RentBike"].examples) == 2
    assert client.post("/cache/services/Bikes_1/examples", json={"examples": ["x"]}).status_code == 422

    client.post("/misses/dismiss", json={"messages": tandems[1:]})
    client.delete(f"/sessions/{last}")
    assert [group["messages"][0]["text"] for group in listed(client, "/misses")] == ["a person please", "blahblah"]
    assert len(listed(client)) == 5


def test_conversations_from_before_the_lists_are_in_them(runtime, client):
    for texts, _ in ENDINGS:
        converse(runtime, *texts)
    before = [listed(client, path) for path in ("/sessions", "/rates", "/misses")]
    with runtime.database.write() as connection:
        for table in ("outcomes", "misses", "earlier_schemas"):
            connection.execute(text(f"DROP TABLE {table}"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "app.storage:migrations")
        command.stamp(config, "4")
        command.upgrade(config, "5")
    assert [listed(client, path) for path in ("/sessions", "/rates", "/misses")] == before


@pytest.mark.parametrize("stores", ["sqlite"], indirect=True)
def test_a_card_that_was_stored_whole_is_masked_in_the_lists(runtime, client):
    typed = "is 4111 1111 1111 1111 valid?"
    converse(runtime, typed)
    with runtime.database.write() as connection:
        connection.execute(text("UPDATE turns SET text = :text"), {"text": json.dumps(typed)})
    [missed] = listed(client, "/misses")[0]["messages"]
    assert "4111" not in missed["text"] + listed(client)[0]["opening"]
    client.post("/misses/dismiss", json={"messages": [missed["text"]]})
    assert listed(client, "/misses") == []


@pytest.mark.parametrize("stores", ["sqlite"], indirect=True)
def test_a_page_of_100_000_conversations_costs_what_one_of_a_few_does(runtime, client):
    numbered = "WITH RECURSIVE n(i) AS (SELECT {} UNION ALL SELECT i + 1 FROM n WHERE i < {}) "
    reply = json.dumps({"state": {"service": None}})
    inserts = [
        "conversations (id, turn, state, context, task_open, active_at) SELECT 1e9 + i, 1, '{}', '{}', 0, 4e9",
        f"turns (session_id, turn, text, reply, at) SELECT 1e9 + i, 1, '\"hello\"', '{reply}', i",
        "outcomes (session_id, service, outcome, weight, at) SELECT 1e9 + i, '', iif(i < 99, 'failed', 'missed'), 1, i",
    ]
    steps = []
    with runtime.database.read() as connection:
        event.listen(
            connection.engine, "checkout", lambda driver, *_: driver.set_progress_handler(lambda: steps.append(1), 100)
        )

    def cost(first, last):
        with runtime.database.write() as connection:
            for statement in inserts:
                connection.exec_driver_sql(f"{numbered.format(first, last)} INSERT INTO {statement} FROM n")
        steps.clear()
        for query in ({}, {"outcome": "failed"}, {"since": "1970-01-01T00:01"}, {"cursor": 90}):
            assert len(listed(client, limit=25, **query)) == 25
        assert listed(client, service="Boats") == []
        return len(steps)

    assert 2 * cost(1, 200) > cost(201, 100_000)
