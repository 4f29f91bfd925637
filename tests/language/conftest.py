from datetime import datetime

import pytest

from app.language.values import LiveService, resolve
from cache_store.schema import Intent, Service, Slot

SLOTS = (
    Slot(name="date", description="Date of the trip"),
    Slot(name="departure_time", description="Time of leaving"),
    Slot(name="arrival_time", description="Time of arriving"),
    Slot(name="dinner_time", description="Time of the dinner"),
    Slot(name="visit_time", description="Time of the appointment"),
    Slot(name="ferry_time"),
    Slot(name="price", description="Price of a night"),
    Slot(name="tip", maximum=100),
    Slot(name="rating", description="Average rating of the hotel"),
    Slot(name="beds", description="Number of bedrooms"),
    Slot(name="nights", description="Number of nights", minimum=1, maximum=30),
    Slot(name="guests", is_categorical=True, possible_values=("1", "2", "3", "4")),
    Slot(name="pets", is_categorical=True, possible_values=("True", "False")),
    Slot(
        name="cabin",
        is_categorical=True,
        possible_values=("Economy", "Premium Economy", "Business", "Balcony"),
        synonyms={"Economy": ("coach",)},
    ),
    Slot(name="city"),
    Slot(name="hotel_name", synonyms={"The Tin Lantern": ("the usual",)}),
    Slot(name="payee"),
    Slot(name="order_number"),
    Slot(name="voucher", type="code", pattern=r"RX-\d{4}"),
    Slot(name="riddle", pattern=r"(a|aa)+(?=b)\1c"),
    Slot(name="email"),
    Slot(name="phone"),
)
RESULTS = ("date", "arrival_time", "departure_time", "price", "rating", "beds", "city", "hotel_name", "order_number")
ROWS = {
    "city": [
        *("San Francisco", "New York", "Boston", "Portland", "São Paulo", "Las Vegas", "Los Altos", "San Jose"),
        *("Irvine", "St. Louis", "Salem, OR", "Kansas"),
    ],
    "hotel_name": ["The Tin Lantern", "Harbor View", "Harbor Lights", "Pier 39 Lodge", "Us", "At Ease", "Bo & Co"],
    "order_number": ["AB-1042", "AB-1043", "007123"],
    "payee": ["Marianne"],
    "email": ["Ana@Example.org"],
    "ferry_time": ["06:00", "08:15", "10:30"],
    "date": ["2027-03-12"],
    "departure_time": ["00:30", "23:30"],
    "arrival_time": ["09:00"],
    "price": ["45", "80.50"],
    "rating": ["4.5", "4.20"],
    "beds": ["2"],
}


@pytest.fixture(scope="session")
def now():
    return datetime(2027, 3, 10, 9, 20)  # a Wednesday


@pytest.fixture(scope="session")
def live():
    intents = (
        Intent(name="Find", required_slots=("city", "date"), result_slots=RESULTS),
        Intent(name="Cities", result_slots=("city",)),
        Intent(name="Pay", is_transactional=True, required_slots=("payee",), result_slots=("payee",)),
    )
    return LiveService.build(Service(service_name="Trips", slots=SLOTS, intents=intents), ROWS)


@pytest.fixture(scope="module")
def read(live, now):
    """Resolves the bracketed part of a message, or all of it. Gives the value, the options or the problem."""

    def read(slot, message, **context):
        text = message.replace("[", "").replace("]", "")
        start, end = (message.index("["), message.index("]") - 1) if "[" in message else (0, len(text))
        result = resolve(live, slot, text[start:end], now=now, text=text, span=(start, end), **context)
        return result.options or result.problem or result.value

    return read
