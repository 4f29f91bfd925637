import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.backends.replies import MAX_MESSAGE_CHARS, Reader
from app.dialog.calls import ApiCall
from app.language.values import LiveService
from cache_store.backend_spec import HttpBackend
from cache_store.errors import InvalidError
from cache_store.schema import Service

SLOTS = [{"name": name} for name in ("payee", "status", "receipt")] + [{"name": "member", "trusted": True}]


def read(reply, status=200, intent="PayBill", parameters=None, url="http://api.invalid/call", **spec):
    parameters = parameters or {"payee": "Ines"}
    job = {"name": intent, "is_transactional": intent != "FindBills", "required_slots": list(parameters)}
    service = Service.model_validate({"service_name": "Bills", "slots": SLOTS, "intents": [job]})
    backend = HttpBackend.model_validate({"url": url} | spec)
    call = ApiCall(service="Bills", intent=intent, parameters=parameters)
    body = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
    return Reader(LiveService.build(service), service.intents[0], backend, call).http(status, body)


OUTCOMES = {
    "failed": [
        *({"status": word} for word in ("fail", "canceled", "insufficient_funds", "CARD_DECLINED", "Out of stock")),
        *({"success": no} for no in (False, "false", 0)),
        [{"success": False}],
        {"data": {"status": "declined"}},
        {"status": "success", "data": {"state": "rejected"}},
        {"data": {"payBill": {"outcome": "denied"}}},
        {"payment": {"status": "declined"}},
        {"resultCode": "Refused"},
        {"Status": "Failed"},
        {"result": False},
        {"status": 402},
        {"status": {"code": "DECLINED"}},
        {"state": "declined", "country": "PT"},
        {"ok": False, "data": {"status": "active"}},
    ],
    "unknown": [
        *({"status": word} for word in ("requires_action", "pending", "not_paid", "partially_paid", "blue", None, 7)),
        {"status": "failed, will retry"},
        {"result": "Ines is fully paid up already"},
        {"state": "pending", "city": "Faro"},
        {"success": None},
        {"Errors": [{"code": 12}]},
        {"data": {"error": "no"}},
        [{"ok": True}, {"ok": False}],
        {"results": [{"status": "declined"}, {"id": 2}]},
        {"id": 4, "status": "paid", "last_attempt": {"status": "failed"}},
        {"id": 4, "payment_status": "failed"},
    ],
    "ok": [
        *({"status": word} for word in ("open", "created", "Succeeded", "PAYMENT_SENT", "paid", True, 200)),
        {},
        True,
        {"success": "true", "errors": [], "error": None},
        {"error": {"code": 0, "message": ""}},
        {"resultCode": "Authorised"},
        {"result": {"id": 4}},
        {"result": "Paid Ines, ref 41A"},
        {"id": 4, "city": "Reno", "state": "NV"},
        {"id": 4, "billing_address": {"state": "Nevada"}},
        [{"ok": True}, {"status": "created"}],
    ],
}


@pytest.mark.parametrize(("outcome", "reply"), [(key, it) for key, all_ in OUTCOMES.items() for it in all_], ids=str)
def test_a_success_code_is_believed_only_if_the_reply_agrees(outcome, reply):
    assert read(reply).status == outcome


@pytest.mark.parametrize(
    ("intent", "state", "outcome"),
    [
        ("CancelBill", "cancelled", "ok"),
        ("bill_cancel", "CANCELED", "ok"),
        ("CancelBill", "cancelling", "unknown"),
        ("CancelBill", "active", "unknown"),
        ("CancelBill", "cancel_failed", "failed"),
        ("DeclineBill", "declined", "ok"),
        ("FreezeCard", "frozen", "ok"),
        ("RefundBill", "refunded", "ok"),
        ("PayBill", "refunded", "unknown"),
    ],
)
def test_a_state_is_read_against_the_intents_own_action(intent, state, outcome):
    assert read({"status": state}, intent=intent).status == outcome


def test_a_state_that_the_call_set_is_no_verdict():
    assert read({"status": "on hold"}, intent="EditBill", parameters={"status": "On hold"}).status == "ok"


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ({"data": {"phase": "Z9"}, "status": "blue"}, "ok"),
        ({"data": {"phase": "declined"}}, "failed"),
        ({"data": {"phase": "paid"}}, "unknown"),
        ({"data": [{"phase": "Z9"}, {"phase": "declined"}]}, "unknown"),
        ({}, "unknown"),
        (b"", "unknown"),
    ],
)
def test_the_operators_own_rule_decides(reply, outcome):
    assert read(reply, success={"at": "data.phase", "is": ["z9"]}).status == outcome


@pytest.mark.parametrize(
    ("status", "spec", "message"),
    [
        *((status, {}, "Over the limit") for status in (400, 409, 422)),
        *((status, {}, None) for status in (200, 401, 403, 500)),
        *((status, {"message_at": "faults.0.text"}, "Card expired") for status in (200, 402)),
        *((status, {"message_at": "faults.0.text"}, None) for status in (401, 500)),
    ],
)
def test_the_reason_is_kept_where_it_is_meant_for_the_user(status, spec, message):
    reply = {"ok": False, "detail": "Over the limit", "faults": [{"text": "Card expired"}]}
    assert read(reply, status, **spec).message == message


def test_a_reason_is_one_short_line_of_text():
    message = read({"detail": "No\x1b\n\u202eway " + "at all " * 500}, 409).message
    assert (message[:13], message[-1], len(message) <= MAX_MESSAGE_CHARS) == ("No way at all", "…", True)
    assert read({"detail": [{"loc": ["body"], "msg": "missing"}]}, 422).message is None


@pytest.mark.parametrize("reply", [b"", b"<h1>Not Found</h1>", {"detail": "Not Found"}, {"message": "Cannot GET /cal"}])
def test_a_mistyped_url_is_not_an_empty_search(reply):
    with pytest.raises(InvalidError, match="url"):
        read(reply, 404, "FindBills")


def test_a_missing_record_is_an_empty_search():
    assert read({"detail": "No such bill"}, 404, "FindBills") == []
    assert read({"detail": "Not Found"}, 404, "FindBills", url="http://api.invalid/{payee}") == []


def test_a_search_tells_its_envelopes_status_from_a_rows():
    assert read({"status": "REQUEST_DENIED", "bills": []}, intent="FindBills", rows_at="bills").status == "failed"
    assert read({"status": "cancelled"}, intent="FindBills") == [{"status": "cancelled"}]


def test_another_persons_rows_are_dropped():
    rows = [{"receipt": "a", "member": 1}, {"receipt": "b", "member": 2}]
    assert read(rows, intent="FindBills", parameters={"member": "2"}) == [{"receipt": "b", "member": "2"}]
    assert read(rows, intent="FindBills") == []


WORDS = st.sampled_from(["status", "data", "result", "ok", "error", "state", "city", "paid", "code", "²²²"])
JSON = st.recursive(
    WORDS | st.sampled_from([None, True, 0, 200, 1.5]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.dictionaries(WORDS, JSON, max_size=3))
def test_nothing_beside_a_wrapped_refusal_makes_it_a_success(rest):
    assert read(rest | {"payload": [{"Outcome": "declined"}]}).status != "ok"
