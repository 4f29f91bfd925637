import gc
import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import redis
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from app.language.values import LiveService
from app.service.messages import TurnRequest
from app.service.upkeep import follow_cache, sweep
from app.storage.services import Change
from app.storage.tables import metadata
from cache_store import edits
from cache_store.errors import ConflictError, UnavailableError
from cache_store.schema import Service, Slot
from tests.scripted import BIKE_ROWS, BIKES, RENT, WordEmbedder


def named(name):
    return Service.model_validate(BIKES | {"service_name": name})


def live_on_next_turn(runtime):
    return json.loads(runtime.turns.take(TurnRequest(text="hello")).reply.response)["live"]


def switch(runtime, name, enabled):
    runtime.editor.edit(name, lambda service: edits.switch_service(service, enabled))


def row_tables(runtime):
    with runtime.turns.database.read() as connection:
        return [name for name in inspect(connection).get_table_names() if name.startswith("rows_")]


def best_jobs(runtime, text):
    snapshot = runtime.catalog.current()
    return snapshot.jobs(snapshot.query(text), None, 50).best


def test_replicas_start_together_and_the_migrations_match_the_tables(open_runtime, stores):
    with ThreadPoolExecutor() as pool:
        replicas = list(pool.map(lambda _: open_runtime(**stores), range(3)))
    assert len({replica.services.deployment_id() for replica in replicas}) == 1
    with replicas[0].turns.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_each_edit_is_seen_by_the_next_turn_on_another_replica(open_runtime, stores):
    embedder = WordEmbedder()
    one, other = open_runtime(**stores), open_runtime(retriever=embedder, **stores)
    one.editor.put_services([named("C"), named("A"), named("B")])
    assert live_on_next_turn(other) == ["C", "A", "B"]
    switch(one, "C", False)
    assert live_on_next_turn(other) == ["A", "B"]
    assert {found.service for found in best_jobs(other, "rent")} == {"A", "B"}
    switch(one, "C", True)
    one.editor.delete("A")
    one.editor.put_service(named("A"))
    one.editor.delete("B")
    one.editor.replace_rows("C", BIKE_ROWS)
    assert live_on_next_turn(other) == ["C", "A"]
    assert other.catalog.current().get("C").mentions("Freewheel")
    assert embedder.embedded == ["rent"]


def test_a_snapshot_is_untouched_by_later_edits_and_shares_what_they_left_alone(scripted_runtime):
    scripted_runtime.editor.put_services([named("A"), named("B")])
    before = scripted_runtime.catalog.current()
    scripted_runtime.editor.delete("A")
    assert list(before.names) == ["A", "B"]
    assert before.jobs(before.query("rent"), ["A"], 1).best
    assert scripted_runtime.catalog.current().get("B") is before.get("B")


def test_concurrent_edits_of_one_service_all_take_effect(open_runtime, stores):
    one = open_runtime(**stores)
    replicas = [one, open_runtime(**stores) if stores else one]
    one.editor.put_service(named("A"))

    def add(number):
        return replicas[number % 2].editor.edit("A", lambda old: edits.put_slot(old, Slot(name=f"s{number}"))).version

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(add, range(12))) == list(range(2, 14))
    assert len(one.editor.get("A").schema.slots) == len(BIKES["slots"]) + 12


def test_an_edit_that_lost_its_lock_is_refused_whole(open_runtime, stores):
    slow, quick = (open_runtime(**stores | {"redis_url": None}) for _ in range(2))
    slow.editor.put_service(named("A"))

    def overtaken(service):
        switch(quick, "A", False)
        return edits.delete_intent(service, "RentBike")

    with pytest.raises(ConflictError):
        slow.editor.edit("A", overtaken)
    assert (slow.catalog.current().version, list(slow.editor.get("A").schema.intent)) == (2, ["FindBike", "RentBike"])


def test_a_restart_embeds_again_only_for_a_new_retriever(open_runtime):
    open_runtime().editor.put_service(named("A"))
    same, new, new_again = WordEmbedder(), WordEmbedder("new"), WordEmbedder("new")
    for embedder in (same, new, new_again):
        runtime = open_runtime(retriever=embedder)
    assert [len(embedder.embedded) for embedder in (same, new, new_again)] == [0, 6, 0]
    assert best_jobs(runtime, "rent a bicycle from a shop")[0].intent == "RentBike"


def test_an_edit_that_never_reached_redis_holds_and_redis_is_refilled(
    open_runtime, postgres_url, redis_url, redis_server
):
    one, other = (open_runtime(database_url=postgres_url, redis_url=redis_url) for _ in range(2))
    one.editor.put_services([named("A"), named("B")])
    follow_cache(other)
    old = other.catalog.at_least(0).services["A"]
    # The commit alone, as a replica that died straight after it would leave things.
    record = replace(old.record, schema=edits.switch_service(old.record.schema, False), revision="new")
    one.services.commit([Change("A", "disable service", old.record, replace(old, record=record))])
    assert other.cache.version() == 1
    assert live_on_next_turn(other) == ["B"]

    redis_server.flush()
    assert live_on_next_turn(one) == ["B"]
    one.catalog.restore_cache()
    assert len(other.cache.fetch({record.name: record.revision for record in other.editor.records()})) == 2
    with redis.from_url(redis_url) as client:
        assert not client.keys("*:lock:*")


@pytest.mark.parametrize("store", ["redis_server", "postgres_server"])
def test_an_outage_is_a_503_that_loses_nothing_and_ends_by_itself(
    request, open_runtime, postgres_url, redis_url, serve, store
):
    client = serve(open_runtime(database_url=postgres_url, redis_url=redis_url))
    client.put("/cache/services/Bikes_1", json=BIKES)
    turn = {
        "text": RENT,
        "turn_id": "pay",
        "session_id": client.post("/turn", json={"text": "hi"}).json()["session_id"],
    }
    server = request.getfixturevalue(store)
    server.stop()
    refused = [
        client.post("/turn", json=turn),
        client.post("/turn", json={"text": "hi"}),
        client.delete("/cache/services/Bikes_1"),
        client.get("/health/ready"),
    ]
    assert [(response.status_code, response.headers["retry-after"]) for response in refused] == [(503, "1")] * 4
    assert client.get("/health/live").status_code == 200
    server.start()
    assert client.get("/health/ready").status_code == 200
    assert client.post("/turn", json=turn).json()["turn"] == 2
    assert len(client.get("/transactions").json()["items"]) == 1


def test_a_frozen_database_counts_as_down(open_runtime, postgres_url):
    database = open_runtime(database_url=postgres_url).turns.database
    with pytest.raises(UnavailableError), database.read() as connection:
        driver = connection.connection.driver_connection
        driver.patience_s, backend = 0.1, driver.info.backend_pid
        os.kill(backend, signal.SIGSTOP)
        try:
            connection.exec_driver_sql("SELECT 1")
        finally:
            os.kill(backend, signal.SIGCONT)
    with database.read() as connection:
        assert connection.exec_driver_sql("SELECT 1").scalar() == 1


def test_the_demo_loads_once_and_stays_deleted(open_runtime, postgres_url, redis_url):
    shared = {"database_url": postgres_url, "redis_url": redis_url, "no_demo": False}
    with ThreadPoolExecutor() as pool:
        one, _ = pool.map(lambda _: open_runtime(**shared), range(2))
    names = [record.name for record in one.editor.records()]
    assert sum(edit.action == "put service" for edit in one.services.edits(0, 100).items) == len(names) == 7
    one.editor.delete(names[0])
    assert list(open_runtime(**shared).catalog.current().names) == names[1:]


def test_adding_and_deleting_leaves_nothing_behind(open_runtime, stores):
    def live_services():
        gc.collect()
        return sum(type(held) is LiveService for held in gc.get_objects())

    runtime = open_runtime(**stores)
    runtime.editor.put_service(named("Kept"))
    runtime.editor.replace_rows("Kept", BIKE_ROWS)
    before = live_services()
    for number in range(10):
        runtime.editor.put_service(named(f"S{number}"))
        runtime.editor.replace_rows(f"S{number}", BIKE_ROWS)
        runtime.editor.delete(f"S{number}")
    sweep(runtime, time.time())
    assert len(row_tables(runtime)) == 11
    sweep(runtime, time.time() + 10**6)
    assert row_tables(runtime) == [runtime.editor.get("Kept").rows.table]
    assert live_services() <= before


def test_replicas_know_the_same_names_after_appends_and_edits_as_after_a_start(open_runtime, stores):
    one, other = open_runtime(**stores), open_runtime(**stores)
    town = Slot(name="town", description="Town that the bike is in")
    one.editor.put_service(named("A"))
    one.editor.replace_rows("A", [row | {"town": "Oban"} for row in BIKE_ROWS])
    steps = [
        lambda: one.editor.append_rows("A", [BIKE_ROWS[0] | {"town": "Mallaig"}]),
        lambda: one.editor.edit("A", lambda service: edits.put_slot(service, town)),
        lambda: one.editor.append_rows("A", [BIKE_ROWS[1] | {"town": name} for name in ("Ullapool", "Oban")]),
        lambda: one.editor.edit("A", lambda service: edits.switch_slot(service, "town", False)),
        lambda: one.editor.append_rows("A", [BIKE_ROWS[0] | {"town": "Portree"}]),
        lambda: one.editor.edit("A", lambda service: edits.switch_slot(service, "town", True)),
        lambda: one.editor.append_rows("A", [BIKE_ROWS[0] | {"town": "Tarbert"}]),
    ]
    for step in steps:
        step()
        assert other.catalog.current().get("A").distinct == one.catalog.current().get("A").distinct
    for runtime in (one, other, open_runtime(**stores)):
        live = runtime.catalog.current().get("A")
        assert live.distinct["town"] == ["Oban", "Mallaig", "Ullapool", "Portree", "Tarbert"]
        assert live.names.match("town", "tarbet") == ("Tarbert",)
