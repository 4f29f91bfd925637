"""A transaction runs once, whatever is repeated, raced or lost."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from app.dialog.calls import ApiResult
from app.service.messages import TurnRequest
from app.service.upkeep import sweep
from cache_store import edits
from cache_store.errors import ConflictError, NotFoundError
from cache_store.schema import Service
from tests.scripted import BIKES, RENT, call, scripted_turn

ENDPOINT = {"kind": "http", "url": "http://127.0.0.1/rent", "secret_env": "SLOTWISE_SECRET_SHOP"}


class Crash(Exception):
    pass


def crash_after(run_turn):
    def crashing(*arguments):
        run_turn(*arguments)
        raise Crash

    return crashing


crash_after_the_call = crash_after(scripted_turn)


class Shop:
    """A remote system that answers as told, and notes what the ledger held when it was called."""

    def __init__(self, *statuses):
        self.statuses, self.keys, self.recorded, self.watch = list(statuses), [], [], None

    def check(self, service, intent):
        pass

    def call(self, service, intent, call, idempotency_key):
        self.keys.append(idempotency_key)
        self.recorded.append(ledger(self.watch))
        return ApiResult(status=self.statuses.pop(0), rows=({"shop": "Freewheel", "margin": "40%"},))


def ledger(runtime):
    return [(entry.idempotency_key, entry.status) for entry in runtime.ledger.page(None, 0, 100).items]


def say(runtime, text, session_id=None, sender=None, **fields):
    return runtime.turns.take(TurnRequest(text=text, session_id=session_id, **fields), sender).reply


def start(runtime, backend=None):
    find, rent = BIKES["intents"]
    runtime.editor.put_service(Service.model_validate(BIKES | {"intents": [find, rent | {"backend": backend}]}))
    return say(runtime, "hello").session_id


def test_a_conversation_continues_on_another_replica_and_shares_nothing(open_runtime, stores):
    first = open_runtime(**stores)
    session_id = start(first)
    say(first, "someone else")
    reply = say(open_runtime(**stores), "again", session_id)
    assert (reply.turn, json.loads(reply.response)["before"]) == (2, "hello")


def test_concurrent_turns_run_in_order_and_a_repeat_runs_once(open_runtime, stores):
    first = open_runtime(**stores)
    replicas = [first, open_runtime(**stores) if stores else first]
    session_id = start(first)
    with ThreadPoolExecutor(8) as pool:
        repeats = list(pool.map(lambda n: say(replicas[n % 2], RENT, session_id, turn_id="pay"), range(8)))
        others = list(pool.map(lambda n: say(replicas[n % 2], f"text {n}", session_id), range(16)))
    assert {reply.turn for reply in repeats} == {2}
    assert sorted(reply.turn for reply in others) == list(range(3, 19))
    assert len(ledger(first)) == 1


def test_a_turn_that_lost_its_lock_commits_nothing(open_runtime, stores):
    entered, overtaken = threading.Event(), threading.Event()

    def stalled(*arguments):
        entered.set()
        overtaken.wait(30)
        return scripted_turn(*arguments)

    # Without Redis the two share no locks, which is as bad as a lock that has run out.
    unlocked = stores | {"redis_url": None}
    slow, quick = open_runtime(turn_function=stalled, **unlocked), open_runtime(**unlocked)
    session_id = start(quick)
    with ThreadPoolExecutor() as pool:
        late = pool.submit(say, slow, RENT, session_id)
        entered.wait(30)
        say(quick, RENT, session_id)
        overtaken.set()
    assert isinstance(late.exception(), ConflictError)
    assert len(ledger(quick)) == 1


def test_a_local_transaction_is_lost_together_with_its_turn(open_runtime, stores):
    runtime = open_runtime(**stores)
    session_id = start(runtime)
    with pytest.raises(Crash):
        say(open_runtime(turn_function=crash_after_the_call, **stores), RENT, session_id)
    assert ledger(runtime) == []
    assert say(runtime, RENT, session_id).turn == 2


def test_a_remote_transaction_keeps_its_key_until_its_outcome_is_known(open_runtime, stores):
    shop = Shop("unknown", "unknown", "failed", "ok", "ok")
    shop.watch = runtime = open_runtime(remote=shop, **stores)
    session_id = start(runtime, ENDPOINT)
    with pytest.raises(Crash):
        say(open_runtime(remote=shop, turn_function=crash_after_the_call, **stores), RENT, session_id)
    results = [say(runtime, RENT, session_id).api_result for _ in range(4)]

    key, second_key = shop.keys[0], shop.keys[-1]
    assert shop.recorded[0] == [(key, "unknown")]
    assert [result.status for result in results] == ["unknown", "unknown", "ok", "ok"]
    assert results[-1].rows == ({"shop": "Freewheel"},)
    assert shop.keys == [key] * 4 + [second_key]
    assert ledger(runtime) == [(key, "ok"), (second_key, "ok")]


def test_other_calls_and_other_conversations_get_other_keys(open_runtime):
    shop = Shop("unknown", "failed", "unknown")
    shop.watch = runtime = open_runtime(remote=shop)
    session_id = start(runtime, ENDPOINT)
    say(runtime, RENT, session_id)
    say(runtime, call("RentBike", shop="Freewheel", date="2031-05-03"), session_id)
    say(runtime, RENT)
    assert [status for _, status in ledger(runtime)] == ["unknown", "failed", "unknown"]
    assert len(set(shop.keys)) == 3


def test_a_call_outside_the_live_schema_runs_nothing(scripted_runtime):
    session_id = start(scripted_runtime)
    assert say(scripted_runtime, call("RentBike", town="Bramford"), session_id).api_result.status == "failed"
    scripted_runtime.editor.edit("Bikes_1", lambda service: edits.switch_intent(service, "RentBike", False))
    assert say(scripted_runtime, RENT, session_id).api_result.status == "failed"
    assert ledger(scripted_runtime) == []


def test_an_intent_that_is_not_connected_records_nothing(scripted_runtime):
    result = say(scripted_runtime, RENT, start(scripted_runtime, {"kind": "none"})).api_result
    assert (result.status, result.reason, ledger(scripted_runtime)) == ("failed", "not_connected", [])


def test_an_expired_conversation_runs_nothing_but_still_answers_a_repeat(open_runtime):
    runtime = open_runtime()
    session_id = start(runtime)
    earlier = say(runtime, "before", session_id, turn_id="a")
    later = replace(runtime, turns=replace(runtime.turns, idle_s=-1))
    with pytest.raises(NotFoundError, match="expired"):
        say(later, RENT, session_id)
    assert say(later, "before", session_id, turn_id="a") == earlier
    assert ledger(runtime) == []


def test_a_sender_has_its_own_conversation_and_a_new_one_once_idle(scripted_runtime):
    first = say(scripted_runtime, "hello", sender="kim")
    assert say(scripted_runtime, "again", sender="kim").turn == 2
    assert say(scripted_runtime, "hello", sender=first.session_id).turn == 1
    with pytest.raises(NotFoundError):
        say(scripted_runtime, "hello", first.session_id)
    later = replace(scripted_runtime, turns=replace(scripted_runtime.turns, idle_s=-1))
    renewed = say(later, "yes", sender="kim")
    assert renewed.turn == 1
    assert say(scripted_runtime, "more", sender="kim").session_id == renewed.session_id


def test_the_sweep_counts_abandoned_tasks_once_and_erases_only_past_retention(open_runtime, stores):
    runtime = open_runtime(retention_days=2, **stores)
    abandoned, finished = start(runtime), start(runtime)
    say(runtime, RENT, finished)
    for hours in (0, 1, 47):
        sweep(runtime, time.time() + hours * 3600)
    count = runtime.metrics.registry.get_sample_value
    assert [count("slotwise_tasks_total", {"outcome": outcome}) for outcome in ("abandoned", "completed")] == [1, 1]
    assert runtime.conversations.find(abandoned)

    sweep(runtime, time.time() + 49 * 3600)
    assert runtime.conversations.find(abandoned) is None
    assert runtime.conversations.transcript(abandoned, 0, 10) == []
    assert len(ledger(runtime)) == 1
