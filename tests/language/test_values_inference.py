import pytest

from app.language.values import infer_type
from cache_store.schema import Slot


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("checkInDate", "", "date"),
        ("check_out", "Day on which the guest leaves", "date"),
        ("date_of_birth", "", "date"),
        ("pickup_time", "", "time"),
        ("wait_time", "Expected wait in minutes", "number"),
        ("time_zone", "", "text"),
        ("day_of_week", "", "text"),
        ("order_number", "", "code"),
        ("confirmation", "Confirmation number", "code"),
        ("customerID", "", "code"),
        ("booking_ref", "", "code"),
        ("phone_number", "", "phone"),
        ("contact_number", "", "phone"),
        ("email_address", "", "email"),
        ("contact", "Email or phone", "text"),
        ("number_of_days", "", "number"),
        ("stay_length", "", "number"),
        ("qty", "", "number"),
        ("party_size", "", "number"),
        ("shirt_size", "", "text"),
        ("price_per_night", "", "amount"),
        ("price_range", "", "text"),
        ("payment_method", "", "text"),
        ("payment", "How the customer pays", "text"),
        ("delivery_day", "Monday to Friday", "date"),
        ("airport_name", "Number of the airport", "text"),
        ("phone_model", "", "text"),
    ],
)
def test_from_name_and_description(name, description, expected):
    assert infer_type(Slot(name=name, description=description)) == expected


@pytest.mark.parametrize(
    ("name", "samples", "expected"),
    [
        ("when", ("2027-03-12",), "date"),
        ("opens", ("09:00", "7:30 pm"), "time"),
        ("arrival_time", ("09:00", "10:00", "TBD"), "time"),
        ("delivery_time", ("morning", "evening"), "text"),
        ("price", ("cheap", "moderate"), "text"),
        ("price", ("12", "9.50"), "amount"),
        ("floor", ("1", "12"), "number"),
        ("zip", ("94110",), "code"),
        ("thing", ("A-1", "B-22"), "code"),
    ],
)
def test_from_rows(name, samples, expected):
    assert infer_type(Slot(name=name), samples) == expected


def test_declarations_and_categories_come_first():
    assert infer_type(Slot(name="date", type="text"), ["2027-03-12"]) == "text"
    assert infer_type(Slot(name="price", is_categorical=True, possible_values=("low", "high"))) == "text"
    assert infer_type(Slot(name="seats", is_categorical=True, possible_values=("1", "2"))) == "number"
