import pytest
import yaml

from app.importing.documents import read_document
from app.importing.schema_file import read_services, write_draft
from app.importing.tables import TableOptions, open_for
from app.importing.tables.drafting import draft_from, service_name
from tests.importing.sheets import SHEETS

CSV = {"Content-Type": "text/csv"}


@pytest.fixture
def draft(tmp_path):
    def drafted(name, booking=None, text=None):
        (tmp_path / "sheet.csv").write_text(text or SHEETS[name])
        return draft_from(tmp_path / "sheet.csv", TableOptions(), service_name(name), booking)

    return drafted


@pytest.mark.parametrize(
    ("sheet", "intent", "asked", "per", "capacity"),
    [
        ("salon", "BookAppointment", "date time", "stylist date time", 1),
        ("vet-diary", "BookAppointment", "date time", "vet date time", 1),
        ("barber", "BookAppointment", "date time", "barber date time", 1),
        ("tennis", "BookCourt", "date time", "court date time", 1),
        ("fittings", "BookFitting", "date time", "date time", 1),
        ("driving", "BookLesson", "date start", "instructor date start", 1),
        ("sole-trader", "BookAppointment", "date time", "date time", 1),
        ("forge", "BookAppointment", "date time", "farrier date time", 1),
        ("pottery", "BookWorkshop", "workshop date number_of_places", "workshop date time", "places_left"),
        ("talks", "BookTalk", "talk number_of_places", "talk date", "places_left"),
        ("ferries", "BookFerry", "from to date number_of_seats", "from date departs to", "seats"),
        ("supper-club", "BookSupperClub", "date time number_of_people", "date time", "covers"),
        ("roastery", "OrderProduct", "product", "product pack grind", "qty"),
        ("workwear", "OrderItem", "item", "item color size", "on_hand"),
    ],
)
def test_what_is_asked_and_what_is_used_up(draft, sheet, intent, asked, per, capacity):
    job = draft(sheet).service.intent[intent]
    assert job.required_slots == (*asked.split(), "customer_name")
    assert (job.booking.per, job.booking.capacity) == (tuple(per.split()), capacity)
    assert job.item_slots == ((*per.split(), "quantity") if intent.startswith("Order") else ())


@pytest.mark.parametrize(
    ("sheet", "intents", "note"),
    [
        ("bike-repairs", ["FindRepairPrice"], "a price list of repairs"),
        ("libraries", ["FindLibrary"], "a list of libraries"),
        ("gym", ["FindClass"], "weekdays and no dates"),
        ("menu", ["FindDish", "OrderDish"], "no column gives the stock"),
        ("help", [], "questions and their answers, 2 in all"),
    ],
)
def test_other_sheets_say_what_they_were_taken_for(draft, sheet, intents, note):
    drafted = draft(sheet)
    assert (list(drafted.service.intent), note in " ".join(drafted.notes)) == (intents, True)


def test_the_owner_can_overrule_it(draft):
    assert list(draft("salon", booking=False).service.intent) == ["FindAppointment"]
    repair = draft("bike-repairs", booking=True).service.intent["BookRepair"]
    assert repair.required_slots == ("repair", "date", "time", "customer_name")


def test_private_columns_are_left_out(draft):
    assert "cost_price" not in draft("roastery").service.slot
    assert "client" not in draft("vet-diary").service.slot
    made = draft("diary", text="Patient,Date,Time\nEd Pike,2031-03-03,09:00\n")
    assert (len(made.service.intents), "Anyone can look up any Patient" in " ".join(made.notes)) == (1, True)


def test_a_status_in_the_owners_own_words_offers_only_what_is_free(draft):
    text = "Date,Time,Status\n2031-03-03,09:00,Open\n2031-03-03,12:00,Lunch\n"
    assert [intent.optional_slots["status"] for intent in draft("diary", text=text).service.intents] == ["Open"] * 2


def test_units_come_from_cells_and_headings(draft):
    slots = [draft("tennis").service.slot["fee"], *draft("bike-repairs").service.slots[1:]]
    assert [slot.unit for slot in slots] == ["EUR", "GBP", "minutes"]


@pytest.mark.parametrize(
    ("sheet", "column", "values"),
    [
        ("vet-diary", "date", ["2031-03-03"] * 3 + ["2031-03-14"]),
        ("vet-diary", "time", ["09:00", "09:30", "09:30", "14:00"]),
        ("tennis", "time", ["18:00", "18:00", "19:00", "11:00"]),
        ("barber", "booked", ["True", "False"]),
        ("talks", "places_left", ["2", "26"]),
    ],
)
def test_columns_that_a_sheet_implies(draft, tmp_path, sheet, column, values):
    assert [row[column] for row in open_for(draft(sheet).service, tmp_path / "sheet.csv", TableOptions())] == values


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_draft_survives_its_file_and_goes_live_untouched(draft, tmp_path, scripted_client, sheet):
    service, path = draft(sheet).service, tmp_path / "draft.yaml"
    write_draft([service], path)
    assert read_services(read_document(path), path) == [service], yaml.safe_load(path.read_text())

    name, body = service.service_name, {"content": SHEETS[sheet], "headers": CSV}
    drafted = scripted_client.post("/cache/draft", params={"service": name}, **body).json()
    assert drafted["notes"] and scripted_client.get("/cache").json()["services"] == []
    assert scripted_client.put(f"/cache/services/{name}", json=drafted).status_code == 201
    assert scripted_client.put(f"/cache/services/{name}/rows", **body).json()["loaded"] > 1
    rules = scripted_client.app.state.server.runtime.catalog.current().get(name).bookings
    assert rules.keys() == {intent.name for intent in service.intents if intent.is_transactional}
