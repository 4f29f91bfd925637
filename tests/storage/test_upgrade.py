"""A database that the first version wrote opens whole, and its conversations go on."""

import json
import time
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from app.service.runtime import Runtime, open_database
from tests.storage.test_exactly_once import Shop

STORED = json.loads(Path(__file__).with_name("first_version.json").read_text())
TABLES = STORED["tables"]
BOOKED, READ_BACK, UNSETTLED = (row["id"] for row in TABLES["conversations"])


def restore(connection):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "app.storage:migrations")
    command.upgrade(config, "1")
    connection.exec_driver_sql(STORED["create"])
    connection.exec_driver_sql(f"UPDATE deployment SET cache_version = {TABLES['services'][0]['version']}")
    fresh = {"services": {"embeddings": b'["none", []]\n'}, "conversations": {"active_at": time.time()}}
    for name, rows in TABLES.items():
        # The database numbers these itself, and goes on from there.
        serial = {"services": "position", "cache_edits": "id", "ledger": "id"}.get(name)
        rows = [{key: value for key, value in row.items() if key != serial} | fresh.get(name, {}) for row in rows]
        connection.execute(sa.Table(name, sa.MetaData(), autoload_with=connection).insert(), rows)


@pytest.fixture
def upgraded(settings, stores, retriever, engine):
    settings, shop = type(settings)(**dict(settings) | stores), Shop("ok")
    with closing(open_database(settings)) as database, database.write() as connection:
        restore(connection)
    with Runtime.open(settings, retriever, engine, shop) as shop.watch:
        yield shop


def test_the_first_versions_data_opens_and_its_conversations_go_on(upgraded, serve):
    client = serve(upgraded.watch)

    def say(text, session_id):
        return client.post("/turn", json={"text": text, "session_id": session_id, "now": "2131-05-01T09:05"}).json()

    def listed(path, field):
        return [item[field] for item in client.get(path).json()["items"]]

    assert listed("/cache/services/Canoes/rows", "canoes_left") == ["2", "5"]
    assert listed(f"/sessions/{BOOKED}", "response") == [
        json.loads(t["reply"])["response"] for t in TABLES["turns"][:2]
    ]
    assert listed("/transactions", "parameters") == [json.loads(entry["parameters"]) for entry in TABLES["ledger"]]
    assert listed("/bookings", "session_id") == [BOOKED]

    assert say("yes", BOOKED)["api_call"] is None
    assert say("yes", READ_BACK)["api_call"]["parameters"] == {"lake": "Ullswater", "date": "2131-05-02"}
    assert listed("/bookings", "session_id") == [BOOKED, READ_BACK]
    third = say("Hire a canoe on Ullswater tomorrow", None)
    assert "confirm" not in [act["kind"] for act in third["acts"]]

    retry = say("try again", UNSETTLED)
    assert (retry if retry["api_call"] else say("yes", UNSETTLED))["api_result"]["status"] == "ok"
    assert upgraded.keys == [TABLES["ledger"][1]["idempotency_key"]]
