from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.demo.tables import CITIES, DATED_TABLES, fixed_tables, forecasts, trains
from app.importing.documents import read_document
from app.replay.conversation_file import ConversationFile
from app.replay.report import transcript
from app.replay.running import replay
from app.service import demo
from cache_store.schema import Service

TODAY = date(2027, 3, 10)
NAMES = ["Restaurants", "Hotels", "Trains", "Weather", "Payments", "Haircuts", "Bakery"]
CONVERSATIONS = read_document(Path(__file__).parent / "demo_conversations.yaml")


def first_row(runtime, name):
    return runtime.rows.page(runtime.editor.get(name).rows, 0, 1).items[0]


def test_a_first_start_loads_the_demo_and_a_later_one_does_not_bring_it_back(open_runtime):
    first = open_runtime(no_demo=False)
    assert [record.name for record in first.editor.records() if record.rows] == NAMES
    first.editor.delete("Weather")
    assert "Weather" not in open_runtime(no_demo=False).catalog.current().names


def test_refresh_moves_dates_but_not_an_operators_rows(scripted_runtime):
    runtime, later = scripted_runtime, TODAY + timedelta(days=400)
    demo.load(runtime.editor, TODAY)
    runtime.editor.replace_rows("Trains", [{"origin": "Derby"}], force=True)
    demo.refresh(runtime.editor, later)
    assert first_row(runtime, "Weather")["date"] == later.isoformat()
    assert first_row(runtime, "Trains") == {"origin": "Derby"}

    version = runtime.catalog.current().version
    demo.refresh(runtime.editor, later)
    assert runtime.catalog.current().version == version


def test_loading_keeps_an_operators_service_and_finishes_its_own(scripted_runtime):
    own = Service(service_name="Hotels", description="Our own hotels")
    scripted_runtime.editor.put_services([own, demo.services()[0]])
    demo.load(scripted_runtime.editor, TODAY)
    hotels = scripted_runtime.editor.get("Hotels")
    assert (hotels.schema, hotels.rows) == (own, None)
    assert first_row(scripted_runtime, "Restaurants")["city"] == "Boston"


@settings(derandomize=True, max_examples=5, deadline=None)
@given(st.dates(date(2020, 1, 1), date(2100, 1, 1)))
def test_every_city_has_trains_and_forecasts_for_a_month_and_they_survive_a_refresh(today):
    cities = {city.name for city in CITIES}
    for table, city, day in ((trains, "origin", "travel_date"), (forecasts, "city", "date")):
        rows = list(table(today))
        wanted = {(name, (today + timedelta(days=ahead)).isoformat()) for name in cities for ahead in range(31)}
        assert wanted <= {(row[city], row[day]) for row in rows}
        assert min(row[day] for row in rows) == today.isoformat()
        assert next(table(today + timedelta(days=1))) in rows


@pytest.mark.parametrize("conversation", CONVERSATIONS, ids=lambda conversation: conversation["id"])
def test_each_demo_service_holds_a_conversation(runtime, conversation):
    tables = fixed_tables() | {name: list(rows(TODAY))[:1000] for name, rows in DATED_TABLES.items()}
    services = [{"schema": service, "rows": tables[service.service_name]} for service in demo.services()]
    script = ConversationFile(now=f"{TODAY}T09:00", services=services, conversations=[conversation])
    (outcome,) = replay(script, runtime, "the demo")
    assert outcome.passed, "\n".join(map(str, transcript(outcome, "the demo", verbose=True)))
