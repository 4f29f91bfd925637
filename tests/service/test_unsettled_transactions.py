"""Every turn, and the operator, can learn what became of a call to a back end."""

import json
from dataclasses import replace

import pytest
from sqlalchemy import event

from app.dialog.calls import ApiResult
from tests.scripted import RENT, scripted_turn
from tests.storage.test_exactly_once import ENDPOINT, Crash, Shop, crash_after_the_call, ledger, say, start


def telling(state, message, catalog, engine, backend):
    sent = [[one.result.status, one.lost, one.elsewhere] for one in backend.sent()]
    return replace(scripted_turn(state, message, catalog, engine, backend), response=json.dumps(sent))


def told(runtime, session_id=None, **fields):
    return json.loads(say(runtime, "well?", session_id, **fields).response)


@pytest.fixture
def shop_with(open_runtime):
    def open_shop(*statuses, **stores):
        shop = Shop(*statuses)
        shop.watch = runtime = open_runtime(remote=shop, turn_function=telling, **stores)
        return shop, runtime, start(runtime, ENDPOINT)

    return open_shop


def lose(open_runtime, shop, session_id, **stores):
    with pytest.raises(Crash):
        say(open_runtime(remote=shop, turn_function=crash_after_the_call, **stores), RENT, session_id)


def test_an_answer_outlasts_its_turn_and_is_news_once(open_runtime, shop_with, stores):
    shop, runtime, session_id = shop_with("ok", **stores)
    lose(open_runtime, shop, session_id, **stores)
    assert [told(runtime, session_id) for _ in range(2)] == [[["ok", True, False]], [["ok", False, False]]]


def test_a_retry_gets_the_kept_answer_and_only_a_later_call_is_sent(open_runtime, shop_with):
    shop, runtime, session_id = shop_with("ok")
    shop.call = lambda *arguments: shop.keys.append(arguments[-1]) or ApiResult(status="failed", message="No lock")
    lose(open_runtime, shop, session_id)
    assert (say(runtime, RENT, session_id).api_result.message, len(shop.keys)) == ("No lock", 1)
    say(runtime, RENT, session_id)
    assert len(set(shop.keys)) == 2


def test_a_trusted_user_hears_of_what_is_unsettled_elsewhere(shop_with, stores):
    _, runtime, _ = shop_with("unknown", "ok", **stores)
    ines, omar = {"member": "ines"}, {"member": "omar"}
    waiting = say(runtime, "hello", context=ines).session_id
    paying = say(runtime, RENT, context=ines).session_id
    assert told(runtime, waiting) == told(runtime, context=ines) == [["unknown", False, True]]
    assert told(runtime, context=omar) == told(runtime) == []
    say(runtime, RENT, paying)
    assert told(runtime, waiting) == []


def test_asking_costs_no_statement_when_nothing_was_sent(shop_with):
    _, runtime, session_id = shop_with()
    statements = []
    event.listen(runtime.turns.database._engine, "before_cursor_execute", lambda *given: statements.append(given[2]))
    told(runtime, session_id)
    assert sum("ledger" in statement for statement in statements) == 1


def test_an_operator_lists_and_settles_unknown_entries(shop_with, serve):
    shop, runtime, session_id = shop_with("ok", "unknown")
    client = serve(runtime)
    for _ in range(2):
        say(runtime, RENT, session_id)
    [entry] = client.get("/transactions?status=unknown").json()["items"]
    path = f"/transactions/{entry['idempotency_key']}"
    outcomes = [client.patch(path, json={"status": status}) for status in ("unknown", "failed", "failed", "ok")]
    assert [outcome.status_code for outcome in outcomes] == [422, 200, 200, 409]
    assert client.patch("/transactions/none", json={"status": "ok"}).status_code == 404
    assert ledger(runtime) == list(zip(shop.keys, ("ok", "failed"), strict=True))
    assert told(runtime, session_id)[-1] == ["failed", False, False]


def test_a_retry_that_crosses_the_operators_settling_is_not_sent(open_runtime, shop_with):
    shop, runtime, session_id = shop_with("unknown")
    say(runtime, RENT, session_id)

    def crossed(*arguments):
        runtime.ledger.settle(arguments[-1].sent()[0].key, "ok")
        return scripted_turn(*arguments)

    assert say(open_runtime(remote=shop, turn_function=crossed), RENT, session_id).api_result.status == "ok"
    assert len(shop.keys) == 1


def test_admin_routes_refuse_unknown_query_parameters(scripted_client):
    refused = scripted_client.get("/transactions?state=unknown")
    assert (refused.status_code, refused.json()["errors"][0]["field"]) == (422, "state")
    assert scripted_client.get("/transactions?status=lost").status_code == 422
    assert scripted_client.get("/cache?verbose=1").status_code == 422
    assert scripted_client.post("/turn?widget=1", json={"text": "hello"}).status_code == 200


def test_a_message_that_answers_an_older_turn_runs_nothing(scripted_runtime, scripted_client):
    session = {"session_id": start(scripted_runtime)}
    second = {"text": "again", "turn_id": "b", "after_turn": 1, **session}
    unseen = scripted_client.post("/turn", json=second).json()
    refused = scripted_client.post("/turn", json={"text": RENT, "after_turn": 1, **session})
    assert (refused.status_code, refused.json()["reply"], ledger(scripted_runtime)) == (409, unseen, [])
    assert scripted_client.post("/turn", json=second).json() == unseen
    assert scripted_client.post("/turn", json={"text": RENT, "after_turn": 2, **session}).status_code == 200
