import hashlib
import hmac
import json

import pytest

from tests.backends.mock_api import SECRET
from tests.scripted import BIKE_ROWS, BIKES, RENT, call

FIND = call("FindBike", town="Alderwick")


def connect(api, intent, backend, service=BIKES):
    api.put("/cache/services/Bikes_1", json=service)
    return api.put(f"/cache/services/Bikes_1/intents/{intent}/backend", json=backend)


def result(api, text, **turn):
    return api.post("/turn", json={"text": text, **turn}).json()["api_result"]


def test_a_transaction_is_signed_keyed_and_recorded(api, mock_api):
    connect(api, "RentBike", mock_api.backend("/rent?v=2", token_env="SLOTWISE_SECRET_TOKEN"))
    assert result(api, RENT)["status"] == "ok"
    [request], [entry] = mock_api.requests, api.get("/transactions").json()["items"]
    signed = f"{request.headers['Slotwise-Timestamp']}\nPOST\n/rent?v=2\n{entry['idempotency_key']}\n".encode()
    digest = hmac.new(SECRET.encode(), signed + request.body, hashlib.sha256).hexdigest()
    assert (request.headers["Slotwise-Signature"], request.headers["Authorization"]) == (
        f"v1={digest}",
        "Bearer api-token",
    )
    assert (json.loads(request.body), entry["status"]) == ({"shop": "Freewheel", "date": "2031-05-02"}, "ok")


def test_values_stay_values_in_a_url_and_no_cookie_is_kept(api, mock_api):
    connect(api, "FindBike", mock_api.backend("/towns/{town}?v=2", method="GET"))
    assert result(api, call("FindBike", town="../a?b#c", kind="x&y=1"))["status"] == "empty"
    assert result(api, call("FindBike", town=".."))["status"] == "failed"
    result(api, FIND)
    assert [request.target for request in mock_api.requests] == [
        "/towns/..%2Fa%3Fb%23c?v=2&kind=x%26y%3D1",
        "/towns/Alderwick?v=2",
    ]
    assert "Cookie" not in mock_api.requests[-1].headers


def test_bounds_order_and_offset_apply_to_the_reply(api, mock_api):
    connect(api, "FindBike", mock_api.backend(rows_at="data.bikes"))
    mock_api.reply = {"data": {"bikes": [row | {"margin": 3} for row in BIKE_ROWS]}}
    under = [{"slot": "price", "operator": "<", "value": "100"}]
    found = result(api, call("FindBike", bounds=under, order={"slot": "price"}, offset=1, town="Alderwick", price="14"))
    assert (found["total"], found["rows"]) == (2, [BIKE_ROWS[0] | {"price": "14"}])
    assert json.loads(mock_api.requests[0].body) == {"town": "Alderwick", "price": 14}


@pytest.mark.parametrize(
    ("behaviour", "booking", "search"),
    [
        ({"status": 422}, "failed", "failed"),
        ({"reply": {"success": False}}, "failed", "failed"),
        ({"reply": [{"Status": "Declined"}]}, "failed", "failed"),
        ({"reply": {"data": {"status": "requires_action"}}}, "unknown", "failed"),
        ({"status": 404}, "failed", "empty"),
        ({"status": 404, "reply": b"<h1>Not Found</h1>"}, "failed", "failed"),
        ({"status": 500}, "unknown", "failed"),
        ({"status": 408}, "unknown", "failed"),
        ({"status": 202}, "unknown", "failed"),
        ({"status": 307}, "unknown", "failed"),
        ({"reply": {"status": "pending"}}, "unknown", "failed"),
        ({"reply": {"error": "oops"}}, "unknown", "failed"),
        ({"reply": b"<html>Sign in</html>"}, "unknown", "failed"),
        ({"reply": b"[" + b" " * 2_000_000 + b"]"}, "unknown", "failed"),
        ({"manner": "hang up"}, "unknown", "failed"),
        ({"manner": "trickle"}, "unknown", "failed"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_only_a_sure_answer_is_success_or_failure(api, mock_api, behaviour, booking, search):
    vars(mock_api).update(behaviour)
    for intent, text, status in (("RentBike", RENT, booking), ("FindBike", FIND, search)):
        connect(api, intent, mock_api.backend(timeout_s=1 if mock_api.manner == "trickle" else 10))
        assert result(api, text)["status"] == status
    assert [request.target for request in mock_api.requests] == ["/call", "/call"]


def test_the_back_ends_reason_is_in_the_result(api, mock_api):
    connect(api, "RentBike", mock_api.backend())
    mock_api.status, mock_api.reply = 409, {"detail": "The shop is shut that day"}
    assert result(api, RENT).get("message") == "The shop is shut that day"


def test_no_connection_is_a_sure_failure(api, mock_api):
    connect(api, "RentBike", mock_api.backend())
    mock_api.stop()
    assert result(api, RENT)["status"] == "failed"


def test_a_late_answer_yields_one_booking_under_one_key(api, mock_api):
    connect(api, "RentBike", mock_api.backend(timeout_s=1))
    mock_api.manner = "late"
    first = api.post("/turn", json={"text": RENT}).json()
    mock_api.manner, mock_api.status = "prompt", 409
    second = result(api, RENT, session_id=first["session_id"])
    mock_api.status = 200
    third = result(api, RENT, session_id=first["session_id"])
    assert [first["api_result"]["status"], second["status"], third["status"]] == ["unknown", "unknown", "ok"]
    assert (len(mock_api.requests), len(mock_api.bookings)) == (3, 1)
    assert [entry["status"] for entry in api.get("/transactions").json()["items"]] == ["ok"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"url": "http://unlisted.invalid/call"}, "SLOTWISE_BACKEND_HOSTS"),
        ({"url": "http://HOST@unlisted.invalid/"}, "user name"),
        ({"url": "http://{shop}.invalid/"}, "only in the path"),
        ({"url": "http://HOST/{town}"}, "required slots"),
        ({"url": "ftp://HOST/"}, "http or https"),
        ({"method": "GET"}, "cannot use GET"),
        ({"token_env": "SLOTWISE_ADMIN_TOKEN"}, "SLOTWISE_SECRET_"),
        ({"token_env": "SLOTWISE_SQL_SHOP"}, "SLOTWISE_SECRET_"),
        ({"token_env": "SLOTWISE_SECRET_SIGNING"}, "must differ"),
        ({"secret_env": "SLOTWISE_SECRET_UNSET"}, "is not set"),
        ({"secret_env": "SLOTWISE_SECRET_TOKEN"}, "at least 16"),
    ],
)
def test_a_back_end_that_may_not_be_used_is_refused_at_once(api, mock_api, fields, cause):
    backend = mock_api.backend(**{name: value.replace("HOST", mock_api.host) for name, value in fields.items()})
    refused = connect(api, "RentBike", backend)
    assert (refused.status_code, cause in refused.json()["detail"], mock_api.requests) == (422, True, [])


def test_the_allow_list_names_the_port(api, mock_api):
    other = type(mock_api)()
    try:
        assert connect(api, "RentBike", other.backend()).status_code == 422
    finally:
        other.stop()
