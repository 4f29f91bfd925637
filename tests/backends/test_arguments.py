import json

import pytest

from app.dialog.calls import ApiCall
from app.language.values import LiveService
from cache_store.schema import Service

SLOTS = [
    {"name": "loaf"},
    {"name": "count", "type": "number"},
    {"name": "seeds", "multiple": True},
    {"name": "day", "type": "date"},
    {"name": "hour", "type": "time"},
    {"name": "member", "trusted": True},
]
MOMENT = {name: {"at": "until", "type": "date-time"} for name in ("day", "hour")}


@pytest.fixture
def send(remote, mock_api):
    def send(call, backend=None, **intent):
        intent = {
            "name": "Bake",
            "is_transactional": True,
            "optional_slots": {slot["name"]: "" for slot in SLOTS[:-1]},
            "backend": mock_api.backend(**backend or {}),
        } | intent
        service = Service.model_validate({"service_name": "Bakery", "slots": SLOTS, "intents": [intent]})
        call = ApiCall(**{"service": "Bakery", "intent": "Bake", "parameters": {}} | call)
        return remote.call(LiveService.build(service), service.intents[0], call, None)

    return send


def test_items_and_lists_go_as_json(send, mock_api):
    items = [{"loaf": "rye", "count": "2", "seeds": ["flax", "poppy"]}, {"loaf": "spelt"}]
    send({"items": items, "parameters": {"day": "2031-05-02", "member": "7"}}, item_slots=["loaf", "count", "seeds"])
    send({"lists": {"seeds": ["flax"]}})
    send({"lists": {"seeds": ["flax", "a&b"]}}, {"method": "DELETE"})
    assert [json.loads(request.body) for request in mock_api.requests[:2]] == [
        {"day": "2031-05-02", "items": [{"loaf": "rye", "count": 2, "seeds": ["flax", "poppy"]}, {"loaf": "spelt"}]},
        {"seeds": ["flax"]},
    ]
    assert mock_api.requests[2].target == "/call?seeds=flax&seeds=a%26b"


def test_each_value_goes_to_its_place(send, mock_api):
    sends = {
        "loaf": {"at": "order.lines[].a\\.b"},
        "member": {"at": "order.lines[].owner", "type": "number"},
        "seeds": {"at": "with[seeds]", "part": "query", "separator": ","},
        "day": {"at": "X-Day", "part": "header"},
        "count": {"at": "order.count", "nullable": True},
    }
    call = {
        "items": [{"loaf": "rye"}],
        "lists": {"seeds": ["a", "b"]},
        "parameters": {"member": "7", "day": "2031-05-02"},
    }
    send(call, {"secret_env": None}, sends=sends, item_slots=["loaf"], required_slots=["member"])
    [request] = mock_api.requests
    assert json.loads(request.body) == {"order": {"count": None, "lines": [{"a.b": "rye", "owner": 7}]}}
    assert (request.target, request.headers["X-Day"]) == ("/call?with%5Bseeds%5D=a%2Cb", "2031-05-02")
    assert "Slotwise-Signature" not in request.headers


def test_a_date_and_a_time_travel_as_one_date_time(send, mock_api):
    mock_api.reply = {"ready": "2031-05-02T23:30:00Z"}
    call = {"parameters": {"day": "2031-05-02", "hour": "09:00"}}
    result = send(call, {"time_zone": "Europe/Oslo"}, sends=MOMENT, reads={"day": "ready", "hour": "ready"})
    assert json.loads(mock_api.requests[0].body) == {"until": "2031-05-02T09:00:00+02:00"}
    assert result.rows == ({"day": "2031-05-03", "hour": "01:30"},)


def test_half_a_date_time_is_a_whole_day_for_a_search_and_stops_a_transaction(send, mock_api):
    call = {"parameters": {"day": "2031-05-02"}}
    result = send(call, sends=MOMENT)
    assert (result.status, result.message, mock_api.requests) == ("failed", "It needs the day and the hour.", [])
    send(call, {"time_zone": "UTC"}, sends=MOMENT, is_transactional=False)
    assert json.loads(mock_api.requests[0].body) == {"until": "2031-05-02T23:59:59+00:00"}


def test_a_value_cannot_add_a_header(send, mock_api):
    result = send({"parameters": {"loaf": "rye\r\nX-Admin: 1"}}, sends={"loaf": {"at": "X-Loaf", "part": "header"}})
    assert (result.status, mock_api.requests) == ("failed", [])
