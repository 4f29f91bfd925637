import csv
import io

import pytest

from app.storage import paging
from cache_store.schema import Service
from tests.acting import converse
from tests.scripted import BIKE_ROWS, BIKES, RENT, call

ROWS = "/cache/services/Bikes_1/rows"
RISKY = ["=1+1", "+44 20 7946 0000", "-2+3", "@home", 'a;=2, "b" c', "Évora 100%"]


@pytest.fixture
def runtime(open_runtime, stores, monkeypatch):
    monkeypatch.setattr(paging, "_WALKED_ITEMS", 2)
    runtime = open_runtime(**stores)
    runtime.editor.put_service(Service.model_validate(BIKES))
    more = [{"shop": shop, "town": "Derby", "kind": "road", "price": -3} for shop in RISKY]
    runtime.editor.replace_rows("Bikes_1", [*BIKE_ROWS, *more])
    return runtime


def lines(reply):
    assert reply.headers["content-type"].startswith("text/csv")
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


def test_rows_are_searched_and_come_back_whole_from_a_safe_download(client):
    def found(q, **more):
        return [row["shop"] for row in client.get(ROWS, params={"q": q, **more}).json()["items"]]

    assert found("ROAD alder") == ["Spoke & Bell"]
    assert found("éVORA") == found("%") == ["Évora 100%"]
    assert found("derby", cursor=client.get(ROWS, params={"q": "derby", "limit": 4}).json()["next"]) == RISKY[4:]
    assert client.get(ROWS, params={"q": "a\0"}).status_code == 422

    saved = lines(client.get(ROWS, params={"q": "derby", "format": "csv"}))
    assert [row["shop"] for row in saved] == [*(f"'{shop}" for shop in RISKY[:4]), *RISKY[4:]]
    assert saved[0]["price"] == "-3"
    before, whole = client.get(ROWS).json(), client.get(ROWS, headers={"Accept": "text/csv"})
    assert client.put(ROWS, content=whole.content, headers={"Content-Type": "text/csv"}).status_code == 200
    assert [(row["shop"], float(row["price"])) for row in client.get(ROWS).json()["items"]] == [
        (row["shop"], float(row["price"])) for row in before["items"]
    ]


def test_transactions_are_listed_newest_first_by_time_and_as_csv(runtime, client):
    converse(runtime, RENT, RENT, call("RentBike", shop="=1+1", date="2031-05-02"))
    first = client.get("/transactions?newest=true&limit=2").json()
    rest = client.get(f"/transactions?newest=true&cursor={first['next']}").json()
    assert [entry["turn"] for entry in first["items"] + rest["items"]] == [3, 2, 1]
    assert client.get("/transactions?until=2001-01-01").json()["items"] == []
    saved = lines(client.get("/transactions?format=csv&since=2001-01-01"))
    assert [row["shop"] for row in saved] == ["Freewheel", "Freewheel", "'=1+1"]
