import pytest

from app.language.values import Resolution, resolve


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("tmrw", "2027-03-11"),
        ("Friday night", "2027-03-12"),
        ("Friday or Saturday", "invalid"),
        ("not Friday", "invalid"),
        ("tonite", "2027-03-10"),
        ("on fri.", "2027-03-12"),
        ("Wednesday", "2027-03-17"),
        ("this Wednesday", "2027-03-10"),
        ("next Friday", "2027-03-19"),
        ("Tuesday next week", "2027-03-16"),
        ("a week from Friday", "2027-03-19"),
        ("in 3 days", "2027-03-13"),
        ("the 5th", "2027-04-05"),
        ("the twenty-first", "2027-03-21"),
        ("the 2nd of next month", "2027-04-02"),
        ("Jan 4", "2028-01-04"),
        ("March 8", "2027-03-08"),
        ("12 March 2028", "2028-03-12"),
        ("Friday, March 12, 2027", "2027-03-12"),
        ("25/12", "2027-12-25"),
        ("May 3rd to [the 5th]", "2027-05-05"),
        ("[3]-5 May", "2027-05-03"),
        ("[the 11th] of June", "2027-06-11"),
        ("Friday to [Thursday]", "2027-03-18"),
        ("03/04/2028", ("2028-03-04", "2028-04-03")),
        ("Friday the 13th", ("2027-03-12", "2027-03-13")),
        ("February 30", "invalid"),
        ("2027-13-01", "invalid"),
        ("the 32nd", "invalid"),
        ("next week", "invalid"),
        ("may", "invalid"),
    ],
)
def test_dates(read, message, expected):
    assert read("date", message) == expected


@pytest.mark.parametrize(
    ("slot", "message", "expected"),
    [
        ("departure_time", "7p", "19:00"),
        ("departure_time", "at 7:30 P.M.", "19:30"),
        ("departure_time", "1930", "19:30"),
        ("departure_time", "07:30", "07:30"),
        ("departure_time", "10:30", "10:30"),
        ("departure_time", "7 tonight", "19:00"),
        ("departure_time", "noon", "12:00"),
        ("departure_time", "midnight", "00:00"),
        ("departure_time", "12am", "00:00"),
        ("departure_time", "twelve fifty", "12:50"),
        ("departure_time", "quarter to 1 in the afternoon", "12:45"),
        ("departure_time", "1 at night", "01:00"),
        ("departure_time", "in an hour", "10:20"),
        ("departure_time", "in half an hour", "09:50"),
        ("departure_time", "7:30", ("07:30", "19:30")),
        ("departure_time", "good morning, leave at [7]", ("07:00", "19:00")),
        ("departure_time", "[7] tonight", "19:00"),
        ("departure_time", "tonight at [10:30]", "22:30"),
        ("departure_time", "today at [8]", "20:00"),
        ("departure_time", "from [2] to 3pm", "14:00"),
        ("departure_time", "from [11] to 1pm", "11:00"),
        ("departure_time", "9am to [5]", "17:00"),
        ("departure_time", "13am", "invalid"),
        ("departure_time", "25:00", "invalid"),
        ("departure_time", "soon", "invalid"),
        ("dinner_time", "7ish", "19:00"),
        ("dinner_time", "breakfast at [8]", "08:00"),
        ("visit_time", "3", "15:00"),
        ("visit_time", "9", "09:00"),
        ("ferry_time", "7", "07:00"),
    ],
)
def test_times(read, slot, message, expected):
    assert read(slot, message) == expected


@pytest.mark.parametrize(
    ("slot", "message", "context", "expected"),
    [
        ("date", "Thursday", {"after": "2027-04-02"}, "2027-04-08"),
        ("date", "the 1st", {"after": "2027-04-28"}, "2027-05-01"),
        ("date", "2 days later", {"after": "2027-04-28"}, "2027-04-30"),
        ("date", "make it [the 15th]", {"near": "2027-06-12"}, "2027-06-15"),
        ("departure_time", "make it [8]", {"near": "19:00"}, "20:00"),
        ("departure_time", "until [1]", {"after": "11:00"}, "13:00"),
    ],
)
def test_values_follow_the_dialog(read, slot, message, context, expected):
    assert read(slot, message, **context) == expected


@pytest.mark.parametrize(
    ("slot", "message", "expected"),
    [
        ("price", "$45.00", "45"),
        ("price", "45.5", "45.50"),
        ("price", "2k", "2000"),
        ("price", "send [2]k", "2000"),
        ("price", "2 thousand dollars", "2000"),
        ("price", "1.5 million", "1500000"),
        ("price", "a million and a half", "1500000"),
        ("price", "a grand", "1000"),
        ("price", "fifteen hundred", "1500"),
        ("price", "5 hundred dollars", "500"),
        ("price", "ten dollars and five cents", "10.05"),
        ("price", "twelve fifty", ("12.50", "1250")),
        ("price", "0", "invalid"),
        ("price", "-$5", "invalid"),
        ("price", "send -[50]", "invalid"),
        ("price", "send minus [50]", "invalid"),
        ("price", "1.005", "invalid"),
        ("price", "1,00", "invalid"),
        ("tip", "101", "invalid"),
        ("nights", "a couple", "2"),
        ("nights", "3 nights", "3"),
        ("nights", "a week", "7"),
        ("nights", "for [2] weeks", "14"),
        ("nights", "2 months", "wrong_unit"),
        ("nights", "0", "invalid"),
        ("rating", "four and a half", "4.5"),
        ("rating", "-1", "invalid"),
        ("guests", "two people", "2"),
        ("guests", "party of 4", "4"),
        ("rating", "4.2", "4.20"),
        ("guests", "just me", "1"),
        ("guests", "9", "invalid"),
    ],
)
def test_numbers_and_amounts(read, slot, message, expected):
    assert read(slot, message) == expected


@pytest.mark.parametrize(
    ("slot", "message", "expected"),
    [
        ("pets", "yes", "True"),
        ("pets", "maybe", "invalid"),
        ("cabin", "buisness class", "Business"),
        ("cabin", "coach", "Economy"),
        ("cabin", "economy", "Economy"),
        ("cabin", "premium", "Premium Economy"),
        ("cabin", "balconies", "Balcony"),
        ("cabin", "first", "invalid"),
        ("city", "in sao paulo!", "São Paulo"),
        ("city", "San Fransisco", "San Francisco"),
        ("city", "sanfrancisco", "San Francisco"),
        ("city", "Bostn", "Boston"),
        ("city", "NYC", "New York"),
        ("city", "vegas", "Las Vegas"),
        ("city", "SJ", "San Jose"),
        ("city", "Saint Louis", "St. Louis"),
        ("city", "Portland, OR", "Portland"),
        ("city", "Salem", "Salem, OR"),
        ("city", "Salem, MA", "unknown_name"),
        ("city", "Austin", "unknown_name"),
        ("city", "Irving", "unknown_name"),
        ("city", "York", "unknown_name"),
        ("city", "LA", "unknown_name"),
        ("city", "Kansas City", "unknown_name"),
        ("hotel_name", "tin lantern", "The Tin Lantern"),
        ("hotel_name", "tin lantren", "The Tin Lantern"),
        ("hotel_name", "the harbor view hotel", "Harbor View"),
        ("hotel_name", "the usual", "The Tin Lantern"),
        ("hotel_name", "at ease", "At Ease"),
        ("hotel_name", "bo and co", "Bo & Co"),
        ("hotel_name", "harbor", ("Harbor View", "Harbor Lights")),
        ("hotel_name", "Pier 38 Lodge", "unknown_name"),
        ("payee", "marianne", "Marianne"),
        ("payee", "Mariane", "Mariane"),
        ("payee", "to Bob Jr.", "Bob Jr."),
        ("payee", "?!", "invalid"),
    ],
)
def test_names_and_categories(read, slot, message, expected):
    assert read(slot, message) == expected


@pytest.mark.parametrize(
    ("slot", "message", "expected"),
    [
        ("order_number", "#ab-1042", "AB-1042"),
        ("order_number", "007123", "007123"),
        ("order_number", "AB-1044", "unknown_name"),
        ("order_number", "7123", "unknown_name"),
        ("order_number", "I do not know", "invalid"),
        ("voucher", "rx-1234", "RX-1234"),
        ("voucher", "RX-12345", "invalid"),
        ("email", "ana@example.org.", "Ana@Example.org"),
        ("email", "Ann@example.org", "Ann@example.org"),
        ("email", "ana@example", "invalid"),
        ("phone", "+44 20 7946 0958", "+44 20 7946 0958"),
        ("phone", "12345", "invalid"),
    ],
)
def test_identifiers(read, slot, message, expected):
    assert read(slot, message) == expected


def test_an_unknown_name_is_kept_as_typed(live, now):
    assert resolve(live, "city", " Quito. ", now=now) == Resolution("Quito", "unknown_name")


def test_a_stored_time_is_not_moved_by_the_dialog(live, now):
    assert resolve(live, "dinner_time", "10:30", now=now, text="yes, tonight", near="22:00").value == "10:30"


def test_a_runaway_pattern_refuses_the_value(read):
    assert read("riddle", "a" * 200) == "invalid"
