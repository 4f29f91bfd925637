import pytest

from app.language.values import adjust, adjustable, adjustments

FILLED = {"date": "2027-03-12", "dinner_time": "19:00", "guests": "2", "price": "45"}


def changed(live, text, filled=FILLED):
    results = (
        (slot, adjust(live, slot, change, filled[slot]))
        for change in adjustments(text)
        for slot in adjustable(live, change, filled)
    )
    return " ".join(f"{slot}={result.problem or result.value}" for slot, result in results)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("could we do half an hour earlier?", "dinner_time=18:30"),
        ("an hour and a half later", "dinner_time=20:30"),
        ("bring the table forward by 15 minutes", "dinner_time=18:45"),
        ("6 hours later", "dinner_time=invalid"),
        ("a day earlier", "date=2027-03-11"),
        ("push it back a week", "date=2027-03-19"),
        ("postpone by a month", "date=2027-04-12"),
        ("the day after, please", "date=2027-03-13"),
        ("the previous day", "date=2027-03-11"),
        ("two more people and an hour later", "guests=4 dinner_time=20:00"),
        ("one fewer", "guests=1"),
        ("1 guest less", "guests=1"),
        ("add a child", "guests=3"),
        ("another person is coming", "guests=3"),
        ("plus one", "guests=3"),
        ("five more", "guests=invalid"),
        ("10 dollars less", "price=35"),
        ("add another $2.50", "price=47.50"),
        ("take 5 dollars off", "price=40"),
        ("raise it by 10%", "price=49.50"),
        ("$50 less", "price=invalid"),
        ("double it", "price=90"),
        ("half as much", "price=22.50"),
    ],
)
def test_a_value_is_changed_by_an_amount(live, text, expected):
    assert changed(live, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("one more thing", "the day after tomorrow", "2 or more", "no more than 3", "a double room", "7pm or later"),
        *("add 2 lemonades", "another restaurant", "not an hour later", "two days before May 3", "make it 4 people"),
    ],
)
def test_other_wording_changes_nothing(live, text):
    assert changed(live, text) == ""


def test_the_slot_is_named_or_else_all_that_fit_are_given(live):
    times = {"departure_time": "09:00", "arrival_time": "11:00"}
    assert changed(live, "leave an hour later", times) == "departure_time=10:00"
    assert changed(live, "an hour later", times) == "departure_time=10:00 arrival_time=12:00"
    assert changed(live, "an hour longer", times) == "arrival_time=12:00"
    assert changed(live, "an extra week", {"date": "2027-03-12", "nights": "3"}) == "nights=10"
    assert changed(live, "2 more nights", {"guests": "2", "nights": "3"}) == "nights=5"


def test_the_span_holds_all_of_its_words():
    text = "No, two more people please"
    assert [text[change.start : change.end] for change in adjustments(text)] == ["two more people"]
