"""Which transactions are bookings, and how they count, when the schema does not say."""

import pytest

from app.language.values import LiveService
from cache_store.schema import Service
from tests.bookings.venues import VET_ROWS, VETS, stocked


def live(name, asked, columns="", description="", more=()):
    kinds = {"date": "date", "day": "date", "time": "time", "price": "amount", "name": "text", "item": "text"}
    names = dict.fromkeys([*asked.split(), *columns.split(), *(slot for it in more for slot in it["required_slots"])])
    slots = [{"name": slot, "type": kinds.get(slot.split("_")[-1], "number")} for slot in names]
    book = {"name": name, "description": description, "is_transactional": True, "required_slots": asked.split()}
    schema = Service(
        service_name="S", slots=slots, intents=[{"name": "Find", "result_slots": columns.split()}, book, *more]
    )
    return LiveService.build(schema, dict.fromkeys(columns.split(), ()))


@pytest.mark.parametrize(
    ("name", "description", "is_booking"),
    [
        ("ReserveKayak", "", True),
        ("place_order", "", True),
        ("ScheduleAppointment", "", True),
        ("createBooking", "", True),
        ("GetTickets", "Buy tickets for a gig", True),
        ("BookTransfer", "", True),
        ("postV2", "Allows a member to reserve a lane", True),
        ("OrderCancel", "", False),
        ("CancelOrder", "Order a cancellation", False),
        ("PayForOrder", "", False),
        ("MakePayment", "Make a payment for an order", False),
        ("ReturnBook", "Return a book", False),
        ("RenewBook", "", False),
        ("ReportOrder", "", False),
        ("SetAlarm", "", False),
    ],
)
def test_what_books_reserves_orders_or_buys_is_a_booking(name, description, is_booking):
    assert bool(live(name, "item", description=description).bookings) == is_booking


@pytest.mark.parametrize(
    ("name", "asked", "columns", "per", "capacity", "takes"),
    [
        ("Book", "name date time", "name date time", "name date time", 1, None),
        ("Book", "name date time guests", "name date time", "name date time", None, "guests"),
        ("Book", "name date time", "name", "name date time", None, None),
        ("Book", "name date people", "name capacity seats", "name date", None, "people"),
        ("Book", "name people", "name date places", "name date", "places", "people"),
        ("Book", "name date guests rooms", "name rooms_left", "name date", "rooms_left", "rooms"),
        ("Book", "name date guests", "name tables_free", "name date", "tables_free", None),
        ("Order", "item quantity delivery_date", "item stock release_date", "item", "stock", "quantity"),
        ("Order", "item quantity", "item quantity", "item", "quantity", "quantity"),
        ("Order", "item shoe_size", "item shoe_size reorder_stock in_stock", "item shoe_size", "in_stock", None),
        ("Book", "name birth_date table_number", "name", "name", None, None),
        ("BookCall", "caller_name", "item date stock", "", None, None),
    ],
)
def test_the_rule_follows_the_rows(name, asked, columns, per, capacity, takes):
    rule = live(name, asked, columns).bookings[name]
    assert (rule.per, rule.capacity, rule.takes) == (tuple(per.split()), capacity, takes)


@pytest.mark.parametrize(
    "ends",
    [
        "check_in_date check_out_date",
        "drop_off_date pick_up_date",
        "pickup_date dropoff_date",
        "arrival_date departure_date",
    ],
)
def test_a_range_starts_at_the_right_end(ends):
    rule = live("Book", ends).bookings["Book"]
    assert [rule.date, rule.period.end_date] == ends.split()


def test_intents_that_name_a_row_differently_share_its_stock():
    by_code = {"name": "OrderByCode", "is_transactional": True, "required_slots": ["code_name"]}
    first, second = live("OrderItem", "item", "item code_name stock", more=[by_code]).bookings.values()
    assert first.pool == second.pool


def test_a_services_own_intents_are_other_names_for_the_built_in_ones():
    own = [
        {"name": "CancelTable", "is_transactional": True, "required_slots": []},
        {"name": "MoveReservation", "is_transactional": True, "required_slots": ["booking_id"]},
        {"name": "GetBooking", "required_slots": ["booking_id"]},
        {"name": "FindTable", "required_slots": []},
        {"name": "ChangeAddress", "is_transactional": True, "required_slots": []},
    ]
    assert live("BookTable", "name", more=own).booking_aliases == {
        "CancelTable": "BookTable.cancel",
        "MoveReservation": "BookTable.change",
        "GetBooking": "BookTable.look_up",
    }


def test_get_shows_the_rule_and_putting_it_back_does_not_freeze_it(scripted_runtime, scripted_client):
    path = "/cache/services/Vets"
    stocked(scripted_runtime, VETS, [])
    scripted_client.put(path, json=scripted_client.get(path).json())
    scripted_runtime.editor.replace_rows("Vets", VET_ROWS)
    shown = scripted_client.get(path).json()
    assert shown["intents"][1]["booking"] == {"per": ["vet", "date", "time"], "capacity": 1, "takes": None}
    shown["intents"][1]["booking"]["capacity"] = "chairs"
    assert "chairs" in scripted_client.put(path, json=shown).json()["detail"]
