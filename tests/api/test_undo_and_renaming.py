import random

import pytest

from app.storage import versions
from tests.bookings.venues import PAINT_ROWS, PAINTS, stocked

PATH = "/cache/services/Paints"
MATT = {"paint": "Ochre", "finish": "matt"}


@pytest.fixture
def runtime(open_runtime, stores):
    return open_runtime(**stores)


on_sqlite = pytest.mark.parametrize("stores", ["sqlite"], indirect=True)


@pytest.fixture
def buyer(runtime):
    return stocked(runtime, PAINTS, PAINT_ROWS)


def rename(client, old, new):
    return client.post(f"{PATH}/slots/{old}/rename", json={"name": new})


def edits(client):
    return [edit["version"] for edit in client.get(f"{PATH}/versions").json()["items"]]


def test_a_renamed_slot_keeps_its_column_its_bookings_and_what_is_left(runtime, buyer, client):
    returned = buyer.do(items=[MATT]).reference
    client.put(f"{PATH}/rows?recount=true", json=[PAINT_ROWS[0] | {"stock": 2}, *PAINT_ROWS[1:]])
    client.patch(f"/bookings/{returned}", json={"status": "cancelled"})
    buyer.do(items=[MATT | {"quantity": "2"}])
    assert buyer.sees("stock", **MATT) == ["1"]

    assert rename(client, "finish", "sheen").status_code == 200
    assert buyer.sees("stock", paint="Ochre", sheen="matt") == ["1"]
    assert client.get("/bookings").json()["items"][1]["items"][0]["sheen"] == "matt"
    assert buyer.do(items=[{"paint": "Ochre", "sheen": "matt", "quantity": "2"}]).status == "failed"

    assert client.post(f"{PATH}/versions/{edits(client)[0]}/restore").status_code == 200
    assert runtime.editor.get("Paints").schema == PAINTS
    assert buyer.sees("stock", **MATT) == ["1"]


@on_sqlite
def test_what_was_inferred_from_a_name_outlasts_it(runtime, buyer, client):
    for name in ("password", "delivery_date"):
        client.put(f"{PATH}/slots/{name}", json={"name": name})
    for old, new in [("stock", "a"), ("password", "b"), ("delivery_date", "c")]:
        assert rename(client, old, new).status_code == 200
    shown = client.get(PATH).json()
    assert (shown["slots"][-2]["sensitive"], shown["types"]["c"]) == (True, "date")
    assert [buyer.do(items=[MATT | {"quantity": "3"}]).status for _ in range(2)] == ["ok", "failed"]


@on_sqlite
def test_a_name_that_is_taken_or_relied_on_is_refused(runtime, buyer, client):
    client.put(f"{PATH}/rows", json=[row | {"shelf": "A"} for row in PAINT_ROWS])
    client.put(f"{PATH}/slots/buyer", json={"name": "buyer", "trusted": True})
    tried = [("paint", "finish"), ("paint", "shelf"), ("buyer", "customer"), ("tint", "hue"), ("paint", "a/b")]
    assert [rename(client, *names).status_code for names in tried] == [409, 409, 409, 404, 422]


@on_sqlite
def test_any_earlier_schema_comes_back_with_its_columns(runtime, buyer, client):
    chance, seen = random.Random(3), {}

    def state():
        return runtime.editor.get("Paints").schema, client.get(f"{PATH}/rows").json()["items"]

    for step in range(14):
        before, names = state(), list(runtime.editor.get("Paints").schema.slot)
        if step % 4 == 3:
            version = chance.choice(list(seen))
            reply = client.post(f"{PATH}/versions/{version}/restore")
            assert state() == seen[version], reply.text
        elif step % 4 == 2:
            reply = client.patch(PATH, json={"enabled": not before[0].enabled})
        else:
            free = sorted({"paint", "finish", "tint", "hue", "kind"} - set(names))
            reply = rename(client, chance.choice(names[:2]), chance.choice(free))
        if state() != before:
            seen[reply.json()["version"]] = before
    assert edits(client) == sorted(seen, reverse=True)


def test_undo_is_guarded_bounded_and_outlasts_a_deletion(runtime, buyer, client, monkeypatch):
    monkeypatch.setattr(versions, "KEPT_VERSIONS", 2)
    for description in "abc":
        client.put(PATH, json=client.get(PATH).json() | {"description": description})
    newest, oldest = edits(client)
    assert client.get(f"{PATH}/versions/{oldest}").json()["description"] == "a"
    assert client.post(f"{PATH}/versions/{oldest - 1}/restore").status_code == 404
    assert client.post(f"{PATH}/versions/{newest}/restore", headers={"If-Match": '"old"'}).status_code == 412
    assert client.get("/cache/services/Nothing/versions").status_code == 404

    client.delete(PATH)
    assert client.post(f"{PATH}/versions/{edits(client)[0]}/restore").json()["description"] == "c"
