import pytest

from app.language.values import Refinements, refinements, sort_key
from cache_store.schema import SlotType


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hotels under 50", "price<50"),
        ("no more than $30 a night", "price<=30"),
        ("I don't want to pay over 100", "price<=100"),
        ("$80 or less", "price<=80"),
        ("between 10 and 20", "price>=10 price<=20"),
        ("at least 4 stars and under $90", "rating>=4 price<90"),
        ("4+ stars", "rating>=4"),
        ("rated above 4.5", "rating>4.5"),
        ("2 bedrooms or more", "beds>=2"),
        ("before 4pm", "departure_time<16:00"),
        ("leaving after 6", "departure_time>18:00"),
        ("arriving no later than noon", "arrival_time<=12:00"),
        ("between 2 and 4pm", "departure_time>=14:00 departure_time<=16:00"),
        ("after Friday", "date>2027-03-12"),
    ],
)
def test_bounds(live, now, text, expected):
    found = refinements(live, "Find", text, now)
    assert " ".join(bound.slot + bound.operator + bound.value for bound in found.bounds) == expected


@pytest.mark.parametrize(
    ("text", "slot", "descending"),
    [
        ("the cheapest", "price", False),
        ("the most expensive one", "price", True),
        ("earliest please", "departure_time", False),
        ("the latest arrival", "arrival_time", True),
        ("best rated", "rating", True),
        ("the biggest", "beds", True),
        ("with the most bedrooms", "beds", True),
    ],
)
def test_orders(live, now, text, slot, descending):
    order = refinements(live, "Find", text, now).order
    assert (order.slot, order.descending) == (slot, descending)


@pytest.mark.parametrize(
    "text",
    ["the day after tomorrow", "2 kids under 12", "at least 3 pools", "not the cheapest", "the fastest", "at 4pm"],
)
def test_other_wording_refines_nothing(live, now, text):
    assert refinements(live, "Find", text, now) == Refinements()


def test_nothing_is_bound_when_no_slot_fits(live, now):
    assert refinements(live, "Cities", "the cheapest under $50", now) == Refinements()


def test_spans_are_the_values_consumed(live, now):
    assert refinements(live, "Find", "for 2, under $50", now).spans == ((13, 16),)


def test_rows_sort_by_value_with_odd_cells_last():
    ordered = sorted(["n/a", "100", "$9.50", "nan", "20"], key=lambda cell: sort_key(SlotType.AMOUNT, cell))
    assert ordered == ["$9.50", "20", "100", "n/a", "nan"]
