import pytest

from tests.scripted import BIKE_ROWS, BIKES

URL = "/cache/services/Bikes_1"


@pytest.fixture
def api(scripted_client):
    assert scripted_client.put(URL, json=BIKES).status_code == 201
    return scripted_client


def retrieved(api):
    found = api.get("/cache/search", params={"q": "rent a bicycle", "top_n": 50}).json()["items"]
    return {(entry["intent"], entry["slot"]) for entry in found}


def test_get_shows_types_and_can_be_put_back_with_the_rows_kept(api):
    api.put(f"{URL}/rows", json=BIKE_ROWS)
    shown = api.get(URL).json()
    assert (shown["types"]["date"], shown["types"]["price"], shown["rows"]) == ("date", "amount", 3)
    response = api.put(URL, json=shown | {"description": "Cycles"})
    assert (response.status_code, response.json()["version"], response.json()["rows"]) == (200, 3, 3)


def test_disabling_a_required_slot_says_which_intents_go(api):
    reply = api.patch(f"{URL}/slots/date", json={"enabled": False}).json()
    assert (reply["out_of_service"], reply["live_intents"]) == ({"RentBike": ["date"]}, ["FindBike"])
    assert retrieved(api) == {("FindBike", "town"), ("FindBike", "kind"), ("FindBike", "price")}
    api.patch(f"{URL}/slots/date", json={"enabled": True})
    assert ("RentBike", "date") in retrieved(api)


def test_parts_are_added_switched_and_deleted_and_each_edit_is_logged(api):
    api.put(f"{URL}/slots/size", json={"name": "size"})
    api.put(f"{URL}/intents/Fit", json={"name": "Fit", "optional_slots": {"size": "dontcare"}})
    assert ("Fit", "size") in retrieved(api)
    api.patch(f"{URL}/slots/size", json={"enabled": False})
    assert ("Fit", "") in retrieved(api)
    api.patch(f"{URL}/intents/Fit", json={"enabled": False})
    api.delete(f"{URL}/intents/Fit")
    api.delete(f"{URL}/slots/size")
    api.patch(URL, json={"enabled": False})
    assert retrieved(api) == set()
    assert api.delete(URL).json() == {"version": 9}
    assert api.get("/cache").json() == {"version": 9, "services": []}
    log = api.get("/cache/edits", params={"cursor": 4, "limit": 2}).json()
    assert [edit["action"] for edit in log["items"]] == ["disable intent Fit", "delete intent Fit"]
    assert log["next"] == "6"


def test_if_match_refuses_an_edit_of_a_revision_that_has_gone(api):
    etag = {"If-Match": api.get(URL).headers["etag"]}
    first = api.patch(URL, json={"enabled": False}, headers=etag)
    assert first.status_code == 200
    stale = [
        api.put(URL, json=BIKES, headers=etag),
        api.delete(URL, headers=etag),
        api.put(f"{URL}/rows", json=[], headers=etag),
    ]
    assert [response.status_code for response in stale] == [412] * 3
    assert api.delete(URL, headers={"If-Match": first.headers["etag"]}).status_code == 200


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "named"),
    [
        ("PUT", "/cache/services/Other", BIKES, 422, "service_name"),
        ("PUT", URL, BIKES | {"slots": [{"name": "town", "type": "colour"}]}, 422, "slot 'town': type must be one of"),
        ("PUT", URL, BIKES | {"rows": BIKE_ROWS}, 422, "rows"),
        ("PUT", f"{URL}/intents/X", {"name": "X", "required_slots": ["colour"]}, 422, "colour"),
        ("PATCH", URL, {"enabled": "no"}, 422, "enabled"),
        ("PATCH", f"{URL}/intents/X", {"enabled": False}, 404, "'X'"),
        ("DELETE", f"{URL}/slots/town", None, 409, "FindBike"),
        ("DELETE", "/cache/services/Other", None, 404, "Other"),
        ("DELETE", "/cache/services/a%00b", None, 422, "service"),
        ("PUT", f"{URL}/rows", {"town": "x"}, 422, "array"),
        ("POST", "/cache/import", [BIKES | {"service_name": "New"}, BIKES | {"slots": []}], 422, "town"),
        ("POST", "/cache/import", [BIKES, BIKES], 422, "more than once"),
        ("GET", "/transactions?cursor=x", None, 422, "cursor"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_edit_is_refused_by_name_and_changes_nothing(api, method, path, body, status, named):
    before = api.get("/cache").json()
    response = api.request(method, path, json=body)
    assert (response.status_code, response.json()["status"]) == (status, status)
    assert named in response.json()["detail"]
    assert api.get("/cache").json() == before


def test_rows_are_listed_a_page_at_a_time(api):
    api.put(f"{URL}/rows", json=BIKE_ROWS[:2])
    assert api.post(f"{URL}/rows", json=BIKE_ROWS[2:]).json()["total"] == 3
    first = api.get(f"{URL}/rows", params={"limit": 2}).json()
    rest = api.get(f"{URL}/rows", params={"cursor": first["next"]}).json()
    assert [row["price"] for row in first["items"] + rest["items"]] == ["14", "9.5", "120"]
    assert rest["next"] is None


def test_a_schema_file_is_imported_as_one_version(scripted_client):
    scripted_client.post("/cache/import", json=[BIKES, BIKES | {"service_name": "Bikes_2"}])
    listed = scripted_client.get("/cache").json()
    assert (listed["version"], [service["service_name"] for service in listed["services"]]) == (
        1,
        ["Bikes_1", "Bikes_2"],
    )
