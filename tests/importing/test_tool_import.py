import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.importing.tools import import_tools
from cache_store.errors import InvalidError
from tests.scripted import call

PARAMETERS = {
    "type": "object",
    "$defs": {"Size": {"type": "string", "enum": ["small", "large"]}},
    "properties": {
        "day": {"type": "string", "format": "date", "description": "Day to collect it"},
        "size": {"$ref": "#/$defs/Size", "default": "small"},
        "copies": {"type": "integer", "exclusiveMinimum": 0, "maximum": 50},
        "glossy": {"type": "boolean", "default": False},
        "email": {"anyOf": [{"type": "string", "format": "email"}, {"type": "null"}]},
    },
    "required": ["day", "copies", "email"],
    "additionalProperties": False,
}
FLAT = {"type": "function", "name": "order_print", "description": "Order a print", "parameters": PARAMETERS}
MCP = {"name": "order_print", "description": "Order a print", "inputSchema": PARAMETERS}


def tool(name, required=(), **properties):
    return {"name": name, "inputSchema": {"type": "object", "properties": properties, "required": list(required)}}


@pytest.mark.parametrize(
    "document",
    [[{"type": "function", "function": FLAT}], [FLAT], [MCP], {"tools": [MCP]}, {"result": {"tools": [MCP]}}],
)
def test_every_shape_gives_the_same_service(document):
    imported = import_tools("Prints", document)
    intent, slot = imported.service.intent["order_print"], imported.service.slot
    assert (imported.unmapped, intent.is_transactional, intent.required_slots) == ([], True, ("day", "copies"))
    assert intent.optional_slots == {"size": "small", "glossy": "False", "email": "dontcare"}
    assert (slot["day"].type, slot["email"].type, slot["size"].possible_values) == ("date", "email", ("small", "large"))
    assert (slot["copies"].minimum, slot["copies"].maximum, slot["glossy"].is_boolean) == (1, 50, True)


@pytest.mark.parametrize(("hint", "is_transactional"), [(True, False), (False, True), ("true", True), (None, True)])
def test_only_a_read_only_hint_makes_a_search(hint, is_transactional):
    service = import_tools("Prints", [MCP | {"annotations": {"readOnlyHint": hint}}]).service
    assert service.intents[0].is_transactional is is_transactional


def test_what_cannot_be_mapped_is_named():
    tools = [
        tool("a", grid={"type": "array", "items": {"type": "array"}}, size={"type": ["integer", "string"]}),
        tool("b", ["address"], address={"type": "object"}),
        tool("d", loop={"$ref": "#/properties/loop"}, step={"type": "number", "multipleOf": 5}),
        tool("a"),
        {"type": "web_search"},
    ]
    imported = import_tools("Mixed", tools)
    assert list(imported.service.intent) == ["a", "d"]
    assert [(item.tool, item.parameter) for item in imported.unmapped] == [
        *[("a", "grid"), ("a", "size"), ("b", None), ("d", "loop"), ("d", "step")],
        *[("a", None), ("web_search", None)],
    ]


def test_pythons_names_for_types_are_understood():
    properties = {"weight": {"type": "float"}, "stamps": {"type": "list", "items": {"type": "int"}}}
    slot = import_tools("Post", [{"name": "t", "parameters": {"type": "dict", "properties": properties}}]).service.slot
    assert (slot["weight"].type, slot["stamps"].type, slot["stamps"].multiple) == ("number", "number", True)


def test_a_length_is_a_pattern_however_its_number_is_written():
    assert import_tools("Post", [tool("t", note={"maxLength": 12.0})]).service.slot["note"].pattern == "(?s).{0,12}"


def send(api, mock_api, tools, intent, items=(), **parameters):
    api.post("/cache/import?service=Prints", json=tools)
    api.put(f"/cache/services/Prints/intents/{intent}/backend", json=mock_api.backend(time_zone="UTC"))
    text = json.dumps({"service": "Prints", "intent": intent, "parameters": parameters, "items": items})
    api.post("/turn", json={"text": text})
    return json.loads(mock_api.requests[-1].body)


def test_a_clashing_parameter_has_its_own_slot_and_keeps_its_name_on_the_wire(api, mock_api):
    tools = [
        tool("order", kind={"enum": ["matt"]}),
        tool("complain", kind={}),
        tool("reorder", kind={"enum": ["matt"]}),
    ]
    service = import_tools("Prints", tools).service
    assert [intent.parameters for intent in service.intents] == [("kind",), ("complain_kind",), ("kind",)]
    assert (service.slot["complain_kind"].possible_values, service.slot["complain_kind"].label) == ((), "kind")
    assert send(api, mock_api, tools, "complain", complain_kind="late") == {"kind": "late"}


def test_a_date_time_is_asked_for_as_a_date_and_a_time(api, mock_api):
    tools = [tool("collect", ["pickup_at"], pickup_at={"type": "string", "format": "date-time"})]
    slots = import_tools("Prints", tools).service.slots
    assert [(slot.name, slot.type) for slot in slots] == [("pickup_date", "date"), ("pickup_time", "time")]
    sent = send(api, mock_api, tools, "collect", pickup_date="2031-01-02", pickup_time="16:00")
    assert sent == {"pickup_at": "2031-01-02T16:00:00+00:00"}


def test_an_array_of_objects_is_a_basket(api, mock_api):
    line = {"properties": {"photo_name": {}, "effects": {"type": "array"}}}
    tools = [tool("order", ["prints"], prints={"type": "array", "items": line})]
    [intent] = import_tools("Prints", tools).service.intents
    assert (intent.item_slots, intent.required_slots) == (("photo_name", "effects"), ("photo_name",))
    items = [{"photo_name": "Dunes", "effects": ["sepia"]}, {"photo_name": "Pier"}]
    assert send(api, mock_api, tools, "order", items) == {"prints": items}


def test_an_imported_intent_is_not_connected_and_books_nothing(scripted_client):
    assert scripted_client.post("/cache/import", json=[MCP]).json()["errors"][0]["field"] == "service"
    reply = scripted_client.post("/cache/import?service=Prints", json=[MCP, {"type": "web_search"}]).json()
    assert (reply["services"][0]["live_intents"], reply["unmapped"][0]["tool"]) == (["order_print"], "web_search")
    turn = scripted_client.post("/turn", json={"text": call("order_print", "Prints", day="2031-01-02", copies="2")})
    assert (turn.json()["api_result"]["status"], turn.json()["api_result"]["reason"]) == ("failed", "not_connected")
    assert scripted_client.get("/transactions").json()["items"] == []


def test_importing_again_keeps_a_slot_trusted(scripted_client):
    scripted_client.post("/cache/import?service=Prints", json=[MCP])
    scripted_client.put("/cache/services/Prints/slots/email", json={"name": "email", "trusted": True})
    scripted_client.post("/cache/import?service=Prints", json=[MCP])
    slots = scripted_client.get("/cache/services/Prints").json()["slots"]
    assert [slot["name"] for slot in slots if slot["trusted"]] == ["email"]


KEYWORDS = "type enum const default $ref anyOf pattern format minimum maxLength properties items required description"
JSON = st.recursive(
    st.sampled_from([None, True, 3, -1.5, "string", "integer", "null", "date", "(", "#/properties", "p"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYWORDS.split()), inner, max_size=4),
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(JSON)
def test_a_parameter_is_mapped_or_named(definition):
    try:
        imported = import_tools("Any", [tool("t", p=definition) | {"outputSchema": definition}])
    except InvalidError as error:
        assert "t:" in str(error)
    else:
        assert imported.service.intents[0].parameters or any(item.parameter == "p" for item in imported.unmapped)
