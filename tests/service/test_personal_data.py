"""One customer's rows and secrets reach neither another customer, nor a store, nor a log."""

import json
import logging
from dataclasses import replace

import pytest
from sqlalchemy import select

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiResult
from app.storage.tables import metadata
from cache_store import edits
from cache_store.schema import Service
from tests.scripted import call, scripted_turn
from tests.storage.test_exactly_once import ENDPOINT, say

CARD = "4111111111111111"
SLOTS = [
    {"name": "member", "trusted": True},
    {"name": "loan_id", "type": "code"},
    {"name": "postcode", "type": "code"},
    {"name": "title", "type": "text"},
    {"name": "card", "sensitive": True},
    {"name": "pin", "sensitive": True},
    {"name": "fine", "type": "amount"},
    {"name": "note", "type": "text"},
]
LOANS = [
    {"member": "m1", "loan_id": "L-1", "title": "Tides", "postcode": "AB1"},
    {"member": "M1", "loan_id": "L-2", "title": "Knots", "postcode": "CD2"},
    {"member": "m3", "loan_id": "L-3", "title": "Tides", "postcode": "CD2"},
]
ME = {"member": "m1"}


class Desk:
    def __init__(self):
        self.status, self.calls = "ok", []

    def check(self, service, intent):
        pass

    def call(self, service, intent, call, key):
        self.calls.append((key, call.parameters))
        return ApiResult(status=self.status, rows=(call.parameters,), message=f"PIN {call.parameters.get('pin')} taken")


def reading_back(*arguments):
    turn = scripted_turn(*arguments)
    return replace(turn, acts=tuple(Act(ActKind.CONFIRM, name, (value,)) for name, value in turn.slots.items()))


@pytest.fixture
def library(open_runtime):
    def open_library(backend=None, **settings):
        desk = Desk()
        runtime = open_runtime(remote=desk, turn_function=reading_back, **settings)
        done = {"is_transactional": True, "backend": backend}
        intents = [
            {"name": "FindLoan", "optional_slots": {"loan_id": ""}, "result_slots": ["loan_id", "title"]},
            {"name": "Renew", "required_slots": ["loan_id"], "optional_slots": {"postcode": ""}, **done},
            {"name": "PayFine", "optional_slots": dict.fromkeys(("card", "pin", "fine", "note"), ""), **done},
        ]
        runtime.editor.put_service(Service(service_name="Library", slots=SLOTS, intents=intents))
        runtime.editor.replace_rows("Library", LOANS)
        return runtime, desk

    return open_library


def run(runtime, intent, context=None, **parameters):
    return say(runtime, call(intent, "Library", **parameters), context=context).api_result


def stored(runtime, *tables):
    with runtime.turns.database.read() as connection:
        return str([connection.execute(select(metadata.tables[name])).all() for name in tables])


PAY = call("PayFine", "Library", card=CARD, pin="7302", fine="4.50")


def test_a_search_that_does_not_list_the_trusted_slot_is_scoped_all_the_same(library):
    runtime, _ = library()
    assert run(runtime, "FindLoan", ME).rows == ({"loan_id": "L-1", "title": "Tides"},)
    assert run(runtime, "FindLoan", ME, loan_id="L-2").status == "empty"
    assert run(runtime, "FindLoan").status == "failed"
    runtime.editor.edit("Library", lambda service: edits.switch_slot(service, "member", False))
    assert run(runtime, "FindLoan", ME).rows == ()


@pytest.mark.parametrize("backend", [None, ENDPOINT])
def test_a_transaction_cannot_name_another_customers_row(library, backend):
    runtime, desk = library(backend)
    anothers, nobodys = run(runtime, "Renew", ME, loan_id="L-2"), run(runtime, "Renew", ME, loan_id="L-9")
    assert anothers == nobodys
    assert run(runtime, "Renew", ME, loan_id="L-2", postcode="AB1").status == "failed"
    assert (anothers.status, run(runtime, "Renew", loan_id="L-1").status, desk.calls) == ("failed", "failed", [])
    assert run(runtime, "Renew", ME, loan_id="L-1", postcode="CD2").status == "ok"


def test_only_the_back_end_and_the_live_reply_have_a_sensitive_value(library, serve, caplog):
    runtime, desk = library(ENDPOINT, log_text=True)
    client = serve(runtime)
    with caplog.at_level(logging.INFO, "app"):
        reply = client.post("/turn", json={"text": PAY, "turn_id": "a"}).json()
    assert desk.calls[0][1] == reply.pop("api_call")["parameters"] == reply.pop("state")["slots"]
    assert desk.calls[0][1]["pin"] == "7302"
    session_id = reply.pop("session_id")
    repeat = client.post("/turn", json={"text": PAY, "turn_id": "a", "session_id": session_id})
    logged = [(record.text, record.response) for record in caplog.records if record.message == "turn"]
    seen = [reply, repeat.json(), logged, client.get(f"/sessions/{session_id}").text, client.get("/transactions").text]
    for shown in map(str, [*seen, stored(runtime, "turns", "ledger")]):
        assert "4.50" in shown
        assert CARD not in shown
        assert not any(f"{quote}7302" in shown for quote in "\"' ")


def test_a_sensitive_value_is_kept_only_until_its_transaction_settles(library, serve):
    runtime, desk = library(ENDPOINT)
    client, desk.status = serve(runtime), "unknown"
    session_id = say(runtime, PAY).session_id
    say(runtime, PAY, session_id)
    say(runtime, PAY.replace("7302", "9914"), session_id)
    first, again, other = (key for key, _ in desk.calls)
    assert first == again != other
    assert CARD not in client.get("/transactions").text
    client.patch(f"/transactions/{first}", json={"status": "ok"})
    assert stored(runtime, "ledger").count(CARD) == 1
    client.delete(f"/sessions/{session_id}")
    assert CARD not in stored(runtime, "ledger")


def test_a_card_number_in_free_text_is_masked(library):
    runtime, _ = library()
    say(runtime, "it is 4111 1111 1111 1111, I think")
    run(runtime, "PayFine", note=f"charged twice on {CARD}")
    assert "4111 1111" not in stored(runtime, "turns")
    assert CARD not in stored(runtime, "turns", "ledger")


def test_with_no_back_end_the_ledger_keeps_the_value_until_it_is_erased(library, serve, stores):
    runtime, _ = library(**stores)
    client, path = serve(runtime), f"/sessions/{say(runtime, PAY, context=ME).session_id}"
    assert client.delete(path).status_code == 204
    assert client.get("/transactions").json()["items"][0]["parameters"] == json.loads(PAY)["parameters"]
    assert client.delete(f"{path}?ledger=true").status_code == 204
    assert client.get("/transactions").json()["items"][0]["parameters"] == {"card": "", "pin": "", "fine": "4.50"}
    assert client.delete("/sessions/none?ledger=true").status_code == 404


def test_control_characters_become_spaces(scripted_client):
    session_id = scripted_client.post("/turn", json={"text": "a\x1b[2J\x9b\u202eb\x00"}).json()["session_id"]
    assert scripted_client.get(f"/sessions/{session_id}").json()["items"][0]["text"] == "a [2J  b "
    assert scripted_client.post("/turn", json={"text": "\x07\x1b"}).status_code == 422
