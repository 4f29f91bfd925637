import json
import os

from playwright.sync_api import expect

from cache_store.edits import switch_intent
from tests.console.driving import MARKUP, button, dialog, drop, follow, lose_next_reply, press, toast
from tests.scripted import BIKES

SHEET = "shop,town,kind,price\nSpoke & Bell,Alderwick,road,14\nFreewheel,Alderwick,cargo,11\nHub,Derby,road,8\n"
API = """
openapi: 3.0.3
info: {title: Tides, version: "1"}
paths:
  /tides:
    get: {operationId: findTide, summary: Find the next high tide, responses: {"200": {description: A tide}}}
"""


def schema(runtime, name="Bikes_1"):
    return runtime.editor.get(name).schema


def rows(runtime):
    return runtime.rows.page(runtime.editor.get("Bikes_1").rows, 0, 100).items


def unfold(page, title):
    fold = page.locator(".fold", has=page.locator("summary", has_text=title)).last
    fold.locator("summary").click()
    return fold


def test_the_form_edits_renames_and_undoes(bikes, visit):
    before = schema(bikes)
    page = visit(bikes, "#services/Bikes_1/edit")
    job = unfold(page, "Rent a bicycle")
    job.get_by_label("Ways that people ask").fill("I need wheels\n\nGot a bike for me?")
    job.get_by_label("Capacity").select_option("number")
    job.get_by_label("Places").fill("4")
    kind = unfold(page, "Kind")
    kind.get_by_label("How to ask").fill("Road or cargo?")
    kind.get_by_label("Other words").fill("box bike")
    unfold(page, "Town").get_by_label("Name in sheets").fill("city")
    press(page, "Add a detail")
    dialog(page).get_by_label("What it is called").fill("Phone number")
    press(page, "Add", "Add an answer")
    page.keyboard.type("Do you lend helmets?")

    follow(page, "Bookings")
    press(page, "Keep editing", "Cancel", "Keep editing", "Save")
    expect(page.get_by_role("alert")).to_contain_text("Under kind, write “box bike” as a value")
    page.get_by_label("Other words").last.fill("")
    kind.get_by_label("Other words").fill("Cargo: box bike, bakfiets")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Do you lend helmets?")
    page.get_by_label("Answer", exact=True).fill("Yes, for free.")
    bikes.editor.append_rows("Bikes_1", [{"shop": "Hub", "town": "Derby"}])
    press(page, "Save")
    expect(toast(page)).to_have_text("Bikes_1 is saved.")

    saved = schema(bikes)
    rent = saved.intent["RentBike"]
    assert (rent.examples, rent.booking.capacity) == (("I need wheels", "Got a bike for me?"), 4)
    assert (rent.required_slots[-1], saved.answers[0].answer) == ("phone_number", "Yes, for free.")
    assert saved.slot["kind"].synonyms == {"cargo": ("box bike", "bakfiets")}
    assert (saved.slot["kind"].question, rows(bikes)[0]["city"]) == ("Road or cargo?", "Alderwick")

    follow(page, "History")
    press(page, "Undo to here")
    expect(dialog(page)).to_contain_text("Removes the answer to “Do you lend helmets?”")
    press(page, "Go back")
    expect(toast(page)).to_contain_text("is as it was")
    assert (schema(bikes), rows(bikes)[-1]["town"]) == (before, "Derby")


def test_the_json_editor_keeps_a_refused_edit_and_never_overwrites_a_newer_one(bikes, visit):
    page = visit(bikes, "#services")
    expect(page.get_by_text(MARKUP)).to_be_visible()
    switch = page.get_by_role("switch", name="Bikes_1 is live")
    switch.press("Space")
    expect(toast(page)).to_have_text("Bikes_1 is no longer live.")
    expect(switch).to_be_focused()
    text, problem = page.get_by_label("Schema as JSON"), page.get_by_role("alert")

    def save(**changes):
        text.fill(json.dumps(json.loads(text.input_value()) | changes))
        press(page, "Save")

    press(page, "Write JSON")
    save(service_name="Bikes_1")
    expect(problem).to_contain_text("already a service")
    save(service_name="Bikes & co?")
    expect(page.get_by_role("heading", name="Bikes & co?")).to_be_visible()

    press(page, "Edit as JSON")
    slots = json.loads(text.input_value())["slots"]
    save(slots=[slots[0] | {"questoin": "Where?"}, slots[1]])
    expect(problem).to_contain_text("slot 'town': questoin is not a known field")
    bikes.editor.edit("Bikes & co?", lambda service: switch_intent(service, "FindShop", False))
    save(slots=slots)
    expect(problem).to_contain_text("has been edited since you opened it")
    page.keyboard.press("Escape")
    press(page, "Discard", "Delete", "Cancel")
    assert len(bikes.editor.records()) == 2

    page.reload()
    press(page, "Delete")
    press(dialog(page), "Delete")
    expect(toast(page)).to_have_text("Bikes & co? is deleted.")
    assert [record.name for record in bikes.editor.records()] == ["Bikes_1"]


def test_a_load_is_previewed_and_rows_are_paged_searched_and_downloaded(bikes, visit):
    page = visit(bikes, "#services/Bikes_1/rows")
    expect(page.get_by_role("cell", name=MARKUP)).to_be_visible()
    review = drop(page, "spring.csv", SHEET)
    expect(review.locator(".figure")).to_have_text(["1new", "1updated", "1unchanged", "2removed", "3in all afterwards"])
    review.get_by_label("Add to the rows").check()
    expect(review).to_contain_text("could be told old prices")
    review.get_by_label("Replace all the rows").check()
    assert len(rows(bikes)) == 4
    press(page, "Replace the rows")
    expect(toast(page)).to_have_text("Bikes_1 now has 3 rows.")

    review = drop(page, "more.json", json.dumps([{"shop": f"Shop {n}", "town": "Ely", "bell": 1} for n in range(30)]))
    expect(review).to_contain_text("never shown: bell")
    lose_next_reply(page, lambda url: url.endswith("/rows"))
    press(page, "Add 30 rows")
    expect(review.get_by_role("alert")).to_contain_text("did not answer")
    press(page, "Add 30 rows")
    expect(toast(page)).to_have_text("Bikes_1 now has 33 rows.")

    press(page, "Next")
    expect(page.locator("tbody tr")).to_have_count(8)
    page.get_by_label("Search 33 rows").fill("DERBY")
    expect(page.locator("tbody tr")).to_have_count(1)
    with page.expect_download() as saved:
        press(page, "Download CSV")
    assert saved.value.path().read_text("utf-8-sig").splitlines()[1:] == ['"Hub","Derby","road","8",""']


def test_a_refused_file_loads_once_it_is_mended_or_explained(bikes, visit, tmp_path):
    page = visit(bikes, "#services/Bikes_1/rows")
    sheet = tmp_path / "days.csv"
    sheet.write_text("shop,kind,date\nHub,tandem,03/04/2031\n")
    page.locator("input[type=file]").set_input_files(sheet)
    problem = dialog(page).get_by_role("alert")
    expect(problem).to_contain_text("03/04/2031")
    page.get_by_label("Dates").select_option("dmy")
    expect(problem).to_contain_text("'tandem'")
    expect(button(page, "Use it anyway")).to_be_enabled()

    sheet.write_text("shop,kind,date\nHub,road,2031-04-03\n")
    os.utime(sheet, (1, 1))
    press(page, "Use it anyway")
    expect(problem).to_contain_text("has changed since you chose it")
    dialog(page).locator("input[type=file]").set_input_files(sheet)
    press(page, "Add 1 row")
    expect(page.get_by_role("cell", name="2031-04-03")).to_be_visible()

    drop(page, "photo.png", "")
    expect(toast(page)).to_contain_text("photo.png is not an Excel")


def test_an_import_is_shown_first_and_warns_of_what_it_replaces(open_bikes, remote, mock_api, visit):
    runtime = open_bikes(remote=remote)
    page = visit(runtime, "#services")
    review = drop(page, "schema.json", json.dumps([BIKES | {"description": "Tandems"}]))
    expect(review).to_contain_text("This replaces how Bikes_1 is set up")
    assert schema(runtime).description == MARKUP
    press(page, "Replace 1 service")
    expect(page.get_by_text("Tandems")).to_be_visible()

    follow(page, "Services")
    review = drop(page, "tides.yaml", API)
    expect(review.get_by_role("alert")).not_to_be_empty()
    review.get_by_label("Address of the API").fill(f"http://{mock_api.host}")
    page.keyboard.press("Tab")
    expect(review).to_contain_text("Find the next high tide")
    press(page, "Save as a draft")
    expect(button(page, "Put it live")).to_be_visible()
    assert schema(runtime, "Tides").intent["findTide"].backend.url == f"http://{mock_api.host}/tides"
    follow(page, "Services")
    expect(drop(page, "tides (2).yaml", API).get_by_label("Add it to")).to_have_value("Tides")
