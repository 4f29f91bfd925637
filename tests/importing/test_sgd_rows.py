from datetime import date

from app.importing.sgd_rows import build_rows, moved_service, moved_values
from cache_store.schema import Service
from tests.importing.sgd_sample import FERRIES, PUFFIN, SKUA, TIDES, dialogue

SERVICES = {schema["service_name"]: Service.model_validate(schema) for schema in (FERRIES, TIDES)}
OBAN = {"port": "Oban"}


def ferries(*calls):
    return build_rows(SERVICES, [dialogue("Ferries_1", *call) for call in calls])["Ferries_1"]


def test_rows_are_distinct_and_in_order_of_first_appearance():
    reordered = dict(reversed(SKUA.items()))
    assert ferries(("FindFerry", OBAN, SKUA), ("FindFerry", OBAN, PUFFIN, reordered)) == [SKUA, PUFFIN]


def test_a_transaction_gives_no_rows():
    assert ferries(("BookFerry", {"boat": "Skua"}, {"boat": "Skua", "seats": "2", "berth": "B4"})) == []


def test_an_echoed_party_size_is_no_column_but_a_fact_that_can_be_searched_on_is():
    calls = [("FindFerry", OBAN | {"seats": seats, "decks": "2"}, PUFFIN | {"seats": seats}) for seats in "12"]
    assert ferries(*calls) == [PUFFIN]


def test_empty_dontcare_and_undeclared_values_are_left_out():
    result = SKUA | {"day": "dontcare", "decks": "", "berth": "B4"}
    assert ferries(("FindFerry", OBAN, result)) == [{"port": "Oban", "boat": "Skua"}]


def test_the_fuller_form_of_a_row_is_kept():
    listed = [OBAN | {"boat": boat} for boat in ("Skua", "Tern")]
    assert ferries(("ListBoats", OBAN, *listed), ("FindFerry", OBAN, SKUA)) == [listed[1], SKUA]


def test_a_question_with_one_answer_keeps_the_first_and_a_nearby_time_is_no_column():
    asked = OBAN | {"time": "09:10"}
    answers = [[], *([OBAN | {"time": "09:00", "height": height}] for height in ("3.1", "2.4"))]
    rows = build_rows(SERVICES, [dialogue("Tides_1", "GetTide", asked, *results) for results in answers])
    assert rows == {"Ferries_1": [], "Tides_1": [{"port": "Oban", "height": "3.1"}]}


def test_dates_keep_their_distance_from_today():
    today = date(2028, 2, 28)
    assert moved_values(PUFFIN | {"boat": "2019"}, today) == PUFFIN | {"day": "2028-03-01", "boat": "2019"}
    assert moved_service(SERVICES["Ferries_1"], today).intent["FindFerry"].optional_slots["day"] == "2028-02-28"
