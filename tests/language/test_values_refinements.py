import pytest

from app.language.values import LiveService, Refinements, Refused, refinements, sort_key
from cache_store.schema import Intent, Service, Slot, SlotType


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
        ("next week", "date>=2027-03-15 date<=2027-03-21"),
        ("sometime this weekend", "date>=2027-03-13 date<=2027-03-14"),
        ("in March", "date>=2027-03-10 date<=2027-03-31"),
        ("late Febuary", "date>=2028-02-21 date<=2028-02-29"),
        ("before April", "date<2027-04-01"),
        ("after next week", "date>2027-03-21"),
        ("within two weeks", "date>=2027-03-10 date<=2027-03-24"),
        ("in the last 7 days", "date>=2027-03-03 date<=2027-03-10"),
        ("in the morning", "departure_time>=04:00 departure_time<=11:59"),
        ("Friday night", "departure_time>=17:00 departure_time<=23:59"),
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
    [
        "the day after tomorrow",
        "2 kids under 12",
        "at least 3 pools",
        "not the cheapest",
        "the fastest",
        "at 4pm",
        "Tuesday next week",
        "not this weekend",
        "Morning! Any rooms?",
        "I'll book it later",
        "not too expensive",
        "more hotels",
        "an hour later",
    ],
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("anything cheaper?", "price<"),
        ("hmm, that's a bit too pricey", "price<"),
        ("don't you have an earlier one", "departure_time<"),
        ("one that arrives later", "arrival_time>"),
        ("nothing cheaper?", "price<"),
        ("a later date", "date>"),
        ("bigger, with better reviews", "rating> beds>"),
        ("fewer bedrooms", "beds<"),
        ("cheaper than $50", ""),
        ("4pm or later", ""),
    ],
)
def test_comparisons_with_the_offer(live, now, text, expected):
    assert " ".join(it.slot + it.operator for it in refinements(live, "Find", text, now).relative) == expected


def shop(**rows):
    find = Intent(name="Find", result_slots=tuple(rows))
    slots = tuple(Slot(name=name) for name in rows)
    return LiveService.build(Service(service_name="Shop", slots=slots, intents=(find,)), rows)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("under £4", "price_pence<400"),
        ("less than 90p", "price_pence<90"),
        ("between 2 and 3 pounds", "price_pence>=200 price_pence<=300"),
        ("under an hour and a half", "minutes<90"),
        ("between 1 and 2 hours", "minutes>=60 minutes<=120"),
        ("only what's in stock", "stock>0"),
        ("is it in stock?", ""),
    ],
)
def test_bounds_are_in_the_columns_unit(now, text, expected):
    found = refinements(shop(price_pence=["250"], minutes=["40"], stock=["3"]), "Find", text, now)
    assert " ".join(bound.slot + bound.operator + bound.value for bound in found.bounds) == expected


def test_a_bound_in_another_currency_is_refused(now):
    found = refinements(shop(price_pence=["250"]), "Find", "under $4", now)
    assert (found.bounds, found.refused) == ((), (Refused("price_pence", (6, 8), "wrong_unit", "dollars"),))


def test_columns_of_words_are_refined_by_their_values(now):
    found = refinements(shop(in_stock=["No", "Yes"], day=["Mon", "Sat"]), "Find", "available at the weekend", now)
    assert (found.values, found.any_of) == ({"in_stock": "Yes"}, {"day": ("Sat",)})
