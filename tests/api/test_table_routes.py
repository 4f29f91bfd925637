import pytest

from tests.scripted import BIKES, call

ROWS = "/cache/services/Bikes_1/rows"
CSV = {"Content-Type": "text/csv"}


@pytest.fixture
def api(scripted_client):
    scripted_client.put("/cache/services/Bikes_1", json=BIKES)
    return scripted_client


def test_a_table_is_searchable_and_reported(api):
    text = "Shop;Town;Price;Owner\nFreewheel;Alderwick;9,50 €;Ines\nTotal;;9,50 €;"
    report = api.put(ROWS, content=text, headers=CSV).json()
    assert (report["loaded"], report["slots_without_column"]) == (1, ["kind", "date"])
    assert (report["unused_columns"], report["skipped_lines"]) == (["Owner"], ["line 3: Total"])
    found = api.post("/turn", json={"text": call("FindBike", town="alderwick")}).json()["api_result"]
    assert found["rows"] == [{"shop": "Freewheel", "town": "Alderwick", "price": "9.50"}]


def test_a_late_fault_changes_nothing_and_its_option_cures_it(api):
    api.put(ROWS, content="shop,date\nOld,2027-01-01", headers=CSV)
    text = "shop\tdate\n" + "Freewheel\t2027-03-04\n" * 900 + "Chain Lane\t03/04/2027"
    headers = {"Content-Type": "text/tab-separated-values"}
    refused = api.post(ROWS, content=text, headers=headers)
    assert (refused.status_code, refused.json()["errors"][0]["field"]) == (422, "date_order")
    assert "Line 902" in refused.json()["detail"]
    assert api.get(ROWS).json()["items"] == [{"shop": "Old", "date": "2027-01-01"}]
    assert api.post(ROWS, content=text, headers=headers, params={"date_order": "dmy"}).json()["total"] == 902


def test_the_declared_charset_is_used(api):
    api.put(ROWS, content="shop\nVélo".encode("cp1252"), headers={"Content-Type": "text/csv; charset=windows-1252"})
    assert api.get(ROWS).json()["items"] == [{"shop": "Vélo"}]
    assert api.put(ROWS, content="shop\nA", headers=CSV, params={"encoding": "rot13"}).status_code == 422
    assert api.put(ROWS, content="shop\nA", headers={"Content-Type": "image/png"}).status_code == 415
