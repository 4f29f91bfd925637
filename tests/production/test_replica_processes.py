"""Replicas that start, stop and die at the worst moments."""

import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.production.cluster import PATIENCE_S, started_together
from tests.production.payments import BANK, has_act, next_turn
from tests.servers import wait_until


@pytest.fixture
def stalled(cluster):
    """A confirmed payment that the bank has received and not yet answered: its request, and its future response."""
    replica, reply = cluster.replicas[0], None
    for _ in range(5):
        reply = replica.http.post("/turn", json=next_turn(reply, BANK, 45)).raise_for_status().json()
        if has_act(reply, "confirm"):
            break
    consent = next_turn(reply, BANK, 45)
    cluster.bank.open.clear()
    with ThreadPoolExecutor(1) as pool:
        response = pool.submit(replica.http.post, "/turn", json=consent)
        wait_until(lambda: cluster.bank.orders or response.done())
        assert cluster.bank.orders, response.result().text
        yield consent, response
        cluster.bank.open.set()


def test_replicas_that_start_together_on_an_empty_database_load_the_demo_once(postgres_url, redis_url, tmp_path):
    with started_together(postgres_url, redis_url, tmp_path, demo=True) as cluster:
        first, second = (replica.http.get("/cache").json() for replica in cluster.replicas)
        edits = [(edit["service"], edit["action"]) for edit in cluster.replicas[0].items("/cache/edits")]

    assert first == second
    assert first["services"]
    assert len(edits) == len(set(edits))


def test_sigterm_refuses_new_connections_and_finishes_the_payment(cluster, stalled):
    (leaving, staying), (_, response) = cluster.replicas, stalled

    leaving.process.terminate()
    wait_until(lambda: not _accepts_connections(leaving.port))
    assert not response.done()
    cluster.bank.open.set()

    assert response.result().json()["api_result"]["status"] == "ok"
    assert leaving.process.wait(PATIENCE_S) == 0
    assert [entry["status"] for entry in staying.items("/transactions")] == ["ok"]


def test_a_payment_cut_off_by_a_kill_is_finished_under_the_same_key(cluster, stalled):
    (dying, staying), (consent, response) = cluster.replicas, stalled

    dying.kill()
    assert isinstance(response.exception(), httpx.TransportError)
    assert [entry["status"] for entry in staying.items("/transactions")] == ["unknown"]
    cluster.bank.open.set()
    retried = staying.http.post("/turn", json=consent)

    assert retried.json()["api_result"]["status"] == "ok"
    (entry,) = staying.items("/transactions")
    assert entry["status"] == "ok"
    assert [order.key for order in cluster.bank.orders] == [entry["idempotency_key"]] * 2


def _accepts_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
