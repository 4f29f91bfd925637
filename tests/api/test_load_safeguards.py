import io
from dataclasses import replace

import openpyxl
import pytest
import yaml

from tests.scripted import BIKE_ROWS, BIKES, scripted_turn

SERVICE = "/cache/services/Bikes_1"
ROWS = f"{SERVICE}/rows"
CSV = {"Content-Type": "text/csv"}
HEADER = "shop,town,kind,price\n"
FORCE = {"force": True}


@pytest.fixture
def api(scripted_client):
    scripted_client.put(SERVICE, json=BIKES)
    scripted_client.put(ROWS, json=BIKE_ROWS)
    return scripted_client


def refusal(response):
    assert (response.status_code, response.json()["errors"][0]["field"]) == (422, "force"), response.text
    return response.json()["detail"]


@pytest.mark.parametrize(
    ("text", "cause", "forced_total"),
    [
        (HEADER, "no rows below its header", 0),
        (HEADER + "Total,,,12\n", "no rows below its header", 0),
        ("customer,town\nInes,Oban\n", "no values for shop, kind, price", 1),
        (HEADER + "Cogs,Oban,road,12\nSprock", "ends in line 3, after 1 of 4 cells", 2),
        (HEADER + "Cogs,Oban,road,12\nSprocket,Ob", "ends in line 3, after 2 of 4 cells", 2),
        (HEADER + "Cogs,Oban,ROAD,12\nSprocket,Oban,tandem,9\n", "Row 2 has 'tandem' for kind", 2),
    ],
)
def test_a_table_that_would_lose_rows_needs_force(api, text, cause, forced_total):
    before = api.get(ROWS).json()
    assert cause in refusal(api.put(ROWS, content=text, headers=CSV))
    assert cause in refusal(api.put(ROWS, content=text, headers=CSV, params={"dry_run": True}))
    assert api.get(ROWS).json() == before
    assert api.put(ROWS, content=text, headers=CSV, params=FORCE).json()["total"] == forced_total


@pytest.mark.parametrize("last", ["Sprocket,Oban,n/a\n", "Sprocket,Oban,,", "Sprocket,Oban,road,9"])
def test_a_whole_last_line_is_not_taken_for_a_cut(api, last):
    assert api.put(ROWS, content=f"{HEADER}Cogs,Oban,road,12\n{last}", headers=CSV).json()["total"] == 2


def test_json_is_held_to_the_same_rules_but_an_empty_array_clears(api):
    assert "'tandem'" in refusal(api.post(ROWS, json=[BIKE_ROWS[0] | {"kind": "tandem"}]))
    assert "no values for town" in refusal(api.put(ROWS, json=[{"shop": "Cogs", "kind": "road", "price": 1}]))
    assert api.put(ROWS, json=[]).json()["total"] == 0


def renamed(schema, old, new):
    return yaml.safe_load(yaml.safe_dump(schema).replace(old, new))


def test_an_edit_cannot_leave_a_column_behind(api):
    moved = renamed(BIKES, "town", "city")
    assert "column town" in refusal(api.put(SERVICE, json=moved))
    assert "column town" in refusal(api.post("/cache/import", json=[moved]))
    narrowed = BIKES["slots"][2] | {"possible_values": ["road"]}
    assert "have cargo for kind" in refusal(api.put(f"{SERVICE}/slots/kind", json=narrowed))
    assert api.put(f"{SERVICE}/slots/kind", json=narrowed, params=FORCE).status_code == 200
    assert api.patch(SERVICE, json={"enabled": False}).status_code == 200
    assert api.delete(f"{SERVICE}/slots/price").status_code == 200
    assert api.put(SERVICE, json=moved, params=FORCE).status_code == 200


def test_a_trusted_column_keeps_its_slot(api):
    api.put(f"{SERVICE}/slots/member", json={"name": "member", "trusted": True})
    api.put(ROWS, json=[row | {"member": "M1"} for row in BIKE_ROWS])
    assert "anyone could read" in refusal(api.delete(f"{SERVICE}/slots/member"))
    assert "no values for member" in refusal(api.put(ROWS, json=BIKE_ROWS))


def test_hidden_rows_are_reported(api):
    book = openpyxl.Workbook()
    for row in [HEADER.split(), *([f"Shop {number}", "Oban", "road", 9] for number in range(6))]:
        book.active.append(row if len(row) > 1 else row[0].split(","))
    for line in (3, 4, 7):
        book.active.row_dimensions[line].hidden = True
    book.save(buffer := io.BytesIO())
    report = api.put(ROWS, content=buffer.getvalue(), headers=CSV).json()
    assert (report["loaded"], report["hidden_lines"]) == (6, ["3-4", "7"])


def test_an_append_runs_once_under_its_key_on_any_replica(open_runtime, stores, serve):
    one, other = serve(open_runtime(**stores)), serve(open_runtime(**stores))
    headers = {"Idempotency-Key": "batch-7", "If-Match": one.put(SERVICE, json=BIKES).headers["ETag"]}
    totals = [client.post(ROWS, json=BIKE_ROWS, headers=headers).json()["total"] for client in (one, other)]
    assert totals == [3, 3]
    assert other.post(ROWS, json=BIKE_ROWS[:1], headers=headers).status_code == 409
    assert other.post(ROWS, json=BIKE_ROWS, headers={"Idempotency-Key": "batch-8"}).json()["total"] == 6
    one.delete(SERVICE)
    one.put(SERVICE, json=BIKES)
    assert one.post(ROWS, json=BIKE_ROWS, headers={"Idempotency-Key": "batch-7"}).json()["total"] == 3


def test_a_dry_run_tells_what_would_change_and_stores_nothing(api):
    before = api.get(SERVICE).json()
    text = "shop,town,kind,price,owner\nFreewheel,Alderwick,cargo,11,Ines\n"
    text += "Chain Lane,Bramford,road,120,\nCogs,Oban,road,8,\n"
    replaced, appended = (
        send(ROWS, content=text, headers=CSV, params={"dry_run": True}).json() for send in (api.put, api.post)
    )
    assert (replaced["total"], replaced["changes"]) == (3, {"added": 1, "repeated": 2, "changed": 1, "removed": 1})
    assert (appended["total"], appended["changes"]) == (6, {"added": 1, "repeated": 2, "changed": 1, "removed": 0})
    assert (appended["unused_columns"], appended["slots_without_column"]) == (["owner"], ["date"])
    assert api.get(SERVICE).json() == before


def test_control_characters_are_never_stored(api):
    api.put(ROWS, content=f"{HEADER}Co\x1b[2Jgs\x07,\u202eOban\x9b\x1b[0m,road,8\n", headers=CSV)
    assert api.get(ROWS).json()["items"] == [{"shop": "Co[2Jgs", "town": "Oban", "kind": "road", "price": "8"}]
    api.put(f"{SERVICE}/slots/town", json={"name": "town", "label": "to\x1bwn", "question": "Where?\x08"})
    slot = api.get(SERVICE).json()["slots"][0]
    assert (slot["label"], slot["question"]) == ("town", "Where?")


def test_a_sheet_of_answers_goes_to_the_same_routes(api):
    def answers():
        return {it["question"]: (it["answer"], it["examples"]) for it in api.get(SERVICE).json()["answers"]}

    text = "Kind,Question,Answer,Also asked as\nroad,Do you lend helmets?,Yes.,Got a helmet? Is headgear included?\n"
    report = api.put(ROWS, content=text, headers=CSV).json()
    assert (report["kind"], report["total"], report["unused_columns"]) == ("answers", 1, ["Kind"])
    api.post(ROWS, content="Title;Body\nLocks;Each bike has one.\ndo you lend helmets;For £2.\n", headers=CSV)
    assert answers() == {
        "do you lend helmets": ("For £2.", ["Got a helmet?", "Is headgear included?"]),
        "Locks": ("Each bike has one.", []),
    }
    rehearsed = api.put(ROWS, content="Q,A\nLocks,Two.\nLights,Yes.\n", headers=CSV, params={"dry_run": True}).json()
    assert rehearsed["changes"] == {"added": 1, "repeated": 1, "changed": 1, "removed": 1}
    for faulty, cause in [
        ("Q,A\n", "no rows"),
        ("Q,A\nLocks,\n", "Line 2"),
        ("Q,A\nLocks,One\nlocks?,Two\n", "2 and 3"),
    ]:
        assert cause in api.put(ROWS, content=faulty, headers=CSV).json()["detail"]
    assert (len(answers()), api.get(SERVICE).json()["rows"]) == (2, 3)


def test_a_reply_has_no_control_characters_wherever_they_came_from(open_runtime, serve):
    runtime = open_runtime(turn_function=lambda *given: replace(scripted_turn(*given), response="Pay \u202e01$\x1b?"))
    assert serve(runtime).post("/turn", json={"text": "hello"}).json()["response"] == "Pay 01$?"
