import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.importing.documents import read_document
from app.importing.openapi import import_openapi
from app.importing.tools.json_schema import Allowance, Schemas
from cache_store.errors import InvalidError, TooLargeError
from tests.conftest import CONTEXT_KEY

NURSERY = Path(__file__).with_name("nursery_openapi.yaml")
DOCUMENT = read_document(NURSERY, typed=True)


def upload(api, **params):
    headers = {"Content-Type": "application/yaml"}
    return api.post(
        "/cache/import", params={"service": "Nursery"} | params, content=NURSERY.read_bytes(), headers=headers
    )


@pytest.fixture
def ask(api, mock_api):
    assert upload(api, endpoint=f"http://{mock_api.host}/v2", token_env="SLOTWISE_SECRET_TOKEN").status_code == 200

    def ask(intent, parameters, **rest):
        text = json.dumps({"service": "Nursery", "intent": intent, "parameters": parameters} | rest)
        turn = {"text": text, "context": {"userId": "7"}}
        return api.post("/turn", json=turn, headers={"X-Context-Key": CONTEXT_KEY}).json()["api_result"]

    return ask


def posting(schema, **components):
    body = {"content": {"application/json": {"schema": schema}}}
    return {"openapi": "3.0.3", "paths": {"/a": {"post": {"operationId": "a", "requestBody": body}}}} | components


def test_operations_become_intents_that_can_be_talked_to():
    service = import_openapi("Nursery", DOCUMENT).service
    search, book, cancel = service.intents
    assert [(it.name, it.description, it.is_transactional) for it in service.intents] == [
        ("plants_search", "Get plants for sale", False),
        ("bookDelivery", "Book your delivery", True),
        ("delete_deliveries_by_id", "Delete a delivery", True),
    ]
    assert book.required_slots == ("userId", "arrive_date", "arrive_time", "street", "plantId")
    assert (book.item_slots, book.optional_slots) == (("plantId", "quantity"), {"quantity": "1"})
    assert cancel.required_slots == ("delivery_id",) == book.result_slots[:1]
    assert [slot.name for slot in service.slots if slot.trusted] == ["userId"]
    assert service.slot["delivery_id"].description == "ID of the delivery"
    assert (search.backend.url, search.backend.token_env) == ("https://eu.nursery.invalid/v2/plants", None)
    assert (book.backend.token_env, book.backend.secret_env) == ("SLOTWISE_SECRET_NURSERY_TOKEN", None)


def test_what_is_not_imported_is_listed():
    listed = {(it.tool, it.parameter): it.reason for it in import_openapi("Nursery", DOCUMENT).unmapped}
    assert {("plants_search", "limit"), ("bookDelivery", "follows"), ("bookDelivery", "extras")} <= listed.keys()
    assert "not JSON" in listed["setPhoto", None]
    assert "no other is read" in listed["planBed", None]
    assert "HEAD" in listed["head_deliveries_by_id", None]


def test_a_search_sends_its_query_and_reads_nested_results(ask, mock_api):
    mock_api.reply = {"data": [{"id": 4, "name": "Hosta", "care": {"watering": "weekly"}, "cost": 2}]}
    found = ask("plants_search", {"hardy": "False"}, lists={"light": ["sun", "shade"]})
    assert mock_api.requests[0].target == "/v2/plants?light=sun%2Cshade&filter%5Bhardy%5D=false"
    assert found["rows"] == [{"plantId": "4", "name": "Hosta", "watering": "weekly"}]


def test_a_transaction_sends_its_nested_body_and_key(ask, mock_api):
    mock_api.status, mock_api.reply = 201, {"id": "D9", "lines": [{"plantId": 4}, {"plantId": 5}]}
    given = {"userId": "7", "street": "Elm Row", "arrive_date": "2031-05-02", "arrive_time": "09:30"}
    booked = ask("bookDelivery", given, items=[{"plantId": "4", "quantity": "2"}, {"plantId": "5"}])
    ask("delete_deliveries_by_id", {"delivery_id": booked["rows"][0]["delivery_id"]})
    book, cancel = mock_api.requests
    body = json.loads(book.body)
    assert body.pop("arrivesAt").startswith("2031-05-02T09:30:00")
    assert body == {"address": {"street": "Elm Row"}, "lines": [{"plantId": 4, "quantity": 2}, {"plantId": 5}]}
    assert (book.target, book.headers["Nursery-Key"]) == ("/v2/users/7/deliveries", "api-token")
    assert (cancel.method, cancel.target) == ("DELETE", "/v2/deliveries/D9")
    assert cancel.headers["Authorization"] == "Bearer api-token"


def test_a_host_must_be_allowed_and_a_preview_stores_nothing(api):
    assert "eu.nursery.invalid:443 is not in the server's SLOTWISE_BACKEND_HOSTS" in upload(api).json()["detail"]
    preview = upload(api, preview=True, operation=["catalogue", "bookDelivery"]).json()
    assert [intent["name"] for intent in preview["draft"]["intents"]] == ["plants_search", "bookDelivery"]
    assert preview["notes"][0].startswith("Drafted as trusted") and "userId" in preview["notes"][0]
    assert api.get("/cache").json()["services"] == []
    assert upload(api, operation="bookDeliveri").json()["errors"][0]["field"] == "operation"


@pytest.mark.parametrize(
    ("document", "cause"),
    [({"swagger": "2.0"}, "Swagger 2"), ({"openapi": "3.0.0"}, "no paths"), (posting({"type": "string"}), "endpoint")],
)
def test_a_document_that_cannot_be_used_is_refused_with_the_cause(document, cause):
    with pytest.raises(InvalidError, match=cause):
        import_openapi("Any", document)


def test_required_parameters_come_first_when_the_slots_run_out():
    def operation(number):
        names = [f"f{number}x{at}" for at in range(100)]
        return posting({"required": names[-1:], "properties": {name: {} for name in names}})["paths"]["/a"]

    document = {"openapi": "3.0.3", "paths": {f"/p{number}": operation(number) for number in range(5)}}
    imported = import_openapi("Wide", document, endpoint="http://api.invalid")
    assert ([len(it.required_slots) for it in imported.service.intents], len(imported.service.slots)) == ([1] * 5, 256)
    assert sum(len(it.parameter.split(", ")) for it in imported.unmapped) == 500 - 256


def test_a_document_too_large_for_one_service_makes_several():
    document = {"openapi": "3.0.3", "paths": {f"/p{number}": {"get": {}} for number in range(257)}}
    services = import_openapi("Long", document, endpoint="http://api.invalid").services
    assert [it.service_name for it in services] == ["Long", "Long_2", "Long_3", "Long_4", "Long_5"]
    assert sum(len(it.intents) for it in services) == 257


def test_users_are_never_asked_for_a_key_or_a_header():
    names = [("api_key", "query"), ("X-Tenant", "header"), ("to_account_id", "query"), ("from_account_id", "query")]
    parameters = [{"name": name, "in": part, "required": True} for name, part in names]
    document = {"openapi": "3.0.3", "paths": {"/a": {"get": {"parameters": parameters}}}}
    service = import_openapi("Any", document, endpoint="http://api.invalid").service
    assert (service.settable, service.intents[0].backend.token_query) == ({"to_account_id"}, "api_key")


def test_a_patch_with_no_fields_takes_any_of_the_puts():
    kinds = ("application/json-patch+json", "application/merge-patch+json")
    patch = {"requestBody": {"required": True, "content": {kind: {} for kind in kinds}}}
    put = posting({"required": ["size"], "properties": {"size": {"default": "s"}}})["paths"]["/a"]["post"]
    document = {"openapi": "3.0.3", "paths": {"/a": {"patch": patch, "put": put}}}
    intent = import_openapi("Any", document, endpoint="http://api.invalid").service.intents[0]
    assert (intent.optional_slots, intent.backend.content_type) == ({"size": "dontcare"}, kinds[1])


def test_a_record_can_be_asked_after_and_its_id_is_expected_of_a_post():
    reply = {"content": {"application/json": {"example": {"id": "r1", "shopId": "s", "status": "open"}}}}
    paths = {"/repairs": {"post": {}}, "/repairs/{id}": {"get": {"responses": {"200": reply}}}}
    post, get = import_openapi("Any", {"openapi": "3.1.0", "paths": paths}, endpoint="http://a.invalid").service.intents
    assert (post.reads, get.examples[0]) == ({"repair_id": "id"}, "Where is my repair?")


def test_a_records_own_list_is_not_taken_for_the_results():
    reply = {"content": {"application/json": {"example": {"status": "open", "total": 2.5, "items": [{"name": "a"}]}}}}
    document = {"openapi": "3.0.3", "paths": {"/bills/{bill}": {"get": {"responses": {"200": reply}}}}}
    [intent] = import_openapi("Any", document, endpoint="http://api.invalid").service.intents
    assert (intent.result_slots, intent.backend.rows_at) == (("status", "total", "items", "bill"), None)


def test_references_that_multiply_are_read_once_or_stopped():
    doubling = {f"s{n}": {"allOf": [{"$ref": f"#/d/s{n + 1}"}] * 9} for n in range(12)} | {"s12": {"type": "integer"}}
    assert Schemas({"d": doubling}, Allowance(500)).flat({"$ref": "#/d/s0"}) == {"type": "integer"}
    with pytest.raises(TooLargeError):
        Schemas({"d": doubling}, Allowance(50)).flat({"$ref": "#/d/s0"})


KEYS = "$ref type items properties required allOf oneOf name in schema content application/json 200 enum style p"
JSON = st.recursive(
    st.sampled_from([None, True, 3, "query", "path", "array", "object", "p", "#", "#/paths", "#/paths/~1a/post"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4),
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.sampled_from(["parameters", "requestBody", "responses", "security", "servers", "tags", "schema"]), JSON)
def test_an_operation_is_imported_or_listed(part, value):
    document = posting(value if part == "schema" else {"properties": {"p": {}}})
    document["paths"]["/a"]["post"][part] = value
    document["paths"]["/b"] = {"get": {}}
    imported = import_openapi("Any", document, endpoint="http://api.invalid")
    assert "a" in imported.service.intent or any(it.tool == "a" for it in imported.unmapped)
