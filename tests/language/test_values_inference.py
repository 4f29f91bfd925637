import pytest

from app.language.values import LiveService, infer_type
from cache_store.schema import Service, Slot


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


@pytest.mark.parametrize("declared", [None, "text"])
@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("name", "Name of the customer", "person"),
        ("name", "Name for the booking", "person"),
        ("guestName", "", "person"),
        ("payee", "Person who is paid", "person"),
        ("last_name", "", "person"),
        ("name", "Name of the guest house", "text"),
        ("user_name", "", "text"),
        ("recipient", "Account that is paid", "text"),
        ("customer_type", "", "text"),
        ("ship_to", "Postal address, with the postcode", "address"),
        ("address_line_1", "", "address"),
        ("ip_address", "", "text"),
        ("fault", "Description of the problem", "prose"),
        ("wish", "What the guest wants", "prose"),
        ("special_requests", "", "prose"),
        ("subject", "Subject of the ticket", "prose"),
        ("subject", "Subject that is taught", "text"),
        ("issue_type", "Description of the kind of issue", "text"),
        ("size", "What size the guest wants", "text"),
    ],
)
def test_kinds_of_text(name, description, expected, declared):
    assert infer_type(Slot(name=name, description=description, type=declared)) == expected


def test_short_cells_are_not_prose():
    assert infer_type(Slot(name="reason"), ["Check-up", "Filling"]) == "text"
    assert infer_type(Slot(name="description"), ["A warm coat for wet days"]) == "prose"


def built(slot, rows=None, about="", others=()):
    return LiveService.build(Service(service_name="Desk", description=about, slots=(slot, *others)), rows)


@pytest.mark.parametrize(
    ("slot", "about", "expected"),
    [
        (Slot(name="new_pin"), "", True),
        (Slot(name="secret", description="Password of the account"), "", True),
        (Slot(name="code", description="Security code on the back of the card"), "", True),
        (Slot(name="cardNumber"), "", True),
        (Slot(name="card", description="Number of the debit card"), "A library", True),
        (Slot(name="diagnosis", sensitive=True), "", True),
        (Slot(name="pin", sensitive=False), "", False),
        (Slot(name="card_number"), "A library", False),
        (Slot(name="card_number", description="Last four digits of the card"), "", False),
        (Slot(name="pin_code", description="Postal code"), "", False),
        (Slot(name="password_reset_email"), "", False),
        (Slot(name="account_number"), "", False),
    ],
)
def test_sensitive(slot, about, expected):
    assert (slot.name in built(slot, about=about).sensitive) == expected


@pytest.mark.parametrize(
    ("name", "description", "cells", "expected"),
    [
        ("price_pence", "", (), "pence"),
        ("amount_usd_cents", "", (), "cents"),
        ("fee", "Fee in euros", (), "EUR"),
        ("fee", "Fee (£)", (), "GBP"),
        ("fee", "", ("£4", "£12.50"), "GBP"),
        ("fee", "", ("£4", "$5"), None),
        ("fee", "Fee in euros or dollars", (), None),
        ("amount", "Amount of money to send", (), None),
        ("weight", "Weight in pounds", (), "lb"),
        ("weight_kg", "", (), "kg"),
        ("depth", "Depth in metres", (), "meters"),
        ("speed", "Speed in miles per hour", (), None),
        ("minutes", "", (), "minutes"),
        ("stay", "Number of nights", (), "nights"),
        ("price_per_kg", "", (), None),
        ("min_guests", "", (), None),
        ("birth_year", "", (), None),
    ],
)
def test_units(name, description, cells, expected):
    assert built(Slot(name=name, description=description), {name: cells}).units.get(name) == expected


def test_the_service_or_a_column_may_name_the_currency():
    price = Slot(name="price")
    assert built(price, about="A bakery. Prices are in euros.").units == {"price": "EUR"}
    assert built(price, {"currency": ["chf"]}, others=[Slot(name="currency")]).units == {"price": "CHF"}
    assert built(price, {"currency": ["CHF", "EUR"]}, others=[Slot(name="currency")]).units == {}
